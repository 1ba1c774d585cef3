"""`role.rc`, a role's state while it runs, with the progress from which a saved role can go on."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from agentbench.runtime.action import Action
from agentbench.runtime.memory import Memory, MessageBuffer
from agentbench.runtime.message import Message
from agentbench.runtime.plan import Plan
from agentbench.trace.spans import StopReason


@dataclass
class Progress:
    """How far a role's run has come."""

    arrived: list[Message] | None = None
    """The messages that `_observe` has yet to look at. None once it has run."""
    news: list[Message] = field(default_factory=list)
    recalled: list[Message] | None = None
    """None until the long-term memory has been searched."""
    actions_done: int = 0
    """Counted in the innermost loop."""
    last_message: Message | None = None
    last_choice: tuple[int, Action | None] = (-1, None)
    """The state and the todo after the last action that finished."""
    unfinished_choice: tuple[int, Action | None] | None = None
    """The state and the todo of the action that has begun."""
    published: list[str] = field(default_factory=list)
    """The ids of the messages that the unfinished action has published, and will publish again when repeated."""
    to_remember: list[Message] = field(default_factory=list)
    plans_done: int = 0
    setback: str = ""
    """What went wrong with the last plan."""
    has_plan: bool = False
    is_resumed: bool = False
    """True from when a saved run is resumed until a loop goes on with it."""


class RoleReactMode(StrEnum):
    REACT = "react"
    BY_ORDER = "by_order"
    PLAN_AND_ACT = "plan_and_act"

    @classmethod
    def _missing_(cls, value: object) -> None:
        raise ValueError(f"There is no react mode {value!r}. Use one of: {', '.join(cls)}.")


@dataclass(eq=False)
class RoleContext:
    env: Any = field(default=None, repr=False)
    msg_buffer: MessageBuffer = field(default_factory=MessageBuffer)
    memory: Memory = field(default_factory=Memory)
    working_memory: Memory = field(default_factory=Memory)
    state: int = -1
    todo: Action | None = None
    watch: set[str] = field(default_factory=set)
    news: list[Message] = field(default_factory=list)
    react_mode: str = RoleReactMode.REACT
    max_react_loop: int = 1
    plan: Plan | None = None
    """The plan at work, or the last one, in plan_and_act."""
    stop_reason: StopReason | None = None
    """Why the latest run ended."""
    decision_problem: str | None = None
    """Why the latest decision was unusable."""
    recalled: list[Message] = field(default_factory=list)
    """What the long-term memory gave for the latest news, best first."""
    progress: Progress | None = field(default=None, repr=False)
    """The progress of the run that is under way, or that an exception ended."""

    @property
    def history(self) -> list[Message]:
        return self.memory.get()

    @property
    def important_memory(self) -> list[Message]:
        """The messages from watched actions."""
        return self.memory.get_by_actions(self.watch)

    def begin_loop(self) -> Progress:
        """The progress for a new loop. A resumed run's first loop goes on where it stopped; any other starts anew."""
        progress = self.progress or Progress()
        if not progress.is_resumed:
            progress.actions_done, progress.last_message, progress.unfinished_choice = 0, None, None
            progress.plans_done, progress.setback, progress.has_plan = 0, "", False
        progress.is_resumed = False
        return progress
