"""The built-in client on the network: its connections, retries and time-outs."""

import asyncio
import subprocess
import sys
import threading
import time

import pytest
from loopback import Cut, error, raw_completion
from projects import questions

from agentbench import LLM
from agentbench.fake.protocols import Raw


def ask(prompt="hello", **settings):
    return asyncio.run(LLM(model="m", **settings).aask(prompt))


def test_one_connection_serves_every_episode(project, direct, model):
    project.suite(tasks=questions(5))
    assert direct.record() == ["solved"] * 5
    assert (len(model.requests), len(model.connections)) == (5, 1)


def test_the_model_gets_the_request_as_it_was_built(model):
    ask("你好", seed=3, extra_body={"top_k": 5, "options": {"a": None}})
    messages = [{"role": "user", "content": "你好"}]
    assert model.requests == [{"model": "m", "seed": 3, "top_k": 5, "options": {"a": None}, "messages": messages}]


@pytest.mark.parametrize(
    ("variable", "header"), [("OPENAI_API_KEY", "authorization"), ("OPENAI_ORG_ID", "openai-organization")]
)
def test_a_changed_variable_takes_effect(model, monkeypatch, variable, header):
    for value in ("first", "second"):
        monkeypatch.setenv(variable, value)
        ask()
    assert [headers[header].split()[-1] for _, headers in model.heads] == ["first", "second"]


@pytest.mark.parametrize("announced", [True, False])
def test_a_connection_that_the_server_closed_is_replaced(model, quick_retries, announced):
    body = raw_completion("one").body
    # An empty part ends the response, so this cut comes after the whole of it.
    model.script(Raw(body=body, headers={"connection": "close"}) if announced else Raw(body=Cut([body, ""])), "two")
    assert (ask(), ask(), len(model.connections)) == ("one", "two", 2)


def test_a_cancelled_call_is_not_tried_again(model):
    reached, cancelled = threading.Event(), threading.Event()
    model.reply = lambda body: (reached.set(), cancelled.wait(60), error(503))[-1]

    async def give_up():
        call = asyncio.create_task(LLM(model="m").aask("hello"))
        await asyncio.to_thread(reached.wait, 60)
        call.cancel()
        await asyncio.wait([call])

    asyncio.run(give_up())
    time.sleep(0.2)
    cancelled.set()
    time.sleep(0.5)  # the server asks for a retry after 1 ms
    assert len(model.requests) == 1


@pytest.mark.slow
def test_a_forked_child_has_its_own_connection_and_both_end_quietly(model):
    script = """if True:
        import asyncio, os, sys, warnings
        from agentbench import LLM
        def ask(): print(asyncio.run(LLM(model="m").aask("hello")), flush=True)
        ask()
        if not os.fork():
            warnings.simplefilter('ignore', ResourceWarning)  # it must leave its parent's connection open
            sys.exit(ask())
        os.wait()
        ask()
    """
    command = [sys.executable, "-W", "error::ResourceWarning", "-W", "ignore::DeprecationWarning", "-c", script]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr, len(model.connections)) == ("ok\n" * 3, "", 2)


@pytest.mark.slow
def test_retry_after_is_heeded(project, direct, model, quick_retries):
    times = []
    model.reply = lambda body: (
        times.append(time.monotonic()) or ("right" if times[1:] else Raw(429, "{}", {"retry-after": "0.3"}))
    )
    project.suite(tasks=questions(1))
    assert direct.record() == ["solved"]
    assert times[1] - times[0] >= 0.3


@pytest.mark.slow
def test_a_time_out_is_retried_and_then_an_error(project, model, monkeypatch, quick_retries):
    monkeypatch.setenv("AGENTBENCH_CALL_TIMEOUT", "0.3")
    over = threading.Event()
    model.reply = lambda body: over.wait(60) and "late"
    project.suite(tasks=questions(1))
    result = project.record()
    over.set()
    result.stdout.fnmatch_lines(["error: *did not answer in time, in 4 tries."])
    assert (len(model.requests), project.column("status"), project.cassettes()) == (4, ["error"], {})


def test_a_time_out_that_is_no_number_is_named(project, monkeypatch):
    monkeypatch.setenv("AGENTBENCH_CALL_TIMEOUT", "5m")
    project.suite()
    project.record().stdout.fnmatch_lines(["error: AGENTBENCH_CALL_TIMEOUT should be a number of seconds*"])


def test_recording_without_an_endpoint_says_what_to_set(project, monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL")
    project.suite()
    project.record().stdout.fnmatch_lines(["error: *no endpoint is set*OPENAI_API_KEY*", "*1 failed*"])
