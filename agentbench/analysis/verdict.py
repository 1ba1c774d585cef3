"""Whether a run passed. The plugin and the command line both ask here."""

from collections.abc import Callable, Sequence
from typing import Literal

from agentbench.analysis.baselines.compared import Baselines
from agentbench.core.results import AbsentSuite, EpisodeResult, Results, SuiteResult

Failure = Literal["crashed", "stale", "error", "regressed"]
_MESSAGES: dict[Failure, str] = {
    "crashed": "crashed: {}",
    "stale": "stale: {}. Record it with --agent-record.",
    "error": "error: {}",
    "regressed": "regressed: solved in the baseline on the same model calls, but now {}",
}


def failure_of(episode: EpisodeResult, baselines: Baselines) -> Failure | None:
    """Why this episode fails the run by itself. One that is only unsolved does not: that is for the gate to weigh."""
    if episode.status == "crashed" or episode.status == "stale" or episode.status == "error":
        return episode.status
    regressed = baselines.pairing.change(episode) == "regressed"
    return "regressed" if regressed and not baselines.waiver_for([episode]) else None


def failure_message(failure: Failure, reason: str, corrected_scorers: Sequence[str] = ()) -> str:
    message = _MESSAGES[failure].format(reason)
    if corrected_scorers:
        message += f"\nThe scorer `{corrected_scorers[0]}` was corrected after that baseline, which may be the cause."
    return message


def failed_gates(results: Results) -> list[SuiteResult | AbsentSuite]:
    return [suite for suite in results.gated if suite.gate.verdict == "failed"]


def passed(results: Results, baselines_of: Callable[[SuiteResult], Baselines]) -> bool:
    """pytest arrives at the same from its parts: an item for each episode and test, and then the gates."""
    baselines = {suite.name: baselines_of(suite) for suite in results.suites}
    return not (
        failed_gates(results)
        or any(failure_of(episode, baselines[episode.suite]) for episode in results.episodes)
        or any(test.outcome == "failed" for test in results.tests)
    )
