"""A tree of named, typed values that a model fills in."""

import copy
import json
import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any, Self

from pydantic import BaseModel, PydanticUserError, TypeAdapter, ValidationError, create_model
from pydantic_core import to_jsonable_python

from agentbench.core.extraction import without_reasoning
from agentbench.core.json_values import readable_json
from agentbench.runtime import prompts
from agentbench.runtime.decisions import Asker
from agentbench.runtime.message import NodeContent
from agentbench.trace.spans import Span
from agentbench.trace.trace import enter

_TRIES = 6
_CHOICES = {"schema": ("json", "markdown", "raw"), "mode": ("auto", "children", "root"), "strgy": ("simple", "complex")}
_PLAIN_TYPES = {str: "string", int: "integer", float: "number", bool: "true or false", Any: "any value"}


class UnusableReply(ValueError):
    """None of the model's replies fitted the node."""


class ActionNode:
    """`fill` asks a model for this node's value, or for those of its children, and checks their types."""

    def __init__(
        self,
        key: str,
        expected_type: Any = str,
        instruction: str | None = "",
        example: Any = "",
        content: str = "",
        children: dict[str, "ActionNode"] | None = None,
        schema: str = "",
    ) -> None:
        self.key, self.expected_type, self.instruction, self.example = key, expected_type, instruction or "", example
        self.children, self.schema = children or {}, schema
        self.content = content
        """The reply, as the model wrote it."""
        self.instruct_content: Any = None
        self.context: object = ""
        self.llm: Any = None
        self._model: type[BaseModel] | None = None

    def __repr__(self) -> str:
        return f"ActionNode({self.key!r}, content={self.content!r})"

    @classmethod
    def from_children(cls, key: str, nodes: Iterable["ActionNode"]) -> Self:
        node = cls(key, str, "", "")
        node.add_children(nodes)
        return node

    @classmethod
    def from_pydantic(cls, model: type[BaseModel], key: str | None = None) -> Self:
        """A child for each field. `instruct_content` is an instance of the model, so its validators apply."""
        node = cls(key or model.__name__, model, "", "")
        for name, field in model.model_fields.items():
            example = (field.examples or [""])[0]
            described = field.rebuild_annotation()
            node.add_child(cls(field.alias or name, described, field.description, example))
        node._model = model
        return node

    @classmethod
    def create_model_class(cls, class_name: str, mapping: Mapping[str, Any]) -> type[BaseModel]:
        """Make a model. `mapping` gives each key `(type, default)`, or a further mapping."""
        fields: dict[str, Any] = {
            key: (cls.create_model_class(f"{class_name}_{key}", value), ...) if isinstance(value, dict) else value
            for key, value in mapping.items()
        }
        return create_model(class_name, __base__=NodeContent, **fields)

    def add_child(self, node: "ActionNode") -> None:
        self.children[node.key], self._model = node, None

    def add_children(self, nodes: Iterable["ActionNode"]) -> None:
        for node in nodes:
            self.add_child(node)

    def get_child(self, key: str) -> "ActionNode | None":
        return self.children.get(key)

    def get(self, key: str) -> Any:
        if self.instruct_content is None:
            raise ValueError(f"The node {self.key} has no values. Use what `await node.fill(...)` returns.")
        return self.instruct_content.model_dump()[key]

    def set_llm(self, llm: Asker) -> None:
        self.llm = llm
        for child in self.children.values():
            child.set_llm(llm)

    def set_context(self, context: object) -> None:
        self.context = context
        for child in self.children.values():
            child.set_context(context)

    async def fill(
        self,
        context: object,
        llm: Asker,
        schema: str = "json",
        mode: str = "auto",
        strgy: str = "simple",
        images: object = None,
        timeout: float | None = None,
        exclude: Collection[str] = (),
    ) -> Self:
        """Return a filled copy, which stays unchanged when another role or episode fills the same node."""
        for name, value in {"schema": self.schema or schema, "mode": mode, "strgy": strgy}.items():
            if value not in _CHOICES[name]:
                raise ValueError(f"There is no {name} {value!r}. Use one of: {', '.join(_CHOICES[name])}.")
        if images:
            raise ValueError("A node cannot be filled from images. Leave `images` out.")
        own = self._copy()
        for node in (own, self):
            node.set_llm(llm)
            node.set_context(context)
        options: dict[str, Any] = {"exclude": exclude} if exclude else {}
        if strgy == "simple" or not self.children:
            filled = await own.simple_fill(schema=self.schema or schema, mode=mode, **options)
        else:
            values: dict[str, object] = {}
            for child in own._asked_for("children", exclude or ()):
                part = (await child.simple_fill(schema="json", mode="auto", **options)).instruct_content
                values[child.key] = part if child.children else getattr(part, child.key)
            plain = to_jsonable_python(values)
            filled = own._filled(readable_json(plain), own._class("children", exclude or ()).model_validate(plain))
        self._filled(filled.content, filled.instruct_content)
        return filled

    async def simple_fill(
        self,
        schema: str = "json",
        mode: str = "auto",
        images: None = None,
        timeout: float | None = None,
        exclude: Collection[str] = (),
    ) -> Self:
        """Fill this node in place. Call `set_llm` and `set_context` first."""
        if schema == "raw":
            prompt = prompts.NODE_AS_TEXT.format(context=self.context, instruction=self.instruction)
            return self._filled(await self.llm.aask(prompt.strip()), None)
        kind = self._class(mode, exclude or ())
        first = prompt = self._prompt(mode, exclude or ())
        for _ in range(_TRIES):
            with enter(Span(f"fill {self.key}")) as step:
                reply = await self.llm.aask(prompt)
                try:
                    return self._filled(reply, _read(reply, kind))
                except UnusableReply as problem:
                    step.error = str(problem)
            prompt = prompts.NODE_AGAIN.format(prompt=first, reply=without_reasoning(reply), problem=step.error)
        raise UnusableReply(f"The node {self.key} got no valid reply in {_TRIES} tries. In the last, {step.error}.")

    def _copy(self) -> Self:
        own = copy.copy(self)
        own.children = {key: child._copy() for key, child in self.children.items()}
        return own

    def _filled(self, content: str, instruct_content: object) -> Self:
        self.content, self.instruct_content = content, instruct_content
        return self

    def _asked_for(self, mode: str, exclude: Collection[str]) -> list["ActionNode"]:
        if mode == "root" or not self.children:
            return [ActionNode(self.key, self.expected_type, self.instruction, self.example)]
        return [child for key, child in self.children.items() if key not in exclude]

    def _class(self, mode: str, exclude: Collection[str]) -> type[BaseModel]:
        if self._model and mode != "root" and not self.children.keys() & set(exclude):
            return self._model
        fields = {
            node.key: (node._class("children", exclude) if node.children else node.expected_type, ...)
            for node in self._asked_for(mode, exclude)
        }
        return self.create_model_class(f"{self.key}_AN", fields)

    def _lines(self, mode: str, exclude: Collection[str]) -> list[str]:
        lines = []
        for node in self._asked_for(mode, exclude):
            kind = "an object with the keys below" if node.children else _described(node.expected_type)
            lines.append(f"- {prompts.choice(f'{readable_json(node.key)} ({kind})', node.instruction)}")
            lines += [f"  {line}" for line in node._lines("children", exclude)] if node.children else []
        return lines

    def _examples(self, mode: str, exclude: Collection[str]) -> dict[str, object]:
        nodes = self._asked_for(mode, exclude)
        return {node.key: node._examples("children", exclude) if node.children else node.example for node in nodes}

    def _prompt(self, mode: str, exclude: Collection[str]) -> str:
        examples = to_jsonable_python(self._examples(mode, exclude), fallback=str)
        has_own_line = mode == "root" or not self.children
        return prompts.NODE_AS_JSON.format(
            context=self.context,
            instruction="" if has_own_line or not self.instruction else f"{self.instruction}\n",
            keys="\n".join(self._lines(mode, exclude)),
            example=prompts.NODE_EXAMPLE.format(example=readable_json(examples)) if _shows_something(examples) else "",
        ).strip()


