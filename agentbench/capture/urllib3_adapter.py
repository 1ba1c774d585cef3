"""urllib3, on which requests and botocore are built."""

import functools
import io
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import ModuleType
from typing import Any
from urllib.parse import urlsplit

from agentbench.calls.clock import blocking
from agentbench.calls.http import LENGTH_HEADERS, Connection, HttpRequest, HttpResponse
from agentbench.capture.adapter import Replace, is_model_call, may_be_model_call
from agentbench.core.context import current_episode, current_transport, passing_through

_PIECE_BYTES = 2**16


class _Body(io.RawIOBase):
    """Gives what has arrived of a response."""

    def __init__(self, response: HttpResponse) -> None:
        self._response, self._piece = response, io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if count := self._piece.readinto(buffer):
            return count
        self._piece = io.BytesIO(blocking(self._response.read()))
        return self._piece.readinto(buffer)

    def drain(self) -> None:
        with suppress(Exception):  # the transport has noted it
            if not self.closed:
                self.readall()

    def close(self) -> None:
        if not self.closed:
            super().close()
            blocking(self._response.close())


def _as_bytes(body: Any) -> bytes:
    if hasattr(body, "read"):
        body = body.read()
    parts = [body] if isinstance(body, str | bytes | bytearray) else body or []
    return b"".join(part.encode() if isinstance(part, str) else part for part in parts)


def _text(value: object) -> str:
    return value.decode("latin-1") if isinstance(value, bytes) else str(value)


@functools.cache
def _response_class(urllib3: ModuleType) -> Any:
    class Response(urllib3.HTTPResponse):  # type: ignore[name-defined,misc]
        def stream(self, amt: int | None = _PIECE_BYTES, decode_content: bool | None = None) -> Iterator[bytes]:
            """Give each piece as it comes. urllib3 would wait until it has `amt` bytes."""
            while not self._fp.closed and (chunk := self._fp.read1(amt or _PIECE_BYTES)):
                yield chunk

    return Response


def _connection(live: Any) -> Connection:
    def read() -> bytes:
        if not (piece := live.read1(_PIECE_BYTES, decode_content=True)):
            live.release_conn()
        return bytes(piece or b"")

    return Connection(live.status, live.reason or "", live.headers, read, live.close)


def patch(urllib3: ModuleType, replace: Replace) -> None:
    send: Callable[..., Any] = urllib3.HTTPConnectionPool.urlopen

    @functools.wraps(send)
    def urlopen(
        pool: Any, method: str, url: str, body: Any = None, headers: Any = None, *more: Any, **options: Any
    ) -> Any:
        line = method.upper(), urlsplit(url).path
        if not (may_be_model_call(*line) and is_model_call(*line, body := _as_bytes(body))):
            return send(pool, method, url, body, headers, *more, **options)
        port = "" if pool.port in (None, 80, 443) else f":{pool.port}"
        origin, given = f"{pool.scheme}://{pool.host}{port}" if url.startswith("/") else "", headers or pool.headers

        def connect(new_url: str, new_body: bytes) -> Connection:
            sent = headers
            if new_body != body:
                sent = {name: value for name, value in given.items() if _text(name).lower() not in LENGTH_HEADERS}
            target, streamed = new_url.removeprefix(origin), options | {"preload_content": False}
            with passing_through():
                return _connection(send(pool, method, target, new_body or None, sent, *more, **streamed))

        transport, lowered = current_transport(), {_text(name).lower(): _text(value) for name, value in given.items()}
        reply = blocking(transport.send(HttpRequest(line[0], origin + url, lowered, body, connect)))
        source: io.BufferedIOBase = io.BytesIO(reply.content or b"")
        if reply.content is None:
            source = io.BufferedReader(raw := _Body(reply))
            if reply.is_live:  # a caller may stop at a stream's last event, and never close it
                transport.before_settling(raw.drain)
        preload = options.get("preload_content", True)
        return _response_class(urllib3)(
            source, reply.headers, reply.status, reason=reply.reason, preload_content=preload, request_url=url
        )

    replace(urllib3.HTTPConnectionPool, "urlopen", urlopen)


def patch_signing(signers: ModuleType, replace: Replace) -> None:
    """Lets a boto3 client that found no credentials replay. It may have been built before any placeholder was set."""
    usual = signers.RequestSigner.sign

    def sign(signer: Any, operation_name: str, request: Any, *args: object, **kwargs: object) -> None:
        episode = current_episode() if signer._service_id == "Bedrock Runtime" else None
        if episode and (rewrite := episode.transport.rewrite) and isinstance(request.data, str | bytes):
            request.url, request.data = rewrite(request.url, request.body)  # the signature has to cover the result
        if not episode or episode.transport.cassette.has_live_calls:
            usual(signer, operation_name, request, *args, **kwargs)

    replace(signers.RequestSigner, "sign", sign)
