"""What the proxy does with a request, as an ASGI application."""

import asyncio
import functools
import json
import re
import ssl
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

import httpx2

from agentbench.calls.clock import next_piece, wait, wait_async
from agentbench.calls.door import Door, decoded, passing_through, plain_headers
from agentbench.calls.player import Player, outgoing, running_players
from agentbench.calls.replay import Replay
from agentbench.capture.proxy.routes import ROUTES, Route
from agentbench.capture.proxy.upstream import Unconfigured, Upstream
from agentbench.core.cancellation import Abort, Cause, Problem
from agentbench.core.errors import describe
from agentbench.providers.installed import addresses
from agentbench.providers.response import Response

Message = dict[str, Any]
# Probes and telemetry come when they like, so they could never be replayed. They are not sent on either.
_NO_CALL = re.compile(r"/?$|/api/(hello|event_logging|claude_c)")


class _Client:
    """The child's side of one request."""

    def __init__(
        self, scope: Message, receive: Callable[[], Awaitable[Message]], send: Callable[[Message], Awaitable[None]]
    ) -> None:
        self.method: str = scope["method"]
        self.headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        self.receive, self._send = receive, send

    async def body(self) -> bytes | None:
        """None if the child has gone."""
        parts = []
        while (message := await self.receive())["type"] == "http.request":
            parts.append(message["body"])
            if not message.get("more_body"):
                return decoded(b"".join(parts), self.headers)
        return None

    async def start(self, status: int, headers: Mapping[str, str]) -> None:
        pairs = [(name.encode("latin-1"), value.encode("latin-1", "replace")) for name, value in headers.items()]
        await self._send({"type": "http.response.start", "status": status, "headers": pairs})

    async def write(self, chunk: bytes, *, more: bool) -> None:
        await self._send({"type": "http.response.body", "body": chunk, "more_body": more})

    async def answer(self, status: int, headers: Mapping[str, str], body: bytes) -> None:
        await self.start(status, {**headers, "content-length": str(len(body))})
        await self.write(body, more=False)

    async def refuse(self, status: int, reason: str) -> None:
        response = _refusal(status, reason)
        await self.answer(status, response.headers, response.body)

    async def stays_for(self, work: asyncio.Future[None]) -> bool:
        """Wait until the work is done, or the child has left."""
        gone = asyncio.ensure_future(self.receive())
        either: list[asyncio.Future[Any]] = [work, gone]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        gone.cancel()
        return work.done()


def _refusal(status: int, reason: str) -> Response:
    error = {"type": "error", "error": {"type": "agentbench", "message": f"agentbench: {reason}"}}
    return Response(status, "", {"content-type": "application/json"}, json.dumps(error).encode())


async def app(scope: Message, receive: Any, send: Any) -> None:
    client = _Client(scope, receive, send)
    token, _, rest = scope["raw_path"].decode("latin-1").removeprefix("/").partition("/")
    endpoint = next((each for each in addresses() if f"{rest}/".startswith(f"{each.prefix}/")), None)
    if not (endpoint and (route := ROUTES.get(token))) or ".." in re.split(r"[/\\]", unquote(rest)):
        return await client.refuse(
            404, "This address belongs to no running episode. Use the base URL from the environment."
        )
    path = rest.removeprefix(endpoint.prefix)
    if "websocket" in client.headers.get("upgrade", "").lower():
        return await client.refuse(426, "A WebSocket cannot be recorded. Use HTTP.")
    if client.method in ("HEAD", "OPTIONS") or _NO_CALL.match(path):
        return await client.answer(200, {"content-type": "application/json"}, b"{}")
    if not (episode := route.episode()):
        problem = Problem.of(Cause.STRAY_PROCESS)
        for player in running_players():
            player.refuse(problem)
        return await client.refuse(400, problem.sentence)
    player, context = episode
    player.secrets.add_address(route.url)
    query = scope["query_string"].decode("latin-1")
    upstream_at = functools.partial(Upstream, endpoint, route.environment, query=query, headers=client.headers)
    with route.serving(player):
        await asyncio.get_running_loop().create_task(_serve(client, path, upstream_at, route, player), context=context)


