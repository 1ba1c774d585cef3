"""`--agent-check`: one item a task. And the same check, as a warning before a recording."""

import sys
from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import pytest

from agentbench.capture.credentials import placeholder_keys
from agentbench.core.errors import shown
from agentbench.core.text import counted, visible
from agentbench.runner.checking import check_task
from agentbench.suites.suite import Suite
from agentbench.tasks.task import TaskSpec

_NOTE = "agentbench_note"
_MOST_WARNINGS = 10


class CheckItem(pytest.Item):
    def __init__(self, *, suite: Suite, task: TaskSpec, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.suite, self.task = suite, task

    def runtest(self) -> None:
        check = check_task(self.suite, self.task)
        self.user_properties += [(_NOTE, note) for note in check.notes]
        if check.faults:
            pytest.fail(visible("\n".join(check.faults)), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


class CheckRun:
    def __init__(self) -> None:
        self._checked = 0
        self._failed = 0
        self._notes: Counter[object] = Counter()

    def pytest_collection_modifyitems(self, config: pytest.Config, items: list[pytest.Item]) -> None:
        if others := [item for item in items if not isinstance(item, CheckItem)]:
            config.hook.pytest_deselected(items=others)
            items[:] = [item for item in items if isinstance(item, CheckItem)]

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "call":
            self._checked += 1
            self._notes.update(note for name, note in report.user_properties if name == _NOTE)
            self._failed += report.failed

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if not self._checked:
            return
        terminalreporter.section("agentbench")
        found = f"{self._failed:,} failed the check." if self._failed else "No fault was found."
        terminalreporter.write_line(f"Checked {counted(self._checked, 'task')} with no model. {found}")
        for note, tasks in self._notes.most_common():
            terminalreporter.write_line(visible(f"{note} ({counted(tasks, 'task')})."))


def warn_of_unsound_tasks(config: pytest.Config, tasks: list[tuple[Suite, str]]) -> None:
    lines = []
    with placeholder_keys():
        for (_, task), suite in {(suite.name, task): suite for suite, task in tasks}.items():
            check = check_task(suite, suite.task(task))
            lines += [f"Warning: {shown(suite.path)}: task `{task}`: {fault}" for fault in check.faults]
            if check.hung or len(lines) >= _MOST_WARNINGS:
                break
    if not lines:
        return
    text = visible(
        "\n".join(["", *lines, "The recording continues. `--agent-check` lists every such task, at no cost."])
    )
    if not hasattr(config, "workerinput") and (terminal := config.pluginmanager.get_plugin("terminalreporter")):
        terminal.write_line(text, yellow=True)
        terminal.flush()
    else:
        capture = config.pluginmanager.get_plugin("capturemanager")
        with capture.global_and_fixture_disabled() if capture else nullcontext():
            print(text, file=sys.stderr, flush=True)
