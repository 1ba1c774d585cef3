"""Keeps pytest out of the folders of tasks, whose tests are not the project's."""

import os
from pathlib import Path

from pytest_agent.keys import KEPT_MARK, SUITE_SUFFIXES


class TaskFolders:
    """pytest may come to a folder before the suite that names it. So suites are looked for around each folder."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._searched: set[Path] = set()
        self._suites: set[Path] = set()
        self._folders: set[Path] = set()

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        if not os.path.isdir(collection_path):  # noqa: PTH112 (pathlib raises where it may not look)
            return None
        for above in collection_path.parents:
            if above not in self._searched and (above.is_relative_to(self._root) or above == collection_path.parent):
                self._search(above)
        is_a_tasks = bool(self._folders) and collection_path.resolve() in self._folders
        return is_a_tasks or os.path.lexists(collection_path / KEPT_MARK) or None

    def _search(self, folder: Path) -> None:
        self._searched.add(folder)
        near = {path for place in ("", "*/", "suites/*/") for path in folder.glob(f"{place}*.suite.y*ml")}
        for suite in near - self._suites:
            if suite.name.endswith(SUITE_SUFFIXES):
                from agentbench.tasks.formats import task_folders

                self._folders |= task_folders(suite)
        self._suites |= near
