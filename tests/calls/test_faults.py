"""Faults of the endpoint and the process, on this test's own server and folders."""

import os
import socket
import subprocess
import threading
import time

import pytest
from loopback import Cut, chunk, error, raw_completion
from projects import ASKING_AGENT, THREE_CALLS, questions, wait_for

from agentbench.cassettes.cassette import read_cassette
from agentbench.fake.protocols import Raw, stream

pytestmark = pytest.mark.usefixtures("quick_retries")
SDK_AGENT = """
import openai

def agent(task):
    try:
        client = openai.OpenAI(max_retries=3, timeout=30)
        message = {"role": "user", "content": task.prompt}
        return client.chat.completions.create(model="m", messages=[message]).choices[0].message.content
    except Exception:
        return "swallowed"
"""
both_clients = pytest.mark.parametrize("code", [ASKING_AGENT, SDK_AGENT], ids=["built-in", "sdk"])


@both_clients
@pytest.mark.parametrize(
    ("replies", "status", "cause", "requests"),
    [
        ([error(429), error(503), "right"], "solved", "", 3),
        ([error(500, "overloaded")], "error", "HTTP 500: overloaded", 4),
        ([Raw(200, "<html>", {"content-type": "text/html"})], "error", "URL", 1),
        ([Raw(200, '{"choices": []}')], "error", "without a completion", 1),
        ([Raw(200, Cut(['{"choices"'])), "right"], "solved", "", 2),
        ([raw_completion(None)], "unsolved", "no answer", 1),
        ([raw_completion("right", None)], "solved", "", 1),
        ([error(400, "This model's maximum context length is 8 tokens")], "unsolved", "", 1),
    ],
)
@pytest.mark.slow
def test_endpoint_faults(project, direct, model, code, replies, status, cause, requests):
    model.script(*replies)
    project.suite(code, tasks=questions(1))
    assert (direct.record(), len(model.requests)) == ([status], requests)
    assert cause in direct.column("reason")[0]
    assert [len(read_cassette(project.path / "cassettes" / name)) for name in project.cassettes()] == [1] * (
        status != "error"
    )
    assert direct.replay() == ["stale" if status == "error" else status]


def test_a_cut_stream_is_an_error_and_is_not_stored(project, model):
    model.script(stream(Cut([chunk({"content": "ri"})])))
    project.suite(
        SDK_AGENT.replace("]).choices[0].message.content", "], stream=True).response.read().decode()"),
        tasks=questions(1),
    )
    project.record()
    assert (project.column("status"), project.cassettes()) == (["error"], {})
    model.script("right")
    project.record()  # which would take it from the journal, if it were there
    assert (len(model.requests), project.traces[0]["spans"][0]["output"]) == (2, "right")


@both_clients
@pytest.mark.parametrize("fault", ["wrong key", "dead endpoint"])
@pytest.mark.slow
def test_a_lasting_fault_stops_the_run_with_one_message(project, model, monkeypatch, code, fault):
    model.script(error(401, "bad key"))
    project.suite(code, tasks=questions(20))
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))  # bound, so that it is nobody else's, but not listening
        if fault == "dead endpoint":
            monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{ours.getsockname()[1]}/v1")
        result = project.record()
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(
        ["error: *bad key*" if fault == "wrong key" else "error: Cannot reach*", "*recording stopped*"]
    )


def test_a_folder_that_cannot_be_written_is_found_before_any_call_is_paid_for(project, model):
    project.suite()
    if os.geteuid() == 0:  # root may write in a read-only folder, but not under a file
        project.write("cassettes", "")
    else:
        (project.path / "cassettes").mkdir(0o555)
    project.record().stdout.fnmatch_lines(["error: Cannot write under*", "*1 failed*"])
    assert model.requests == []


@pytest.mark.slow
def test_two_recordings_at_once_pay_once(project, model):
    project.suite(THREE_CALLS, tasks=questions(6), variants={"a": None, "b": None})
    project.write(
        "conftest.py", "import os\ndef pytest_runtest_call():\n    open(f'{os.getpid()}.running', 'a').close()"
    )

    def reply(body):
        # Or one could be done before the other has started.
        wait_for(lambda: len(list(project.path.glob("*.running"))) == 2)
        time.sleep(0.05)
        return "right"

    model.reply = reply
    processes = [subprocess.Popen(project.command("--agent-record")) for _ in range(2)]
    assert [process.wait(120) for process in processes] == [0, 0]
    assert len(model.requests) == 18
    project.run().assert_outcomes(passed=12)


def test_the_budget_stops_cleanly_and_recording_resumes(project, model):
    project.suite(THREE_CALLS, tasks=questions(3))
    result = project.record("--agent-budget", "60")
    result.assert_outcomes(passed=1, skipped=1)
    assert (result.ret, len(model.requests)) == (pytest.ExitCode.INTERRUPTED, 4)
    project.record().assert_outcomes(passed=3)
    assert len(model.requests) == 9


def test_a_missing_model_stops_an_sdk_agent_and_is_asked_for_again(project, model):
    project.suite(SDK_AGENT.replace('return "swallowed"', "raise"))
    model.script(error(404, "no such model"))
    project.record().stdout.fnmatch_lines(["error: *no such model*", "*recording stopped*"])
    assert (len(model.take()), project.cassettes()) == (1, {})
    model.script("right")
    project.record().assert_outcomes(passed=2)


def test_a_refusal_that_is_the_last_answer_is_an_error_whatever_the_agent_returns(project, model):
    project.suite(SDK_AGENT.replace("swallowed", "right"), tasks=questions(1))
    model.script(error(400, "unknown parameter"))
    for run in (project.record, project.run):
        run().stdout.fnmatch_lines(["error: *HTTP 400: unknown parameter*"])
    model.script("right")
    project.record().assert_outcomes(passed=1)


def test_an_agent_that_ends_with_a_call_in_flight_is_an_error(project, model):
    code = """
        import asyncio, os
        from agentbench import LLM

        async def agent(task):
            call = asyncio.create_task(LLM().aask("never awaited"))
            while not os.path.exists("asked"):
                await asyncio.sleep(0.01)
            return "right"
    """
    over = threading.Event()
    model.reply = lambda body: (project.write("asked", ""), over.wait(60), "late")[-1]
    project.suite(code, tasks=questions(1), timeout=60)
    result = project.record()
    over.set()
    result.stdout.fnmatch_lines(["error: The agent ended while a call was still running*"])
    assert project.cassettes() == {}


def test_an_endpoint_that_reports_no_usage_still_meets_the_budget(project, model):
    model.script(raw_completion("right", None))
    project.suite(THREE_CALLS)
    assert (project.record("--agent-budget", "1").ret, len(model.requests)) == (pytest.ExitCode.INTERRUPTED, 1)
