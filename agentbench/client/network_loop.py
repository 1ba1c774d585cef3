"""An event loop that outlives episodes.

Each episode has a loop of its own, and a connection cannot outlive its loop. Made here, it serves the whole run.
"""

import asyncio
import atexit
import contextvars
import os
import threading
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from typing import Protocol, TypeVar, cast

from agentbench.core.context import OWN_THREAD


class Client(Protocol):
    async def close(self) -> None: ...


T = TypeVar("T")
C = TypeVar("C", bound=Client)
_SECONDS_TO_CLOSE = 2


class NetworkLoop:
    def __init__(self) -> None:
        self._clients: dict[Hashable, Client] = {}
        self._loop = asyncio.new_event_loop()
        self._pid = os.getpid()
        # A daemon, so that Ctrl-C does not wait for a model; and in no context, since it belongs to no episode.
        thread = threading.Thread(target=self._loop.run_forever, name=f"{OWN_THREAD}network", daemon=True)
        contextvars.Context().run(thread.start)
        atexit.register(self._close)

    def client(self, key: Hashable, build: Callable[[], C]) -> C:
        """The one client for this key."""
        with _lock:
            if key not in self._clients:
                self._clients[key] = build()
            return cast(C, self._clients[key])

    async def run(self, work: Awaitable[T]) -> T:
        """Run the work on this loop, in the caller's context. Cancelling the caller cancels the work."""

        async def awaited() -> T:
            return await work

        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(awaited(), self._loop))

    def _close(self) -> None:
        if self._pid == os.getpid():
            for client in self._clients.values():
                with suppress(Exception):
                    asyncio.run_coroutine_threadsafe(client.close(), self._loop).result(_SECONDS_TO_CLOSE)


_lock = threading.Lock()
_loops: dict[int, NetworkLoop] = {}


def network_loop() -> NetworkLoop:
    """This process's own loop. A forked child has its parent's loop, but not the thread that runs it."""
    with _lock:
        if (pid := os.getpid()) not in _loops:
            _loops[pid] = NetworkLoop()
        return _loops[pid]
