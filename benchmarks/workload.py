"""The work that every contender replays, and the scripted model that it is first recorded from.

An episode is three model calls with 2 KB prompts. The last reply is a function that no other episode has.
"""

import json
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

CALLS = 3
_BACKGROUND = "".join(f"Rule {n:02d}: keep each answer short, exact and easy to check by hand.\n" for n in range(31))


def file_number(turn: int) -> str:
    """What the agent of a long conversation reads in this turn: 2 KB that no other turn has."""
    return "".join(f"Line {n:02d} of file {turn:03d} holds nothing that matters here.\n" for n in range(39))


def write_tasks(path: Path, count: int) -> None:
    rows = (
        {
            "id": f"t{n}",
            "prompt": f"{_BACKGROUND}Write f(x), which adds {n} to x.",
            "expected": f"x + {n}",
            "tests": [f"assert f(1) == {n + 1}"],
        }
        for n in range(count)
    )
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "ScriptedModel"

    def do_POST(self) -> None:
        request = self.rfile.read(int(self.headers["content-length"])).decode()
        self.server.calls += 1
        time.sleep(self.server.delay)
        message = {
            "role": "assistant",
            "content": f"def f(x):\n    return x + {re.findall(r'adds (.+?) to x', request)[0]}",
        }
        reply = {
            "id": "c",
            "object": "chat.completion",
            "created": 1,
            "model": "m",
            "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
            "usage": {"prompt_tokens": 500, "completion_tokens": 12, "total_tokens": 512},
        }
        body = json.dumps(reply).encode()
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args: object) -> None:
        pass


class ScriptedModel(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, delay: float = 0) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.delay = delay
        self.calls = 0
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        threading.Thread(target=self.serve_forever, daemon=True).start()
