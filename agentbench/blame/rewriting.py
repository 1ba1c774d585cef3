"""The ways to undo an edit in a request whose other text is new each time, and the rewriter that applies them."""

import copy
import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from urllib.parse import quote, urlsplit

from agentbench.analysis.edits.differ import ABSENT, Named, Step, name_of
from agentbench.analysis.edits.textdiff import overlap
from agentbench.core.json_values import Json, readable_json
from agentbench.providers.installed import model_operation, provider_of
from agentbench.providers.texts import SYSTEM, texts_in, texts_of, words_in
from agentbench.trace.spans import JudgeSpan
from agentbench.trace.trace import open_spans

MARK = "(ref: qv)"
"""The mark means nothing. A chat template would trim white space, and a number might be taken for part of the task."""
_PROSE = ("content", "text", "prompt", "input", "system", "instructions")
"""The keys of prose inside a message. A text directly under a conversation key is prose too."""
_SEED_STEP = 7919
_ASKS_FOR_NO_SAMPLE = re.compile(r"(?i)embed|moderations|count_?tokens|input_tokens|audio/")
_AROUND = 40
_LEAST = 12
"""A shorter text than this is not enough to find a place in a prompt."""
_WIDTHS = ((24, 0), (0, 24), (12, 12), (12, 0), (0, 12), (6, 6), (4, 4), (0, 0))
_OPENING = 20


@dataclass(eq=False)
class Rewording:
    """The text `new` replaced `old`. The place is found by the text around it, which may come from a reply."""

    role: str
    new: str
    old: str
    sites: set[tuple[str, int]] = field(default_factory=set)
    """Where the change was seen: each text, with the position of `new` in it."""
    others: set[str] = field(default_factory=set)
    """Every text of this role that the episode was seen to send."""

    def starts_in(self, text: str) -> set[int]:
        return {start for pattern in self._patterns for start in _starts(pattern, text)}

    @cached_property
    def _patterns(self) -> list[re.Pattern[str]]:
        """The patterns that match the change only at the places where it was seen."""
        sources = {source for text, start in self.sites for source in self._sources(text, start)}
        return [
            pattern
            for pattern in (re.compile(source, re.DOTALL) for source in sources)
            if all((text, start) in self.sites for text in self.others for start in _starts(pattern, text))
        ]

    def _sources(self, text: str, position: int) -> Iterator[str]:
        left, right = text[:position], text[position + len(self.new) :]
        own = f"({re.escape(self.new)})"
        for before, after in ((_AROUND, _AROUND), *_WIDTHS):
            above, below = left[max(0, len(left) - before) :], right[:after]
            start, end = r"\A" * (len(left) < before), r"\Z" * (len(right) < after)
            least = _LEAST // 2 if start or end else _LEAST  # an end of the text tells something too
            if before == _AROUND or len((above + self.new + below).strip()) >= least:
                yield f"(?<={start}{re.escape(above)}){own}(?={re.escape(below)}{end})"
        before_it, after_it = left.rpartition("\n")[2], right.partition("\n")[0]
        if len((before_it + self.new + after_it).strip()) >= 3:  # a whole line, however short
            yield f"(?m)^{re.escape(before_it)}{own}{re.escape(after_it)}$"
        # At one end of a text, the change's only neighbour may be a reply. Then the other end identifies the prompt.
        if len(right) < _LEAST and len(left) >= 6:
            yield rf"\A{re.escape(left[:6])}.*{own}{re.escape(right)}\Z"
        if len(left) < _LEAST and len(right) >= 6:
            yield rf"\A{re.escape(left)}{own}.*{re.escape(right[-6:])}\Z"


def _starts(pattern: re.Pattern[str], text: str) -> list[int]:
    return [found.start(1) for found in pattern.finditer(text)]


def _reworded(text: str, role: str, rewordings: Iterable[Rewording]) -> str:
    """Undo the rewordings in a text."""
    # All are found first, since one rewording may change the text by which another is found.
    found = [(start, each) for each in rewordings if each.role == role for start in each.starts_in(text)]
    parts, position = [], 0
    for start, each in sorted(found, key=lambda place: (place[0], len(place[1].new))):
        if start >= position:
            parts += [text[position:start], each.old]
            position = start + len(each.new)
    return "".join([*parts, text[position:]])


@dataclass
class Resetting:
    """The value at `path` was `old` and is now `new`. Either may be ABSENT."""

    path: tuple[Step, ...]
    new: Any
    old: Any
    seen_in: list[set[str]] = field(default_factory=list)
    """The words of each request in which the value changed."""
    not_for: list[set[str]] = field(default_factory=list)
    """The words of each request that already had the new value. A request more like these is left alone."""

    def _holder(self, payload: Any) -> Any:
        for step in self.path[:-1]:
            payload = None if (key := _key_in(payload, step)) is None else payload[key]
        return payload

    def holds_in(self, payload: dict[str, Any]) -> bool:
        key = _key_in(holder := self._holder(payload), self.path[-1])
        return isinstance(holder, dict | list) and self.new == (ABSENT if key is None else holder[key])  # type: ignore[index]

    def apply(self, payload: dict[str, Any], words: set[str]) -> bool:
        if _nearness(words, self.not_for) > _nearness(words, self.seen_in) or not self.holds_in(payload):
            return False
        key = _key_in(holder := self._holder(payload), last := self.path[-1])
        if self.old is ABSENT:
            del holder[key]
        elif key is None and isinstance(last, Named):
            holder.insert(last.place, copy.deepcopy(self.old))
        else:
            holder[last if key is None else key] = copy.deepcopy(self.old)
        return True


