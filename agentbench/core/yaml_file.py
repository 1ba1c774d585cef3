"""Reads a YAML file that a person wrote, and knows the line of each key."""

from pathlib import Path

import yaml

from agentbench.core.errors import InputError, shown
from agentbench.core.files import read_text
from agentbench.core.git import conflict_line
from agentbench.core.json_values import Json, JsonObject
from agentbench.core.source import Key, Source

MOST_DEPTH = 64
MOST_ALIASED_VALUES = 1_000_000

Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TAG = "tag:yaml.org,2002:"


class TooLong(Exception):
    """A list has more items than its reader would take."""


class YamlFile(Source):
    def __init__(self, path: Path, text: str | None = None, most_items: int | None = None) -> None:
        """`most_items` limits a list that is the whole file, or that is the value of an outermost key."""
        super().__init__(path)
        text = read_text(path) if text is None else text
        self._loader = Loader("")
        self._aliased = 0
        self._seen: set[int] = set()
        try:
            self._check_size(text, most_items)
            self._root = yaml.compose(text, Loader=Loader)
        except yaml.YAMLError as error:
            raise self._syntax_error(text, error) from None

    def _check_size(self, text: str, most_items: int | None) -> None:
        # Composing recurses in C, where a deep file would end the process. Composing is also slow.
        items: list[int] = []
        for event in yaml.parse(text, Loader=Loader):
            if isinstance(event, yaml.CollectionEndEvent):
                items.pop()
            elif isinstance(event, yaml.CollectionStartEvent):
                if most_items and 0 < len(items) <= 2:
                    items[-1] += 1
                    if items[-1] > most_items:
                        raise TooLong
                items.append(0)
                if len(items) > MOST_DEPTH:
                    raise self._at(event, f"is nested more than {MOST_DEPTH} deep. Flatten it.")

    def _syntax_error(self, text: str, error: yaml.YAMLError) -> InputError:
        if conflict := conflict_line(text):
            return InputError(f"{shown(self.path)}:{conflict}: has merge-conflict markers. Resolve the conflict.")
        mark = getattr(error, "problem_mark", None)
        line = mark.line + 1 if mark else 1
        near = "".join(text.split("\n")[max(line - 2, 0) : line])
        fixes = {"\t": "Indent with spaces, not tabs.", "\xa0": "Replace the no-break space with a plain one."}
        fix = next(
            (fixes[sign] for sign in fixes if sign in near), "Check the indentation, and quote text that holds `: `."
        )
        problem = getattr(error, "problem", None) or str(error).partition("\n")[0]
        return InputError(f"{shown(self.path)}:{line}: is not valid YAML: {problem}. {fix}")

    def _at(self, node: yaml.Node | yaml.Event, message: str) -> InputError:
        return InputError(f"{shown(self.path)}:{node.start_mark.line + 1 if node.start_mark else 1}: {message}")

    def value(self, key: Key = (), *, as_text: bool = False) -> Json:
        """The value at a key. `as_text` keeps scalars as they were typed, so that the id 007 is not the number 7."""
        self._seen.clear()
        return self._convert(self._find(key)[1], as_text, 0) if self._root else None

    def _convert(self, node: yaml.Node, as_text: bool, depth: int) -> Json:
        self._aliased += id(node) in self._seen
        self._seen.add(id(node))
        if self._aliased > MOST_ALIASED_VALUES or depth > MOST_DEPTH:
            raise self._at(node, "has aliases that repeat without end, or far too often. Write the values out.")
        if not node.tag.startswith(_TAG) or "python" in node.tag:
            raise self._at(node, f"has the YAML tag {node.tag}, which is never loaded. Remove it, or quote the text.")
        if isinstance(node, yaml.SequenceNode):
            return [self._convert(item, as_text, depth + 1) for item in node.value]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, as_text, depth)
        kind = node.tag.removeprefix(_TAG)
        if kind == "null":
            return None
        if as_text or kind not in ("int", "float", "bool"):
            return str(node.value)
        try:
            scalar: Json = self._loader.construct_object(node)
        except (ValueError, KeyError):
            return str(node.value)
        return scalar

    def _mapping(self, node: yaml.MappingNode, as_text: bool, depth: int) -> JsonObject:
        merged: JsonObject = {}
        own: JsonObject = {}
        for name, item in node.value:
            if not isinstance(name, yaml.ScalarNode):
                raise self._at(name, "has a key that is not text. Quote text that starts with `{` or `[`.")
            value = self._convert(item, as_text, depth + 1)
            if name.tag == _TAG + "merge":
                for other in value if isinstance(value, list) else [value]:
                    if not isinstance(other, dict):
                        raise self._at(name, "`<<` merges mappings only.")
                    merged = other | merged
            elif name.value in own:
                raise self._at(name, f"{name.value}: this key appears twice. Remove or rename one.")
            else:
                own[name.value] = value
        return merged | own

    def _find(self, key: Key) -> tuple[yaml.Node, yaml.Node]:
        """The nodes of the key and its value, or of the nearest above them."""
        assert self._root, "an empty file has no nodes"
        label = node = self._root
        for part in key:
            if isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
                label = node = node.value[part]
            elif isinstance(node, yaml.MappingNode):
                label, node = next((pair for pair in node.value if pair[0].value == part), (label, node))
        return label, node

    def narrow_to(self, key: str) -> None:
        """From now on, take the value of this outermost key for the whole file."""
        self._root = self._find([key])[1]

    def line(self, key: Key) -> int:
        return int(self._find(key)[0].start_mark.line) + 1 if self._root else 1
