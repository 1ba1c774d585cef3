"""The serializer that we hand to vcrpy."""

import functools
from collections.abc import Mapping

import yaml
from yaml.events import (
    AliasEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from agentbench.common.yaml_file import Loader
from agentbench.recording.storage.dialects import in_vcrpy_form
from agentbench.recording.storage.yaml_text import yaml_text

_MOST_DEPTH = 200


def serialize(data: Mapping[str, object]) -> str:
    return yaml_text(data)


class Refused(ValueError):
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
                raise Refused(f"is nested more than {_MOST_DEPTH} deep")
        elif kind is MappingEndEvent or kind is SequenceEndEvent:
            inner, items = items, around.pop()
            items.append(inner if kind is SequenceEndEvent else dict(zip(inner[::2], inner[1::2], strict=True)))
        elif kind is AliasEvent:
            aliased = True
            items.append(None)
    [data] = items
    # vcrpy's own files use aliases for headers. In `metadata`, which is written out again, they could explode.
    if aliased and isinstance(data, dict) and "metadata" in data:
        raise Refused("has YAML aliases, which we never write")
    if tagged or aliased:
        from vcr.serializers import yamlserializer

        data = yamlserializer.deserialize(text)
    return in_vcrpy_form(data) if isinstance(data, dict) and "interactions" in data and "metadata" not in data else data
