"""Saves a role or a team to a JSON file, and rebuilds it."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any

from agentbench.client.context import Context
from agentbench.client.llm import LLM
from agentbench.core.errors import InputError, shown
from agentbench.core.files import read_text, replace_file
from agentbench.runtime.action import Action
from agentbench.runtime.long_term_memory import LongTermMemory
from agentbench.runtime.plan import Plan
from agentbench.runtime.role_context import Progress, RoleReactMode, Round
from agentbench.runtime.saved_objects import (
    Model,
    ObjectCodec,
    load_config,
    load_context,
    place_of,
    restore_llm,
    save_config,
    save_context,
    save_llm,
)
from agentbench.runtime.stored_values import Saved, UnknownClass, Unsaveable, class_named, name_of
from agentbench.trace.spans import StopReason

FORMAT = 1
_CHOICES = ("last_choice", "unfinished_choice")
_AS_THEY_ARE = ("watch", "news", "recalled", "max_react_loop")
_MEMORIES = ("memory", "working_memory")
_CODEC = ObjectCodec()


def project_root() -> Path:
    """The folder that MetaGPT programs write to."""
    return Path(os.environ.get("METAGPT_PROJECT_ROOT") or Path.cwd())


def storage_folder() -> Path:
    return project_root() / "workspace/storage"


def _write(kind: str, folder: str | Path | None, content: Callable[[], Saved]) -> Path:
    """Write KIND.json, and return its folder."""
    folder = storage_folder() / kind if folder is None else Path(folder)
    try:
        text = json.dumps({"format": FORMAT, kind: content()}, ensure_ascii=False, indent=1)
    except Unsaveable as error:
        raise InputError(
            f"The {kind} cannot be saved: {error}. Annotate the field with a type that pydantic can rebuild, or "
            "declare it with `Field(default=None, exclude=True)` and set it in the constructor."
        ) from None
    replace_file(folder / f"{kind}.json", f"{text}\n")
    return folder


@contextmanager
def _reading(kind: str, folder: str | Path) -> Iterator[Saved]:
    path = Path(folder) if Path(folder).is_file() else Path(folder, f"{kind}.json")
    if not path.exists():
        raise FileNotFoundError(f"There is no {shown(path)}. Give the folder that `serialize` was given.")
    try:
        data = json.loads(read_text(path))
        if not (isinstance(data, dict) and {"format", kind} <= data.keys()):
            raise InputError(f"{shown(path)}: is not a {kind} that agentbench saved. MetaGPT's files cannot be read.")
        if data["format"] > FORMAT:
            raise InputError(f"{shown(path)}: was written by a later agentbench. Upgrade to read it.")
        yield data[kind]
    except UnknownClass as error:
        raise InputError(f"{shown(path)}: {error}. Import or define it under that name before loading.") from None
    except (LookupError, ValueError, TypeError, AttributeError, RecursionError) as error:
        raise InputError(
            f"{shown(path)}: cannot be loaded: {type(error).__name__}: {error}. "
            "Either the file is damaged, or a class has changed so that it no longer fits."
        ) from error


def write_role(role: Any, folder: str | Path | None) -> None:
    _write("role", folder, lambda: _save_role(role, set()) | {"context": save_context(role.context)})


def read_role(cls: type[Model], folder: str | Path, context: Context | None) -> Model:
    with _reading("role", folder) as saved:
        role: Any = _CODEC.build(cls, saved, None, is_a_role=True)
        role.context = load_context(saved["context"], role.context, context)
        _restore_role(role, saved)
    return role  # type: ignore[no-any-return]


def _save_role(role: Any, undelivered: set[str]) -> Saved:
    """Save a role. The messages whose ids are in `undelivered` are left out, since their round saves them."""
    rc, prefix = role.rc, role._get_prefix()
    memory = role.long_term_memory if isinstance(role.long_term_memory, LongTermMemory) else None
    system_prompt = role.llm.system_prompt if isinstance(role.llm, LLM) else None
    state = {name: _CODEC.save(getattr(rc, name)) for name in _AS_THEY_ARE}
    state |= {name: _CODEC.save(list(getattr(rc, name).get())) for name in _MEMORIES}
    return ObjectCodec(role).save_object(role, "actions", "states", "recovered") | {
        "actions": [_CODEC.save_action(action, prefix) for action in role.actions],
        "llm": save_llm(role.llm),
        "system_prompt": None if system_prompt == prefix else system_prompt,
        "config": save_config(role._own_config),
        "long_term_memory": _CODEC.save(memory),
        **state,
        "waiting": _CODEC.save([message for message in rc.msg_buffer if message.id not in undelivered]),
        "choice": _save_choice(role, (rc.state, rc.todo)),
        "react_mode": getattr(rc.react_mode, "value", rc.react_mode),
        "plan": rc.plan and rc.plan.model_dump(),
        "stop_reason": rc.stop_reason,
        "progress": rc.progress and _save_progress(role, rc.progress),
    }


def _restore_role(role: Any, saved: Saved) -> None:
    """Restore the state of a role that already has its fields and its context."""
    rc, built = role.rc, list(role.actions)
    restore_llm(role, saved["llm"])
    if config := load_config(saved["config"], role._own_config):
        role.config = config
    actions: list[Action] = []
    for each in saved["actions"]:
        actions.append(_CODEC.build_action(each, [one for one in built if not any(one is other for other in actions)]))
    role.set_actions(actions)
    ObjectCodec(role).restore_held_actions(saved)
    if saved["system_prompt"] is not None:
        role.llm.system_prompt = saved["system_prompt"]
    for action, each in zip(role.actions, saved["actions"], strict=True):
        _CODEC.restore_action(action, each)
    if saved["long_term_memory"]:
        role.long_term_memory = _CODEC.load_long_term_memory(saved["long_term_memory"], role.long_term_memory)
    for name in _AS_THEY_ARE:
        setattr(rc, name, _CODEC.load(saved[name]))
    for name in _MEMORIES:
        getattr(rc, name).clear()
        getattr(rc, name).add_batch(_CODEC.load(saved[name]))
    rc.msg_buffer.pop_all()
    for message in _CODEC.load(saved["waiting"]):
        rc.msg_buffer.push(message)
    rc.react_mode = RoleReactMode(saved["react_mode"])
    rc.stop_reason = saved["stop_reason"] and StopReason(saved["stop_reason"])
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
    return [state, _CODEC.save_action(todo, role._get_prefix()) if todo and place is None else place]


def _load_choice(role: Any, saved: Any) -> Any:
    match saved:
        case [state, int(place)]:
            return state, role.actions[place]
        case [state, dict(other)]:
            action = _CODEC.build(Action, other, None)
            action._join(role.context, role.llm, role._get_prefix())
            return state, _CODEC.restore_action(action, other)
    return saved and tuple(saved)


def _save_progress(role: Any, progress: Progress) -> Saved:
    return {
        name: _save_choice(role, value) if name in _CHOICES else _CODEC.save(value)
        for name, value in vars(progress).items()
    }


def _load_progress(role: Any, saved: Saved) -> Progress:
    names = [field.name for field in fields(Progress)]
    return Progress(**{n: _load_choice(role, saved[n]) if n in _CHOICES else _CODEC.load(saved[n]) for n in names})


def write_team(team: Any, folder: str | Path | None) -> Path:
    return _write("team", folder, lambda: _save_team(team))


def _save_team(team: Any) -> Saved:
    """Save a team. An interrupted round is saved with its messages undelivered, so that it can end normally."""
    env, unfinished = team.env, team.env._round
    every = unfinished.outboxes if unfinished else {}
    held = {message.id for outbox in every.values() for message in outbox}
    start, end = unfinished.in_history if unfinished else (0, 0)
    repeated = {name for role in env.roles.values() if role.rc.progress for name in role.rc.progress.published}
    outboxes = {key: [message for message in outbox if message.id not in repeated] for key, outbox in every.items()}
    keys = {role: key for key, role in env.roles.items()}
    return _CODEC.save_object(team, "env") | {
        "env": _CODEC.save_object(env, "context", "roles", "history"),
        "history": env.history[:start] + env.history[end:],
        "context": save_context(env.context),
        "roles": {key: _save_role(role, held) for key, role in env.roles.items()},
        "senders": {message: keys[role] for message, role in env._senders.items() if role in keys},
        "round": unfinished and {"outboxes": _CODEC.save(outboxes), "finished": sorted(unfinished.finished)},
        "rounds_asked": team._rounds_asked,
        "rounds_left": team._rounds_left,
    }


def read_team(cls: type[Model], folder: str | Path, context: Context | None, *, bases: tuple[Any, Any, Any]) -> Model:
    """`bases` are Team, Environment and Role."""
    team_base, env_base, role_base = bases
    with _reading("team", folder) as saved:
        # A subclass may load what a plain Team saved.
        is_narrower = issubclass(cls, class_named(saved["class"], team_base))
        team: Any = _CODEC.build(cls, saved | ({"class": name_of(cls)} if is_narrower else {}), None)
        built, built_context = team.env.roles, team.env.context
        team.env = env = _CODEC.build(env_base, saved["env"], team.env)
        env.context = load_context(saved["context"], built_context, context)
        env.history, env.roles = saved["history"], {}
        for key, each in saved["roles"].items():
            env.roles[key] = role = _CODEC.build(role_base, each, built.get(key), is_a_role=True)
            role.rc.env, role.context = env, env.context
        for key, each in saved["roles"].items():
            _restore_role(env.roles[key], each)
        env._senders = {message: env.roles[key] for message, key in saved["senders"].items()}
        if unfinished := saved["round"]:
            env._round = Round(_CODEC.load(unfinished["outboxes"]), set(unfinished["finished"]), is_resumed=True)
        team._rounds_asked, team._rounds_left = saved["rounds_asked"], saved["rounds_left"]
    return team  # type: ignore[no-any-return]
