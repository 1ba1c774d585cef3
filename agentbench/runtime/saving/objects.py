"""Rebuilds a role, an action or a team by its own constructor, which sets up what cannot be saved."""

import inspect
import warnings
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import BaseModel

from agentbench.client.llm import LLM
from agentbench.core.json_values import Json
from agentbench.runtime.action import Action
from agentbench.runtime.action_node import ActionNode
from agentbench.runtime.human import Human
from agentbench.runtime.memories.long_term import LongTermMemory
from agentbench.runtime.memory import Memory
from agentbench.runtime.saving.file import Saved
from agentbench.runtime.saving.settings import load_config, load_llm_config, save_config, save_llm_config
from agentbench.runtime.stored_values import KIND, Codec, class_named, name_of

Model = TypeVar("Model", bound=BaseModel)


class ObjectCodec(Codec):
    """It also knows the runtime's own objects. An action that is one of `role`'s stays that very object."""

    def __init__(self, role: Any = None) -> None:
        super().__init__()
        self._role = role

    def save(self, value: Any, *, is_content: bool = False) -> Json:
        if isinstance(value, Action):
            return self._save_held_action(value)
        if isinstance(value, type) and issubclass(value, Action):
            return {KIND: "action class", "class": name_of(value)}
        if type(value) is Memory:
            return {KIND: "memory", "messages": self.save(value.get())}
        if isinstance(value, LongTermMemory):
            facts: Saved = {"path": str(value.path), "model": value.model, "k": value.k}
            return {KIND: "long-term memory", **facts, "config": save_config(value.config)}
        return super().save(value, is_content=is_content)

    def load(self, data: Any, *, is_content: bool = False) -> Any:
        match data:
            case {"$": "action"}:
                return self._load_held_action(data, None)
            case {"$": "own action", "place": place}:
                return self._role.actions[place]
            case {"$": "action class", "class": name}:
                return class_named(name, Action)
            case {"$": "memory", "messages": messages}:
                memory = Memory()
                memory.add_batch(self.load(messages))
                return memory
            case {"$": "long-term memory"}:
                return self.load_long_term_memory(data, None)
        return super().load(data, is_content=is_content)

    def load_long_term_memory(self, saved: Saved, built: object) -> LongTermMemory:
        config = load_config(saved["config"], built.config if isinstance(built, LongTermMemory) else None)
        return LongTermMemory(saved["path"], saved["model"], k=saved["k"], config=config)

    def _save_held_action(self, action: Action) -> Saved:
        role = self._role
        if role and (place := place_of(action, role)) is not None:
            return {KIND: "own action", "place": place}
        shares = {
            "context": bool(role) and action.context is role.context,
            "llm": bool(role) and action.llm is role.llm,
        }
        context = None if shares["context"] else save_config(action.context.config)
        return {KIND: "action", **ObjectCodec().save_action(action, ""), "shares": shares, "context": context}

    def _load_held_action(self, saved: Saved, built: object) -> Action:
        action = ObjectCodec().build_action(saved, [built])
        if config := load_config(saved["context"], action.context.config):
            action.context = action.context.model_copy(update={"config": config})
        context = self._role.context if saved["shares"]["context"] else action.context
        action._join(context, self._role.llm if saved["shares"]["llm"] else LLM(context=context), "")
        return self.restore_action(action, saved)

    def build_action(self, saved: Saved, built: Iterable[object]) -> Action:
        """One that a constructor has `built` is used if it is the same action, and not only of the same class."""
        cls = class_named(saved["class"], Action)
        marks = self.load_fields(cls, {k: v for k, v in saved["fields"].items() if k in ("name", "instruction")})
        alike = (
            each
            for each in built
            if type(each) is cls
            and all(getattr(each, name, None) == value for name, value in marks.items())
            and (bool(each._own_config), "llm" in each.model_fields_set) == (bool(saved["config"]), bool(saved["llm"]))
        )
        return self.build(Action, saved, next(alike, None))

    def restore_held_actions(self, saved: Saved) -> None:
        """The role's fields that hold actions, once it has its own."""
        role = self._role
        for name, data in saved["fields"].items():
            if isinstance(data, dict) and data.get(KIND) == "action":
                _set(role, name, self._load_held_action(data, getattr(role, name, None)))
            elif _holds_an_action(data):
                _set(role, name, self.load(data))

    def save_object(self, model: BaseModel, *but: str) -> Saved:
        nodes = [name for name, value in model if isinstance(value, ActionNode)]  # their types are code
        return {"class": name_of(type(model)), "fields": self.save_fields(model, [*but, *nodes]), "nodes": nodes}

    def build(self, base: type[Model], saved: Saved, built: object, *, is_a_role: bool = False) -> Model:
        """`built` is what its owner's constructor has made in this place."""
        cls = class_named(saved["class"], base)
        now = {name: data for name, data in saved["fields"].items() if not (is_a_role and _holds_an_action(data))}
        values = self.load_fields(cls, now)
        model = built if type(built) is cls else _construct(cls, values)
        assert isinstance(model, base)
        for name, value in values.items():
            _set(model, name, value)
        for name in saved["nodes"]:
            if getattr(model, name, None) is None:
                _warn(model, name, "ActionNode")
        return model

    def save_action(self, action: Action, usual_prefix: str) -> Saved:
        saved = self.save_object(action, "prefix") | {"config": save_config(action._own_config)}
        saved["prefix"] = None if action.prefix == usual_prefix else action.prefix
        return saved | {"llm": save_llm(action.llm) if "llm" in action.model_fields_set else None}

    def restore_action(self, action: Action, saved: Saved) -> Action:
        if saved["prefix"] is not None:
            action.prefix = saved["prefix"]
        if saved["llm"]:
            restore_llm(action, saved["llm"], is_built="llm" in action.model_fields_set)
        if config := load_config(saved["config"], action._own_config):
            action.config = config
        return action


