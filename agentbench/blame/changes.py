"""The changes between the requests of one episode, then and now, each with the way to undo it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from agentbench.blame.probing import Probe, Sighting, form_of
from agentbench.blame.rewriting import opening_of_request
from agentbench.blame.sentences import Stretch, edits_between, narrowed
from agentbench.blame.texts import SYSTEM, TOOL, role_under, texts_at, texts_of
from agentbench.blame.undoing import (
    ABSENT,
    Named,
    Renaming,
    Resetting,
    Rewording,
    Site,
    Splicing,
    Undo,
    name_of,
    opening_of,
)
from agentbench.common.json_values import Json, canonical, readable_json
from agentbench.edits.causes import Difference, Why
from agentbench.edits.differences import SCHEMA_KEYS, value_diff
from agentbench.edits.textdiff import Hunk, changed_ranges

HOLDS_OUTPUT = "It moves what a model or a tool said into or out of a prompt, and that text differs in each run."
_OF_A_TOOL = "A tool's output differs in each run."
_OTHER_FORM = "The agent could not read the reply to the old request."
_Path = tuple[str | int | Named, ...]


@dataclass
class Change:
    difference: Difference
    undos: list[Undo] = field(default_factory=list)
    obstacle: str = ""
    """Why it cannot be undone."""


class Changes:
    def __init__(self, probe: Probe, sightings: list[Sighting], task_texts: list[str]) -> None:
        self.found: dict[tuple[Why, str], Change] = {}
        self._rules, self._task_texts = probe.rules, task_texts
        self._outputs: list[str] = []
        self._compared: set[tuple[str, str]] = set()
        self._rewordings: dict[tuple[str, str, str], Rewording] = {}
        self._sent: dict[str, set[str]] = defaultdict(set)
        for sighting in sightings:
            self._outputs = probe.outputs[: sighting.outputs_before]
            self._compare(sighting)
        self._narrow_settings(sightings)

    def _note(self, difference: Difference, undos: list[Undo], obstacle: str = "") -> None:
        change = self.found.setdefault((difference.why, difference.signature), Change(difference, [], obstacle))
        change.undos += [undo for undo in undos if undo not in change.undos]
        change.obstacle = change.obstacle and obstacle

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
            return self._note(Difference(Why.OPERATION, canonical(diff), diff=diff), [], _OTHER_FORM)
        before, after = old.prompt.model, new.prompt.model
        if before and after and before != after and (old.deployment or old.operation != new.operation):
            diff = [f"-model: {before}", f"+model: {after}"]
            self._note(
                Difference(Why.MODEL, canonical(diff), diff=diff, setting=("model", after)), [Renaming(after, before)]
            )
        then, shown = old.payload, [self._rules.applied(request).payload for request in (old, new)]
        for key in sorted(
            then.keys() | payload.keys(), key=lambda key: (key not in keys, role_under(key) != SYSTEM, key)
        ):
            if shown[0].get(key) == shown[1].get(key):
                continue
            if key in keys and then.get(key) and payload.get(key):
                self._compare_messages(key, then[key], payload[key])
                continue
            for path, was, now in _differing((key,), _given(then, key), _given(payload, key)):
                if not any(".".join(map(str, path)).startswith(ignored) for ignored in self._rules.ignore):
                    undo = Resetting(path, now, was, {opening_of_request(texts)})
                    self._note(_of_a_setting(path, was, now, is_text=key in keys), [undo])

    def _narrow_settings(self, sightings: list[Sighting]) -> None:
        """A setting is put back in every request that has it, unless some had it before as well."""
        unchanged = [each.old.payload for each in sightings]
        for change in self.found.values():
            for undo in change.undos:
                if isinstance(undo, Resetting) and not any(undo.holds_in(payload) for payload in unchanged):
                    undo.openings.clear()

    def _compare_messages(self, key: str, old: Json, new: Json) -> None:
        if not (isinstance(old, list) and isinstance(new, list)):
            if not self._compare_texts([old], [new], key):
                self._note(_of_a_setting((key,), old, new, is_text=True), [Resetting((key,), new, old)])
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
        before, after = (list(texts_at(side, 0, role_under(key))) for side in (old, new))
        if [text.role for text in before] != [text.role for text in after]:
            return False
        pairs = [
            (was.value, now.value, now.role) for was, now in zip(before, after, strict=True) if was.value != now.value
        ]
        for was, now, role in pairs:
            if (was, now) not in self._compared:
                self._compared.add((was, now))
                for stretch in edits_between(was, now, self._task_texts, self._rules.masked_text):
                    self._note_rewording(was, now, role, stretch)
        return bool(pairs)

    def _note_rewording(self, old: str, new: str, role: str, stretch: Stretch) -> None:
        parts = narrowed(old, new, stretch, self._varies, self._rules.masked_text)
        pairs = [(old[part.old_start : part.old_end], new[part.start : part.end]) for part in parts]
        difference = self._of_a_text(old, new, role, stretch)
        if role == TOOL:
            return self._note(Difference(Why.UNRECORDED_TOOL, "", diff=difference.diff), [], _OF_A_TOOL)
        undos: list[Undo] = []
        for part, (was, now) in zip(parts, pairs, strict=True):
            undo = self._rewordings.setdefault((role, was, now), Rewording(role, now, was, others=self._sent[role]))
            undo.sites.add(Site(new, part.start))
            undos.append(undo)
        self._note(difference, undos, HOLDS_OUTPUT * any(self._holds_output(text) for pair in pairs for text in pair))

    def _of_a_text(self, old: str, new: str, role: str, stretch: Stretch) -> Difference:
        was, now = old[stretch.old_start : stretch.old_end], new[stretch.start : stretch.end]
        above, below = new[: stretch.start].strip().rpartition("\n")[2], new[stretch.end :].strip().partition("\n")[0]
        lines = [text.strip().split("\n") if text.strip() else [] for text in (was, now)]
        if was.split() == now.split():
            lines = [was.split("\n"), now.split("\n")]
        hunk = Hunk(None if lines[1] else above[-200:], lines[0], lines[1], None if lines[1] else below[:200])
        for text in self._task_texts:
            was, now = was.replace(text, "\0"), now.replace(text, "\0")
        counts = [Counter(re.findall(r"\w+|\S", text)) for text in (was, now)]
        removed, added = sorted(counts[0] - counts[1]), sorted(counts[1] - counts[0])
        why = Why.WHITESPACE if was.split() == now.split() else Why.SYSTEM if role == SYSTEM else Why.PROMPT
        anchors = [f"above {above[-20:]}", f"below {below[:20]}"]
        return Difference(why, canonical([removed, added]), diff=hunk.lines(), anchors=anchors, words=removed + added)

    def _note_splice(self, key: str, old: list[Json], messages: list[Json], start: int, end: int) -> None:
        new, has_next = messages[start:end], end < len(messages)
        texts = [[t for n in range(len(side)) for t in texts_at(side, n, role_under(key))] for side in (old, new)]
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
        self._note(difference, [undo], HOLDS_OUTPUT * any(self._holds_output(t.value) for side in texts for t in side))

    def _varies(self, text: str) -> bool:
        is_word = any(letter.isalnum() for letter in text)
        return self._rules.masked_text(text) != text or (
            is_word and (self._holds_output(text) or any(text.strip() in output for output in self._outputs))
        )

    def _holds_output(self, text: str) -> bool:
        """Undoing that would hand an arm a part of the earlier, solved episode."""
        text = text.strip()
        for output in filter(None, map(str.strip, self._outputs)):
            if len(text) >= 12 and text in output:
                return True
            pieces = [output, *(line for line in map(str.strip, output.split("\n")) if len(line) >= 12)]
            if any(piece in text and re.search(rf"(?<!\w){re.escape(piece)}(?!\w)", text) for piece in pieces):
                return True
        return False


def _given(holder: dict[str, Json], key: str) -> Any:
    return ABSENT if holder.get(key) is None else holder[key]


def _paired(old: list[Json], new: list[Json], changed: tuple[int, int, int, int], key: str) -> list[tuple[int, int]]:
    """The messages that were edited, and not added or removed: those of one role that have the most words in common."""
    a, b, c, d = changed

    def role_and_words(side: list[Json], index: int) -> tuple[str, set[str]]:
        texts = list(texts_at(side, index, role_under(key)))
        return texts[0].role if texts else "", {word for text in texts for word in text.value.split()}

    before, after = {i: role_and_words(old, i) for i in range(a, b)}, {j: role_and_words(new, j) for j in range(c, d)}
    if [role for role, _ in before.values()] == [role for role, _ in after.values()]:
        return list(zip(before, after, strict=True))
    alike = [
        (len(words & others) / (len(words | others) or 1), i, j)
        for i, (role, words) in before.items()
        for j, (other, others) in after.items()
        if role == other
    ]
    if not alike:
        return []
    _, i, j = max(alike)
    return [*_paired(old, new, (a, i, c, j), key), (i, j), *_paired(old, new, (i + 1, b, j + 1, d), key)]


def _differing(path: _Path, old: Any, new: Any) -> Iterator[tuple[_Path, Any, Any]]:
    """Each parameter by itself, and each tool or schema as a whole."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and len(path) < 4 and not _is_whole(path):
        for key in sorted(old.keys() | new.keys()):
            yield from _differing((*path, key), _given(old, key), _given(new, key))
    elif isinstance(old, list) and isinstance(new, list) and all(map(name_of, old + new)):
        before, after = ({name_of(item): item for item in side} for side in (old, new))
        if before == after:  # only their order
            yield path, old, new
        for place, name in enumerate(before | after):
            yield from _differing((*path, Named(str(name), place)), before.get(name, ABSENT), after.get(name, ABSENT))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new) == 1 and isinstance(new[0], dict):
        yield from _differing((*path, 0), old[0], new[0])  # Gemini keeps its tools one level down
    else:
        yield path, old, new


