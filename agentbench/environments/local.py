"""The environment `local`: the files are on this machine, and commands run in its sandbox."""

import os
import shlex
import shutil
import signal
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from agentbench.environments import rules
from agentbench.environments.grants import installation_of, own_grants, program_folders, usual_grants
from agentbench.environments.interface import CannotStart, Command, EnvironmentSpec, Exit
from agentbench.environments.launching import MB, can_confine, library_path, run_supervised, why_stopped
from agentbench.environments.trees import MOST_BYTES, START_TIME, Tree, Unfit, lay, read_tree, remove

if TYPE_CHECKING:
    from agentbench.environments.watching import Limits

_MOST_PROCESSES = 512
_DISK_BYTES = 10 * MOST_BYTES
"""With what a command puts into its home and temp folders, such as a compiler's cache."""
_BLOCK_BYTES = 4096
_PYTHON = """#!/bin/sh
[ -z "$AGENTBENCH_REPORTER" ] || export PYTHONPATH="$AGENTBENCH_REPORTER${{PYTHONPATH:+:$PYTHONPATH}}"
exec {python} {arguments} "$@"
"""
"""Keeps the test reporter importable for a check that sets PYTHONPATH."""


class LocalEnvironment:
    """An environment that only runs commands in another way can subclass this one, and replace `exec`."""

    def __init__(self, spec: EnvironmentSpec) -> None:
        self.spec = spec

    def prepare(self, start: Tree) -> None:
        for name, arguments in (("python", ""), ("python3", ""), ("pytest", "-P -m pytest")):
            script = self.spec.programs / name
            script.write_text(_PYTHON.format(python=shlex.quote(self.spec.python), arguments=arguments))
            script.chmod(0o755)
        self.restore(start, dict.fromkeys((*start, ".", ".."), START_TIME))

    def read(self, folder: Path, name: str) -> bytes:
        return _inside(folder, name).read_bytes()

    def write(self, folder: Path, name: str, content: bytes) -> None:
        (path := _inside(folder, name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)

    def snapshot(self) -> Tree:
        self.spec.workspace.mkdir(exist_ok=True)
        self.spec.workspace.chmod(0o755)
        return read_tree(self.spec.workspace, is_ours=True)

    def restore(self, tree: Tree, times: Mapping[str, int] | None = None) -> None:
        try:
            now = self.snapshot()
        except Unfit:
            remove(self.spec.workspace)
            now = self.snapshot()
        lay(self.spec.workspace, now, tree)
        for name, time in (times or {}).items():
            os.utime(self.spec.workspace / name, (START_TIME, time), follow_symlinks=False)

    def close(self) -> None:
        """There is nothing to end, since no process outlives its `exec`."""

    @property
    def variables(self) -> dict[str, str]:
        """The environment variables that every confined command gets."""
        spec, user_base = self.spec, installation_of(self.spec.python).user_base
        return library_path() | {
            "PATH": os.pathsep.join(dict.fromkeys(map(str, [spec.programs, *program_folders(spec.python)]))),
            "HOME": str(spec.home),
            "TMPDIR": str(spec.temp),
            "PWD": str(spec.workspace),
            "LANG": "C.UTF-8",
            "TZ": "UTC",
            "PYTHONHASHSEED": "0",
            "PYTHONUNBUFFERED": "1",
            "PYTHONDONTWRITEBYTECODE": "1",
            "PYTEST_ADDOPTS": "-p no:agentbench",
            **({"PYTHONUSERBASE": user_base} if user_base else {}),
        }

    def exec(self, command: Command) -> Exit:
        spec, policy, is_agent = self.spec, self.spec.policy, command.agent_folder is not None
        is_confined = spec.access.confine_agent or not is_agent
        if is_confined:
            command = replace(command, variables={**self.variables, **command.variables})
        settings: dict[str, object] = {"in_workspace": True}
        if command.arguments[0] == "bash" and not is_agent:
            program = "/bin/bash" if Path("/bin/bash").exists() else "/bin/sh"
            settings["arguments"] = [Path(program).name, *command.arguments[1:]]
        else:
            program = self._program(command)
        if not is_agent:
            settings["limits"] = self._limits()
            for folder in (spec.home, spec.temp):
                remove(folder)
                folder.mkdir()
        if is_confined and can_confine(policy):
            grants = usual_grants(spec.access, spec.python) + own_grants(spec, command, Path(program))
            settings |= rules.for_a_command(grants, command.port)
        most_output = policy.output_mb * MB
        status, limit, output = run_supervised(command, spec.workspace, most_output, program=program, **settings)
        reasons = {
            "disk": f"wrote more than {_DISK_BYTES // MB:,} MB",
            "processes": f"had more than {_MOST_PROCESSES} processes",
        }
        limit = "cpu" if status in (-signal.SIGXCPU, 128 + signal.SIGXCPU) else limit
        return Exit(status, output, reasons.get(limit or "") or why_stopped(limit, policy))

    def _program(self, command: Command) -> str:
        name = command.arguments[0]
        name = str(self.spec.workspace / name) if "/" in name else name
        if not (program := shutil.which(name, path=command.variables.get("PATH"))):
            raise CannotStart("there is no such program")
        return program

    def _limits(self) -> "Limits":
        policy = self.spec.policy
        return {
            # DATA and not the address space, of which Node and Java reserve gigabytes.
            "resources": {"CPU": policy.cpu_seconds, "FSIZE": _DISK_BYTES, "DATA": policy.memory_mb * MB},
            "wall_seconds": policy.wall_seconds,
            "processes": _MOST_PROCESSES,
            "folder": str(self.spec.root),
            "files": _DISK_BYTES // _BLOCK_BYTES,
            "disk_bytes": _DISK_BYTES,
            "least_bytes": _BLOCK_BYTES,
        }


def _inside(folder: Path, name: str) -> Path:
    path = Path(os.path.realpath(folder / name))
    if not path.is_relative_to(folder):
        raise PermissionError(f"`{name}` is outside the workspace")
    if path.is_fifo():  # opening it would wait for ever
        raise PermissionError(f"`{name}` is a pipe")
    return path
