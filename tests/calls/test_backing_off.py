"""The suite key `concurrency`, and what its episodes do after a 429."""

import threading
import time

import pytest
from askers import agent_on
from episodes import SkippingClock
from loopback import prompt_of
from projects import questions, wait_for

from agentbench.calls.clock import blocking
from agentbench.calls.run import Backoff
from agentbench.fake.protocols import Raw


def most_at_once(model, expected):
    """A list whose one item is the most requests that the model has had in flight."""
    most, now, lock = [0], [], threading.Lock()

    def reply(body):
        with lock:
            now.append(body)
            most[0] = max(most[0], len(now))
        wait_for(lambda: most[0] >= expected)
        time.sleep(0.1)  # in which one too many would come
        now.remove(body)
        return "right"

    model.reply = reply
    return most


@pytest.mark.parametrize(
    ("key", "option", "at_once"), [(3, [], 3), (3, ["--agent-concurrency", "1"], 1), (None, [], 1)]
)
@pytest.mark.slow
def test_the_key_sets_how_many_are_in_flight_and_the_option_overrides_it(project, model, key, option, at_once):
    most = most_at_once(model, at_once)
    project.suite(tasks=questions(4), concurrency=key)
    project.record(*option).assert_outcomes(passed=4)
    assert most == [at_once]


def test_a_concurrency_of_0_is_refused(project):
    project.suite(concurrency=0)
    project.run().stdout.fnmatch_lines(["*s.suite.yaml:*concurrency*"])


@pytest.mark.parametrize("way", ["built-in", "async openai"])
@pytest.mark.slow
def test_after_one_429_no_episode_asks_until_the_time_is_over(project, model, monkeypatch, way):
    refused, asked, has_arrived, note = [], [], threading.Event(), Backoff.note
    monkeypatch.setattr(Backoff, "note", lambda *arguments: (note(*arguments), has_arrived.set()))

    def reply(body):
        asked.append((prompt_of(body), time.monotonic()))
        wait_for(lambda: len(asked) >= 3)
        if prompt_of(body) == "q0 first" and not refused:
            refused.append(time.monotonic())
            return Raw(429, "{}", {"retry-after": "0.5"})
        has_arrived.wait(60)
        return "right"

    model.reply = reply
    code = """
        async def agent(task):
            return await ask(f"{task.id} first") and await ask(f"{task.id} second")
    """
    agent_on(project, way, code, tasks=questions(3), concurrency=3)
    project.record().assert_outcomes(passed=3)
    assert len(asked) == 7
    assert all(when >= refused[0] + 0.5 for _, when in asked[3:])


def test_the_pause_doubles_is_limited_and_holds_for_one_model():
    backoff = Backoff(clock := SkippingClock())

    def waited_for(model):
        before = clock.skipped
        blocking(backoff.wait(model))
        return round(clock.skipped - before, 1)

    def pause_after(status, **headers):
        backoff.note("big", status, headers)
        backoff.note("big", status, headers)  # another call that was in flight
        assert waited_for("small") == 0
        return waited_for("big")

    assert [pause_after(status) for status in (429, 429, 429, 200, 429)] == [1, 2, 4, 0, 1]
    assert pause_after(429, **{"retry-after": "86400"}) == 60
