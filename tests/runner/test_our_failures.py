"""A failure in our own code is an `error`, and is never blamed on the agent."""

import os
import re

import pytest
from askers import agent_on
from projects import ROOT

from agentbench.calls.spans import CallTracer
from agentbench.capture import children
from agentbench.core.variables import current_variables

RUNS_A_CHILD = 'subprocess.run(["true"])'


def doing(project, line, way="requests"):
    agent_on(project, way, f'import contextlib, subprocess\ndef agent(task):\n    {line}\n    return "right"')


@pytest.mark.parametrize("line", ['ask("Go.")', 'with contextlib.suppress(Exception): ask("Go.")'])
def test_a_bug_on_a_calls_way_cannot_be_swallowed(project, direct, monkeypatch, line):
    monkeypatch.delattr(CallTracer, "request")
    doing(project, line)
    assert (direct.record(), project.cassettes()) == (["error"], {})
    assert re.match(
        r"agentbench itself failed with AttributeError.*\(at agentbench/calls/\w+\.py:\d+\)", direct.records[0].reason
    )


@pytest.mark.parametrize(
    "line", [RUNS_A_CHILD, f"futures.ThreadPoolExecutor().submit(lambda: {RUNS_A_CHILD}).result()"]
)
def test_a_bug_in_a_patch(project, direct, monkeypatch, line):
    monkeypatch.setattr(children, "_for_models", None)
    doing(project, line)
    assert direct.record() == ["error"]


@pytest.mark.parametrize(
    "line",
    [
        'os.environ["NOT_SET"]',
        'futures.ThreadPoolExecutor().submit(json.loads, "{").result()',
        'asyncio.run(asyncio.to_thread(int, "x"))',
        'subprocess.run(["no-such-program"])',
        'subprocess.run(["a\\0"])',
        'subprocess.run(["true"], no_such_option=1)',
        'recorded(lambda: {}["x"])()',
        "recorded(lambda: 1)(2)",
        "LLM().no_such_method()",
        'requests.post(url(), headers={"a": "b\\nc"})',
    ],
)
def test_the_agents_own_mistake_is_a_crash_although_it_passes_through_us(project, direct, line):
    doing(project, line)
    assert direct.record() == ["crashed"], direct.records[0].reason


def test_a_variable_may_go_while_we_read_them_all(monkeypatch):
    names = type(os.environ).__iter__
    with monkeypatch.context() as patch:
        patch.setattr(type(os.environ), "__iter__", lambda self: iter([*names(self), "GONE"]))
        read = current_variables()
    assert read == os.environ


def test_pytest_may_end_an_item_while_an_agent_reads_the_variables(project, direct):
    """Under `concurrency`, pytest removes this variable while other episodes run."""
    doing(project, 'names = list(os.environ); os.environ.pop("PYTEST_CURRENT_TEST"); [os.environ[n] for n in names]')
    assert direct.record() == ["solved"]


def test_no_other_code_copies_the_environment():
    copies = re.compile(
        r"os\.environ(\.(copy|items|values)\(| \|)|(\| |\*\*\(?|dict\(|for \w+ in )os\.environ\b(?![.\[])"
    )
    paths = (path for package in ("agentbench", "pytest_agent") for path in (ROOT / package).rglob("*.py"))
    assert [path.relative_to(ROOT).as_posix() for path in paths if copies.search(path.read_text())] == [
        "agentbench/core/variables.py"
    ]
