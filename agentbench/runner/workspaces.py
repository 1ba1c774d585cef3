"""Gives an episode its workspace, and takes from it what the run keeps."""

from contextlib import ExitStack
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from agentbench.cassettes.location import file_name
from agentbench.core.cancellation import Cause, Problem
from agentbench.core.context import EpisodeContext
from agentbench.core.errors import InputError, shown
from agentbench.environments.interface import Access
from agentbench.suites.spec import EpisodeSpec
from agentbench.tasks.folders import FolderTask

if TYPE_CHECKING:
    from agentbench.tasks.workspace import EpisodeFolder


def open_folder(spec: EpisodeSpec, cleanup: ExitStack) -> "EpisodeFolder | None":
    """The episode's folder, or None for a task that has none. Raises a SandboxError or an InputError."""
    if not (spec.case and isinstance(task := spec.case.task, FolderTask)):
        return None
    from agentbench.tasks.workspace import EpisodeFolder

    outputs = [path.resolve() for path in (*spec.options.reports, spec.options.keep) if path]
    private = (path for path in outputs if not spec.path.resolve().is_relative_to(path))
    return EpisodeFolder(
        task.folders.read().start, spec.policy, _also_private(spec.case.access.value, *private), cleanup
    )


@lru_cache(maxsize=1)  # a suite's episodes come together, and a large suite has many private paths
def _also_private(access: Access, *paths: Path) -> Access:
    return replace(access, private=access.private | set(paths))


def prepare_to_keep(root: Path, mark: str) -> None:
    """Make the folder for --agent-keep. Its subfolders get replaced, so it has to be empty or one of ours."""
    try:
        if root.exists() and not (root / mark).exists() and any(root.iterdir()):
            raise InputError(f"--agent-keep needs a new or empty folder, and {shown(root)} has other files.")
        root.mkdir(parents=True, exist_ok=True)
        (root / mark).touch()
        (root / ".gitignore").write_text("*\n")
    except OSError as error:
        raise InputError(f"--agent-keep cannot use {shown(root)}: {error.strerror}. Name another folder.") from None


def keep(spec: EpisodeSpec, episode: EpisodeContext) -> None:
    if not ((root := spec.options.keep) and (case := spec.case) and (folder := episode.folder)):
        return
    name = file_name(case.task.id) + (f".{case.trial}" if case.trials > 1 else "")
    target = root / file_name(case.suite) / file_name(case.variant.name) / name
    try:
        folder.keep_in(target)
    except OSError as error:
        detail = f"Cannot keep a workspace in {shown(root)}: {error.strerror}."
        episode.cancellation.cancel(Problem.of(Cause.OTHER, detail=detail))
