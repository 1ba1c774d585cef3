"""A caller is one of an agent's threads, tasks or jobs in a pool. Its id is the same in every run."""

import asyncio
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from typing import TypeVar
from weakref import WeakKeyDictionary

from agentbench.calls.clock import Clock, current_task

T = TypeVar("T")


class Caller:
    def __init__(self, clock: Clock, parent: "Caller | None" = None, number: int = 0) -> None:
        self._clock, self._parent, self._started = clock, parent, clock.now()
        self._children: Counter[str] = Counter()
        self.root: Caller = parent.root if parent else self
        # Leading zeros are left out: whether an agent has a thread or a task around it depends on how it is run.
        self.id: str = f"{parent.id}.{number}" if parent and parent.id else str(number or "")
        self.has_threads = False
        """Whether the agent has started any. Only the root knows."""

    def _child(self, kind: str) -> "Caller":
        """Each kind of work is counted separately, since only a live run starts some of them, such as a DNS lookup."""
        self._children[kind] += 1
        return Caller(self._clock, self, self._children[kind] - 1)

    def _with_ancestors(self) -> Iterator["Caller"]:
        caller: Caller | None = self
        while caller:
            yield caller
            caller = caller._parent

    def can_know_of(self, other: "Caller", moment: float) -> bool:
        """Whether this caller can know what `other` did until then: it is `other`, its ancestor, or started since."""
        known = set(other._with_ancestors())
        return all(caller._started > moment for caller in self._with_ancestors() if caller not in known)

    def current(self) -> "Caller":
        """The caller under this root that is running now."""
        task = current_task()
        caller: Caller | None = (_of_task.get(task) if task else None) or getattr(_of_thread, "caller", None)
        return caller if caller and caller.root is self else self

    def started_this_thread(self) -> bool:
        """Whether this thread, or this job in a pool, was started by a caller under this root."""
        return hasattr(_of_thread, "caller") and _of_thread.caller.root is self

    def add_task(self, task: asyncio.Task[object]) -> None:
        _of_task[task] = self.current()._child(getattr(task.get_coro(), "__qualname__", ""))

    def for_a_thread(self, work: Callable[[], T], kind: str) -> Callable[[], T]:
        """Wrap work that another thread is about to get, so that it runs as a caller of its own."""
        caller, self.has_threads = self.current()._child(kind), True

        def run() -> T:
            _of_thread.caller = caller
            return work()

        return run


_of_task: WeakKeyDictionary[asyncio.Task[object], Caller] = WeakKeyDictionary()
_of_thread = threading.local()
