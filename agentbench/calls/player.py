"""A player serves one episode from its cassette and, while recording, collects the new one."""

import mmap
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from typing import NoReturn

from agentbench.calls.callers import current_lane, root_lane
from agentbench.calls.clock import Pauses
from agentbench.calls.model_check import ModelCheck
from agentbench.calls.playback import Playback
from agentbench.calls.progress import Slot, inside_tool
from agentbench.calls.recorder import Recorder, cannot_write
from agentbench.calls.session import Session
from agentbench.capture.credentials import placeholders_to_replay
from agentbench.cassettes.calls import Call, CassetteError, FunctionCall, ModelCall, model_calls
from agentbench.cassettes.cassette import read_cassette
from agentbench.cassettes.location import Location
from agentbench.cassettes.masks import MatchRules
from agentbench.cassettes.redaction import Redactor
from agentbench.core.cancellation import Abort, Cause, Fault, Problem, Stale
from agentbench.trace.trace import Attachment, running_traces


class Player:
    def __init__(
        self,
        location: Location,
        session: Session,
        model_check: ModelCheck | None = None,
        rules: MatchRules | None = None,
    ) -> None:
        self.rules = rules or MatchRules()
        self.location = location
        self.session = session
        self.model_check = model_check
        self.secrets = Redactor()
        self.playback = Playback(None, strict=False)
        self._recorder = Recorder(location, session, self.rules) if session.recording else None
        self._problem: Problem | None = None
        self.loose_ends: list[Callable[[], None]] = []
        """Each finishes, or waits for, a live call that the agent has left behind."""
        self.on_halt: list[Callable[[], None]] = []
        """Each ends something that an exception cannot reach, such as another process."""
        self.state: Callable[[], str] | None = None
        """Gives a digest of the episode's workspace."""
        self.rewrite: Callable[[str, bytes], tuple[str, bytes]] | None = None
        """Changes the URL and the body of each request, before it is matched or sent."""
        self._pid = os.getpid()
        self._called_from_fork = mmap.mmap(-1, 1)  # a forked child can write to it
        self._ended = False
        self._needs_lost_key = False
        self._settled = 0
        self._lock = threading.RLock()

    @contextmanager
    def playing(self) -> Iterator["Player"]:
        """Open the cassette, and make this the current player."""
        with ExitStack() as stack:
            try:
                if self._recorder:
                    stack.enter_context(self._recorder.taking_turn())
                self.playback = Playback(self.read(), strict=not self._recorder, rules=self.rules)
            except CassetteError as error:
                self.refuse(Problem.of(Cause.CASSETTE, detail=error))
            except OSError as error:
                self.refuse(cannot_write(self.location, error))
            if not self._recorder:
                stack.enter_context(placeholders_to_replay(self.playback.recorded))
            yield _player.set(self)

    def read(self) -> list[Call] | None:
        if self._recorder:
            return self._recorder.read()
        return read_cassette(self.location.cassette, any_vcr=self.location.named)

    def start(self, asked: Call, *, is_remote: bool = False, is_retry: bool = False) -> Slot:
        """Find the call. A slot that comes back empty has to go live, and then to `finish` or `fail`."""
        if isinstance(asked, ModelCall) and os.getpid() != self._pid and not inside_tool():
            self._called_from_fork[0] = 1
            raise ChildProcessError(Problem.of(Cause.FORKED).sentence)  # a pool would wait for ever on a `Abort`
        with self._lock:
            if self._problem or self._ended:
                self.abort(self._problem or Problem.of(Cause.LATE_CALL))
            if self.model_check and (problem := self.model_check.problem_with(asked)):
                self.abort(problem)
            playback, lane = self.playback, root_lane() if is_remote else current_lane()
            asked.lane = lane.label
            tries = playback.slots.retried(asked.key, says_so=is_retry)
            place, own = (tries[-1].place, None) if tries else playback.take(asked)
            found = self._recorder.paid_for(place, asked, own) if self._recorder and not tries else own
            if found is None and playback.lost_key:  # the model would get the placeholder, and the answer be kept
                self._needs_lost_key = True
                self._halt()
                raise Fault(playback.lost_key)
            if found is None and not self._recorder:
                self._miss(asked)
            if found is None and isinstance(asked, ModelCall) and (problem := self.session.why_not_live()):
                self.abort(problem)
            aside = asked.aside if isinstance(asked, ModelCall) else None
            turn = own.turn if own and found is own else None
            slot = Slot(place, found, lane, aside, is_remote, found is not None, turn, earlier_tries=tries)
            playback.turns.start(playback.slots.add(slot))
            return slot

    def _miss(self, asked: Call) -> NoReturn:
        self.playback.miss(asked)
        self._halt()
        raise Stale(f"this call is not in {self.location.cassette}")

    def skip_inner(self, tool: FunctionCall) -> None:
        with self._lock:
            self.playback.skip_inner(tool)

    def finish(self, slot: Slot, call: Call) -> None:
        assert self._recorder, "only a recording makes live calls"
        with self._lock:
            slot.call, slot.abandon, slot.is_reused = call, None, False
            for earlier in slot.earlier_tries:
                earlier.call = None
            call.is_concurrent = self.playback.slots.is_concurrent(slot)
            try:
                self._recorder.note(slot.place, call)
            except OSError as error:
                self.abort(cannot_write(self.location, error))

    def fail(self, slot: Slot, problem: Problem | None, call: Call | None) -> None:
        """A live call brought no answer. `call` is stored in place of the problem if the agent goes on from it."""
        with self._lock:
            slot.call, slot.abandon, slot.failure = call, None, problem
            if call and self._recorder:
                self._recorder.stamp(call)
            if problem and slot not in self.playback.slots.failed:
                self.playback.slots.failed.append(slot)
        self.playback.turns.end(slot)

    def outwait(self, slot: Slot) -> Pauses:
        """For a recorded call that the agent gave up on. It has to do so again, so this never returns."""
        if (yield from self.playback.turns.outwait(slot)):
            self.cannot_replay(slot)
        raise Abort("the agent has ended")

    def cannot_replay(self, slot: Slot) -> NoReturn:
        """The agent needs more of a recorded call than it did."""
        assert slot.call, "it is recorded"
        if self._recorder:
            self.session.asking_again.add(self.location)
            self.abort(Problem.of(Cause.ASK_AGAIN))
        self.playback.outlasted = self.playback.outlasted or slot.call
        self._miss(slot.call)

    def refuse(self, problem: Problem) -> Problem:
        """Refuse every further call, and leave the cassette as it is. The first problem is the one that counts."""
        self._problem = self._problem or replace(problem, sentence=self.secrets.scrub(problem.sentence))
        if problem.lasting:
            self.session.stopped = self.session.stopped or self._problem
        self._halt()
        return self._problem

    @property
    def lacks_a_call(self) -> bool:
        return bool(self.playback.missed or self._needs_lost_key)

    @property
    def is_halted(self) -> bool:
        return bool(self._problem) or self.lacks_a_call

    def _halt(self) -> None:
        self.playback.turns.stop()
        for end in list(self.on_halt):
            end()

    def expire(self) -> bool:
        """The provider has lost an earlier response. False if that cannot be one that was replayed."""
        calls = model_calls(self.playback.calls())
        if not self._recorder or all(call.recorded_at == self.session.started for call in calls):
            return False
        try:
            self._recorder.start_afresh()
            self.refuse(Problem.of(Cause.EXPIRED))
        except OSError as error:
            self.refuse(cannot_write(self.location, error))
        return True

    def settle(self, crash: BaseException | None = None) -> None:
        """Call it once the agent is done, with what it raised by mistake."""
        if self._called_from_fork[0]:
            self.refuse(Problem.of(Cause.FORKED))
        while self.loose_ends and not (self._problem and self._problem.cause is Cause.TIME_LIMIT):
            with suppress(Abort):
                self.loose_ends.pop()()
        slots = self.playback.slots
        fresh, self._settled = slots.all[self._settled :], len(slots.all)
        with suppress(Abort):
            for slot in fresh:
                if abandon := slot.abandon:
                    abandon()
                if slot.ended is None:
                    self.playback.turns.end(slot)
            for slot in fresh:
                if isinstance(slot.call, ModelCall) and slot.call.ending and not self.is_halted:
                    self._judge_fault(slot, slot.call, crash)

    def _judge_fault(self, slot: Slot, call: Call, crash: BaseException | None) -> None:
        """A call without an answer belongs in the cassette only where the agent went on another way."""
        slots = self.playback.slots
        # A crash ends the calls in flight, and is then what counts. But a time-out is the provider's doing.
        ended_by_crash = crash and call.ending == "abandoned" and not isinstance(crash, TimeoutError)
        if not (ended_by_crash or slots.went_on_from(slot)):
            if slot.is_reused:
                self.cannot_replay(slot)
        elif ended_by_crash or not crash:
            slot.failure = None

    def abort(self, problem: Problem) -> NoReturn:
        raise Fault(self.refuse(problem).sentence)

    @property
    def problem(self) -> Problem | None:
        return self._problem or next(iter(self.playback.slots.failures), None)

    def close(self, *, cut_short: bool, keep_empty: bool) -> None:
        """End the episode. After a problem the cassette stays as it was, and the journal keeps what was paid for."""
        self.settle()
        self._ended, playback = True, self.playback
        calls = playback.calls(cut_short=cut_short) if self._recorder else []
        changed = bool(calls or keep_empty or playback.recorded) and playback.differs_from_cassette(calls)
        playback.turns.stop()
        if not self._recorder:
            return
        if any(failure.lasting for failure in playback.slots.failures):
            self.session.stopped = self.session.stopped or self.problem
        if not self.problem:
            self._check_ending(cut_short)
        try:
            if not (problem := self.problem):
                playback.slots.write_turns(calls, playback.turns.began)
                self._recorder.save(calls, changed=changed)
                if cut_short and playback.matcher.unplayed:  # those are old answers still
                    self._recorder.give_up()
            elif not (self.session.stopped or problem.cause in (Cause.BUDGET, Cause.STOPPED) or problem.starts_again):
                self._recorder.give_up()
        except OSError as error:
            self.refuse(cannot_write(self.location, error))
        except CassetteError as error:
            self.refuse(Problem.of(Cause.CASSETTE, detail=error))

    def _check_ending(self, cut_short: bool) -> None:
        last = self.playback.last_model_call
        if cut_short and last and (refusal := last.refusal) and refusal.lasting:
            self.refuse(Problem.of(Cause.ENDPOINT, detail=refusal.sentence(last.request.host), lasting=True))


_player: Attachment[Player] = Attachment()


def current_player() -> Player | None:
    return _player.get()


def outgoing(url: str, body: bytes) -> tuple[str, bytes]:
    """A request as it is to be matched and sent."""
    player = current_player()
    return player.rewrite(url, body) if player and player.rewrite else (url, body)


def running_players() -> list[Player]:
    return [player for trace in running_traces() if (player := _player.get(trace))]


def refuse_stray_call() -> None:
    """Stop a call that belongs to one of several running episodes, with no telling which."""
    problem = Problem.of(Cause.STRAY_CALL)
    if players := running_players():
        for player in players:
            player.refuse(problem)
        raise Fault(problem.sentence)