def _nearness(words: set[str], others: list[set[str]]) -> float:
    return max((overlap(words, other) for other in others), default=0)


def _key_in(holder: Json, step: Step) -> str | int | None:
    if isinstance(holder, dict):
        return step if isinstance(step, str) and holder.get(step) is not None else None
    if isinstance(holder, list) and isinstance(step, Named):
        return next((index for index, item in enumerate(holder) if name_of(item) == step.name), None)
    return step if isinstance(holder, list) and isinstance(step, int) and step < len(holder) else None


def opening_of(items: list[Json], index: int, key: str) -> str:
    """The role and the first words of a message, which as a rule are a template's."""
    return next((f"{text.role} {text.value[:_OPENING]}" for text in texts_in(items[index], key)), "")


@dataclass
class Splicing:
    """The messages `new` replaced `old`. If `new` is empty, the place is beside a message that opens as `neighbour`."""

    key: str
    new: list[Json]
    old: list[Json]
    neighbour: str
    goes_before: bool

    def apply(self, payload: dict[str, Any], words: set[str]) -> bool:
        if not isinstance(items := payload.get(self.key), list):
            return False
        if self.new:
            places = (n for n in range(len(items)) if items[n : n + len(self.new)] == self.new)
        else:
            beside = (n for n in range(len(items)) if opening_of(items, n, self.key) == self.neighbour)
            places = (n + (not self.goes_before) for n in beside)
        if (place := next(places, None)) is None:
            return False
        items[place : place + len(self.new)] = copy.deepcopy(self.old)
        return True


@dataclass
class Renaming:
    """The model `new` replaced `old` in the URL."""

    new: str
    old: str

    def undone_in(self, url: str) -> str:
        spellings = "|".join(map(re.escape, (self.new, quote(self.new, safe=""))))
        return re.sub(rf"(?<=/)(?:{spellings})(?=[/:])", lambda _: quote(self.old, safe="@"), url, count=1)


Undo = Rewording | Resetting | Splicing | Renaming


def is_judging() -> bool:
    return any(isinstance(step, JudgeSpan) for step in open_spans())


class Rewriter:
    """Undoes edits in each request of an ablation, and then makes the request new with a mark.

    Not only the control gets the mark: undoing the only edit would repeat the old request, and at temperature 0 the
    old answer.
    """

    def __init__(self, undos: Sequence[Undo]) -> None:
        self._rewordings = [undo for undo in undos if isinstance(undo, Rewording)]
        self._renamings = [undo for undo in undos if isinstance(undo, Renaming)]
        self._others = [undo for undo in undos if isinstance(undo, Resetting | Splicing)]
        self._written: set[bytes] = set()
        self.has_applied = False

    def __call__(self, url: str, body: bytes) -> tuple[str, bytes]:
        # A signed request comes by twice: to be signed, and to be sent.
        if is_judging() or hashlib.sha256(body).digest() in self._written:
            return url, body
        try:
            payload = json.loads(body)
        except ValueError:
            return url, body
        if not isinstance(payload, dict):
            return url, body
        operation = model_operation(path := urlsplit(url).path) or path
        keys = provider_of(operation).conversation_keys
        self._undo(payload, keys)
        if not _ASKS_FOR_NO_SAMPLE.search(operation):
            _make_new(payload, keys)
        body = readable_json(payload).encode()
        self._written.add(hashlib.sha256(body).digest())
        return self._renamed(url), body

    def _renamed(self, url: str) -> str:
        for undo in self._renamings:
            if (old := undo.undone_in(url)) != url:
                url, self.has_applied = old, True
        return url

    def _undo(self, payload: dict[str, Any], keys: frozenset[str]) -> None:
        texts = texts_of(payload, keys)
        words = words_in(texts) if self._others else set()
        # These go by the texts as the agent sent them, and the messages that they put back need no rewording.
        done = [undo.apply(payload, words) for undo in self._others]
        for text in [text for text in texts if text.is_in_place]:
            text.holder[text.key] = old = _reworded(text.value, text.role, self._rewordings)
            done.append(old != text.value)
        self.has_applied |= any(done)


def _make_new(payload: dict[str, Any], keys: frozenset[str]) -> None:
    for text in texts_of(payload, keys):
        is_prose = text.holder is payload or text.key in _PROSE or isinstance(text.key, int)
        if is_prose and text.role in (SYSTEM, "user"):
            is_to_be_continued = text.key == "prompt"
            text.holder[text.key] = f"{MARK}\n\n{text.value}" if is_to_be_continued else f"{text.value}\n\n{MARK}"
            break
    for holder in (payload, *payload.values()):
        if isinstance(holder, dict) and type(holder.get("seed")) is int:
            holder["seed"] = (holder["seed"] + _SEED_STEP) % 2**31
