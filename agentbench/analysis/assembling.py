"""Turns the episodes of a run into its results."""

from collections.abc import Callable, Sequence

from agentbench.analysis import gate
from agentbench.analysis.baselines.compared import Baselines
from agentbench.analysis.breakdown import by_scorer, by_tag
from agentbench.analysis.comparing import against_reference, by_variant, summarise
from agentbench.analysis.shifts import decide_run, shifts_of
from agentbench.core.results import COUNTED, AbsentSuite, EpisodeResult, Results, SuiteResult


def _in_suite_order(suite: SuiteResult, episodes: list[EpisodeResult]) -> list[EpisodeResult]:
    """Whatever order they ran in; of an episode that ran twice, the last."""
    tasks = {task: index for index, task in enumerate(suite.tasks)}
    variants = {variant: index for index, variant in enumerate(suite.variants)}
    own = {episode.key: episode for episode in episodes if episode.suite == suite.name}
    return sorted(own.values(), key=lambda episode: (tasks[episode.task], episode.trial, variants[episode.variant]))


def assemble(
    suites: list[SuiteResult],
    episodes: list[EpisodeResult],
    baselines_of: Callable[[SuiteResult], Baselines],
    absent: Sequence[AbsentSuite] = (),
) -> Results:
    results = Results(suites=sorted(suites, key=lambda suite: suite.name), absent=list(absent))
    parts, possible = [], sum(suite.paired_variants for suite in absent)
    for suite in results.suites:
        own, baselines = _in_suite_order(suite, episodes), baselines_of(suite)
        pairing = baselines.pairing
        suite.partial = len(own) < suite.planned
        suite.removed = [suite.episode_name(row.key) for row in pairing.unpaired]
        for episode in own:
            episode.change = pairing.change(episode) if episode.status in COUNTED else None
        groups = by_variant(own)
        results.episodes += own
        for name in filter(groups.__contains__, suite.variants):
            results.variants.append(variant := summarise(suite, name, groups[name]))
            variant.scores = by_scorer(groups[name], [] if name == suite.reference else groups.get(suite.reference, []))
            variant.tags = by_tag(groups[name])
        parts.append((suite, own, shifts_of(suite, own, pairing), baselines))
        possible += len(pairing.variants)
    judged = sum(episode.status in COUNTED for episode in results.episodes)
    whole = judged == sum(suite.planned for suite in suites) and not any(suite.paired_variants for suite in absent)
    decide_run([shift for _, _, shifts, _ in parts for shift in shifts], None if whole else possible)
    for suite, own, shifts, baselines in parts:
        suite.gate = gate.judge(suite, own, shifts, baselines)
        results.comparisons += against_reference(suite, own) + [shift.comparison for shift in shifts]
    results.gate = gate.overall(results.gated)
    return results
