"""What may run on a system that cannot confine code."""

import textwrap

import pytest
from folder_tasks import MEND, ledger, needs_the_sandbox

from agentbench.environments import launching
from agentbench.environments.fork_client import close_servers

pytestmark = [pytest.mark.slow, needs_the_sandbox]
RUNS_THE_REPLY = """
from agentbench import LLM
async def agent(task):
    task.workspace.run(await LLM().aask(task.prompt))
"""
DOUBLE = "def double(n): return 2 * n"
CODE_TASKS = {"scorers": None, "tasks": [{"id": "t", "prompt": "p", "tests": "assert double(2) == 4"}]}


@pytest.fixture
def lose_landlock(monkeypatch):
    def lose():
        close_servers()
        monkeypatch.setattr(launching, "limits_only", lambda: "there is no Landlock")

    yield lose
    close_servers()


@pytest.mark.parametrize("kind", ["code", "folder", "folder with neither namespaces nor a listener"])
def test_a_recording_is_refused_before_its_first_call_unless_the_flag_allows_it(
    project, model, monkeypatch, lose_landlock, kind
):
    project.suite(**CODE_TASKS) if kind == "code" else ledger(project, RUNS_THE_REPLY, llm={"model": "m"})
    model.script(DOUBLE if kind == "code" else MEND)
    if "neither" in kind:
        monkeypatch.setattr(launching, "means", lambda: launching.Means("no namespaces", "no listener"))
    else:
        lose_landlock()
    project.record().stdout.fnmatch_lines(["error: This system cannot confine code: *no *--agent-unconfined*"])
    assert model.requests == []
    project.record("--agent-unconfined").stdout.fnmatch_lines(["*ran without the sandbox*", "*1 passed*"])
    project.run().assert_outcomes(passed=1)


def test_a_recording_that_runs_no_code_needs_no_flag_and_run_code_is_refused(project, direct, lose_landlock):
    lose_landlock()
    project.suite()
    assert direct.record() == ["solved"] * 2
    project.suite("from agentbench import run_code\nagent = lambda task: run_code('print(1)').output")
    assert direct.record() == ["error"] * 2


def test_required_is_not_lifted_by_the_flag(project, direct, lose_landlock):
    lose_landlock()
    ledger(project, "def agent(task): pass", sandbox="required")
    assert direct.record(unconfined=True) == ["error"]


@pytest.mark.parametrize("kind", ["code", "check"])
def test_what_the_sandbox_refused_is_not_replayed_without_it(project, model, direct, lose_landlock, kind):
    victim = project.write("victim", "x")
    harm = f"import os\ntry: os.remove({str(victim)!r})\nexcept OSError: pass\n"
    variants = {"first": {}, "same_answer": {}}
    if kind == "code":
        project.suite(**CODE_TASKS, variants=variants)
        model.script(f"def double(n):\n{textwrap.indent(harm, '    ')}    return 2 * n")
    else:
        ledger(project, RUNS_THE_REPLY, llm={"model": "m"}, variants=variants)
        model.script(f"{MEND}; cat >> ledger.py <<'END'\n{harm}END")
    assert direct.record() == direct.replay() == ["solved"] * 2
    lose_landlock()
    assert (direct.replay(), victim.exists()) == (["error"] * 2, True)
    assert "When this episode was recorded, the sandbox did not let its code" in direct.records[0].reason
    assert (direct.replay(unconfined=True), victim.exists()) == (["solved"] * 2, False)
