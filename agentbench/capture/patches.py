"""Puts the patches in place while any episode runs, and takes them away afterwards."""

import asyncio
import contextvars
import functools
import re
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from agentbench.calls.callers import in_a_lane_of_its_own, kind_of, note_task
from agentbench.capture import aiohttp_adapter as aiohttp_door
from agentbench.capture import botocore_signing
from agentbench.capture import httpx_adapter as httpx_door
from agentbench.capture import urllib3_adapter as urllib3_door
from agentbench.capture.guards import guard_other_libraries
from agentbench.capture.log_scrubbing import scrub_logs
from agentbench.capture.proxy.children import route_children
from agentbench.capture.replacing import replacer
from agentbench.trace.trace import current_trace

_LIBRARIES = {
    "httpx2": httpx_door.patch,
    "httpx": httpx_door.patch,
    "urllib3": urllib3_door.patch,
    "aiohttp": aiohttp_door.patch,
    "botocore.signers": botocore_signing.patch,
}


class _Patches:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.users = 0
        self.undo = ExitStack()
        self.replace = replacer(self.undo)

    def install(self) -> None:
        # Reading a cassette imports vcrpy, which imports these libraries anyway where they are installed.
        for library in _installed_libraries():
            _LIBRARIES[library](import_module(library), self.replace)
        route_children(self.replace)
        guard_other_libraries(self.replace)
        scrub_logs(self.replace)
        self._carry_context_into_threads()
        self._give_tasks_lanes()

    def _carry_context_into_threads(self) -> None:
        start, submit = threading.Thread.start, ThreadPoolExecutor.submit

        def start_in_context(thread: threading.Thread) -> None:
            if current_trace():
                run = functools.partial(contextvars.copy_context().run, thread.run)
                thread.run = in_a_lane_of_its_own(run, re.sub(r"\d+", "", thread.name))  # type: ignore[method-assign]
            start(thread)

        def submit_in_context(
            pool: ThreadPoolExecutor, work: Callable[..., object], /, *args: object, **kwargs: object
        ) -> object:
            # A pool's threads outlive the episode, so the work gets its context and the threads get none.
            job = functools.partial(contextvars.copy_context().run, work, *args, **kwargs)
            return contextvars.Context().run(submit, pool, in_a_lane_of_its_own(job, kind_of(work)))

        self.replace(threading.Thread, "start", start_in_context)
        self.replace(ThreadPoolExecutor, "submit", submit_in_context)

    def _give_tasks_lanes(self) -> None:
        create = asyncio.BaseEventLoop.create_task

        def create_task(loop: asyncio.BaseEventLoop, *args: Any, **kwargs: Any) -> asyncio.Task[object]:
            task = create(loop, *args, **kwargs)
            note_task(task)
            return task

        self.replace(asyncio.BaseEventLoop, "create_task", create_task)


_patches = _Patches()


@functools.cache
def _installed_libraries() -> list[str]:
    return [library for library in _LIBRARIES if find_spec(library.partition(".")[0])]


@contextmanager
def intercepting() -> Iterator[None]:
    with _patches.lock:
        if not _patches.users:
            _patches.install()
        _patches.users += 1
    try:
        yield
    finally:
        with _patches.lock:
            _patches.users -= 1
            if not _patches.users:
                _patches.undo.close()
