"""Reads Amazon's binary event stream. botocore can, but an agent in another language does not bring it."""

import json
import re
import struct
from contextlib import suppress

from agentbench.common.json_values import JsonObject

_PRELUDE = struct.Struct(">III")  # the length of the frame, that of its headers, and a checksum
_KIND = re.compile(rb":(event|exception)-type\x07(..)", re.DOTALL)


def amazon_events(body: bytes) -> list[JsonObject]:
    """Each as `{KIND: PAYLOAD}`, and an exception as `{"error": ...}`."""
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
