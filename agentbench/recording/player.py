"""The one matcher. A player serves one episode from its cassette and, while recording, collects the new one."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property
from typing import Literal, NoReturn

from agentbench.recording.budget import Budget
from agentbench.recording.calls import Call, ModelCall, ToolCall, flatten
from agentbench.recording.cassette import dump_cassette, read_cassette
from agentbench.recording.errors import CassetteError, Fault, Stale
from agentbench.recording.journal import append_to_journal, read_journal
from agentbench.recording.paths import Location, replace_file
from agentbench.recording.protocols import is_refusal
from agentbench.recording.secrets import Secrets
from agentbench.tracing.trace import Attachment, running_traces

Index = dict[tuple[str, int], Call]
"""Calls by key and occurrence number."""


def timestamp() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


@dataclass
class Session:
    """What all the players of one run have in common."""

    mode: Literal["replay", "record", "rerecord"] = "replay"
    started: str = field(default_factory=timestamp)
    model: str | None = None
    """`--agent-model`."""
    verify: bool = False
    budget: Budget | None = None
    stopped: str | None = None
    """Why no further call may go live: a fault that every episode would meet."""

    @property
    def recording(self) -> bool:
        return self.mode != "replay"


@dataclass
class Slot:
    """A call's place in the episode, taken when it starts."""

    asked: Call
    occurrence: int
    call: Call | None
    """The recorded or finished call; None while it has to go, or is going, live."""
    failure: str | None = None
    lasting: bool = False
    """Whether every other call would meet that failure too."""
    inner: list["Slot"] = field(default_factory=list)


_player: Attachment["Player"] = Attachment()
_running_tool: ContextVar[Slot | None] = ContextVar("agentbench_running_tool", default=None)


def current_player() -> "Player | None":
    return _player.get()


def inside_tool() -> bool:
    return _running_tool.get() is not None


def running_players() -> list["Player"]:
    return [player for trace in running_traces() if (player := _player.get(trace))]


def refuse_stray_call() -> None:
    """Stop a call that belongs to one of several running episodes, with no telling which."""
    reason = "A call came from a thread that no episode started. Record with --agent-concurrency 1."
    players = running_players()
    for player in players:
        with suppress(Fault):
            player.abort(reason)
    if players:
        raise Fault(reason)


@contextmanager
def running_tool(slot: Slot) -> Iterator[None]:
    token = _running_tool.set(slot)
    try:
        yield
    finally:
        _running_tool.reset(token)


def _index(calls: list[Call]) -> Index:
    seen: Counter[str] = Counter()
    index: Index = {}
    for call in flatten(calls):
        key = call.key
        index[key, seen[key]] = call
        seen[key] += 1
    return index


def finished(slots: list[Slot]) -> list[Call]:
    return [slot.call for slot in slots if slot.call]


