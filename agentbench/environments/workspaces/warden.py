"""The warden: a clean Python that starts one command, confines and watches it, and leaves none of its processes."""

import ctypes
import json
import os
import resource
import select
import signal
import socket
import struct
import sys
import time
from contextlib import suppress
from typing import NoReturn

from agentbench.environments.workspaces.asked_calls import AskedCalls
from agentbench.environments.workspaces.orders import MOST_PROCESSES, Filter, Limits, Order

_TICK = 0.2
_PR_SET_CHILD_SUBREAPER, _PR_SET_NO_NEW_PRIVS = 36, 38
_LANDLOCK_RESTRICT_SELF = 446
_SET_MODE_FILTER, _NEW_LISTENER = 1, 8
_CAPABILITY_VERSION, _DAC_OVERRIDE = 0x20080522, 1 << 1


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def _prctl(option: int) -> None:
    _checked(ctypes.CDLL(None, use_errno=True).prctl(option, *map(ctypes.c_ulong, (1, 0, 0, 0))))


def _confine(ruleset: int, rules: Filter) -> int:
    """Returns the descriptor on which seccomp asks."""
    libc, word = ctypes.CDLL(None, use_errno=True), ctypes.c_ulong
    _prctl(_PR_SET_NO_NEW_PRIVS)
    kept = _DAC_OVERRIDE if os.geteuid() == 0 else 0  # so that root can read what is granted, whoever owns it
    _checked(libc.capset(struct.pack("Ii", _CAPABILITY_VERSION, 0), struct.pack("6I", kept, kept, 0, 0, 0, 0)))
    _checked(libc.syscall(word(_LANDLOCK_RESTRICT_SELF), word(ruleset), word(0)))
    code = ctypes.create_string_buffer(bytes.fromhex(rules["program"]))
    program = struct.pack("HP", len(code) // 8, ctypes.addressof(code))
    return _checked(libc.syscall(*map(word, (rules["numbers"]["seccomp"], _SET_MODE_FILTER, _NEW_LISTENER)), program))


def _limit(limits: Limits) -> None:
    wanted = {resource.RLIMIT_CPU: limits["cpu_seconds"], resource.RLIMIT_FSIZE: limits["disk_bytes"]}
    if sys.platform == "linux":  # not the address space, of which Node and Java reserve gigabytes
        wanted[resource.RLIMIT_DATA] = limits["memory_bytes"]
    for kind, most in wanted.items():
        with suppress(ValueError):  # the limit is lower already
            resource.setrlimit(kind, (most, most + 1))


def _become_the_command(order: Order, link: socket.socket) -> NoReturn:
    stage = "sandbox"
    try:
        os.setsid()
        os.umask(0o022)
        os.chdir(order["folder"])
        for ignored in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(ignored, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if order["limits"]:
            _limit(order["limits"])
        if order["ruleset"] and order["filter"]:
            socket.send_fds(link, [b" "], [_confine(order["ruleset"], order["filter"])])
        stage = "command"
        os.execve(order["program"], order["command"], order["environment"])
    except BaseException as error:
        link.sendall(json.dumps({"failure": [stage, getattr(error, "strerror", None) or str(error)]}).encode())
    finally:
        os._exit(127)


def _read(path: str) -> bytes:
    with suppress(OSError), open(path, "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
        return file.read()
    return b""


def _descendants() -> list[int]:
    children: dict[int, list[int]] = {}
    for name in os.listdir("/proc") if sys.platform == "linux" else []:  # noqa: PTH208
        if name.isdigit() and (facts := _read(f"/proc/{name}/stat").rpartition(b")")[2].split()):
            children.setdefault(int(facts[1]), []).append(int(name))
    found = [os.getpid()]
    for parent in found:
        found += children.pop(parent, [])
    return found[1:]


def _bytes_in(folder: str) -> int:
    size = 0
    with suppress(RecursionError):
        for above, folders, files in os.walk(folder):
            for name in folders + files:
                with suppress(OSError):
                    size += max(os.lstat(f"{above}/{name}").st_size, 4096)
    return size


class _Watch:
    def __init__(self, limits: Limits | None) -> None:
        self._limits = limits
        self._started = self._looked = time.monotonic()
        self._waited: dict[int, float] = {}

    def broken_limit(self) -> str | None:
        if not (limits := self._limits) or time.monotonic() - self._looked < _TICK:
            return None
        if len(processes := _descendants()) > MOST_PROCESSES:
            return "processes"
        if _bytes_in(limits["folder"]) > limits["disk_bytes"]:
            return "disk"
        for pid in processes:
            if facts := _read(f"/proc/{pid}/schedstat").split():
                self._waited[pid] = int(facts[1]) / 1e9
        # Waiting for a busy CPU is the machine's doing, up to a point: many processes also wait for each other.
        excused, self._looked = min(sum(self._waited.values()), 4 * limits["wall_seconds"]), time.monotonic()
        return "wall" if self._looked - self._started - excused > limits["wall_seconds"] else None


def _wait(pid: int, order: Order, control: int, wakeup: int, asked: AskedCalls | None) -> dict[str, object]:
    poll, watch = select.poll(), _Watch(order["limits"])
    for fd in (control, wakeup, *([asked.listener] if asked else [])):
        poll.register(fd, select.POLLIN)
    while True:
        ended, status = os.waitpid(-1, os.WNOHANG)
        if ended == pid:
            return {"status": os.waitstatus_to_exitcode(status)}
        ready = dict(poll.poll(0 if ended else _TICK * 1000))
        if wakeup in ready:
            os.read(wakeup, 4096)
        if asked and ready.get(asked.listener, 0) & select.POLLIN:
            asked.answer_one()
        if limit := "told to" if control in ready else watch.broken_limit():
            return {"status": -signal.SIGKILL, "limit": limit}


def _end_all(group: int) -> None:
    """Orphans come to the warden, so it has no child left only when they have all ended."""
    with suppress(OSError):
        os.killpg(group, signal.SIGKILL)
    with suppress(ChildProcessError):
        while True:
            if not os.waitpid(-1, os.WNOHANG)[0]:
                for pid in _descendants():
                    with suppress(OSError):
                        os.kill(pid, signal.SIGKILL)
                os.waitpid(-1, 0)


def main(control_fd: int) -> None:
    control = socket.socket(fileno=control_fd)
    order: Order = json.loads(control.makefile("rb").readline())
    for fd in filter(None, (control_fd, order["ruleset"])):
        os.set_inheritable(fd, False)
    if sys.platform == "linux":
        _prctl(_PR_SET_CHILD_SUBREAPER)
    wakeup, wakeup_end = os.pipe()
    os.set_blocking(wakeup_end, False)
    signal.set_wakeup_fd(wakeup_end, warn_on_full_buffer=False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    link, far_end = socket.socketpair()
    if (pid := os.fork()) == 0:
        _become_the_command(order, far_end)
    far_end.close()
    try:
        said, fds, _, _ = socket.recv_fds(link, 4096, 1)
        asked = None
        if fds and (rules := order["filter"]):
            asked = AskedCalls(fds[0], rules["numbers"], rules["writable"], rules["listable"], rules["port"])
        failure = (said + link.makefile("rb").read()).strip()
        ending = failure or json.dumps(_wait(pid, order, control_fd, wakeup, asked)).encode()
    finally:
        _end_all(pid)
    with suppress(OSError):
        control.sendall(ending)
    os._exit(0)
