"""An agent that gives up on a call or a tool, and goes on."""

import threading

import pytest
from askers import ASYNC, SYNC, agent_on, async_streams, async_ways, statuses, sync_ways
from loopback import chunk, error, prompt_of
from projects import wait_for

from agentbench.fake.protocols import stream

WAIT_FOR = """
    async def agent(task):
        await ask("warm up")
        try:
            return await asyncio.wait_for(ask("slow"), 0.5)
        except TimeoutError:
            return await ask("instead")
"""
FALLBACK = """
    async def agent(task):
        try:
            return await ask("q", "big")
        except Exception:
            return await ask("q", "small")
"""
FIRST_WORD = """
    def agent(task):
        for word in words("q"):
            return word
"""


@pytest.fixture
def over():
    """The model answers "slow" only when this is set."""
    event = threading.Event()
    yield event
    event.set()


@pytest.fixture
def slow(model, over):
    model.reply = lambda body: (over.wait(60), "late")[1] if prompt_of(body) == "slow" else "right"


def for_any(way, code):
    return code.replace("async ", "").replace("await ", "") if way in SYNC else code


def record_and_replay(direct, model):
    return statuses(direct, model, direct.record, direct.replay, direct.record)


@async_ways
def test_wait_for(project, direct, model, slow, over, skip_waits, way):
    agent_on(project, way, WAIT_FOR)
    assert record_and_replay(direct, model) == [("solved", 3), ("solved", 0), ("solved", 0)]
    assert (direct.column("llm_calls"), direct.column("uncounted_calls")) == ([3], [1])
    over.set()
    project.edit("suites/my_agent.py", ", 0.5)", ", 30)")
    skip_waits()
    project.run().stdout.fnmatch_lines(["*he agent now needs the whole answer*"])
    assert statuses(direct, model, direct.record, direct.replay) == [("unsolved", 1), ("unsolved", 0)]
    assert direct.column("actual") == ["late"]


def test_a_longer_wait_is_noticed_although_a_thread_never_rests(project, model, slow, over, skip_waits):
    agent_on(project, "built-in", WAIT_FOR)
    project.record().assert_outcomes(passed=1)
    project.edit("suites/my_agent.py", ", 0.5)", ", 60)")
    skip_waits()

    def poll():
        while not over.wait(0.001):
            sum(range(100_000))

    threading.Thread(target=poll).start()
    project.run().stdout.fnmatch_lines(["*he agent now needs the whole answer*"])


@async_ways
def test_first_wins(project, direct, model, over, way):
    code = """
        async def agent(task):
            calls = [asyncio.create_task(ask(prompt)) for prompt in ("slow", "quick")]
            done, rest = await asyncio.wait(calls, return_when=asyncio.FIRST_COMPLETED)
            rest.pop().cancel()
            return done.pop().result()
    """
    model.reply = lambda body: (
        over.wait(60) and "late" if prompt_of(body) == "slow" else wait_for(lambda: model.requests[1:]) or "right"
    )
    agent_on(project, way, code)
    assert record_and_replay(direct, model) == [("solved", 2), ("solved", 0), ("solved", 0)]


@sync_ways
def test_a_fallback_after_the_clients_own_time_out(project, direct, model, slow, quick_retries, way):
    code = """
        def agent(task):
            try:
                return ask("slow", timeout=0.4)
            except Exception as error:
                return ask(f"instead, after {type(error).__name__}")
    """
    agent_on(project, way, code)
    tries = 2 if way == "openai" else 1
    assert record_and_replay(direct, model) == [("solved", tries + 1), ("solved", 0), ("solved", 0)]


@pytest.mark.parametrize("way", SYNC | ASYNC)
def test_a_fallback_after_a_429(project, direct, model, way):
    model.reply = lambda body: error(429, "slow down") if body["model"] == "big" else "right"
    agent_on(project, way, for_any(way, FALLBACK))
    recorded, *replayed = record_and_replay(direct, model)
    assert (recorded[0], replayed) == ("solved", [("solved", 0)] * 2)
    assert direct.column("llm_calls") == [1]
    project.edit("suites/my_agent.py", for_any(way, 'return await ask("q", "small")'), 'return "right"')
    model.script("wrong")
    assert statuses(direct, model, direct.replay, direct.record) == [("stale", 0), ("unsolved", 1)]


