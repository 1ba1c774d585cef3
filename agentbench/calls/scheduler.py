"""Hands the answers of concurrent calls over one at a time, in the order of the recording."""

import threading
import time
from collections.abc import Generator, Iterable
from concurrent.futures import Future

from agentbench.calls.clock import Pause, Pauses, would_block_a_loop
from agentbench.calls.idle import is_quiet
from agentbench.calls.progress import Slot
from agentbench.cassettes.calls import Call, flatten

_GRACE = 1.0
"""How much later than in the recording an idle agent may do something."""
_PATIENCE = 10.0
"""The same for one that is never idle, as with a thread that polls. A slow machine gets a multiple of the wait too."""
_SLOWDOWN = 5
_MOST_TO_TAKE_IN = 0.5
_LOOP_ROUNDS = 30
"""Enough for an answer to pass through `wait_for`, `gather` and their like."""


class Turns:
    """A moment is the start or the end of a recorded call. An answer waits for every moment before its own."""

    def __init__(self, recorded: list[Call], *, recording: bool) -> None:
        self._recording = recording
        moments = [
            at for call in flatten(recorded) for at in (call.turn or [])[: 1 if call.ending == "abandoned" else 2]
        ]
        self._to_come = sorted(moments, reverse=True)
        self._past: set[float] = set()
        self.follows_the_recording = bool(moments)
        self.waited_in_vain = False
        self._is_over = False
        self.began = self._last_event = time.perf_counter()
        self._lag = 0.0
        """How far this run has been behind the recording."""
        self._last_answered: Slot | None = None
        self._next_to_be_answered: Slot | None = None
        self._change: Future[None] | None = None
        self._lock = threading.RLock()

    def _note(self, moments: Iterable[float] = ()) -> None:
        with self._lock:
            self._last_event = time.perf_counter()
            for moment in moments:
                self._past.add(moment)
                self._lag = max(self._lag, self._last_event - self.began - moment)
            while self._to_come and self._to_come[-1] in self._past:
                self._to_come.pop()
            change, self._change = self._change, None
        if change:
            change.set_result(None)

    def _next_change(self) -> Future[None]:
        """Take it before looking at what may change."""
        with self._lock:
            self._change = self._change or Future()
            return self._change

    def start(self, slot: Slot) -> None:
        if not slot.turn:
            self.follows_the_recording = False
        self._note((slot.turn or [])[:1])

    def skip(self, calls: list[Call]) -> None:
        """Those that a replayed tool once made."""
        self._note([moment for call in flatten(calls) for moment in call.turn or []])

    def end(self, slot: Slot) -> None:
        with self._lock:
            if slot.ended is None:
                slot.ended, self._last_answered = time.perf_counter(), slot
            if self._next_to_be_answered is slot:
                self._next_to_be_answered = None
        self._note(slot.turn or [])

    def stop(self) -> None:
        self._is_over, self.follows_the_recording = True, False
        self._note()

    def take(self, slot: Slot) -> Pauses:
        """Until the agent may have this answer."""
        try:
            if slot.ended is None and not would_block_a_loop():
                if slot.turn:
                    yield from self._in_recorded_order(slot.turn[1])
                if (
                    self._recording
                    and slot.is_reused
                    and slot.call
                    and slot.call.is_concurrent
                    and not self.follows_the_recording
                ):
                    # It races live calls, or another variant's order decides what can be shared next.
                    yield from self._until(slot.started + slot.call.latency, slot)
                if not self._is_next_anyway(slot):
                    yield from self._after_the_last_answer(slot)
        finally:
            self.end(slot)

    def _in_recorded_order(self, own: float) -> Pauses:
        while True:
            change, awaited = self._next_change(), self._to_come[-1:]
            if not (self.follows_the_recording and awaited and awaited[0] < own):
                return
            if (seconds := self.began + awaited[0] + self._lag + _GRACE - time.perf_counter()) > 0:
                yield Pause(seconds, change)
            elif (yield from self._has_stalled(awaited[0])):
                self.waited_in_vain, self.follows_the_recording = True, False
                self._note()

    def _has_stalled(self, recorded_wait: float) -> Generator[Pause, None, bool]:
        """Whether nothing happens for a while. A slow machine may still be working towards what is awaited."""
        last, change = self._last_event, self._next_change()
        if time.perf_counter() - last > _PATIENCE + _SLOWDOWN * recorded_wait:
            return True
        for _ in range(3):
            yield Pause(_GRACE / 10, change)
            if self._last_event != last or not (yield from is_quiet(with_children=True)):
                return False
        return self._last_event == last

    def _until(self, deadline: float, slot: Slot) -> Pauses:
        while True:
            change = self._next_change()
            if self._is_over or slot.ended or (seconds := deadline - time.perf_counter()) <= 0:
                return
            yield Pause(seconds, change)

    def _is_next_anyway(self, slot: Slot) -> bool:
        last = self._last_answered
        return not (self._recording or slot.turn) or (
            not self._next_to_be_answered and (not last or slot.follows(last))
        )

    def _after_the_last_answer(self, slot: Slot) -> Pauses:
        """The agent has to take that one in first, or this one could overtake it on the way."""
        while True:
            with self._lock:
                change, ahead = self._next_change(), self._next_to_be_answered
                self._next_to_be_answered = ahead or slot
            if not ahead:
                break
            yield Pause(_MOST_TO_TAKE_IN, change)
        deadline = ((self._last_answered and self._last_answered.ended) or 0) + _MOST_TO_TAKE_IN
        while time.perf_counter() < deadline and not self._is_over:
            yield from [Pause(0)] * _LOOP_ROUNDS
            if not (slot.is_remote or slot.lane.root.has_threads) or (
                yield from is_quiet(with_children=slot.is_remote)
            ):
                return

    def outwait(self, slot: Slot) -> Generator[Pause, None, bool]:
        """For a call that the recorded agent gave up on. True if this one waits longer, False if it has ended."""
        assert slot.call, "it is recorded"
        try:
            yield from self._until(slot.started + 1.1 * slot.call.latency + _GRACE, slot)
            while not (self._is_over or slot.ended):
                if (yield from self._has_stalled(slot.call.latency)):
                    return not slot.ended
            return False
        finally:
            self.end(slot)
