"""The options of a run, and what one process's items share."""

import tempfile
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

import pytest

from agentbench.analysis.references import References
from agentbench.analysis.run import Stop, why_stop
from agentbench.calls.budget import Budget
from agentbench.calls.session import Session
from agentbench.cassettes.redaction import Redactor
from agentbench.core.errors import InputError
from agentbench.core.results import AbsentSuite
from agentbench.core.text import counted, visible
from agentbench.reports.files import default_folder
from agentbench.runner.finished import Finished
from agentbench.runner.workspaces import prepare_to_keep
from agentbench.suites.suite import Suite
from pytest_agent.keys import KEPT_MARK, PAYLOAD, STARTED, SUITE_SUFFIXES
from pytest_agent.options import check_options
from pytest_agent.tags import drop_marks

_WIRING = pytest.StashKey["Wiring"]()
_Status = tuple[str, str, object]
OUTGOING = pytest.StashKey[Finished]()
SECRETS = pytest.StashKey[Redactor]()


def wiring_of(config: pytest.Config) -> "Wiring":
    if _WIRING not in config.stash:
        config.stash[_WIRING] = Wiring(config)
        config.pluginmanager.register(config.stash[_WIRING])
    return config.stash[_WIRING]


class Wiring:
    def __init__(self, config: pytest.Config) -> None:
        check_options(config)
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
        # An xdist worker cannot know which items will be its own.
        self._concurrency = (
            option.agent_concurrency if self.session.recording and not hasattr(config, "workerinput") else 1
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
        self.session.reports = list(filter(None, [default_folder(self.root), self.report_folder]))
        try:
            if option.agent_keep:
                self.session.keep = here / option.agent_keep
                prepare_to_keep(self.session.keep, KEPT_MARK)
            self.references = References(self.root, option.agent_baseline, here, option.agent_reason)
        except InputError as error:
            raise pytest.UsageError(str(error)) from None
        if option.agent_blame and not self.references.history:
            raise pytest.UsageError(
                "--agent-blame reads the earlier cassettes, so --agent-baseline has to be a git ref."
            )
        self.unannounced: list[AbsentSuite] = []
        """The collected suites, until the controller has been told of them."""
        self.suite_files: dict[str, Path] = {}
        self.suites: dict[str, Suite] = {}
        """Those that this process has loaded."""
        self.on_interrupt: list[Callable[[], None]] = []

    @contextmanager
    def concurrency(self, of_the_suite: int) -> Iterator[None]:
        """While a suite runs. The option overrides its key."""
        self.session.concurrency = self._concurrency or of_the_suite
        try:
            yield
        finally:
            self.session.concurrency = 1

    def stop_if_needed(self, item: pytest.Item, raised: BaseException | None = None) -> None:
        stop = why_stop(self.session, raised)
        if stop is Stop.BUDGET:
            item.session.shouldstop = stop.value
        elif stop:
            item.session.shouldfail = stop.value

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self.pytest_session = session
        terminal = session.config.pluginmanager.get_plugin("terminalreporter")
        if terminal and self.session.recording and session.config.get_verbosity() == 0:
            self.shows_progress = True
            terminal.showfspath = False  # or pytest would repeat the file's name after every line

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        for item in session.items:
            drop_marks(item)

    @pytest.hookimpl(tryfirst=True)
    def pytest_keyboard_interrupt(self) -> None:
        """pytest tears a suite down only after the report is written, and until then its threads would go on paying."""
        for stop in self.on_interrupt:
            stop()

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        budget = self.session.budget
        if budget and sum(spent := budget.spent()) >= budget.tokens:
            terminalreporter.write_line(
                f"The budget was {counted(budget.tokens, 'token')}. With the episodes that were cut short, this run "
                f"spent {sum(spent):,} in {counted(len(spent), 'live call')}; the next recording reuses them."
            )

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> Generator[None, _Status, _Status]:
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
            finished = item.stash[OUTGOING]
            del item.stash[OUTGOING]
            finished["collected"], self.unannounced = [suite.model_dump_json() for suite in self.unannounced], []
            finished["resumed"] = self.session.resumed
            setattr(report, PAYLOAD, finished)
        return report
