"""A response as it came over the wire."""

import json
import re
import struct
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from agentbench.common.json_values import JsonObject

KEPT_HEADERS = ("content-type", "x-amzn-errortype")
"""All that is stored of them. By the second, botocore chooses its exception."""
_PRELUDE = struct.Struct(">III")  # the length of the frame, that of its headers, and a checksum
_KIND = re.compile(rb":(event|exception)-type\x07(..)", re.DOTALL)


@dataclass
class Response:
    status: int
    message: str
    headers: dict[str, str]
    body: bytes

    @property
    def text(self) -> str:
        return self.body.decode("utf-8", "replace")

    @property
    def is_stream(self) -> bool:
        return bool(re.search("event-?stream|ndjson", self.headers.get("content-type", "")))

    def documents(self) -> list[Any]:
        """The JSON objects in the body: the body itself, the items of a list, or the events of a stream."""
        if "amazon.eventstream" in self.headers.get("content-type", ""):
            return _amazon_events(self.body)
        text = self.text
        found = _parsed([text]) if text.lstrip().startswith(("{", "[")) else _parsed(_event_data(self.body))
        if not found and text.lstrip().startswith("{"):
            found = _parsed(text.split("\n"))
        items = [item for each in found for item in (each if isinstance(each, list) else [each])]
        return [item for item in items if isinstance(item, dict)]


def _parsed(texts: list[str]) -> list[Any]:
    found = []
    for text in texts:
        with suppress(ValueError, RecursionError):  # such as `[DONE]`, or an event that was cut off
            found.append(json.loads(text))
    return found


def _event_data(body: bytes) -> list[str]:
    import httpx2

    # The blank line ends the last event of a stream that its reader left early.
    stream = httpx2.Response(
        200, headers={"content-type": "text/event-stream"}, content=body + b"\n\n", request=httpx2.Request("POST", "/")
    )
    return [event.data for event in httpx2.EventSource(stream, max_event_size=None)]


def _amazon_events(body: bytes) -> list[JsonObject]:
    """Each as `{KIND: PAYLOAD}`, and an exception as `{"error": ...}`.

    botocore can read this binary stream, but an agent in another language does not bring it.
    """
    events: list[JsonObject] = []
    start = 0
    while start + _PRELUDE.size <= len(body):
        length, header_length, _ = _PRELUDE.unpack_from(body, start)
        frame, start = body[start + _PRELUDE.size : start + length - 4], start + max(length, _PRELUDE.size)
        if found := _KIND.search(frame, 0, header_length):
            with suppress(ValueError, TypeError):
                kind = frame[found.end() : found.end() + int.from_bytes(found[2])].decode()
                payload = json.loads(frame[header_length:])
                events.append({kind: payload} if found[1] == b"event" else {"error": {"type": kind, **payload}})
    return events
