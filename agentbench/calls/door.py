"""What the doors for other people's clients have in common, whatever their HTTP library."""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from urllib.parse import urlsplit

from agentbench.calls.http import Exchange, kept_headers
from agentbench.calls.player import current_player
from agentbench.cassettes.redaction import SCRUBBED, holds_key
from agentbench.core.errors import describe
from agentbench.providers.faults import classify, is_unreachable
from agentbench.providers.installed import key_headers_at, model_operation
from agentbench.providers.provider import FaultCode
from agentbench.providers.response import Response
from agentbench.trace.trace import is_tracing

LENGTH_HEADERS = ("content-length", "transfer-encoding")
_OF_THE_CONNECTION = (*LENGTH_HEADERS, "content-encoding", "connection", "keep-alive")
_EARLIER_RESPONSE = re.compile(r"(?i)previous[ _](response|interaction)|\b(item|response) with id")

_passing: ContextVar[bool] = ContextVar("agentbench_passing", default=False)


@contextmanager
def passing_through() -> Iterator[None]:
    """For what we send or start ourselves, and for a call that has been through a door already."""
    token = _passing.set(True)
    try:
        yield
    finally:
        _passing.reset(token)


def is_passing() -> bool:
    return _passing.get()


def may_be_model_call(method: str, path: str) -> bool:
    if is_passing() or not is_tracing():
        return False
    operation = model_operation(path)
    return bool(operation and (method == "POST" or "/resp_" in operation)) or _is_held(method, path)


def _is_held(method: str, path: str) -> bool:
    player = current_player()
    return player is not None and player.playback.matcher.holds(method, model_operation(path) or path)


def is_model_call(method: str, path: str, body: bytes) -> bool:
    # Chat, mail and survey services have endpoints of these names too.
    if model_operation(path) not in ("messages", "responses") or _is_held(method, path):
        return True
    return any(key in body for key in (b'"model"', b'"messages"', b'"input"'))


def decoded(body: bytes, headers: Mapping[str, str]) -> bytes:
    """Without its `content-encoding`."""
    if not (encoding := headers.get("content-encoding")):
        return body
    import httpx2

    return httpx2.Response(200, headers={"content-encoding": encoding}, content=body).content


def plain_headers(headers: Mapping[str, str]) -> dict[str, str]:
    """Those that still hold for a body that is decoded and handed on."""
    return {name: value for name, value in headers.items() if name.lower() not in _OF_THE_CONNECTION}


class Door:
    """One request. If `replay` is None it goes live: tell it the status and each piece of the body, then `end` it.

    Either way, wait for `opening` before the response, and for `closing` once the caller has it all or has left.
    """

    def __init__(
        self,
        method: str,
        url: str,
        headers: Mapping[str, str],
        body: bytes,
        live_url: str | None = None,
        variables: str = "",
    ) -> None:
        """`headers` ignores case. `live_url` is given for another process: where it goes in place of `url`."""
        names = key_headers_at(urlsplit(url).path)
        keys = [key for name in names if (key := str(headers.get(name, "")).rpartition(" ")[2])]
        if player := current_player():
            for key in keys:
                player.secrets.add(key)
            if player.session.recording and not variables and SCRUBBED not in keys:
                variables = " ".join(sorted(n for n, value in os.environ.items() if value in keys and holds_key(n)))
        self._live_url, self._host = live_url, urlsplit(live_url or url).netloc.rpartition("@")[2]
        is_retry = headers.get("x-stainless-retry-count", "0") != "0"  # as OpenAI's and Anthropic's SDKs say
        self.exchange = exchange = Exchange(
            method, url, body.decode("utf-8", "replace"), variables, is_remote=live_url is not None, is_retry=is_retry
        )
        self.replay, self.opening, self.closing = exchange.replay, exchange.opening, exchange.closing
        self.chunks: list[bytes] = []
        self._head: Response | None = None
        self._is_waiting = False
        if exchange.slot and not self.replay:
            exchange.slot.abandon = lambda: self.abandon() if self._is_waiting else self.leave()

    def begin(self, status: int, reason: str, headers: Mapping[str, str]) -> None:
        self._head = Response(status, reason, kept_headers(headers), b"")
        self.exchange.note_status(status, headers)

    @property
    def is_stream(self) -> bool:
        return bool(self._head and self._head.is_stream)

    @property
    def _so_far(self) -> Response | None:
        return self._head and replace(self._head, body=b"".join(self.chunks))

    @property
    def is_all_but_done(self) -> bool:
        so_far = self._so_far
        return self.exchange.has_ended or bool(
            so_far and so_far.is_stream and self.exchange.request.provider.is_whole(so_far)
        )

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """Around each wait for the provider."""
        self._is_waiting = True
        try:
            yield
        except Exception as error:
            self.broke(error)
            raise
        except BaseException:
            self.abandon()
            raise
        self._is_waiting = False

    def when_the_episode_ends(self, close: Callable[[], None]) -> None:
        """For a library whose callers may stop at a stream's last event, and never close it."""
        if self.exchange.player:
            self.exchange.player.loose_ends.append(close)

    def broke(self, error: Exception, answered_with: Response | None = None) -> None:
        """`answered_with` is what the caller gets in place of the error."""
        lasting = is_unreachable(error)
        reason = f"{'Cannot reach' if lasting else 'A call broke off at'} {self._host}: {describe(error)}"
        response, raised = (answered_with, None) if answered_with else (self._so_far, error)
        self.exchange.fail(reason, lasting=lasting, response=response, error=raised)

    def abandon(self) -> None:
        self.exchange.abandon(self._so_far)

    def leave(self) -> None:
        """The caller has gone. An error status, or the start of a stream, may have been all that it wanted."""
        if self._head and (self._head.status >= 400 or (self._head.is_stream and self.chunks)):
            self.end(read_to_its_end=False)
        else:
            self.abandon()

    def end(self, *, read_to_its_end: bool) -> None:
        exchange = self.exchange
        if exchange.has_ended or not (response := self._so_far):
            return
        fault = classify(exchange.request, response, read_to_its_end=read_to_its_end)
        if fault and exchange.player and self._needs_an_earlier_response(response) and exchange.player.expire():
            exchange.withdraw()
        elif not fault or fault.storable:
            exchange.finish(response, self._live_url)
        else:
            problem = exchange.fail(fault.sentence(self._host), lasting=fault.lasting, response=response)
            if fault.code is FaultCode.NO_CREDIT and exchange.player:  # or the client would retry it
                exchange.player.refuse(problem)

    def _needs_an_earlier_response(self, response: Response) -> bool:
        is_lookup = response.status == 404 and "/resp_" in self.exchange.request.operation
        says_so = _EARLIER_RESPONSE.search(response.text) and re.search(r"(?i)not[ _]found|expired", response.text)
        return response.status in (400, 404) and bool(is_lookup or says_so)
