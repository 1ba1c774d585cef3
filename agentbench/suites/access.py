"""What the processes in a suite's workspaces may reach, and what they must not."""

from pathlib import Path

from agentbench.cassettes.location import Location, file_name
from agentbench.core.errors import shown
from agentbench.core.source import Source
from agentbench.environments.interface import Access
from agentbench.suites.files import suite_name
from agentbench.suites.keys import SandboxKeys
from agentbench.suites.selection import Tasks
from agentbench.tasks.folders import FolderTask
from agentbench.tasks.formats import task_folders, typed_path


def access_of(file: Source, keys: SandboxKeys, tasks: Tasks, cassettes: Path) -> Access:
    beside = file.path.parent.resolve()
    stored = [cassettes, cassettes / file_name(suite_name(file.path)), Location(cassettes, Path()).work_folder]
    private = frozenset(
        tasks.private | {path.resolve() for path in stored if not beside.is_relative_to(path.resolve())}
    )
    holders = {folder: path for path in private for folder in (path, *path.parents)}
    for task in tasks.selected:
        if isinstance(task, FolderTask) and (workspace := task.folders.shown) in holders and workspace:
            raise file.error(
                ["tasks"],
                f"the workspace of task `{task.id}`, {shown(workspace)}, is or holds {shown(holders[workspace])}, "
                "which the agent must not see. Give the workspace a folder of its own.",
            )

    def granted(key: str, names: list[str]) -> tuple[Path, ...]:
        paths = tuple(typed_path(beside, name).resolve() for name in names)
        for index, path in enumerate(paths):
            if not private.isdisjoint([path, *path.parents]):
                raise file.error(
                    ["sandbox", key, index], f"{shown(path)} has tasks, hidden files or cassettes. Remove this grant."
                )
        return paths

    read, write = granted("read", keys.read), granted("write", keys.write)
    if any(isinstance(task, FolderTask) for task in tasks.selected):  # a suite nearby may have the same tests
        nearby = [path for place in ("", "*/") for path in beside.glob(f"{place}*.suite.y*ml")]
        folders = {path for suite in nearby for path in task_folders(suite, ("hidden", "solution"))}
        private |= {path for path in folders if not beside.is_relative_to(path)}
    return Access(read, write, private, keys.confine_agent)
