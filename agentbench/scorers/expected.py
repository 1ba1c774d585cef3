"""`exact`, `contains` and `regex`: the answer against the task's `expected`."""

import re

from agentbench.core.extraction import final_answer
from agentbench.scorers.number import holds_number
from agentbench.scorers.scorer import Score, Scorer, ScorerContext
from agentbench.tasks.task import JsonText, TaskSpec


class _TextScorer(Scorer):
    needs = "expected"
    failure: str

    def matches(self, expected: str, answer: str) -> bool:
        raise NotImplementedError

    def score(self, context: ScorerContext) -> Score:
        task, answer = context.task, context.answer
        text, accepted = final_answer(answer), task.accepted
        if answer.strip() and not text.strip():
            return Score(False, "the answer is only reasoning", expected=" or ".join(accepted))
        if any(self.matches(expected, text.strip()) for expected in accepted):
            return Score(True)
        wanted = " or ".join(repr(expected[:200]) for expected in accepted[:10])
        return Score(False, f"the answer {self.failure} {wanted}", expected=" or ".join(accepted), actual=text[:2000])

    def mistake_in(self, task: TaskSpec) -> str | None:
        if isinstance(task.expected, JsonText):
            return (
                "has a mapping as `expected`, which only `json` compares. In YAML, quote text that holds `: ` or `[`."
            )
        return None if all(task.accepted) else "has an empty `expected`, which every answer would match. Fill it in."


class Exact(_TextScorer):
    failure = "is not"
    may_hang = False

    def matches(self, expected: str, answer: str) -> bool:
        return answer == expected

    def mistake_in(self, task: TaskSpec) -> str | None:
        return super().mistake_in(task) if all(task.accepted) else None


class Contains(_TextScorer):
    failure = "does not contain"
    may_hang = False

    def matches(self, expected: str, answer: str) -> bool:
        is_number = re.fullmatch(r"-?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?", expected)
        return holds_number(answer, expected) if is_number else expected in answer


class Regex(_TextScorer):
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
