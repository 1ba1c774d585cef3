"""Starts the proxy, and gives each child a route: the unguessable path by which the proxy knows whose a call is."""

import asyncio
import contextvars
import functools
import os
import secrets
import socket
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from agentbench.core.context import OWN_THREAD, EpisodeContext, current_episode, running_episodes
from agentbench.providers.installed import addresses
from agentbench.providers.provider import Address

ROUTES: dict[str, "Route"] = {}
PROXIES: set[tuple[str, int]] = set()
"""The addresses that every child may reach."""
_SECONDS_TO_SETTLE = 300
_lock = threading.Lock()


class Route:
    def __init__(self, environment: Mapping[str, str], *, outlives_episode: bool) -> None:
        """`environment` has the real addresses and keys. A process that outlives its episode can serve later ones."""
        token = secrets.token_hex(16)
        self.url = f"{_proxy_origin()}/{token}"
        self.environment = dict(environment)
        self.placeholders: list[str] = []
        """The variables for which the child has a placeholder, and needs one in a replay too."""
        self._owner = current_episode()
        self._context = contextvars.copy_context()
        self._in_flight = 0
        self._idle = threading.Condition()
        ROUTES[token] = self
        if self._owner:
            self._owner.redactor.add_address(self.url)
            self._owner.cleanup.callback(self._disown if outlives_episode else self._close)

    def _close(self) -> None:
        del ROUTES[self.url.rpartition("/")[2]]

    def _disown(self) -> None:
        self._owner, self._context = None, contextvars.Context()

    def base_url(self, endpoint: Address) -> str:
        return f"{self.url}/{endpoint.prefix}"

    def variables(self) -> dict[str, str]:
        """The base URLs for a child. A provider with no default is left out, or a client might choose it for that."""
        reachable = [endpoint for endpoint in addresses() if endpoint.default or endpoint.configured(self.environment)]
        return {variable: self.base_url(endpoint) for endpoint in reachable for variable in endpoint.variables}

    def episode(self) -> tuple[EpisodeContext, contextvars.Context] | None:
        """The episode that a call belongs to, and the context in which to make it. None where that cannot be told."""
        if owner := self._owner:
            return owner, self._context.copy()
        running = running_episodes()
        if len(running) == 1 and running[0].transport.options.concurrency == 1:
            return running[0], contextvars.Context()
        return None

    @contextmanager
    def serving(self, episode: EpisodeContext) -> Iterator[None]:
        with self._idle:
            self._in_flight += 1
        episode.transport.before_settling(self._wait)
        try:
            yield
        finally:
            with self._idle:
                self._in_flight -= 1
                self._idle.notify_all()

    def _wait(self) -> None:
        with self._idle:
            self._idle.wait_for(lambda: not self._in_flight, _SECONDS_TO_SETTLE)


def _proxy_origin() -> str:
    """Each process has one proxy, which is started when a child first needs it."""
    with _lock:
        return _started(os.getpid())


@functools.cache
def _started(pid: int) -> str:
    # asyncio turns Nagle's algorithm off only for a socket that names its protocol.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    listener.bind(("127.0.0.1", 0))
    listener.listen(1024)
    PROXIES.add(listener.getsockname())
    # A daemon, so that Ctrl-C does not wait for a model; and in no context, since it belongs to no episode.
    thread = threading.Thread(target=_serve, args=(listener,), name=f"{OWN_THREAD}proxy", daemon=True)
    contextvars.Context().run(thread.start)
    return f"http://127.0.0.1:{listener.getsockname()[1]}"


def _serve(listener: socket.socket) -> None:
    import uvicorn

    config = uvicorn.Config(
        "agentbench.capture.proxy:app",
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        date_header=False,
        timeout_keep_alive=3600,  # a client that finds its idle connection closed may not retry a POST
    )
    asyncio.run(uvicorn.Server(config).serve([listener]))
