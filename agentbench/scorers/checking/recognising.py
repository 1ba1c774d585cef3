"""Which files are tests."""

import re
from pathlib import PurePosixPath

from agentbench.environments.workspaces.trees import Entry, Tree

IN_A_TEST_FOLDER = re.compile(r"(^|/)(tests?|testdata|__tests__|__snapshots__)/")
_COLLECTED = re.compile(r"(^|/)(test_[^/]*|[^/]*_test|tests?)\.py$")
_IN_ANOTHER_LANGUAGE = re.compile(r"([._-](test|spec)|(^|/)test([_-][^/]*)?)\.([cm]?[jt]sx?|go|rb|exs)$")
_DEFINES_A_TEST = re.compile(rb"^[ \t]*(async )?def test|\bload_tests\b", re.MULTILINE)


def is_python_test(name: str, entry: Entry | None) -> bool:
    """By its content, where no runner would find it by its name."""
    if not (entry and name.endswith(".py") and _DEFINES_A_TEST.search(entry.content)):
        return False
    if _COLLECTED.search(name) or re.search(rb"\bself\.assert[A-Z]|TestCase\)", entry.content):
        return True
    return bool(re.search(r"(?<![a-z])tests?(?![a-z])", PurePosixPath(name).stem)) and b"assert" in entry.content


def is_test(name: str, entry: Entry | None) -> bool:
    return entry is not None and (is_python_test(name, entry) or bool(_IN_ANOTHER_LANGUAGE.search(name)))


def would_be_collected(name: str, entry: Entry | None) -> bool:
    """A runner imports a file of such a name, even if it is a script with no test in it."""
    return bool(_COLLECTED.search(name)) or is_test(name, entry)


def python_tests(tree: Tree) -> list[str]:
    return [name for name, entry in tree.items() if is_python_test(name, entry)]
