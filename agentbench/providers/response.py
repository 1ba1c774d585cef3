"""A response as it came over the wire."""

import json
from contextlib import suppress
from dataclasses import dataclass
from typing import Any


@dataclass
class Response:
    status: int
    message: str
    headers: dict[str, str]
    body: bytes

    @property
    def text(self) -> str:
        return self.body.decode("utf-8", "replace")

    def documents(self) -> list[Any]:
        """The JSON objects in the body: the body itself, or the data of each server-sent event."""
        text, found = self.text, []
        for document in [text] if text.lstrip().startswith("{") else _event_data(self.body):
            with suppress(ValueError):  # such as `[DONE]`, or an event that was cut off
                found.append(json.loads(document))
        return [document for document in found if isinstance(document, dict)]


def _event_data(body: bytes) -> list[str]:
    import httpx2

    # The blank line ends the last event of a stream that its reader left early.
    stream = httpx2.Response(
        200, headers={"content-type": "text/event-stream"}, content=body + b"\n\n", request=httpx2.Request("POST", "/")
    )
    return [event.data for event in httpx2.EventSource(stream, max_event_size=None)]
