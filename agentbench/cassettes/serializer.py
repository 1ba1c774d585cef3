"""The serializer that we hand to vcrpy."""

import functools
import json
from collections.abc import Mapping
from typing import Any

import yaml
from yaml.events import (
    AliasEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from agentbench.cassettes.yaml_text import yaml_text
from agentbench.core.yaml_file import Loader


def _body(message: dict[str, Any]) -> bytes | None:
    """None for vcrpy's own way."""
    if "parsed_body" in message:  # pydantic-ai
        return json.dumps(message["parsed_body"], ensure_ascii=False, default=str).encode()
    match message.get("body", {"type": "none"}):  # cassetter
        case {"type": "json", "content": content}:
            return json.dumps(content, ensure_ascii=False, default=str).encode()
        case {"type": "text", "content": str(text)}:
            return text.encode()
        case {"type": "binary", "content": str(digits)}:
            return bytes.fromhex(digits)
        case {"type": "none"}:
            return b""
    return None


def in_vcrpy_form(cassette: dict[str, Any]) -> dict[str, Any]:
    for interaction in cassette["interactions"]:
        request, response = interaction["request"], interaction["response"]
        if (body := _body(request)) is not None:
            interaction["request"] = {"method": request["method"], "uri": request["uri"], "headers": {}, "body": body}
        if "status_code" not in response and (body := _body(response)) is not None:
            response["body"] = {"string": body}
        if isinstance(response.get("status"), int):
            response["status"] = {"code": response["status"]}
    return cassette


_MOST_DEPTH = 200


def serialize(data: Mapping[str, object]) -> str:
    return yaml_text(data)


class OverLimit(ValueError):
    """The file goes over a limit."""


@functools.lru_cache(maxsize=4096)
def _plain_scalar(text: str) -> object:
    loader = yaml.SafeLoader("")
    tag = loader.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return (
        loader.construct_object(yaml.ScalarNode(tag, text)) if tag.endswith(("int", "float", "bool", "null")) else text
    )


def deserialize(text: str) -> object:
    """Builds the values straight from the parser's events. That is several times faster, and can limit the depth."""
    items: list[object] = []
    around: list[list[object]] = []
    tagged = aliased = False
    for event in iter(Loader(text).get_event, None):
        kind = type(event)
        if kind is ScalarEvent:
            tagged = tagged or event.tag is not None
            items.append(_plain_scalar(event.value) if event.implicit[0] else event.value)
        elif kind is MappingStartEvent or kind is SequenceStartEvent:
            tagged = tagged or event.tag is not None
            around.append(items)
            items = []
            if len(around) >= _MOST_DEPTH:
                raise OverLimit(f"is nested more than {_MOST_DEPTH} deep")
        elif kind is MappingEndEvent or kind is SequenceEndEvent:
            inner, items = items, around.pop()
            items.append(inner if kind is SequenceEndEvent else dict(zip(inner[::2], inner[1::2], strict=True)))
        elif kind is AliasEvent:
            aliased = True
            items.append(None)
    [data] = items
    # vcrpy's own files use aliases for headers. In `metadata`, which is written out again, they could explode.
    if aliased and isinstance(data, dict) and "metadata" in data:
        raise OverLimit("has YAML aliases, which we never write")
    if tagged or aliased:
        from vcr.serializers import yamlserializer

        data = yamlserializer.deserialize(text)
    return in_vcrpy_form(data) if isinstance(data, dict) and "interactions" in data and "metadata" not in data else data
