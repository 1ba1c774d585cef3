"""Tells whether the agent has stopped working, and is waiting for something."""

import os
import threading
import time
from collections import defaultdict
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path

from agentbench.calls.clock import Pause

_PROCESSES = Path("/proc")
_SECONDS_OF_NOISE = 0.0003


def is_quiet(*, with_children: bool) -> Generator[Pause, None, bool]:
    """Linux also tells of a thread that only lacks a free core. Elsewhere the pause has to be enough."""
    before = time.process_time() - time.thread_time()
    yield Pause(0.005 if with_children else 0.001)
    pids = _family(str(os.getpid())) if with_children else ["self"]
    threads = (path for pid in pids for path in _entries(_PROCESSES / pid / "task"))
    ours = str(threading.get_native_id())
    if any(path.name != ours and _status(path)[:1] in (["R"], ["D"]) for path in threads):
        return False
    return time.process_time() - time.thread_time() - before < _SECONDS_OF_NOISE


def _entries(folder: Path) -> list[Path]:
    with suppress(OSError):
        return [path for path in folder.iterdir() if path.name.isdigit()]
    return []


def _status(path: Path) -> list[str]:
    """The state and the parent; nothing for one that has just ended."""
    with suppress(OSError):
        return (path / "stat").read_bytes().rpartition(b")")[2].decode().split()[:2]
    return []


def _family(pid: str) -> list[str]:
    children = defaultdict(list)
    for path in _entries(_PROCESSES):
        children["".join(_status(path)[1:])].append(path.name)
    family = [pid]
    for member in family:
        family += children[member]
    return family
