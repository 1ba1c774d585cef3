"""Faults of the endpoint and the process, on this test's own server and folders."""

import os
import signal
import socket
import subprocess
import threading
import time

import pytest
from loopback import Raw, chunk, error, prompt_of, raw_completion, stream
from projects import ASKING_AGENT, THREE_CALLS, questions

from agentbench.recording.storage.cassette import read_cassette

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
both_doors = pytest.mark.parametrize("code", [ASKING_AGENT, SDK_AGENT], ids=["built-in", "sdk"])


@both_doors
@pytest.mark.parametrize(
    ("replies", "status", "cause", "requests"),
    [
        ([error(429), error(503), "right"], "solved", "", 3),
        ([error(500, "overloaded")], "error", "HTTP 500: overloaded", 4),
        ([Raw(200, "<html>", {"content-type": "text/html"})], "error", "URL", 1),
        ([Raw(200, '{"choices": []}')], "error", "without a completion", 1),
        ([Raw(200, ['{"choices"'], cut=True), "right"], "solved", "", 2),
        ([raw_completion(None)], "unsolved", "no answer", 1),
        ([raw_completion("right", None)], "solved", "", 1),
        ([error(400, "This model's maximum context length is 8 tokens")], "unsolved", "", 1),
    ],
)
def test_endpoint_faults(project, model, code, replies, status, cause, requests):
    model.script(*replies)
    project.suite(code, tasks=questions(1))
    project.record()
    assert (project.column("status"), len(model.requests)) == ([status], requests)
    assert cause in project.column("reason")[0]
    assert [len(read_cassette(project.path / "cassettes" / name)) for name in project.cassettes()] == [1] * (
        status != "error"
    )
    project.run()
    assert project.column("status") == ["stale" if status == "error" else status]


def test_retry_after_is_heeded(project, model):
    times = []
    model.reply = lambda body: (
        times.append(time.monotonic()) or ("right" if times[1:] else Raw(429, "{}", {"retry-after": "1"}))
    )
    project.suite(tasks=questions(1))
    project.record().assert_outcomes(passed=1)
    assert times[1] - times[0] >= 1


def test_a_time_out_is_retried_and_then_an_error(project, model, monkeypatch):
    monkeypatch.setenv("AGENTBENCH_CALL_TIMEOUT", "0.3")
    model.reply = lambda body: time.sleep(3) or "late"
    project.suite(tasks=questions(1))
    project.record().stdout.fnmatch_lines(["error: *did not answer in time, in 4 tries."])


def test_a_cut_stream_is_an_error_and_is_not_stored(project, model):
    model.script(stream([chunk({"content": "ri"})], cut=True))
    project.suite(
        SDK_AGENT.replace("]).choices[0].message.content", "], stream=True).response.read().decode()"),
        tasks=questions(1),
    )
    project.record()
    assert (project.column("status"), project.cassettes()) == (["error"], {})


@both_doors
@pytest.mark.parametrize("fault", ["wrong key", "dead endpoint"])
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


