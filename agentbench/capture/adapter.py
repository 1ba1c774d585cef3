"""What the adapters for HTTP libraries share: patching, and telling a model call from a request to another service."""

import io
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any
from urllib.parse import urlsplit

from agentbench.calls.clock import blocking
from agentbench.calls.http import HttpResponse
from agentbench.calls.models import HttpRequest, ModelExchange
from agentbench.calls.services import RequestToService
from agentbench.cassettes.service_request import ServiceRequest
from agentbench.core.context import current_episode, is_any_running, is_passing, passing_through
from agentbench.providers.installed import model_operation

Replace = Callable[[object, str, object], None]
"""Replaces an attribute until the patches are taken away. Takes the owner, the attribute's name and the new value."""


def replacer(undo: ExitStack) -> Replace:
    def replace(owner: object, name: str, value: object) -> None:
        undo.callback(restore, owner, name, value, getattr(owner, name))
        setattr(owner, name, value)

    def restore(owner: object, name: str, ours: object, usual: object) -> None:
        if vars(owner).get(name) is ours:  # otherwise a library, such as a tracer, has put its own patch on top
            setattr(owner, name, usual)

    return replace


def needs_body(url: str) -> bool:
    """Whether only its body tells what a request is. Chat, mail and survey services have these paths too."""
    return is_any_running() and model_operation(urlsplit(url).path) in ("messages", "responses")


def request_kind(method: str, url: str, body: bytes, *, is_special: bool = False) -> type[HttpRequest] | None:
    """How a request goes through the transport. With None it goes its own way, on which the socket guard decides.

    `body` counts only where `needs_body` says so. `is_special` is for a Unix socket or a WebSocket.
    """
    if is_passing() or not is_any_running():
        return None
    operation = model_operation(path := urlsplit(url).path)
    if operation and (method == "POST" or "/resp_" in operation):
        is_doubtful = operation in ("messages", "responses")
        if not is_doubtful or any(key in body for key in (b'"model"', b'"messages"', b'"input"')):
            return HttpRequest
    if _is_in_cassette(method, path):
        return HttpRequest
    return RequestToService if not is_special and _is_to_a_service(method, url) else None


def as_bytes(body: Any) -> bytes:
    if hasattr(body, "read"):
        body = body.read()
    parts = [body] if isinstance(body, str | bytes | bytearray | memoryview) else body or []
    return b"".join(part.encode() if isinstance(part, str) else part for part in parts)


def _is_in_cassette(method: str, path: str) -> bool:
    episode = current_episode()
    return episode is not None and episode.transport.cassette.matcher.holds(method, model_operation(path) or path)


def _is_to_a_service(method: str, url: str) -> bool:
    if not (episode := current_episode()):
        return True  # the transport refuses a request that could be of any running episode
    parts = urlsplit(url)
    address = (parts.hostname or "", parts.port or (443 if parts.scheme == "https" else 80))
    with passing_through():
        if episode.network.may_reach(address):
            return False
        # A test may ask again and again whether its own server is up yet.
        is_a_poll = method in ("GET", "HEAD") and not episode.transport.cassette.knows(ServiceRequest(method, url, ""))
        return not (is_a_poll and (episode.network.is_unused(address) or episode.network.may_reach(address)))


class _Body(io.RawIOBase):
    """Gives what has arrived of a response, as a file."""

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


def body_of(reply: HttpResponse) -> io.BufferedIOBase:
    if reply.content is not None:
        return io.BytesIO(reply.content)
    raw = _Body(reply)
    if reply.is_live and isinstance(reply.exchange, ModelExchange):
        # A caller may stop at a stream's last event, and never close it.
        reply.exchange.transport.before_settling(raw.drain)
    return io.BufferedReader(raw)
