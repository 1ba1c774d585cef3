"""Episodes without pytest. Where the transport's last stage is replaced, they need no cassette and no server."""

import json
import sys
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from unittest import mock

from projects import UNCONFINED

from agentbench.calls.clock import Clock
from agentbench.calls.replayer import Replayer
from agentbench.calls.run import RunOptions, RunState
from agentbench.calls.watching import watch_files
from agentbench.capture.credentials import placeholder_keys
from agentbench.cassettes.calls import EDITION, ModelCall
from agentbench.cassettes.location import Location
from agentbench.core.settings import LLMSettings, ModelDefaults
from agentbench.providers.response import Response
from agentbench.runner.episode import open_episode, run_episode
from agentbench.suites.loading import load_suite
from agentbench.suites.spec import EpisodeSpec


class SkippingClock(Clock):
    """Waits for real only a moment, in which what would end a pause early can still happen, and skips the rest."""

    skipped = 0.0

    def now(self):
        return super().now() + self.skipped

    async def pause(self, seconds, until=None):
        end = self.now() + seconds
        await super().pause(min(seconds, 0.02), until)
        if not (until and until.done()):
            self.skipped += max(end - self.now(), 0)


class Unstored(Replayer):
    """Every call goes live, and nothing is read or written."""

    has_live_calls = True

    def __init__(self, spec, state):
        super().__init__(spec.location, spec.match, spec.options, state)

    def _read(self):
        return []

    def let_go_live(self, asked):
        pass


class Scripted(Unstored):
    """Answers OpenAI's chat calls with these replies, of which the last repeats. A reply is a text or a Response."""

    def __init__(self, spec, state, replies):
        super().__init__(spec, state)
        self._replies = list(replies)

    def find(self, asked):
        place, _, _ = super().find(asked)
        if not isinstance(asked, ModelCall):
            return place, None, None
        reply = self._replies.pop(0) if len(self._replies) > 1 else self._replies[0]
        return place, replace(asked, response=_response(reply), edition=EDITION), None


def _response(reply):
    if isinstance(reply, Response):
        return reply
    choice = {"message": {"role": "assistant", "content": reply}, "finish_reason": "stop"}
    body = {"choices": [choice], "usage": {"prompt_tokens": 10, "completion_tokens": 5}}
    return Response(200, "OK", {"content-type": "application/json"}, json.dumps(body).encode())


def specs(project, name="s", **options):
    suite = load_suite(project.path / f"suites/{name}.suite.yaml")
    options = {"unconfined": bool(UNCONFINED)} | options
    return [suite.spec(key, RunOptions(**options)) for key in suite.outline(project.path).episode_keys()]


class Direct:
    """Runs a project's suite through `run_episode`, ten times as fast as pytest does. A run gives its statuses."""

    def __init__(self, project):
        self._project, self.records = project, []

    def replay(self, **options):
        return self._run(mode="replay", **options)

    def record(self, **options):
        return self._run(mode="record", **options)

    def rerecord(self, **options):
        return self._run(mode="rerecord", **options)

    def _run(self, **options):
        state = RunState()
        watch_files()
        with placeholder_keys(), mock.patch.object(sys, "path", sys.path.copy()):
            self.records = [run_episode(spec, state) for spec in specs(self._project, **options)]
        self._project.forget_modules()
        return self.column("status")

    def column(self, name):
        """The last run's values of one key of `results.json`."""
        return [record.result.model_dump(mode="json")[name] for record in self.records]


def scripted(project, *replies):
    """The record of each episode of the project's suite, with these replies from the model."""
    state = RunState()
    return [run_episode(spec, state, cassette=Scripted(spec, state, replies)) for spec in specs(project)]


@contextmanager
def traced_calls(model, task=None):
    """The trace of an episode whose calls go to the `model` fixture."""
    spec = EpisodeSpec("test", Path(), Location(Path(), Path()), models=ModelDefaults(LLMSettings(model=model)))
    with open_episode(spec, state := RunState(), Unstored(spec, state)) as episode:
        object.__setattr__(episode, "task", task)
        yield episode.trace
