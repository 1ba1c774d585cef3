"""A lane is one of an agent's threads, tasks or jobs in a pool. It has the same label in every run."""

import asyncio
import functools
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from typing import TypeVar
from weakref import WeakKeyDictionary

from agentbench.calls.clock import running_loop
from agentbench.trace.trace import Attachment, current_trace

T = TypeVar("T")


class Lane:
    def __init__(self, parent: "Lane | None" = None, number: int = 0) -> None:
        self.parent = parent
        self.root: Lane = parent.root if parent else self
        self.born = time.perf_counter()
        # Leading zeros are left out: whether an agent has a thread or a task around it depends on how it is run.
        self.label: str = f"{parent.label}.{number}" if parent and parent.label else str(number or "")
        self.has_threads = False
        """Whether the agent has used any. Only the root knows."""
        self._branches: Counter[str] = Counter()

    def branch(self, kind: str) -> "Lane":
        """Each kind of work is counted separately, since only a live run starts some of them, such as a DNS lookup."""
        self._branches[kind] += 1
        return Lane(self, self._branches[kind] - 1)

    def line(self) -> Iterator["Lane"]:
        """Itself, and those from which it came."""
        lane: Lane | None = self
        while lane:
            yield lane
            lane = lane.parent

    def goes_on_from(self, other: "Lane", moment: float) -> bool:
        """Whether it can know what `other` did until then: it is that lane, is above it, or has branched off since."""
        known = set(other.line())
        return all(lane.born > moment for lane in self.line() if lane not in known)


_root: Attachment[Lane] = Attachment()
_of_task: WeakKeyDictionary[asyncio.Task[object], Lane] = WeakKeyDictionary()
_of_thread = threading.local()


def root_lane() -> Lane:
    return _root.get() or (_root.set(Lane()) if current_trace() else Lane())


def current_lane() -> Lane:
    task = asyncio.current_task() if running_loop() else None
    lane: Lane | None = (_of_task.get(task) if task else None) or getattr(_of_thread, "lane", None)
    root = root_lane()
    return lane if lane and lane.root is root else root


def lane_of_this_thread() -> Lane | None:
    return getattr(_of_thread, "lane", None)


def note_task(task: asyncio.Task[object]) -> None:
    _of_task[task] = current_lane().branch(getattr(task.get_coro(), "__qualname__", ""))


def in_a_lane_of_its_own(work: Callable[[], T], kind: str) -> Callable[[], T]:
    """For work that another thread is about to get."""
    lane = current_lane().branch(kind)
    lane.root.has_threads = True

    def run() -> T:
        _of_thread.lane = lane
        return work()

    return run


def kind_of(work: object) -> str:
    """`asyncio.to_thread` hands over a partial, with the function as its first argument."""
    return getattr(work.args[0] if isinstance(work, functools.partial) and work.args else work, "__qualname__", "")
