"""Amazon's binary stream. botocore can read it, but an agent in another language does not bring botocore."""

import base64
import json
import re
import struct
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress

from agentbench.core.json_values import JsonObject

_PRELUDE = struct.Struct(">III")  # the length of the frame, that of its headers, and a checksum
_KIND = re.compile(rb":(event|exception)-type\x07(..)", re.DOTALL)
_WRAPPED = re.compile(rb'(\{\s*"bytes"\s*:\s*")([A-Za-z0-9+/=]*)(".*)', re.DOTALL)


def _frames(body: bytes) -> Iterator[tuple[bytes, bytes]]:
    """The headers and the payload of each frame."""
    start = 0
    while start + _PRELUDE.size <= len(body):
        length, header_length, _ = _PRELUDE.unpack_from(body, start)
        frame, start = body[start + _PRELUDE.size : start + length - 4], start + max(length, _PRELUDE.size)
        if start <= len(body):
            yield frame[:header_length], frame[header_length:]


def frame_of(headers: bytes, payload: bytes) -> bytes:
    lengths = _PRELUDE.size + len(headers) + len(payload) + 4, len(headers)
    frame = _PRELUDE.pack(*lengths, zlib.crc32(struct.pack(">II", *lengths))) + headers + payload
    return frame + zlib.crc32(frame).to_bytes(4)


def edited_frames(body: bytes, edit: Callable[[bytes], bytes]) -> bytes:
    frames = [(headers, payload, _WRAPPED.fullmatch(payload)) for headers, payload in _frames(body)]
    old = [base64.b64decode(wrapped[2] + b"==") if wrapped else payload for _, payload, wrapped in frames]
    if (new := edit(joined := b"\0".join(old))) == joined:
        return body
    return b"".join(
        frame_of(headers, wrapped[1] + base64.b64encode(text) + wrapped[3] if wrapped else text)
        for (headers, _, wrapped), text in zip(frames, new.split(b"\0"), strict=False)
    )


def amazon_events(body: bytes) -> list[JsonObject]:
    """Each as `{KIND: PAYLOAD}`, and an exception as `{"error": ...}`."""
    events: list[JsonObject] = []
    for headers, data in _frames(body):
        if found := _KIND.search(headers):
            with suppress(ValueError, TypeError):
                kind = headers[found.end() : found.end() + int.from_bytes(found[2])].decode()
                payload = json.loads(data)
                events.append({kind: payload} if found[1] == b"event" else {"error": {"type": kind, **payload}})
    return events
