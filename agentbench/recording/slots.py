"""An episode's calls, in the order in which they started."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from agentbench.recording.calls import Call, Place
from agentbench.recording.problems import Problem


@dataclass
class Slot:
    """A call's place in the episode, taken when it starts."""

    place: Place
    call: Call | None
    """The recorded or finished call; None while it has to go, or is going, live."""
    failure: Problem | None = None
    """A fault that a retry of the same request may still cure."""
    runs_in_replay: bool = False
    """For a tool: whether it has effects, so that it is not replayed as a whole."""
    inner: list["Slot"] = field(default_factory=list)


_running_tool: ContextVar[Slot | None] = ContextVar("agentbench_running_tool", default=None)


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
        self._outermost: list[Slot] = []
        self.unfinished: dict[Place, Slot] = {}
        """Those that went live, and have no answer yet."""

    def add(self, slot: Slot) -> Slot:
        """Under the tool that is running, if any."""
        tool = _running_tool.get()
        (tool.inner if tool else self._outermost).append(slot)
        return slot

    def retry(self, key: str) -> Slot | None:
        """The slot of a failed call with this key, opened again."""
        for (failed_key, _), slot in self.unfinished.items():
            if slot.failure and failed_key == key:
                slot.failure = None
                return slot
        return None

    @property
    def failures(self) -> list[Problem]:
        return [slot.failure for slot in self.unfinished.values() if slot.failure]

    @property
    def played(self) -> list[Call]:
        return finished(self._outermost)