def test_recording_without_an_endpoint_says_what_to_set(project, monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL")
    project.suite()
    project.record().stdout.fnmatch_lines(["error: *no endpoint is set*OPENAI_API_KEY*", "*1 failed*"])


@pytest.mark.parametrize("width", ["1", "2"])
@pytest.mark.parametrize(("sent", "at"), [(signal.SIGKILL, 2), (signal.SIGKILL, 4), (signal.SIGINT, 5)])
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


def test_ctrl_c_stops_every_thread_before_the_report_is_written(project, model):
    project.suite(THREE_CALLS, tasks=questions(400))
    project.write(
        "conftest.py",
        """
        import pathlib, time, pytest

        @pytest.hookimpl(wrapper=True)
        def pytest_sessionfinish():
            pathlib.Path("finishing").touch()
            time.sleep(1)  # as a large report would take
            return (yield)
        """,
    )
    late, reached = [], threading.Event()

    def reply(body):
        if (project.path / "finishing").exists():
            late.append(body)
        if len(model.requests) >= 40:
            reached.set()
        time.sleep(0.02)
        return "right"

    model.reply = reply
    process = subprocess.Popen(project.command("--agent-record", "--agent-concurrency", "4"))
    assert reached.wait(60)
    process.send_signal(signal.SIGINT)
    assert process.wait(60) == pytest.ExitCode.INTERRUPTED
    assert len(late) <= 4
    assert all(len(read_cassette(project.path / "cassettes" / name)) == 3 for name in project.cassettes())


def test_a_torn_journal_line_is_skipped(project, model):
    project.suite(THREE_CALLS, tasks=questions(1))
    model.script("a", "b", error(500))
    project.record()
    [journal] = (project.path / "cassettes").rglob("*.jsonl")
    journal.write_bytes(journal.read_bytes()[:-20])
    model.take()
    model.script("right")
    project.record().assert_outcomes(passed=1)
    assert list(map(prompt_of, model.requests)) == ["q0 1", "q0 2"]


def test_a_folder_that_cannot_be_written_is_found_before_any_call_is_paid_for(project, model):
    project.suite()
    if os.geteuid() == 0:  # root may write in a read-only folder, but not under a file
        project.write("cassettes", "")
    else:
        (project.path / "cassettes").mkdir(0o555)
    project.record().stdout.fnmatch_lines(["error: Cannot write under*", "*1 failed*"])
    assert model.requests == []


def test_two_recordings_at_once_pay_once(project, model):
    project.suite(THREE_CALLS, tasks=questions(6), variants={"a": None, "b": None})
    model.reply = lambda body: time.sleep(0.05) or "right"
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


def test_a_spent_budget_waits_for_the_calls_in_flight_and_counts_them(project, model):
    project.suite(THREE_CALLS, tasks=questions(4))
    together = threading.Barrier(4, timeout=60)
    model.reply = lambda body: (together.wait(), time.sleep(0 if "q0" in prompt_of(body) else 2), "right")[-1]
    result = project.run_apart("--agent-record", "--agent-concurrency", "4", "--agent-budget", "10")
    result.stdout.fnmatch_lines(["The budget was 10 tokens.*spent 60 in 4 live calls*"])
    model.script("right")
    project.record().assert_outcomes(passed=4)
    assert len(model.requests) == 12


@pytest.mark.parametrize("width", ["1", "2"])
@pytest.mark.parametrize("hang", ["time.sleep(30)", "await asyncio.Event().wait()"])
def test_an_agent_that_hangs_meets_the_time_limit(project, hang, width):
    project.suite(
        f"import asyncio, time\nasync def agent(task):\n    if task.id == 'q0':\n        {hang}\n    return 'right'",
        timeout=1,
    )
    project.record("--agent-concurrency", width).stdout.fnmatch_lines(["error: The agent did not finish in 1 s*"])
    assert project.column("status") == ["error", "solved"]


def test_a_key_appears_in_no_file_and_no_output(project, model, monkeypatch):
    key = "Zq8-very-secret-0123456789"
    code = """
        import logging, openai, os
        from agentbench import LLM, recorded

        @recorded
        def tool(key):
            return "got " + key

        async def agent(task):
            key = os.environ["OPENAI_API_KEY"]
            messages = [{"role": "user", "content": f"{task.id} {tool(key)}"}]
            openai.OpenAI(default_query={"key": key}).chat.completions.create(model="m", messages=messages)
            if task.id == "q1":
                logging.error("with %s", key, exc_info=ValueError(key))
                raise ValueError(key)
            return await LLM().aask(f"{task.id} then {key}")
    """
    model.reply = lambda body: error(400, f"bad {key}") if "q2 then" in prompt_of(body) else f"echo {key}"
    project.suite(code, tasks=questions(3))
    with monkeypatch.context() as recording:
        recording.setenv("OPENAI_API_KEY", key)
        result = project.record(
            "--junitxml=junit.xml", "--log-file=all.log", "--log-file-level=DEBUG", "--log-cli-level=DEBUG"
        )
    assert project.column("status") == ["unsolved", "crashed", "error"]
    assert "with scrubbed-by-agentbench\nValueError: scrubbed-by-agentbench" in project.read("all.log")
    assert key not in result.stdout.str() + result.stderr.str()
    assert [path for path in project.path.rglob("*") if path.is_file() and key.encode() in path.read_bytes()] == []
    project.run()
    assert project.column("status") == ["unsolved", "crashed", "stale"]
