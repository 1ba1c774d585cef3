"""The fork server: a clean Python that forks one confined child for each job, and watches it.

The server never reads a job itself, so no child can find an earlier job's hidden tests in its memory.

After a fork, each page that either process writes to costs a fault, and in Python merely using an object writes to it.
So the path of an ordinary job keeps to plain system calls, and whatever can be worked out beforehand is.
"""

import gc
import marshal
import os
import resource
import shutil
import signal
import socket
import struct
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from agentbench.core import linux
from agentbench.environments import file_modes, watching
from agentbench.environments.harness.job import Job, run_job
from agentbench.environments.harness.loading import Block

_TICK = 0.1
_PRELOADED = ("collections", "functools", "itertools", "math", "string", "typing")
_PR_SET_PDEATHSIG, _PR_SET_SECCOMP = 1, 22
_SECCOMP_MODE_FILTER = 2
_REPORT_FD = 3
_FDS = struct.Struct("3i")
_WARM_UP: Job = {"token": "", "blocks": [Block("def f(x): return x")], "checks": ["assert f(1) == 1"]}


def _confine_the_server(ruleset: int, programs: list[str]) -> list[Callable[[], int]]:
    """Load the server's seccomp program, and return the calls with which a child confines itself further."""
    for_the_server, for_a_child = (
        linux.libc_call("prctl", _PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, linux.seccomp_argument(program))
        for program in programs
    )
    linux.forbid_new_privileges()
    for_the_server()
    file_modes.route_to_server()
    end_with_the_server = linux.libc_call("prctl", _PR_SET_PDEATHSIG, signal.SIGKILL)
    return [end_with_the_server, linux.landlock_call(ruleset), for_a_child]


def _child(restrictions: list[Callable[[], object]], open_fds: int, fds: tuple[int, ...]) -> NoReturn:
    job_fd, output_fd, report_fd, ask_fd, reply_fd = fds
    leave, streams = os._exit, (sys.stdout, sys.stderr)
    try:
        os.setpgid(0, 0)
        signal.set_wakeup_fd(-1)
        os.dup2(output_fd, 1)
        os.dup2(output_fd, 2)
        job = marshal.loads(os.pread(job_fd, os.lseek(job_fd, 0, os.SEEK_END), 0))
        for restrict in restrictions:
            restrict()
        # Each is a later descriptor than the one before, so none is overwritten before its turn.
        os.dup2(report_fd, _REPORT_FD)
        os.dup2(ask_fd, file_modes.ASK_FD)
        os.dup2(reply_fd, file_modes.REPLY_FD)
        os.closerange(file_modes.REPLY_FD + 1, open_fds)
        run_job(job, _REPORT_FD)
    except BaseException as error:
        print(repr(error), file=streams[1])
    finally:
        try:
            for stream in streams:
                stream.flush()
        finally:
            leave(0)


def _empty(scratch: str) -> bool:
    """Empty the scratch folder, and return whether that worked."""
    with suppress(OSError, RecursionError):
        if not os.listdir(scratch):  # noqa: PTH208
            return True
        shutil.rmtree(f"{scratch}/.", ignore_errors=True)  # the dot keeps the folder, to which Landlock's rule is tied
        return not os.listdir(scratch)  # noqa: PTH208
    return False


def _warm_up() -> None:
    """Run a few jobs here, so that no child has to copy the pages in which Python builds its caches on first use."""
    for module in _PRELOADED:
        __import__(module)
    with Path(os.devnull).open("wb") as nowhere:
        for _ in range(20):
            run_job(_WARM_UP.copy(), nowhere.fileno())


def main(control: socket.socket, settings: dict[str, Any]) -> None:
    limits, ruleset = settings["limits"], settings["ruleset"]
    os.chdir(scratch := limits["folder"])
    restrictions: list[Callable[[], object]] = [
        partial(resource.setrlimit, *each) for each in watching.resource_limits(limits)
    ]
    if ruleset:
        restrictions += _confine_the_server(ruleset, settings["seccomp"])
    watchdog = watching.Watchdog(control, limits, _TICK)
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)  # so that this signal ends a child
    open_fds, room = max(64, control.fileno() + 1, (ruleset or 0) + 1), socket.CMSG_LEN(_FDS.size)
    _warm_up()
    sys.path += settings["packages"]
    gc.freeze()
    try:
        while passed := control.recvmsg(1, room)[1]:
            fds = _FDS.unpack(passed[0][2])
            (asked, ask), (replied, reply) = os.pipe(), os.pipe()
            os.set_blocking(reply, False)
            requests: dict[int, Callable[[], None]] = {asked: partial(file_modes.serve_request, asked, reply, scratch)}
            if (pid := os.fork()) == 0:
                _child(restrictions, open_fds, (*fds, ask, replied))
            status, limit = watchdog.wait(pid, requests)
            if limit or not ruleset:  # confined code can start no process
                watching.end_all(pid)
            for fd in (*fds, asked, ask, replied, reply):
                os.close(fd)
            reusable = _empty(scratch)
            control.sendall(marshal.dumps((status, limit, reusable)))
            if not reusable:
                break
    except ConnectionError:
        pass
    finally:
        os.chdir("/")
        with suppress(RecursionError):
            shutil.rmtree(scratch, ignore_errors=True)
