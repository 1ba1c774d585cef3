"""Runs the scorers on an episode whose agent has ended."""

from dataclasses import replace

from agentbench.core.cancellation import Abort
from agentbench.core.context import EpisodeContext
from agentbench.core.task import state_of
from agentbench.runner.status import Outcome
from agentbench.runner.time_limit import run_scorer
from agentbench.scorers.scorer import ScorerContext, ScorerError, has_check
from agentbench.suites.spec import SuiteCase


def with_scores(outcome: Outcome, case: SuiteCase, episode: EpisodeContext, answer: str) -> Outcome:
    # An agent that gives up at a limit may have done the work all the same.
    has_no_work = outcome.raised and (outcome.crashed or not has_check(case.scorers))
    is_empty = not (episode.folder or answer.strip() or state_of(answer) is not None)
    is_stale = episode.transport.cassette.missed
    if episode.transport.problem or is_stale or outcome.unscorable or has_no_work or is_empty:
        return outcome
    context = ScorerContext(case.task, answer, episode.trace, is_only_scorer=len(case.scorers) == 1)
    try:
        for scorer in case.scorers:
            score = run_scorer(scorer, context, case.timeout)
            outcome = replace(outcome, scores=(*outcome.scores, score))
    except Abort:
        return outcome
    except ScorerError as error:
        return replace(outcome, unscorable=str(error))
    return outcome
