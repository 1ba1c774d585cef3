"""What a cassette holds: model calls and tool calls, and the keys on which they match."""

import json
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

# Longest first: `chat/completions` also ends in `completions`.
_OPERATIONS = (
    "chat/completions",
    "messages/count_tokens",
    "responses/compact",
    "responses/input_tokens",
    "completions",
    "embeddings",
    "messages",
    "moderations",
    "responses",
    "api/chat",
    "api/generate",
)


# `json.dumps` and `json.loads` build one of these anew at every call that has options.
_CANONICAL = json.JSONEncoder(sort_keys=True, separators=(",", ":"))
_READABLE = json.JSONEncoder(ensure_ascii=False, default=str)


@lru_cache(maxsize=256)
def model_operation(path: str) -> str | None:
    """The operation that a URL path names, whatever its prefix; None if it is no model API that we know."""
    path = path.rstrip("/")
    if path.endswith((":generateContent", ":streamGenerateContent")):
        return path.rpartition("/")[2]
    return next((operation for operation in _OPERATIONS if path.endswith("/" + operation)), None)


def canonical(value: Any) -> str:
    return _CANONICAL.encode(value)


def storable(text: str) -> str:
    """The text with any lone surrogate, which UTF-8 cannot hold, as its escape."""
    return text if text.isascii() else text.encode("utf-8", "backslashreplace").decode()


def readable_json(value: Any) -> str:
    """JSON in the text's own script."""
    return storable(_READABLE.encode(value))


def _number(text: str) -> float:
    value = float(text)
    return int(value) if value.is_integer() else value


_DECODER = json.JSONDecoder(parse_float=_number)


@lru_cache(maxsize=32)  # a replay meets each body twice, in the cassette and from the agent
def _parse(body: str) -> tuple[dict[str, Any], str]:
    try:
        value = _DECODER.decode(body)
    except ValueError:
        value = body
    payload = value if isinstance(value, dict) else {"body": value}
    return payload, canonical(payload)


@dataclass
class Request:
    method: str
    url: str
    body: str

    def __post_init__(self) -> None:
        path = urlsplit(self.url).path
        self.operation = model_operation(path) or path
        self.payload, body = _parse(self.body)
        self.key = f"{self.method} {self.operation} {body}"


@dataclass
class Response:
    status: int
    message: str
    headers: dict[str, str]
    body: bytes

    @property
    def text(self) -> str:
        return self.body.decode("utf-8", "replace")


@dataclass(kw_only=True)
class Call:
    role: str = ""
    action: str = ""
    """The action that made the call; `_think` or `_plan` for a decision."""
    latency: float = 0.0
    recorded_at: str = ""
    """When the run that made the call began. It tells `--agent-rerecord` which calls are this run's."""

    @property
    def key(self) -> str:
        raise NotImplementedError


@dataclass(kw_only=True)
class ModelCall(Call):
    request: Request
    response: Response | None = None
    """None until the model has answered."""

    @property
    def key(self) -> str:
        return self.request.key


@dataclass(kw_only=True)
class ToolCall(Call):
    name: str
    arguments: dict[str, Any]
    result: Any = None
    error: dict[str, Any] | None = None
    """The `module`, `type`, `args` and `message` of what the tool raised."""
    inner: list[Call] = field(default_factory=list)
    """The calls that the tool made itself. They are replayed with it."""

    @property
    def key(self) -> str:
        return f"tool {self.name} {canonical(self.arguments)}"


def flatten(calls: list[Call]) -> list[Call]:
    """The calls in order, each tool followed by those that it made."""
    flat: list[Call] = []
    for call in calls:
        flat.append(call)
        if isinstance(call, ToolCall):
            flat += flatten(call.inner)
    return flat
