"""One call of a recorded function, on its way through the cassette and into the trace."""

import json
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from typing import TypeVar

from agentbench.calls.clock import Pauses
from agentbench.calls.lost_keys import note_lost_keys
from agentbench.calls.player import Player, current_player, refuse_stray_call
from agentbench.calls.progress import Slot, finished, running_tool
from agentbench.calls.spans import caller, trace_request, trace_response
from agentbench.calls.values import ResultCodec, error_from_data, error_to_data, plain
from agentbench.cassettes.calls import Call, FunctionCall, ModelCall, RaisedError, flatten
from agentbench.cassettes.key_marks import KeyMarks
from agentbench.cassettes.masks import MatchRules
from agentbench.core.cancellation import Cause, Problem
from agentbench.core.errors import describe
from agentbench.core.json_values import Json, canonical
from agentbench.providers.request import Request
from agentbench.trace.spans import ToolSpan
from agentbench.trace.trace import aside, current_aside, enter

Stored = TypeVar("Stored", bound="Json | RaisedError")
_MILLISECONDS = re.compile(r"(?<=duration_ms)\W+[\d.]+")  # as Node's test runner prints them


def _edited(value: Stored, edit: Callable[[str], str]) -> Stored:
    """A copy, with its JSON edited. A lone surrogate, which YAML cannot hold, becomes "?"."""
    copy: Stored = json.loads(edit(json.dumps(value, ensure_ascii=False).encode("utf-8", "replace").decode()))
    return copy


