"""Turns a tool's arguments, result and exception into JSON values, and back."""

import contextlib
import copy
import dataclasses
import sys
import typing
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, cast

from pydantic import BaseModel, PydanticUserError, TypeAdapter
from pydantic_core import to_jsonable_python

from agentbench.cassettes.calls import RaisedError
from agentbench.core.json_values import Json, canonical


def plain(value: object) -> Json:
    """A JSON value that is the same in every process. An opaque object counts as its type alone."""
    if value is None or type(value) in (str, int, float, bool):
        return cast(Json, value)
    if isinstance(value, BaseModel):
        return plain(value.model_dump())
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {field.name: plain(getattr(value, field.name)) for field in dataclasses.fields(value)}
    if isinstance(value, Mapping):
        return {str(plain(key)): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, set | frozenset):
        return sorted((plain(item) for item in value), key=canonical)
    if isinstance(value, typing.Iterator):  # reading it would leave nothing for the tool
        return _opaque(value)
    converted: Json = to_jsonable_python(value, bytes_mode="base64", fallback=_opaque)
    return converted


def _opaque(value: object) -> str:
    return f"<{type(value).__name__}>"


class ResultCodec:
    """Stores and rebuilds a function's result by its return annotation."""

    def __init__(self, function: Callable[..., object]) -> None:
        self._function = function

    @cached_property
    def _adapter(self) -> TypeAdapter[object] | None:
        try:
            annotation = typing.get_type_hints(self._function).get("return", Any)
            return None if annotation is Any else TypeAdapter(annotation)
        except (NameError, PydanticUserError):
            return None

    def dump(self, value: object) -> Json:
        if self._adapter:
            data: Json = self._adapter.dump_python(value, mode="json", by_alias=True, warnings="error")
            self._adapter.validate_python(data)
            return data
        data = plain(value)
        if data is not value and (type(data) is not type(value) or data != value):
            raise ValueError(
                f"this {type(value).__name__} would change if it were stored as JSON. "
                "Annotate the return type with one that pydantic can rebuild, or return plain JSON values."
            )
        return data

    def load(self, data: Json) -> object:
        data = copy.deepcopy(data)  # the agent may change what it gets
        return self._adapter.validate_python(data) if self._adapter else data


def error_to_data(error: BaseException) -> RaisedError:
    kind, args = type(error), [plain(argument) for argument in error.args]
    return {"module": kind.__module__, "type": kind.__qualname__, "args": args, "message": str(error)}


def error_from_data(data: RaisedError) -> Exception:
    """An exception of the recorded class and text. A cassette cannot make us import anything."""
    found: object = sys.modules.get(data["module"])
    for part in data["type"].split("."):
        found = getattr(found, part, None)
    kind: type[Exception] = found if isinstance(found, type) and issubclass(found, Exception) else Exception
    if kind is found:
        with contextlib.suppress(Exception):
            error: Exception = kind(*data["args"])
            if str(error) == data["message"] and "reason" not in data:
                return error
    members = {"__init__": lambda *_: None, "__str__": lambda _: data["message"], "__module__": data["module"]}
    rebuilt: Exception = type(data["type"].rpartition(".")[2], (kind,), members)()
    rebuilt.args = tuple(data["args"])
    if isinstance(rebuilt, OSError) and len(rebuilt.args) == 2:
        rebuilt.errno, rebuilt.strerror = rebuilt.args
    if "reason" in data:
        vars(rebuilt)["reason"] = error_from_data(data["reason"])
    return rebuilt
