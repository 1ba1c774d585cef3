"""`--agent-concurrency`."""

import signal
import subprocess
import threading
import time

import pytest
from loopback import prompt_of
from projects import THREE_CALLS, questions

from agentbench.cassettes.cassette import read_cassette

VARIANTS = {"a": None, "b": None, "c": {"args": {"style": "!"}}}


@pytest.mark.slow
def test_sixteen_episodes_are_in_flight_and_every_call_is_in_its_file(project, model):
    together = threading.Barrier(16, timeout=60)
    model.reply = lambda body: (together.wait(), prompt_of(body))[1]
    project.suite(tasks=questions(32), variants=VARIANTS)
    project.record("--agent-concurrency", "16")
    assert len(model.requests) == 64
    project.run()
    assert all(trace["prompt"] in trace["answer"] for trace in project.traces)
    assert len(project.traces) == 96


@pytest.mark.slow
def test_ctrl_c_stops_every_thread_before_the_report_is_written(project, model):
    project.suite(THREE_CALLS, tasks=questions(400))
    project.write(
        "conftest.py",
        """
        import pathlib, time, pytest

        @pytest.hookimpl(wrapper=True)
        def pytest_sessionfinish():
            pathlib.Path("finishing").touch()
            time.sleep(0.5)  # as a large report would take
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
    assert (project.path / "finishing").exists() and len(late) <= 4
    assert {len(read_cassette(project.path / "cassettes" / name)) for name in project.cassettes()} == {3}


@pytest.mark.slow
def test_a_spent_budget_waits_for_the_calls_in_flight_and_counts_them(project, model):
    project.suite(THREE_CALLS, tasks=questions(4))
    together = threading.Barrier(4, timeout=60)
    model.reply = lambda body: (together.wait(), time.sleep(0 if "q0" in prompt_of(body) else 1), "right")[-1]
    result = project.run_apart("--agent-record", "--agent-concurrency", "4", "--agent-budget", "10")
    result.stdout.fnmatch_lines(["The budget was 10 tokens.*spent 60 in 4 live calls*"])
    model.script("right")
    project.record().assert_outcomes(passed=4)
    assert len(model.requests) == 12


def test_a_call_from_a_thread_that_no_episode_started_is_refused(project, model):
    code = """
        import openai, queue, threading

        jobs, together = queue.Queue(), threading.Barrier(2, timeout=60)

        def serve():
            for _ in range(2):
                done = jobs.get()
                try:
                    openai.OpenAI(max_retries=0).chat.completions.create(model="m", messages=[])
                except BaseException:
                    pass
                done.set()

        threading.Thread(target=serve, daemon=True).start()

        def agent(task):
            together.wait()
            jobs.put(done := threading.Event())
            done.wait(60)
            together.wait()
            return "right"
    """
    project.suite(code)
    project.record("--agent-concurrency", "2").stdout.fnmatch_lines(
        ["error: A call came from a thread that no episode*"]
    )
    assert (project.column("status"), model.requests) == (["error"] * 2, [])


def test_a_skipped_episode_is_not_paid_for(project, model):
    project.suite(tasks=questions(4))
    project.write(
        "conftest.py",
        "import pytest\ndef pytest_collection_modifyitems(items):\n    items[2].add_marker(pytest.mark.skip)\n"
        "    items[3].add_marker(pytest.mark.skipif(False, reason='it runs'))",
    )
    project.record("--agent-concurrency", "4").assert_outcomes(passed=3, skipped=1)
    assert sorted(prompt_of(request)[-2] for request in model.requests) == ["0", "1", "3"]
