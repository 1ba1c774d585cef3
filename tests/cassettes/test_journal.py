"""What was paid for outlives a recording that stops."""

import signal
import subprocess
import threading

import pytest
from loopback import error, prompt_of
from projects import THREE_CALLS, questions


def test_the_journal_resumes_a_recording_and_replay_and_git_ignore_it(project, model):
    project.suite(
        "from agentbench import LLM\nasync def agent(task):\n    await LLM().aask('1')\n"
        "    return await LLM().aask('2')",
        tasks=questions(1),
    )
    model.script("first", error(503))
    project.record()
    project.commit()
    assert "cassettes" not in project.git("ls-files")
    project.run()
    # It is stale either way, since the second call was never answered. It has to miss the first.
    assert (project.column("status"), [call["output"] for call in project.traces[0]["spans"]]) == (["stale"], [None])
    model.take()
    model.script("right")
    project.record().assert_outcomes(passed=1)
    assert [prompt_of(request) for request in model.requests] == ["2"]
    assert list(project.path.rglob("*.jsonl")) == [project.path / "reports/latest/traces.jsonl"]


@pytest.mark.parametrize("width", ["1", "2"])
@pytest.mark.parametrize(("sent", "at"), [(signal.SIGKILL, 2), (signal.SIGKILL, 4), (signal.SIGINT, 5)])
@pytest.mark.slow
def test_an_interrupted_recording_loses_only_the_calls_in_flight(project, model, sent, at, width):
    project.suite(THREE_CALLS, tasks=questions(3))
    reached, released = threading.Event(), threading.Event()
    model.reply = lambda body: (
        (len(model.requests) >= at and (reached.set() or released.wait(60)) and "right") or "right"
    )
    process = subprocess.Popen(project.command("--agent-record", "--agent-concurrency", width))
    assert reached.wait(60)
    process.send_signal(sent)
    process.wait(60)
    released.set()
    project.record().assert_outcomes(passed=3)
    assert 9 < len(model.requests) <= 9 + int(width)
    project.run().assert_outcomes(passed=3)


def test_a_torn_journal_line_is_skipped(project, direct, model):
    project.suite(THREE_CALLS, tasks=questions(1))
    model.script("a", "b", error(500))
    direct.record()
    [journal] = (project.path / "cassettes").rglob("*.jsonl")
    journal.write_bytes(journal.read_bytes()[:-20])
    model.take()
    model.script("right")
    assert direct.record() == ["solved"]
    assert list(map(prompt_of, model.requests)) == ["q0 1", "q0 2"]


def test_a_tool_with_its_inner_calls_and_an_exception_resume_from_the_journal(project, model):
    code = """
        from agentbench import LLM, recorded

        @recorded
        async def look(word):
            with open("ran.txt", "a") as file:
                file.write("x")
            return await LLM().aask(word) if word else {}["nothing"]

        async def agent(task):
            try:
                await look("")
            except KeyError as error:
                return await LLM().aask(f"{error} {await look('inner')}")
    """
    project.suite(code, tasks=questions(1))
    model.script("你好", error(500))
    project.record().assert_outcomes(failed=1)
    model.take()
    model.script("right")
    project.record().assert_outcomes(passed=1)
    project.run().assert_outcomes(passed=1)
    assert (list(map(prompt_of, model.requests)), project.read("ran.txt")) == (["'nothing' 你好"], "xx")
    assert project.column("llm_calls") == [2]


def test_rerecord_does_not_resume(project, direct, model):
    project.suite(THREE_CALLS, tasks=questions(1))
    model.script("a", error(500))
    direct.record()
    model.take()
    model.script("right")
    assert direct.rerecord() == ["solved"]
    assert list(map(prompt_of, model.requests)) == ["q0 0", "q0 1", "q0 2"]
