"""The way in for other processes: what the proxy does with a request, as an ASGI application."""

import asyncio
import functools
import json
import re
import ssl
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

import httpx2

from agentbench.calls.http import CallFailed, Connection, HttpResponse
from agentbench.calls.models import HttpRequest, readable
from agentbench.calls.transport import Transport
from agentbench.capture.routes import ROUTES, Route
from agentbench.capture.upstream import Upstream
from agentbench.core.cancellation import Abort, Cause, Problem
from agentbench.core.context import cancel_all, passing_through
from agentbench.core.errors import describe
from agentbench.providers.installed import addresses
from agentbench.providers.provider import Address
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
        """The request's body, or None if the child has gone."""
        parts = []
        while (message := await self.receive())["type"] == "http.request":
            parts.append(message["body"])
            if not message.get("more_body"):
                return b"".join(parts)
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
    if not (found := route.episode()):
        return await client.refuse(400, cancel_all(Problem.of(Cause.STRAY_PROCESS)).sentence)
    episode, context = found
    episode.redactor.add_address(route.url)
    call = _Call(client, route, endpoint, episode.transport)
    with route.serving(episode):
        work = call.serve(path, scope["query_string"].decode("latin-1"))
        await asyncio.get_running_loop().create_task(work, context=context)


@functools.cache
def _http() -> httpx2.AsyncClient:
    """The client follows no redirect, which could lead the key elsewhere. Only the child has a time limit."""
    limits, timeout = httpx2.Limits(max_connections=None), httpx2.Timeout(None, connect=30)
    return httpx2.AsyncClient(verify=ssl.create_default_context(), limits=limits, timeout=timeout)


@dataclass
class _Call:
    """One model call of a child."""

    client: _Client
    route: Route
    address: Address
    transport: Transport
    response: HttpResponse | None = None

    def _upstream(self, path: str, query: str) -> Upstream:
        return Upstream(self.address, self.route.environment, path, query, self.client.headers)

    async def serve(self, path: str, query: str) -> None:
        client, transport = self.client, self.transport
        if (body := await client.body()) is None:
            return None
        try:
            body = readable(body, client.headers, transport)
        except Abort as abort:
            return await client.refuse(415, str(abort))
        if transport.cassette.missed:  # a retry of the miss must not count as one more edit
            return await client.refuse(400, "An earlier call was not in the cassette.")
        upstream = self._upstream(path, query)
        # The first call carries the variables for the whole cassette.
        variables = "" if transport.log.played else " ".join(sorted(self.route.placeholders))
        request = HttpRequest(client.method, upstream.target, upstream.headers, body, self._connect, True, variables)
        work = asyncio.ensure_future(self._relay(request))
        # A call is still paid for where it was we who ended the child, and its usage may follow its last word.
        is_kept = await client.stays_for(work) or transport.cancellation.is_cancelled
        if not (is_kept or (self.response and self.response.is_all_but_done)):
            if self.response:
                self.response.leave()
            work.cancel()
        # With the response unfinished, the server breaks the connection.
        with suppress(asyncio.CancelledError, Abort, CallFailed, httpx2.HTTPError):
            await work
        if self.response:
            await self.response.close()

    async def _relay(self, request: HttpRequest) -> None:
        client = self.client
        try:
            self.response = response = await self.transport.send(request)
        except Abort as abort:
            return await client.refuse(400, str(abort))
        except CallFailed as failed:
            assert isinstance(failed.instead, Response), "`_connect` gives one"
            return await client.answer(failed.instead.status, failed.instead.headers, failed.instead.body)
        if response.content is not None:
            return await client.answer(response.status, response.headers, response.content)
        start = b""
        try:
            # A child may leave once it has the status, so that waits for the body. Blanks keep a slow call alive.
            while not response.is_stream and (piece := await response.read()):
                start += piece
                if piece.isspace():
                    break
        finally:
            await client.start(response.status, {k: v for k, v in response.headers.items() if k != "location"})
            await client.write(start, more=True)
        while piece := await response.read():
            await client.write(piece, more=True)
        await client.write(b"", more=False)

    async def _connect(self, target: str, body: bytes) -> Connection:
        path, _, query = target.partition("?")
        upstream = self._upstream(path, query)
        upstream.authorise(self.client.method, body)
        request = httpx2.Request(self.client.method, upstream.url, headers=upstream.headers, content=body)
        try:
            with passing_through():
                live = await _http().send(request, stream=True)
        except httpx2.HTTPError as error:
            raise CallFailed.of(error, upstream.url, _refusal(502, f"the call broke off: {describe(error)}")) from None
        read = functools.partial(anext, live.aiter_bytes(), b"")
        return Connection(live.status_code, live.reason_phrase, live.headers, read, live.aclose, url=upstream.url)
