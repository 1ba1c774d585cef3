"""The tables that break a suite's results down, by scorer and by tag."""

from typing import NamedTuple

from agentbench.core.results import ScorerMean, TagResult
from agentbench.core.text import counted, rounded
from agentbench.reports.numbers import percent, signed
from agentbench.reports.wording import SuiteView, Table


class Breakdown(NamedTuple):
    title: str
    table: Table
    legend: str


def breakdowns(view: SuiteView) -> list[Breakdown]:
    return [each for each in (_by_scorer(view), _by_tag(view)) if each]


def _value(value: float) -> str:
    return rounded(value, 2, unlike=(-1, 0, 1))


def _difference(mean: ScorerMean, is_reference: bool) -> str:
    if mean.difference is None or mean.interval is None:
        return "reference" if is_reference else "-"
    difference, low, high = (signed(_value(value)) if value else "0" for value in (mean.difference, *mean.interval))
    return f"{difference} [{low}, {high}]"


def _by_scorer(view: SuiteView) -> Breakdown | None:
    """None where it would only repeat the solve rates."""
    names = list(dict.fromkeys(name for variant in view.rated for name in variant.scores))
    if len(names) < 2 and all(score.value == score.passed for episode in view.episodes for score in episode.scores):
        return None
    rows = [
        [name, variant.variant, _value(mean.mean), _difference(mean, variant.variant == view.suite.reference)]
        for name in names
        for variant in view.rated
        if (mean := variant.scores.get(name))
    ]
    head, legend = ["scorer", "variant", "mean", "difference"], "A value is from 0 to 1. No answer counts as 0."
    if not view.versus_reference:
        return Breakdown("Scores", Table(head[:-1], [row[:-1] for row in rows]), legend)
    legend += f" Difference: from {view.suite.reference}, paired, [95% interval, not corrected for the other rows]."
    return Breakdown("Scores", Table(head, rows), legend)


def _rate(result: TagResult | None, tasks: int) -> str:
    if not result:
        return "-"
    return percent(result.solve_rate) + (f" of {counted(result.tasks, 'task')}" if result.tasks < tasks else "")


def _by_tag(view: SuiteView) -> Breakdown | None:
    rows = []
    for tag in sorted({tag for variant in view.rated for tag in variant.tags}):
        results = [variant.tags.get(tag) for variant in view.rated]
        tasks = max(result.tasks for result in results if result)
        rows.append([tag, f"{tasks:,}", *(_rate(result, tasks) for result in results)])
    table = Table(["tag", "tasks", *(variant.variant for variant in view.rated)], rows)
    return Breakdown("Tags", table, "The share solved among the tasks that have each tag.") if rows else None
