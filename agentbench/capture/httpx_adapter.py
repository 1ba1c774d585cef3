"""httpx2 and httpx, on which most SDKs are built."""

from __future__ import annotations

import functools
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from types import ModuleType
from typing import TYPE_CHECKING, Any

from agentbench.calls.clock import blocking
from agentbench.calls.http import LENGTH_HEADERS, Connection, HttpResponse, joined
from agentbench.calls.models import HttpRequest
from agentbench.capture.adapter import Replace, needs_body, request_kind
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
    http: ModuleType, kind: type[HttpRequest], request: httpx2.Request, send: Callable[..., Any], *, is_async: bool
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
        return Connection(live.status_code, live.reason_phrase, joined(live.headers.multi_items()), read, close)

    asked = kind(request.method, str(request.url), request.headers, request.content, connect)
    reply = await current_transport().send(asked)
    extensions.setdefault("reason_phrase", reply.reason.encode())
    stream = _stream_class(http)(reply) if reply.content is None else http.ByteStream(reply.content)
    response: httpx2.Response = http.Response(
        reply.status, headers=reply.header_pairs, stream=stream, extensions=extensions
    )
    return response


def _kind(transport: Any, request: httpx2.Request, body: bytes) -> type[HttpRequest] | None:
    is_special = bool(getattr(getattr(transport, "_pool", None), "_uds", None)) or "upgrade" in request.headers
    return request_kind(request.method, str(request.url), body, is_special=is_special)


def patch(http: ModuleType, replace: Replace) -> None:
    send: Callable[..., httpx2.Response] = http.HTTPTransport.handle_request
    send_async: Callable[..., Awaitable[httpx2.Response]] = http.AsyncHTTPTransport.handle_async_request

    @functools.wraps(send)
    def handle_request(transport: object, request: httpx2.Request) -> httpx2.Response:
        usual = functools.partial(send, transport)
        if not (kind := _kind(transport, request, request.read() if needs_body(str(request.url)) else b"")):
            return usual(request)
        request.read()
        return blocking(_through_the_transport(http, kind, request, usual, is_async=False))

    @functools.wraps(send_async)
    async def handle_async_request(transport: object, request: httpx2.Request) -> httpx2.Response:
        usual = functools.partial(send_async, transport)
        if not (kind := _kind(transport, request, await request.aread() if needs_body(str(request.url)) else b"")):
            return await usual(request)
        await request.aread()
        return await _through_the_transport(http, kind, request, usual, is_async=True)

    replace(http.HTTPTransport, "handle_request", handle_request)
    replace(http.AsyncHTTPTransport, "handle_async_request", handle_async_request)
