"""A REST service on loopback, which notes what reaches it."""

import gzip
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PICTURE = bytes(range(256)) * 4


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def answer(self):
        body = self.rfile.read(int(self.headers.get("content-length") or 0))
        while "chunked" in self.headers.get("transfer-encoding", ""):
            size = int(self.rfile.readline(), 16)
            body += self.rfile.read(size + 2)[:-2]
            if not size:
                break
        self.server.seen.append((self.command, self.path, body))
        name = self.path.partition("?")[0].split("/")[1]
        status, headers = 200, [("content-type", "application/json"), ("x-page", "2")]
        data = json.dumps({"status": "shipped", "got": len(body), "cookie": bool(self.headers["cookie"])}).encode()
        if name.isdigit():
            status = int(name)
            headers.append(("location", "/orders/1"))
        elif name == "picture":
            headers, data = [("content-type", "image/png")], PICTURE
        elif name == "zipped":
            headers, data = [*headers, ("content-encoding", "gzip")], gzip.compress(data)
        elif name == "cookies":
            headers += [("set-cookie", "a=1; Path=/"), ("set-cookie", "b=2; Path=/")]
        elif name == "broken":
            self.close_connection = True
            return
        self.send_response(status)
        if name == "events":
            self.send_header("content-type", "text/event-stream")
            self.end_headers()
            self.wfile.write(b"data: one\n\n")
            self.close_connection = self.server.stopped.wait(60)
            return
        for pair in [*headers, ("content-length", str(len(data)))]:
            self.send_header(*pair)
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else data)

    do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = answer

    def log_message(self, *args):
        pass


class Service(ThreadingHTTPServer):
    def __init__(self, port=0):
        super().__init__(("127.0.0.1", port), Handler)
        self.seen, self.connections, self.stopped = [], 0, threading.Event()
        self.origin = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def verify_request(self, request, address):
        self.connections += 1
        return True

    def take(self):
        """The method and the path of each request since the last time."""
        seen, self.seen = self.seen, []
        return [f"{method} {path}" for method, path, _ in seen]

    def stop(self):
        self.stopped.set()
        self.shutdown()
        self.server_close()
