"""Gathers episodes, from this process or from xdist workers, and reports on them at the end."""

import time
from collections.abc import Generator
from functools import cached_property
from typing import Any

import pytest

from agentbench.documents import InputError, shown
from agentbench.evaluation import upkeep
from agentbench.evaluation.assembling import assemble
from agentbench.evaluation.edits import find_edits
from agentbench.evaluation.locating import Sources
from agentbench.evaluation.results import EpisodeResult, PlainTest, Results, SuiteResult
from agentbench.evaluation.scope import limits_only_note
from agentbench.evaluation.staleness import Staleness
from agentbench.reporting import files, terminal
from agentbench.reporting.text import visible
from agentbench.reporting.traces import TraceStore, key_of
from pytest_agent.garbage import collecting_seldom
from pytest_agent.run import run_of


class Controller:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._run = run_of(config)
        self._suites: dict[str, SuiteResult] = {}
        self._episodes: list[EpisodeResult] = []
        self._tests: dict[str, PlainTest] = {}
        self._stale: list[Staleness] = []
        self._stale_ids: set[str] = set()
        self._traces = TraceStore()
        config.add_cleanup(self._traces.close)
        self._limits_only: str | None = None
        self._results: Results | None = None
        self._messages: list[str] = []
        self._live_tokens = 0

    @cached_property
    def _terminal(self) -> Any:
        return self._config.pluginmanager.get_plugin("terminalreporter")

    def receive(self, report: pytest.TestReport, payload: dict[str, Any]) -> None:
        if "suite" in payload:
            suite = SuiteResult.model_validate_json(payload["suite"])
            self._suites[suite.name] = suite
        if "episode" in payload:
            self._episodes.append(episode := EpisodeResult.model_validate_json(payload["episode"]))
            self._traces.add(key_of(episode), payload.get("trace"))
            if self._run.shows_progress:
                self._show_progress(report, episode)
        else:
            name = payload["test"]
            self._tests[name] = PlainTest(name=name, outcome=report.outcome, reason=payload["reason"])
            self._traces.add((name,), payload.get("trace"))
        if "stale" in payload:
            self._stale.append(Staleness.model_validate_json(payload["stale"]))
            self._stale_ids.add(report.nodeid)
        self._limits_only = self._limits_only or payload["limits_only"]

    def _show_progress(self, report: pytest.TestReport, episode: EpisodeResult) -> None:
        self._live_tokens += episode.live_tokens
        elapsed, name = time.time() - self._run.started, report.nodeid.partition("::")[2]
        line = terminal.progress(name, episode, len(self._episodes), self._selected(), self._live_tokens, elapsed)
        self._terminal.write_line(line)

    def _selected(self) -> int:
        return int(self._run.pytest_session.testscollected) if self._run.pytest_session else 0

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        with collecting_seldom():
            self._conclude(session)

    def _conclude(self, session: pytest.Session) -> None:
        self._results = results = self._assemble()
        failures = [(suite, "gate", suite.gate.reasons) for suite in results.suites if suite.gate.verdict == "failed"]
        for suite in results.suites:
            try:
                self._keep_up(suite, results)
            except InputError as refusal:
                failures.append((suite, "upkeep", [str(refusal)]))
                self._messages.append(str(refusal))
        for suite, name, reasons in failures:
            self._report_failure(suite, name, visible("\n".join(reasons)))
        written = True
        try:
            files.append_step_summary(results)
            if folder := self._run.report_folder:
                files.write_report(folder, results, self._traces)
                self._messages.append(f"Report: {shown(folder / 'report.html')}")
        except InputError as error:
            written = False
            self._messages.append(f"There is no new report. {error}")
        except OSError as error:
            written = False
            self._messages.append(f"Cannot write the report: {error}. Choose another folder with --agent-report.")
        if (failures or not written) and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def _assemble(self) -> Results:
        results = assemble(list(self._suites.values()), self._episodes, self._run.baselines)
        results.tests = [self._tests[name] for name in sorted(self._tests)]
        flags = ["--agent-model", model] if (model := self._run.session.model) else []
        several_tasks = len({episode.task for episode in self._episodes}) > 1
        results.edits = find_edits(self._stale, Sources(self._run.root), several_tasks, flags)
        results.notes = limits_only_note(self._limits_only)
        return results

    def _keep_up(self, suite: SuiteResult, results: Results) -> None:
        if self._config.option.agent_accept:
            episodes = [episode for episode in results.episodes if episode.suite == suite.name]
            self._messages.append(upkeep.accept(suite, episodes, self._run.baselines(suite), self._run.root))
        if self._config.option.agent_prune:
            self._messages.append(upkeep.prune(suite, self._run.root))

    def _report_failure(self, suite: SuiteResult, name: str, text: str) -> None:
        """As a test case of its own, for JUnit XML. `--lf` is not told, since it could not run it."""
        manager = self._config.pluginmanager
        unaware = [plugin for other in ("lfplugin", "terminalreporter") if (plugin := manager.get_plugin(other))]
        log = manager.subset_hook_caller("pytest_runtest_logreport", remove_plugins=unaware)
        node_id, place = f"{suite.path}::{name}", (suite.path, 0, name)
        log(report=(failure := pytest.TestReport(node_id, place, {}, "failed", text, "call")))
        log(report=pytest.TestReport(node_id, place, {}, "passed", None, "teardown"))
        if self._terminal:
            self._terminal.stats.setdefault("failed", []).append(failure)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: Any) -> Generator[None, None, None]:
        """One edit can make hundreds of episodes stale. They are counted, but shown as that edit and not one by one."""
        stats = terminalreporter.stats
        failed = stats.get("failed", [])
        if failed and self._config.get_verbosity() < 1:
            stats["failed"] = [report for report in failed if report.nodeid not in self._stale_ids]
        try:
            yield
        finally:
            if failed:
                stats["failed"] = failed
        writer = self._config.get_terminal_writer()
        if self._results and (
            text := terminal.render(self._results, self._messages, writer.fullwidth, writer.hasmarkup)
        ):
            terminalreporter.section("agentbench")
            terminalreporter.write(text)
