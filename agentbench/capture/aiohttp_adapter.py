"""aiohttp, which the async clients of litellm and google-genai use."""

import asyncio
import functools
from collections.abc import Awaitable, Callable
from contextlib import suppress
from types import ModuleType
from typing import Any, cast

from agentbench.calls.clock import blocking
from agentbench.calls.http import Connection, HttpResponse, joined
from agentbench.capture.adapter import Replace, needs_body, request_kind
from agentbench.core.context import current_transport, is_any_running, is_passing
from agentbench.core.private_names import require_private_names


@functools.cache
def _reader_class() -> Any:
    import aiohttp
    from vcr.stubs.aiohttp_stubs import _NoConnection

    class Reader(aiohttp.StreamReader):
        """Reads from our response when the caller wants more. It outlives the connection, unlike aiohttp's own."""

        def __init__(self, response: HttpResponse, source: Any = None) -> None:
            """`source` is the reader of a live response."""
            protocol = _NoConnection()
            protocol.connected = True
            super().__init__(protocol, 2**30, loop=asyncio.get_running_loop())
            self._response, self._source = response, source

        async def _wait(self, func_name: str) -> None:
            if piece := await self._response.read():
                self.feed_data(piece)
            else:
                self.feed_eof()

        def set_exception(self, *args: Any, **kwargs: Any) -> None:
            """aiohttp calls this when the caller releases the response."""
            super().set_exception(*args, **kwargs)
            self.leave()

        def leave(self) -> None:
            unread, is_all = b"", False
            with suppress(Exception):  # a replay has no source, and a broken source has nothing more
                unread, is_all = self._source.read_nowait(), self._source.is_eof()
            self._response.leave(unread, is_all=is_all)
            blocking(self._response.close())

    return Reader


@functools.cache
def _streamed_response_class() -> Any:
    import aiohttp
    from vcr.stubs.aiohttp_stubs import MockClientResponse

    class Streamed(MockClientResponse):  # type: ignore[misc]
        read, text, json = aiohttp.ClientResponse.read, aiohttp.ClientResponse.text, aiohttp.ClientResponse.json

        def release(self) -> None:
            self.content.leave()

        close = release

    return Streamed


def _replayed(request: Any, reply: HttpResponse) -> Any:
    # aiohttp has no public way to make a response, and vcrpy keeps up with its private one.
    from multidict import CIMultiDict, CIMultiDictProxy
    from vcr.stubs.aiohttp_stubs import MockClientResponse, MockStream

    kind = _streamed_response_class() if reply.content is None else MockClientResponse
    response = kind(request.method, request.url, request.request_info)
    response.status, response.reason, response._body = reply.status, reply.reason, reply.content
    response._headers, response._raw_headers = CIMultiDictProxy(CIMultiDict(reply.header_pairs)), ()
    response._raw_cookie_headers = tuple(response.headers.getall("set-cookie", ()))
    response.content = _reader_class()(reply) if reply.content is None else MockStream(reply.content)
    return response


async def _through_the_transport(
    request: Any, send: Callable[[Any], Awaitable[Any]], *, decompresses: bool, over_a_file: bool
) -> Any:
    url, live = str(request.url), cast(Any, None)
    body = await request.body.as_bytes() if request.body and needs_body(url) else b""
    if not (kind := request_kind(request.method, url, body, is_special=over_a_file or "upgrade" in request.headers)):
        return await send(request)
    body = await request.body.as_bytes() if request.body else b""

    async def connect(url: str, new_body: bytes) -> Connection:
        nonlocal live
        if (url, new_body) != (str(request.url), body):
            request.url = type(request.url)(url, encoded=True)
            await request.update_body(new_body)
        elif request.body and request.body.consumed:  # it was a generator or a file
            await request.update_body(body)
        request.headers["connection"] = "close"  # as for httpx: no connection may outlive the episode's loop
        live = await send(request)
        headers = joined(live.headers.items())
        return Connection(live.status, live.reason or "", headers, live.content.readany, is_decoded=decompresses)

    transport = current_transport()
    reply = await transport.send(kind(request.method, url, request.headers, body, connect))
    if reply.content is not None or live is None:
        return _replayed(request, reply)
    live.content = _reader_class()(reply, live.content)
    transport.before_settling(live.content.leave)  # a caller may stop at a stream's last event, and never release it
    return live


def patch(aiohttp: ModuleType, replace: Replace) -> None:
    if not hasattr(aiohttp.ClientSession, "_request"):
        require_private_names("aiohttp")
    send: Callable[..., Awaitable[Any]] = aiohttp.ClientSession._request

    @functools.wraps(send)
    async def request(session: Any, method: str, str_or_url: object, **options: Any) -> Any:
        if is_passing() or not is_any_running():
            return await send(session, method, str_or_url, **options)
        require_private_names("aiohttp")  # only now, so that an agent which does not use it is not held up
        require_private_names("vcrpy")
        decompresses = session.auto_decompress if options.get("auto_decompress") is None else options["auto_decompress"]
        others = session._middlewares if options.get("middlewares") is None else options["middlewares"]
        over_a_file = isinstance(session.connector, aiohttp.UnixConnector)
        ours = functools.partial(_through_the_transport, decompresses=decompresses, over_a_file=over_a_file)
        return await send(session, method, str_or_url, **(options | {"middlewares": (*others, ours)}))

    replace(aiohttp.ClientSession, "_request", request)
