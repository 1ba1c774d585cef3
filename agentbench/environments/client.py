"""Starts fork servers, keeps idle ones, and hands them jobs."""

import atexit
import functools
import json
import marshal
import os
import socket
import subprocess
import sys
import sysconfig
import tempfile
import threading
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from agentbench.core.context import passing_through
from agentbench.environments import rules
from agentbench.environments.harness.job import Job
from agentbench.environments.host import library_path, remove

if TYPE_CHECKING:
    from agentbench.environments.harness.job import Job

_MB = 2**20
_BOOT = (
    "import json, sys; sys.path.append(sys.argv.pop(1)); from agentbench.environments.server import serve; "
    "sys.path.pop(); serve(json.loads(sys.argv.pop()))"
)


class SandboxError(Exception):
    """The sandbox itself broke. It says nothing about the code."""


@dataclass(frozen=True)
class Policy:
    required: bool = False
    """Refuse to run code where only the limits can be applied."""
    cpu_seconds: int = 10
    wall_seconds: float = 20
    memory_mb: int = 1024
    output_mb: int = 8
    """For what is printed, and for each file. The scratch folder may hold eight times as much."""
    packages: bool = False
    """Let code import the installed packages. Off, a verdict does not depend on what a machine has installed."""


@dataclass
class Ending:
    exit: int
    limit: str | None
    output: bytes
    report: bytes
    scratch: str


@functools.cache
def limits_only() -> str | None:
    """Why code gets limits but no confinement here; None where it gets both."""
    with passing_through():  # looking for libseccomp starts a process
        return rules.unavailable()


def _anonymous_file() -> int:
    if hasattr(os, "memfd_create"):
        return os.memfd_create("agentbench")
    with tempfile.TemporaryFile() as file:
        return os.dup(file.fileno())


def _contents(fd: int) -> bytes:
    return os.pread(fd, os.fstat(fd).st_size, 0)


class _Server:
    def __init__(self, policy: Policy) -> None:
        self.scratch = Path(tempfile.mkdtemp(prefix="agentbench-")).resolve()
        self.reusable = True
        self._control, far_end = socket.socketpair()
        packages = sorted({sysconfig.get_path(name) for name in ("purelib", "platlib")}) if policy.packages else []
        ruleset = None if limits_only() else rules.landlock_ruleset(self.scratch, packages)
        settings = {
            "control": far_end.fileno(),
            "ruleset": ruleset,
            "seccomp": [] if ruleset is None else [program.hex() for program in rules.seccomp_programs()],
            "packages": packages,
            "cpu_seconds": policy.cpu_seconds,
            "wall_seconds": policy.wall_seconds,
            "memory_bytes": policy.memory_mb * _MB,
            "output_bytes": policy.output_mb * _MB,
            "scratch_bytes": policy.output_mb * _MB * 8,
        }
        environment = {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "TZ": "UTC", "OMP_NUM_THREADS": "1"}
        environment["MALLOC_ARENA_MAX"] = "1"  # or each thread would take 64 MB of the address space
        environment |= dict.fromkeys(("HOME", "TMPDIR"), str(self.scratch))
        environment |= library_path()
        with far_end, passing_through():
            self._process = subprocess.Popen(
                [sys.executable, "-SPBu", "-c", _BOOT, str(Path(__file__).parents[2]), json.dumps(settings)],
                cwd=self.scratch,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                pass_fds=[fd for fd in (far_end.fileno(), ruleset) if fd is not None],
                start_new_session=True,
            )
        if ruleset is not None:
            os.close(ruleset)

    def run(self, job: "Job") -> Ending:
        self.reusable = False
        with ExitStack() as stack:
            job_fd, output_fd, report_fd = fds = [_anonymous_file() for _ in range(3)]
            for fd in fds:
                stack.callback(os.close, fd)
            # A child reads marshal's format more cheaply, and JSON first turns subclasses of str into plain ones.
            os.write(job_fd, marshal.dumps(json.loads(json.dumps(job))))
            socket.send_fds(self._control, [b"j"], fds)
            if not (answer := self._control.recv(4096)):
                raise ConnectionError("its server ended")
            (status, limit), self.reusable = marshal.loads(answer)
            return Ending(status, limit, _contents(output_fd), _contents(report_fd), str(self.scratch))

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def close(self) -> None:
        self._control.close()
        self._process.wait()
        remove(self.scratch)


_idle: defaultdict[Policy, list[_Server]] = defaultdict(list)
_lock = threading.Lock()


def close_servers() -> None:
    with _lock:
        for servers in _idle.values():
            while servers:
                servers.pop().close()


def _take_server(policy: Policy) -> _Server:
    with _lock:
        if not _idle:
            atexit.register(close_servers)
            os.register_at_fork(after_in_child=_idle.clear)  # two processes cannot share a server
        while _idle[policy]:
            if (server := _idle[policy].pop()).alive:
                return server
            server.close()
    return _Server(policy)


def refuse_limits_only(policy: Policy) -> None:
    if not hasattr(os, "fork"):
        raise SandboxError("The sandbox needs Linux or macOS. On Windows, use WSL.")
    if policy.required and (reason := limits_only()):
        raise SandboxError(f"The suite says `sandbox: required`, but this system cannot confine code: {reason}.")


def submit(job: "Job", policy: Policy) -> Ending:
    refuse_limits_only(policy)
    try:
        server = _take_server(policy)
        try:
            return server.run(job)
        finally:
            if server.reusable:
                with _lock:
                    _idle[policy].append(server)
            else:
                server.close()
    except OSError as error:
        raise SandboxError(f"The sandbox broke: {error}") from error


@dataclass
class SandboxUse:
    policy: Policy
    used: bool = False
