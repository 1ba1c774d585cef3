"""The gate: did quality fall against the baseline?"""

from collections import Counter

from agentbench.common.text import counted, listed
from agentbench.results.baseline import Baseline
from agentbench.results.comparing import Pairs, by_variant, compare
from agentbench.results.records import COUNTED, Comparison, EpisodeResult, Gate, SuiteResult, VariantResult
from agentbench.results.references import Baselines

_SLACK = 1e-9  # a drop of exactly `max_drop` passes, whatever floating point makes of it


def against_baseline(suite: SuiteResult, episodes: list[EpisodeResult], baseline: Baseline | None) -> list[Comparison]:
    """Also sets each episode's `change`, and the suite's `removed`."""
    known = baseline or Baseline(suite.name)
    for episode in episodes:
        episode.change = known.change(episode) if episode.status in COUNTED else None
    tasks = set(suite.tasks)
    suite.removed = [
        suite.episode_name((variant, task, trial))
        for variant, task, trial in sorted(known.episodes)
        if variant not in suite.variants or task not in tasks or trial >= suite.trials
    ]
    pairs: dict[str, Pairs] = {
        variant: [(e, known.episodes[e.key]) for e in group if e.change not in (None, "new", "redefined")]
        for variant, group in by_variant(episodes).items()
    }
    return compare(suite.name, "baseline", "baseline", pairs)


def judge(
    suite: SuiteResult,
    episodes: list[EpisodeResult],
    variants: list[VariantResult],
    comparisons: list[Comparison],
    baselines: Baselines,
) -> Gate:
    label, baseline = baselines.label, baselines.compared
    if baseline is None:
        return Gate(reasons=[baselines.absence])
    warnings = _left_out(suite, episodes)
    regressed = [suite.episode_name(episode.key) for episode in episodes if episode.change == "regressed"]
    failures = (
        [f"Code broke {counted(len(regressed), 'episode')}, on the same model calls: {listed(regressed)}."]
        if regressed
        else []
    )
    if obstacle := _obstacle(suite, episodes):
        return Gate(reasons=[obstacle, *failures], warnings=warnings)
    if not any(episode.key in baseline.episodes for episode in episodes):
        failures.append(
            f"This run shares no episode with {label}. If the suite was renamed throughout, accept it anew."
        )
    for comparison in comparisons:
        failed = _failures(comparison, suite.limits)
        failures += failed
        if comparison.difference < 0 and not failed:
            warnings.append(f"{_drop(comparison)}, which chance can explain. {_sensitivity(comparison)}")
    least = suite.limits.get("min_solve_rate", 0)
    failures += [
        f"{variant.variant} solves {variant.solve_rate:.1%}, below min_solve_rate of {least:.1%}."
        for variant in variants
        if variant.solve_rate is not None and variant.solve_rate < least - _SLACK
    ]
    if failures and (waiver := baselines.waiver_for(episodes)):
        return Gate(verdict="passed", reasons=[f"Waived: {waiver}"], warnings=failures + warnings)
    if failures:
        return Gate(verdict="failed", reasons=failures, warnings=warnings)
    if not comparisons:
        return Gate(reasons=[f"Every task was redefined since {label}, so nothing can be paired."], warnings=warnings)
    unchanged = all(episode.change == "same" for episode in episodes)
    reason = (
        f"Every result is the same as in {label}." if unchanged else f"No variant fell significantly against {label}."
    )
    return Gate(verdict="passed", reasons=[reason], warnings=warnings)


def _obstacle(suite: SuiteResult, episodes: list[EpisodeResult]) -> str | None:
    if suite.partial:
        return f"A partial run: only its {len(episodes):,} of {suite.planned:,} episodes are compared."
    if missing := Counter(episode.status for episode in episodes if episode.status not in COUNTED):
        counts = " and ".join(counted(number, f"{status} episode") for status, number in sorted(missing.items()))
        return f"There is no result for {counts}."
    return None


def _left_out(suite: SuiteResult, episodes: list[EpisodeResult]) -> list[str]:
    notes = []
    if redefined := list(dict.fromkeys(episode.task for episode in episodes if episode.change == "redefined")):
        notes.append(f"Redefined, and left out of the pairing: {listed(redefined)}.")
    if new := [suite.episode_name(episode.key) for episode in episodes if episode.change == "new"]:
        notes.append(f"New, and not yet in the baseline: {listed(new)}.")
    if suite.removed:
        notes.append(f"Removed since the baseline: {listed(suite.removed)}.")
    return notes


def _drop(comparison: Comparison) -> str:
    lost, gained = len(comparison.lost), len(comparison.gained)
    return f"{comparison.variant} fell by {-comparison.difference * 100:.1f} points ({lost} lost, {gained} gained)"


def _sensitivity(comparison: Comparison) -> str:
    if comparison.detectable is None:
        return f"With {counted(comparison.tasks, 'task')} no drop can be significant: add tasks, or set gate.max_drop."
    return f"{counted(comparison.tasks, 'task')} detect a drop of about {comparison.detectable * 100:.0f} points."


def _failures(comparison: Comparison, limits: dict[str, float]) -> list[str]:
    failures = []
    if comparison.verdict == "worse":
        failures.append(f"{_drop(comparison)}, which is significant (p = {comparison.p_value:.2g}).")
    elif -comparison.difference > limits.get("max_drop", 1) + _SLACK:
        failures.append(f"{_drop(comparison)}, more than max_drop of {limits['max_drop'] * 100:g}.")
    growth = comparison.token_growth
    if (most := limits.get("max_token_growth")) is not None:
        if growth is None and comparison.token_difference > 0:
            failures.append(f"{comparison.variant} now uses tokens and used none, against max_token_growth.")
        elif growth is not None and growth > most + _SLACK:
            failures.append(
                f"{comparison.variant} uses {growth:.1%} more tokens, above max_token_growth of {most:.1%}."
            )
    return failures


def overall(suites: list[SuiteResult]) -> Gate:
    """A failed suite fails the whole; it passes only if every suite does."""
    if not suites:
        return Gate(reasons=["No suite ran."])
    verdicts = {suite.gate.verdict for suite in suites}
    prefixes = {suite.name: f"{suite.name}: " if len(suites) > 1 else "" for suite in suites}
    return Gate(
        verdict="failed" if "failed" in verdicts else "passed" if verdicts == {"passed"} else "not_judged",
        reasons=[prefixes[suite.name] + reason for suite in suites for reason in suite.gate.reasons],
        warnings=[prefixes[suite.name] + warning for suite in suites for warning in suite.gate.warnings],
    )
