"""The files on which a check runs: the agent's work, with the tests and their settings as the task has them."""

import configparser
import re
import tomllib
from dataclasses import dataclass
from pathlib import PurePosixPath

from agentbench.sandbox.workspaces.trees import FOLDER, Entry, Tree, overlaid, parents, with_folders
from agentbench.tasks.folders import Contents

_STEERS_THE_RUNNER = re.compile(
    r"(^|/)(conftest\.py|\.?pytest\.(ini|toml)|(site|user)customize(\.py|/.*)|[^/]+\.pth|[^/]+\.(dist|egg)-info/.*)$"
    r"|^(_?pytest|pluggy|unittest)(\.py|/.*)$"
)
_SHARED_SETTINGS = ("pyproject.toml", "setup.cfg", "tox.ini")
_IN_A_TEST_FOLDER = re.compile(r"(^|/)(tests?|testdata|__tests__|__snapshots__)/")
_PYTHON_TEST = re.compile(r"(^|/)(test[^/]*|[^/]*_test)\.py$")
_DEFINES_A_TEST = re.compile(rb"^[ \t]*(async )?def test|\bload_tests\b", re.M)
_IMPORT = re.compile(rb"^[ \t]*(?:import|from) .*", re.M)
_OTHER_TEST = re.compile(r"\.(test|spec)\.\w+$|_(test|spec)\.(go|rb|exs)$")


def is_python_test(name: str, entry: Entry | None) -> bool:
    return bool(entry and _PYTHON_TEST.search(name) and _DEFINES_A_TEST.search(entry.content))


def _is_test(name: str, entry: Entry | None) -> bool:
    return is_python_test(name, entry) or bool(_OTHER_TEST.search(name))


def _pytest_settings(name: str, entry: Entry | None) -> object:
    text = entry.text if entry else ""
    try:
        if name.endswith(".toml"):
            return tomllib.loads(text).get("tool", {}).get("pytest")
        (settings := configparser.RawConfigParser()).read_string(text)
        return {section: dict(settings[section]) for section in settings if "pytest" in section}
    except (ValueError, AttributeError, RecursionError, configparser.Error):
        return text


@dataclass
class CheckFiles:
    tree: Tree
    trusted: set[str]
    """Those that the agent could not change."""


def files_to_check(task: Contents, final: Tree) -> CheckFiles:
    """Where the task's solution changes a file, the agent may too."""
    start, hidden, solution = task.start, task.hidden, task.solution or {}
    of_the_task = [name for tree in (start, hidden) for name, entry in tree.items() if _is_test(name, entry)]
    test_folders = {parent for name in of_the_task for parent in ("", *parents(name))}
    sources = [*hidden.values(), *(entry for name, entry in final.items() if not _PYTHON_TEST.search(name))]
    imports = b" ".join(line for entry in sources for line in _IMPORT.findall(entry.content))
    imported = set(re.findall(r"\w+", imports.decode("utf-8", "replace")))

    def is_guarded(name: str) -> bool:
        path, old, new = PurePosixPath(name), start.get(name), final.get(name)
        if path.name in _SHARED_SETTINGS:
            before, after, right = (_pytest_settings(name, entry) for entry in (old, new, solution.get(name, old)))
            return before == right != after
        if solution.get(name, old) != old:
            return False
        if path.name == "__init__.py" and (folder := name.rpartition("/")[0]) in test_folders:
            # It decides which tests are found, and runs before them. But a package may have its tests inside it.
            return not folder or path.parent.name.startswith("test") or new is None
        if hidden and not old and (_PYTHON_TEST.search(name) or _OTHER_TEST.search(name)):
            return path.stem not in imported  # the agent's own tests and trial scripts neither help nor harm it
        is_of_the_tests = old is not None and bool(_is_test(name, old) or _IN_A_TEST_FOLDER.search(name))
        return is_of_the_tests or bool(_STEERS_THE_RUNNER.search(name))

    names = {name for tree in (start, final) for name, entry in tree.items() if entry != FOLDER}
    guarded = set(filter(is_guarded, names))
    restored = with_folders({name: start[name] for name in guarded & start.keys()})
    tree = overlaid(overlaid(final, dict.fromkeys(guarded) | restored), hidden)
    # A package or a compiled file of the same name would be imported in place of a hidden module.
    modules = {name.removesuffix(".py") for name in hidden if name.endswith(".py")}
    shadows = [n for n in tree.keys() - hidden.keys() if re.sub(r"/__init__\.pyc?$|(\.[\w-]+)?\.so$", "", n) in modules]
    return CheckFiles(
        overlaid(tree, dict.fromkeys(n for n in shadows if n.endswith((".py", ".pyc", ".so")))), guarded | hidden.keys()
    )
