"""The fork server: a clean Python that forks one confined child a job, and watches it.

It never reads a job itself, so no child can find an earlier job's hidden tests in its memory.

After a fork, each page that either process writes to costs a fault, and in Python merely using an object writes to it.
So the path of an ordinary job keeps to plain system calls, and whatever can be worked out beforehand is.
"""

import contextlib
import ctypes
import gc
import marshal
import os
import resource
import select
import shutil
import signal
import socket
import struct
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from agentbench.environments import file_modes
from agentbench.environments.harness.job import Job, run_job
from agentbench.environments.harness.loading import Block

_TICK = 0.1
_MOST_FILES = 10_000
_PRELOADED = ("collections", "functools", "itertools", "math", "string", "typing")
_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 22, 38
_SECCOMP_MODE_FILTER = 2
_LANDLOCK_RESTRICT_SELF = 446  # the same on every architecture
_REPORT_FD = 3
_FDS = struct.Struct("3i")
_WARM_UP: Job = {"token": "", "blocks": [Block("def f(x): return x")], "checks": ["assert f(1) == 1"]}


class _Confinement:
    """Applies the Landlock ruleset and the seccomp programs that the client built."""

    def __init__(self, ruleset: int, programs: list[str]) -> None:
        libc, word = ctypes.CDLL(None, use_errno=True), ctypes.c_ulong
        self._code = [ctypes.create_string_buffer(bytes.fromhex(program)) for program in programs]
        server, child = (struct.pack("HP", len(code) // 8, ctypes.addressof(code)) for code in self._code)
        self._call(libc.prctl, _PR_SET_NO_NEW_PRIVS, word(1), word(0), word(0), word(0))
        self._call(libc.prctl, _PR_SET_SECCOMP, word(_SECCOMP_MODE_FILTER), server)
        self._for_a_child: list[tuple[Callable[..., int], *tuple[object, ...]]] = [
            (libc.prctl, _PR_SET_PDEATHSIG, word(signal.SIGKILL)),
            (libc.syscall, word(_LANDLOCK_RESTRICT_SELF), word(ruleset), word(0)),
            (libc.prctl, _PR_SET_SECCOMP, word(_SECCOMP_MODE_FILTER), child),
        ]

    @staticmethod
    def _call(function: Callable[..., int], *arguments: object) -> None:
        if function(*arguments):
            raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))

    def apply(self) -> None:
        for call in self._for_a_child:
            self._call(*call)


def _limits(settings: dict[str, Any]) -> list[tuple[int, tuple[int, int]]]:
    """The arguments of each `setrlimit`."""
    wanted = {
        resource.RLIMIT_CPU: (settings["cpu_seconds"], settings["cpu_seconds"] + 1),
        resource.RLIMIT_FSIZE: (settings["output_bytes"], settings["output_bytes"]),
        resource.RLIMIT_CORE: (0, 0),
        resource.RLIMIT_NOFILE: (256, 256),
    }
    if sys.platform == "linux":  # macOS refuses this limit
        wanted[resource.RLIMIT_AS] = (settings["memory_bytes"], settings["memory_bytes"])
    limits = []
    for kind, (soft, hard) in wanted.items():
        ceiling = resource.getrlimit(kind)[1]
        if ceiling != resource.RLIM_INFINITY:
            soft, hard = min(soft, ceiling), min(hard, ceiling)
        limits.append((kind, (soft, hard)))
    return limits


def _child(settings: dict[str, Any], confinement: _Confinement | None, fds: tuple[int, ...]) -> NoReturn:
    job_fd, output_fd, report_fd, ask_fd, reply_fd = fds
    leave, streams = os._exit, (sys.stdout, sys.stderr)
    try:
        os.setpgid(0, 0)
        signal.set_wakeup_fd(-1)
        os.dup2(output_fd, 1)
        os.dup2(output_fd, 2)
        job = marshal.loads(os.pread(job_fd, os.lseek(job_fd, 0, os.SEEK_END), 0))
        for kind, limit in settings["limits"]:
            resource.setrlimit(kind, limit)
        if confinement:
            confinement.apply()
        # Each is a later descriptor than the one before, so none is overwritten before its turn.
        os.dup2(report_fd, _REPORT_FD)
        os.dup2(ask_fd, file_modes.ASK_FD)
        os.dup2(reply_fd, file_modes.REPLY_FD)
        os.closerange(file_modes.REPLY_FD + 1, settings["open_fds"])
        run_job(job, _REPORT_FD)
    except BaseException as error:
        print(repr(error), file=streams[1])
    finally:
        try:
            for stream in streams:
                stream.flush()
        finally:
            leave(0)


