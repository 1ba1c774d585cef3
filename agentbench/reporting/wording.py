"""The sentences and table cells that the terminal, Markdown and HTML have in common."""

import math
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from agentbench.common.text import counted, listed
from agentbench.results.records import Comparison, EpisodeResult, Results, SuiteResult, VariantResult

VERDICTS = {"passed": "passed", "failed": "FAILED", "not_judged": "not judged"}


class Table(NamedTuple):
    head: list[str]
    rows: list[list[str]]


def _rounded(value: float) -> int:
    """Halves go away from zero. With 40 tasks they are common, and Python's rule would send them either way."""
    return int(value + math.copysign(0.5 + 1e-9, value))


def percent(rate: float | None) -> str:
    return "-" if rate is None else f"{_rounded(rate * 100)}%"


def signed(value: float) -> str:
    return f"{_rounded(value):+,}" if _rounded(value) else "0"


def points(comparison: Comparison) -> str:
    low, high = comparison.interval
    star = "" if comparison.verdict == "unclear" else " *"
    return f"{signed(comparison.difference * 100)} [{signed(low * 100)}, {signed(high * 100)}]{star}"


def number(value: float | None, digits: int = 0) -> str:
    return "-" if value is None else f"{value:,.{digits}f}"


def dollars(cost: float | None) -> str:
    if cost is None:
        return "unknown"
    return f"${cost:,.2f}" if cost >= 0.1 or not cost else f"${cost:.6f}".rstrip("0")


