"""httpx2 and httpx, on which most SDKs are built."""

from __future__ import annotations

import functools
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from types import ModuleType
from typing import TYPE_CHECKING

from agentbench.calls.clock import Pauses, Steps, next_piece, pieces, wait, wait_async
from agentbench.calls.door import LENGTH_HEADERS, Door, is_model_call, may_be_model_call, plain_headers
from agentbench.calls.player import outgoing
from agentbench.calls.replay import Replay
from agentbench.capture.replacing import Replace

if TYPE_CHECKING:
    import httpx2  # httpx has the same classes


def _relay(http: ModuleType, door: Door, live: httpx2.Response) -> httpx2.Response:
    """A response that hands each chunk on as it arrives, decompressed, and keeps a copy."""
    # Made once: an SDK that stops at the last event comes back to drain the rest.
    chunks, async_chunks = live.iter_bytes(), live.aiter_bytes()
    door.begin(live.status_code, live.reason_phrase, live.headers)

    class Tee(http.SyncByteStream, http.AsyncByteStream):  # type: ignore[name-defined,misc]
        def __iter__(self) -> Iterator[bytes]:
            while True:
                with door.waiting():
                    if (chunk := next(chunks, None)) is None:
                        break
                door.chunks.append(chunk)
                yield chunk
            door.end(read_to_its_end=True)

        async def __aiter__(self) -> AsyncIterator[bytes]:
            while True:
                with door.waiting():
                    if (chunk := await anext(async_chunks, None)) is None:
                        break
                door.chunks.append(chunk)
                yield chunk
            door.end(read_to_its_end=True)

        def close(self) -> None:
            live.close()
            door.end(read_to_its_end=False)
            wait(door.closing())

        async def aclose(self) -> None:
            await live.aclose()
            door.end(read_to_its_end=False)
            await wait_async(door.closing())

    response: httpx2.Response = http.Response(
        live.status_code, headers=plain_headers(live.headers), stream=Tee(), extensions=live.extensions
    )
    return response


@functools.cache
def _paced_stream(http: ModuleType) -> type:
    class Paced(http.SyncByteStream, http.AsyncByteStream):  # type: ignore[name-defined,misc]
        def __init__(self, steps: Steps, closing: Callable[[], Pauses]) -> None:
            self._steps, self._pieces, self._closing = steps, pieces(steps), closing

        def __iter__(self) -> Iterator[bytes]:
            while piece := next(self._pieces, b""):
                yield piece

        async def __aiter__(self) -> AsyncIterator[bytes]:
            while piece := await next_piece(self._steps):
                yield piece

        def close(self) -> None:
            wait(self._closing())

        async def aclose(self) -> None:
            await wait_async(self._closing())

    return Paced


def _replayed(http: ModuleType, door: Door, replay: Replay) -> httpx2.Response:
    found = replay.response
    stream = _paced_stream(http)(replay.body(), door.closing) if replay.is_paced else http.ByteStream(found.body)
    response: httpx2.Response = http.Response(found.status, headers=found.headers, stream=stream)
    return response


def _opened(http: ModuleType, request: httpx2.Request) -> tuple[Door, httpx2.Request]:
    """With the request that is to be sent."""
    url, body = outgoing(str(request.url), request.content)
    if (url, body) != (str(request.url), request.content):
        headers = {name: value for name, value in request.headers.items() if name not in LENGTH_HEADERS}
        request = http.Request(request.method, url, headers=headers, content=body, extensions=request.extensions)
    return Door(request.method, url, request.headers, body), request


def patch(http: ModuleType, replace: Replace) -> None:
    send: Callable[..., httpx2.Response] = http.HTTPTransport.handle_request
    send_async: Callable[..., Awaitable[httpx2.Response]] = http.AsyncHTTPTransport.handle_async_request

    @functools.wraps(send)
    def handle_request(transport: object, request: httpx2.Request) -> httpx2.Response:
        line = request.method, request.url.path
        if not (may_be_model_call(*line) and is_model_call(*line, request.read())):
            return send(transport, request)
        door, request = _opened(http, request)
        with door.waiting():
            wait(door.opening())
            return _replayed(http, door, door.replay) if door.replay else _relay(http, door, send(transport, request))

    @functools.wraps(send_async)
    async def handle_async_request(transport: object, request: httpx2.Request) -> httpx2.Response:
        line = request.method, request.url.path
        if not (may_be_model_call(*line) and is_model_call(*line, await request.aread())):
            return await send_async(transport, request)
        door, request = _opened(http, request)
        with door.waiting():
            await wait_async(door.opening())
            if door.replay:
                return _replayed(http, door, door.replay)
            # Each episode has an event loop of its own, and a client that outlives one must keep no connection from it.
            request.headers["connection"] = "close"
            return _relay(http, door, await send_async(transport, request))

    replace(http.HTTPTransport, "handle_request", handle_request)
    replace(http.AsyncHTTPTransport, "handle_async_request", handle_async_request)
