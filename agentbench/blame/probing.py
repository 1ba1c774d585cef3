"""Runs today's agent on the replies that were recorded at the earlier commit. No model is called.

Two recordings differ in all that follows a different reply. On the same replies, requests differ only by the edits.
"""

import re
from dataclasses import dataclass, field

from agentbench.analysis.edits.differences import likeness
from agentbench.blame.rewriting import is_judging
from agentbench.calls.player import Player
from agentbench.calls.progress import Slot
from agentbench.calls.session import Session
from agentbench.cassettes.calls import Call, FunctionCall, ModelCall
from agentbench.core.json_values import as_text
from agentbench.providers.request import Request
from agentbench.suites.suite import Episode

_MOST_AHEAD = 20


@dataclass
class Sighting:
    old: Request
    new: Request
    outputs_before: int
    """How many of the probe's `outputs` the agent had by then."""
    likeness: float


def form_of(request: Request) -> tuple[str, bool]:
    """What a reply has to fit: the operation without its model, and whether it is streamed."""
    return re.split("[:/]", request.operation)[-1], bool(request.payload.get("stream"))


class Probe(Player):
    def __init__(self, episode: Episode, session: Session, earlier: list[Call]) -> None:
        super().__init__(episode.location, session, None, episode.suite.match)
        self._earlier = earlier
        self.sightings: list[Sighting] = []
        self.outputs: list[str] = []
        """What models and recorded tools have given."""

    def read(self) -> list[Call]:
        return self._earlier

    def start(self, asked: Call, *, is_remote: bool = False, is_retry: bool = False) -> Slot:
        with self._lock:
            if isinstance(asked, ModelCall) and not self.is_halted and (old := self._counterpart(asked)):
                if not is_judging():
                    self.sightings.append(Sighting(old.request, asked.request, len(self.outputs), likeness(old, asked)))
                if form_of(old.request) == form_of(asked.request):
                    asked.request = old.request
            slot = super().start(asked, is_remote=is_remote, is_retry=is_retry)
            self.outputs += _outputs_of(slot.call)
            return slot

    def _counterpart(self, asked: ModelCall) -> ModelCall | None:
        """The next recorded call, unless a later one is much more like it, as one of several concurrent calls is."""
        waiting = [call for call in self.playback.matcher.waiting if isinstance(call, ModelCall)]
        waiting = [call for call in waiting if call.aside == asked.aside and (call.action == "judge") == is_judging()]
        if same := next((call for call in waiting if call.key == asked.key), None):
            return same
        waiting = [call for call in waiting if (call.role, call.action) == (asked.role, asked.action)] or waiting
        waiting = [call for call in waiting if form_of(call.request) == form_of(asked.request)] or waiting
        if not waiting:
            return None
        first, best = waiting[0], max(waiting[:_MOST_AHEAD], key=lambda call: likeness(call, asked))
        margin = 0 if first.is_concurrent else 0.3
        return best if likeness(best, asked) > likeness(first, asked) + margin else first


def _outputs_of(call: Call | None) -> list[str]:
    if isinstance(call, FunctionCall):
        return [as_text(call.result)]
    if isinstance(call, ModelCall) and call.response:
        reply = call.request.provider.read_reply(call.response)
        return [reply.text, *(request["arguments"] for request in reply.tool_requests)]
    return []


@dataclass
class ProbeEpisode(Episode):
    earlier: list[Call] = field(default_factory=list)

    def player(self, session: Session) -> Probe:
        return Probe(self, session, self.earlier)
