"""Gives an episode its workspace, and takes from it what the run keeps."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from agentbench.calls.player import Player
from agentbench.cassettes.location import file_name
from agentbench.core.cancellation import Cause, Problem
from agentbench.core.errors import InputError, shown
from agentbench.core.task import Task
from agentbench.environments.client import SandboxError
from agentbench.environments.host import remove
from agentbench.environments.workspaces.diffs import diff
from agentbench.environments.workspaces.folder import EpisodeFolder, episode_folder
from agentbench.environments.workspaces.grants import Access
from agentbench.environments.workspaces.trees import Unfit, lay
from agentbench.suites.suite import Episode, Suite
from agentbench.tasks.folders import FolderTask
from agentbench.tasks.task import TaskSpec
from agentbench.tasks.workspace import Workspace


def open_workspace(suite: Suite, spec: TaskSpec, task: Task, player: Player) -> EpisodeFolder | None:
    """None for a task that is no folder, and after a problem, which the player then has."""
    if not isinstance(spec, FolderTask):
        return None
    outputs = [path.resolve() for path in (*player.session.reports, player.session.keep) if path]
    access = _also_private(suite.access, *(path for path in outputs if not suite.path.resolve().is_relative_to(path)))
    try:
        folder = episode_folder.set(EpisodeFolder(spec.folders.read().start, suite.sandbox, access, player))
    except (SandboxError, InputError) as error:
        player.refuse(Problem.of(Cause.SANDBOX, detail=error))
        return None

    def state() -> str:
        try:
            with folder.lock:
                return folder.digest(folder.files())
        except Unfit:
            return folder.root.name  # like no other

    task._workspace, player.state = Workspace(folder), state
    return folder


@lru_cache(maxsize=1)  # a suite's episodes come together, and an `Access` works its grants out once
def _also_private(access: Access, *paths: Path) -> Access:
    return replace(access, private=access.private | set(paths))


def traced_facts(folder: EpisodeFolder) -> dict[str, str]:
    facts = {"diff": diff(folder.start, folder.final or {}) if not folder.excess else f"[{folder.excess}]"}
    return facts | ({} if folder.check_output is None else {"check_output": folder.check_output})


def prepare_to_keep(root: Path, mark: str) -> None:
    """Its subfolders get replaced, so it has to be one of ours."""
    try:
        if root.exists() and not (root / mark).exists() and any(root.iterdir()):
            raise InputError(f"--agent-keep needs a new or empty folder, and {shown(root)} has other files.")
        root.mkdir(parents=True, exist_ok=True)
        (root / mark).touch()
        (root / ".gitignore").write_text("*\n")
    except OSError as error:
        raise InputError(f"--agent-keep cannot use {shown(root)}: {error.strerror}. Name another folder.") from None


def keep(episode: Episode, folder: EpisodeFolder, player: Player) -> None:
    if not (root := player.session.keep):
        return
    name = file_name(episode.task.id) + (f".{episode.trial}" if episode.suite.trials > 1 else "")
    target = root / file_name(episode.suite.name) / file_name(episode.variant.name) / name
    try:
        remove(target)
        if not folder.excess:
            target.mkdir(parents=True)
            lay(target, {}, folder.final or {})
    except OSError as error:
        player.refuse(Problem.of(Cause.SANDBOX, detail=f"Cannot keep a workspace in {shown(root)}: {error.strerror}."))
