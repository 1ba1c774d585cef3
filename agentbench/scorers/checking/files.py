"""The files on which a check runs: the agent's work, with the tests and their settings as the task has them."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from agentbench.environments.workspaces.trees import FOLDER, Entry, Tree, overlaid, parents, with_folders
from agentbench.scorers.checking.recognising import IN_A_TEST_FOLDER, is_test, would_be_collected
from agentbench.scorers.checking.settings import SHARED_FILES, with_pytests_part_of
from agentbench.tasks.folders import Contents

_STEERS_THE_RUNNER = re.compile(
    r"(^|/)(conftest\.py|\.?pytest\.(ini|toml)|(site|user)customize(\.py|/.*)|[^/]+\.pth|[^/]+\.(dist|egg)-info/.*)$"
    r"|^(_?pytest|pluggy|unittest)(\.py|/.*)$"
)


@dataclass
class CheckFiles:
    tree: Tree
    trusted: set[str]
    """Those that the agent could not change."""


class _Guard:
    """Tells the files that judge the work from those that are the work."""

    def __init__(self, task: Contents, command: str, final: Tree) -> None:
        self._hidden, self._final = task.hidden, final
        self.right = overlaid(task.start, task.solution or {})
        self._in_the_command = {word.removeprefix("./") for word in re.findall(r"[\w./-]+", command)}
        tests = [name for tree in (self.right, task.hidden) for name, entry in tree.items() if is_test(name, entry)]
        self._test_folders = {parent for name in tests for parent in ("", *parents(name))}

    def judges(self, name: str) -> bool:
        path, right = PurePosixPath(name), self.right.get(name)
        if path.name == "__init__.py" and (folder := name.rpartition("/")[0]) in self._test_folders:
            # It decides which tests are found, and runs before them. But a package may have its tests inside it.
            return not folder or path.parent.name.startswith("test") or name not in self._final
        if _STEERS_THE_RUNNER.search(name):
            return True
        if right:
            is_the_check = name in self._in_the_command and re.search(r"(?i)test|check|spec|verif", path.name)
            return bool(is_the_check or is_test(name, right) or IN_A_TEST_FOLDER.search(name))
        # Beside hidden tests, the agent's own tests and trial scripts neither help nor harm it.
        if self._hidden and IN_A_TEST_FOLDER.search(name):
            return True
        return bool(self._hidden) and would_be_collected(name, self._final[name]) and not self._is_used(path)

    def _is_used(self, path: PurePosixPath) -> bool:
        """Whether the code or the hidden files need it, though it is named like a test."""
        sources = [
            entry
            for name, entry in self._final.items()
            if name.endswith(path.suffix) and not would_be_collected(name, entry)
        ]
        mention = re.compile(rf"(?<!def )(?<![\w-]){re.escape(path.stem)}(?![\w(-])")
        return any(mention.search(entry.text) for entry in (*sources, *self._hidden.values()))


def files_to_check(task: Contents, command: str, final: Tree) -> CheckFiles:
    """The tests are the solution's, where there is one. But if it changes nothing else, then they are the work."""
    guard = _Guard(task, command, final)
    names = {name for tree in (guard.right, final) for name, entry in tree.items() if entry != FOLDER}
    shared = {name for name in names if PurePosixPath(name).name in SHARED_FILES}
    guarded = set(filter(guard.judges, names - shared))
    solved = {name for name in names & guard.right.keys() if guard.right[name] != task.start.get(name)}
    if solved <= guarded:
        guarded -= solved
    put_back: dict[str, Entry | None] = {name: guard.right.get(name) for name in guarded}
    for name in shared if solved - shared or not solved else shared - solved:
        put_back[name] = with_pytests_part_of(guard.right.get(name), name, final.get(name))
    folders = with_folders({name: entry for name, entry in put_back.items() if entry})
    tree = overlaid(overlaid(final, put_back | folders), task.hidden)
    return CheckFiles(overlaid(tree, dict.fromkeys(_shadows(tree, task.hidden))), guarded | task.hidden.keys())


def _shadows(tree: Tree, hidden: Tree) -> list[str]:
    """A package or a compiled file of the same name would be imported in place of a hidden module."""
    stems = {name: re.subn(r"/__init__\.pyc?$|(\.[\w-]+)?\.so$", "", name) for name in tree.keys() - hidden.keys()}
    return [name for name, (stem, found) in stems.items() if found and f"{stem}.py" in hidden]
