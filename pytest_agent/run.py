"""The options of a run, checked, and what one process's items share."""

import tempfile
from collections.abc import Callable, Generator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import pytest

from agentbench.documents import InputError
from agentbench.evaluation.baseline import Baselines, Elsewhere
from agentbench.evaluation.gate import counted
from agentbench.evaluation.results import SuiteResult
from agentbench.recording.budget import Budget
from agentbench.recording.player import Session
from agentbench.recording.secrets import Secrets
from agentbench.reporting.files import default_folder
from agentbench.reporting.text import visible
from pytest_agent.plugin import PAYLOAD, STARTED, SUITE_SUFFIXES

_RUN = pytest.StashKey["Run"]()
OUTGOING = pytest.StashKey[dict[str, Any]]()
SECRETS = pytest.StashKey[Secrets]()


def run_of(config: pytest.Config) -> "Run":
    if _RUN not in config.stash:
        config.stash[_RUN] = Run(config)
        config.pluginmanager.register(config.stash[_RUN])
    return config.stash[_RUN]


def _check(config: pytest.Config) -> None:
    option = config.option
    recording = option.agent_record or option.agent_rerecord
    narrowed = option.keyword or option.markexpr or option.deselect or getattr(option, "lf", False)
    mistakes = {
        "--agent-record keeps what matches and --agent-rerecord does not. Choose one.": (
            option.agent_record and option.agent_rerecord
        ),
        "--agent-reason goes with --agent-accept.": option.agent_reason is not None and not option.agent_accept,
        "--agent-reason needs some words.": option.agent_reason is not None and not option.agent_reason.strip(),
        "--agent-model needs a model's name.": option.agent_model == "",
        "--agent-budget goes with --agent-record or --agent-rerecord.": option.agent_budget and not recording,
        "--agent-budget and --agent-concurrency take a number from 1 up.": any(
            number is not None and number < 1 for number in (option.agent_budget, option.agent_concurrency)
        ),
        "--agent-prune refuses a partial selection. Run whole suites, without -k, -m, --lf, --deselect or `::`.": (
            option.agent_prune and (narrowed or any("::" in str(argument) for argument in config.args))
        ),
    }
    for message, made in mistakes.items():
        if made:
            raise pytest.UsageError(message)


class Run:
    def __init__(self, config: pytest.Config) -> None:
        _check(config)
        option, here = config.option, config.invocation_params.dir
        self.root = config.rootpath
        self.started = config.stash[STARTED]
        self.shows_progress = False
        self.pytest_session: pytest.Session | None = None
        self.session = Session(
            mode="rerecord" if option.agent_rerecord else "record" if option.agent_record else "replay",
            started=datetime.fromtimestamp(self.started, UTC).isoformat(),
            model=option.agent_model,
            verify=option.agent_verify,
        )
        if option.agent_budget:
            ledger = Path(tempfile.gettempdir(), f"agentbench-budget-{self.started}")
            self.session.budget = Budget(option.agent_budget, ledger)
            if not hasattr(config, "workerinput"):
                config.add_cleanup(lambda: ledger.unlink(missing_ok=True))
        self.report_folder: Path | None = None
        if option.agent_report or option.agent_trace:
            self.report_folder = here / option.agent_report if option.agent_report else default_folder(self.root)
            if self.report_folder.is_file():
                raise pytest.UsageError(f"--agent-report needs a folder, and {self.report_folder} is a file.")
        try:
            reference = option.agent_baseline
            self._elsewhere = None if reference is None else Elsewhere.resolve(reference, here, self.root)
        except InputError as error:
            raise pytest.UsageError(str(error)) from None
        self._reason = option.agent_reason
        self._baselines: dict[str, Baselines] = {}
        self.suite_files: dict[str, Path] = {}
        self.on_interrupt: list[Callable[[], None]] = []

    def baselines(self, suite: SuiteResult) -> Baselines:
        if suite.name not in self._baselines:
            path = self.root / suite.baseline_file
            self._baselines[suite.name] = Baselines.load(path, suite.name, self._elsewhere, self._reason)
        return self._baselines[suite.name]

    def stop_if_hopeless(self, item: pytest.Item) -> None:
        """End the run when the budget is spent, or on a fault that every other episode would meet too."""
        if self.session.stopped:
            item.session.shouldfail = "recording stopped; run it again with --agent-record to resume"
        elif self.session.budget and self.session.budget.refused:
            item.session.shouldstop = "the budget is spent; run it again with --agent-record to resume"

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self.pytest_session = session
        terminal: Any = session.config.pluginmanager.get_plugin("terminalreporter")
        if terminal and self.session.recording and session.config.get_verbosity() == 0:
            self.shows_progress = True
            terminal.showfspath = False  # or pytest would repeat the file's name after every line

    @pytest.hookimpl(tryfirst=True)
    def pytest_keyboard_interrupt(self) -> None:
        """pytest tears a suite down only after the report is written, and until then its threads would go on paying."""
        for stop in self.on_interrupt:
            stop()

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        budget = self.session.budget
        if budget and sum(spent := budget.spent()) >= budget.tokens:
            terminalreporter.write_line(
                f"The budget was {counted(budget.tokens, 'token')}. With the episodes that were cut short, this run "
                f"spent {sum(spent):,} in {counted(len(spent), 'live call')}; the next recording reuses them."
            )

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> Generator[None, Any, Any]:
        """An episode that gets a line of progress needs no letter as well."""
        category, letter, word = yield
        return category, "" if self.shows_progress and report.fspath.endswith(SUITE_SUFFIXES) else letter, word

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if SECRETS in item.stash:
            scrub = item.stash[SECRETS].scrub
            report.sections = [(title, scrub(text)) for title, text in report.sections]
            # A traceback quotes exceptions, which may hold a key or a model's control characters.
            if report.failed and (clean := scrub(visible(report.longreprtext))) != report.longreprtext:
                report.longrepr = clean
        if OUTGOING in item.stash:
            setattr(report, PAYLOAD, item.stash[OUTGOING])
            del item.stash[OUTGOING]
        return report
