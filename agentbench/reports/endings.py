"""Counts how the episodes of each variant ended."""

from collections import Counter
from dataclasses import dataclass

from agentbench.core.results import COUNTED
from agentbench.reports.wording import SuiteView

ENDINGS = {
    "finished": "finished",
    "model_stopped": "model stopped",
    "loop_limit": "loop limit",
    "unusable_decision": "unusable decision",
    "unusable_plan": "unusable plan",
    "budget": "over budget",
    "exception": "raised",
    "stale": "stale",
    "error": "error",
}


@dataclass
class Endings:
    """Rows of variants and columns of endings; each cell counts its solved episodes, and all of them."""

    columns: list[str]
    rows: list[tuple[str, list[tuple[int, int]]]]
    most: int


def endings(view: SuiteView) -> Endings:
    totals, solved = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for episode in view.episodes:
        ending = episode.stop_reason or ("exception" if episode.status == "crashed" else "finished")
        cell = (episode.variant, ending if episode.status in COUNTED else episode.status)
        totals[cell] += 1
        solved[cell] += episode.status == "solved"
    present = [ending for ending in ENDINGS if any(seen == ending for _, seen in totals)]
    names = [variant.variant for variant in view.variants]
    rows = [(name, [(solved[name, ending], totals[name, ending]) for ending in present]) for name in names]
    return Endings([ENDINGS[ending] for ending in present], rows, max(totals.values(), default=1))
