"""Starts a command agent in its workspace, in the sandbox."""

import os
import shutil
from collections.abc import Collection
from pathlib import Path
from typing import IO

from agentbench.cassettes.redaction import SCRUBBED
from agentbench.core.context import MEMORIES_VARIABLE
from agentbench.environments.workspaces.folder import EpisodeFolder
from agentbench.environments.workspaces.grants import needed_to_start
from agentbench.environments.workspaces.warded import CannotStart, Launch, run_warded
from agentbench.providers.installed import key_variables, url_variables


def located(word: str, suite_folder: Path, workspace: Path) -> str:
    """A file that is beside the suite, and not in the workspace, by its whole path."""
    is_beside = os.path.isfile(suite_folder / word) and not os.path.lexists(workspace / word)  # noqa: PTH113
    return str(suite_folder / word) if is_beside else word


def for_the_proxy(environment: dict[str, str], passed: Collection[str]) -> dict[str, str]:
    """The little of our environment that it gets."""
    kept = {*key_variables(), *url_variables(), *passed, MEMORIES_VARIABLE}
    return {name: value for name, value in environment.items() if name in kept or value.startswith(SCRUBBED)}


def run_in(
    folder: EpisodeFolder,
    command: list[str],
    environment: dict[str, str],
    streams: tuple[IO[bytes], ...],
    suite_folder: Path,
    port: int | None,
) -> int:
    """Its exit status. It raises CannotStart, or a SandboxError."""
    name = command[0] if "/" not in command[0] else str(folder.path / command[0])
    if not (program := shutil.which(name, path=environment.get("PATH"))):
        raise CannotStart("there is no such program")
    confinement = None
    if folder.access.confine_agent:
        confinement = folder.confinement(
            folder.access.granting(needed_to_start(Path(program), command, suite_folder)), port
        )
    environment = environment | {"PWD": str(folder.path)}
    return run_warded(Launch(program, command, folder.path, environment, confinement), streams).status
