"""The whole of `--agent-blame`: find the edits, say what it will cost, run the arms, and judge them."""

import re
from collections.abc import Callable, Mapping
from contextlib import closing
from string import ascii_uppercase

from agentbench.analysis.edits.locating import Sources
from agentbench.analysis.references import References
from agentbench.analysis.statistics import ALPHA
from agentbench.blame import culprits
from agentbench.blame.ablations import ArmEpisode, episodes_of, run_arm
from agentbench.blame.changes import Typed
from agentbench.blame.estimate import estimate
from agentbench.blame.losses import Loss, find_losses
from agentbench.blame.suspects import Suspect, add_changes, changes_in
from agentbench.calls.session import Session
from agentbench.core.errors import InputError
from agentbench.core.results import COUNTED, Ablation, BlamedEdit, BlameRun, Results, ablation_variant
from agentbench.core.text import counted, listed
from agentbench.runner.finished import finished_episode
from agentbench.suites.suite import Suite
from agentbench.trace.store import TraceStore, key_of

_Episodes = dict[Loss, ArmEpisode]
_NEVER_APPLIED = "The edited text could not be found in the new requests."
_REFUSED = re.compile(r"\b(400|404|422)\b")


class _Unfinished(Exception):
    """The message says why."""


class Experiment:
    def __init__(
        self, results: Results, references: References, session: Session, traces: TraceStore, say: Callable[[str], None]
    ) -> None:
        self._results, self._references, self._session, self._traces, self._say = (
            results,
            references,
            session,
            traces,
            say,
        )
        self._run = results.blame_run = BlameRun(finding="unfinished")
        self._control: culprits.Outcomes = {}
        self.was_interrupted = False

    def run(self, suites: Mapping[str, Suite]) -> None:
        """It fills in the results' `blame` and `blame_run`."""
        try:
            if losses := find_losses(self._results, suites, self._run):
                sources = Sources(self._references.root)
                self._try(self._suspects(losses, sources), sources)
            else:
                self._run.finding = "nothing_lost"
        except KeyboardInterrupt:
            self.was_interrupted = True
            self._run.notes.append("It was interrupted.")
        except (_Unfinished, OSError) as reason:
            self.was_interrupted = bool(self._session.budget and self._session.budget.refused)
            self._run.notes.append(str(reason))
        if self._run.finding == "unfinished":  # a test that is looked at half-way is not valid
            for edit in self._results.blame:
                edit.p_value = None
        self._results.blame = culprits.ranked(self._results.blame)

    def _suspects(self, losses: list[Loss], sources: Sources) -> list[Suspect]:
        assert self._references.history, "the option needs a git ref"
        typed = Typed(sources, self._references.history.commit)
        suspects: list[Suspect] = []
        failures: dict[str, str] = {}
        for loss in losses:
            try:
                add_changes(suspects, loss, changes_in(loss, self._references, self._session, typed))
            except InputError as error:
                failures[loss.task] = str(error)
        if failures:
            note = f"No edits could be found for {listed(list(failures))}. {next(iter(failures.values()))}"
            if not suspects:
                raise _Unfinished(note)
            self._run.notes.append(note)
        return suspects

    def _try(self, suspects: list[Suspect], sources: Sources) -> None:
        run = self._run
        letters = [ascii_uppercase[n % 26] + str(n // 26 or "") for n in range(len(suspects))]
        edits = self._results.blame = [
            each.entry(letter, sources) for each, letter in zip(suspects, letters, strict=True)
        ]
        possible = [(suspect, edit) for suspect, edit in zip(suspects, edits, strict=True) if not edit.cannot_undo]
        if not possible:
            run.finding = "not_tried"
            return
        reached = list(dict.fromkeys(loss for suspect, _ in possible for loss in suspect.undos))
        reached.sort(key=lambda loss: loss.outline.name)
        control = episodes_of("control", {loss: [] for loss in reached})
        arms = [episodes_of(suspect.id, suspect.undos) for suspect, _ in possible]
        together = episodes_of(
            "all", {loss: [u for s, _ in possible for u in s.undos.get(loss, [])] for loss in reached}
        )
        self._announce([control, *arms], together if len(arms) > 1 else {})
        run.control = Ablation(label="control")
        self._control = self._outcomes(run.control, control)
        culprits.measure(run.control, self._control, self._control)
        run.control.p_value = None
        singles = [self._try_edit(edit, episodes) for (_, edit), episodes in zip(possible, arms, strict=True)]
        tried, needs_several = [edit for edit in edits if edit.tasks], False
        if len(tried) > 1 and min(edit.p_value or 1 for edit in tried) * len(tried) > ALPHA:
            run.together = Ablation(label="all undone")
            culprits.measure(run.together, outcomes := self._outcomes(run.together, together), self._control)
            needs_several = all(culprits.beats(outcomes, self._control | single) for single in [{}, *singles])
        culprits.name_culprits(tried)
        run.finding = culprits.finding(run, tried, self._results.comparisons, needs_several=needs_several)

    def _try_edit(self, edit: BlamedEdit, episodes: _Episodes) -> culprits.Outcomes:
        try:
            outcomes = self._outcomes(edit, episodes)
        except _Unfinished as reason:
            if edit.kind not in ("model", "parameter", "schema") or not _REFUSED.search(str(reason)):
                raise
            edit.cannot_undo = f"The endpoint refuses the old request. {reason}"
            return {}
        if any(episode.rewriter.has_applied for episode in episodes.values()):
            culprits.measure(edit, outcomes, self._control)
            return outcomes
        edit.cannot_undo = _NEVER_APPLIED
        return {}

    def _announce(self, arms: list[_Episodes], if_needed: _Episodes) -> None:
        what = f"{counted(len(arms) - 1, 'edit')} and a control, on {counted(len(self._run.lost), 'lost task')}"
        self._say(f"Blame will try {what}. The estimated cost: {estimate(arms)}.")
        if if_needed:
            self._say(f"If no single edit is a culprit, it will also undo them all: {estimate([if_needed])}.")

    def _outcomes(self, arm: Ablation, episodes: _Episodes) -> culprits.Outcomes:
        """Of the episodes that have a result."""
        outcomes, problems, crashes = {}, [], []
        with closing(run_arm(episodes, self._session)) as running:
            for number, (loss, outcome) in enumerate(running, 1):
                if outcome.ending.over_budget:
                    raise _Unfinished("The budget is spent.")
                result = outcome.result
                result.variant = ablation_variant(result.variant, arm.label)
                self._run.episodes.append(result)
                self._traces.add(key_of(result), finished_episode(episodes[loss], outcome, with_trace=True)["trace"])
                if result.live_calls:
                    self._say(f"[{arm.label} {number}/{len(episodes)}] {loss.episode.name} {result.status}")
                crashes += [result.reason] * (result.status == "crashed")
                if result.status in COUNTED:
                    outcomes[loss.task, loss.result.key] = result.status == "solved"
                else:
                    problems.append(result.reason)
        if crashes:
            self._run.notes.append(f"{arm.label}: {counted(len(crashes), 'episode')} crashed, since {crashes[0]}")
        if problems:
            note = f"{arm.label}: {counted(len(problems), 'episode')} ended in an error. {problems[0]}"
            if len(problems) > len(outcomes):
                raise _Unfinished(note)
            self._run.notes.append(note)
        return outcomes
