"""What `--agent-blame` found, as the terminal, Markdown and HTML all show it."""

from agentbench.analysis.statistics import ALPHA
from agentbench.core.results import Ablation, BlamedEdit, BlameRun, EpisodeResult, Results, ablation_variant
from agentbench.core.text import counted, listed
from agentbench.reports.edit_wording import EditView


def conclusion(run: BlameRun, results: Results) -> str:
    edits, ref = results.blame, results.baseline_ref
    untried = [edit.letter for edit in edits if edit.cannot_undo]
    match run.finding:
        case "nothing_lost" if run.notes:
            return "No lost task can be tried. If episodes are stale, record them first."
        case "nothing_lost":
            return f"No task was lost on new model calls since {ref}, so there is no edit to try."
        case "unfinished":
            return "This is not finished, so no culprit is named. Run it again to go on; what was recorded is kept."
        case "not_tried" if edits:
            return "No edit can be undone in a request, so none was tried."
        case "not_tried":
            return f"No request has changed since {ref}. The loss looks like chance, or the provider changed."
        case "culprit":
            named = [edit.letter + (f" at {edit.location}" if edit.location else "") for edit in edits if edit.culprit]
            return f"The culprit is edit {named[0]}." if len(named) == 1 else f"The culprits are edits {listed(named)}."
        case "together":
            return "No single edit beats the control. Only several edits together explain the loss."
        case "likely":
            return f"Undoing the edits helps, and {edits[0].letter} leads. It takes more lost tasks to name a culprit."
        case "unexplained":
            other = f" It may come from {listed(untried)}, which could not be undone." if untried else ""
            return f"The loss is too large for chance, but no edit that was tried beats the control.{other}"
    tried = [edit for edit in edits if edit.tasks]
    if 0.5 ** max(len(edit.tasks) for edit in tried) * len(tried) > ALPHA:
        return "There are too few lost tasks to name a culprit. The loss may be chance."
    other = f", or comes from {listed(untried)}, which could not be undone" if untried else ""
    return f"No edit beats the control. The loss looks like chance{other}."


def blamed_edit(edit: BlamedEdit) -> EditView:
    heading = f"{edit.letter}. {edit.title[0].upper()}{edit.title[1:]}"
    if edit.tasks:
        return EditView(edit, heading, facts(edit, "it", " It is a culprit." * edit.culprit))
    why = f"It cannot be undone. {edit.cannot_undo}" if edit.cannot_undo else "It has not been tried yet."
    return EditView(edit, heading, [why])


def facts(ablation: Ablation, undone: str = "all the edits", verdict: str = "") -> list[str]:
    """The figures, and then the names of the recovered tasks."""
    test = "" if ablation.p_value is None else f" (p = {ablation.p_value:.2g})"
    figures = (
        f"Undoing {undone} recovered {len(ablation.recovered)} of {counted(len(ablation.tasks), 'task')}, "
        f"and the control {len(ablation.control_recovered)}{test}.{verdict}"
    )
    return [figures, f"Recovered: {listed(ablation.recovered, 20)}."] if ablation.recovered else [figures]


def control_figures(run: BlameRun) -> str:
    if not (run.control and run.control.tasks):
        return ""
    return (
        f"The change lost {counted(len(run.lost), 'task')} and gained {run.gained}. The control, a second try with no "
        f"edit undone, recovered {len(run.control.recovered)} of {len(run.control.tasks)}"
    )


def closing(run: BlameRun) -> list[str]:
    lines = facts(run.together) if run.together and run.together.tasks else []
    if run.control and (sentence := control_figures(run)):
        lines.append(f"{sentence}{': ' * bool(run.control.recovered)}{listed(run.control.recovered, 20)}.")
    return lines + remarks(run)


def remarks(run: BlameRun) -> list[str]:
    calls, tokens = (sum(getattr(episode, name) for episode in run.episodes) for name in ("live_calls", "live_tokens"))
    cost = f"Blame made {counted(calls, 'live call')}, with {counted(tokens, 'token')}."
    return [*run.notes, cost] if calls else run.notes


def pairs(results: Results, ablation: Ablation) -> list[tuple[EpisodeResult, EpisodeResult]]:
    """Each lost episode, with its episode in this ablation."""
    again = {(each.suite, each.variant, each.task, each.trial): each for each in results.ablation_episodes}
    return [
        (lost, other)
        for lost in results.episodes
        if (other := again.get((lost.suite, ablation_variant(lost.variant, ablation.label), lost.task, lost.trial)))
    ]
