"""Turns the episodes of a run into its results."""

from collections.abc import Callable

from agentbench.results import gate
from agentbench.results.comparing import against_reference, by_variant, summarise
from agentbench.results.records import EpisodeResult, Results, SuiteResult
from agentbench.results.references import Baselines


def _in_suite_order(suite: SuiteResult, episodes: list[EpisodeResult]) -> list[EpisodeResult]:
    """Whatever order they ran in; of an episode that ran twice, the last."""
    tasks = {task: index for index, task in enumerate(suite.tasks)}
    variants = {variant: index for index, variant in enumerate(suite.variants)}
    own = {episode.key: episode for episode in episodes if episode.suite == suite.name}
    return sorted(own.values(), key=lambda episode: (tasks[episode.task], episode.trial, variants[episode.variant]))


def assemble(
    suites: list[SuiteResult], episodes: list[EpisodeResult], baselines_of: Callable[[SuiteResult], Baselines]
) -> Results:
    results = Results(suites=sorted(suites, key=lambda suite: suite.name))
    for suite in results.suites:
        own, baselines = _in_suite_order(suite, episodes), baselines_of(suite)
        suite.partial = len(own) < suite.planned
        changes = gate.against_baseline(suite, own, baselines.compared)
        groups = by_variant(own)
        variants = [summarise(suite, variant, groups[variant]) for variant in suite.variants if variant in groups]
        suite.gate = gate.judge(suite, own, variants, changes, baselines)
        if suite.partial and baselines.compared is None:
            suite.gate.reasons.append(f"A partial run: {len(own):,} of {suite.planned:,} episodes.")
        results.episodes += own
        results.variants += variants
        results.comparisons += against_reference(suite, own) + changes
    results.gate = gate.overall(results.suites)
    return results
