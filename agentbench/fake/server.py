"""A loopback HTTP server that sends whatever one function gives."""

import threading
from collections.abc import Callable
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from agentbench.fake.protocols import Raw


class Incoming(NamedTuple):
    path: str
    headers: Message
    body: bytes
    client: tuple[str, int]


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "Server"

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        reply = self.server.respond(Incoming(self.path, self.headers, body, self.client_address))
        self.send_response(reply.status)
        for name, value in (
            {"content-type": "application/json", "transfer-encoding": "chunked"} | reply.headers
        ).items():
            self.send_header(name, value)
        self.end_headers()
        for part in filter(None, [reply.body]) if isinstance(reply.body, str) else reply.body:
            data = part.encode() if isinstance(part, str) else part
            self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))
        if reply.cut:
            self.close_connection = True
        else:
            self.wfile.write(b"0\r\n\r\n")

    do_GET = do_POST

    def log_message(self, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, port: int, respond: Callable[[Incoming], Raw]) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.respond = respond
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def handle_error(self, request: object, client_address: object) -> None:
        pass  # a client may hang up whenever it likes
