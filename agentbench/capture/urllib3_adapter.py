"""urllib3, on which requests and botocore are built."""

import functools
import io
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import ModuleType
from typing import Any
from urllib.parse import urlsplit

from agentbench.calls.clock import pieces, wait
from agentbench.calls.door import LENGTH_HEADERS, Door, is_model_call, may_be_model_call, passing_through, plain_headers
from agentbench.calls.player import outgoing
from agentbench.calls.replay import Replay
from agentbench.capture.replacing import Replace


class _Tee(io.RawIOBase):
    """Gives what has arrived of a live response, decompressed, and keeps a copy."""

    def __init__(self, door: Door, live: Any) -> None:
        self._door, self._live = door, live
        door.begin(live.status, live.reason or "", live.headers)
        door.when_the_episode_ends(self._drain)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with self._door.waiting():
            chunk = self._live.read1(len(buffer), decode_content=True)
        self._door.chunks.append(chunk)
        buffer[: len(chunk)] = chunk
        if not chunk:
            self._live.release_conn()
            self._end(read_to_its_end=True)
        return len(chunk)

    def _end(self, *, read_to_its_end: bool) -> None:
        self._door.end(read_to_its_end=read_to_its_end)
        wait(self._door.closing())

    def _drain(self) -> None:
        with suppress(Exception):  # the door has noted it
            if not self.closed:
                self.readall()

    def close(self) -> None:
        if not self.closed:
            super().close()
            self._live.close()
            self._end(read_to_its_end=False)


class _Paced(io.RawIOBase):
    """Gives a recorded response, each piece at its time."""

    def __init__(self, door: Door, replay: Replay) -> None:
        self._closing, self._pieces, self._piece = door.closing, pieces(replay.body()), io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if count := self._piece.readinto(buffer):
            return count
        self._piece = io.BytesIO(next(self._pieces, b""))
        return self._piece.readinto(buffer)

    def close(self) -> None:
        if not self.closed:
            super().close()
            wait(self._closing())


def _as_bytes(body: Any) -> bytes:
    if hasattr(body, "read"):
        body = body.read()
    parts = [body] if isinstance(body, str | bytes | bytearray) else body or []
    return b"".join(part.encode() if isinstance(part, str) else part for part in parts)


@functools.cache
def _response_class(urllib3: ModuleType) -> Any:
    class Response(urllib3.HTTPResponse):  # type: ignore[name-defined,misc]
        def stream(self, amt: int | None = 2**16, decode_content: bool | None = None) -> Iterator[bytes]:
            """The usual one would wait until it has `amt` bytes."""
            while not self._fp.closed and (chunk := self._fp.read1(amt or 2**16)):
                yield chunk

    return Response


def patch(urllib3: ModuleType, replace: Replace) -> None:
    send: Callable[..., Any] = urllib3.HTTPConnectionPool.urlopen

    @functools.wraps(send)
    def urlopen(
        pool: Any, method: str, url: str, body: Any = None, headers: Any = None, *more: Any, **options: Any
    ) -> Any:
        line = method.upper(), urlsplit(url).path
        if not (may_be_model_call(*line) and is_model_call(*line, body := _as_bytes(body))):
            return send(pool, method, url, body, headers, *more, **options)
        if (rewritten := outgoing(url, body)) != (url, body):
            url, body = rewritten
            headers = {k: v for k, v in (headers or pool.headers).items() if _text(k).lower() not in LENGTH_HEADERS}
        port = "" if pool.port in (None, 80, 443) else f":{pool.port}"
        whole_url = f"{pool.scheme}://{pool.host}{port}{url}" if url.startswith("/") else url
        sent = {_text(name).lower(): _text(value) for name, value in (headers or pool.headers).items()}
        door = Door(line[0], whole_url, sent, body)
        source: io.BufferedIOBase
        with door.waiting():
            wait(door.opening())
        if replay := door.replay:
            status, reason, kept = replay.response.status, replay.response.message, replay.response.headers
            source = io.BufferedReader(_Paced(door, replay)) if replay.is_paced else io.BytesIO(replay.response.body)
        else:
            with door.waiting(), passing_through():
                live = send(pool, method, url, body or None, headers, *more, **(options | {"preload_content": False}))
            source, status, reason = io.BufferedReader(_Tee(door, live)), live.status, live.reason
            kept = plain_headers(live.headers)
        preload = options.get("preload_content", True)
        return _response_class(urllib3)(source, kept, status, reason=reason, preload_content=preload, request_url=url)

    replace(urllib3.HTTPConnectionPool, "urlopen", urlopen)


def _text(value: object) -> str:
    return value.decode("latin-1") if isinstance(value, bytes) else str(value)