def _seconds_kept_waiting(pid: int) -> float:
    """How long the child was ready but had no CPU. That is the machine's doing, and is not held against it."""
    try:
        return int(Path(f"/proc/{pid}/schedstat").read_text().split()[1]) / 1e9
    except (OSError, IndexError):
        return 0.0


def _scratch_is_full(most_bytes: int) -> bool:
    size = count = 0
    try:
        for folder, folders, files in os.walk("."):
            count += len(folders) + len(files)
            for name in files:
                with contextlib.suppress(OSError):
                    size += os.lstat(f"{folder}/{name}").st_size
            if size > most_bytes or count > _MOST_FILES:
                return True
    except RecursionError:
        return True
    return False


def _watch(pid: int, settings: dict[str, Any], wakeup: int, asked: int, reply: int) -> tuple[int, str | None]:
    """The child's exit status, and the limit for which it was ended."""
    started = looked = time.monotonic()
    limit = None
    while limit is None:
        ready = select.select([wakeup, settings["control"], asked], [], [], _TICK)[0]
        if asked in ready:
            file_modes.serve_request(asked, reply, settings["scratch"])
        if wakeup in ready:
            os.read(wakeup, 64)
        ended, status = os.waitpid(pid, os.WNOHANG)
        if ended:
            break
        if settings["control"] in ready:
            limit = "client gone"
        elif time.monotonic() - started - _seconds_kept_waiting(pid) > settings["wall_seconds"]:
            limit = "wall"
        elif time.monotonic() - looked >= _TICK:
            limit, looked = "scratch" if _scratch_is_full(settings["scratch_bytes"]) else None, time.monotonic()
    if settings["ruleset"] is None:  # confined code can start no process
        with contextlib.suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
    if limit:
        os.kill(pid, signal.SIGKILL)
        status = os.waitpid(pid, 0)[1]
    return os.waitstatus_to_exitcode(status), limit


def _remove(scratch: str) -> None:
    os.chdir("/")
    with contextlib.suppress(RecursionError):
        shutil.rmtree(scratch, ignore_errors=True)


def _is_empty_again(scratch: str) -> bool:
    try:
        for name in os.listdir(scratch):  # noqa: PTH208
            path = Path(scratch, name)
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()
    except (OSError, RecursionError):
        return False
    return True


def _warm_up() -> None:
    """Python builds caches and rewrites its bytecode on first use. Done here, no child has to copy those pages."""
    with Path(os.devnull).open("wb") as nowhere:
        for _ in range(20):
            run_job(_WARM_UP.copy(), nowhere.fileno())


def serve(settings: dict[str, Any]) -> None:
    scratch = settings["scratch"] = str(Path.cwd())
    control = socket.socket(fileno=settings["control"])
    ruleset = settings["ruleset"]
    confinement = _Confinement(ruleset, settings["seccomp"]) if ruleset is not None else None
    wakeup, wakeup_end = os.pipe()
    os.set_blocking(wakeup_end, False)
    signal.set_wakeup_fd(wakeup_end)
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)  # for the children, whom it is to end
    signal.signal(signal.SIGCHLD, lambda *_: None)
    settings["open_fds"] = max(64, settings["control"] + 1, (ruleset or 0) + 1)
    settings["limits"] = _limits(settings)
    room = socket.CMSG_LEN(_FDS.size)
    for module in _PRELOADED:
        __import__(module)
    if confinement:
        file_modes.route_to_server()
    _warm_up()
    sys.path += settings["packages"]
    gc.freeze()
    try:
        while passed := control.recvmsg(1, room)[1]:
            fds = _FDS.unpack(passed[0][2])
            (asked, ask), (replied, reply) = os.pipe(), os.pipe()
            os.set_blocking(reply, False)
            if (pid := os.fork()) == 0:
                _child(settings, confinement, (*fds, ask, replied))
            ending = _watch(pid, settings, wakeup, asked, reply)
            for fd in (*fds, asked, ask, replied, reply):
                os.close(fd)
            reusable = _is_empty_again(scratch)
            control.sendall(marshal.dumps((ending, reusable)))
            if not reusable:
                break
    except ConnectionError:
        pass
    finally:
        _remove(scratch)
