"""The serializer that we hand to vcrpy. It writes YAML in which each line of a prompt is a line of the file.

PyYAML decides how a short value is quoted. The layout is ours: libyaml cannot break lines this way, and the emitter in
Python held up every other episode of a concurrent recording.
"""

import base64
import functools
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeGuard

import yaml
from yaml.events import (
    AliasEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from agentbench.core.yaml_file import Loader

_LONGEST_BARE_TEXT = 200
_LONGEST_SIMPLE_KEY = 120
# A line end, real or as JSON escapes it, and the start of each message of a request.
_BREAKS = re.compile(r'\n|\\.|\{(?="role":)', re.DOTALL)
_UNPRINTABLE = re.compile("[^\x20-\x7e\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd\U00010000-\U0010ffff]")
_ESCAPES = {"\n": "\\n", "\t": "\\t", "\r": "\\r"}


def _lines(text: str) -> list[str]:
    ends = [
        found.start() if found[0] == "{" else found.end()
        for found in _BREAKS.finditer(text)
        if found[0] in ("\n", "\\n", "{")
    ]
    return [text[start:end] for start, end in zip([0, *ends], [*ends, len(text)], strict=True) if start < end]


def _escaped(line: str) -> str:
    line = line.replace("\\", "\\\\").replace('"', '\\"')
    return _UNPRINTABLE.sub(lambda found: _ESCAPES.get(found[0]) or f"\\u{ord(found[0]):04X}", line)


def _double_quoted(lines: list[str], indent: str) -> str:
    # Only this style can break a line without adding to the value, which has to stay valid JSON for vcrpy.
    first, *rest = map(_escaped, lines)
    later = "".join(f"\\\n{indent}\\{line}" if line.startswith(" ") else f"\\\n{indent}{line}" for line in rest)
    return f'"{first}{later}"'


@functools.lru_cache(maxsize=4096)
def _short(value: object, spelling: str) -> str:
    """`spelling` keeps apart values that are equal, such as 1, 1.0 and True."""
    return yaml.safe_dump([value], allow_unicode=True, width=2**30).removeprefix("- ").removesuffix("\n")


def _scalar(value: object, indent: str) -> str:
    if isinstance(value, bytes):
        return "!!binary |" + "".join(f"\n{indent}{line}" for line in base64.encodebytes(value).decode().split())
    if isinstance(value, str):
        lines = _lines(value)
        if len(lines) > 1 or len(value) > _LONGEST_BARE_TEXT or not value.isprintable():
            return _double_quoted(lines, indent)
    return _short(value, repr(value))


def _is_block(value: object) -> TypeGuard[Iterable[object]]:
    return isinstance(value, dict | list | tuple) and bool(value)


def _node(value: object, indent: str) -> str:
    """The first line comes without its indentation."""
    if _is_block(value):
        return f"\n{indent}".join(_entries(value, indent))
    if isinstance(value, dict | list | tuple):
        return "{}" if isinstance(value, dict) else "[]"
    return _scalar(value, indent)


def _entries(block: Iterable[object], indent: str) -> Iterator[str]:
    deeper = indent + "  "
    if not isinstance(block, dict):
        yield from (f"- {_node(item, deeper)}" for item in block)
        return
    for key, value in block.items():
        name = _scalar(key, deeper)
        if len(name) > _LONGEST_SIMPLE_KEY or "\n" in name:
            yield f"? {name}\n{indent}: {_node(value, deeper)}"
        elif _is_block(value):
            below = deeper if isinstance(value, dict) else indent
            yield f"{name}:\n{below}{_node(value, below)}"
        else:
            yield f"{name}: {_node(value, deeper)}"


def serialize(data: Mapping[str, object]) -> str:
    return _node(data, "") + "\n"


_MOST_DEPTH = 200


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
    if isinstance(data, dict) and "interactions" in data and "metadata" not in data:
        from agentbench.cassettes.legacy import in_vcrpy_form

        return in_vcrpy_form(data)
    return data
