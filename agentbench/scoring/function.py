"""`module:function`: a scorer of the user's own."""

import inspect
from collections.abc import Callable
from contextlib import suppress

from agentbench.common.awaiting import finish
from agentbench.scoring.scorer import Score, Scorer, ScorerError
from agentbench.tasks.task import TaskSpec
from agentbench.tracing.trace import Trace


class FunctionScorer(Scorer):
    reads_metadata = True

    def __init__(self, name: str, function: object) -> None:
        if not (callable(function) and _takes_three_arguments(function)):
            raise ValueError("should be a function of three arguments: the task, the answer and the trace.")
        self.name = name
        self._function: Callable[[TaskSpec, str, Trace], object] = function
        with suppress(OSError, TypeError):
            self.definition = inspect.getsource(function)

    def score(self, task: TaskSpec, answer: str, trace: Trace) -> Score:
        match verdict := finish(self._function(task, answer, trace)):
            case Score():
                return verdict
            case bool():
                return Score(verdict, "" if verdict else f"{self.name} returned False")
            case (bool(passed), str(reason)):
                return Score(passed, reason)
        raise ScorerError(f"it returned {verdict!r:.80}. Return True or False, or that and a reason")


def _takes_three_arguments(function: Callable[..., object]) -> bool:
    try:
        inspect.signature(function).bind("task", "answer", "trace")
    except TypeError:
        return False
    return True
