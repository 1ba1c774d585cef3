"""Plans: what they are, how one is asked for, and how a reply becomes one."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from agentbench.runtime import prompts
from agentbench.runtime.decisions import Asker, first_json, json_format, json_object, named_in
from agentbench.runtime.message import Message
from agentbench.trace.spans import PlanSpan
from agentbench.trace.trace import enter

_TRACED = {"task_id", "dependent_task_ids", "instruction", "task_type"}


class TaskResult(BaseModel):
    """What came of a step. An action that returns one with `is_success=False` fails its step."""

    code: str = ""
    result: str = ""
    is_success: bool


class PlanStep(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    task_id: str = ""
    dependent_task_ids: list[str] = Field(default_factory=list)
    instruction: str = ""
    task_type: str = ""
    """The name of the action that carries the step out."""
    code: str = ""
    result: str = ""
    is_success: bool = False
    is_finished: bool = False


class Plan(BaseModel):
    goal: str = ""
    tasks: list[PlanStep] = Field(default_factory=list)
    """In an order that respects their dependencies."""

    def summary(self) -> str:
        lines = [f"Goal: {self.goal}"]
        for step in self.tasks:
            state = "done" if step.is_success else "failed" if step.is_finished else "not run"
            lines.append(f"{step.task_id}. {step.instruction} ({state}){step.result and ': '}{step.result}")
        return "\n".join(lines)


class UnusablePlan(ValueError):
    pass


def action_of(step: PlanStep, names: Sequence[str]) -> int | None:
    """The index of the action that a step names."""
    if len(names) == 1:
        return 0
    named = named_in(step.task_type, names) or named_in(step.instruction, names)
    return named.pop() if len(named) == 1 else None


def parse_plan(reply: str, names: Sequence[str] | None = None) -> list[PlanStep]:
    """The steps in running order. With `names`, each has to name one of those actions."""
    data = first_json(reply)
    if isinstance(data, dict):
        data = data.get("steps", data.get("tasks"))
    if not isinstance(data, list):
        raise UnusablePlan("it is not a whole JSON list of steps")
    if not data:
        raise UnusablePlan("it has no steps")
    steps = [_step(item, number) for number, item in enumerate(data, 1)]
    ids = [step.task_id for step in steps]
    if not any(isinstance(item, dict) and "dependent_task_ids" in item for item in data):
        for earlier, step in pairwise(steps):
            step.dependent_task_ids = [earlier.task_id]
    for step in steps:
        if ids.count(step.task_id) > 1:
            raise UnusablePlan(f"two steps have the task_id {step.task_id}")
        if unknown := [needed for needed in step.dependent_task_ids if needed not in ids]:
            raise UnusablePlan(f"step {step.task_id} depends on step {unknown[0]}, which does not exist")
        if names is not None and action_of(step, names) is None:
            raise UnusablePlan(f"step {step.task_id} names none of the actions")
    ordered: dict[str, PlanStep] = {}
    while waiting := [step for step in steps if step.task_id not in ordered]:
        ready = next((step for step in waiting if ordered.keys() >= set(step.dependent_task_ids)), None)
        if ready is None:
            raise UnusablePlan("its steps depend on each other in a cycle")
        ordered[ready.task_id] = ready
    return list(ordered.values())


def _step(item: Any, number: int) -> PlanStep:
    try:
        return PlanStep(
            task_id=item.get("task_id", number),
            dependent_task_ids=item.get("dependent_task_ids") or [],
            instruction=item["instruction"],
            task_type=item.get("task_type") or item.get("action") or "",
        )
    except (ValidationError, AttributeError, KeyError):
        raise UnusablePlan(f"step {number} does not have the form that was asked for") from None


async def ask_for_plan(
    llm: Asker, history: list[Message], actions: dict[str, str], setback: str, *, as_json: bool, must_name_actions: bool
) -> list[PlanStep]:
    """Ask for a plan. `actions` maps each name to its description; `setback` says why the last plan failed."""
    prompt = prompts.PLAN.format(
        history=prompts.history(history),
        setback=setback,
        choices="\n".join(f"- {prompts.choice(name, desc)}" for name, desc in actions.items()),
        answer_form=prompts.PLAN_AS_JSON if as_json else prompts.PLAN_AS_TEXT,
    )
    step = {
        "action": {"type": "string", **({"enum": list(actions)} if actions else {})},
        "instruction": {"type": "string"},
    }
    schema = json_format("plan", {"steps": {"type": "array", "items": json_object(step), "minItems": 1}})
    with enter(PlanSpan("_plan")) as span:
        reply = await (llm.aask(prompt, response_format=schema) if as_json else llm.aask(prompt))
        try:
            steps = parse_plan(reply, list(actions) if must_name_actions else None)
        except UnusablePlan as problem:
            span.problem = str(problem)
        else:
            span.steps = [planned.model_dump(include=_TRACED) for planned in steps]
            return steps
    raise UnusablePlan(span.problem)  # outside the span, which would count it as an error
