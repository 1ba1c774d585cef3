"""What surrounds a role's loop: taking in news or taking up a saved run, noting progress, and long-term memory."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, Protocol

from agentbench.client.context import Context
from agentbench.client.llm import reminder
from agentbench.runtime import prompts
from agentbench.runtime.hooks import Hook
from agentbench.runtime.memories.long_term import LongTermMemory
from agentbench.runtime.message import Message
from agentbench.runtime.progress import Progress
from agentbench.runtime.role_context import RoleContext
from agentbench.runtime.role_spans import TracedRole

NOTHING_DONE = "No actions taken yet"


class RunningRole(TracedRole, Protocol):
    recovered: bool
    context: Context
    long_term_memory: Any

    def put_message(self, message: Message | None) -> None: ...
    async def _observe(self) -> int: ...


def _is_repeated(message: Message, saved: Progress) -> bool:
    """A program that resumes may well repeat the call that was interrupted."""
    return any(message.content == old.content for old in saved.arrived or saved.news)


def has_earlier_work(role: RunningRole, message: Message | None) -> bool:
    return bool(message and role.recovered and role.rc.progress and not _is_repeated(message, role.rc.progress))


async def begin_run(role: RunningRole, message: Message | None) -> Progress | None:
    """None if there is nothing to react to."""
    rc = role.rc
    saved = rc.progress if role.recovered else None
    if message and not (saved and _is_repeated(message, saved)):
        role.put_message(message)
    if saved:
        role.recovered = False
        if saved.arrived is None:
            rc.news, (rc.state, rc.todo), saved.is_resumed = saved.news, saved.last_choice, True
            return saved
        _unobserve(rc, saved.arrived)
    rc.progress = Progress(arrived=[each for each in rc.msg_buffer if each not in rc.memory])
    has_news = await role._observe()
    rc.progress = Progress(news=list(rc.news), last_choice=(rc.state, rc.todo)) if has_news else None
    return rc.progress


def _unobserve(rc: RoleContext, arrived: list[Message]) -> None:
    later = [each for each in rc.msg_buffer.pop_all() if each not in arrived]
    for message in arrived:
        if message in rc.memory:
            rc.memory.delete(message)
    for message in arrived + later:
        rc.msg_buffer.push(message)


async def note_action(role: RunningRole, act: Hook, _: tuple[object, ...]) -> object:
    """Around each `_act`, whichever loop calls it."""
    rc = role.rc
    progress = rc.progress or Progress()
    progress.unfinished_choice, progress.is_resumed = (rc.state, rc.todo), False
    message = await act()
    progress.unfinished_choice, progress.last_choice = None, (rc.state, rc.todo)
    progress.last_message = message if isinstance(message, Message) else None
    progress.actions_done, progress.published = progress.actions_done + 1, []
    progress.to_remember += filter(None, [progress.last_message])
    if not progress.has_plan:  # a fault here must not keep a plan's step from being noted as finished
        await remember(role, progress)
    return message


async def remember(role: RunningRole, progress: Progress, last: object = None) -> None:
    """Store what the run has produced so far."""
    memory = role.long_term_memory  # a subclass may have something else of this name
    if isinstance(memory, LongTermMemory):
        produced = [each for each in (*progress.to_remember, last) if isinstance(each, Message)]
        await memory._add([each for each in produced if each.content != NOTHING_DONE], role.context)
    progress.to_remember = []


@asynccontextmanager
async def recalling(role: RunningRole, progress: Progress) -> AsyncIterator[None]:
    """Store the news, and remind the model of the earlier messages that are closest to it."""
    memory = role.long_term_memory
    if isinstance(memory, LongTermMemory) and progress.recalled is None:
        progress.recalled = await memory._recall(progress.news, memory.k, role.context, are_news=True)
    role.rc.recalled = progress.recalled or []
    token = reminder.set(prompts.recalled(role.rc.recalled))
    try:
        yield
    finally:
        reminder.reset(token)
