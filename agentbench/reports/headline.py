"""What a report says first: the gate's verdict, and which variant leads, at what cost and how surely."""

from collections import Counter
from typing import NamedTuple

from agentbench.analysis.ranking import CheaperAlternative, Lead, Ranking, ranking
from agentbench.core.results import AbsentSuite, EpisodeResult, Gate, Results, SuiteResult, VariantResult
from agentbench.core.text import counted, listed
from agentbench.reports.wording import SuiteView, dollars, number, percent, percent_range, points

VERDICTS = {"passed": "passed", "failed": "FAILED", "not_judged": "not judged"}


class GateView(NamedTuple):
    whole: Gate
    """The run's verdict, without the reasons and warnings that belong to one suite."""
    suites: list[SuiteResult | AbsentSuite]
    """The failed suites come first. Empty where the run has just one suite."""


def gate_view(results: Results) -> GateView | None:
    """Splits the gate by suite. Returns None where there was nothing to judge."""
    suites, gate = results.gated, results.gate
    if len(suites) < 2:
        return GateView(gate, []) if suites or gate.warnings else None
    of_suites = tuple(warning for suite in suites for warning in suite.gate.warnings)
    whole = Gate(verdict=gate.verdict, warnings=[each for each in gate.warnings if not each.endswith(of_suites)])
    return GateView(whole, sorted(suites, key=lambda suite: suite.gate.verdict != "failed"))


class CriticalView(NamedTuple):
    episode: EpisodeResult
    name: str
    sentence: str
    is_accepted: bool


def critical_failures(results: Results) -> list[CriticalView]:
    """The run's critical failures. Those that are not accepted come first."""
    suites = {suite.name: suite for suite in results.suites}
    views = [
        CriticalView(
            episode,
            f"{episode.suite}::{suites[episode.suite].episode_name(episode.key)}",
            (each.reason or f"{each.scorer} failed") + f" (accepted: {each.accepted})" * bool(each.accepted),
            bool(each.accepted),
        )
        for episode in results.episodes
        for each in episode.critical
    ]
    return sorted(views, key=lambda view: view.is_accepted)


def critical_title(views: list[CriticalView]) -> str:
    accepted = sum(view.is_accepted for view in views)
    return counted(len(views), "critical failure") + f", {accepted:,} accepted" * bool(accepted)


def answer(view: SuiteView) -> str:
    """Which variant of the suite leads, at what cost, and how sure that is."""
    if not view.is_complete:
        return _what_is_missing(view)
    if len(view.variants) == 1:
        (only,) = view.variants
        return f"{only.variant} has {_facts(only)}. The true rate is likely within {percent_range(only.interval)}."
    if not any(variant.solve_rate for variant in view.variants):
        return "No variant solved any task."
    found = ranking(view.suite, view.variants, view.episodes, view.versus_reference)
    sentences = [f"{view.named(found.leader)} {_place(view, found)}, with {_facts(found.leader)}."]
    variants = {variant.variant: variant for variant in view.variants}
    for name in dict.fromkeys([found.runner_up.variant, view.suite.reference]):
        if lead := found.leads.get(name):
            sentences.append(_certainty(view.named(variants[name]), lead))
    if alternative := found.alternative:
        sentences.append(_trade(view.named(alternative.variant), alternative, found.leads[alternative.variant.variant]))
    return " ".join(sentences)


def _what_is_missing(view: SuiteView) -> str:
    statuses, planned = Counter(episode.status for episode in view.episodes), view.suite.planned
    causes = {
        f"{'is' if statuses['stale'] == 1 else 'are'} stale": statuses["stale"],
        "ended in an error": statuses["error"],
        "did not run": planned - len(view.episodes),
    }
    counts = " and ".join(f"{count:,} {cause}" for cause, count in causes.items() if count)
    rest = "The figures cover only the rest" + ", so the variants are not ranked" * (len(view.suite.variants) > 1)
    outcome = rest if view.rated else "No episode has a result"
    return f"This run is incomplete: of {counted(planned, 'episode')}, {counts}. {outcome}."


def _place(view: SuiteView, found: Ranking) -> str:
    if found.cheapest_by:
        return f"{'is the cheapest' if found.cheapest_by == 'cost' else 'uses the fewest tokens'} of those that lead"
    return f"shares the lead with {listed([view.named(each) for each in found.tied], 3)}" if found.tied else "leads"


def _facts(variant: VariantResult) -> str:
    solved = f"{percent(variant.solve_rate)} solved"
    if variant.tokens is None:
        return f"{solved} at an unknown number of tokens"
    price = "" if variant.cost is None else f" ({dollars(variant.cost)})"
    return f"{solved} at {number(variant.tokens)} tokens{price} per episode"


def _points(difference: float) -> str:
    return f"{points(difference)} point{'s' * (points(difference) != '1')}"


def _certainty(other: str, lead: Lead) -> str:
    low, high = lead.interval
    if lead.significant:
        size = f"between {points(low)} and {points(high)}"
        return f"Its lead of {_points(lead.difference)} over {other} is significant: {size}."
    span = f"{_points(-low)} worse and {points(high)}" if low < 0 else f"0 and {_points(high)}"
    return f"No clear difference from {other}: between {span} better."


def _trade(name: str, alternative: CheaperAlternative, lead: Lead) -> str:
    share = percent(alternative.saving)
    saves = f"costs {share} less" if alternative.measure == "cost" else f"uses {share} fewer tokens"
    return f"{name} {saves}, and could be up to {_points(lead.interval[1])} worse."
