"""How far a role's run or a team's round has come, so that a saved one can go on from there."""

from dataclasses import dataclass, field

from agentbench.runtime.action import Action
from agentbench.runtime.message import Message


@dataclass
class Progress:
    arrived: list[Message] | None = None
    """What `_observe` has to look at, until it has."""
    news: list[Message] = field(default_factory=list)
    recalled: list[Message] | None = None
    """None until the long-term memory has been searched."""
    actions_done: int = 0
    """In the innermost loop."""
    last_message: Message | None = None
    last_choice: tuple[int, Action | None] = (-1, None)
    """The state and the todo after the last action that finished."""
    unfinished_choice: tuple[int, Action | None] | None = None
    """Those of the action that has begun."""
    published: list[str] = field(default_factory=list)
    """The ids of the messages that it has published, and will publish again if it is repeated."""
    to_remember: list[Message] = field(default_factory=list)
    plans_done: int = 0
    setback: str = ""
    """What went wrong with the last plan."""
    has_plan: bool = False
    is_resumed: bool = False
    """Until a loop has taken it up."""

    def for_a_loop(self) -> "Progress":
        """A resumed run's first loop goes on where the saved one stopped. Any other starts at its beginning."""
        if not self.is_resumed:
            self.actions_done, self.last_message, self.unfinished_choice = 0, None, None
            self.plans_done, self.setback, self.has_plan = 0, "", False
        self.is_resumed = False
        return self


@dataclass
class Round:
    """A team's round that is under way, or that an exception ended. Roles go by their keys in the environment."""

    outboxes: dict[str, list[Message]] = field(default_factory=dict)
    finished: set[str] = field(default_factory=set)
    in_history: tuple[int, int] = (0, 0)
    """Where the history has its messages, once they are delivered."""
    is_resumed: bool = False
