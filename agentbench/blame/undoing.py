"""The ways in which an edit is taken back in a request whose other text is new each time."""

import copy
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import quote

from agentbench.analysis.edits.differ import ABSENT, Named, Step, name_of
from agentbench.analysis.edits.textdiff import overlap
from agentbench.core.json_values import Json
from agentbench.providers.texts import texts_in

_AROUND = 40
_LEAST = 12
"""A shorter text than this is not enough to find a place in a prompt."""
_WIDTHS = ((24, 0), (0, 24), (12, 12), (12, 0), (0, 12), (6, 6), (4, 4), (0, 0))
_OPENING = 20


@dataclass
class Outgoing:
    url: str
    payload: dict[str, Any]


class Site(NamedTuple):
    """Where a change was seen."""

    text: str
    start: int


@dataclass(eq=False)
class Rewording:
    """The text `new` replaced `old`. The place is found by the text around it, which may come from a reply."""

    role: str
    new: str
    old: str
    sites: set[Site] = field(default_factory=set)
    others: set[str] = field(default_factory=set)
    """Every text of this role that the episode was seen to send."""

    def starts_in(self, text: str) -> set[int]:
        return {start for pattern in self._patterns for start in _starts(pattern, text)}

    @cached_property
    def _patterns(self) -> list[re.Pattern[str]]:
        """The patterns that match the change only at the places where it was seen."""
        patterns = [re.compile(source, re.DOTALL) for source in {s for site in self.sites for s in self._sources(site)}]
        return [
            pattern
            for pattern in patterns
            if all((text, start) in self.sites for text in self.others for start in _starts(pattern, text))
        ]

    def _sources(self, site: Site) -> Iterator[str]:
        left, right = site.text[: site.start], site.text[site.start + len(self.new) :]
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


def reworded(text: str, role: str, rewordings: Iterable[Rewording]) -> tuple[str, list[Rewording]]:
    """Undo the rewordings in a text. Gives the new text, and the rewordings that applied."""
    # All are found first, since one rewording may change the text by which another is found.
    found = [(start, each) for each in rewordings if each.role == role for start in each.starts_in(text)]
    parts, position, applied = [], 0, []
    for start, each in sorted(found, key=lambda place: (place[0], len(place[1].new))):
        if start >= position:
            parts += [text[position:start], each.old]
            position = start + len(each.new)
            applied.append(each)
    return "".join([*parts, text[position:]]), applied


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

    def apply(self, request: Outgoing, words: set[str]) -> bool:
        if _nearness(words, self.not_for) > _nearness(words, self.seen_in) or not self.holds_in(request.payload):
            return False
        key = _key_in(holder := self._holder(request.payload), last := self.path[-1])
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
    neighbour: str = ""
    goes_before: bool = True

    def apply(self, request: Outgoing, words: set[str]) -> bool:
        if not isinstance(items := request.payload.get(self.key), list):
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

    def apply(self, request: Outgoing, words: set[str]) -> bool:
        before = request.url
        spellings = "|".join(map(re.escape, (self.new, quote(self.new, safe=""))))
        request.url = re.sub(rf"(?<=/)(?:{spellings})(?=[/:])", lambda _: quote(self.old, safe="@"), before, count=1)
        return request.url != before


Undo = Rewording | Resetting | Splicing | Renaming
