"""What surrounds a role's loop: a span for each hook, starting or resuming a run, and long-term memory."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from agentbench.client.context import NoMoneyException
from agentbench.client.llm import reminder
from agentbench.core.task import as_text
from agentbench.runtime import prompts
from agentbench.runtime.hooks import Hook, Observer
from agentbench.runtime.long_term_memory import LongTermMemory
from agentbench.runtime.message import Message, any_to_name, any_to_str
from agentbench.runtime.role_context import Progress, RoleContext
from agentbench.trace.spans import ActSpan, LlmSpan, ObserveSpan, RunSpan, StepSpan, StopReason, ThinkSpan
from agentbench.trace.trace import current_trace, enter

if TYPE_CHECKING:
    from agentbench.runtime.role import Role

NOTHING_DONE = "No actions taken yet"


def reason_for(error: BaseException) -> StopReason:
    return StopReason.BUDGET if isinstance(error, NoMoneyException) else StopReason.EXCEPTION


def _teammates(role: Role) -> list[Role]:
    return list(role.rc.env.roles.values()) if role.rc.env else []


def _sender(role: Role, message: Message) -> str:
    """The label of the teammate that sent a message. `sent_from` names only its class."""
    if sender := getattr(role.rc.env, "_senders", {}).get(message.id):
        return _label(sender)
    alike = [
        mate
        for mate in _teammates(role)
        if message.sent_from in (any_to_str(mate), mate.name)
        or (not message.sent_from and message.role == mate.profile)
    ]
    return _label(alike[0]) if len(alike) == 1 else any_to_name(message.sent_from)


def _name(role: Role) -> str:
    return role.name or role.profile or type(role).__name__


def _label(role: Role) -> str:
    """The role's name, with a number if an earlier teammate has the same name."""
    namesakes = [mate for mate in _teammates(role) if _name(mate) == _name(role)]
    number = next((number for number, mate in enumerate(namesakes, 1) if mate is role), 1)
    return _name(role) if number == 1 else f"{_name(role)} {number}"


def _todo(role: Role) -> str | None:
    return role.rc.todo.name if role.rc.todo else None


async def _run(role: Role, call: Hook, _: tuple[object, ...]) -> object:
    mode = role.rc.react_mode
    with enter(RunSpan("run", role=_label(role), mode=getattr(mode, "value", mode))) as step:
        step.offered = [action.name for action in role.actions]
        try:
            message = await call()
        except BaseException as error:
            step.stop_reason = reason_for(error)
            raise
        step.output, step.stop_reason = as_text(message), role.rc.stop_reason
        return message


async def _observe(role: Role, call: Hook, _: tuple[object, ...]) -> object:
    with enter(ObserveSpan("_observe", role=_label(role))) as step:
        count = await call()
        step.news = [
            {"content": news.content, "sender": _sender(role, news), "cause_by": any_to_name(news.cause_by)}
            for news in role.rc.news
        ]
        return count


async def _think(role: Role, call: Hook, _: tuple[object, ...]) -> object:
    role.rc.decision_problem = None
    with enter(ThinkSpan("_think", role=_label(role))) as step:
        try:
            result = await call()
            step.action, step.problem = _todo(role), role.rc.decision_problem
            return result
        finally:
            trace = current_trace()
            for later in trace.spans[step.id :] if trace else []:
                if isinstance(later, LlmSpan) and trace and any(above is step for above in trace.ancestors(later)):
                    step.prompt, step.reply = later.prompt, later.output


async def _act(role: Role, call: Hook, _: tuple[object, ...]) -> object:
    """Give `_act` its span, and note the run's progress before and after it, whichever loop calls it."""
    rc = role.rc
    progress = rc.progress or Progress()
    progress.unfinished_choice, progress.is_resumed = (rc.state, rc.todo), False
    with enter(ActSpan("_act", role=_label(role), action=_todo(role))) as step:
        message = await call()
        step.output = as_text(message)
    progress.unfinished_choice, progress.last_choice = None, (rc.state, rc.todo)
    progress.last_message = message if isinstance(message, Message) else None
    progress.actions_done, progress.published = progress.actions_done + 1, []
    progress.to_remember += filter(None, [progress.last_message])
    if not progress.has_plan:  # a fault here must not keep a plan's step from being noted as finished
        await remember(role, progress)
    return message


async def _act_on_task(role: Role, call: Hook, arguments: tuple[object, ...]) -> object:
    planned = arguments[0] if arguments else None
    task_id, instruction = getattr(planned, "task_id", ""), getattr(planned, "instruction", "")
    with enter(StepSpan("_act_on_task", role=_label(role), task_id=task_id, instruction=instruction)) as step:
        result = await call()
        step.output, step.success = as_text(result), getattr(result, "is_success", None)
        return result


OBSERVERS: dict[str, Observer[Role]] = {
    "run": _run,
    "_observe": _observe,
    "_think": _think,
    "_act": _act,
    "_act_on_task": _act_on_task,
}


def is_repeated(message: Message, saved: Progress) -> bool:
    """Whether the saved run already has this message. A program that resumes often repeats the interrupted call."""
    return any(message.content == old.content for old in saved.arrived or saved.news)


async def begin_run(role: Role, message: Message | None) -> Progress | None:
    """Take in the news, or resume a saved run. Returns None if there is nothing to react to."""
    rc = role.rc
    saved = rc.progress if role.recovered else None
    if message and not (saved and is_repeated(message, saved)):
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
    """Put the messages of an interrupted `_observe` back into the buffer, ahead of those that came later."""
    for message in arrived:
        if message in rc.memory:
            rc.memory.delete(message)
    rc.msg_buffer[:] = arrived + [each for each in rc.msg_buffer if each not in arrived]


async def remember(role: Role, progress: Progress, last: object = None) -> None:
    """Store what the run has produced so far."""
    memory = role.long_term_memory  # a subclass may have something else of this name
    if isinstance(memory, LongTermMemory):
        produced = [each for each in (*progress.to_remember, last) if isinstance(each, Message)]
        await memory._add([each for each in produced if each.content != NOTHING_DONE], role.context)
    progress.to_remember = []


@asynccontextmanager
async def recalling(role: Role, progress: Progress) -> AsyncIterator[None]:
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
