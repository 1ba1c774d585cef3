"""A response as it came over the wire."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from agentbench.providers.amazon_frames import amazon_events, edited_frames

SCRIPTED = "x-agentbench-scripted"
"""The header by which a `FakeModel` marks its replies."""
KEPT_HEADERS = ("content-type", "x-amzn-errortype", SCRIPTED)
"""All that is stored of them. By the second, botocore chooses its exception."""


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

    @property
    def is_web_page(self) -> bool:
        return "html" in self.headers.get("content-type", "") and not self.documents()

    @property
    def _is_framed(self) -> bool:
        return "amazon.eventstream" in self.headers.get("content-type", "")

    def edited(self, edit: Callable[[str], str]) -> "Response":
        """With its text changed. The events of a binary stream come to `edit` with NUL between them."""

        def edit_bytes(data: bytes) -> bytes:
            return edit(data.decode("utf-8", "surrogateescape")).encode("utf-8", "surrogateescape")

        body = edited_frames(self.body, edit_bytes) if self._is_framed else edit_bytes(self.body)
        return self if body == self.body else replace(self, body=body)

    def documents(self) -> list[Any]:
        """The JSON objects in the body: the body itself, the items of a list, or the events of a stream."""
        if self._is_framed:
            return amazon_events(self.body)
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
