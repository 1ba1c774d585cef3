"""An episode's temporary folder: the workspace, a home, and the way to run a command there."""

import os
import re
import secrets
import shlex
import signal
import site
import sys
import threading
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from agentbench.core.text import clipped
from agentbench.environments.client import Policy, SandboxError, SandboxUse, limits_only, refuse_limits_only
from agentbench.environments.host import library_path, remove
from agentbench.environments.workspaces.confinement import Confinement
from agentbench.environments.workspaces.grants import Access, Grants, program_folders
from agentbench.environments.workspaces.orders import MOST_PROCESSES, Limits
from agentbench.environments.workspaces.trees import MOST_BYTES, Entry, Tree, Unfit, lay, read_tree, tree_digest
from agentbench.environments.workspaces.warded import CannotStart, Exit, Launch, run_warded

_MB = 2**20
_DISK_BYTES = 10 * MOST_BYTES
"""With what a command puts into its home and temp folders, such as a compiler's cache."""
_PLACE = Path("/tmp")
"""Not TMPDIR. The path's length has to be the same everywhere, since agents and tools cut text by length."""
_KEPT_OUTPUT = 100_000
_START_TIME = 946_728_000
"""Of the files at the start, so that `ls -l` prints the same on any day."""
_PYTHON = """#!/bin/sh
[ -z "$AGENTBENCH_WITNESS" ] || export PYTHONPATH="$AGENTBENCH_WITNESS${{PYTHONPATH:+:$PYTHONPATH}}"
exec {python} {arguments} "$@"
"""


@dataclass(frozen=True)
class Ran:
    output: str
    exit_code: int
    stopped: str = ""
    """Why the sandbox ended it, in words that follow "the command"."""


