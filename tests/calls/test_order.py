"""Concurrent calls finish in a replay as they did in the recording."""

import itertools
import threading
import time

import pytest
import yaml
from askers import agent_on, async_streams, async_ways, statuses, sync_ways
from episodes import Direct
from loopback import chunk, prompt_of
from projects import wait_for

from agentbench.fake.protocols import stream

HEARD = """
    def heard(answer):
        open(f"{__file__}.heard-{answer}", "w").close()
        return answer
"""
AS_COMPLETED = f"""{HEARD}
    async def agent(task):
        return " ".join([heard(await each) for each in asyncio.as_completed([ask(name) for name in "abcd"])])
"""
IN_THREADS = f"""{HEARD}
    def agent(task):
        with futures.ThreadPoolExecutor(4) as pool:
            calls = [pool.submit(ask, name) for name in "abcd"]
            return " ".join(heard(each.result()) for each in futures.as_completed(calls))
"""


def in_order(project, model, order, together=4):
    """Once so many prompts have come, echo them in this order. Each waits until the agent has heard the one before."""

    def reply(body):
        name = prompt_of(body)
        if name not in order.split():
            return name
        wait_for(lambda: len(model.requests) >= together)
        for earlier in order.split()[: order.split().index(name)]:
            wait_for((project.path / f"suites/my_agent.py.heard-{earlier}").exists)
        return name

    model.reply = reply


def replays_alike(project, model, calls):
    assert statuses(project, model, lambda: project.record("--agent-accept")) == [("solved", calls)]
    before = project.cassettes()
    direct = Direct(project)
    assert statuses(direct, model, *[direct.replay] * 3) == [("solved", 0)] * 3
    assert statuses(project, model, project.record) == [("solved", 0)]
    assert (project.cassettes(), project.results["notes"]) == (before, [])


@async_ways
def test_tasks(project, model, way):
    in_order(project, model, "c a d b")
    agent_on(project, way, AS_COMPLETED, "c a d b")
    replays_alike(project, model, 4)


@sync_ways
def test_threads(project, model, way):
    in_order(project, model, "c a d b")
    agent_on(project, way, IN_THREADS, "c a d b")
    replays_alike(project, model, 4)


@sync_ways
def test_streams_in_threads(project, model, way):
    in_order(project, model, "c a d b")
    agent_on(project, way, IN_THREADS + '\n    def ask(name):\n        return "".join(words(name))', "c a d b")
    replays_alike(project, model, 4)


@async_streams
def test_streams_in_tasks(project, model, way):
    in_order(project, model, "c a d b")
    joined = '\n    async def ask(name):\n        return "".join([word async for word in words(name)])'
    agent_on(project, way, AS_COMPLETED + joined, "c a d b")
    replays_alike(project, model, 4)


def test_a_chain_of_quick_calls_ends_before_one_slow_call(project, model):
    in_order(project, model, "b1 b2 b3 a", together=2)
    code = """
    async def chain(*names):
        for name in names:
            last = heard(await ask(name))
            await asyncio.sleep(0.05)
        return last

    async def agent(task):
        return " ".join([await each for each in asyncio.as_completed([chain("a"), chain("b1", "b2", "b3")])])
    """
    agent_on(project, "built-in", HEARD + code, "b3 a")
    replays_alike(project, model, 4)


def test_tools_keep_their_order_too(project, model):
    code = """
        @recorded
        async def slow(seconds):
            await asyncio.sleep(seconds)
            return str(seconds)

        async def agent(task):
            calls = [asyncio.create_task(slow(seconds)) for seconds in (0.6, 0.2, 0.4)]
            return await ask(" ".join([await each for each in asyncio.as_completed(calls)]))
    """
    model.reply = prompt_of
    agent_on(project, "built-in", code, "0.2 0.4 0.6")
    replays_alike(project, model, 1)