@pytest.mark.parametrize("way", ["built-in", "async openai"])
@pytest.mark.parametrize(
    "code",
    [
        FALLBACK.replace('await ask("q", "small")', '"right"'),
        FALLBACK.replace('"small"', '"big"'),
        FALLBACK.replace('return await ask("q", "small")', 'await ask("q", "small")\n            raise'),
        WAIT_FOR.replace('await ask("instead")', '"right"'),
        WAIT_FOR.replace('return await ask("instead")', "raise"),
        """
        async def steps():
            return [await asyncio.sleep(0.3) or await ask(str(n)) for n in range(3)][-1]

        async def agent(task):
            return (await asyncio.gather(ask("q", "big"), steps(), return_exceptions=True))[1]
        """,
    ],
    ids=["swallowed", "asked again", "raised later", "time-out swallowed", "time-out raised", "another task goes on"],
)
def test_a_fault_is_not_stored_unless_the_agent_asks_something_else(project, direct, model, over, way, code):
    model.reply = lambda body: (
        error(429) if body["model"] == "big" else over.wait(60) and "late" if prompt_of(body) == "slow" else "right"
    )
    agent_on(project, way, code, scorers=[{"judge": "It is right."}])
    assert (direct.record(), project.cassettes()) == (["error"], {})


def test_a_time_out_that_a_retry_cures_leaves_no_trace(project, direct, model, over):
    model.reply = lambda body: over.wait(60) and "late" if len(model.requests) == 2 else "right"
    agent_on(project, "built-in", WAIT_FOR.replace("instead", "slow"))
    assert record_and_replay(direct, model) == [("solved", 3), ("solved", 0), ("solved", 0)]
    assert b"abandoned" not in b"".join(project.cassettes().values())


def test_the_same_request_can_fail_once_and_be_answered_later(project, direct, model):
    model.script(error(503), "one", "two")
    code = """
        def either():
            try:
                return ask("q", "big")
            except Exception:
                return ask("q", "small")

        def agent(task):
            return f"{either()} {either()}"
    """
    agent_on(project, "requests", code, "one two")
    assert record_and_replay(direct, model) == [("solved", 3), ("solved", 0), ("solved", 0)]


def test_a_variant_does_not_inherit_anothers_fault(project, direct, model):
    model.script(error(503), "wrong", "right")
    agent_on(project, "requests", for_any("requests", FALLBACK), variants={"a": None, "b": None})
    assert statuses(direct, model, direct.record, direct.replay) == [
        ("unsolved", "solved", 3),
        ("unsolved", "solved", 0),
    ]


@pytest.mark.parametrize("call", ["search()", "asyncio.to_thread(search_in_a_thread)"])
@pytest.mark.parametrize("effects", [False, True])
def test_a_tool_that_is_too_slow(project, direct, model, call, effects):
    code = f"""
        ended = threading.Event()

        @recorded(effects={effects})
        async def search():
            await asyncio.sleep(float(os.environ["SLEEP"]))
            return "found"

        @recorded(effects={effects})
        def search_in_a_thread():
            ended.wait(float(os.environ["SLEEP"]))
            return "found"

        async def agent(task):
            try:
                return await asyncio.wait_for({call}, 0.2)
            except TimeoutError:
                os.environ["SLEEP"] = "0"
                return await ask("without it")
            finally:
                ended.set()
    """
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SLEEP", "60")
        agent_on(project, "built-in", code)
        assert record_and_replay(direct, model) == [("solved", 1), ("solved", 0), ("solved", 0)]


