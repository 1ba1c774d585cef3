"""A team, as it is saved."""

from pathlib import Path
from typing import Any

from agentbench.client.context import Context
from agentbench.runtime.progress import Round
from agentbench.runtime.saving import file
from agentbench.runtime.saving.file import Saved
from agentbench.runtime.saving.objects import Model
from agentbench.runtime.saving.roles import CODEC, restore_role, save_role
from agentbench.runtime.saving.settings import load_context, save_context
from agentbench.runtime.stored_values import class_named, name_of


def write_team(team: Any, folder: str | Path | None) -> Path:
    return file.write("team", folder, lambda: _save(team))


def _save(team: Any) -> Saved:
    """An interrupted round is saved as it was before its messages were delivered, so that it can end as a whole one."""
    env, unfinished = team.env, team.env._round
    held = {message.id for outbox in unfinished.outboxes.values() for message in outbox} if unfinished else set()
    start, end = unfinished.in_history if unfinished else (0, 0)
    repeated = {name for role in env.roles.values() if role.rc.progress for name in role.rc.progress.published}
    outboxes = (
        {key: [m for m in box if m.id not in repeated] for key, box in unfinished.outboxes.items()}
        if unfinished
        else {}
    )
    keys = {role: key for key, role in env.roles.items()}
    return CODEC.save_object(team, "env") | {
        "env": CODEC.save_object(env, "context", "roles", "history"),
        "history": env.history[:start] + env.history[end:],
        "context": save_context(env.context),
        "roles": {key: save_role(role, held) for key, role in env.roles.items()},
        "senders": {message: keys[role] for message, role in env._senders.items() if role in keys},
        "round": unfinished and {"outboxes": CODEC.save(outboxes), "finished": sorted(unfinished.finished)},
        "rounds_asked": team._rounds_asked,
        "rounds_left": team._rounds_left,
    }


def read_team(cls: type[Model], folder: str | Path, context: Context | None, *, bases: tuple[Any, Any, Any]) -> Model:
    """`bases` are Team, Environment and Role."""
    team_base, env_base, role_base = bases
    with file.reading("team", folder) as saved:
        # A subclass may load what a plain Team saved.
        is_narrower = issubclass(cls, class_named(saved["class"], team_base))
        team: Any = CODEC.build(cls, saved | ({"class": name_of(cls)} if is_narrower else {}), None)
        built, built_context = team.env.roles, team.env.context
        team.env = env = CODEC.build(env_base, saved["env"], team.env)
        env.context, env.history, env.roles = (
            load_context(saved["context"], built_context, context),
            saved["history"],
            {},
        )
        for key, each in saved["roles"].items():
            env.roles[key] = role = CODEC.build(role_base, each, built.get(key), is_a_role=True)
            role.rc.env, role.context = env, env.context
        for key, each in saved["roles"].items():
            restore_role(env.roles[key], each)
        env._senders = {message: env.roles[key] for message, key in saved["senders"].items()}
        if unfinished := saved["round"]:
            env._round = Round(CODEC.load(unfinished["outboxes"]), set(unfinished["finished"]), is_resumed=True)
        team._rounds_asked, team._rounds_left = saved["rounds_asked"], saved["rounds_left"]
    return team  # type: ignore[no-any-return]
