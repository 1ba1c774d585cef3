"""Which edit did the harm: each ablation against the control, paired by task."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction

from agentbench.analysis import statistics as stats
from agentbench.core.results import Ablation, BlamedEdit, BlameFinding, BlameRun, Comparison, EpisodeKey

Outcomes = dict[tuple[str, EpisodeKey], bool]
"""Whether each episode was solved, by its task's name in the whole run and its key."""


def measure(ablation: Ablation, outcomes: Outcomes, control: Outcomes) -> None:
    """Fill the ablation's figures in. Variants and trials of one task are averaged: they do not fail independently."""
    tasks: dict[str, list[tuple[bool, bool]]] = defaultdict(list)
    for key, solved in outcomes.items():
        if key in control:
            tasks[key[0]].append((solved, control[key]))
    ablation.tasks = list(tasks)
    ablation.recovered, ablation.control_recovered = (
        [task for task, pairs in tasks.items() if 2 * sum(pair[side] for pair in pairs) >= len(pairs)]
        for side in (0, 1)
    )
    differences = [Fraction(sum(solved - other for solved, other in pairs), len(pairs)) for pairs in tasks.values()]
    if differences:
        ablation.p_value = stats.compare_rates(differences, max(each.denominator for each in differences)).p_rise


def beats(outcomes: Outcomes, other: Outcomes) -> bool:
    measure(ablation := Ablation(), outcomes, other)
    return (ablation.p_value or 1) <= stats.ALPHA


def finding(run: BlameRun, tried: list[BlamedEdit], changes: list[Comparison], *, needs_several: bool) -> BlameFinding:
    """What blame concludes. `needs_several`: undoing all the edits beats both the control and undoing any one."""
    if not tried:
        return "not_tried"
    if any(edit.culprit for edit in tried):
        return "culprit"
    if needs_several:
        return "together"
    if run.together and (run.together.p_value or 1) <= stats.ALPHA:
        return "likely"
    return "unexplained" if any(each.kind == "baseline" and each.verdict == "worse" for each in changes) else "chance"


def name_culprits(edits: Sequence[BlamedEdit]) -> None:
    """Corrects the p-values of the edits that were measured, and marks the significant edits as culprits."""
    tried = [edit for edit in edits if edit.p_value is not None]
    for edit, p_value in zip(tried, stats.holm([edit.p_value or 0 for edit in tried]), strict=True):
        edit.p_value, edit.culprit = p_value, p_value <= stats.ALPHA


def ranked(edits: Iterable[BlamedEdit]) -> list[BlamedEdit]:
    def harm(edit: BlamedEdit) -> tuple[bool, bool, int, float]:
        lead = len(edit.recovered) - len(edit.control_recovered)
        return edit.culprit, bool(edit.tasks), lead, -(edit.p_value or 1)

    return sorted(edits, key=harm, reverse=True)
