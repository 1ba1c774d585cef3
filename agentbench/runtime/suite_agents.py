"""A subclass of Role or Team as the agent of a suite."""

import copy
from collections.abc import Sequence
from typing import Any, ClassVar

from pydantic import TypeAdapter, ValidationError

from agentbench.core.errors import InputError, close_match, suggestion
from agentbench.core.settings import LLMSettings
from agentbench.runtime import Action, LongTermMemory, Message, Role, RoleReactMode, Task, Team
from agentbench.runtime.prompts import EARLIER
from agentbench.suites.agents import Agent, Arguments, Declared, named_parameters
from agentbench.tasks.messages import is_users, lines_of, read
from agentbench.trace.spans import ActionSpan, ActSpan, Span
from agentbench.trace.trace import S, Trace


class RoleAgent(Agent):
    base: ClassVar[type[Role] | type[Team]] = Role
    whole_numbers: ClassVar[tuple[str, ...]] = ("max_react_loop",)
    """With `react_mode`, the arguments that apply after construction."""

    def __init__(self, role: type[Role] | type[Team], declared: Declared) -> None:
        self.role, self.answer_action, self.answer_place = role, declared.answer, declared.answer_place
        self._folder = declared.suite.parent
        constructors = [(cls, vars(cls)["__init__"]) for cls in self.role.__mro__ if "__init__" in vars(cls)]
        ours = [(cls, named_parameters(init)) for cls, init in constructors if issubclass(cls, Role | Team)]
        self._parameters = {name for _, (names, _) in ours for name in names}
        self._open = any(takes_any and not cls.__module__.startswith("agentbench.") for cls, (_, takes_any) in ours)
        self._first_parameters = ours[0][1][0]
        self._later = ("react_mode", *self.whole_numbers)
        self._built: Role | Team | None = None
        """Set in the copy for an episode."""

    @classmethod
    def of(cls, declared: Declared) -> Agent | None:
        target = declared.target
        return cls(target, declared) if isinstance(target, type) and issubclass(target, cls.base) else None

    def members(self, built: Any) -> list[Role]:
        return [built]

    def start(self, built: Any, message: str, args: Arguments) -> object:
        return built.run(message)

    def check_argument(self, name: str, value: object) -> None:
        if name == "react_mode":
            if value not in list(RoleReactMode):
                raise ValueError(f"there is no mode `{value}`. {suggestion(str(value), RoleReactMode)}")
        elif name in self.whole_numbers:
            if type(value) is not int or value < 1:
                raise ValueError(f"should be a whole number of 1 or more, not {value!r}.")
        elif name in self._parameters:
            return
        elif field := self.role.model_fields.get(name):
            if name in ("decision_format", "max_plans", "max_attempts"):
                try:
                    TypeAdapter(field.rebuild_annotation()).validate_python(value)
                except ValidationError as error:
                    raise ValueError(f"{error.errors()[0]['msg'].removeprefix('Input ')}, not {value!r}.") from None
        else:
            known = [*self._later, *sorted({*self.role.model_fields, *self._parameters} - {"rc"})]
            # A user's constructor may read it from **kwargs, so only a likely misspelling is refused there.
            if not self._open or close_match(name, known):
                raise ValueError(f"{self.role.__name__} has no such field or parameter. {suggestion(name, known)}")

    def check_call(self, args: Arguments) -> None:
        """A role is first built in its episode, since its constructor may do anything."""

    def _build(self, task: Task, args: Arguments) -> Role | Team:
        keywords: dict[str, Any] = {
            k: v for k, v in args.items() if k not in self._later or k in self._first_parameters
        }
        if isinstance(memory := keywords.get("long_term_memory"), str | dict) and self._has_our_memory:
            given: dict[str, Any] = {"path": memory} if isinstance(memory, str) else memory
            keywords["long_term_memory"] = LongTermMemory(**given | {"path": self._folder / given.get("path", "")})
        agent = self.role(**copy.deepcopy(keywords))
        earlier = task.messages[:-1] if is_users(task.messages[-1]) else task.messages
        for role in self.members(agent):
            role.context.task = task
            role.rc.memory.add_batch(_remembered(*line) for message in earlier for line in lines_of(read(message)))
            if "react_mode" in args:
                role.rc.react_mode = RoleReactMode(str(args["react_mode"]))
            if isinstance(limit := args.get("max_react_loop"), int):
                role.rc.max_react_loop = limit
        return agent

    def answer(self, task: Task, args: Arguments, llm: LLMSettings, trace: Trace) -> str | None:
        first = len(trace.spans)

        def of_this_turn(kind: type[S]) -> list[S]:
            return [step for step in trace.own(kind) if step.id >= first]

        if self._built is None:
            self._built = self._build(task, args)
        actions = [action for role in self.members(self._built) for action in role.actions]
        names = set() if task.workspace and self.answer_action is None else self._answer_names(actions)
        self._finish(self.start(self._built, str(task), args))
        if names:
            steps: Sequence[Span] = [step for step in of_this_turn(ActionSpan) if step.name in names]
            steps = steps or [step for step in of_this_turn(ActSpan) if step.action in names]
        else:
            steps = of_this_turn(ActSpan) or trace.spans[first : first + 1]
        text = next((step.output for step in reversed(steps) if step.output is not None), None)
        # A message holds plain text, so an `Answer` is whole only in the span of the action that gave it.
        return next((step.output for step in reversed(of_this_turn(ActionSpan)) if step.output == text), text)

    @property
    def _has_our_memory(self) -> bool:
        """Whether `long_term_memory` is Role's own field. A subclass may declare something else under that name."""
        field = self.role.model_fields.get("long_term_memory")
        return field is not None and field.metadata == Role.model_fields["long_term_memory"].metadata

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


def _remembered(kind: str, text: str) -> Message:
    return Message(text, role={"call": "assistant", "result": "tool"}.get(kind, kind), cause_by=EARLIER.get(kind))


class TeamAgent(RoleAgent):
    base = Team
    whole_numbers = ("max_react_loop", "n_round")

    def members(self, built: Team) -> list[Role]:
        return list(built.env.roles.values())

    def start(self, built: Team, message: str, args: Arguments) -> object:
        rounds = args.get("n_round")
        return built.run(idea=message, n_round=rounds) if isinstance(rounds, int) else built.run(idea=message)
