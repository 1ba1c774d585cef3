"""What a scorer is. Only a judge's model call is stored; everything else really runs."""

from dataclasses import dataclass
from typing import Literal, Protocol

from agentbench.tasks.task import TaskSpec
from agentbench.trace.trace import Trace


class ScorerError(Exception):
    """A scorer could not reach a verdict. That says nothing about the agent."""


@dataclass(frozen=True)
class Score:
    passed: bool
    reason: str = ""
    check: str | None = None
    """The hidden test that failed."""
    expected: str | None = None
    actual: str | None = None
    value: float | None = None
    """From 0 to 1. Without it, a pass counts as 1 and a failure as 0."""


class Scorer(Protocol):
    """Subclass it to get the defaults."""

    name: str
    needs: Literal["tests", "expected", "check"] | None = None
    """The field without which it does not apply to a task."""
    definition: str = ""
    """What decides its verdicts, besides the task. When it changes, episodes are `redefined`."""
    reads_metadata: bool = False
    asks_a_model: bool = False
    may_hang: bool = True
    """Whether it needs the suite's `timeout`."""

    def score(self, task: TaskSpec, answer: str, trace: Trace) -> Score: ...

    def mistake_in(self, task: TaskSpec) -> str | None:
        """Why it could never score this task, and the fix, in words that follow "task X"."""
        return None


def applying(scorers: list[Scorer], task: TaskSpec) -> list[Scorer]:
    return [scorer for scorer in scorers if scorer.needs is None or getattr(task, scorer.needs, None) not in (None, ())]
