"""aiohttp, which the async clients of litellm and google-genai use."""

import asyncio
import functools
from collections.abc import Awaitable, Callable
from types import ModuleType
from typing import Any
from urllib.parse import urlsplit

from agentbench.calls.clock import next_piece, wait, wait_async
from agentbench.calls.door import Door, decoded, is_model_call, may_be_model_call
from agentbench.calls.player import outgoing
from agentbench.calls.replay import Replay
from agentbench.capture.replacing import Replace

_pumps: set[asyncio.Task[None]] = set()


def _replayed(request: Any, door: Door, replay: Replay) -> Any:
    # aiohttp has no public way to make a response, and vcrpy keeps up with its private one.
    from multidict import CIMultiDict, CIMultiDictProxy
    from vcr.stubs.aiohttp_stubs import MockClientResponse, MockStream

    found = replay.response
    response = (_paced_response() if replay.is_paced else MockClientResponse)(
        request.method, request.url, request.request_info
    )
    response.status, response.reason = found.status, found.message
    response._headers, response._raw_headers = CIMultiDictProxy(CIMultiDict(found.headers)), ()
    if replay.is_paced:
        response.door, response.content = door, _reader()(door)
    else:
        response._body, response.content = found.body, MockStream(found.body)
    return response


@functools.cache
def _reader() -> Any:
    import aiohttp
    from vcr.stubs.aiohttp_stubs import _NoConnection

    class Reader(aiohttp.StreamReader):
        """Tells when the caller wants more than it has. It outlives the connection, which aiohttp's own does not."""

        def __init__(self, door: Door) -> None:
            protocol = _NoConnection()
            protocol.connected = True
            super().__init__(protocol, 2**30, loop=asyncio.get_running_loop())
            self._door, self._steps = door, door.replay and door.replay.body()

        async def _wait(self, func_name: str) -> None:
            if not self._steps:
                with self._door.waiting():
                    await super()._wait(func_name)
            elif piece := await next_piece(self._steps):
                self.feed_data(piece)
            else:
                self.feed_eof()

    return Reader


@functools.cache
def _paced_response() -> Any:
    import aiohttp
    from vcr.stubs.aiohttp_stubs import MockClientResponse

    class Paced(MockClientResponse):  # type: ignore[misc]
        read, text, json = aiohttp.ClientResponse.read, aiohttp.ClientResponse.text, aiohttp.ClientResponse.json

        def release(self) -> None:
            wait(self.door.closing())

        close = release

    return Paced


def _relay(door: Door, live: Any, decompresses: bool) -> Any:
    """The live response itself, with its body passing through a copy."""
    source, loop = live.content, asyncio.get_running_loop()
    live.content = copy = _reader()(door)
    door.begin(live.status, live.reason or "", live.headers)

    def end(read_to_its_end: bool) -> None:
        if not (decompresses or door.exchange.has_ended):
            door.chunks = [decoded(b"".join(door.chunks), live.headers)]
        if read_to_its_end:
            door.end(read_to_its_end=True)
        else:
            door.leave()

    async def pump() -> None:
        try:
            async for chunk in source.iter_any():
                door.chunks.append(chunk)
                copy.feed_data(chunk)
            end(read_to_its_end=True)
            await wait_async(door.closing())
        except BaseException as error:
            if copy.exception() or isinstance(error, asyncio.CancelledError):  # the caller has left
                end(read_to_its_end=False)
                wait(door.closing())
            else:
                if isinstance(error, Exception):
                    door.broke(error)
                copy.set_exception(error)
        else:
            copy.feed_eof()

    _pumps.add(task := loop.create_task(pump()))
    task.add_done_callback(_pumps.discard)
    door.when_the_episode_ends(lambda: None if task.done() else end(read_to_its_end=False))
    return live


def patch(aiohttp: ModuleType, replace: Replace) -> None:
    send: Callable[..., Awaitable[Any]] = aiohttp.ClientSession._request

    @functools.wraps(send)
    async def request(session: Any, method: str, str_or_url: object, **options: Any) -> Any:
        if not may_be_model_call(method.upper(), urlsplit(str(session._build_url(str_or_url))).path):
            return await send(session, method, str_or_url, **options)
        decompresses = session.auto_decompress if options.get("auto_decompress") is None else options["auto_decompress"]

        async def through_the_door(asked: Any, go_on: Callable[[Any], Awaitable[Any]]) -> Any:
            body = await asked.body.as_bytes() if asked.body else b""
            if not is_model_call(asked.method, asked.url.path, body):
                return await go_on(asked)
            if (rewritten := outgoing(str(asked.url), body)) != (str(asked.url), body):
                asked.url, body = type(asked.url)(rewritten[0], encoded=True), rewritten[1]
                await asked.update_body(body)
            door = Door(asked.method, str(asked.url), asked.headers, body)
            with door.waiting():
                await wait_async(door.opening())
                if door.replay:
                    return _replayed(asked, door, door.replay)
                asked.headers["connection"] = "close"  # as for httpx: no connection may outlive the episode's loop
                return _relay(door, await go_on(asked), decompresses)

        others = session._middlewares if options.get("middlewares") is None else options["middlewares"]
        return await send(session, method, str_or_url, **(options | {"middlewares": (*others, through_the_door)}))

    replace(aiohttp.ClientSession, "_request", request)
