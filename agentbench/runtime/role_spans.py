"""What the span around each of a role's hooks notes."""

from typing import Protocol

from agentbench.client.costs import NoMoneyException
from agentbench.core.task import as_text
from agentbench.runtime.hooks import Hook, Observer
from agentbench.runtime.message import Message, any_to_name, any_to_str
from agentbench.runtime.role_context import RoleContext
from agentbench.trace.spans import ActSpan, LlmSpan, ObserveSpan, RunSpan, StepSpan, StopReason, ThinkSpan
from agentbench.trace.trace import current_trace, enter


class TracedRole(Protocol):
    """As much of a role as its spans read."""

    name: str
    profile: str
    rc: RoleContext


def reason_for(error: BaseException) -> StopReason:
    return StopReason.BUDGET if isinstance(error, NoMoneyException) else StopReason.EXCEPTION


def _mates(role: TracedRole) -> list[TracedRole]:
    return list(role.rc.env.roles.values()) if role.rc.env else []


def _sender(role: TracedRole, message: Message) -> str:
    """The label of the team-mate that sent a message. `sent_from` names only its class."""
    if sender := getattr(role.rc.env, "_senders", {}).get(message.id):
        return _label(sender)
    alike = [
        mate
        for mate in _mates(role)
        if message.sent_from in (any_to_str(mate), mate.name)
        or (not message.sent_from and message.role == mate.profile)
    ]
    return _label(alike[0]) if len(alike) == 1 else any_to_name(message.sent_from)


def _name(role: TracedRole) -> str:
    return role.name or role.profile or type(role).__name__


def _label(role: TracedRole) -> str:
    """With a number, where a team-mate before it has the same name."""
    namesakes = [mate for mate in _mates(role) if _name(mate) == _name(role)]
    number = next((number for number, mate in enumerate(namesakes, 1) if mate is role), 1)
    return _name(role) if number == 1 else f"{_name(role)} {number}"


def _todo(role: TracedRole) -> str | None:
    return role.rc.todo.name if role.rc.todo else None


async def _run(role: TracedRole, call: Hook, _: tuple[object, ...]) -> object:
    mode = role.rc.react_mode
    with enter(RunSpan("run", role=_label(role), mode=getattr(mode, "value", mode))) as step:
        try:
            message = await call()
        except BaseException as error:
            step.stop_reason = reason_for(error)
            raise
        step.output, step.stop_reason = as_text(message), role.rc.stop_reason
        return message


async def _observe(role: TracedRole, call: Hook, _: tuple[object, ...]) -> object:
    with enter(ObserveSpan("_observe", role=_label(role))) as step:
        count = await call()
        step.news = [
            {"content": news.content, "sender": _sender(role, news), "cause_by": any_to_name(news.cause_by)}
            for news in role.rc.news
        ]
        return count


async def _think(role: TracedRole, call: Hook, _: tuple[object, ...]) -> object:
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


async def _act(role: TracedRole, call: Hook, _: tuple[object, ...]) -> object:
    with enter(ActSpan("_act", role=_label(role), action=_todo(role))) as step:
        message = await call()
        step.output = as_text(message)
        return message


async def _act_on_task(role: TracedRole, call: Hook, arguments: tuple[object, ...]) -> object:
    planned = arguments[0] if arguments else None
    facts = {name: getattr(planned, name, "") for name in ("task_id", "instruction")}
    with enter(
        StepSpan("_act_on_task", role=_label(role), task_id=facts["task_id"], instruction=facts["instruction"])
    ) as step:
        result = await call()
        step.output, step.success = as_text(result), getattr(result, "is_success", None)
        return result


OBSERVERS: dict[str, Observer[TracedRole]] = {
    "run": _run,
    "_observe": _observe,
    "_think": _think,
    "_act": _act,
    "_act_on_task": _act_on_task,
}
