"""The one scheduler: concurrent calls get their answers, and use the workspace, in the order of the recording."""

import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager

from agentbench.calls.clock import Clock, blocking, blocks_a_loop
from agentbench.calls.progress import CallInProgress
from agentbench.cassettes.calls import Call, FunctionCall, flatten

WORKSPACE_RUN, WORKSPACE_FILE = "workspace.run", "workspace.file"
"""The names under which a cassette holds the uses of a workspace."""
_GRACE = 1.0
"""How much later than in the recording an idle agent may do something."""
_PATIENCE = 10.0
"""The same for an agent that is never idle, as with a thread that polls."""
_SLOWDOWN = 5
"""A slow machine also gets this multiple of the recorded wait."""
_MOST_TO_TAKE_IN = 0.5
_LOOP_ROUNDS = 30
"""Enough for an answer to pass through `wait_for`, `gather` and their like."""


class Scheduler:
    """A moment is the start or the end of a recorded call. An answer waits for every moment before its own."""

    def __init__(self, recorded: list[Call], clock: Clock, *, has_live_calls: bool) -> None:
        self._clock, self._has_live_calls = clock, has_live_calls
        ordered = sorted(((call.turn, call) for call in flatten(recorded) if call.turn), key=lambda pair: pair[0])
        moments = [at for turn, call in ordered for at in turn[: 1 if call.ending == "abandoned" else 2]]
        self._to_come = sorted(moments, reverse=True)
        self._past: set[float] = set()
        self._workspace_uses = [
            (turn[0], call.arguments.get("command", call.arguments.get("name")))
            for turn, call in ordered
            if isinstance(call, FunctionCall) and call.name in (WORKSPACE_RUN, WORKSPACE_FILE)
        ]
        self.follows_the_recording = bool(moments)
        self.waited_in_vain = False
        self._is_over = False
        self.began = self._last_event = clock.now()
        self._lag = 0.0
        """How far this run has been behind the recording."""
        self._last_answered: CallInProgress | None = None
        self._next_to_be_answered: CallInProgress | None = None
        self._change: Future[None] | None = None
        self._lock = threading.RLock()

    def _note(self, moments: Iterable[float] = ()) -> None:
        with self._lock:
            self._last_event = self._clock.now()
            for moment in moments:
                self._past.add(moment)
                self._lag = max(self._lag, self._last_event - self.began - moment)
            while self._to_come and self._to_come[-1] in self._past:
                self._to_come.pop()
            change, self._change = self._change, None
        if change:
            change.set_result(None)

    def _next_change(self) -> Future[None]:
        """A future that the next event completes. Get it before you look at what the event may change."""
        with self._lock:
            self._change = self._change or Future()
            return self._change

    def start(self, started: CallInProgress) -> None:
        if not started.turn:
            self.follows_the_recording = False
        self._note((started.turn or [])[:1])

    def skip(self, calls: list[Call]) -> None:
        """Pass over the calls that a replayed tool once made."""
        self._note([moment for call in flatten(calls) for moment in call.turn or []])

    def end(self, ended: CallInProgress) -> None:
        with self._lock:
            if ended.ended is None:
                ended.ended, self._last_answered = self._clock.now(), ended
            if self._next_to_be_answered is ended:
                self._next_to_be_answered = None
        self._note(ended.turn or [])

    def stop(self) -> None:
        self._is_over, self.follows_the_recording = True, False
        self._note()

    async def take_turn(self, answered: CallInProgress) -> None:
        """Wait until the agent may have this answer."""
        try:
            if answered.ended is not None or blocks_a_loop():
                return
            if answered.turn:
                await self._in_recorded_order(answered.turn[1])
            call = answered.call if answered.is_reused else None
            if self._has_live_calls and call and call.is_concurrent and not self.follows_the_recording:
                # The call races live ones, or another variant's order decides what can be shared next.
                await self._until(answered.started + call.latency, answered)
            if not self._is_next_anyway(answered):
                await self._after_the_last_answer(answered)
        finally:
            self.end(answered)

    async def _in_recorded_order(self, own: float) -> None:
        while True:
            change, awaited = self._next_change(), self._to_come[-1:]
            if not (self.follows_the_recording and awaited and awaited[0] < own):
                return
            if await self._waits_in_vain(awaited[0], change):
                self.waited_in_vain, self.follows_the_recording = True, False
                self._note()

    async def _waits_in_vain(self, moment: float, change: Future[None]) -> bool:
        """Wait a while for a change. True if the moment is overdue and the agent has stalled."""
        if (seconds := self.began + moment + self._lag + _GRACE - self._clock.now()) > 0:
            await self._clock.pause(seconds, change)
            return False
        return await self._has_stalled(moment)

    async def _has_stalled(self, recorded_wait: float) -> bool:
        """Whether nothing happens for a while. A slow machine may still be working towards what is awaited."""
        last, change = self._last_event, self._next_change()
        if self._clock.now() - last > _PATIENCE + _SLOWDOWN * recorded_wait:
            return True
        for _ in range(3):
            await self._clock.pause(_GRACE / 10, change)
            if self._last_event != last or not await self._clock.is_idle(with_children=True):
                return False
        return self._last_event == last

    async def _until(self, deadline: float, waiting: CallInProgress) -> None:
        while True:
            change = self._next_change()
            if self._is_over or waiting.ended or (seconds := deadline - self._clock.now()) <= 0:
                return
            await self._clock.pause(seconds, change)

    def _is_next_anyway(self, answered: CallInProgress) -> bool:
        last = self._last_answered
        if not (self._has_live_calls or answered.turn):
            return True
        return not self._next_to_be_answered and (not last or answered.follows(last))

    async def _after_the_last_answer(self, answered: CallInProgress) -> None:
        """Let the agent take the last answer in first, or this one could overtake it on the way."""
        while True:
            with self._lock:
                change, ahead = self._next_change(), self._next_to_be_answered
                self._next_to_be_answered = ahead or answered
            if not ahead:
                break
            await self._clock.pause(_MOST_TO_TAKE_IN, change)
        deadline = ((self._last_answered and self._last_answered.ended) or 0) + _MOST_TO_TAKE_IN
        while self._clock.now() < deadline and not self._is_over:
            for _ in range(_LOOP_ROUNDS):
                await self._clock.pause(0)
            is_one_thread = not (answered.is_remote or answered.caller.root.has_threads)
            if is_one_thread or await self._clock.is_idle(with_children=answered.is_remote):
                return

    async def waits_longer(self, abandoned: CallInProgress) -> bool:
        """Withhold a call that the recorded agent gave up on. True if the agent keeps waiting, False if it ends."""
        assert abandoned.call, "the call is recorded"
        try:
            await self._until(abandoned.started + 1.1 * abandoned.call.latency + _GRACE, abandoned)
            while not (self._is_over or abandoned.ended):
                if await self._has_stalled(abandoned.call.latency):
                    return not abandoned.ended
            return False
        finally:
            self.end(abandoned)

    @contextmanager
    def workspace_turn(self, command_or_name: str | None, lock: "threading.RLock") -> Iterator[None]:
        """Hold the workspace's lock once the uses that were recorded before this one are done.

        A use has to start in order, and not only end in order, since it sees the files. None is a use that is not
        recorded.
        """
        uses, stalled_at = self._workspace_uses, None
        while True:
            change = self._next_change()
            with lock:
                if self._is_over or len(uses) == stalled_at:  # the agent has changed
                    uses.clear()
                own = next((use for use in uses if use[1] == command_or_name), None)
                if own is None or own is uses[0]:
                    try:
                        yield
                    finally:
                        if own in uses:
                            uses.remove(own)
                            self._note()
                    return
                awaited, left = uses[0][0], len(uses)
            stalled_at = left if blocking(self._waits_in_vain(awaited, change)) else None
