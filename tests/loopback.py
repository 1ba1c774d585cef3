"""A scripted model on a loopback port. It speaks the protocols of OpenAI, Anthropic, Gemini, Bedrock and Ollama."""

import base64
import gzip
import json
import struct
import threading
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

THOUGHT = "Let me think."
USAGE = {"input_tokens": 10, "output_tokens": 5}


@dataclass
class Raw:
    """A response exactly as given. A body of several parts is sent part by part."""

    status: int = 200
    body: str | Iterable[str] = ""
    headers: dict = field(default_factory=dict)
    cut: bool = False


@dataclass
class ToolUse:
    name: str
    arguments: dict


def error(status, message="no", **headers):
    return Raw(status, json.dumps({"error": {"message": message}}), {"retry-after-ms": "1", **headers})


def prompt_of(body):
    return str((body.get("messages") or [{"content": body.get("input")}])[-1]["content"])


def completion(text, tokens=(10, 5), **changes):
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop", **changes}
    usage = tokens and {"prompt_tokens": tokens[0], "completion_tokens": tokens[1], "total_tokens": sum(tokens)}
    return {"id": "c", "object": "chat.completion", "created": 1, "model": "m", "choices": [choice], "usage": usage}


def raw_completion(*args, **kwargs):
    return Raw(body=json.dumps(completion(*args, **kwargs)))


def embeddings(body, vectors, tokens=7):
    if body.get("encoding_format") == "base64":
        vectors = [base64.b64encode(struct.pack(f"<{len(each)}f", *each)).decode() for each in vectors]
    data = [{"object": "embedding", "index": index, "embedding": each} for index, each in enumerate(vectors)]
    usage = {"prompt_tokens": tokens, "total_tokens": tokens}
    return Raw(body=json.dumps({"object": "list", "model": body["model"], "data": data, "usage": usage}))


def chunk(delta, finish_reason=None):
    choices = [{"index": 0, "delta": delta, "finish_reason": finish_reason}]
    return f"data: {json.dumps(completion('', None) | {'object': 'chat.completion.chunk', 'choices': choices})}\n\n"


def stream(parts, cut=False):
    return Raw(body=parts, headers={"content-type": "text/event-stream"}, cut=cut)


def _events(events):
    return stream([f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events])


def _chat(reply, streamed):
    message, finish = {"role": "assistant", "content": reply}, "stop"
    if isinstance(reply, ToolUse):
        function = {"name": reply.name, "arguments": json.dumps(reply.arguments)}
        message |= {"content": None, "tool_calls": [{"index": 0, "id": "t1", "type": "function", "function": function}]}
        finish = "tool_calls"
    if not streamed:
        return raw_completion("", message=message, finish_reason=finish)
    usage = f"data: {json.dumps(completion('') | {'choices': []})}\n\n"
    return stream([chunk(message), chunk({}, finish), usage, "data: [DONE]\n\n"])


def _responses(reply, streamed):
    item = {
        "type": "message",
        "role": "assistant",
        "content": [{"type": "output_text", "text": reply, "annotations": []}],
    }
    if isinstance(reply, ToolUse):
        item = {"type": "function_call", "call_id": "t1", "name": reply.name, "arguments": json.dumps(reply.arguments)}
    details = {
        "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
        "output_tokens_details": {"reasoning_tokens": 0},
    }
    whole = {"id": "r", "object": "response", "created_at": 1, "model": "m", "status": "completed"}
    whole |= {"output": [{"id": "i", "status": "completed", **item}], "usage": {**USAGE, "total_tokens": 15, **details}}
    if not streamed:
        return Raw(body=json.dumps(whole))
    return _events(
        [{"type": "response.output_text.delta", "delta": str(reply)}, {"type": "response.completed", "response": whole}]
    )


def _messages(reply, streamed):
    block, delta = {"type": "text", "text": reply}, {"type": "text_delta", "text": reply}
    if isinstance(reply, ToolUse):
        block = {"type": "tool_use", "id": "t1", "name": reply.name, "input": reply.arguments}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(reply.arguments)}
    whole = {"id": "a", "type": "message", "role": "assistant", "model": "m", "stop_reason": "end_turn", "usage": USAGE}
    if not streamed:
        return Raw(body=json.dumps(whole | {"content": [block]}))
    empty = block | ({"text": ""} if "text" in block else {"input": {}})
    return _events(
        [
            {"type": "message_start", "message": whole | {"content": [], "usage": USAGE | {"output_tokens": 1}}},
            {"type": "content_block_start", "index": 0, "content_block": empty},
            {"type": "content_block_delta", "index": 0, "delta": delta},
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": 5}},
            {"type": "message_stop"},
        ]
    )


def _gemini(reply, streamed):
    part = (
        {"functionCall": {"name": reply.name, "args": reply.arguments}}
        if isinstance(reply, ToolUse)
        else {"text": reply}
    )
    first = {"candidates": [{"content": {"role": "model", "parts": [{"text": THOUGHT, "thought": True}, part]}}]}
    usage = {"usageMetadata": {"promptTokenCount": 10, "candidatesTokenCount": 3, "thoughtsTokenCount": 2}}
    if streamed:
        last = {"candidates": [{"content": {"role": "model", "parts": []}, "finishReason": "STOP"}], **usage}
        return stream([f"data: {json.dumps(event)}\r\n\r\n" for event in (first, last)])
    return Raw(body=json.dumps({"candidates": [first["candidates"][0] | {"finishReason": "STOP"}], **usage}))


