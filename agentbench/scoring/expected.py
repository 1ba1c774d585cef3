"""`exact`, `contains` and `regex`: the answer against the task's `expected`."""

import re

from agentbench.scoring.reasoning import final_answer
from agentbench.scoring.scorer import Score, Scorer
from agentbench.tasks.task import TaskSpec
from agentbench.tracing.trace import Trace


class _TextScorer(Scorer):
    needs = "expected"
    failure: str

    def matches(self, expected: str, answer: str) -> bool:
        raise NotImplementedError

    def score(self, task: TaskSpec, answer: str, trace: Trace) -> Score:
        text, accepted = final_answer(answer), task.accepted
        if answer.strip() and not text.strip():
            return Score(False, "the answer is only reasoning", expected=" or ".join(accepted))
        if any(self.matches(expected, text.strip()) for expected in accepted):
            return Score(True)
        wanted = " or ".join(repr(expected[:200]) for expected in accepted[:10])
        return Score(False, f"the answer {self.failure} {wanted}", expected=" or ".join(accepted), actual=text[:2000])

    def mistake_in(self, task: TaskSpec) -> str | None:
        return None if all(task.accepted) else "has an empty `expected`, which every answer would match. Fill it in."


class Exact(_TextScorer):
    name = "exact"
    failure = "is not"
    may_hang = False

    def matches(self, expected: str, answer: str) -> bool:
        return answer == expected

    def mistake_in(self, task: TaskSpec) -> str | None:
        return None


class Contains(_TextScorer):
    name = "contains"
    failure = "does not contain"
    may_hang = False

    def matches(self, expected: str, answer: str) -> bool:
        if not re.fullmatch(r"-?\d+(\.\d+)?", expected):
            return expected in answer
        zeros = "0*" if "." in expected else r"(\.0+)?"  # 5 is in 5.0, but not in 105 or 5.5
        return bool(re.search(rf"(?<!\d)(?<!\d\.){re.escape(expected)}{zeros}(?!\.?\d)", answer))


class Regex(_TextScorer):
    name = "regex"
    failure = "does not match"

    def matches(self, expected: str, answer: str) -> bool:
        return bool(re.search(expected, answer))

    def mistake_in(self, task: TaskSpec) -> str | None:
        try:
            for expected in task.accepted:
                re.compile(expected)
        except re.error as error:
            return f"has an `expected` that is not a valid regular expression: {error}. Escape it, or use `contains`."
        return super().mistake_in(task)