def place_of(action: Action | None, role: Any) -> int | None:
    """By identity, since two actions may be equal."""
    return next((place for place, own in enumerate(role.actions) if own is action), None)


def _holds_an_action(data: Json) -> bool:
    if isinstance(data, dict):
        return data.get(KIND) in ("action", "own action") or any(map(_holds_an_action, data.values()))
    return isinstance(data, list) and any(map(_holds_an_action, data))


def _set(model: BaseModel, name: str, value: object) -> None:
    if name in type(model).model_fields:
        vars(model)[name] = value  # as it was, without running validators on it again
    else:
        setattr(model, name, value)


def _construct(cls: type[Model], values: dict[str, Any]) -> Model:
    parameters = list(inspect.signature(cls.__init__).parameters.values())[1:]
    named = {each.name for each in parameters if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY)}
    if any(each.kind is each.VAR_KEYWORD for each in parameters):
        with suppress(TypeError):  # it may pass a field on by itself, beside its `**kwargs`
            return cls(**values)
        named |= {name for name, field in cls.model_fields.items() if field.is_required()}
    try:
        return cls(**{name: value for name, value in values.items() if name in named})
    except TypeError as error:
        raise TypeError(f"{error}. Keep each such argument in a field of its name, or give it a default") from None


def save_llm(llm: object) -> Saved:
    if type(llm) is not LLM:
        return {"class": type(llm).__name__}
    return {"settings": llm._overrides, "config": None if llm._inherits else save_llm_config(llm._config)}


def restore_llm(owner: Any, saved: Saved, *, is_built: bool = True) -> None:
    built = owner.llm if is_built else None
    if "class" not in saved:
        config = load_llm_config(saved["config"], getattr(built, "_config", None))
        prompt = getattr(owner.llm, "system_prompt", "")
        owner.llm = LLM(config, context=owner.context, system_prompt=prompt, **saved["settings"])
    elif saved["class"] == Human.__name__:
        owner.llm = Human()
    elif type(built).__name__ != saved["class"]:
        _warn(owner, "llm", saved["class"])


def _warn(owner: Any, field: str, kind: str) -> None:
    name = getattr(owner, "name", "") or type(owner).__name__
    warnings.warn(
        f"{name} had a {kind} as its `{field}`, which cannot be saved, and its "
        f"constructor makes none. {'Call `set_llm`' if field == 'llm' else 'Assign it'} before it runs.",
        stacklevel=2,
    )
