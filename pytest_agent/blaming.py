"""Runs `--agent-blame` once the run has its results."""

import os
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from dataclasses import replace

import pytest

from agentbench.blame.experiment import Experiment
from agentbench.capture.credentials import placeholder_keys
from agentbench.capture.patches import intercepting
from agentbench.capture.proxy.children import children_routed
from agentbench.core.results import Results, SuiteResult
from agentbench.core.text import visible
from agentbench.suites.loading import load_suite
from agentbench.suites.suite import Suite
from agentbench.trace.store import TraceStore
from pytest_agent.wiring import wiring_of


def blame_if_asked(session: pytest.Session, results: Results, traces: TraceStore) -> None:
    config, wiring = session.config, wiring_of(session.config)
    if not config.option.agent_blame or session.exitstatus == pytest.ExitCode.INTERRUPTED:
        return
    terminal = config.pluginmanager.get_plugin("terminalreporter")

    def say(line: str) -> None:
        if terminal:
            terminal.write_line(visible(line))
            terminal.flush()

    def loaded(outline: SuiteResult) -> Suite:
        with children_routed():  # under xdist, only the workers have loaded it
            suite = wiring.suites.get(outline.name) or load_suite(wiring.root / outline.path, wiring.session.model)
        return replace(suite, concurrency=config.option.agent_concurrency or suite.concurrency)

    experiment = Experiment(results, wiring.references, wiring.session, traces, say)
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
