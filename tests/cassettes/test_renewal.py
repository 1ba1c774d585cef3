"""An `--agent-rerecord` that was interrupted."""

import pytest
from loopback import error, prompt_of
from projects import THREE_CALLS, questions

pytestmark = pytest.mark.slow
SAME_CALLS = {"a": None, "b": None}
TESTS = """
import pytest
from agentbench import LLM

@pytest.mark.agent(llm={"model": "m"})
@pytest.mark.parametrize("n", range(3))
async def test_asks(agent_trace, n):
    await LLM().aask(f"test {n}")

@pytest.mark.skip
def test_skipped(agent_trace):
    pass
"""


@pytest.fixture
def recorded(project, model):
    model.script("old answer")
    project.suite(THREE_CALLS, tasks=questions(5), variants=SAME_CALLS)
    project.write("test_asks.py", TESTS)
    project.record()
    assert len(model.take()) == 18
    model.script("right")
    return project


def old_answers(project):
    return b"".join(project.cassettes().values()).count(b"old answer")


@pytest.mark.parametrize(
    ("flag", "way"),
    [
        ("--agent-record", []),
        ("--agent-rerecord", []),
        ("--agent-record", ["--agent-concurrency", "3"]),
        ("--agent-rerecord", ["-p", "xdist", "-n", "2"]),
    ],
)
def test_it_is_finished_by_either_flag_and_pays_for_nothing_twice(recorded, model, flag, way):
    run = recorded.run_apart if "xdist" in way else recorded.run
    run("--agent-rerecord", "--agent-budget", "60", *way)
    assert 0 < len(model.requests) < 18
    run(flag, *way).stdout.fnmatch_lines(["This run resumed an --agent-rerecord*"])
    asked = [prompt_of(body) for body in model.take()]
    assert (old_answers(recorded), len(asked), len(set(asked))) == (0, 18, 18)
    assert (recorded.record().ret, model.take()) == (0, [])
    recorded.run("--agent-rerecord")
    assert len(model.take()) == 18


def test_after_a_provider_stops_it_too(recorded, model):
    model.script(*["right"] * 4, error(401))
    recorded.run("--agent-rerecord").stdout.fnmatch_lines(["*run it again with --agent-record to resume*"])
    model.script("right")
    model.take()
    assert (recorded.record().ret, len(model.take()), old_answers(recorded)) == (0, 14, 0)


def test_only_what_it_selected_is_renewed(recorded, model):
    recorded.run("--agent-rerecord", "--agent-budget", "30", "-k", "q0 or q1")
    recorded.record()
    assert sorted({prompt_of(body).split()[0] for body in model.take()}) == ["q0", "q1"]


def test_listing_the_tests_begins_nothing(recorded, model):
    recorded.run("--agent-rerecord", "--collect-only")
    assert (recorded.record().ret, model.take()) == (0, [])


def test_the_calls_that_a_crash_did_not_reach_are_renewed_later(recorded, model):
    recorded.edit("suites/my_agent.py", "range(3)]", "range(3) if 1 / (1 - n)]")
    recorded.run("--agent-rerecord")
    recorded.edit("suites/my_agent.py", " if 1 / (1 - n)", "")
    assert (recorded.record().ret, old_answers(recorded), len(model.take())) == (0, 0, 18)
