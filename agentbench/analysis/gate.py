"""The gate: did quality fall? A run with missing episodes fails only if it would fail with all of them solved."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from agentbench.analysis.baselines import WAIVE, Baselines, Pairing
from agentbench.analysis.comparing import Decision, Pair, RateTest, comparison, decide
from agentbench.core.results import COUNTED, AbsentSuite, Comparison, EpisodeResult, Gate, SuiteResult, Verdict
from agentbench.core.text import counted, listed, rounded

SLACK = 1e-9  # a drop of exactly `max_drop` passes, whatever floating point makes of it
_ON_PURPOSE = f"If this is on purpose, run pytest with {WAIVE}."


@dataclass
class Shift:
    """How far one variant has moved from its baseline."""

    suite: str
    variant: str
    seen: list[Pair] = field(default_factory=list)
    unseen: list[Pair] = field(default_factory=list)
    """The episodes with no result in this run, as if each were solved."""
    losses: list[EpisodeResult] = field(default_factory=list)
    calls_changed: bool = False
    decision: Decision = field(init=False)

    @cached_property
    def at_best(self) -> RateTest:
        return RateTest(self.seen + self.unseen)

    @cached_property
    def comparison(self) -> Comparison:
        """The figures of the episodes that ran, with the verdict that holds whatever the rest would show."""
        test, decision = self.at_best, self.decision
        if self.unseen:
            test = RateTest(self.seen)
            decision = decision._replace(finding="worse" if decision.finding == "worse" else "unclear")
        return comparison(self.suite, self.variant, "baseline", "baseline", test, decision)


def shifts_of(suite: SuiteResult, episodes: list[EpisodeResult], pairing: Pairing) -> list[Shift]:
    results = {episode.key: episode for episode in episodes if episode.status in COUNTED}
    shifts = {variant: Shift(suite.name, variant) for variant in pairing.variants}
    for key, row in pairing.rows.items():
        shift, was_solved = shifts[key[0]], row.status == "solved"
        if (episode := results.get(key)) is None:
            shift.unseen.append(Pair(key[1], True, was_solved))
            continue
        shift.seen.append(Pair(key[1], episode.status == "solved", was_solved, episode.tokens, row.known_tokens))
        shift.calls_changed |= episode.calls_digest != row.calls_digest
        if was_solved and episode.status != "solved":
            shift.losses.append(episode)
    return [shift for shift in shifts.values() if shift.seen]


def decide_run(shifts: list[Shift], possible: int | None) -> None:
    """Decides every shift of a run, with one allowance for false alarms.

    Only new calls can raise a false alarm, so only comparisons with new calls share the allowance. An incomplete run
    cannot know how many those are, so it corrects for the most that are `possible`. A partial run therefore never fails
    where the whole run would pass.
    """
    together = [shift for shift in shifts if shift.calls_changed or possible is not None]
    alone = [[shift] for shift in shifts if not shift.calls_changed and possible is None]
    for group in (together, *alone):
        decisions = decide([shift.at_best for shift in group], "baseline", possible or 0)
        for shift, decision in zip(group, decisions, strict=True):
            shift.decision = decision


def judge(suite: SuiteResult, episodes: list[EpisodeResult], shifts: list[Shift], baselines: Baselines) -> Gate:
    obstacles = [*filter(None, [baselines.absence]), *_missing_results(suite, episodes)]
    failures = [*_regressions(suite, episodes, baselines), *_too_few_pairs(baselines)]
    warnings = _pairing_warnings(baselines, episodes)
    for shift in shifts:
        if failure := _fell_too_far(shift, suite.limits):
            failures.append(failure)
        elif shift.comparison.difference < 0 and not shift.unseen:
            warnings.append(_small_drop(shift, baselines))
        if not shift.unseen and not suite.partial:
            failures += _grew_too_much(shift, suite.limits)
    failures += _below_the_floor(suite, episodes)
    if baselines.own and baselines.own.conflicted:
        warnings.append(f"{suite.baseline_file} had merge-conflict markers. The current branch's version was used.")
    if failures and (waiver := baselines.waiver_for(episodes)):
        verdict: Verdict = "not_judged" if obstacles else "passed"
        return Gate(verdict=verdict, reasons=[*obstacles, f"Waived: {waiver}"], warnings=failures + warnings)
    if failures:
        if any(loss.change == "redefined" for shift in shifts for loss in shift.losses):
            failures.append(f"If stricter checks are the cause, run pytest with {WAIVE}.")
        return Gate(verdict="failed", reasons=failures, warnings=obstacles + warnings)
    if obstacles:
        return Gate(reasons=obstacles, warnings=warnings)
    is_same = not suite.removed and all(each.change == "same" and each.status != "crashed" for each in episodes)
    reason = "Every result is the same as in" if is_same else "No variant fell significantly against"
    return Gate(verdict="passed", reasons=[f"{reason} {baselines.label}."], warnings=warnings)


def _missing_results(suite: SuiteResult, episodes: list[EpisodeResult]) -> list[str]:
    notes = [f"A partial run: only {len(episodes):,} of {suite.planned:,} episodes ran."] if suite.partial else []
    if missing := Counter(episode.status for episode in episodes if episode.status not in COUNTED):
        counts = " and ".join(counted(number, f"{status} episode") for status, number in sorted(missing.items()))
        notes.append(f"There is no result for {counts}.")
    return notes


def _regressions(suite: SuiteResult, episodes: list[EpisodeResult], baselines: Baselines) -> list[str]:
    regressed = {suite.episode_name(e.key): baselines.corrected_scorers(e) for e in episodes if e.change == "regressed"}
    reasons = []
    if broken := [name for name, corrected in regressed.items() if not corrected]:
        reasons.append(f"Code broke {counted(len(broken), 'episode')}, on the same model calls: {listed(broken)}.")
    if doubtful := [name for name, corrected in regressed.items() if corrected]:
        scorers = sorted({f"`{scorer}`" for corrected in regressed.values() for scorer in corrected})
        reasons.append(
            f"{counted(len(doubtful), 'episode')} went from solved to unsolved on the same model calls: "
            f"{listed(doubtful)}. The cause may be your code, or a corrected scorer: an earlier release of agentbench "
            f"wrote the baseline, and {listed(scorers)} passed some wrong answers then. If the new verdicts are right, "
            f"run pytest with {WAIVE}."
        )
    return reasons


def _even_if(missing: int) -> str:
    return f"Even with {counted(missing, 'missing episode')} counted as solved, " if missing else ""


def _drop(shift: Shift, limit: float = 0) -> str:
    test = shift.at_best
    lost, gained = sum(rate < 0 for rate in test.by_task.values()), sum(rate > 0 for rate in test.by_task.values())
    points = rounded(-test.result.difference * 100, 1, unlike=(0, 100, limit * 100))
    return f"{_even_if(len(shift.unseen))}{shift.variant} fell by {points} points ({lost} lost, {gained} gained)"


def _fell_too_far(shift: Shift, limits: dict[str, float]) -> str | None:
    most = limits.get("max_drop", 1)
    if shift.decision.finding == "worse":
        return f"{_drop(shift)}, which is significant (p = {shift.decision.p_value:.2g})."
    if -shift.at_best.result.difference > most + SLACK:
        return f"{_drop(shift, most)}, more than the {most * 100:g} that max_drop allows."
    return None


def _small_drop(shift: Shift, baselines: Baselines) -> str:
    if any(loss.change == "regressed" and baselines.corrected_scorers(loss) for loss in shift.losses):
        return f"{_drop(shift)}. A corrected scorer may be the cause."
    if broken := sum(loss.change == "regressed" or loss.status == "crashed" for loss in shift.losses):
        return f"{_drop(shift)}. Code broke {counted(broken, 'episode')}."
    if any(loss.change == "redefined" for loss in shift.losses):
        return f"{_drop(shift)}, which is not significant. A changed task or scorer may be the cause."
    tasks, detectable = counted(shift.comparison.tasks, "task"), shift.comparison.detectable
    if detectable is None:
        sensitivity = f"With {tasks} no drop can be significant: add tasks, or set gate.max_drop."
    else:
        sensitivity = f"{tasks} detect a drop of about {rounded(detectable * 100)} points."
    return f"{_drop(shift)}, which chance can explain. {sensitivity}"


def _grew_too_much(shift: Shift, limits: dict[str, float]) -> list[str]:
    most, more = limits.get("max_token_growth"), shift.comparison.token_difference
    if most is None or not shift.calls_changed:
        return []
    if more is None:
        return [
            f"The tokens of {shift.variant} are unknown, now or in the baseline, so max_token_growth cannot be "
            "checked. Have the endpoint report usage (for a stream, with `stream_options`), or remove the limit."
        ]
    if (growth := shift.comparison.token_growth) is None:
        return [f"{shift.variant} now uses tokens and used none before, which exceeds max_token_growth."] * (more > 0)
    if growth <= most + SLACK:
        return []
    share = rounded(growth * 100, 1, unlike=(most * 100,))
    return [f"{shift.variant} uses {share}% more tokens, above max_token_growth of {most * 100:g}%."]


def _below_the_floor(suite: SuiteResult, episodes: list[EpisodeResult]) -> list[str]:
    least, planned = suite.limits.get("min_solve_rate", 0), len(suite.tasks) * suite.trials
    judged = Counter(episode.variant for episode in episodes if episode.status in COUNTED)
    unsolved = Counter(episode.variant for episode in episodes if episode.status in ("unsolved", "crashed"))
    return [
        f"{_even_if(planned - judged[variant])}{variant} solves {rounded(rate * 100, 1, unlike=(0, least * 100))}%, "
        f"below min_solve_rate of {least * 100:g}%."
        for variant in suite.variants
        if (rate := 1 - unsolved[variant] / planned) < least - SLACK
    ]


def left_out(suite: SuiteResult, baselines: Baselines) -> AbsentSuite:
    """What becomes of a suite if none of its episodes runs."""
    gate, paired = Gate(reasons=["None of its episodes ran."]), len(baselines.pairing.variants)
    return AbsentSuite(name=suite.name, path=suite.path, paired_variants=paired, gate=gate)


def overall(suites: Sequence[SuiteResult | AbsentSuite]) -> Gate:
    """The gate of the whole run. One failed suite fails the run, and the run passes only if every suite does."""
    if not suites:
        return Gate(reasons=["No suite ran."])
    verdicts = {suite.gate.verdict for suite in suites}
    prefixes = {suite.name: f"{suite.name}: " if len(suites) > 1 else "" for suite in suites}
    ordered = sorted(suites, key=lambda suite: suite.gate.verdict != "failed")
    return Gate(
        verdict="failed" if "failed" in verdicts else "passed" if verdicts == {"passed"} else "not_judged",
        reasons=[prefixes[suite.name] + reason for suite in ordered for reason in suite.gate.reasons],
        warnings=[prefixes[suite.name] + warning for suite in ordered for warning in suite.gate.warnings],
    )


def _too_few_pairs(baselines: Baselines) -> list[str]:
    """Fails a variant that has lost over half of its pairs, because such a variant is no longer really judged."""
    suite, pairing, label = baselines.suite, baselines.pairing, baselines.label
    if baselines.compared is None:
        return []
    if not baselines.compared.episodes:
        return [f"This run shares no episode with {label}. If the suite was renamed, add `was: OLD_NAME` to it."]
    before = Counter(variant for variant, _, _ in baselines.compared.episodes)
    lost = Counter(row.variant for row in pairing.unpaired)
    kept = set(pairing.variants.values())
    failures = []
    if vanished := [variant for variant in before if variant not in kept]:
        new = [variant for variant in suite.variants if variant not in pairing.variants]
        failures.append(
            f"No variant corresponds to {listed(vanished)} of {label}. "
            "After a rename, add `was: OLD_NAME` to the variant"
            f"{f' (new variants: {listed(new)})' if new else ''}. {_ON_PURPOSE}"
        )
    if thinned := [variant for variant in before if variant in kept and 2 * lost[variant] > before[variant]]:
        counts = [f"{before[variant] - lost[variant]:,} of {before[variant]:,} for {variant}" for variant in thinned]
        renamed = " After a rename, add `was: OLD_NAME` to each task." * (len(pairing.tasks) < len(suite.tasks))
        failures.append(f"Under half of the episodes in {label} still exist: {listed(counts)}.{renamed} {_ON_PURPOSE}")
    return failures


def _pairing_warnings(baselines: Baselines, episodes: list[EpisodeResult]) -> list[str]:
    suite, pairing = baselines.suite, baselines.pairing
    if baselines.compared is None:
        return []
    lists = {
        "Renamed": [
            f"{old} to {new}" for names in (pairing.variants, pairing.tasks) for new, old in names.items() if new != old
        ],
        "Redefined (the task or a scorer changed), and still compared": list(
            dict.fromkeys(episode.task for episode in episodes if episode.change == "redefined")
        ),
        "New, and not yet in the baseline": [suite.episode_name(e.key) for e in episodes if e.change == "new"],
        "Removed since the baseline": [suite.episode_name(row.key) for row in pairing.unpaired],
    }
    return [f"{what}: {listed(names)}." for what, names in lists.items() if names]
