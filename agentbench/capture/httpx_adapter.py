"""httpx2 and httpx, on which most SDKs are built."""

from __future__ import annotations

import functools
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from types import ModuleType
from typing import TYPE_CHECKING, Any

from agentbench.calls.clock import blocking
from agentbench.calls.http import LENGTH_HEADERS, Connection, HttpRequest, HttpResponse
from agentbench.capture.adapter import Replace, is_model_call, may_be_model_call
from agentbench.core.context import current_transport

if TYPE_CHECKING:
    import httpx2  # httpx has the same classes


@functools.cache
def _stream_class(http: ModuleType) -> type:
    class Stream(http.SyncByteStream, http.AsyncByteStream):  # type: ignore[name-defined,misc]
        def __init__(self, response: HttpResponse) -> None:
            self._response = response

        def __iter__(self) -> Iterator[bytes]:
            while piece := blocking(self._response.read()):
                yield piece

        async def __aiter__(self) -> AsyncIterator[bytes]:
            while piece := await self._response.read():
                yield piece

        def close(self) -> None:
            blocking(self._response.close())

        async def aclose(self) -> None:
            await self._response.close()

    return Stream


async def _through_the_transport(
    http: ModuleType, request: httpx2.Request, send: Callable[[httpx2.Request], Any], *, is_async: bool
) -> httpx2.Response:
    extensions: dict[str, Any] = {}

    async def connect(url: str, body: bytes) -> Connection:
        sent = request
        if (url, body) != (str(request.url), request.content):
            headers = {name: value for name, value in request.headers.items() if name not in LENGTH_HEADERS}
            sent = http.Request(request.method, url, headers=headers, content=body, extensions=request.extensions)
        if is_async:
            # Each episode has an event loop of its own, and a client that outlives one must keep no connection from it.
            sent.headers["connection"] = "close"
            live = await send(sent)
            read, close = functools.partial(anext, live.aiter_bytes(), b""), live.aclose
        else:
            live = send(sent)
            read, close = functools.partial(next, live.iter_bytes(), b""), live.close
        extensions.update(live.extensions)
        return Connection(live.status_code, live.reason_phrase, live.headers, read, close)

    asked = HttpRequest(request.method, str(request.url), request.headers, request.content, connect)
    reply = await current_transport().send(asked)
    stream = _stream_class(http)(reply) if reply.content is None else http.ByteStream(reply.content)
    response: httpx2.Response = http.Response(reply.status, headers=reply.headers, stream=stream, extensions=extensions)
    return response


def patch(http: ModuleType, replace: Replace) -> None:
    send: Callable[..., httpx2.Response] = http.HTTPTransport.handle_request
    send_async: Callable[..., Awaitable[httpx2.Response]] = http.AsyncHTTPTransport.handle_async_request

    @functools.wraps(send)
    def handle_request(transport: object, request: httpx2.Request) -> httpx2.Response:
        line = request.method, request.url.path
        if not (may_be_model_call(*line) and is_model_call(*line, request.read())):
            return send(transport, request)
        return blocking(_through_the_transport(http, request, functools.partial(send, transport), is_async=False))

    @functools.wraps(send_async)
    async def handle_async_request(transport: object, request: httpx2.Request) -> httpx2.Response:
        line = request.method, request.url.path
        if not (may_be_model_call(*line) and is_model_call(*line, await request.aread())):
            return await send_async(transport, request)
        return await _through_the_transport(http, request, functools.partial(send_async, transport), is_async=True)

    replace(http.HTTPTransport, "handle_request", handle_request)
    replace(http.AsyncHTTPTransport, "handle_async_request", handle_async_request)
