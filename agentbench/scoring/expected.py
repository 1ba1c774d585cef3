"""`exact`, `contains` and `regex`: the answer against the task's `expected`."""

import re

from agentbench.scoring.scorer import Score, Scorer
from agentbench.tasks.task import TaskSpec
from agentbench.tracing.trace import Trace


def _expected(task: TaskSpec) -> str:
    return (task.expected or "").strip()


def _verdict(holds: bool, failure: str, task: TaskSpec, answer: str) -> Score:
    if holds:
        return Score(True)
    expected = _expected(task)
    return Score(False, f"the answer {failure} {expected[:200]!r}", expected=expected, actual=answer[:2000])


def _matches_everything(task: TaskSpec) -> str | None:
    return None if _expected(task) else "has an empty `expected`, which every answer would match. Fill it in."


class Exact(Scorer):
    name = "exact"
    needs = "expected"

    def score(self, task: TaskSpec, answer: str, trace: Trace) -> Score:
        return _verdict(answer.strip() == _expected(task), "is not", task, answer)


class Contains(Scorer):
    name = "contains"
    needs = "expected"

    def score(self, task: TaskSpec, answer: str, trace: Trace) -> Score:
        return _verdict(_expected(task) in answer.strip(), "does not contain", task, answer)

    def mistake_in(self, task: TaskSpec) -> str | None:
        return _matches_everything(task)


class Regex(Scorer):
    name = "regex"
    needs = "expected"

    def score(self, task: TaskSpec, answer: str, trace: Trace) -> Score:
        return _verdict(bool(re.search(_expected(task), answer.strip())), "does not match", task, answer)

    def mistake_in(self, task: TaskSpec) -> str | None:
        try:
            re.compile(_expected(task))
        except re.error as error:
            return f"has an `expected` that is no regular expression: {error}. Escape it, or use `contains`."
        return _matches_everything(task)
