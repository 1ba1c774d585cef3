"""Sums episodes up into variants, and pairs variants with each other."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from statistics import fmean
from typing import Literal, Protocol

from agentbench.results import statistics as stats
from agentbench.results.records import COUNTED, Comparison, EpisodeResult, SuiteResult, VariantResult


class Scored(Protocol):
    """An episode of this run, or of the baseline."""

    @property
    def task(self) -> str: ...
    @property
    def trial(self) -> int: ...
    @property
    def status(self) -> str: ...
    @property
    def tokens(self) -> int: ...


Pairs = Sequence[tuple[Scored, Scored]]
"""An episode, and the one that it is compared with."""


def by_variant(episodes: Iterable[EpisodeResult]) -> dict[str, list[EpisodeResult]]:
    groups = defaultdict(list)
    for episode in episodes:
        groups[episode.variant].append(episode)
    return groups


def summarise(suite: SuiteResult, variant: str, episodes: list[EpisodeResult]) -> VariantResult:
    counted = [episode for episode in episodes if episode.status in COUNTED]
    tasks = defaultdict(list)
    for episode in counted:
        tasks[episode.task].append(episode)
    result = VariantResult(
        suite=suite.name,
        variant=variant,
        args=suite.variants[variant],
        episodes=len(episodes),
        statuses=dict(sorted(Counter(episode.status for episode in episodes).items())),
        tasks=len(tasks),
        stop_reasons=dict(sorted(Counter(e.stop_reason for e in counted if e.stop_reason).items())),
        diagnoses=dict(sorted(Counter(name for episode in counted for name in episode.diagnoses).items())),
    )
    if not tasks:
        return result
    counts = [(len(trials), sum(trial.status == "solved" for trial in trials)) for trials in tasks.values()]
    result.solve_rate = fmean(solved / n for n, solved in counts)
    result.interval = stats.wilson(result.solve_rate, len(tasks))
    for k in range(1, min(n for n, _ in counts) + 1):
        result.pass_at_k[k] = fmean(stats.pass_at_k(n, solved, k) for n, solved in counts)
        result.pass_all_k[k] = fmean(stats.pass_all_k(n, solved, k) for n, solved in counts)
    for name in ("tokens", "deciding_tokens", "llm_calls", "model_seconds", "cost"):
        if all(getattr(episode, name) is not None for episode in counted):
            task_means = [sum(getattr(trial, name) for trial in trials) / len(trials) for trials in tasks.values()]
            setattr(result, name, fmean(task_means))
    return result


def against_reference(suite: SuiteResult, episodes: list[EpisodeResult]) -> list[Comparison]:
    groups = by_variant(episode for episode in episodes if episode.status in COUNTED)
    reference = {(episode.task, episode.trial): episode for episode in groups.get(suite.reference, [])}
    pairs: dict[str, Pairs] = {
        variant: [(e, reference[e.task, e.trial]) for e in group if (e.task, e.trial) in reference]
        for variant, group in groups.items()
        if variant != suite.reference
    }
    return compare(suite.name, suite.reference, "variant", pairs)


def compare(
    suite: str, against: str, kind: Literal["variant", "baseline"], pairs: dict[str, Pairs]
) -> list[Comparison]:
    """One comparison a variant, with Holm's correction across them."""
    pairs = {variant: paired for variant, paired in pairs.items() if paired}
    comparisons, rises = [], []
    for variant, paired in pairs.items():
        tasks = defaultdict(list)
        for new, old in paired:
            tasks[new.task].append(((new.status == "solved") - (old.status == "solved"), new.tokens - old.tokens))
        rates = {task: Fraction(sum(solved for solved, _ in rows), len(rows)) for task, rows in tasks.items()}
        trials = max(map(len, tasks.values()))
        test = stats.compare_rates(list(rates.values()), trials)
        tokens = stats.sign_flip([Fraction(sum(more for _, more in rows), len(rows)) for rows in tasks.values()])
        before, after = sum(old.tokens for _, old in paired), sum(new.tokens for new, _ in paired)
        alpha = stats.ALPHA / len(pairs) / (2 if kind == "variant" else 1)
        rises.append(test.p_rise)
        comparisons.append(
            Comparison(
                suite=suite,
                variant=variant,
                against=against,
                kind=kind,
                tasks=len(tasks),
                difference=test.difference,
                interval=test.interval,
                p_value=test.p_two_sided if kind == "variant" else test.p_drop,
                verdict="unclear",
                detectable=stats.detectable(list(rates.values()), trials, alpha),
                token_difference=tokens.difference,
                token_interval=tokens.interval if math.isfinite(tokens.interval[0]) else None,
                token_growth=(after - before) / before if before else None,
                gained=[task for task, rate in rates.items() if rate > 0],
                lost=[task for task, rate in rates.items() if rate < 0],
            )
        )
    corrected = stats.holm([comparison.p_value for comparison in comparisons])
    for comparison, p_value, p_rise in zip(comparisons, corrected, stats.holm(rises), strict=True):
        comparison.p_value = p_value
        if p_value <= stats.ALPHA:
            comparison.verdict = "better" if comparison.difference > 0 else "worse"
        elif kind == "baseline" and p_rise <= stats.ALPHA:
            comparison.verdict = "better"
    return comparisons
