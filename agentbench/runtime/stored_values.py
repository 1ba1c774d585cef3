"""Messages and fields as JSON, and back. A file can name only a class that the program has already, of a known kind."""

import json
import re
import sys
from collections.abc import Collection
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum
from functools import partial
from inspect import isroutine
from pathlib import Path
from string import Template
from typing import Any, TypeVar
from uuid import UUID

from pydantic import BaseModel, PydanticUserError, TypeAdapter, create_model
from pydantic.fields import FieldInfo

from agentbench.core.json_values import Json, JsonObject, canonical
from agentbench.runtime.message import Message, NodeContent

T = TypeVar("T")
Saved = dict[str, Any]
KIND = "$"
_COLLECTIONS: dict[str, Any] = {kind.__name__: kind for kind in (tuple, set, frozenset)}
_SCALARS: dict[str, Any] = {kind.__name__: kind for kind in (date, datetime, time, timedelta, Decimal, UUID)}
_TEXT_AND_ROUTING = [name for name in Message.model_fields if name != "instruct_content"]


class Unsaveable(TypeError):
    pass


class UnknownClass(LookupError):
    pass


def name_of(cls: type) -> str:
    return f"{cls.__module__}:{cls.__qualname__}"


def class_named(name: str, base: type[T]) -> type[T]:
    """Find the subclass of `base` that has this name. The module that it names is never imported."""
    module, _, inner = name.partition(":")
    found = getattr(sys.modules.get(module), "__dict__", {}).get(inner)
    if isinstance(found, type) and issubclass(found, base):
        return found
    family = [base]
    for member in family:  # for a class that is defined inside a function or a class
        family += type.__subclasses__(member)
    if alike := [member for member in family if name_of(member) == name]:
        return alike[-1]
    from agentbench.cassettes.legacy import MOVED_CLASSES

    if name in MOVED_CLASSES:
        return class_named(MOVED_CLASSES[name], base)
    raise UnknownClass(f"names {name}, but this program has no such {base.__name__} class")


