"""Runs today's agent on the replies that were recorded at the earlier commit. No model is called.

Two recordings differ in all that follows a different reply. On the same replies, requests differ only by the edits.
"""

import re
from dataclasses import dataclass

from agentbench.analysis.edits.staleness import likeness
from agentbench.blame.rewriting import is_judging
from agentbench.calls.replayer import Replayer
from agentbench.calls.run import RunState
from agentbench.calls.uses import ToolEdit
from agentbench.cassettes.calls import Call, FunctionCall, ModelCall, Place
from agentbench.cassettes.counterparts import counterparts, text_of
from agentbench.cassettes.masks import MatchRules
from agentbench.core.json_values import as_text
from agentbench.providers.request import Request
from agentbench.suites.spec import EpisodeSpec

_MOST_AHEAD = 20


@dataclass
class RequestPair:
    """A request of today's agent, beside the recorded request whose reply it got."""

    old: Request
    new: Request
    outputs_before: int
    """How many of the probe's `outputs` the agent had by then."""
    likeness: float


def form_of(request: Request) -> tuple[str, bool]:
    """What a reply has to fit: the operation without its model, and whether it is streamed."""
    return re.split("[:/]", request.operation)[-1], bool(request.payload.get("stream"))


class Probe(Replayer):
    """A cassette stage that answers each request with its earlier counterpart's reply, however the two differ."""

    def __init__(self, spec: EpisodeSpec, state: RunState, earlier: list[Call]) -> None:
        super().__init__(spec.location, spec.match, spec.options, state)
        self._earlier = earlier
        self.edits_of_tools: list[ToolEdit] = []
        self.pairs: list[RequestPair] = []
        self.outputs: list[str] = []
        """What models and recorded tools have given."""

    def _read(self) -> list[Call]:
        return self._earlier

    def find(self, asked: Call) -> tuple[Place, Call | None, list[float] | None]:
        if isinstance(asked, ModelCall) and not self.missed and (old := self._counterpart(asked)):
            if not is_judging():
                self.pairs.append(
                    RequestPair(self._as_of_today(old, asked), asked.request, len(self.outputs), likeness(old, asked))
                )
            if form_of(old.request) == form_of(asked.request):
                asked.request = old.request
        place, found, turn = super().find(asked)
        self.outputs += _outputs_of(found)
        return place, found, turn

    def note_edits(self, found: FunctionCall, asked: FunctionCall) -> bool:
        """An edit of a tool is a suspect. The episode goes on with the earlier result, and is not stale."""
        self.edits_of_tools += (edits := self.project.edits(found, asked))
        return bool(edits)

    def _as_of_today(self, old: ModelCall, asked: ModelCall) -> Request:
        """The recorded request with this run's day and folders, which are no edit."""
        text, request = text_of(asked), old.request
        pairs = counterparts(old, self.surroundings.named_in(text), text)
        pairs = {then: now for then, now in pairs.items() if then not in text}
        return MatchRules(pairs=pairs).applied(request) if pairs else request

    def _counterpart(self, asked: ModelCall) -> ModelCall | None:
        """The next recorded call, unless a later one is much more like it, as one of several concurrent calls is."""
        waiting = [call for call in self.matcher.waiting if isinstance(call, ModelCall)]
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