def test_a_command_may_end_with_a_side_call_in_flight(project, direct, model, over):
    model.reply = lambda body: (
        over.wait(60) and "late" if prompt_of(body) == "title" else wait_for(lambda: model.requests[1:]) or "right"
    )
    code = """
        def agent(task):
            threading.Thread(target=ask, args=("title",), daemon=True).start()
            return ask("q")
    """
    agent_on(project, "command", code)
    assert record_and_replay(direct, model) == [("solved", 2), ("solved", 0), ("solved", 0)]


def test_a_crash_with_calls_in_flight_replays_as_a_crash(project, direct, model, slow):
    code = """
        async def broken():
            raise ValueError(await ask("quick"))

        async def agent(task):
            await asyncio.gather(ask("slow"), broken())
    """
    agent_on(project, "built-in", code)
    assert [status for status, _ in record_and_replay(direct, model)] == ["crashed"] * 3


@pytest.fixture
def halting(model, over):
    def parts():
        yield chunk({"content": "ri"})
        over.wait(60)
        yield chunk({"content": "ght"}, "stop") + "data: [DONE]\n\n"

    model.reply = lambda body: stream(parts()) if body.get("stream") else "right"


@pytest.fixture
def reads_on(project, direct, model, halting, over, skip_waits):
    """Checks an agent that leaves a stream, and then the same agent after an edit that makes it read on."""

    def check(old, new):
        assert record_and_replay(direct, model) == [("unsolved", 1), ("unsolved", 0), ("unsolved", 0)]
        over.set()
        project.edit("suites/my_agent.py", old, new)
        skip_waits()
        found = statuses(direct, model, direct.replay, direct.record, direct.replay)
        assert found == [("stale", 0), ("solved", 1), ("solved", 0)]

    return check


@sync_ways
def test_half_a_stream_is_never_served_as_a_whole_one(project, reads_on, way):
    agent_on(project, way, FIRST_WORD)
    reads_on('for word in words("q")', 'for word in ["".join(words("q"))]')


@async_streams
def test_half_an_async_stream(project, reads_on, way):
    code = """
        async def agent(task):
            text = ""
            async for word in words("q"):
                text += word
                break
            return text
    """
    agent_on(project, way, code)
    reads_on("break", "pass")


@async_streams
def test_a_stream_that_stalls_until_the_agents_time_is_up(project, direct, model, halting, way):
    code = """
        async def agent(task):
            text = await ask("warm up") and ""
            try:
                async with asyncio.timeout(0.7):
                    async for word in words("q"):
                        text += word
            except TimeoutError:
                return await ask(f"finish {text}")
    """
    agent_on(project, way, code)
    assert record_and_replay(direct, model) == [("solved", 3), ("solved", 0), ("solved", 0)]


def test_a_variant_that_reads_on_does_not_get_anothers_half(project, direct, model, over):
    def parts():
        yield chunk({"content": "ri"})
        wait_for(lambda: model.requests[1:])
        yield chunk({"content": "ght"}, "stop")

    model.reply = lambda body: stream(parts())
    code = """
        def agent(task, most):
            return "".join(word for _, word in zip(range(most), words("q")))
    """
    agent_on(project, "openai", code, variants={"a": {"args": {"most": 1}}, "b": {"args": {"most": 9}}})
    assert statuses(direct, model, direct.record, direct.replay) == [
        ("unsolved", "solved", 2),
        ("unsolved", "solved", 0),
    ]


def test_a_plain_test_that_reads_on_is_recorded_in_one_run(project, model, halting, over):
    agent_on(project, "openai", FIRST_WORD)
    project.write("suites/test_it.py", "from my_agent import *\ndef test(agent_trace):\n    assert agent(0) == 'ri'")
    project.record("suites/test_it.py").assert_outcomes(passed=1)
    over.set()
    project.edit("suites/test_it.py", "agent(0) == 'ri'", "''.join(words('q')) == 'right'")
    project.run("suites/test_it.py").stdout.fnmatch_lines(["*he agent now needs the whole answer*"])
    project.record("suites/test_it.py").assert_outcomes(passed=1, skipped=1)
    project.run("suites/test_it.py").assert_outcomes(passed=1)
    assert len(model.requests) == 2
