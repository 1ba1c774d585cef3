"""The fake model: what it is asked, and what it answers."""

import itertools
import json
import os
import re
import traceback
import zlib
from collections.abc import Callable, Sequence
from typing import Any, Self
from urllib.parse import urlsplit

from agentbench.core.errors import describe
from agentbench.fake.protocols import PROTOCOLS, Raw, Said, ToolCall, embeddings
from agentbench.fake.server import Incoming, Server
from agentbench.providers.request import Request
from agentbench.providers.response import SCRIPTED

Reply = str | ToolCall | Sequence[ToolCall]
_DIMENSIONS = 256
_KEY = "not-needed"


class FakeRequest(dict[str, Any]):
    """A request's JSON body, with its messages as text."""

    path = ""

    def _texts(self) -> list[tuple[str, str]]:
        messages = Request("POST", self.path, json.dumps(self)).prompt.messages
        return [(message["role"], message["content"]) for message in messages]

    @property
    def prompt(self) -> str:
        """The last message."""
        return next((text for _, text in reversed(self._texts())), "")

    @property
    def system(self) -> str:
        return "\n".join(text for role, text in self._texts() if role in ("system", "developer"))


class FakeModel:
    """Answers from a text, from a list, whose last reply is repeated, or from a function of the request.

    Inside `with`, the environment leads the usual SDKs to it. Cassettes mark its replies as scripted.
    """

    def __init__(
        self, replies: str | ToolCall | Sequence[Reply] | Callable[[FakeRequest], Reply], *, port: int = 0
    ) -> None:
        if not replies and not isinstance(replies, str):
            raise ValueError("A FakeModel needs at least one reply, or a function.")
        self.reply = (
            replies if callable(replies) else in_turn([replies] if isinstance(replies, str | ToolCall) else replies)
        )
        self.requests: list[FakeRequest] = []
        self._call_numbers = itertools.count(1)
        self._server = Server(port, self._respond)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = f"{self.origin}/v1"
        """For OpenAI's API. The others are at `origin`."""

    @property
    def environment(self) -> dict[str, str]:
        """The keys are placeholders, for SDKs that demand one. The names with API_BASE are litellm's."""
        return {
            **dict.fromkeys(("OPENAI_BASE_URL", "OPENAI_API_BASE"), self.url),
            **dict.fromkeys(("ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL", "OLLAMA_HOST"), self.origin),
            **dict.fromkeys(("ANTHROPIC_API_BASE", "OLLAMA_API_BASE"), self.origin),
            "GEMINI_API_BASE": f"{self.origin}/v1beta",
            "AWS_ENDPOINT_URL_BEDROCK_RUNTIME": self.origin,
            **dict.fromkeys(("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY"), _KEY),
        }

    def __enter__(self) -> Self:
        self._before = {name: os.environ.get(name) for name in self.environment}
        os.environ.update(self.environment)
        return self

    def __exit__(self, *_: object) -> None:
        for name, value in self._before.items():
            if value is None:
                os.environ.pop(name, None)
            else:
                os.environ[name] = value
        self.close()

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def _respond(self, incoming: Incoming) -> Raw:
        operation = operation_of(incoming.path)
        if operation not in (*PROTOCOLS, "embeddings"):
            return _refusal(404, f"The fake model has no API at {incoming.path}.")
        try:
            request = FakeRequest(json.loads(incoming.body))
            request.path = incoming.path
            self.requests.append(request)
            response = (
                _by_words(request)
                if operation == "embeddings"
                else self._spoken(self.reply(request), request, operation)
            )
        except Exception as error:
            traceback.print_exc()
            return _refusal(400, f"The fake model could not answer: {describe(error)}")  # a 500 would be retried
        response.headers[SCRIPTED] = "true"
        return response

    def _spoken(self, reply: Reply, request: dict[str, Any], operation: str) -> Raw:
        is_streamed = request.get("stream", operation == "chat") or "stream" in operation  # Ollama streams by default
        return PROTOCOLS[operation](self._said(reply, request), bool(is_streamed))

    def _said(self, reply: Reply, request: dict[str, Any]) -> Said:
        calls = [] if isinstance(reply, str) else [reply] if isinstance(reply, ToolCall) else reply
        if not (
            isinstance(reply, str)
            or (isinstance(calls, Sequence) and calls and all(isinstance(c, ToolCall) for c in calls))
        ):
            raise TypeError(f"a reply should be text, a ToolCall or a list of them, not {reply!r}")
        return Said(
            pieces=re.findall(r"\S+\s*|\s+", reply) if isinstance(reply, str) else [],
            calls={f"call_{next(self._call_numbers)}": call for call in calls},
            model=str(request.get("model", "fake")),
            tokens=(_tokens(json.dumps(request, ensure_ascii=False)), _tokens(str(reply))),
        )


def in_turn(replies: Sequence[Any]) -> Callable[[Any], Any]:
    queue = itertools.chain(list(replies), itertools.repeat(replies[-1]))
    return lambda request: next(queue)


def operation_of(path: str) -> str:
    return re.split("[/:]", urlsplit(path).path)[-1]


def _tokens(text: str) -> int:
    return len(text) // 4 + 1


def _by_words(request: FakeRequest) -> Raw:
    """Texts that have words in common get vectors that are alike."""
    texts = [str(text) for text in (request["input"] if isinstance(request["input"], list) else [request["input"]])]
    vectors = [[0.0] * _DIMENSIONS for _ in texts]
    for text, vector in zip(texts, vectors, strict=True):
        for word in re.findall(r"\w+", text.lower()) or [text]:
            vector[zlib.crc32(word.encode("utf-8", "replace")) % _DIMENSIONS] += 1
    return embeddings(request, vectors, sum(map(_tokens, texts)))


def _refusal(status: int, message: str) -> Raw:
    return Raw(status, json.dumps({"error": {"message": message}}), {SCRIPTED: "true"})
