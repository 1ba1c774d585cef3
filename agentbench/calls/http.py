"""One model call on its way through the cassette and into the trace. Every client uses it."""

import json
import time
from collections.abc import Mapping
from dataclasses import replace

from agentbench.calls.clock import Pauses
from agentbench.calls.lost_keys import note_lost_keys
from agentbench.calls.player import current_player, refuse_stray_call
from agentbench.calls.replay import Replay
from agentbench.calls.spans import caller, trace_request, trace_response
from agentbench.calls.values import error_to_data
from agentbench.cassettes.calls import EDITION, NO_RESPONSE, ModelCall, RaisedError
from agentbench.cassettes.key_marks import KeyMarks
from agentbench.cassettes.redaction import SCRUBBED
from agentbench.core.cancellation import Abort, Cause, Problem
from agentbench.core.errors import describe
from agentbench.core.files import no_temporary_room
from agentbench.core.json_values import readable_json
from agentbench.providers.provider import Reply
from agentbench.providers.request import Request
from agentbench.providers.response import KEPT_HEADERS, Response
from agentbench.trace.trace import current_aside


def kept_headers(headers: Mapping[str, str]) -> dict[str, str]:
    return {name: headers[name] for name in KEPT_HEADERS if name in headers}


def is_recorded(method: str, url: str, body: str) -> bool:
    """Whether the episode's own cassette will answer this request."""
    player = current_player()
    if not player or player.session.mode == "rerecord":
        return False
    return player.playback.matcher.has(Request(method, url, player.secrets.scrub(body)))


class Exchange:
    """Asks the cassette. If `replay` is then None, the door goes live, and calls `finish`, `fail` or `abandon`."""

    def __init__(
        self, method: str, url: str, body: str, variables: str = "", *, is_remote: bool = False, is_retry: bool = False
    ) -> None:
        self.player = player = current_player()
        if player:
            url, clean = player.secrets.scrub_url(url), player.secrets.scrub(body)
            self.request = player.playback.matcher.as_recorded(Request(method, url, clean))
            # A scorer has to see what was really sent. The trace is scrubbed when it is written.
            sent = self.request if clean == body else Request(method, self.request.url, body)
            self._marks = KeyMarks(player.secrets, sent.payload if SCRUBBED in clean else None)
        else:
            refuse_stray_call()
            self.request = sent = Request(method, url, body)
        role, action = caller()
        self.call = ModelCall(request=self.request, role=role, action=action, aside=current_aside(), edition=EDITION)
        self.call.variables = variables
        self.span = trace_request(sent)
        self.reply = Reply()
        self.replay: Replay | None = None
        self.has_ended = False
        try:
            self.slot = player.start(self.call, is_remote=is_remote, is_retry=is_retry) if player else None
        except Abort as abort:
            self.span.error = describe(abort)
            raise
        if self.slot:
            self.slot.span = self.span
        if player and self.slot and isinstance(found := self.slot.call, ModelCall):
            self.call, self.request, self.has_ended = found, found.request, True
            self.replay = Replay(player, self.slot, self._trace(), self.reply)
        elif self.slot:
            self.slot.abandon = self.abandon
        self._started = time.perf_counter()

    def _trace(self) -> ModelCall:
        """Returns the call with its keys put back."""
        call = self.call
        if self.player and call.response:
            restored = call.response.edited(self._marks.restored)
            call = call if restored is call.response else replace(call, response=restored)
            note_lost_keys(self.player, self._marks)
        self.reply = trace_response(self.span, call)
        return call

    def opening(self) -> Pauses:
        """Before a live call is sent, or a replayed response begins."""
        if self.replay:
            yield from self.replay.opening()
        else:
            yield from self.backing_off()
            self._started = time.perf_counter()

    def backing_off(self) -> Pauses:
        if self.player and self.player.session.concurrency > 1:
            yield from self.player.session.backoff.pauses(self.span.name)

    def note_status(self, status: int, headers: Mapping[str, str]) -> None:
        if self.player:
            self.player.session.backoff.note(self.span.name, status, headers)

    def closing(self) -> Pauses:
        """Before the agent has the last of the response."""
        if self.player and self.slot:
            yield from self.player.playback.turns.take(self.slot)

    def _keep(self, response: Response | None) -> None:
        self.has_ended = True
        self.call.latency = round(time.perf_counter() - self._started, 3)
        self.call.response = response = response or Response(NO_RESPONSE, "No Response", {}, b"")
        if self.player:
            # A provider's refusal may quote the key that it was sent, which no model gave away.
            hide = self._marks.marked_reply if response.status < 400 else self.player.secrets.scrub
            self.call.response = response.edited(hide)

    def finish(self, response: Response, url: str | None = None) -> None:
        """`url` is where it went, if that is not the one that was asked for."""
        call, player = self.call, self.player
        if self.has_ended:  # it was abandoned, and is stored as that
            return
        self._keep(response)
        self.span.live = True
        if url:
            call.request = self.request = call.request.sent_to(player.secrets.scrub_url(url) if player else url)
        if player and self.slot:
            player.finish(self.slot, call)
        self._trace()
        self._spend()

    def _spend(self) -> None:
        if (player := self.player) and player.session.budget:
            # An endpoint that reports no usage must not make the budget endless.
            is_free = self.span.bill is not None and self.span.bill.is_free
            guess = 0 if is_free else (len(self.request.stored_body) + len(self.span.output or "")) // 4
            try:
                player.session.budget.spend(self.span.tokens or guess)
            except OSError as error:  # without its ledger the budget would hold nothing back
                detail = no_temporary_room("the budget's token count", error)
                player.abort(Problem.of(Cause.NO_LEDGER, detail=detail, lasting=True))

    def withdraw(self) -> None:
        """Keep this call out of the cassette, as if it had not been made."""
        self.has_ended = True
        if self.player and self.slot:
            self.player.fail(self.slot, None, None)

    def fail(
        self, reason: str, *, lasting: bool = False, response: Response | None = None, error: Exception | None = None
    ) -> Problem:
        """Note a fault that a retry may cure. With the `response` or the `error`, the agent may also go on from it."""
        detail = self.player.secrets.scrub(reason) if self.player else reason
        problem, call = Problem.of(Cause.ENDPOINT, detail=detail, lasting=lasting), self.call
        if self.player and self.slot and not self.has_ended:
            self._keep(response)
            call.ending, call.error = "failed", self._stored(error) if error else None
            self.span.error, self.span.latency = reason, call.latency
            self.player.fail(self.slot, problem, call if (response or error) and not lasting else None)
        self.span.error = self.span.error or reason
        return problem

    def _stored(self, error: BaseException) -> RaisedError:
        assert self.player, "only an episode stores one"
        data: RaisedError = json.loads(self.player.secrets.scrub(readable_json(error_to_data(error))))
        if isinstance(reason := getattr(error, "reason", None), BaseException):  # by which requests names a fault
            data["reason"] = self._stored(reason)
        return data

    def abandon(self, so_far: Response | None = None) -> None:
        """The agent has stopped waiting."""
        if self.player and self.slot and not self.has_ended:
            self._started, self.span.live, self.call.ending = self.slot.started, True, "abandoned"
            self._keep(so_far)
            self.player.fail(self.slot, Problem.of(Cause.CALL_IN_FLIGHT), self.call)
            self._trace()
            self._spend()
