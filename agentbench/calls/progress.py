"""An episode's calls, in the order in which they started."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import pairwise
from math import inf

from agentbench.calls.callers import Lane
from agentbench.cassettes.calls import Call, ModelCall, Place, flatten
from agentbench.core.cancellation import Problem
from agentbench.trace.spans import LlmSpan, ToolSpan


@dataclass(eq=False)
class Slot:
    """A call's place in the episode, taken when it starts."""

    place: Place
    call: Call | None
    """The recorded or finished call; None while it has to go, or is going, live."""
    lane: Lane
    aside: str | None
    """The name of the `aside` in which a model is asked, or empty. None for a tool."""
    is_remote: bool = False
    """Whether another process made it."""
    is_reused: bool = False
    turn: list[float] | None = None
    """That of its call, where that is from the episode's own cassette."""
    started: float = field(default_factory=time.perf_counter)
    ended: float | None = None
    failure: Problem | None = None
    """A fault that a retry may still cure, or the agent may go on from."""
    earlier_tries: list["Slot"] = field(default_factory=list)
    abandon: Callable[[], None] | None = None
    """Ends it while it is live."""
    runs_in_replay: bool = False
    """For a tool: whether it has effects, so that it is not replayed as a whole."""
    inner: list["Slot"] = field(default_factory=list)
    span: LlmSpan | ToolSpan | None = None

    def follows(self, other: "Slot") -> bool:
        """Whether the agent made this call knowing how the other had ended."""
        ended = other.ended
        return ended is not None and self.started > ended and self.lane.goes_on_from(other.lane, ended)

    def overlaps(self, other: "Slot") -> bool:
        return other is not self and self.started < (other.ended or inf) and other.started < (self.ended or inf)


_running_tool: ContextVar[Slot | None] = ContextVar("agentbench_running_tool", default=None)


def enclosing_tool() -> Slot | None:
    return _running_tool.get()


def inside_tool() -> bool:
    """Whether this is inside a tool that a replay will not run."""
    return (tool := _running_tool.get()) is not None and not tool.runs_in_replay


@contextmanager
def running_tool(slot: Slot) -> Iterator[None]:
    token = _running_tool.set(slot)
    try:
        yield
    finally:
        _running_tool.reset(token)


def finished(slots: list[Slot]) -> list[Call]:
    return [slot.call for slot in slots if slot.call]


class Slots:
    def __init__(self) -> None:
        self.all: list[Slot] = []
        self._outermost: list[Slot] = []
        self.failed: list[Slot] = []
        """The live ones that brought no answer, until they are retried or the agent is known to have gone on."""

    def add(self, slot: Slot) -> Slot:
        """Under the tool that is running, if any."""
        tool = _running_tool.get()
        (tool.inner if tool else self._outermost).append(slot)
        self.all.append(slot)
        return slot

    def retried(self, key: str, *, says_so: bool) -> list[Slot]:
        """The failed tries that a call with this key repeats: the agent has asked nothing else since, or says so."""
        for failed in self.failed:
            if failed.place[0] == key and (says_so or not self._asked_after(failed)):
                self.failed.remove(failed)
                return [*failed.earlier_tries, failed]
        return []

    def _asked_after(self, failed: Slot) -> list[Slot]:
        return [slot for slot in self.all if slot.aside == failed.aside and slot.follows(failed)]

    def went_on_from(self, slot: Slot) -> bool:
        """Whether the agent got another answer instead: to a request that it made later, or to one that won a race."""
        others = self._asked_after(slot)
        if slot.call and slot.call.ending == "abandoned":
            others += [other for other in self.all if other.aside == slot.aside and other.overlaps(slot)]
        return any(isinstance(call, ModelCall) and not (call.ending or call.fault) for call in finished(others))

    @property
    def failures(self) -> list[Problem]:
        return [slot.failure for slot in self.failed if slot.failure]

    @property
    def played(self) -> list[Call]:
        return finished(self._outermost)

    def is_concurrent(self, slot: Slot) -> bool:
        return slot in self._outermost and any(map(slot.overlaps, self._outermost))

    def write_turns(self, calls: list[Call], began: float) -> None:
        """Into the calls that are about to be saved. An agent that did one thing after another needs none."""
        for call in flatten(calls):
            call.turn, call.lane = None, ""
        groups = [self._outermost, *(slot.inner for slot in self.all if slot.runs_in_replay)]
        # A thread that started late may be early the next time.
        in_threads = len({slot.lane.label for slot in self.all if slot.lane.root.has_threads}) > 1
        if in_threads or not all(later.follows(earlier) for group in groups for earlier, later in pairwise(group)):
            for slot in self.all:
                if slot.call:
                    moments = slot.started, slot.ended or time.perf_counter()
                    slot.call.turn, slot.call.lane = [round(at - began, 6) for at in moments], slot.lane.label
