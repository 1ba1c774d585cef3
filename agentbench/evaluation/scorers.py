"""Scorers. Each gives a verdict and a reason; none is ever stored."""

from dataclasses import dataclass

from agentbench.evaluation.tasks import TaskSpec
from agentbench.sandbox.extraction import extract_code
from agentbench.sandbox.running import execute


@dataclass(frozen=True)
class Score:
    passed: bool
    reason: str = ""
    check: str | None = None
    """The hidden test that failed."""
    expected: str | None = None
    actual: str | None = None


def hidden_tests(task: TaskSpec, answer: str) -> Score:
    run = execute(extract_code(answer), task.tests)
    return Score(run.passed, run.reason, run.check, run.expected, run.actual)