class EpisodeFolder:
    def __init__(self, start: Tree, sandbox: SandboxUse, access: Access, cleanup: ExitStack) -> None:
        """The folder lasts until `cleanup` is closed."""
        self.start, self.policy, self.access, self._sandbox = start, sandbox.policy, access, sandbox
        self.root = _PLACE.resolve() / f"agentbench-{secrets.token_hex(5)}"
        self.path, self.home, self.temp, self.programs = (self.root / n for n in ("workspace", "home", "tmp", "bin"))
        self.lock = threading.RLock()
        self.final: Tree | None = None
        """What the agent left, once it has finished."""
        self.excess = ""
        """Why that could not be read."""
        self.check_output: str | None = None
        # Some agents name a folder after their working directory, with dashes in it.
        self.aliases = {
            str(self.root): "/agentbench-episode",
            re.sub(r"[^A-Za-z0-9]", "-", str(self.root)): "-agentbench-episode",
            self.root.name: "agentbench-folder",
        }
        try:
            self._make(cleanup)
        except OSError as error:
            raise SandboxError(f"Cannot make a workspace in {self.root.parent}: {error.strerror}.") from error

    def _make(self, cleanup: ExitStack) -> None:
        self.root.mkdir(0o700)
        cleanup.callback(remove, self.root)
        for folder in (self.path, self.home, self.temp, self.programs):
            folder.mkdir()
        for name, arguments in (("python", ""), ("python3", ""), ("pytest", "-P -m pytest")):
            (self.programs / name).write_text(_PYTHON.format(python=shlex.quote(sys.executable), arguments=arguments))
            (self.programs / name).chmod(0o755)
        lay(self.path, {}, self.start)
        self.path.chmod(0o755)
        for name in (*self.start, ".", ".."):
            os.utime(self.path / name, (_START_TIME, _START_TIME), follow_symlinks=False)

    def files(self) -> Tree:
        """It raises Unfit."""
        self.path.mkdir(exist_ok=True)
        self.path.chmod(0o755)
        return read_tree(self.path, is_ours=True)

    def reset(self, wanted: Tree) -> None:
        try:
            now = self.files()
        except Unfit:
            remove(self.path)
            now = self.files()
        lay(self.path, now, wanted)

    def set_times(self, tree: Tree) -> None:
        """A replay does not keep them, and `make` goes by them. So they follow from the files: products are oldest."""
        for name, entry in tree.items():
            is_a_product = entry.kind == "executable" or b"\0" in entry.content or "." not in name
            age = (2 + is_a_product) if name not in self.start else int(entry == self.start[name])
            os.utime(self.path / name, (_START_TIME, _START_TIME - 60 * age), follow_symlinks=False)

    def finish(self) -> None:
        try:
            with self.lock:  # a thread of the agent's may still be running a command
                self.final = self.files()
        except Unfit as unfit:
            self.final, self.excess = self.start, f"the workspace {unfit}"

    def portable(self, entry: Entry) -> Entry:
        """Without this folder's path."""
        return entry._replace(content=_replaced(entry.content, self.aliases))

    def local(self, entry: Entry) -> Entry:
        return entry._replace(content=_replaced(entry.content, {v: k for k, v in self.aliases.items()}))

    def digest(self, tree: Tree) -> str:
        return tree_digest({name: self.portable(entry) for name, entry in tree.items()})

    @property
    def environment(self) -> dict[str, str]:
        return library_path() | {
            "PATH": os.pathsep.join(dict.fromkeys(map(str, [self.programs, *program_folders()]))),
            "HOME": str(self.home),
            "TMPDIR": str(self.temp),
            "PWD": str(self.path),
            "LANG": "C.UTF-8",
            "TZ": "UTC",
            "PYTHONHASHSEED": "0",
            "PYTHONUNBUFFERED": "1",
            "PYTHONDONTWRITEBYTECODE": "1",
            "PYTEST_ADDOPTS": "-p no:agentbench",
            **({"PYTHONUSERBASE": site.getuserbase()} if site.ENABLE_USER_SITE else {}),
        }

    def confinement(self, more: Grants | None = None, port: int | None = None) -> Confinement | None:
        """None where the system has none to give."""
        refuse_limits_only(self.policy)
        self._sandbox.used = True
        if limits_only():
            return None
        own = Grants([self.programs], [self.path, self.home, self.temp], [self.root] if more else [])
        return Confinement(self.access.usual + own + (more or Grants()), port)

    def empty_the_home(self) -> None:
        for folder in (self.home, self.temp):
            remove(folder)
            folder.mkdir()

    def shell(self, command: str, variables: Mapping[str, str] | None = None) -> Ran:
        """Run it now. It starts with empty home and temp folders, since those are no part of the workspace's state."""
        policy, environment = self.policy, {**self.environment, **(variables or {})}
        limits: Limits = {
            "cpu_seconds": policy.cpu_seconds,
            "wall_seconds": policy.wall_seconds,
            "memory_bytes": policy.memory_mb * _MB,
            "disk_bytes": _DISK_BYTES,
            "folder": str(self.root),
        }
        self.empty_the_home()
        launch = Launch(
            _shell(), [Path(_shell()).name, "-c", command], self.path, environment, self.confinement(), limits
        )
        try:
            ending = run_warded(launch, most_output=policy.output_mb * _MB)
        except CannotStart as why:
            return Ran(f"[the command cannot be run: {why}]\n", 126)
        output, stopped = clipped(ending.output.decode("utf-8", "replace"), _KEPT_OUTPUT), _why_stopped(ending, policy)
        output += f"\n[the command {stopped}]\n" if stopped else ""
        status = -signal.SIGKILL if ending.limit else ending.status
        return Ran(output, status if status >= 0 else 128 - status, stopped)


def _shell() -> str:
    """Models write for bash."""
    return "/bin/bash" if Path("/bin/bash").exists() else "/bin/sh"


def _replaced(content: bytes, replacements: Mapping[str, str]) -> bytes:
    for old, new in replacements.items():
        content = content.replace(os.fsencode(old), os.fsencode(new))
    return content


def _why_stopped(ending: Exit, policy: Policy) -> str:
    limit = "cpu" if ending.status in (-signal.SIGXCPU, 128 + signal.SIGXCPU) else ending.limit
    return {
        "cpu": f"went over the CPU limit of {policy.cpu_seconds} s",
        "wall": f"went over the time limit of {policy.wall_seconds:g} s",
        "output": f"went over the output limit of {policy.output_mb} MB",
        "disk": f"wrote more than {_DISK_BYTES // _MB:,} MB",
        "processes": f"had more than {MOST_PROCESSES} processes",
    }.get(limit or "", "")
