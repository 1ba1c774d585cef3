"""`role.rc`: a role's state while it runs."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from agentbench.runtime.action import Action
from agentbench.runtime.memory import Memory, MessageBuffer
from agentbench.runtime.message import Message
from agentbench.runtime.plan import Plan
from agentbench.runtime.progress import Progress
from agentbench.trace.spans import StopReason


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
    """That of the run which is under way, or which an exception ended."""

    @property
    def history(self) -> list[Message]:
        return self.memory.get()

    @property
    def important_memory(self) -> list[Message]:
        """The messages from watched actions."""
        return self.memory.get_by_actions(self.watch)
