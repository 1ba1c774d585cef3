"""JSON values: their type, their two spellings, and a digest."""

import hashlib
import json
from collections.abc import Iterator
from typing import TypeAlias

from agentbench.core.text import storable

Json: TypeAlias = "bool | int | float | str | list[Json] | dict[str, Json] | None"
JsonObject: TypeAlias = dict[str, Json]

# `json.dumps` and `json.loads` build one of these anew at every call that has options.
_CANONICAL = json.JSONEncoder(sort_keys=True, separators=(",", ":"))
_READABLE = json.JSONEncoder(ensure_ascii=False, default=str)


def canonical(value: object) -> str:
    return _CANONICAL.encode(value)


def readable_json(value: object) -> str:
    """JSON in which letters outside ASCII are not escaped."""
    return storable(_READABLE.encode(value))


def strict_json(text: str) -> str:
    """Turn NaN and Infinity, which Python writes but JSON does not have, into strings."""
    return readable_json(json.loads(text, parse_constant=str)) if "NaN" in text or "Infinity" in text else text


def as_text(value: object) -> str:
    return value if isinstance(value, str) else readable_json(value)


def leaves(value: Json) -> Iterator[Json]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item)
    else:
        yield value


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode("utf-8", "surrogatepass")).hexdigest()[:16]