@dataclass
class SuiteView:
    """One suite's part of the results."""

    suite: SuiteResult
    episodes: list[EpisodeResult]
    variants: list[VariantResult]
    versus_reference: dict[str, Comparison]
    versus_baseline: dict[str, Comparison]

    @property
    def title(self) -> str:
        suite = self.suite
        trials = f", {suite.trials} trials" if suite.trials > 1 else ""
        part = f", partial run of {counted(len(self.episodes), 'episode')}" if suite.partial else ""
        return f"{suite.name} on {suite.model}: {counted(len(suite.tasks), 'task')}{trials}{part}"

    @property
    def rated(self) -> list[VariantResult]:
        return [variant for variant in self.variants if variant.solve_rate is not None]

    @property
    def _priced(self) -> bool:
        return any(variant.cost is not None for variant in self.variants)

    def solved(self, variant: VariantResult) -> str:
        statuses = Counter(variant.statuses)
        judged = variant.episodes - statuses["stale"] - statuses["error"]
        return f"{statuses['solved']}/{judged} {percent(variant.solve_rate)}" if judged else "-"

    def interval(self, variant: VariantResult) -> str:
        return f"{variant.interval[0] * 100:.0f}-{variant.interval[1]:.0%}" if variant.interval else "-"

    def difference(self, variant: VariantResult) -> str:
        if comparison := self.versus_reference.get(variant.variant):
            return points(comparison)
        return "reference" if variant.variant == self.suite.reference else "-"

    def troubles(self, variant: VariantResult) -> str:
        counts = variant.statuses
        return ", ".join(f"{counts[status]} {status}" for status in ("crashed", "stale", "error") if status in counts)

    def reliability(self) -> dict[str, list[str]]:
        """The columns pass@k and pass^k, for the suite's number of trials."""
        if (k := self.suite.trials) == 1:
            return {}
        return {
            f"pass@{k}": [percent(variant.pass_at_k.get(k)) for variant in self.variants],
            f"pass^{k}": [percent(variant.pass_all_k.get(k)) for variant in self.variants],
        }

    def variant_table(self) -> Table:
        variants = self.variants
        columns = {
            "variant": [variant.variant for variant in variants],
            "solved": [self.solved(variant) for variant in variants],
            "95%": [self.interval(variant) for variant in variants],
            **self.reliability(),
            "difference": [self.difference(variant) if self.versus_reference else "" for variant in variants],
            "tokens": [number(variant.tokens) for variant in variants],
            "calls": [number(variant.llm_calls, 1) for variant in variants],
            "cost": [dollars(variant.cost) if self._priced and variant.tasks else "" for variant in variants],
            "failed": [self.troubles(variant) for variant in variants],
        }
        columns = {name: cells for name, cells in columns.items() if any(cells)}
        return Table(list(columns), [list(row) for row in zip(*columns.values(), strict=True)])

    def legend(self) -> str:
        means = "Tokens, calls and cost are means an episode."
        if not self._priced:
            means = "Tokens and calls are means an episode. The cost is unknown."
        if judged := [
            episode.judge_tokens for episode in self.episodes if any(s.scorer == "judge" for s in episode.scores)
        ]:
            means += f" The judge's verdicts are model-labelled; its {counted(sum(judged), 'token')} are counted apart."
        if not self.versus_reference:
            return means
        return f"Difference: points from {self.suite.reference}, paired, [95% interval]; * is significant. {means}"

    def change_table(self) -> Table | None:
        """Against the baseline; None if nothing moved."""
        rows = []
        for change in self.versus_baseline.values():
            if change.gained or change.lost or change.token_difference:
                around = change.token_interval
                tokens = signed(change.token_difference) + (
                    f" [{signed(around[0])}, {signed(around[1])}]" if around else ""
                )
                rows.append([change.variant, points(change), tokens, str(len(change.gained)), str(len(change.lost))])
        return Table(["against the baseline", "solve rate, points", "tokens", "gained", "lost"], rows) if rows else None

    def changed_tasks(self, most: int) -> list[str]:
        return [
            f"{change.variant} {verb}: {listed(tasks, most)}"
            for change in self.versus_baseline.values()
            for verb, tasks in (("lost", change.lost), ("gained", change.gained))
            if tasks
        ]

    def answer(self) -> str:
        """Which variant leads, at what cost, and whether the suite can tell."""
        if not self.rated:
            return "No episode has a result: all are stale, or ended in an error."
        leader = min(self.rated, key=lambda variant: (-(variant.solve_rate or 0), variant.tokens))
        price = "" if leader.cost is None else f" ({dollars(leader.cost)})"
        facts = f"{percent(leader.solve_rate)} solved at {number(leader.tokens)} tokens{price} an episode"
        if len(self.rated) == 1:
            return f"{leader.variant} has {facts}. The true rate is likely within {self.interval(leader)}."
        tied = sum(variant.solve_rate == leader.solve_rate for variant in self.rated) > 1
        standing = "is the cheapest of those that lead" if tied else "leads"
        return f"{leader.variant} {standing}, with {facts}. {self._certainty(leader)}"

    def _certainty(self, leader: VariantResult) -> str:
        reference, comparisons = self.suite.reference, list(self.versus_reference.values())
        if not comparisons:
            return f"The reference, {reference}, has no result to compare with."
        own = self.versus_reference.get(leader.variant)
        if own and own.verdict == "better":
            return f"Its lead of {own.difference * 100:.0f} points over {reference} is significant."
        worse = [comparison.variant for comparison in comparisons if comparison.verdict == "worse"]
        clear = f"{listed(worse)} {'is' if len(worse) == 1 else 'are'} significantly worse than {reference}"
        if len(worse) == len(comparisons):
            return f"{clear}."
        closest = own or max((c for c in comparisons if c.verdict != "worse"), key=lambda c: c.difference)
        other = reference if own else closest.variant if worse or len(comparisons) == 1 else "the others"
        needed = (
            f"that takes a gap of about {closest.detectable * 100:.0f} points"
            if closest.detectable
            else "that takes more tasks"
        )
        but = f", but {clear}" if worse else ""
        return f"{counted(closest.tasks, 'task')} cannot tell it from {other} ({needed}){but}."


def suite_views(results: Results) -> list[SuiteView]:
    views = []
    for suite in results.suites:
        comparisons = [comparison for comparison in results.comparisons if comparison.suite == suite.name]
        views.append(
            SuiteView(
                suite,
                [episode for episode in results.episodes if episode.suite == suite.name],
                [variant for variant in results.variants if variant.suite == suite.name],
                {comparison.variant: comparison for comparison in comparisons if comparison.kind == "variant"},
                {comparison.variant: comparison for comparison in comparisons if comparison.kind == "baseline"},
            )
        )
    return views