class Codec:
    def __init__(self, *, is_lenient: bool = False) -> None:
        self._is_lenient = is_lenient
        """Whether a message keeps its text and routing where the rest cannot be saved or rebuilt."""

    def save(self, value: Any, *, is_content: bool = False) -> Json:
        """Turn a value into JSON. Only in an `instruct_content` may a model be of a class that no annotation names."""
        inner = partial(self.save, is_content=is_content)
        kind = type(value)
        if value is None or kind in (bool, int, float, str):
            return value  # type: ignore[no-any-return]
        if kind is list:
            return list(map(inner, value))
        if kind in _COLLECTIONS.values():
            items = list(map(inner, value))
            return {KIND: kind.__name__, "items": items if kind is tuple else sorted(items, key=canonical)}
        if kind is dict:
            if all(type(key) is str for key in value) and KIND not in value:
                return {key: inner(item) for key, item in value.items()}
            return {KIND: "dict", "items": [[inner(key), inner(item)] for key, item in value.items()]}
        if isinstance(value, Path):
            return {KIND: "path", "value": str(value)}
        if kind in _SCALARS.values():
            return {KIND: kind.__name__, "value": _by_annotation(value, kind)}
        if isinstance(value, Message):
            return self._save_message(value)
        if is_content and isinstance(value, NodeContent):
            return {KIND: "node", "name": kind.__name__, "fields": inner(dict(value))}
        if is_content and isinstance(value, BaseModel):
            return {KIND: "content", "class": name_of(kind), "value": _by_annotation(value, kind)}
        if is_content and isinstance(value, Enum):
            return {KIND: "choice", "class": name_of(kind), "name": value.name}
        if is_content and isinstance(value, str):
            return str.__str__(value)
        raise Unsaveable(f"holds a {kind.__name__}")

    def load(self, data: Any, *, is_content: bool = False) -> Any:
        inner = partial(self.load, is_content=is_content)
        match data:
            case list():
                return list(map(inner, data))
            case {"$": "tuple" | "set" | "frozenset" as kind, "items": items}:
                return _COLLECTIONS[kind](map(inner, items))
            case {"$": "dict", "items": items}:
                return {inner(key): inner(item) for key, item in items}
            case {"$": "path", "value": path}:
                return Path(path)
            case {"$": str(kind), "value": value} if kind in _SCALARS:
                return TypeAdapter(_SCALARS[kind]).validate_python(value)
            case {"$": "choice", "class": enum, "name": name} if is_content:
                return class_named(enum, Enum)[name]
            case {"$": "message"}:
                return self._load_message(data)
            case {"$": "node", "name": name, "fields": fields} if is_content:
                values = inner(fields)
                untyped: dict[str, Any] = dict.fromkeys(values, (Any, ...))
                if any(key.startswith("_") for key in values):  # which `create_model` would take for its own options
                    raise ValueError("a key starts with an underscore")
                return create_model(name, __base__=NodeContent, **untyped)(**values)
            case {"$": "content", "class": name, "value": value} if is_content:
                return class_named(name, BaseModel).model_validate_json(json.dumps(value))
            case {"$": kind}:
                raise ValueError(f"there is no kind of value `{kind}` in this place")
            case dict():
                return {key: inner(item) for key, item in data.items()}
        return data

    def _save_message(self, message: Message) -> JsonObject:
        try:
            return {KIND: "message", "class": name_of(type(message)), "fields": self.save_fields(message)}
        except Unsaveable:
            if not self._is_lenient:
                raise
        return self._save_message(Message(**{name: vars(message)[name] for name in _TEXT_AND_ROUTING}))

    def _load_message(self, data: dict[str, Any]) -> Message:
        try:
            kind = class_named(data["class"], Message)
            return kind.model_construct(**self.load_fields(kind, data["fields"]))
        except (UnknownClass, ValueError):
            if not self._is_lenient:
                raise
        plain = {name: data["fields"][name] for name in _TEXT_AND_ROUTING}
        return Message(**self.load_fields(Message, plain))

    def save_fields(self, model: BaseModel, but: Collection[str] = ()) -> JsonObject:
        declared, saved = type(model).model_fields, {}
        for name, value in model:
            if name not in but and not ((field := declared.get(name)) and field.exclude):
                try:
                    saved[name] = self._save_field(model, name, value, field)
                except Unsaveable as error:
                    raise Unsaveable(f"{type(model).__name__}.{name} {error}") from None
        return saved

    def _save_field(self, model: BaseModel, name: str, value: object, field: FieldInfo | None) -> Json:
        is_content = isinstance(model, Message) and name == "instruct_content"
        if field and not isinstance(model, Message) and _is_default(value, field.default):
            return {KIND: "default"}  # so that a prompt which is corrected in the class counts when the run goes on
        try:
            return self.save(value, is_content=is_content)
        except RecursionError:
            raise Unsaveable("contains itself") from None
        except Unsaveable:
            if field and field.annotation is not Any:
                with suppress(Unsaveable):
                    return {KIND: "annotated", "value": _by_annotation(value, field.rebuild_annotation())}
            raise

    def load_fields(self, cls: type[BaseModel], saved: dict[str, Any]) -> dict[str, Any]:
        values = {}
        for name, data in saved.items():
            match data, cls.model_fields.get(name):
                case {"$": "default"}, field:
                    if field and not field.is_required():
                        values[name] = field.get_default(call_default_factory=True)
                case {"$": "annotated", "value": value}, FieldInfo() as field:
                    values[name] = TypeAdapter(field.rebuild_annotation()).validate_json(json.dumps(value))
                case _:
                    values[name] = self.load(data, is_content=issubclass(cls, Message) and name == "instruct_content")
        return values


def _is_default(value: object, default: object) -> bool:
    """Whether a field has its default. A mutable object never counts, since it may hold what the run has done."""
    if isinstance(value, str | int | float | tuple):
        return type(value) is type(default) and value == default
    return value is default and (isinstance(value, Enum | re.Pattern | Template | type) or isroutine(value))


def _by_annotation(value: object, annotation: Any) -> Json:
    with suppress(PydanticUserError, ValueError, TypeError):
        adapter: TypeAdapter[object] = TypeAdapter(annotation)
        data: Json = adapter.dump_python(value, mode="json", by_alias=True, round_trip=True, warnings="error")
        rebuilt = adapter.validate_json(json.dumps(data))
        # A model is compared without its private attributes, which are not saved.
        before, after = (dict(each) if isinstance(each, BaseModel) else each for each in (value, rebuilt))
        if type(rebuilt) is type(value) and after == before:
            return data
    raise Unsaveable(f"holds a {type(value).__name__} that would not come back from JSON as it is")
