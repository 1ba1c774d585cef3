"""http.client, on which urllib is built. A request is held back until its response is asked for."""

import functools
import http.client
import io
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from agentbench.calls.clock import blocking
from agentbench.calls.http import Connection, HttpResponse, decoded, joined
from agentbench.capture.adapter import Replace, as_bytes, body_of, request_kind
from agentbench.core.context import current_transport, passing_through

_HELD = "_agentbench_held"
_CLASSES = (http.client.HTTPConnection, http.client.HTTPSConnection)


def _parsed(message: bytes, method: str | None = None) -> Any:
    """A response whose headers have been read."""
    socket: Any = SimpleNamespace(makefile=lambda mode: io.BytesIO(message))
    response = http.client.HTTPResponse(socket, method=method)
    response.begin()
    return response


def parsed_response(reply: HttpResponse, body: io.BufferedIOBase, method: str) -> Any:
    lines = [f"HTTP/1.1 {reply.status} {reply.reason}", *map(": ".join, reply.header_pairs), "", ""]
    response = _parsed("\r\n".join(lines).encode("latin-1", "replace"), method)
    response.fp = body
    return response


def _url(connection: Any, target: str) -> str:
    if not target.startswith("/"):  # as it is sent to a proxy
        return target
    host, port = connection._tunnel_host or connection.host, connection._tunnel_port or connection.port
    scheme = "https" if isinstance(connection, http.client.HTTPSConnection) else "http"
    origin = f"{scheme}://[{host}]" if ":" in host else f"{scheme}://{host}"
    return f"{origin}{target}" if port == connection.default_port else f"{origin}:{port}{target}"


def _is_captured(connection: Any, method: str, target: str) -> bool:
    """A subclass that connects in its own way, as urllib3's does, is left to its adapter or to the socket guard."""
    is_plain = any(type(connection).connect is each.connect for each in _CLASSES)
    # Until the body is there, a request that may be a model call is taken for one.
    return is_plain and bool(request_kind(method.upper(), _url(connection, target or "/"), b'"model"'))


def _response(connection: Any, sent: bytes) -> Any:
    line, _, rest = sent.partition(b"\r\n")
    method, target, _ = line.decode("latin-1").split(" ")
    request = _parsed(b"HTTP/1.1 200 OK\r\n" + rest)  # the headers and the body have a response's form
    url, body, headers = _url(connection, target), request.read(), request.headers
    del headers["transfer-encoding"], headers["content-length"], headers["accept-encoding"], headers["connection"]
    headers["connection"] = "close"  # then the response owns the socket

    def send(new_url: str, new_body: bytes) -> Any:
        connection.request(method, target if new_url == url else new_url, new_body or None, dict(headers))
        return connection.getresponse()

    def connect(new_url: str, new_body: bytes) -> Connection:
        live = send(new_url, new_body)
        fields = joined(live.headers.items())
        read = io.BytesIO(decoded(live.read(), fields)).read if "content-encoding" in fields else live.read1
        return Connection(live.status, live.reason, fields, read, live.close)

    connection.close()  # which lets it start a request again
    if not (kind := request_kind(method, url, body)):
        with passing_through():
            return send(url, body)
    reply = blocking(current_transport().send(kind(method, url, joined(headers.items()), body, connect)))
    return parsed_response(reply, body_of(reply), method)


def patch(replace: Replace) -> None:
    plain = http.client.HTTPConnection
    put, send, get = plain.putrequest, plain.send, plain.getresponse

    def putrequest(connection: Any, method: str, url: str, *args: bool, **kwargs: bool) -> None:
        put(connection, method, url, *args, **kwargs)
        vars(connection)[_HELD] = bytearray() if _is_captured(connection, method, url) else None

    def hold(connection: Any, data: Any) -> None:
        if (held := vars(connection).get(_HELD)) is None:
            send(connection, data)
        else:
            held += as_bytes(data)

    def getresponse(connection: Any) -> Any:
        held = vars(connection).pop(_HELD, None)
        return get(connection) if held is None else _response(connection, bytes(held))

    def put_off(usual: Callable[[Any], None]) -> Callable[[Any], None]:
        @functools.wraps(usual)
        def connect(connection: Any) -> None:
            # A caller may connect before its request. That request connects by itself, if it goes live.
            if _HELD in vars(connection) or not _is_captured(connection, "POST", "/"):
                usual(connection)

        return connect

    replace(plain, "putrequest", putrequest)
    replace(plain, "send", hold)
    replace(plain, "getresponse", getresponse)
    for each in _CLASSES:
        replace(each, "connect", put_off(each.connect))