def amazon_frame(kind, payload, sort="event"):
    facts = {f":{sort}-type": kind, ":message-type": sort, ":content-type": "application/json"}
    headers = b"".join(
        bytes([len(k)]) + k.encode() + struct.pack(">BH", 7, len(v)) + v.encode() for k, v in facts.items()
    )
    prelude = struct.pack(">II", 16 + len(headers) + len(body := json.dumps(payload).encode()), len(headers))
    frame = prelude + struct.pack(">I", zlib.crc32(prelude)) + headers + body
    return frame + struct.pack(">I", zlib.crc32(frame))


def amazon_stream(frames):
    return Raw(body=frames, headers={"content-type": "application/vnd.amazon.eventstream"})


def _bedrock(reply, streamed):
    facts = {"usage": {"inputTokens": 10, "outputTokens": 5, "totalTokens": 15}, "metrics": {"latencyMs": 1}}
    tool = isinstance(reply, ToolUse) and {"toolUseId": "t1", "name": reply.name}
    if not streamed:
        block = {"toolUse": tool | {"input": reply.arguments}} if tool else {"text": reply}
        message = {"role": "assistant", "content": [{"reasoningContent": {"reasoningText": {"text": THOUGHT}}}, block]}
        return Raw(body=json.dumps({"output": {"message": message}, "stopReason": "end_turn", **facts}))
    delta = {"toolUse": {"input": json.dumps(reply.arguments)}} if tool else {"text": reply}
    events = [
        ("messageStart", {"role": "assistant"}),
        ("contentBlockDelta", {"contentBlockIndex": 0, "delta": {"reasoningContent": {"text": THOUGHT}}}),
        *([("contentBlockStart", {"contentBlockIndex": 1, "start": {"toolUse": tool}})] if tool else []),
        ("contentBlockDelta", {"contentBlockIndex": 1, "delta": delta}),
        ("messageStop", {"stopReason": "end_turn"}),
        ("metadata", facts),
    ]
    return amazon_stream([amazon_frame(*event) for event in events])


def _ollama(reply, streamed):
    message = {"role": "assistant", "content": reply, "thinking": THOUGHT}
    if isinstance(reply, ToolUse):
        message |= {"content": "", "tool_calls": [{"function": vars(reply)}]}
    end = {"done": True, "done_reason": "stop", "prompt_eval_count": 10, "eval_count": 5}
    if not streamed:
        return Raw(body=json.dumps({"message": message, **end}))
    lines = [{"message": message, "done": False}, {"message": {"role": "assistant", "content": ""}, **end}]
    return Raw(body=[json.dumps(line) + "\n" for line in lines], headers={"content-type": "application/x-ndjson"})


_PROTOCOLS = {
    "completions": _chat,
    "responses": _responses,
    "messages": _messages,
    **dict.fromkeys(("generateContent", "streamGenerateContent"), _gemini),
    **dict.fromkeys(("converse", "converse-stream"), _bedrock),
    "chat": _ollama,
}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        data = self.rfile.read(int(self.headers.get("content-length", 0)))
        body = json.loads(data) if data and "json" in self.headers.get("content-type", "") else data
        self.server.requests.append(body)
        self.server.heads.append((self.path, self.headers))
        self.server.connections.add(self.client_address)
        reply = self.server.reply(body)
        if not isinstance(reply, Raw):
            operation = self.path.partition("?")[0].rpartition("/")[2].rpartition(":")[2]
            reply = _PROTOCOLS[operation](reply, body.get("stream") or "stream" in operation)
        whole = isinstance(reply.body, str)
        self.send_response(reply.status)
        headers = {"content-type": "application/json", "set-cookie": "session=private", "transfer-encoding": "chunked"}
        for name, value in (headers | ({"content-encoding": "gzip"} if whole else {}) | reply.headers).items():
            self.send_header(name, value)
        self.end_headers()
        for part in [gzip.compress(reply.body.encode())] if whole else reply.body:
            part = part.encode() if isinstance(part, str) else part
            self.wfile.write(b"%x\r\n%s\r\n" % (len(part), part))
        if reply.cut:
            self.close_connection = True
        else:
            self.wfile.write(b"0\r\n\r\n")

    do_GET = do_POST

    def log_message(self, *args):
        pass


class Model(ThreadingHTTPServer):
    """Set `reply` to a function from a request's body to a text, a ToolUse or a Raw."""

    request_queue_size = 128

    def __init__(self, port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.requests, self.heads, self.connections = [], [], set()
        self.reply = lambda body: "ok"
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}/v1"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def script(self, *replies):
        """Give these in turn, and then the last one again and again."""
        queue = list(replies)
        self.reply = lambda body: queue.pop(0) if len(queue) > 1 else queue[0]

    def take(self):
        """The requests since the last time."""
        requests, self.requests = self.requests, []
        return requests

    def handle_error(self, request, client_address):
        pass  # clients hang up on purpose in these tests

    def close(self):
        self.shutdown()
        self.server_close()