async def _serve(
    client: _Client, path: str, upstream_at: Callable[[str], Upstream], route: Route, player: Player
) -> None:
    if (body := await client.body()) is None:
        return None
    if player.playback.missed:  # a retry of the miss must not count as one more edit
        return await client.refuse(400, "An earlier call was not in the cassette.")
    path, body = outgoing(path, body)
    upstream = upstream_at(path)
    # The first call carries them for the whole cassette.
    variables = "" if player.playback.slots.played else " ".join(sorted(route.stand_ins))
    try:
        door = Door(client.method, upstream.target, upstream.headers, body, upstream.url, variables)
        try:
            if not door.replay:
                upstream.authorise(client.method, body)
        except Unconfigured as missing:
            player.abort(door.exchange.fail(str(missing), lasting=True))
    except Abort as abort:
        return await client.refuse(400, str(abort))
    work = asyncio.ensure_future(
        _replay(client, door, door.replay) if door.replay else _go_live(client, upstream, body, door)
    )
    # A call is still paid for where it was we who ended the child, and its usage may follow its last word.
    if not (await client.stays_for(work) or (not door.replay and (player.is_halted or door.is_all_but_done))):
        door.leave()
        work.cancel()
    with suppress(asyncio.CancelledError, Abort):  # with the response unfinished, the server breaks the connection
        await work
    wait(door.closing())


async def _replay(client: _Client, door: Door, replay: Replay) -> None:
    found = replay.response
    try:
        await wait_async(door.opening())
    except Abort as abort:
        return await client.refuse(400, str(abort))
    if not replay.is_paced:
        return await client.answer(found.status, found.headers, found.body)
    await client.start(found.status, found.headers)
    steps = replay.body()
    with suppress(httpx2.HTTPError):  # it broke off in the recording
        while piece := await next_piece(steps):
            await client.write(piece, more=True)
        await client.write(b"", more=False)


@functools.cache
def _http() -> httpx2.AsyncClient:
    """It follows no redirect, which could lead the key elsewhere. The child's own time limit is the one that counts."""
    limits, timeout = httpx2.Limits(max_connections=None), httpx2.Timeout(None, connect=30)
    return httpx2.AsyncClient(verify=ssl.create_default_context(), limits=limits, timeout=timeout)


async def _go_live(client: _Client, upstream: Upstream, body: bytes, door: Door) -> None:
    await wait_async(door.opening())
    request = httpx2.Request(client.method, upstream.url, headers=upstream.headers, content=body)
    try:
        with passing_through():
            live = await _http().send(request, stream=True)
    except httpx2.HTTPError as error:
        door.broke(error, refusal := _refusal(502, f"the call broke off: {describe(error)}"))
        return await client.answer(refusal.status, refusal.headers, refusal.body)
    try:
        door.begin(live.status_code, live.reason_phrase, live.headers)
        headers = {name: value for name, value in plain_headers(live.headers).items() if name != "location"}
        chunks = live.aiter_bytes()
        try:
            # A child may leave once it has the status, so that waits for the body. Blanks keep a slow call alive.
            while not door.is_stream and (chunk := await anext(chunks, None)):
                door.chunks.append(chunk)
                if chunk.isspace():
                    break
        finally:
            await client.start(live.status_code, headers)
            await client.write(b"".join(door.chunks), more=True)
        async for chunk in chunks:
            door.chunks.append(chunk)
            await client.write(chunk, more=True)
        door.end(read_to_its_end=True)
        await wait_async(door.closing())
        await client.write(b"", more=False)
    except httpx2.HTTPError as error:
        door.broke(error)
    finally:
        await live.aclose()
