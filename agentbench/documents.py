"""Reads the files that people write, and turns a mistake into a message with the file, the line, the key and a fix."""

import codecs
import difflib
import gzip
import os
import re
import typing
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

M = TypeVar("M", bound=BaseModel)
Key = Sequence[str | int]

MOST_BYTES = 200 * 2**20
MOST_DEPTH = 64
MOST_ALIASED_VALUES = 1_000_000

Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TAG = "tag:yaml.org,2002:"


class InputError(Exception):
    """A mistake in a user's file. The message is all that they need to see."""


def shown(path: Path) -> str:
    relative = os.path.relpath(path)
    return str(path.resolve()) if relative.startswith("../..") else relative


def suggestion(word: str, known: Iterable[str]) -> str:
    known = list(known)
    close = difflib.get_close_matches(word, known, n=1) or difflib.get_close_matches(word.lower(), known, n=1)
    return f"Did you mean `{close[0]}`?" if close else f"Use one of: {', '.join(known[:30])}."


def conflict_line(text: str) -> int | None:
    """The line of the first merge-conflict marker."""
    marker = re.search(r"^<{7} ", text, re.MULTILINE)
    return text.count("\n", 0, marker.start()) + 1 if marker else None


def read_text(path: Path) -> str:
    """A text file as editors and spreadsheets save it: UTF-8 or, with a byte-order mark, UTF-16; maybe gzipped."""
    try:
        with (gzip.open if path.suffix.lower() == ".gz" else open)(path, "rb") as file:
            data = file.read(MOST_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{shown(path)}: cannot be read: {getattr(error, 'strerror', None) or error}.") from None
    if len(data) > MOST_BYTES:
        raise InputError(f"{shown(path)}: is larger than {MOST_BYTES // 2**20} MB. Split it.")
    try:
        text = data.decode("utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{shown(path)}:{line}: is not UTF-8 text. Save the file as UTF-8.") from None
    if text.lstrip().startswith("```"):
        raise InputError(f"{shown(path)}:1: starts with a Markdown fence. Remove the ``` lines.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


class Source:
    """Where values came from."""

    strict = True
    """Whether people write it by hand, so that an unknown key is a mistake."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def line(self, key: Key) -> int:
        return 1

    def error(self, key: Key, message: str) -> InputError:
        dotted = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in key).lstrip(".")
        return InputError(f"{shown(self.path)}:{self.line(key)}: {dotted and dotted + ': '}{message}")

    def validate(self, model: type[M], value: Any, key: Key = ()) -> M:
        try:
            return model.model_validate(value)
        except ValidationError as invalid:
            # A misspelt key is also a missing one, and the misspelling is the more useful of the two.
            errors = sorted(invalid.errors(), key=lambda error: error["type"] != "extra_forbidden")
            first = errors[0]
            inside = _within(value, first["loc"], keep_last=first["type"] == "missing")
            raise self.error([*key, *inside], _advice(model, first)) from None


def _within(value: Any, location: Key, *, keep_last: bool) -> Key:
    """A pydantic location without the names of union members."""
    parts: list[str | int] = []
    for part in location:
        if (isinstance(value, dict) and part in value) or (isinstance(value, list) and isinstance(part, int)):
            value = value[part]  # type: ignore[index]
            parts.append(part)
    return [*parts, location[-1]] if keep_last else parts


def _known_keys(model: type[BaseModel], location: Key) -> list[str]:
    for part in location:
        if field := model.model_fields.get(str(part)):
            annotations = [field.annotation]
            for annotation in annotations:
                annotations += typing.get_args(annotation)
            model = next((a for a in annotations if isinstance(a, type) and issubclass(a, BaseModel)), model)
    return [field.alias or name for name, field in model.model_fields.items()]


def _advice(model: type[BaseModel], error: Any) -> str:
    kind, given = error["type"], error["input"]
    if kind == "extra_forbidden":
        word = str(error["loc"][-1])
        if word in ("api_key", "base_url"):
            return f"does not belong in a suite. Set OPENAI_{word.upper()} in the environment when you record."
        return f"unknown key. {suggestion(word, _known_keys(model, error['loc'][:-1]))}"
    if kind == "missing":
        return "is missing. Add it."
    if kind == "string_type" and isinstance(given, dict):
        return "should be text, but YAML read its `: ` as a mapping. Put the whole line in double quotes."
    if kind in ("model_type", "dict_type"):
        return f"should be a mapping of `key: value`, not {_brief(given)}."
    if kind in ("list_type", "tuple_type"):
        return f"should be a list, such as [a, b], not {_brief(given)}."
    if kind == "value_error":
        return str(error["ctx"]["error"])
    return f"{error['msg'].removeprefix('Input ')}, not {_brief(given)}."


def _brief(value: Any) -> str:
    return "nothing" if value is None else repr(value)[:60]


class YamlFile(Source):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        text = read_text(path)
        self._loader = Loader("")
        self._aliased = 0
        self._seen: set[int] = set()
        try:
            self._check_depth(text)
            self._root = yaml.compose(text, Loader=Loader)
        except yaml.YAMLError as error:
            raise self._syntax_error(text, error) from None

    def _check_depth(self, text: str) -> None:
        # Composing recurses in C, where a deep file would end the process.
        depth = 0
        for event in yaml.parse(text, Loader=Loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MOST_DEPTH:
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

    def _at(self, node: Any, message: str) -> InputError:
        return InputError(f"{shown(self.path)}:{node.start_mark.line + 1}: {message}")

    def value(self, key: Key = (), *, as_text: bool = False) -> Any:
        """The value at a key. `as_text` keeps scalars as they were typed, so that the id 007 is not the number 7."""
        self._seen.clear()
        return self._convert(self._find(key)[1], as_text, 0) if self._root else None

    def _convert(self, node: yaml.Node, as_text: bool, depth: int) -> Any:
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
            return node.value
        try:
            return self._loader.construct_object(node)
        except (ValueError, KeyError):
            return node.value

    def _mapping(self, node: yaml.MappingNode, as_text: bool, depth: int) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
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

    def _find(self, key: Key) -> tuple[Any, Any]:
        """The nodes of the key and its value, or of the nearest above them."""
        label = node = self._root
        for part in key:
            if isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
                label = node = node.value[part]
            elif isinstance(node, yaml.MappingNode):
                label, node = next((pair for pair in node.value if pair[0].value == part), (label, node))
        return label, node

    def line(self, key: Key) -> int:
        return int(self._find(key)[0].start_mark.line) + 1 if self._root else 1
