"""The door for other people's clients: model calls that reach an httpx2 or httpx transport go to the cassette."""

from __future__ import annotations

import functools
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from types import ModuleType
from typing import TYPE_CHECKING

from agentbench.providers.faults import classify, is_unreachable
from agentbench.providers.response import Response
from agentbench.providers.table import model_operation
from agentbench.recording.intercept.exchange import Exchange, kept_headers
from agentbench.recording.intercept.replacing import Replace
from agentbench.recording.player import current_player
from agentbench.tracing.trace import describe, is_tracing

if TYPE_CHECKING:
    import httpx2  # httpx has the same classes

LIBRARIES = ("httpx2", "httpx")
_KEY_HEADERS = ("authorization", "api-key", "x-api-key", "x-goog-api-key")

_passing: ContextVar[bool] = ContextVar("agentbench_passing", default=False)


@contextmanager
def passing_through() -> Iterator[None]:
    """For the built-in client, which has asked the cassette already."""
    token = _passing.set(True)
    try:
        yield
    finally:
        _passing.reset(token)


def _may_be_model_call(request: httpx2.Request) -> bool:
    if _passing.get() or not is_tracing():
        return False
    return (request.method == "POST" and model_operation(request.url.path) is not None) or _is_held(request)


def _is_held(request: httpx2.Request) -> bool:
    player, path = current_player(), request.url.path
    return player is not None and player.playback.matcher.holds(request.method, model_operation(path) or path)


def _is_model_call(request: httpx2.Request, body: bytes) -> bool:
    # Chat, mail and survey services have endpoints of these names too.
    if model_operation(request.url.path) not in ("messages", "responses") or _is_held(request):
        return True
    return any(key in body for key in (b'"model"', b'"messages"', b'"input"'))


class _Door:
    """One request, from the transport's side."""

    def __init__(self, http: ModuleType, request: httpx2.Request) -> None:
        self._http = http
        self._response: type[httpx2.Response] = http.Response
        if player := current_player():
            for name in _KEY_HEADERS:
                player.secrets.add(request.headers.get(name, "").rpartition(" ")[2])
        self._host = request.url.netloc.decode()
        self._exchange = Exchange(request.method, str(request.url), request.content.decode("utf-8", "replace"))
        self._chunks: list[bytes] = []
        self._ended = False

    def replayed(self) -> httpx2.Response | None:
        if (found := self._exchange.call.response) is None:
            return None
        return self._response(found.status, headers=found.headers, stream=self._http.ByteStream(found.body))

    @contextmanager
    def watching(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._ended = True
            verb = "Cannot reach" if is_unreachable(error) else "A call broke off at"
            self._exchange.fail(f"{verb} {self._host}: {describe(error)}", lasting=is_unreachable(error))
            raise

    def relay(self, live: httpx2.Response) -> httpx2.Response:
        """A response that hands each chunk on as it arrives, decompressed, and keeps a copy."""
        door, http = self, self._http
        # Made once: an SDK that stops at the last event comes back to drain the rest.
        chunks, async_chunks = live.iter_bytes(), live.aiter_bytes()

        class Tee(http.SyncByteStream, http.AsyncByteStream):  # type: ignore[name-defined,misc]
            def __iter__(self) -> Iterator[bytes]:
                with door.watching():
                    for chunk in chunks:
                        door._chunks.append(chunk)
                        yield chunk
                door._end(live)

            async def __aiter__(self) -> AsyncIterator[bytes]:
                with door.watching():
                    async for chunk in async_chunks:
                        door._chunks.append(chunk)
                        yield chunk
                door._end(live)

            def close(self) -> None:
                live.close()
                door._end(live)

            async def aclose(self) -> None:
                await live.aclose()
                door._end(live)

        stale = ("content-encoding", "content-length")
        headers = [(name, value) for name, value in live.headers.multi_items() if name not in stale]
        return self._response(live.status_code, headers=headers, stream=Tee(), extensions=live.extensions)

    def _end(self, live: httpx2.Response) -> None:
        if self._ended:
            return
        self._ended = True
        response = Response(live.status_code, live.reason_phrase, kept_headers(live.headers), b"".join(self._chunks))
        if (fault := classify(self._exchange.request, response)) and not fault.storable:
            self._exchange.fail(fault.sentence(self._host), lasting=fault.lasting)
        else:
            self._exchange.finish(response)


def patch_transports(http: ModuleType, replace: Replace) -> None:
    send: Callable[..., httpx2.Response] = http.HTTPTransport.handle_request
    send_async: Callable[..., Awaitable[httpx2.Response]] = http.AsyncHTTPTransport.handle_async_request

    @functools.wraps(send)
    def handle_request(transport: object, request: httpx2.Request) -> httpx2.Response:
        if not (_may_be_model_call(request) and _is_model_call(request, request.read())):
            return send(transport, request)
        door = _Door(http, request)
        if (replayed := door.replayed()) is not None:
            return replayed
        with door.watching():
            return door.relay(send(transport, request))

    @functools.wraps(send_async)
    async def handle_async_request(transport: object, request: httpx2.Request) -> httpx2.Response:
        if not (_may_be_model_call(request) and _is_model_call(request, await request.aread())):
            return await send_async(transport, request)
        door = _Door(http, request)
        if (replayed := door.replayed()) is not None:
            return replayed
        # Each episode has an event loop of its own, and a client that outlives one must keep no connection from it.
        request.headers["connection"] = "close"
        with door.watching():
            return door.relay(await send_async(transport, request))

    replace(http.HTTPTransport, "handle_request", handle_request)
    replace(http.AsyncHTTPTransport, "handle_async_request", handle_async_request)
