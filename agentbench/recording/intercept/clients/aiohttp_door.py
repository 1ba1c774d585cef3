"""aiohttp, which the async clients of litellm and google-genai use."""

import asyncio
import functools
from collections.abc import Awaitable, Callable
from types import ModuleType
from typing import Any
from urllib.parse import urlsplit

from agentbench.providers.response import Response
from agentbench.recording.intercept.door import Door, decoded, is_model_call, may_be_model_call
from agentbench.recording.intercept.replacing import Replace

_pumps: set[asyncio.Task[None]] = set()


def _replayed(request: Any, found: Response) -> Any:
    # aiohttp has no public way to make a response, and vcrpy keeps up with its private one.
    from multidict import CIMultiDict, CIMultiDictProxy
    from vcr.stubs.aiohttp_stubs import MockClientResponse, MockStream

    response = MockClientResponse(request.method, request.url, request.request_info)
    response.status, response.reason, response._body = found.status, found.message, found.body
    response._headers, response._raw_headers = CIMultiDictProxy(CIMultiDict(found.headers)), ()
    response.content = MockStream(found.body)
    return response


def _relay(aiohttp: ModuleType, door: Door, live: Any, decompresses: bool) -> Any:
    """The live response itself, with its body passing through a copy."""
    source, loop = live.content, asyncio.get_running_loop()
    live.content = copy = aiohttp.StreamReader(source._protocol, 2**30, loop=loop)

    def end(read_to_its_end: bool) -> None:
        if not decompresses:
            door.chunks = [decoded(b"".join(door.chunks), live.headers)]
        door.end(live.status, live.reason or "", live.headers, read_to_its_end=read_to_its_end)

    async def pump() -> None:
        try:
            async for chunk in source.iter_any():
                door.chunks.append(chunk)
                copy.feed_data(chunk)
            end(read_to_its_end=True)
        except BaseException as error:
            if copy.exception() or isinstance(error, asyncio.CancelledError):  # the caller has left
                end(read_to_its_end=False)
            else:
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
            door = Door(asked.method, str(asked.url), asked.headers, body)
            if door.replayed:
                return _replayed(asked, door.replayed)
            asked.headers["connection"] = "close"  # as for httpx: no connection may outlive the episode's loop
            with door.watching():
                return _relay(aiohttp, door, await go_on(asked), decompresses)

        others = session._middlewares if options.get("middlewares") is None else options["middlewares"]
        return await send(session, method, str_or_url, **(options | {"middlewares": (*others, through_the_door)}))

    replace(aiohttp.ClientSession, "_request", request)
