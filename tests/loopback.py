"""The fake model as a stand-in for a real provider: unmarked, with fixed usage, and able to misbehave."""

import gzip
import json
from dataclasses import replace

from agentbench.fake import protocols
from agentbench.fake.model import FakeModel, in_turn, operation_of
from agentbench.fake.protocols import Raw, ToolCall, amazon_frame
from agentbench.providers.response import Response

THOUGHT = "Let me think."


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
    return protocols.embeddings(body, vectors, tokens)


def chunk(delta, finish_reason=None):
    choices = [{"index": 0, "delta": delta, "finish_reason": finish_reason}]
    return f"data: {json.dumps(completion('', None) | {'object': 'chat.completion.chunk', 'choices': choices})}\n\n"


class Cut(list):
    """The parts of a body, after which the connection breaks."""

    def __iter__(self):
        yield from super().__iter__()
        raise ConnectionAbortedError


def with_thought(reply, operation):
    """Put THOUGHT at the start of a reply of Gemini, Bedrock or Ollama. Of Gemini's 5 tokens, it takes 2."""
    if operation == "converse-stream":
        thought = {"contentBlockIndex": 0, "delta": {"reasoningContent": {"text": THOUGHT}}}
        frames = [reply.body[0], amazon_frame("contentBlockDelta", thought)]
        for event in Response(200, "", reply.headers, b"".join(reply.body[1:])).documents():
            [(kind, payload)] = event.items()
            if "contentBlockIndex" in payload:
                payload["contentBlockIndex"] += 1
            frames.append(amazon_frame(kind, payload))
        return replace(reply, body=frames)
    text = "\0".join([reply.body] if isinstance(reply.body, str) else reply.body)
    if operation in ("generateContent", "streamGenerateContent"):
        text = text.replace('"parts": [', f'"parts": [{json.dumps({"text": THOUGHT, "thought": True})}, ', 1)
        text = text.replace('5, "thoughtsTokenCount": 0', '3, "thoughtsTokenCount": 2')
    elif operation == "converse":
        thought = {"reasoningContent": {"reasoningText": {"text": THOUGHT}}}
        text = text.replace('"content": [', f'"content": [{json.dumps(thought)}, ', 1)
    elif operation == "chat":
        text = text.replace('"message": {', f'"message": {{"thinking": "{THOUGHT}", ', 1)
    return replace(reply, body=text if isinstance(reply.body, str) else text.split("\0"))


class Model(FakeModel):
    """Set `reply` to a function from a request's body to a text, a ToolCall or a Raw."""

    def __init__(self, port=0):
        self.heads, self.connections = [], set()
        super().__init__("ok", port=port)
        self.server_port = self._server.server_port

    def _respond(self, incoming):
        is_json = incoming.body and "json" in incoming.headers.get("content-type", "")
        body = json.loads(incoming.body) if is_json else incoming.body
        self.requests.append(body)
        self.heads.append((incoming.path, incoming.headers))
        self.connections.add(incoming.client_address)
        if not isinstance(reply := self.reply(body), Raw):
            operation = operation_of(incoming.path)
            reply = with_thought(protocols.spoken(self._said(reply, body), body, operation), operation)
        headers = {"set-cookie": "session=private"}
        if isinstance(reply.body, str):
            reply, headers["content-encoding"] = replace(reply, body=[gzip.compress(reply.body.encode())]), "gzip"
        return replace(reply, headers=headers | reply.headers)

    def _said(self, reply, request):
        pieces, calls = ([], {"t1": reply}) if isinstance(reply, ToolCall) else ([reply], {})
        return protocols.Said(pieces, calls, "m", (10, 5))

    def script(self, *replies):
        """Give these in turn, and then the last one again and again."""
        self.reply = in_turn(replies)

    def take(self):
        """The requests since the last time."""
        requests, self.requests = self.requests, []
        return requests
