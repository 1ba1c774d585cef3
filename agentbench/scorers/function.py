"""`module:function`: a scorer of the user's own."""

import ast
import inspect
import textwrap
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from numbers import Real
from pathlib import Path
from traceback import extract_tb

from agentbench.core.importing import finish, import_object
from agentbench.scorers.scorer import Score, Scorer, ScorerContext, ScorerError
from agentbench.tasks.task import TaskSpec
from agentbench.trace.trace import Trace

_SLACK = 1e-9  # ten tenths, added up, are a little under 1


class FunctionScorer(Scorer):
    reads_metadata = True
    _source = ""

    def __init__(self, name: str, folder: Path, threshold: float | None = None) -> None:
        """`folder` is the suite's, where the function's module may lie."""
        self.name, self._folder, self._threshold = name, folder, threshold
        function = self._function  # imported now, so that a mistake is found when the suite is loaded
        with suppress(OSError, TypeError):
            self.definition = self._source = inspect.getsource(function)
        if threshold is not None:
            self.definition += f"\nthreshold {threshold}"

    @cached_property
    def _function(self) -> Callable[[TaskSpec, str, Trace], object]:
        function = import_object(self.name, self._folder)
        if callable(function):
            with suppress(TypeError):
                inspect.signature(function).bind("task", "answer", "trace")
                return function
        raise ValueError("should be a function of three arguments: the task, the answer and the trace.")

    @cached_property
    def _asserts(self) -> bool:
        """Whether the function is written like a test, so that it need not return a verdict."""
        nodes = list(ast.walk(ast.parse(textwrap.dedent(self._source))))
        called = {ast.unparse(node.func).rpartition(".")[2] for node in nodes if isinstance(node, ast.Call)}
        returns = any(isinstance(node, ast.Return) and node.value for node in nodes)
        return not returns and ("expect" in called or any(isinstance(node, ast.Assert) for node in nodes))

    def __getstate__(self) -> dict[str, object]:
        """Leave the function out. Another process imports it from the suite's folder when it first scores."""
        state = {name: value for name, value in vars(self).items() if name != "_function"}
        return state | {"_folder": self._folder.absolute()}

    def score(self, context: ScorerContext) -> Score:
        try:
            verdict = finish(self._function(context.task, context.answer, context.trace))
        except AssertionError as error:
            return Score(False, str(error) or f"{self.name} failed at `{extract_tb(error.__traceback__)[-1].line}`")
        match verdict:
            case None if self._asserts:
                return Score(True)
            case Score(passed=passed, value=None) if passed in (True, False):
                return verdict
            case Score(passed=passed, value=value) if passed in (True, False):
                reached = self._of_number(value, verdict.reason, self._threshold or 0)
                return replace(verdict, value=reached.value) if reached.passed or not passed else reached
            case bool():
                return Score(verdict, "" if verdict else f"{self.name} returned False")
            case (bool(passed), str(reason)):
                return Score(passed, reason)
            case Real() | Decimal():
                return self._of_number(verdict, "", self._threshold)
            case (Real() | Decimal() as value, str(reason)):
                return self._of_number(value, reason, self._threshold)
        raise ScorerError(f"it returned {verdict!r:.80}. Return True, False or a number from 0 to 1, or a Score")

    def _of_number(self, number: object, reason: str, threshold: float | None) -> Score:
        if not (isinstance(number, Real | Decimal) and -_SLACK <= float(number) <= 1 + _SLACK):
            raise ScorerError(f"it gave the value {number!r:.80}. A value is a number from 0 to 1")
        value, least = min(max(float(number), 0.0), 1.0), 1 if threshold is None else threshold
        if value >= least - _SLACK:
            return Score(True, reason, value=value)
        return Score(False, reason or f"{self.name} gave {value:.10g}, but {least:g} is needed", value=value)
