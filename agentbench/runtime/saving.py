"""Writes and reads the JSON file of a saved role or team, and saves and restores a role's state."""

import json
import os
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from agentbench.client.llm import LLM
from agentbench.core.errors import InputError, shown
from agentbench.core.files import read_text, replace_file
from agentbench.runtime.action import Action
from agentbench.runtime.long_term_memory import LongTermMemory
from agentbench.runtime.plan import Plan
from agentbench.runtime.role_context import Progress, RoleReactMode
from agentbench.runtime.saved_objects import CODEC, ObjectCodec, load_config, restore_llm, save_config, save_llm
from agentbench.runtime.stored_values import Saved, UnknownClass, Unsaveable
from agentbench.trace.spans import StopReason

FORMAT = 1
_CHOICES = ("last_choice", "unfinished_choice")
_AS_THEY_ARE = ("watch", "news", "recalled", "max_react_loop")
_MEMORIES = ("memory", "working_memory")


def project_root() -> Path:
    """The folder that MetaGPT programs write to."""
    return Path(os.environ.get("METAGPT_PROJECT_ROOT") or Path.cwd())


def storage_folder() -> Path:
    return project_root() / "workspace/storage"


def write_saved(kind: str, folder: str | Path | None, content: Callable[[], Saved]) -> Path:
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
def reading_saved(kind: str, folder: str | Path) -> Iterator[Saved]:
    """Give the content of KIND.json. A failure inside the block is reported as a fault of that file."""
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


def save_role(role: Any, undelivered: Collection[str] = ()) -> Saved:
    """Save a role. The messages whose ids are in `undelivered` are left out, since their round saves them."""
    rc, prefix = role.rc, role._get_prefix()
    memory = role.long_term_memory if isinstance(role.long_term_memory, LongTermMemory) else None
    system_prompt = role.llm.system_prompt if isinstance(role.llm, LLM) else None
    state = {name: CODEC.save(getattr(rc, name)) for name in _AS_THEY_ARE}
    state |= {name: CODEC.save(list(getattr(rc, name).get())) for name in _MEMORIES}
    return ObjectCodec(role).save_object(role, "actions", "states", "recovered") | {
        "actions": [CODEC.save_action(action, prefix) for action in role.actions],
        "llm": save_llm(role.llm),
        "system_prompt": None if system_prompt == prefix else system_prompt,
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
    """Restore the state of a role that already has its fields and its context."""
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
    rc.msg_buffer[:] = CODEC.load(saved["waiting"])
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
    place = role._place_of(todo)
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
    names = vars(Progress())
    return Progress(**{n: _load_choice(role, saved[n]) if n in _CHOICES else CODEC.load(saved[n]) for n in names})
