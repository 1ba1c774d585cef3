"""httpx2 and httpx, on which most SDKs are built."""

from __future__ import annotations

import functools
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from types import ModuleType
from typing import TYPE_CHECKING

from agentbench.recording.intercept.door import Door, is_model_call, may_be_model_call, plain_headers
from agentbench.recording.intercept.replacing import Replace

if TYPE_CHECKING:
    import httpx2  # httpx has the same classes


def _relay(http: ModuleType, door: Door, live: httpx2.Response) -> httpx2.Response:
    """A response that hands each chunk on as it arrives, decompressed, and keeps a copy."""
    # Made once: an SDK that stops at the last event comes back to drain the rest.
    chunks, async_chunks = live.iter_bytes(), live.aiter_bytes()
    end = functools.partial(door.end, live.status_code, live.reason_phrase, live.headers)

    class Tee(http.SyncByteStream, http.AsyncByteStream):  # type: ignore[name-defined,misc]
        def __iter__(self) -> Iterator[bytes]:
            with door.watching():
                for chunk in chunks:
                    door.chunks.append(chunk)
                    yield chunk
            end(read_to_its_end=True)

        async def __aiter__(self) -> AsyncIterator[bytes]:
            with door.watching():
                async for chunk in async_chunks:
                    door.chunks.append(chunk)
                    yield chunk
            end(read_to_its_end=True)

        def close(self) -> None:
            live.close()
            end(read_to_its_end=False)

        async def aclose(self) -> None:
            await live.aclose()
            end(read_to_its_end=False)

    response: httpx2.Response = http.Response(
        live.status_code, headers=plain_headers(live.headers), stream=Tee(), extensions=live.extensions
    )
    return response


def patch(http: ModuleType, replace: Replace) -> None:
    send: Callable[..., httpx2.Response] = http.HTTPTransport.handle_request
    send_async: Callable[..., Awaitable[httpx2.Response]] = http.AsyncHTTPTransport.handle_async_request

    def opened(request: httpx2.Request) -> tuple[Door, httpx2.Response | None]:
        door = Door(request.method, str(request.url), request.headers, request.content)
        if not (found := door.replayed):
            return door, None
        return door, http.Response(found.status, headers=found.headers, stream=http.ByteStream(found.body))

    @functools.wraps(send)
    def handle_request(transport: object, request: httpx2.Request) -> httpx2.Response:
        line = request.method, request.url.path
        if not (may_be_model_call(*line) and is_model_call(*line, request.read())):
            return send(transport, request)
        door, replayed = opened(request)
        if replayed is not None:
            return replayed
        with door.watching():
            return _relay(http, door, send(transport, request))

    @functools.wraps(send_async)
    async def handle_async_request(transport: object, request: httpx2.Request) -> httpx2.Response:
        line = request.method, request.url.path
        if not (may_be_model_call(*line) and is_model_call(*line, await request.aread())):
            return await send_async(transport, request)
        door, replayed = opened(request)
        if replayed is not None:
            return replayed
        # Each episode has an event loop of its own, and a client that outlives one must keep no connection from it.
        request.headers["connection"] = "close"
        with door.watching():
            return _relay(http, door, await send_async(transport, request))

    replace(http.HTTPTransport, "handle_request", handle_request)
    replace(http.AsyncHTTPTransport, "handle_async_request", handle_async_request)
