"""Runs one scorer, which may be anybody's code."""

from typing import NoReturn

from agentbench.core.errors import describe
from agentbench.environments.client import SandboxError
from agentbench.runner.time_limit import within
from agentbench.scorers.scorer import Score, Scorer, ScorerContext, ScorerError
from agentbench.tasks.task import TaskSpec
from agentbench.trace.trace import Trace


class ScorerHung(ScorerError):
    pass


class _TimeIsUp(BaseException):
    """Not an `Exception`, which a scorer's retry loop would catch."""


def run_scorer(scorer: Scorer, task: TaskSpec, answer: str, trace: Trace, seconds: float) -> Score:
    """A ScorerError says why there is no score."""
    context, late = ScorerContext(task, answer, trace), False

    def give_up() -> NoReturn:
        nonlocal late
        late = True
        raise _TimeIsUp

    try:
        if not scorer.may_hang:
            return scorer.score(context)
        score = within(seconds, lambda: scorer.score(context), give_up)
        if late:  # it caught even that
            give_up()
        return score
    except _TimeIsUp:
        raise ScorerHung(
            f"The scorer {scorer.name} did not finish in {seconds:g} s. Fix it, or raise `timeout` in the suite."
        ) from None
    except (Exception, SystemExit) as error:
        cause = error if isinstance(error, ScorerError | SandboxError) else describe(error)
        raise ScorerError(f"The scorer {scorer.name} broke: {cause}") from error
