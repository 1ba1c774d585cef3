"""The files on which a check runs: the agent's work, with the tests and their settings as the task has them."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from agentbench.sandbox.workspaces.trees import FOLDER, Entry, Tree, overlaid, parents, with_folders
from agentbench.tasks.folders import Contents

_STEERS_THE_RUNNER = re.compile(
    r"(^|/)(conftest\.py|\.?pytest\.(ini|toml)|(site|user)customize(\.py|/.*)|[^/]+\.pth|[^/]+\.(dist|egg)-info/.*)$"
    r"|^(_?pytest|pluggy|unittest)(\.py|/.*)$"
)
_SHARED_SETTINGS = ("pyproject.toml", "setup.cfg", "tox.ini")
_PYTEST_SECTION = re.compile(
    r"^[ \t]*\[[^\]\n]*pytest[^\]\n]*\].*?(?=^\[|\Z)|^[ \t]*(?:tool\.)?pytest *[.=][^\n]*", re.M | re.S
)
_PYTHON_TEST = re.compile(r"(^|/)(test[^/]*|[^/]*_test)\.py$")
_DEFINES_A_TEST = re.compile(rb"^[ \t]*(async )?def test|\bload_tests\b", re.M)
_OTHER_TEST = re.compile(r"\.(test|spec)\.\w+$|_(test|spec)\.(go|rb|exs)$")


def is_python_test(name: str, entry: Entry | None) -> bool:
    return bool(entry and _PYTHON_TEST.search(name) and _DEFINES_A_TEST.search(entry.content))


def _is_test(name: str, entry: Entry | None) -> bool:
    return is_python_test(name, entry) or bool(_OTHER_TEST.search(name))


def _pytest_settings(entry: Entry | None) -> list[str]:
    return [section.strip() for section in _PYTEST_SECTION.findall(entry.text)] if entry else []


@dataclass
class CheckFiles:
    tree: Tree
    trusted: set[str]
    """Those that the agent could not change."""


def files_to_check(task: Contents, final: Tree) -> CheckFiles:
    """Where the task's solution changes a file, the agent may too."""
    start, hidden = task.start, task.hidden
    at_work = {name for name, entry in (task.solution or {}).items() if entry != start.get(name)}
    of_the_task = [name for tree in (start, hidden) for name, entry in tree.items() if _is_test(name, entry)]
    test_folders = {parent for name in of_the_task for parent in ("", *parents(name))}
    mentioned = set(re.findall(r"\w+", "\n".join(entry.text for entry in hidden.values())))

    def is_guarded(name: str) -> bool:
        path, old, new = PurePosixPath(name), start.get(name), final.get(name)
        if path.name in _SHARED_SETTINGS:
            return _pytest_settings(old) != _pytest_settings(new)
        if path.name == "__init__.py" and (folder := name.rpartition("/")[0]) in test_folders:
            # It decides which tests are found, and runs before them. But a package may have its tests inside it.
            return not folder or path.parent.name.startswith("test") or new is None
        if hidden and not old and _is_test(name, new):  # the agent's own tests neither help nor harm it
            return path.stem not in mentioned
        return bool(_STEERS_THE_RUNNER.search(name)) or (old is not None and _is_test(name, old))

    names = {name for tree in (start, final) for name, entry in tree.items() if entry != FOLDER}
    guarded = set(filter(is_guarded, names - at_work))
    restored = with_folders({name: start[name] for name in guarded & start.keys()})
    tree = overlaid(overlaid(final, dict.fromkeys(guarded) | restored), hidden)
    # A package or a compiled file of the same name would be imported in place of a hidden module.
    modules = {name.removesuffix(".py") for name in hidden if name.endswith(".py")}
    shadows = [n for n in tree.keys() - hidden.keys() if re.sub(r"/__init__\.pyc?$|(\.[\w-]+)?\.so$", "", n) in modules]
    return CheckFiles(
        overlaid(tree, dict.fromkeys(n for n in shadows if n.endswith((".py", ".pyc", ".so")))), guarded | hidden.keys()
    )
