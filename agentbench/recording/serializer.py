"""The serializer that we hand to vcrpy: YAML in which each line of a prompt is a line of the file."""

import functools
import re
from typing import Any

import yaml
from yaml.emitter import ScalarAnalysis

from agentbench.documents import Loader

_MOST_DEPTH = 200
# A line end, real or as JSON escapes it, and the start of each message of a request.
_BREAKS = re.compile(r'\n|\\n|\\.|(?=\{"role":)', re.DOTALL)
_UNPRINTABLE = re.compile('["\\\\]|[^\x20-\x7e\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd\U00010000-\U0010ffff]')
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t", "\r": "\\r"}


def _lines(text: str) -> list[str]:
    ends = [found.end() for found in _BREAKS.finditer(text) if found[0] in ("\n", "\\n", "")]
    return [text[start:end] for start, end in zip([0, *ends], [*ends, len(text)], strict=True) if start < end]


def _escape(found: re.Match[str]) -> str:
    return _ESCAPES.get(found[0]) or f"\\u{ord(found[0]):04X}"


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = '"' if len(_lines(data)) > 1 or not data.isprintable() else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)

    def analyze_scalar(self, scalar: str) -> ScalarAnalysis:
        # PyYAML would look at a body letter by letter, only to find that it has to be double-quoted.
        if len(scalar) > 200:
            return ScalarAnalysis(scalar, False, True, False, False, False, True, False)
        return super().analyze_scalar(scalar)

    def write_double_quoted(self, text: str, split: bool = True) -> None:
        # Only this style can break a line without adding to the value, which has to stay valid JSON for vcrpy.
        self.write_indicator('"', True)
        for number, line in enumerate(_lines(text)):
            escaped = _UNPRINTABLE.sub(_escape, line)
            if number and split:
                self.stream.write("\\")
                self.whitespace = self.indention = False
                self.write_indent()
                escaped = "\\" + escaped if escaped.startswith(" ") else escaped
            self.stream.write(escaped)
            self.column += len(escaped)
        self.whitespace = self.indention = False
        self.write_indicator('"', False)


def serialize(data: dict[str, Any]) -> str:
    _Dumper.add_representer(str, _Dumper.represent_str)
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=2**30)


class Refused(ValueError):
    """The file goes over a limit."""


@functools.lru_cache(maxsize=4096)
def _plain_scalar(text: str) -> Any:
    loader = yaml.SafeLoader("")
    tag = loader.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return (
        loader.construct_object(yaml.ScalarNode(tag, text)) if tag.endswith(("int", "float", "bool", "null")) else text
    )


def deserialize(text: str) -> Any:
    """Builds the values straight from the parser's events. That is several times faster, and can limit the depth."""
    next_event = Loader(text).get_event
    stack: list[list[Any]] = [[]]
    tagged = aliased = False
    while (event := next_event()) is not None:
        kind = type(event)
        if kind is yaml.ScalarEvent:
            tagged = tagged or event.tag is not None
            stack[-1].append(_plain_scalar(event.value) if event.implicit[0] else event.value)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            tagged = tagged or event.tag is not None
            stack.append([])
            if len(stack) > _MOST_DEPTH:
                raise Refused(f"is nested more than {_MOST_DEPTH} deep")
        elif kind is yaml.MappingEndEvent:
            items = stack.pop()
            stack[-1].append(dict(zip(items[::2], items[1::2], strict=True)))
        elif kind is yaml.SequenceEndEvent:
            items = stack.pop()
            stack[-1].append(items)
        elif kind is yaml.AliasEvent:
            aliased = True
            stack[-1].append(None)
    [data] = stack[0]
    # vcrpy's own files use aliases for headers. In `metadata`, which is written out again, they could explode.
    if aliased and "metadata" in data:
        raise Refused("has YAML aliases, which we never write")
    if tagged or aliased:
        from vcr.serializers import yamlserializer

        return yamlserializer.deserialize(text)
    return data
