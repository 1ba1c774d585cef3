"""The changes between the requests of one episode, then and now, each with the way to undo it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from agentbench.analysis.edits.causes import Difference, Why
from agentbench.analysis.edits.requests import model_difference, value_diff
from agentbench.analysis.edits.textdiff import Hunk, changed_ranges, overlap
from agentbench.blame.origins import Outputs, Typed, words_of
from agentbench.blame.probing import Probe, Sighting, form_of
from agentbench.blame.sentences import Stretch, bare, edits_between, narrowed
from agentbench.blame.settings import differing, given, of_a_setting
from agentbench.blame.undoing import (
    Renaming,
    Resetting,
    Rewording,
    Site,
    Splicing,
    Undo,
    opening_of,
)
from agentbench.core.json_values import Json, canonical, readable_json
from agentbench.core.task import Task
from agentbench.providers.texts import SYSTEM, TOOL, role_under, texts_in, texts_of, words_in

HOLDS_OUTPUT = "It moves what a model or a tool said into or out of a prompt, and that text differs in each run."
OF_A_TOOL = "A tool's result is not fixed text, so it cannot be put back."
_MOST_LINES = 12
_OTHER_FORM = "The agent could not read the reply to the old request."


@dataclass
class Change:
    difference: Difference
    undos: list[Undo] = field(default_factory=list)
    obstacle: str = ""
    """Why it cannot be undone."""
    said: set[str] = field(default_factory=set)
    """Its words that may have come from a reply. They did if they differ from task to task."""


class Changes:
    def __init__(self, probe: Probe, sightings: list[Sighting], task: Task, typed: Typed) -> None:
        self.found: dict[tuple[Why, str], Change] = {}
        self._rules, self._prompt, self._typed = probe.rules, task.prompt.strip(), typed
        self._compared: set[tuple[str, str]] = set()
        self._rewordings: dict[tuple[str, ...], Rewording] = {}
        self._sent: dict[str, set[str]] = defaultdict(set)
        for sighting in sightings:
            self._outputs = Outputs(probe.outputs[: sighting.outputs_before], f"{task} {readable_json(task.data)}")
            self._compare(sighting)
        self._narrow_settings(sightings)
        self._join_moves()

    def _note(self, difference: Difference, undos: list[Undo], obstacle: str = "") -> Change:
        change = self.found.setdefault((difference.why, difference.signature), Change(difference, [], obstacle))
        change.undos += [undo for undo in undos if undo not in change.undos]
        change.obstacle = change.obstacle and obstacle
        shown = change.difference.diff  # the same words may have changed in several places
        shown += difference.diff if len(shown) < _MOST_LINES and not set(difference.diff) <= set(shown) else []
        return change

    def _note_text(self, difference: Difference, undos: list[Undo], whole: list[str], changed: list[str]) -> None:
        """`whole` is the old and the new sentence or message, and `changed` the parts of them that an undo touches."""
        is_quoting = any(map(self._outputs.quoted_in, changed))
        said = self._outputs.words_among(words_of(" ".join(changed)))
        checks = (self._typed.then, self._typed.now)
        if (is_quoting or said) and all(map(self._is_typed, whole, checks)):
            is_quoting, said = False, set()
        self._note(difference, undos, HOLDS_OUTPUT * is_quoting).said |= said

    def _is_typed(self, text: str, is_in_source: Callable[[str], bool]) -> bool:
        lines = filter(None, map(str.strip, text.replace(self._prompt, "\n").split("\n")))
        return all(is_in_source(line) and not self._outputs.hold(line) for line in lines)

    def _join_moves(self) -> None:
        """Text that left one place and came to another is one edit. Half of it is a prompt that nobody wrote."""

        def lines(change: Change, sign: str) -> set[str]:
            return {bare(line[1:]) for line in change.difference.diff if line[0] == sign} - {""}

        texts = {key: change for key, change in self.found.items() if key[0] in (Why.PROMPT, Why.SYSTEM)}
        removed, added = (set().union(*(lines(change, sign) for change in texts.values())) for sign in "-+")
        moves = [
            self.found.pop(key) for key, each in texts.items() if lines(each, "-") | lines(each, "+") <= removed & added
        ]
        if moves:
            moved = sorted(line.replace(self._prompt, "") for line in removed & added)
            diff = [line for move in moves for line in move.difference.diff]
            difference = Difference(
                Why.MOVED, self._rules.masked_text(canonical(moved)), diff=diff, anchors=["from", "to"]
            )
            obstacle = next((move.obstacle for move in moves if move.obstacle), "")
            joined = self._note(difference, [undo for move in moves for undo in move.undos], obstacle)
            joined.said = set().union(*(move.said for move in moves))

    def _compare(self, sighting: Sighting) -> None:
        old, new = sighting.old, sighting.new
        keys, payload = new.provider.conversation_keys, new.payload
        texts = texts_of(payload, keys)
        for text in texts:
            self._sent[text.role].add(text.value)
        if old.key == new.key:
            return
        if form_of(old) != form_of(new):
            diff = [f"{sign}{r.operation}{', streamed' * form_of(r)[1]}" for sign, r in (("-", old), ("+", new))]
            self._note(Difference(Why.OPERATION, canonical(diff), diff=diff), [], _OTHER_FORM)
            return
        before, after = old.prompt.model, new.prompt.model
        if before and after and before != after and (old.deployment or old.operation != new.operation):
            self._note(model_difference(before, after), [Renaming(after, before)])
        then, shown = old.payload, [self._rules.applied(request).payload for request in (old, new)]
        for key in sorted(
            then.keys() | payload.keys(), key=lambda key: (key not in keys, role_under(key) != SYSTEM, key)
        ):
            if shown[0].get(key) == shown[1].get(key):
                continue
            if key in keys and then.get(key) and payload.get(key):
                self._compare_messages(key, then[key], payload[key])
                continue
            for path, was, now in differing((key,), given(then, key), given(payload, key)):
                dotted = "".join(f"{step}." for step in path)
                if not any(dotted.startswith(f"{ignored}.") for ignored in self._rules.ignore):
                    undo = Resetting(path, now, was, [words_in(texts)])
                    self._note(of_a_setting(path, was, now, is_text=key in keys), [undo])

    def _narrow_settings(self, sightings: list[Sighting]) -> None:
        """A setting is put back in every request that has it, unless some had it before as well."""
        for change in self.found.values():
            for undo in change.undos:
                if isinstance(undo, Resetting):
                    kept = [each.new for each in sightings if undo.holds_in(each.old.payload)]
                    undo.not_for = [words_in(texts_of(each.payload, each.provider.conversation_keys)) for each in kept]

    def _compare_messages(self, key: str, old: Json, new: Json) -> None:
        if not (isinstance(old, list) and isinstance(new, list)):
            if not self._compare_texts([old], [new], key):
                self._note(of_a_setting((key,), old, new, is_text=True), [Resetting((key,), new, old)])
            return
        for a, b, c, d in changed_ranges(
            *([canonical(self._rules.masked(item)) for item in side] for side in (old, new))
        ):
            pairs = _paired(old, new, (a, b, c, d), key)
            for i, j in [*pairs, (b, d)]:
                if (a, c) != (i, j):
                    self._note_splice(key, old[a:i], new, c, j)
                if i < b and not self._compare_texts(old[i : i + 1], new[j : j + 1], key):
                    self._note_splice(key, old[i : i + 1], new, j, j + 1)
                a, c = i + 1, j + 1

    def _compare_texts(self, old: list[Json], new: list[Json], key: str) -> bool:
        """Of one message. False where something else than its texts has changed."""
        before, after = (texts_in(side[0], key) for side in (old, new))
        if [text.role for text in before] != [text.role for text in after]:
            return False
        pairs = [
            (was.value, now.value, now.role) for was, now in zip(before, after, strict=True) if was.value != now.value
        ]
        for was, now, role in pairs:
            if (was, now) not in self._compared:
                self._compared.add((was, now))
                for stretch in edits_between(was, now, [self._prompt], self._rules.masked_text):
                    self._note_rewording(was, now, role, stretch)
        return bool(pairs)

    def _note_rewording(self, old: str, new: str, role: str, stretch: Stretch) -> None:
        parts = narrowed(old, new, stretch, self._varies, self._rules.masked_text)
        pairs = [(old[part.old_start : part.old_end], new[part.start : part.end]) for part in parts]
        difference = self._of_a_text(old, new, role, stretch)
        if role == TOOL:
            self._note(Difference(Why.UNRECORDED_TOOL, "", diff=difference.diff), [], OF_A_TOOL)
            return
        undos: list[Undo] = []
        for part, (was, now) in zip(parts, pairs, strict=True):
            key = (difference.signature, role, was, now)
            undo = self._rewordings.setdefault(key, Rewording(role, now, was, others=self._sent[role]))
            undo.sites.add(Site(new, part.start))
            undos.append(undo)
        whole = [old[stretch.old_start : stretch.old_end], new[stretch.start : stretch.end]]
        self._note_text(difference, undos, whole, [text for pair in pairs for text in pair])

    def _of_a_text(self, old: str, new: str, role: str, stretch: Stretch) -> Difference:
        was, now = old[stretch.old_start : stretch.old_end], new[stretch.start : stretch.end]
        above, below = new[: stretch.start].strip().rpartition("\n")[2], new[stretch.end :].strip().partition("\n")[0]
        lines = [text.strip().split("\n") if text.strip() else [] for text in (was, now)]
        if was.split() == now.split():
            lines = [was.split("\n"), now.split("\n")]
        hunk = Hunk(None if lines[1] else above[-200:], lines[0], lines[1], None if lines[1] else below[:200])
        # The same words in two typed sentences are two edits. In the rows that a loop makes, they are one.
        is_own = len(now.split()) > 1 and self._prompt not in now and self._is_typed(now, self._typed.now)
        was, now = (self._rules.masked_text(text.replace(self._prompt, "\0")) for text in (was, now))
        counts = [Counter(re.findall(r"\w+|\S", text)) for text in (was, now)]
        removed, added = sorted(counts[0] - counts[1]), sorted(counts[1] - counts[0])
        why = Why.WHITESPACE if was.split() == now.split() else Why.SYSTEM if role == SYSTEM else Why.PROMPT
        anchors = [f"above {above[-20:]}", f"below {below[:20]}"]
        signature = canonical([removed, added, *([now.strip()] if is_own and why is not Why.WHITESPACE else [])])
        return Difference(why, signature, diff=hunk.lines(), anchors=anchors, words=removed + added)

    def _note_splice(self, key: str, old: list[Json], messages: list[Json], start: int, end: int) -> None:
        new, has_next = messages[start:end], end < len(messages)
        texts = [texts_in(side, key) for side in (old, new)]
        diff = [
            f"{sign}{line}"
            for sign, side in zip("-+", texts, strict=True)
            for t in side
            for line in t.value.split("\n")
        ]
        roles = [[text.role for text in side] for side in texts]
        if [text.value for text in texts[0]] == [text.value for text in texts[1]]:
            difference = Difference(Why.MESSAGE_FORM, canonical(roles), diff=value_diff(old, new))
        else:
            why = Why.SYSTEM if {*roles[0], *roles[1]} == {SYSTEM} else Why.PROMPT
            words = sorted({word for line in diff for word in line[1:].split()})
            difference = Difference(why, canonical(diff), diff=diff, anchors=[f"at {start} {roles}"], words=words)
        undo = Splicing(
            key, new, old, opening_of(messages, end if has_next else start - 1, key) if messages else "", has_next
        )
        whole = ["\n".join(text.value for text in side) for side in texts]
        self._note_text(difference, [undo], whole, whole)

    def _varies(self, text: str) -> bool:
        is_said = words_of(text) and (self._outputs.quoted_in(text) or self._outputs.hold(text.strip()))
        return bool(is_said) or self._rules.masked_text(text) != text


def _paired(old: list[Json], new: list[Json], changed: tuple[int, int, int, int], key: str) -> list[tuple[int, int]]:
    """The messages that were edited, and not added or removed: those of one role that have the most words in common."""
    a, b, c, d = changed

    def role_and_words(side: list[Json], index: int) -> tuple[str, set[str]]:
        texts = texts_in(side[index], key)
        return texts[0].role if texts else "", words_in(texts)

    before, after = {i: role_and_words(old, i) for i in range(a, b)}, {j: role_and_words(new, j) for j in range(c, d)}
    if [role for role, _ in before.values()] == [role for role, _ in after.values()]:
        return list(zip(before, after, strict=True))
    alike = [
        (overlap(words, others), i, j)
        for i, (role, words) in before.items()
        for j, (other, others) in after.items()
        if role == other
    ]
    if not alike:
        return []
    _, i, j = max(alike)
    return [*_paired(old, new, (a, i, c, j), key), (i, j), *_paired(old, new, (i + 1, b, j + 1, d), key)]
