"""Puts the patches in place while any episode runs, and takes them away afterwards."""

import contextvars
import functools
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from importlib import import_module
from importlib.util import find_spec

from agentbench.recording.intercept.clients import aiohttp_door, botocore_signing, httpx_door, urllib3_door
from agentbench.recording.intercept.guards import guard_other_libraries
from agentbench.recording.intercept.log_scrubbing import scrub_logs
from agentbench.recording.intercept.proxy.children import route_children
from agentbench.recording.intercept.replacing import replacer
from agentbench.tracing.trace import current_trace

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

    def _carry_context_into_threads(self) -> None:
        start, submit = threading.Thread.start, ThreadPoolExecutor.submit

        def start_in_context(thread: threading.Thread) -> None:
            if current_trace():
                thread.run = functools.partial(contextvars.copy_context().run, thread.run)  # type: ignore[method-assign]
            start(thread)

        def submit_in_context(
            pool: ThreadPoolExecutor, work: Callable[..., object], /, *args: object, **kwargs: object
        ) -> object:
            # A pool's threads outlive the episode, so the work gets its context and the threads get none.
            run = contextvars.copy_context().run
            return contextvars.Context().run(lambda: submit(pool, lambda: run(work, *args, **kwargs)))

        self.replace(threading.Thread, "start", start_in_context)
        self.replace(ThreadPoolExecutor, "submit", submit_in_context)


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
