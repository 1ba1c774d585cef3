"""Time and waiting. The transport is written once, as async code, and `blocking` runs it for a sync caller."""

import asyncio
import os
import threading
import time
from collections import defaultdict
from collections.abc import Coroutine
from concurrent import futures
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from math import inf
from pathlib import Path
from typing import Any, TypeVar, cast

T = TypeVar("T")
_PROCESSES = Path("/proc")
_SECONDS_OF_NOISE = 0.0003

_blocked_task: ContextVar[object] = ContextVar("agentbench_blocked_task", default=None)


def current_task() -> asyncio.Task[Any] | None:
    try:
        return asyncio.current_task()
    except RuntimeError:  # no loop is running
        return None


def blocking(work: Coroutine[Any, Any, T]) -> T:
    """Run a coroutine to its end without an event loop. Each of its pauses blocks this thread."""
    token = _blocked_task.set(current_task())
    try:
        work.send(None)
    except StopIteration as done:
        return cast(T, done.value)
    finally:
        _blocked_task.reset(token)
    work.close()
    raise RuntimeError("A sync call waited for an event loop.")


def blocks_a_loop() -> bool:
    """Whether this is a sync call inside an event loop, which therefore cannot wait for the loop's other calls."""
    try:
        return asyncio.current_task() in (None, _blocked_task.get())  # a loop's callback is in no task
    except RuntimeError:
        return False


@dataclass
class Pause:
    """A time that is not the agent's, since a provider's fault is being waited out."""

    start: float
    end: float = inf


class Clock:
    """Everything that the scheduler knows of time. A test can replace it."""

    def now(self) -> float:
        return time.perf_counter()

    async def pause(self, seconds: float, until: futures.Future[None] | None = None) -> None:
        """`until` ends the pause early. With 0 seconds, the event loop makes one round."""
        if current_task() is None or blocks_a_loop():  # a sync caller, or trio
            if until:
                futures.wait([until], seconds)
            elif seconds:
                time.sleep(seconds)
        elif until:
            await asyncio.wait([asyncio.wrap_future(until)], timeout=seconds)
        else:
            await asyncio.sleep(seconds)

    async def is_idle(self, *, with_children: bool) -> bool:
        """Whether the agent has stopped working, and waits for something.

        Linux also shows a thread that only lacks a free core. Elsewhere the short pause has to be enough.
        """
        before = time.process_time() - time.thread_time()
        await self.pause(0.005 if with_children else 0.001)
        pids = _with_descendants(str(os.getpid())) if with_children else ["self"]
        threads = (path for pid in pids for path in _numbered(_PROCESSES / pid / "task"))
        ours = str(threading.get_native_id())
        if any(path.name != ours and _state_and_parent(path)[:1] in (["R"], ["D"]) for path in threads):
            return False
        return time.process_time() - time.thread_time() - before < _SECONDS_OF_NOISE


def cpu_waits() -> dict[str, float]:
    """How many seconds each other thread of this process and its descendants has waited for a CPU. Only Linux tells."""
    waits, ours = {}, str(threading.get_native_id())
    for pid in _with_descendants(str(os.getpid())):
        for path in _numbered(_PROCESSES / pid / "task"):
            with suppress(OSError, IndexError):
                waits[path.name] = int((path / "schedstat").read_bytes().split()[1]) / 1e9
    waits.pop(ours, None)
    return waits


def _numbered(folder: Path) -> list[Path]:
    with suppress(OSError):
        return [path for path in folder.iterdir() if path.name.isdigit()]
    return []


def _state_and_parent(path: Path) -> list[str]:
    """Empty for a process or thread that has just ended."""
    with suppress(OSError):
        return (path / "stat").read_bytes().rpartition(b")")[2].decode().split()[:2]
    return []


def _with_descendants(pid: str) -> list[str]:
    children = defaultdict(list)
    for path in _numbered(_PROCESSES):
        children["".join(_state_and_parent(path)[1:])].append(path.name)
    family = [pid]
    for member in family:
        family += children[member]
    return family