def test_the_recorded_waits_are_left_out(project, model):
    in_order(project, model, "c a d b")
    agent_on(project, "built-in", AS_COMPLETED, "c a d b", timeout=20)
    project.record()
    [path] = (project.path / "cassettes").rglob("*.yaml")
    cassette = yaml.safe_load(path.read_text())
    for facts in cassette["metadata"]["calls"]:  # as if the model had taken hours
        facts |= {"latency": facts["latency"] * 1e4, "turn": [at * 1e4 for at in facts["turn"]]}
    path.write_text(yaml.safe_dump(cassette))
    assert project.run().ret == 0
    assert project.column("status") == ["solved"]


def test_another_variant_gets_the_same_order_and_pays_for_nothing(project, direct, model):
    in_order(project, model, "c a d b")
    code = AS_COMPLETED.replace('return " ".join(', 'return await ask(" ".join(').replace('"abcd"])])', '"abcd"])]))')
    agent_on(project, "built-in", code, "c a d b", variants={"one": None, "two": None})
    assert statuses(direct, model, direct.record, direct.replay) == [("solved", "solved", 5), ("solved", "solved", 0)]


@pytest.mark.parametrize(
    "start",
    [
        "list(futures.ThreadPoolExecutor(4).map(sample, range(4)))",
        "in_plain_threads()",
        "asyncio.run(in_threads())",
    ],
)
def test_identical_requests_from_threads_do_not_swap_answers(project, model, monkeypatch, start):
    code = f"""
        answers = {{}}

        def sample(n):
            time.sleep(0.05 * os.environ["ARRIVAL"].index(str(n)))
            answers[n] = ask("the same")

        def in_plain_threads():
            threads = [threading.Thread(target=sample, args=(n,)) for n in range(4)]
            for step in ("start", "join"):
                for thread in threads:
                    getattr(thread, step)()

        async def in_threads():
            await asyncio.gather(*(asyncio.to_thread(sample, n) for n in range(4)))

        def agent(task):
            {start}
            return " ".join(answers[n] for n in range(4))
    """
    count = itertools.count()
    model.reply = lambda body: str(next(count))
    agent_on(project, "requests", code, "unlike any", concurrency=2)
    answers = []
    for arrival, run in (("2031", project.record), ("0123", project.run), ("3210", project.run)):
        monkeypatch.setenv("ARRIVAL", arrival)
        run()
        answers += project.column("actual")
    assert (len(set(answers)), sorted(answers[0].split())) == (1, list("0123"))


def test_a_call_that_is_made_because_of_a_streams_start_does_not_hold_it_up(project, model):
    second = threading.Event()

    def parts():
        yield chunk({"content": "first"})
        second.wait(60)
        time.sleep(0.2)
        yield chunk({"content": "last"}, "stop") + "data: [DONE]\n\n"

    model.reply = lambda body: stream(parts()) if body.get("stream") else second.set() or "inner"
    code = """
        def agent(task):
            return " ".join(ask(word) if word == "first" else word for word in words("outer"))
    """
    agent_on(project, "openai", code, "inner last")
    replays_alike(project, model, 2)


def test_an_agent_that_no_longer_runs_them_together_still_replays(project, model, skip_waits):
    in_order(project, model, "c a d b")
    code = """
    async def hear(name):
        return heard(await ask(name))

    async def agent(task):
        return " ".join(await asyncio.gather(*map(hear, "abcd")))
    """
    agent_on(project, "built-in", HEARD + code, "a b c d")
    project.record()
    skip_waits()
    project.edit("suites/my_agent.py", 'await asyncio.gather(*map(hear, "abcd"))', '[await ask(n) for n in "abcd"]')
    project.run().stdout.fnmatch_lines(["*could not finish in their recorded order*", "*1 passed*"])
    assert statuses(project, model, project.record, project.run) == [("solved", 4), ("solved", 0)]
    assert project.results["notes"] == []
    assert b"turn:" not in b"".join(project.cassettes().values())