class ToolExchange:
    def __init__(self, call: FunctionCall, codec: ResultCodec, *, stores_effects: bool = False) -> None:
        """With `stores_effects` its result holds them, so a replay need not run it. A tool around it still runs."""
        self._runs_for_effects = call.effects and not stores_effects
        self._ignores_durations = stores_effects
        self._player = player = current_player()
        self._codec = codec
        call.role, call.action = caller()
        self._call = call
        self.span = ToolSpan(call.name, arguments=call.arguments)
        if player:
            self._marks = KeyMarks(player.secrets, call.arguments)
            call.arguments = _edited(call.arguments, player.secrets.scrub)
            if player.state and player.session.recording and not call.is_pure:
                call.state = player.state()
        else:
            refuse_stray_call()
        self._raised: Exception | None = None
        self.value: object = None

    def _marked(self, value: Stored) -> Stored:
        return _edited(value, lambda text: self._marks.marked(text, value)) if self._player else value

    @contextmanager
    def traced(self) -> Iterator["ToolExchange"]:
        with enter(self.span):
            self._slot = self._player.start(self._call) if self._player else None
            found = self._slot.call if self._slot else None
            self._found = found if isinstance(found, FunctionCall) else None
            self._verifies = bool(self._player and self._player.session.verify and not (found and found.ending))
            inner = flatten(self._found.inner) if self._found else []
            has_effects = self._runs_for_effects or any(
                isinstance(call, FunctionCall) and call.effects for call in inner
            )
            self.must_run = self._found is None or self._verifies or has_effects
            if self._slot:
                self._slot.runs_in_replay, self._slot.span = has_effects, self.span
                self._slot.abandon = None if found else self._abandon
            if self._player and self._found and not self._verifies and self._found.code not in ("", self._call.code):
                self._player.playback.edited_tools.add(self._call.name)
            if self._player and self._found and not self.must_run:
                self._call = self._found
                self._player.skip_inner(self._found)
                self._trace_replayed(self._player, self._found.inner)
            try:
                yield self
            finally:
                if self._slot and (abandon := self._slot.abandon):
                    abandon()
                elif self._player and self._slot:
                    self._player.playback.turns.end(self._slot)

    def _abandon(self) -> None:
        assert self._player and self._slot, "it is being recorded"
        latency, inner = round(time.perf_counter() - self._slot.started, 3), finished(self._slot.inner)
        self.span.latency = latency
        self._player.fail(self._slot, None, replace(self._call, ending="abandoned", latency=latency, inner=inner))

    @contextmanager
    def running(self) -> Iterator[None]:
        call, started = self._call, time.perf_counter()
        try:
            with running_tool(self._slot) if self._slot else nullcontext():
                yield
        except Exception as error:
            self._raised = error
            call.error = self._marked(error_to_data(error))
        call.latency = round(time.perf_counter() - started, 3)
        if self._player is None or self._slot is None:
            call.result = plain(self.value)
            return
        call.inner = finished(self._slot.inner)
        if self._runs_for_effects:
            with suppress(ValueError):
                self._marks.take_own_from(error_to_data(self._raised) if self._raised else self._codec.dump(self.value))
        if self._found and not self._verifies:
            self._keep_recorded_result(self._player, self._slot, self._found)
        else:
            self._keep_new_result(self._player, self._slot, call)

    def _keep_new_result(self, player: Player, slot: Slot, call: FunctionCall) -> None:
        found = self._found
        if not self._raised:
            try:
                call.result = self._marked(self._codec.dump(self.value))
            except ValueError as error:
                player.abort(Problem.of(Cause.TOOL_RESULT, tool=call.name, detail=error))
        if found and self._essence(player, found) == self._essence(player, call):
            if player.session.recording and found.code not in ("", call.code):
                player.finish(slot, call)
            else:
                self._call = found
        elif player.session.recording:
            if found or slot.abandon:  # otherwise the agent has ended without it
                player.finish(slot, call)
        elif found:
            player.playback.differing_tools.append((found, call))
            self._call, self._raised = found, None

    def _essence(self, player: Player, call: FunctionCall) -> str:
        result = call.result
        if self._ignores_durations and isinstance(result, dict):
            rules = MatchRules(mask=(*player.rules.mask, "duration", "address"))
            result = {**result, "output": rules.masked_text(_MILLISECONDS.sub("", str(result["output"])))}
        return player.secrets.scrub(canonical([result, call.error, [inner.key for inner in call.inner]]))

    def _keep_recorded_result(self, player: Player, slot: Slot, found: FunctionCall) -> None:
        """It ran for its effects only."""
        if self._raised and not (found.error or found.ending):
            player.abort(Problem.of(Cause.EFFECTS, tool=found.name, detail=describe(self._raised)))
        now = replace(found, inner=self._call.inner, effects=self._call.effects)
        if player.session.recording and now != found and not found.ending:
            player.finish(slot, now)
        self._call, self._raised = found, None

    def closing(self) -> Pauses:
        """Before the agent has the result."""
        if self._player and self._slot:
            if self._found and self._found.ending:
                self.span.latency = self._found.latency
                yield from self._player.outwait(self._slot)
            yield from self._player.playback.turns.take(self._slot)

    def outcome(self) -> object:
        """The stored form is returned even when the tool has just run, so the agent sees what a replay will."""
        call = self._call
        result, error = call.result, call.error
        if self._player:
            result, error = _edited(result, self._marks.restored), error and _edited(error, self._marks.restored)
            note_lost_keys(self._player, self._marks, call.name)
        self.span.result, self.span.latency = result, call.latency
        if error:
            raise self._raised or error_from_data(error)
        return self._codec.load(result) if self._player else self.value

    def _trace_replayed(self, player: Player, calls: list[Call]) -> None:
        """Of the keys in them, only one that the tool was given can be put back."""

        def restore(text: str) -> str:
            return KeyMarks(player.secrets, self.span.arguments).restored(player.secrets.scrub(text))

        for call in calls:
            if isinstance(call, ModelCall) and call.response:
                request = Request(call.request.method, call.request.url, restore(call.request.body))
                with aside(call.aside) if call.aside and not current_aside() else nullcontext():
                    trace_response(trace_request(request), replace(call, response=call.response.edited(restore)))
            elif isinstance(call, FunctionCall):
                arguments, result = _edited(call.arguments, restore), _edited(call.result, restore)
                with enter(ToolSpan(call.name, arguments=arguments, result=result, latency=call.latency)):
                    self._trace_replayed(player, call.inner)
