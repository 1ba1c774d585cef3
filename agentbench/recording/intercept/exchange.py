"""One model call on its way through the cassette and into the trace. Every client uses it."""

import time
from collections.abc import Mapping

from agentbench.common.writing import no_temporary_room
from agentbench.providers.faults import describe_status
from agentbench.providers.prices import bill_of
from agentbench.providers.provider import Reply
from agentbench.providers.request import Request
from agentbench.providers.response import KEPT_HEADERS, Response
from agentbench.recording.calls import EDITION, ModelCall
from agentbench.recording.errors import Halt
from agentbench.recording.player import current_player, refuse_stray_call
from agentbench.recording.problems import Cause, Problem
from agentbench.tracing.spans import ActionSpan, ActSpan, AsideSpan, JudgeSpan, LlmSpan, PlanSpan, Span, ThinkSpan
from agentbench.tracing.trace import Attachment, add, current_aside, current_trace, describe, open_spans

_billed: Attachment[set[str]] = Attachment()
"""The ids of the responses whose tokens have been counted."""


def caller() -> tuple[str, str]:
    """The role and the action at work."""
    for step in open_spans():
        if isinstance(step, ThinkSpan | PlanSpan | ActionSpan | JudgeSpan | AsideSpan) or type(step) is Span:
            return step.role, step.name
        if isinstance(step, ActSpan):
            return step.role, step.action or step.name
    return "", ""


def kept_headers(headers: Mapping[str, str]) -> dict[str, str]:
    return {name: headers[name] for name in KEPT_HEADERS if name in headers}


def trace_request(request: Request) -> LlmSpan:
    model, messages = request.prompt
    name, is_lookup = request.operation if model is None else model, request.method != "POST"
    return add(LlmSpan(name, api=request.provider.api, messages=messages, is_lookup=is_lookup))


def trace_response(step: LlmSpan, call: ModelCall) -> Reply:
    assert call.response, "it has been answered"
    step.latency = call.latency
    if call.fault:
        step.error = describe_status(call.response)
        return Reply()
    reply = call.request.provider.read_reply(call.response)
    if reply.input_tokens and reply.id and current_trace():
        billed = _billed.get() or _billed.set(set())
        if step.is_lookup and reply.id in billed:  # fetching a response again costs nothing
            reply.input_tokens = reply.output_tokens = None
        billed.add(reply.id)
    step.output, step.tool_requests, step.finish_reason = reply.text, reply.tool_requests, reply.finish_reason
    step.input_tokens, step.output_tokens = reply.input_tokens, reply.output_tokens
    step.reasoning, step.cached_tokens = reply.reasoning, reply.cached_tokens
    step.bill = bill_of(call.request, reply, step.name, call.recorded_at[:10])
    return reply


def is_recorded(method: str, url: str, body: str) -> bool:
    """Whether the episode's own cassette will answer this request."""
    player = current_player()
    if not player or player.session.mode == "rerecord":
        return False
    return player.playback.matcher.has(Request(method, url, player.secrets.scrub(body)))


class Exchange:
    """Asks the cassette. If `call.response` is then None, the door goes live and calls `finish` or `fail`."""

    def __init__(self, method: str, url: str, body: str, variables: str = "") -> None:
        self.player = player = current_player()
        if player:
            url, body = player.secrets.scrub_url(url), player.secrets.scrub(body)
        else:
            refuse_stray_call()
        role, action = caller()
        self.request = Request(method, url, body)
        if player:
            self.request = player.playback.matcher.as_recorded(self.request)
        self.call = ModelCall(request=self.request, role=role, action=action, aside=current_aside(), edition=EDITION)
        self.call.variables = variables
        self.span = trace_request(self.request)
        self.reply = Reply()
        try:
            self._slot = player.start(self.call) if player else None
        except Halt as halt:
            self.span.error = describe(halt)
            raise
        if self._slot and isinstance(found := self._slot.call, ModelCall) and found.response:
            self.call = found
            self.reply = trace_response(self.span, found)
        self._started = time.perf_counter()

    def finish(self, response: Response, url: str | None = None) -> None:
        """`url` is where it went, if that is not the one that was asked for."""
        call, player = self.call, self.player
        call.latency = round(time.perf_counter() - self._started, 3)
        call.response = response
        self.span.live = True
        if url:
            call.request = call.request.sent_to(player.secrets.scrub_url(url) if player else url)
        if player and self._slot:
            response.body = player.secrets.scrub_bytes(response.body)
            player.finish(self._slot, call)
        self.reply = trace_response(self.span, call)
        if player and player.session.budget:
            # An endpoint that reports no usage must not make the budget endless.
            is_free = self.span.bill is not None and self.span.bill.is_free
            guess = 0 if is_free else (len(call.request.body) + len(self.span.output or "")) // 4
            try:
                player.session.budget.spend(self.span.tokens or guess)
            except OSError as error:  # without its ledger the budget would hold nothing back
                detail = no_temporary_room("count of the budget", error)
                player.abort(Problem.of(Cause.NO_LEDGER, detail=detail, lasting=True))

    def withdraw(self) -> None:
        """Keep this call out of the cassette, as if it had not been made."""
        if self.player and self._slot:
            self._slot.call = None
            self.player.playback.slots.unfinished.pop(self._slot.place, None)

    def fail(self, reason: str, *, lasting: bool = False) -> Problem:
        """Note a fault that a retry of the same request may still cure."""
        self.span.error = reason
        detail = self.player.secrets.scrub(reason) if self.player else reason
        problem = Problem.of(Cause.ENDPOINT, detail=detail, lasting=lasting)
        if self._slot:
            self._slot.failure = problem
        return problem
