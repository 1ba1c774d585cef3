"""A suite's agent, which is a Role or Team class, or a function: checking its arguments, and getting its answer."""

import asyncio
import copy
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter, ValidationError

from agentbench.documents import InputError, suggestion
from agentbench.runtime import Action, Role, RoleReactMode, Task, Team
from agentbench.runtime.action import as_text
from agentbench.runtime.config import LLMSettings
from agentbench.tracing.spans import ActionSpan, ActSpan
from agentbench.tracing.trace import Trace

_LOOP_KEYS = ("react_mode", "max_react_loop")


class Settings(dict[str, Any]):
    """The `llm` argument of a function: `llm.model`, `llm["model"]` and `create(**llm, messages=...)` all work."""

    def __getattr__(self, name: str) -> Any:
        if name not in LLMSettings.model_fields:
            raise AttributeError(name)
        return self.get(name)


def _named_parameters(function: Callable[..., Any]) -> tuple[list[str], bool]:
    """The names that it takes as keywords, and whether it takes any others too."""
    parameters = inspect.signature(function).parameters.values()
    names = [p.name for p in parameters if p.kind not in (p.VAR_KEYWORD, p.VAR_POSITIONAL) and p.name != "self"]
    return names, any(p.kind is p.VAR_KEYWORD for p in parameters)


def finish(result: Any) -> Any:
    """What a function gave, or will give if it is async."""
    if not inspect.isawaitable(result):
        return result
    # Not `Runner.run`, whose handling of Ctrl-C costs as much as replaying a call.
    with asyncio.Runner() as runner:
        return runner.get_loop().run_until_complete(result)


@dataclass
class FunctionAgent:
    function: Callable[..., Any]

    def __post_init__(self) -> None:
        self._names, self._open = _named_parameters(self.function)

    def check_argument(self, name: str, value: Any) -> None:
        if name not in self._names[1:] and not self._open:
            hint = suggestion(name, self._names[1:]) if self._names[1:] else "Add it there, or remove it here."
            raise ValueError(f"the function has no such parameter. {hint}")

    def check_call(self, args: dict[str, Any]) -> None:
        try:
            inspect.signature(self.function).bind(None, **self._keywords(args, LLMSettings()))
        except TypeError as error:
            raise ValueError(f"the function cannot be called with a task and these `args`: {error}.") from None

    def _keywords(self, args: dict[str, Any], llm: LLMSettings) -> dict[str, Any]:
        return ({"llm": Settings(llm.given())} if "llm" in self._names else {}) | copy.deepcopy(args)

    def answer(self, task: Task, args: dict[str, Any], llm: LLMSettings, trace: Trace) -> str | None:
        return as_text(finish(self.function(task, **self._keywords(args, llm))))


@dataclass
class RoleAgent:
    role: type[Role] | type[Team]
    answer_action: str | None
    answer_place: str
    """Where a wrong `answer` is to be corrected, as the start of a message."""

    def __post_init__(self) -> None:
        constructors = [(cls, vars(cls)["__init__"]) for cls in self.role.__mro__ if "__init__" in vars(cls)]
        ours = [(cls, _named_parameters(init)) for cls, init in constructors if issubclass(cls, Role | Team)]
        self._parameters = {name for _, (names, _) in ours for name in names}
        self._open = any(takes_any and not cls.__module__.startswith("agentbench.") for cls, (_, takes_any) in ours)
        self._first_parameters = ours[0][1][0]
        self._later = (*_LOOP_KEYS, "n_round") if issubclass(self.role, Team) else _LOOP_KEYS

    def check_argument(self, name: str, value: Any) -> None:
        if name == "react_mode":
            if value not in list(RoleReactMode):
                raise ValueError(f"there is no mode `{value}`. {suggestion(str(value), RoleReactMode)}")
        elif name == "max_react_loop" or (name == "n_round" and issubclass(self.role, Team)):
            if type(value) is not int or value < 1:
                raise ValueError(f"should be a whole number from 1 up, not {value!r}.")
        elif name in self._parameters:
            return
        elif field := self.role.model_fields.get(name):
            if name in ("decision_format", "max_plans", "max_attempts"):
                try:
                    TypeAdapter(field.rebuild_annotation()).validate_python(value)
                except ValidationError as error:
                    raise ValueError(f"{error.errors()[0]['msg'].removeprefix('Input ')}, not {value!r}.") from None
        else:
            hint = suggestion(name, [*self._later, *sorted({*self.role.model_fields, *self._parameters} - {"rc"})])
            # A user's constructor may read it from **kwargs, so only a likely misspelling is refused there.
            if not self._open or hint.startswith("Did"):
                raise ValueError(f"{self.role.__name__} has no such field or parameter. {hint}")

    def check_call(self, args: dict[str, Any]) -> None:
        """A role is first built in its episode, since its constructor may do anything."""

    def answer(self, task: Task, args: dict[str, Any], llm: LLMSettings, trace: Trace) -> str | None:
        keywords = {k: v for k, v in args.items() if k not in self._later or k in self._first_parameters}
        agent = self.role(**copy.deepcopy(keywords))
        roles = list(agent.env.roles.values()) if isinstance(agent, Team) else [agent]
        for role in roles:
            role.context.task = task
            if "react_mode" in args:
                role.rc.react_mode = RoleReactMode(args["react_mode"])
            role.rc.max_react_loop = args.get("max_react_loop", role.rc.max_react_loop)
        names = self._answer_names([action for role in roles for action in role.actions])
        rounds = {"n_round": args["n_round"]} if "n_round" in args else {}
        finish(agent.run(idea=str(task), **rounds) if isinstance(agent, Team) else agent.run(str(task)))
        if names:
            steps: list[Any] = [step for step in trace.of_kind(ActionSpan) if step.name in names]
            steps = steps or [step for step in trace.of_kind(ActSpan) if step.action in names]
        else:
            steps = trace.of_kind(ActSpan) or trace.spans[:1]
        return next((step.output for step in reversed(steps) if step.output is not None), None)

    def _answer_names(self, actions: list[Action]) -> set[str]:
        known = [action.name for action in actions]
        if self.answer_action is None:
            if len(known) > 1:
                raise InputError(
                    f"{self.answer_place}is needed, since {self.role.__name__} has several actions. "
                    f"Name the one whose output is scored: {', '.join(known)}."
                )
            return set()
        names = {action.name for action in actions if self.answer_action in (action.name, str(action))}
        if not names:
            hint = suggestion(self.answer_action, known)
            raise InputError(f"{self.answer_place}{self.role.__name__} has no action `{self.answer_action}`. {hint}")
        return names


Agent = FunctionAgent | RoleAgent


def agent_for(target: Any, answer_action: str | None, answer_place: str) -> Agent:
    if isinstance(target, type) and issubclass(target, Role | Team):
        return RoleAgent(target, answer_action, answer_place)
    if isinstance(target, type) or not callable(target):
        raise ValueError("should name a Role or Team class, or a function from a task to its answer.")
    return FunctionAgent(target)
