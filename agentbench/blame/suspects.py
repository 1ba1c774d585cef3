"""Finds the edits that reach the lost episodes."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit

from agentbench.analysis.edits.causes import Difference, Why
from agentbench.analysis.edits.differences import explain
from agentbench.analysis.edits.grouping import shortened
from agentbench.analysis.edits.locating import Sources
from agentbench.analysis.edits.requests import Clues
from agentbench.analysis.references import References
from agentbench.blame.changes import HOLDS_OUTPUT, OF_A_TOOL, Change, Changes, Typed, words_of
from agentbench.blame.losses import Loss
from agentbench.blame.probing import Probe
from agentbench.blame.undoing import Undo
from agentbench.calls.run import RunOptions, RunState
from agentbench.cassettes.calls import Call, CassetteError, model_calls
from agentbench.cassettes.cassette import parse_cassette, read_cassette
from agentbench.cassettes.location import episode_file
from agentbench.core.errors import InputError
from agentbench.core.json_values import digest
from agentbench.core.results import BlamedEdit
from agentbench.runner.episode import run_episode
from agentbench.runner.record import EpisodeRecord

_IN_CODE = "It is in the agent's code, and not in a request. Edits in later calls cannot be found."
_OTHER_HOST = "The old model was at another address."
_SURELY_THE_SAME_CALL = 0.4


@dataclass
class Suspect:
    """One edit, across the lost episodes."""

    difference: Difference
    obstacle: str
    undos: dict[Loss, list[Undo]] = field(default_factory=dict)
    said: set[str] = field(default_factory=set)
    """Its words that may have come from a reply."""

    _varies: bool = False

    def add(self, loss: Loss, change: Change) -> None:
        if self.difference.signature != change.difference.signature:
            varying = set(self.difference.words) ^ set(change.difference.words)
            is_said = any(words_of(word) & (self.said | change.said) for word in varying)
            self.obstacle = self.obstacle or change.obstacle or HOLDS_OUTPUT * is_said
        elif self.obstacle == HOLDS_OUTPUT and not change.obstacle and self.undos and not self._varies:
            self.obstacle = ""  # a short reply was a word of the template by chance
        self._varies |= self.difference.signature != change.difference.signature
        self.said |= change.said
        self.undos.setdefault(loss, []).extend(change.undos)

    @property
    def why_not(self) -> str:
        """Why it cannot be undone. One task cannot show whether a word is the template's or a reply's."""
        return self.obstacle or HOLDS_OUTPUT * bool(self.said and len({loss.task for loss in self.undos}) == 1)

    @property
    def id(self) -> str:
        return digest(self.difference.why.kind, self.difference.signature)

    def is_the_same_edit(self, other: Difference, loss: Loss, *, loosely: bool) -> bool:
        """`loosely` also takes a template's edit that has another task's values filled in."""
        mine = self.difference
        if not loosely:
            return (mine.why, mine.signature) == (other.why, other.signature)
        shared, words = set(mine.anchors) & set(other.anchors), [set(mine.words), set(other.words)]
        is_alike = len(shared) == 2 or bool(shared and 3 * len(words[0] & words[1]) >= min(map(len, words)) > 0)
        return mine.why == other.why and is_alike and all(each.task != loss.task for each in self.undos)

    def entry(self, letter: str, sources: Sources) -> BlamedEdit:
        found, paths = self.difference, [str(loss.suite.path) for loss in self.undos]
        if found.why in (Why.MODEL, Why.PARAMETER):
            location = sources.find_setting(*found.setting, paths) if found.setting else None
        else:
            location = sources.find_text(found.diff) if found.diff else None
        return BlamedEdit(
            id=self.id,
            letter=letter,
            label=f"{letter} undone",
            kind=found.why.kind,
            title=found.why.heading(found.subjects),
            diff=shortened(found.diff),
            location=location,
            cannot_undo=self.why_not,
        )


def add_changes(suspects: list[Suspect], loss: Loss, changes: list[Change]) -> None:
    waiting = list(changes)
    for loosely in (False, True):
        for change in list(waiting):
            same = (each for each in suspects if each.is_the_same_edit(change.difference, loss, loosely=loosely))
            if (suspect := next(same, None)) is None and loosely:
                suspects.append(suspect := Suspect(change.difference, change.obstacle))
            if suspect:
                waiting.remove(change)
                suspect.add(loss, change)


def changes_in(loss: Loss, references: References, usual: RunOptions, state: RunState, typed: Typed) -> list[Change]:
    """The edits that reach one lost episode. Raises InputError where it cannot be compared with its earlier self."""
    earlier, spec = (
        _earlier_calls(loss, references),
        loss.suite.spec(loss.result.key, RunOptions(reports=usual.reports)),
    )
    record = run_episode(spec, state, cassette=(probe := Probe(spec, state, earlier)))
    if record.status == "error":
        raise InputError(record.reason)
    # Where calls were added or dropped, a request may have been paired with one that it has nothing to do with.
    is_aligned = record.status != "stale"
    sure = next((n for n, each in enumerate(probe.sightings) if each.likeness < _SURELY_THE_SAME_CALL), None)
    task = loss.suite.task(loss.result.task).visible()
    changes = list(Changes(probe, probe.sightings[: None if is_aligned else sure], task, typed).found.values())
    for name in sorted(probe.edited_tools):
        changes.append(Change(Difference(Why.TOOL_CODE, name, [name]), [], OF_A_TOOL))
    if _hosts(earlier) != _hosts(read_cassette(loss.cassette) or []):
        for change in changes:
            change.obstacle = _OTHER_HOST if change.difference.why is Why.MODEL else change.obstacle
    if any(change.difference.why is Why.OPERATION for change in changes):
        return changes
    return changes + [Change(difference, [], _IN_CODE) for difference in _in_code(record)]


def _in_code(record: EpisodeRecord) -> list[Difference]:
    if record.mismatch:
        return explain(record.mismatch, Clues())
    return [] if record.status == "solved" else [Difference(Why.HANDLING, "")]


def _hosts(calls: list[Call]) -> set[str]:
    return {urlsplit(call.request.url).hostname or "" for call in model_calls(calls)}


def _earlier_calls(loss: Loss, references: References) -> list[Call]:
    baselines = references.baselines(loss.outline)
    row, compared = baselines.pairing.rows[loss.result.key], baselines.compared
    assert references.history and compared, "something was lost against it"
    path = (compared.path or references.root / loss.outline.baseline_file).parent / episode_file(*row.key)
    if (text := references.history.commit.read(path)) is None:
        raise InputError(f"{references.ref} has no cassette of it.")
    try:
        return parse_cassette(text, path)
    except CassetteError as error:
        raise InputError(f"At {references.ref}, {error}") from None
