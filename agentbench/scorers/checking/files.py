"""The files on which a check runs: the agent's work, with the tests and their settings as the task has them."""

import configparser
import re
import tomllib
from dataclasses import dataclass
from pathlib import PurePosixPath

from agentbench.environments.trees import FOLDER, Tree, TreeEntry, overlaid, parents, with_folders
from agentbench.tasks.folders import Contents

_IN_A_TEST_FOLDER = re.compile(r"(^|/)(tests?|testdata|__tests__|__snapshots__)/")
_COLLECTED = re.compile(r"(^|/)(test_[^/]*|[^/]*_test|tests?)\.py$")
_IN_ANOTHER_LANGUAGE = re.compile(r"([._-](test|spec)|(^|/)test([_-][^/]*)?)\.([cm]?[jt]sx?|go|rb|exs)$")
_DEFINES_A_TEST = re.compile(rb"^[ \t]*(async )?def test|\bload_tests\b", re.MULTILINE)
_STEERS_THE_RUNNER = re.compile(
    r"(^|/)(conftest\.py|\.?pytest\.(ini|toml)|(site|user)customize(\.py|/.*)|[^/]+\.pth|[^/]+\.(dist|egg)-info/.*)$"
    r"|^(_?pytest|pluggy|unittest)(\.py|/.*)$"
)
_SHARED_FILES = ("pyproject.toml", "setup.cfg", "tox.ini")
"""Files that hold pytest's settings among others."""
_SECTION = re.compile(r"^\[(?:tool[.:])?pytest\b.*?(?=^\[|\Z)", re.MULTILINE | re.DOTALL)


def _is_python_test(name: str, entry: TreeEntry | None) -> bool:
    """Whether a file holds Python tests. Its content decides where no runner would find it by its name."""
    if not (entry and name.endswith(".py") and _DEFINES_A_TEST.search(entry.content)):
        return False
    if _COLLECTED.search(name) or re.search(rb"\bself\.assert[A-Z]|TestCase\)", entry.content):
        return True
    return bool(re.search(r"(?<![a-z])tests?(?![a-z])", PurePosixPath(name).stem)) and b"assert" in entry.content


def _is_test(name: str, entry: TreeEntry | None) -> bool:
    return entry is not None and (_is_python_test(name, entry) or bool(_IN_ANOTHER_LANGUAGE.search(name)))


def _would_be_collected(name: str, entry: TreeEntry | None) -> bool:
    """Whether a runner would import the file. The name is enough, even for a script with no test in it."""
    return bool(_COLLECTED.search(name)) or _is_test(name, entry)


def python_tests(tree: Tree) -> list[str]:
    return [name for name, entry in tree.items() if _is_python_test(name, entry)]


def _settings(name: str, text: str) -> object:
    try:
        if name.endswith(".toml"):
            return tomllib.loads(text).get("tool", {}).get("pytest")
        (settings := configparser.RawConfigParser()).read_string(text)
        return {section: dict(settings[section]) for section in settings if "pytest" in section}
    except (ValueError, AttributeError, RecursionError, configparser.Error):
        return text


def _with_pytests_part_of(right: TreeEntry | None, name: str, agents: TreeEntry | None) -> TreeEntry | None:
    """The agent's file with pytest's settings from `right`; or all of `right`, if that section cannot be swapped."""
    old, new = (entry.text if entry else "" for entry in (right, agents))
    if _settings(name, old) == _settings(name, new):
        return agents
    swapped = "\n".join([_SECTION.sub("", new), *_SECTION.findall(old)])
    return TreeEntry("file", swapped.encode()) if agents and _settings(name, swapped) == _settings(name, old) else right


@dataclass
class CheckFiles:
    tree: Tree
    trusted: set[str]
    """The names of the files that the agent could not change."""


class _Guard:
    """Tells the files that judge the work from those that are the work."""

    def __init__(self, task: Contents, command: str, final: Tree) -> None:
        self._hidden, self._final = task.hidden, final
        self.right = overlaid(task.start, task.solution or {})
        self._in_the_command = {word.removeprefix("./") for word in re.findall(r"[\w./-]+", command)}
        tests = [name for tree in (self.right, task.hidden) for name, entry in tree.items() if _is_test(name, entry)]
        self._test_folders = {parent for name in tests for parent in ("", *parents(name))}

    def judges(self, name: str) -> bool:
        path, right = PurePosixPath(name), self.right.get(name)
        if path.name == "__init__.py" and (folder := name.rpartition("/")[0]) in self._test_folders:
            # This file decides which tests are found, and runs before them. But a package may have its tests inside it.
            return not folder or path.parent.name.startswith("test") or name not in self._final
        if _STEERS_THE_RUNNER.search(name):
            return True
        if right:
            is_the_check = name in self._in_the_command and re.search(r"(?i)test|check|spec|verif", path.name)
            return bool(is_the_check or _is_test(name, right) or _IN_A_TEST_FOLDER.search(name))
        # Beside hidden tests, the agent's own tests and trial scripts neither help nor harm it.
        if self._hidden and _IN_A_TEST_FOLDER.search(name):
            return True
        return bool(self._hidden) and _would_be_collected(name, self._final[name]) and not self._is_used(path)

    def _is_used(self, path: PurePosixPath) -> bool:
        """Whether the code or the hidden files need this file, though it is named like a test."""
        sources = [
            entry
            for name, entry in self._final.items()
            if name.endswith(path.suffix) and not _would_be_collected(name, entry)
        ]
        mention = re.compile(rf"(?<!def )(?<![\w-]){re.escape(path.stem)}(?![\w(-])")
        return any(mention.search(entry.text) for entry in (*sources, *self._hidden.values()))


def files_to_check(task: Contents, command: str, final: Tree) -> CheckFiles:
    """The agent's files, with the solution's tests (or else the start's) and the hidden files laid over them.

    If the solution changes nothing but tests, then those tests are the work, and the agent's versions stay.
    """
    guard = _Guard(task, command, final)
    names = {name for tree in (guard.right, final) for name, entry in tree.items() if entry != FOLDER}
    shared = {name for name in names if PurePosixPath(name).name in _SHARED_FILES}
    guarded = set(filter(guard.judges, names - shared))
    solved = {name for name in names & guard.right.keys() if guard.right[name] != task.start.get(name)}
    if solved <= guarded:
        guarded -= solved
    put_back: dict[str, TreeEntry | None] = {name: guard.right.get(name) for name in guarded}
    for name in shared if solved - shared or not solved else shared - solved:
        put_back[name] = _with_pytests_part_of(guard.right.get(name), name, final.get(name))
    folders = with_folders({name: entry for name, entry in put_back.items() if entry})
    tree = overlaid(overlaid(final, put_back | folders), task.hidden)
    return CheckFiles(overlaid(tree, dict.fromkeys(_shadows(tree, task.hidden))), guarded | task.hidden.keys())


def _shadows(tree: Tree, hidden: Tree) -> list[str]:
    """The packages and compiled files that would be imported in place of a hidden module of the same name."""
    stems = {name: re.subn(r"/__init__\.pyc?$|(\.[\w-]+)?\.so$", "", name) for name in tree.keys() - hidden.keys()}
    return [name for name, (stem, found) in stems.items() if found and f"{stem}.py" in hidden]