def _shows_something(example: object) -> bool:
    return any(map(_shows_something, example.values())) if isinstance(example, dict) else example not in ("", None)


def _described(kind: Any) -> str:
    if isinstance(kind, type) and kind in _PLAIN_TYPES:
        return _PLAIN_TYPES[kind]
    try:
        return readable_json(TypeAdapter(kind).json_schema())
    except PydanticUserError:
        raise TypeError(f"A node's expected_type has to be one that JSON can hold, not {kind!r}.") from None


def _read(reply: str, kind: type[BaseModel]) -> BaseModel:
    """Read the last whole JSON object that fits `kind`: a model may quote the example before it answers."""
    text, decoder, end = without_reasoning(reply), json.JSONDecoder(strict=False), 0
    found: BaseModel | None = None
    problem = "there is no whole JSON object"
    for start in re.finditer(r'\{\s*["}]', text):
        if start.start() < end:
            continue
        try:
            data, end = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            end, problem = getattr(error, "pos", len(text)), "the JSON object is broken or cut off"
            if "}" not in text[end:]:  # the reply was cut off, and an earlier object is not the answer
                raise UnusableReply(problem) from None
            continue
        try:
            found = kind.model_validate(data)
        except ValidationError as error:
            faults = [(".".join(map(str, fault["loc"])), fault["msg"]) for fault in error.errors()[:5]]
            problem = "; ".join(f"{place or 'the object'}: {text}" for place, text in faults)
    if found is None:
        raise UnusableReply(problem)
    return found