class Player:
    def __init__(self, location: Location, session: Session, usual_model: str | None = None) -> None:
        """`usual_model` is the one that `--agent-model` replaces; None where it replaces every model."""
        self.location = location
        self.session = session
        self.secrets = Secrets()
        self.recorded: list[Call] | None = None
        """The cassette as it was found; None if there was none."""
        self.missed: list[Call] = []
        self.differing_tools: list[tuple[ToolCall, ToolCall]] = []
        """Under `--agent-verify`: what was recorded, and what the tool gives now."""
        self.over_budget = False
        self._usual_model = usual_model
        self._fault: str | None = None
        self._ended = False
        self._slots: list[Slot] = []
        self._unfinished: dict[tuple[str, int], Slot] = {}
        self._started: Counter[str] = Counter()
        self._own: Index = {}
        self._lock = threading.RLock()

    @contextmanager
    def playing(self) -> Iterator["Player"]:
        """Make this the current player. A recording also waits for any other variant of its task and trial."""
        with ExitStack() as stack:
            try:
                if self.session.recording:
                    from filelock import FileLock

                    self.location.prepare()
                    stack.enter_context(FileLock(self.location.lock))
                self._load()
            except CassetteError as error:
                self._fault = str(error)
            except OSError as error:
                self._fault = self.session.stopped = self._cannot_write(error)
            yield _player.set(self)

    def _load(self) -> None:
        if self.session.mode == "rerecord":
            self.location.journal.unlink(missing_ok=True)
            with suppress(CassetteError):
                self.recorded = read_cassette(self.location.cassette, any_vcr=self.location.named)
            return
        self.recorded = read_cassette(self.location.cassette, any_vcr=self.location.named)
        self._own = _index(self.recorded or [])
        if self.session.recording:
            self._own |= read_journal(self.location.journal)

    @cached_property
    def _shared(self) -> Index:
        shared: Index = {}
        for sibling in reversed(self.location.siblings()):
            calls: Index = {}
            with suppress(CassetteError):  # its own episode reports that
                calls = _index(read_cassette(sibling.cassette) or [])
            for place, call in (calls | read_journal(sibling.journal)).items():
                if self.session.mode == "record" or call.recorded_at == self.session.started:
                    shared[place] = call
        return shared

    def start(self, asked: Call) -> Slot:
        """Find the call. A slot that comes back empty has to go live, and then to `finish` or `fail`."""
        with self._lock:
            if self._fault:
                raise Fault(self._fault)
            if self._ended:
                self.abort("A call was made after the test had ended. Make it in the test itself.")
            self._check_model(asked)
            key = asked.key
            slot = self._retried(key) or self._new_slot(asked, key)
            if slot.call is None:
                if not self.session.recording:
                    self.missed.append(asked)
                    raise Stale(f"this call is not in {self.location.cassette}")
                if isinstance(asked, ModelCall):
                    self._check_going_live()
                self._unfinished[key, slot.occurrence] = slot
            return slot

    def _check_going_live(self) -> None:
        if self.session.stopped:
            self.abort(self.session.stopped)
        if self.session.budget and not self.session.budget.allows_a_call():
            self.over_budget = True
            self.abort("The budget is spent.")

    def _check_model(self, asked: Call) -> None:
        new = self.session.model
        if not new or not isinstance(asked, ModelCall) or asked.request.operation in ("embeddings", "moderations"):
            return
        model = asked.request.payload.get("model", new)
        if model != new and self._usual_model in (None, model):
            self.abort(
                f"--agent-model is {new}, but the agent still asks for {model}. Leave the model to the suite or the "
                "test's marker: a function gets it through a parameter named `llm`."
            )

    def _retried(self, key: str) -> Slot | None:
        for (failed_key, _), slot in self._unfinished.items():
            if slot.failure and failed_key == key:
                slot.failure = None
                return slot
        return None

    def _new_slot(self, asked: Call, key: str) -> Slot:
        place = (key, self._started[key])
        self._started[key] += 1
        found = self._own.get(place)
        if self.session.recording:
            if found is None and (found := self._shared.get(place)):
                found = replace(found, role=asked.role, action=asked.action)
            # A refusal costs nothing to ask again, and its cause (a model not yet pulled, say) may be gone.
            if isinstance(found, ModelCall) and found.response and is_refusal(found.response):
                found = None
        slot = Slot(asked, place[1], found)
        tool = _running_tool.get()
        (tool.inner if tool else self._slots).append(slot)
        return slot

    def agent_ended(self) -> None:
        """Scorers come next. `--agent-model` does not replace a judge's model, or it would judge itself."""
        self._usual_model = ""

    def holds(self, method: str, operation: str) -> bool:
        """Whether the cassette has a call of this kind: one that vcrpy wrote may hold any request."""
        return (method, operation) in self._operations

    @cached_property
    def _operations(self) -> set[tuple[str, str]]:
        calls = self.recorded or []
        return {(call.request.method, call.request.operation) for call in calls if isinstance(call, ModelCall)}

    def skip_inner(self, tool: ToolCall) -> None:
        """Count the calls that a replayed tool once made as played."""
        with self._lock:
            self._started.update(call.key for call in flatten(tool.inner))

    def finish(self, slot: Slot, call: Call) -> None:
        call.recorded_at = self.session.started
        with self._lock:
            slot.call = call
            self._unfinished.pop((call.key, slot.occurrence), None)
            try:
                append_to_journal(self.location.journal, slot.occurrence, call)
            except OSError as error:
                self.abort(self._cannot_write(error), whole_run=True)

    def fail(self, slot: Slot, reason: str, lasting: bool) -> None:
        """Note a fault that a retry of the same request may still cure."""
        slot.failure, slot.lasting = self.secrets.scrub(reason), lasting

    def abort(self, reason: str, *, whole_run: bool = False) -> NoReturn:
        self._fault = self._fault or self.secrets.scrub(reason)
        if whole_run:
            self.session.stopped = self.session.stopped or self._fault
        raise Fault(self._fault)

    def stop(self) -> None:
        """Refuse every further call, and leave the cassette as it is."""
        self._fault = self._fault or "The run was stopped."

    @property
    def fault(self) -> str | None:
        failures = (slot.failure for slot in self._unfinished.values() if slot.failure)
        return self._fault or next(failures, None)

    @property
    def played(self) -> list[Call]:
        return finished(self._slots)

    @property
    def unplayed(self) -> list[Call]:
        """Recorded calls that the agent did not make."""
        index = self._own if self.session.mode == "replay" else _index(self.recorded or [])
        waiting = {id(call) for (key, occurrence), call in index.items() if occurrence >= self._started[key]}
        return [call for call in self.recorded or [] if waiting and any(id(c) in waiting for c in flatten([call]))]

    @property
    def must_play_all(self) -> bool:
        """Not so for a file that vcrpy wrote: it never asked that, so they gather calls that nobody makes."""
        return not self.session.recording and all(call.recorded_at for call in self.recorded or [])

    def save(self, *, crashed: bool = False, keep_empty: bool = True) -> None:
        """End a recording. After a fault the cassette stays as it was, and the journal keeps what was paid for."""
        self._ended = True
        if any(slot.failure and slot.lasting for slot in self._unfinished.values()):
            self.session.stopped = self.session.stopped or self.fault
        if not self.session.recording or self.fault:
            return
        if self._unfinished and not crashed:
            self._fault = "The agent ended while a call was in flight, so this cannot be replayed. Await every call."
            return
        calls = self.played + self.unplayed if crashed else self.played
        try:
            if calls != self.recorded and (calls or keep_empty or self.recorded):
                replace_file(self.location.cassette, dump_cassette(calls), self.location.work_folder)
            self.location.journal.unlink(missing_ok=True)
        except OSError as error:
            self._fault = self.session.stopped = self._cannot_write(error)

    def _cannot_write(self, error: OSError) -> str:
        return f"Cannot write under {self.location.root}: {error.strerror}. Mend that, and resume with --agent-record."
