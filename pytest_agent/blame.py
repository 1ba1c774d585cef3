"""`--agent-stop-early` and `--agent-blame`. Each is a plugin of its own, registered only with its option."""

import os
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from itertools import groupby
from pathlib import Path

import pytest

from agentbench.analysis.run import Run
from agentbench.blame.experiment import Experiment
from agentbench.blame.stopping import Stopper, in_hash_order
from agentbench.capture.credentials import placeholder_keys
from agentbench.capture.patches import intercepting
from agentbench.core.results import EpisodeResult, Results, SuiteResult
from agentbench.core.text import visible
from agentbench.suites.suite import Suite
from pytest_agent.hooks import STARTED, SUITE_SUFFIXES
from pytest_agent.set_up import loaded_suite
from pytest_agent.suites import EpisodeItem, SuiteFile
from pytest_agent.wiring import wiring_of

_SURE_TO_FAIL = "the gate is sure to fail"


class StopEarly:
    def __init__(self, config: pytest.Config) -> None:
        self._stopper, self._wiring = Stopper(), wiring_of(config)
        self._selected = 0
        """How many episodes were to run."""
        self._is_worker, self._has_workers = hasattr(config, "workerinput"), False
        self._sign = Path(tempfile.gettempdir(), f"agentbench-stop-{config.stash[STARTED]}")
        """A file, since xdist lets its workers finish all that they were handed."""
        if not self._is_worker:
            config.add_cleanup(lambda: self._sign.unlink(missing_ok=True))
        if getattr(config.option, "maxschedchunk", 0) is None:
            config.option.maxschedchunk = 1  # so that the workers keep to the order of the tasks

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        ordered: list[pytest.Item] = []
        for parent, group in groupby(items, key=lambda item: item.parent):
            own = list(group)
            if isinstance(parent, SuiteFile):
                places = {task: place for place, task in enumerate(in_hash_order(parent.outline.tasks))}
                own.sort(key=lambda item: places[item.key[1]] if isinstance(item, EpisodeItem) else 0)
            ordered += own
        items[:] = ordered

    def _count(self, node_ids: Sequence[str]) -> None:
        self._selected = sum(node_id.partition("::")[0].endswith(SUITE_SUFFIXES) for node_id in node_ids)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._count([item.nodeid for item in session.items])

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self._has_workers = True
        self._count(ids)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self) -> None:
        if self._is_worker and self._sign.exists():
            pytest.skip(_SURE_TO_FAIL)

    def pytest_agentbench_episode(self, run: Run, episode: EpisodeResult) -> None:
        suite, comparisons = run.suites[episode.suite], sum(each.paired_variants for each in run.collected.values())
        self._stopper.add(suite, run.references.baselines(suite), episode, comparisons)
        if self._stopper.stop and self._has_workers:
            self._sign.touch()
        elif self._stopper.stop and self._wiring.pytest_session:
            self._wiring.pytest_session.shouldfail = _SURE_TO_FAIL

    @pytest.hookimpl(tryfirst=True)
    def pytest_agentbench_results(self, run: Run, results: Results) -> None:
        self._stopper.conclude(results, self._selected)
        run.sum_up_gates(results)


class Blame:
    def pytest_agentbench_results(self, session: pytest.Session, run: Run, results: Results) -> None:
        config, wiring = session.config, wiring_of(session.config)
        if session.exitstatus == pytest.ExitCode.INTERRUPTED:
            return
        terminal = config.pluginmanager.get_plugin("terminalreporter")

        def say(line: str) -> None:
            if terminal:
                terminal.write_line(visible(line))
                terminal.flush()

        def loaded(outline: SuiteResult) -> Suite:
            # Under xdist, only the workers have loaded the suite.
            suite = wiring.suites.get(outline.name) or loaded_suite(config, wiring.root / outline.path)
            suite.keys.concurrency = config.option.agent_concurrency or suite.keys.concurrency
            return suite

        experiment = Experiment(run, results, wiring.options, wiring.state, say)
        with ExitStack() as stack:
            stack.enter_context(placeholder_keys())
            if config.getoption("capture") != "no":
                nowhere = stack.enter_context(open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123
                stack.enter_context(redirect_stdout(nowhere))
                stack.enter_context(redirect_stderr(nowhere))
            suites = {outline.name: loaded(outline) for outline in results.suites}
            stack.enter_context(intercepting())
            say("")
            experiment.run(suites)
        if experiment.was_interrupted:
            session.exitstatus = pytest.ExitCode.INTERRUPTED
        elif results.blame_run and results.blame_run.finding == "unfinished":
            session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED
