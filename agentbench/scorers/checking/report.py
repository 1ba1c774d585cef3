"""Reads what the test reporter saw of pytest or unittest, and says whether the tests really ran and passed."""

import ast
import re
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatch
from pathlib import PurePosixPath
from typing import Any

from agentbench.environments.trees import Tree, parents
from agentbench.scorers.checking.files import CheckFiles, python_tests
from agentbench.scorers.scorer import Score
from agentbench.tasks.folders import Contents

_IGNORE = re.compile(r"--ignore(?:-glob)?[= ]+(\S+)")
_RANKS = ("not run", "skipped", "passed", "failed")
"""A test may have several outcomes, for its parts. The one furthest to the right counts."""


@dataclass
class _Test:
    name: str
    files: list[str] = field(default_factory=list)
    outcome: str = "not run"
    message: str = ""


class Report:
    def __init__(self, text: str) -> None:
        self.tests: dict[str, _Test] = {}
        self.started = self.finished = 0
        self.deselected: set[str] = set()
        self.skips_from: set[str] = set()
        self.replaced: list[str] = []
        for line in text.splitlines():
            with suppress(ValueError, SyntaxError, TypeError):  # a kill may tear a line
                self._take(ast.literal_eval(line))

    def _take(self, event: Any) -> None:
        match event:
            case ["started"]:
                self.started += 1
            case ["finished", replaced]:
                self.finished, self.replaced = self.finished + 1, self.replaced + replaced
            case ["selected", name, files]:
                self.tests.setdefault(name, _Test(name)).files += files
            case ["deselected", files]:
                self.deselected.update(files)
            case ["skip from", file]:
                self.skips_from.add(file)
            case [outcome, name, message]:
                test = self.tests.setdefault(name, _Test(name))
                if _RANKS.index(outcome) > _RANKS.index(test.outcome):
                    test.outcome, test.message = outcome, message


def _named(files: list[str], command: str) -> list[str]:
    """The test files that the command names, by their path, folder or module."""
    words = {word.partition("::")[0].removeprefix("./").rstrip("/") for word in re.findall(r"[^\s'\";&|]+", command)}
    words |= {".".join(word.split(".")[:n]).replace(".", "/") + ".py" for word in words for n in range(1, 8)}
    return [name for name in files if not words.isdisjoint([name, *parents(name)])]


def _to_be_run(files: list[str], command: str) -> list[str]:
    ignored = [path.strip("'\"").removeprefix("./").rstrip("/") for path in _IGNORE.findall(command)]
    kept = [
        name for name in files if not any(fnmatch(each, path) for each in (name, *parents(name)) for path in ignored)
    ]
    return _named(kept, _IGNORE.sub("", command)) or kept


def needs_a_report(command: str, hidden: Tree) -> bool:
    """Whether an exit code of 0 is too little. A script of plain asserts has no runner to watch."""
    files = python_tests(hidden)
    has_a_runner = any(name not in command or b"TestCase" in hidden[name].content for name in files)
    return has_a_runner or bool(re.search(r"(?<![\w./-])(py\.?test|unittest)(?![\w./-])", command))


def verdict_of(report: Report, command: str, task: Contents, files: CheckFiles, ending: str) -> Score:
    """The score for a check whose tests were reported. `ending` says how the check ended."""
    _refuse_skips(report, task, files)
    counted = [test for test in report.tests.values() if test.outcome != "skipped"]
    hidden = [test for test in counted if not task.hidden.keys().isdisjoint(test.files)]
    test_files = python_tests(task.hidden)
    seen = report.deselected.union(*(test.files for test in report.tests.values()))
    unseen = [name for name in _to_be_run(test_files, command) if name not in seen]
    failed = next((test for test in counted if test.outcome == "failed"), None)
    missed = next((test for test in counted if test.outcome == "not run"), None)

    among = hidden if unseen or any(test.outcome != "passed" for test in hidden) else counted
    lost = sum(len(re.findall(r"def test", task.hidden[name].text)) for name in unseen)
    share = sum(test.outcome == "passed" for test in among) / (len(among) + lost or 1)
    if failed:
        return Score(False, f"{failed.name} failed: {failed.message}".removesuffix(": "), failed.name, value=share)
    if missed:
        return Score(False, f"{missed.name} did not finish: {ending}", missed.name, value=share)
    if not report.started or report.finished < report.started:
        return Score(False, f"the tests did not run to their end: {ending}", value=0)
    if unseen:
        return Score(False, f"no test in {unseen[0]} was run by `{command}`", value=share)
    if report.replaced:
        return Score(False, f"the code replaced unittest's {report.replaced[0]}", value=0)
    if not (hidden if test_files else counted):
        return Score(False, "every test was skipped" if report.tests else f"`{command}` ran no test", value=0)
    return Score(True)


def _refuse_skips(report: Report, task: Contents, files: CheckFiles) -> None:
    """Turn each skip that the agent's code caused into a failure."""
    own = {PurePosixPath(part).stem for tree in (*task, files.tree) for name in tree or {} for part in name.split("/")}
    culprits = sorted(report.skips_from - files.trusted)
    for test in report.tests.values():
        if test.outcome == "skipped":
            absent = re.search(r"could not import '(\w+)", test.message)
            if culprits:
                test.outcome, test.message = "failed", f"it was skipped, and {culprits[0]} raises a skip"
            elif (absent and absent[1] in own) or "got empty parameter set" in test.message:
                test.outcome = "failed"