def _is_whole(path: _Path) -> bool:
    last = path[-1]
    return (
        isinstance(last, Named)
        or last in ("response_format", "format", "tool_choice", "thinking")
        or "chema" in str(last)
    )


def _of_a_setting(path: _Path, old: Any, new: Any, *, is_text: bool) -> Difference:
    name = path[-1].name if isinstance(path[-1], Named) else str(path[-1])
    sides = [(sign, value) for sign, value in (("-", old), ("+", new)) if value is not ABSENT]
    if is_text:
        texts = [(sign, text.value) for sign, value in sides for text in texts_at([value], 0, SYSTEM)]
        diff = [f"{sign}{line}" for sign, text in texts for line in text.split("\n")]
        return Difference(
            Why.SYSTEM if role_under(str(path[0])) == SYSTEM else Why.MESSAGE_FORM, canonical(diff), diff=diff
        )
    if path[0] in SCHEMA_KEYS:
        diff = value_diff(*(None if value is ABSENT else value for value in (old, new)))
        diff = [line for line in diff if line[1:] != "null"]
        return Difference(Why.SCHEMA, canonical([name, [line for line in diff if line[0] != " "]]), [name], diff=diff)
    diff = [f"{sign}{name}: {readable_json(value)}" for sign, value in sides]
    setting = None if new is ABSENT else (name, readable_json(new).strip('"'))
    signature = name if name == "seed" else canonical(diff)  # each trial has a seed of its own
    return Difference(Why.MODEL if name == "model" else Why.PARAMETER, signature, [name], diff=diff, setting=setting)
