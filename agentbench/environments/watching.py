"""Confines, limits, times and measures a child process, for the fork server and the supervisor alike.

Both are clean Pythons, so this module imports only the standard library.
"""

import json
import os
import resource
import select
import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypedDict


class Limits(TypedDict):
    resources: dict[str, int]
    """By the name of each RLIMIT."""
    wall_seconds: float
    processes: int
    """With 1, no other process is looked for."""
    folder: str
    files: int
    disk_bytes: int
    least_bytes: int
    """What each entry of the folder counts for, however small it is."""


def receive_settings(control_fd: int) -> tuple[socket.socket, Any]:
    """The connection to the process that started this one, and the settings that it sends first."""
    control = socket.socket(fileno=control_fd)
    size = int.from_bytes(control.recv(8, socket.MSG_WAITALL))  # no more is read, since a job may follow
    return control, json.loads(control.recv(size, socket.MSG_WAITALL))


def resource_limits(limits: Limits) -> list[tuple[int, tuple[int, int]]]:
    """The arguments of each `setrlimit`. A limit that is lower already stays."""
    calls = []
    for name, most in limits["resources"].items():
        if sys.platform == "linux" or name not in ("AS", "DATA"):  # macOS refuses a limit on memory
            kind, pair = getattr(resource, f"RLIMIT_{name}"), (most, most + (name == "CPU"))  # SIGXCPU comes first
            if (ceiling := resource.getrlimit(kind)[1]) != resource.RLIM_INFINITY:
                pair = min(pair[0], ceiling), min(pair[1], ceiling)
            calls.append((kind, pair))
    return calls


def _about(pid: object, name: str) -> list[bytes]:
    """The fields of a process's file in /proc, after the program's name."""
    with suppress(OSError), open(f"/proc/{pid}/{name}", "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
        return file.read().rpartition(b")")[2].split()
    return []


def descendants() -> list[int]:
    children: dict[int, list[int]] = {}
    for name in os.listdir("/proc") if sys.platform == "linux" else []:  # noqa: PTH208
        if name.isdigit() and (facts := _about(name, "stat")):
            children.setdefault(int(facts[1]), []).append(int(name))
    found = [os.getpid()]
    for parent in found:
        found += children.pop(parent, [])
    return found[1:]


def _is_full(limits: Limits) -> bool:
    size = count = 0
    try:
        for above, folders, files in os.walk(limits["folder"]):
            count, size = count + len(folders) + len(files), size + len(folders) * limits["least_bytes"]
            for name in files:
                with suppress(OSError):
                    size += max(os.lstat(f"{above}/{name}").st_size, limits["least_bytes"])
            if size > limits["disk_bytes"] or count > limits["files"]:
                return True
    except RecursionError:
        return True
    return False


def _broken_limit(limits: Limits, pid: int, started: float, waited: dict[int, float]) -> str | None:
    """`waited` keeps how long each thread was ready but had no CPU."""
    processes = descendants() if limits["processes"] > 1 else [pid]
    if len(processes) > limits["processes"]:
        return "processes"
    if _is_full(limits):
        return "disk"
    for each in processes:
        with suppress(OSError):
            threads = map(int, os.listdir(f"/proc/{each}/task"))  # noqa: PTH208
            waited |= {
                one: int(facts[1]) / 1e9 for one in threads if (facts := _about(f"{each}/task/{one}", "schedstat"))
            }
    # Waiting for a busy CPU is the machine's doing, up to a point: many processes also wait for each other.
    excused = min(sum(waited.values()), 9 * limits["wall_seconds"] if limits["processes"] > 1 else float("inf"))
    return "wall" if time.monotonic() - started - excused > limits["wall_seconds"] else None


class Watchdog:
    """Waits for a child, and checks its limits every `tick` seconds. Make the watchdog before the fork."""

    def __init__(self, control: socket.socket, limits: Limits | None, tick: float) -> None:
        self._control, self._limits, self._tick = control.fileno(), limits, tick
        self._wakeup, wakeup_end = os.pipe()
        os.set_blocking(wakeup_end, False)
        signal.set_wakeup_fd(wakeup_end, warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)

    def wait(self, pid: int, requests: dict[int, Callable[[], None]]) -> tuple[int, str | None]:
        """The child's exit status, and the limit for which it was killed.

        `requests` has each descriptor on which the child asks for something, with the function that answers.
        """
        poll = select.poll()
        for fd in (self._control, self._wakeup, *requests):
            poll.register(fd, select.POLLIN)
        started = time.monotonic()
        next_look = started + self._tick
        waited: dict[int, float] = {}
        ended, limit = 0, None
        while not limit:
            ready = dict(poll.poll(0 if ended else self._tick * 1000))  # after one orphan, another may have ended
            if self._wakeup in ready:
                os.read(self._wakeup, 256)
            for fd, answer in requests.items():
                if ready.get(fd, 0) & select.POLLIN:
                    answer()
            ended, status = os.waitpid(-1, os.WNOHANG)
            if ended == pid:
                return os.waitstatus_to_exitcode(status), None
            if self._control in ready:
                limit = "cancelled"
            elif self._limits and (now := time.monotonic()) >= next_look:
                cpu = time.process_time()
                limit = _broken_limit(self._limits, pid, started, waited)
                # Measuring a large folder takes long, and no request is answered meanwhile.
                next_look = max(now + self._tick, time.monotonic() + 10 * (time.process_time() - cpu))
        os.kill(pid, signal.SIGKILL)
        return -int(signal.SIGKILL), limit


def end_all(group: int) -> None:
    """Kill a process group and every descendant of this process, and wait until this process has no child left."""
    with suppress(OSError):
        os.killpg(group, signal.SIGKILL)
    with suppress(ChildProcessError):
        while True:
            if not os.waitpid(-1, os.WNOHANG)[0]:
                for pid in descendants():
                    with suppress(OSError):
                        os.kill(pid, signal.SIGKILL)
                os.waitpid(-1, 0)
