"""Divides the change between two texts into separate edits: by sentence, or by line."""

import difflib
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from agentbench.edits.textdiff import changed_ranges, tokens

_BOUNDARY = re.compile(r"\s*\n\s*|(?<=[^\d\s][.!?]) +|(?<=[。！？])")
_MOST_APART = 4
"""More changes than this, with nothing unchanged between them, are one rewrite."""
_MOST_COMPARED = 40
_Range = tuple[int, int, int, int]


class Stretch(NamedTuple):
    """`old[old_start:old_end]` became `new[start:end]`."""

    old_start: int
    old_end: int
    start: int
    end: int


def _sentences(text: str, whole: Sequence[str]) -> list[str]:
    """Each has the white space before it, so that adding one at the end leaves the others as they are."""
    kept = [found.span() for part in whole if part for found in re.finditer(re.escape(part), text)]
    cuts = [found.start() for found in _BOUNDARY.finditer(text) if not any(a < found.start() < b for a, b in kept)]
    return [text[a:b] for a, b in pairwise(sorted({0, *cuts, len(text)}))]


def _likeness(old: str, new: str) -> float:
    return difflib.SequenceMatcher(None, old.lower().split(), new.lower().split(), autojunk=False).ratio()


def _paragraphs(old: list[str], new: list[str], whole: _Range) -> list[_Range]:
    """Where both sides have their blank lines alike."""
    a, b, c, d = whole
    old_cuts, new_cuts = (
        [first, *(n for n in range(first + 1, last) if side[n].count("\n") > 1), last]
        for side, first, last in ((old, a, b), (new, c, d))
    )
    if len(old_cuts) != len(new_cuts) or len(old_cuts) > _MOST_APART + 1:
        return [whole]
    return [(*before, *after) for before, after in zip(pairwise(old_cuts), pairwise(new_cuts), strict=True)]


def _edits_in(old: list[str], new: list[str], whole: _Range) -> Iterator[_Range]:
    for a, b, c, d in _paragraphs(old, new, whole):
        parts = _apart(old, new, (a, b, c, d)) if max(b - a, d - c) <= _MOST_COMPARED else []
        yield from parts if 0 < len(parts) <= _MOST_APART else [(a, b, c, d)]


def _apart(old: list[str], new: list[str], whole: _Range) -> list[_Range]:
    a, b, c, d = whole
    if a == b and c == d:
        return []
    if b - a == d - c:
        return [(a + n, a + n + 1, c + n, c + n + 1) for n in range(b - a)]
    if a == b or c == d:  # only added, or only removed: each line is one edit
        side, first, last = (new, c, d) if a == b else (old, a, b)
        cuts = [first, *(n for n in range(first + 1, last) if "\n" in side[n]), last]
        cuts = cuts if len(cuts) <= _MOST_APART + 1 else [first, last]
        return [(a, a, n, m) if a == b else (n, m, c, c) for n, m in pairwise(cuts)]
    best, i, j = max((_likeness(old[i], new[j]), i, j) for i in range(a, b) for j in range(c, d))
    if best < 0.6:
        return [whole]
    return [*_apart(old, new, (a, i, c, j)), (i, i + 1, j, j + 1), *_apart(old, new, (i + 1, b, j + 1, d))]


def edits_between(
    old_text: str, new_text: str, whole: Sequence[str], masked: Callable[[str], str]
) -> Iterator[Stretch]:
    """The texts in `whole`, such as the task's, are never divided. What `masked` hides is no edit."""
    old, new = _sentences(old_text, whole), _sentences(new_text, whole)
    old_at, new_at = ([0, *accumulate(map(len, side))] for side in (old, new))
    old_keys, new_keys = ([masked(sentence.strip()) for sentence in side] for side in (old, new))
    ranges = changed_ranges(old_keys, new_keys)
    if not ranges and masked(old_text) != masked(new_text):  # only the white space between them
        ranges = changed_ranges(list(map(masked, old)), list(map(masked, new)))
    for changed in ranges:
        for a, b, c, d in _edits_in(old, new, changed):
            stretch = Stretch(old_at[a], old_at[b], new_at[c], new_at[d])
            if a == c == 0 and (a == b or c == d):  # the first has no white space before it, so it takes the next one's
                old_gap, new_gap = (_gap(text[end:]) for text, end in ((old_text, old_at[b]), (new_text, new_at[d])))
                stretch = Stretch(0, old_at[b] + old_gap, 0, new_at[d] + new_gap)
            yield stretch


def _gap(text: str) -> int:
    return len(text) - len(text.lstrip())


def narrowed(
    old_text: str, new_text: str, stretch: Stretch, varies: Callable[[str], bool], masked: Callable[[str], str]
) -> list[Stretch]:
    """Only the words that changed, in as few stretches as leave out the text that `varies` from run to run."""
    old, new = tokens(old_text[stretch.old_start : stretch.old_end]), tokens(new_text[stretch.start : stretch.end])
    old_at = list(accumulate(map(len, old), initial=stretch.old_start))
    new_at = list(accumulate(map(len, new), initial=stretch.start))
    parts: list[Stretch] = []
    hidden, is_apart = masked("".join(new)), True
    for a, b, c, d in changed_ranges(old, new):
        part = Stretch(old_at[a], old_at[b], new_at[c], new_at[d])
        if masked("".join([*new[:c], *old[a:b], *new[d:]])) == hidden:
            is_apart = True
            continue
        if not (is_apart or varies(new_text[parts[-1].end : part.start])):
            part = part._replace(old_start=parts[-1].old_start, start=parts.pop().start)
        parts.append(part)
        is_apart = False
    return parts
