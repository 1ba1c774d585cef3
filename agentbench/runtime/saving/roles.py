"""A role, as it is saved."""

from dataclasses import fields
from pathlib import Path
from typing import Any

from agentbench.client.context import Context
from agentbench.client.llm import LLM
from agentbench.runtime.action import Action
from agentbench.runtime.memories.long_term import LongTermMemory
from agentbench.runtime.plan import Plan
from agentbench.runtime.progress import Progress
from agentbench.runtime.role_context import RoleReactMode
from agentbench.runtime.saving import file
from agentbench.runtime.saving.file import Saved
from agentbench.runtime.saving.objects import Model, ObjectCodec, place_of, restore_llm, save_llm
from agentbench.runtime.saving.settings import load_config, load_context, save_config, save_context
from agentbench.trace.spans import StopReason

_CHOICES = ("last_choice", "unfinished_choice")
_AS_THEY_ARE = ("watch", "news", "recalled", "max_react_loop")
_MEMORIES = ("memory", "working_memory")
CODEC = ObjectCodec()


def write_role(role: Any, folder: str | Path | None) -> None:
    file.write("role", folder, lambda: save_role(role, set()) | {"context": save_context(role.context)})


def read_role(cls: type[Model], folder: str | Path, context: Context | None) -> Model:
    with file.reading("role", folder) as saved:
        role: Any = CODEC.build(cls, saved, None, is_a_role=True)
        role.context = load_context(saved["context"], role.context, context)
        restore_role(role, saved)
    return role  # type: ignore[no-any-return]


def save_role(role: Any, undelivered: set[str]) -> Saved:
    """The messages with the ids in `undelivered` are saved with their round, and not as waiting here."""
    rc, prefix = role.rc, role._get_prefix()
    memory = role.long_term_memory if isinstance(role.long_term_memory, LongTermMemory) else None
    state = {name: CODEC.save(getattr(rc, name)) for name in _AS_THEY_ARE}
    state |= {name: CODEC.save(list(getattr(rc, name).get())) for name in _MEMORIES}
    return ObjectCodec(role).save_object(role, "actions", "states", "recovered") | {
        "actions": [CODEC.save_action(action, prefix) for action in role.actions],
        "llm": save_llm(role.llm),
        "system_prompt": role.llm.system_prompt
        if isinstance(role.llm, LLM) and role.llm.system_prompt != prefix
        else None,
        "config": save_config(role._own_config),
        "long_term_memory": CODEC.save(memory),
        **state,
        "waiting": CODEC.save([message for message in rc.msg_buffer if message.id not in undelivered]),
        "choice": _save_choice(role, (rc.state, rc.todo)),
        "react_mode": getattr(rc.react_mode, "value", rc.react_mode),
        "plan": rc.plan and rc.plan.model_dump(),
        "stop_reason": rc.stop_reason,
        "progress": rc.progress and _save_progress(role, rc.progress),
    }


def restore_role(role: Any, saved: Saved) -> None:
    """For one that has its fields and its context."""
    rc, built = role.rc, list(role.actions)
    restore_llm(role, saved["llm"])
    if config := load_config(saved["config"], role._own_config):
        role.config = config
    actions: list[Action] = []
    for each in saved["actions"]:
        actions.append(CODEC.build_action(each, [one for one in built if not any(one is other for other in actions)]))
    role.set_actions(actions)
    ObjectCodec(role).restore_held_actions(saved)
    if saved["system_prompt"] is not None:
        role.llm.system_prompt = saved["system_prompt"]
    for action, each in zip(role.actions, saved["actions"], strict=True):
        CODEC.restore_action(action, each)
    if saved["long_term_memory"]:
        role.long_term_memory = CODEC.load_long_term_memory(saved["long_term_memory"], role.long_term_memory)
    for name in _AS_THEY_ARE:
        setattr(rc, name, CODEC.load(saved[name]))
    for name in _MEMORIES:
        getattr(rc, name).clear()
        getattr(rc, name).add_batch(CODEC.load(saved[name]))
    rc.msg_buffer.pop_all()
    for message in CODEC.load(saved["waiting"]):
        rc.msg_buffer.push(message)
    rc.react_mode, rc.stop_reason = (
        RoleReactMode(saved["react_mode"]),
        saved["stop_reason"] and StopReason(saved["stop_reason"]),
    )
    rc.plan = saved["plan"] and Plan.model_validate(saved["plan"])
    rc.progress = saved["progress"] and _load_progress(role, saved["progress"])
    rc.state, rc.todo = (rc.progress and rc.progress.unfinished_choice) or _load_choice(role, saved["choice"])
    role.recovered = rc.progress is not None


def _save_choice(role: Any, choice: tuple[int, Action | None] | None) -> object:
    """A todo is saved as its place among the actions, if it has one."""
    if choice is None:
        return None
    state, todo = choice
    place = place_of(todo, role)
    return [state, CODEC.save_action(todo, role._get_prefix()) if todo and place is None else place]


def _load_choice(role: Any, saved: Any) -> Any:
    match saved:
        case [state, int(place)]:
            return state, role.actions[place]
        case [state, dict(other)]:
            action = CODEC.build(Action, other, None)
            action._join(role.context, role.llm, role._get_prefix())
            return state, CODEC.restore_action(action, other)
    return saved and tuple(saved)


def _save_progress(role: Any, progress: Progress) -> Saved:
    return {
        name: _save_choice(role, value) if name in _CHOICES else CODEC.save(value)
        for name, value in vars(progress).items()
    }


def _load_progress(role: Any, saved: Saved) -> Progress:
    names = [field.name for field in fields(Progress)]
    return Progress(**{n: _load_choice(role, saved[n]) if n in _CHOICES else CODEC.load(saved[n]) for n in names})
