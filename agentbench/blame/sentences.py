"""Divides the change between two texts into separate edits: by sentence, or by line."""

import difflib
import re
from collections.abc import Callable, Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from agentbench.analysis.edits.textdiff import Range, changed_ranges, tokens

_BOUNDARY = re.compile(r"\s*\n\s*|(?<=[^\d\s][.!?]) +|(?<=[。！？])")
_NUMBERING = re.compile(r"^\d+[.)] ")
_MOST_APART = 4
"""If more neighbouring sentences than this are unlike their old forms, they count as one rewrite."""
_MOST_COMPARED = 40
_ALIKE = 0.5


class Stretch(NamedTuple):
    """`old[old_start:old_end]` became `new[start:end]`."""

    old_start: int
    old_end: int
    start: int
    end: int

    def texts(self, old: str, new: str) -> tuple[str, str]:
        return old[self.old_start : self.old_end], new[self.start : self.end]


def _sentences(text: str, whole: str) -> list[str]:
    """Split a text into sentences. Each starts with its white space, so a new last sentence changes no other."""
    kept = [found.span() for found in re.finditer(re.escape(whole), text)]
    cuts = [found.start() for found in _BOUNDARY.finditer(text) if not any(a < found.start() < b for a, b in kept)]
    return [text[a:b] for a, b in pairwise(sorted({0, *cuts, len(text)}))]


def _likeness(old: str, new: str) -> float:
    return difflib.SequenceMatcher(None, old.lower().split(), new.lower().split(), autojunk=False).ratio()


def _paragraphs(old: list[str], new: list[str], whole: Range) -> list[Range]:
    """Divide a changed range into paragraphs, if both sides have equally many."""
    a, b, c, d = whole
    old_cuts, new_cuts = (
        [first, *(n for n in range(first + 1, last) if side[n].count("\n") > 1), last]
        for side, first, last in ((old, a, b), (new, c, d))
    )
    if len(old_cuts) != len(new_cuts):
        return [whole]
    return [(*before, *after) for before, after in zip(pairwise(old_cuts), pairwise(new_cuts), strict=True)]


def _apart(old: list[str], new: list[str], whole: Range) -> list[Range]:
    """Divide a range of changed sentences into separate edits."""
    a, b, c, d = whole
    if a == b and c == d:
        return []
    if b - a == d - c:
        alike = sum(_likeness(old[a + n], new[c + n]) >= _ALIKE for n in range(b - a))
        if b - a <= _MOST_APART or 2 * alike > b - a:
            return [(a + n, a + n + 1, c + n, c + n + 1) for n in range(b - a)]
    if a == b or c == d:  # only added, or only removed: each line is one edit
        side, first, last = (new, c, d) if a == b else (old, a, b)
        cuts = [first, *(n for n in range(first + 1, last) if "\n" in side[n]), last]
        cuts = cuts if len(cuts) <= _MOST_APART + 1 else [first, last]
        return [(a, a, n, m) if a == b else (n, m, c, c) for n, m in pairwise(cuts)]
    if max(b - a, d - c) > _MOST_COMPARED:
        return [whole]
    best, i, j = max((_likeness(old[i], new[j]), i, j) for i in range(a, b) for j in range(c, d))
    if best < 0.6:
        return [whole]
    return [*_apart(old, new, (a, i, c, j)), (i, i + 1, j, j + 1), *_apart(old, new, (i + 1, b, j + 1, d))]


def edits_between(old_text: str, new_text: str, whole: str, masked: Callable[[str], str]) -> Iterator[Stretch]:
    """Find the edits. The text `whole`, which is the task's, is never divided. What `masked` hides is no edit."""
    old, new = _sentences(old_text, whole), _sentences(new_text, whole)
    old_at, new_at = ([0, *accumulate(map(len, side))] for side in (old, new))
    old_keys, new_keys = ([masked(bare(sentence)) for sentence in side] for side in (old, new))
    same_from, is_taken = (0, 0), False
    for changed in [*changed_ranges(old_keys, new_keys), (len(old), len(old), len(new), len(new))]:
        same = zip(range(same_from[0], changed[0]), range(same_from[1], changed[2]), strict=True)
        for i, j in list(same)[is_taken:]:
            if _gap(old[i]) != _gap(new[j]):
                yield Stretch(old_at[i], old_at[i + 1], new_at[j], new_at[j + 1])
        same_from, is_taken = (changed[1], changed[3]), False
        for a, b, c, d in (each for part in _paragraphs(old, new, changed) for each in _apart(old, new, part)):
            old_gap, new_gap = _gap(old_text[old_at[b] :]), _gap(new_text[new_at[d] :])
            # What is added or removed may also change the white space before the next sentence.
            is_taken = (a == b or c == d) and old_gap != new_gap and ((b, d) == same_from or a == c == 0)
            yield Stretch(
                old_at[a], old_at[b] + len(old_gap) * is_taken, new_at[c], new_at[d] + len(new_gap) * is_taken
            )


def _gap(text: str) -> str:
    return text[: len(text) - len(text.lstrip())]


def bare(sentence: str) -> str:
    """The sentence without its number in a list, which changes with the items before it."""
    return _NUMBERING.sub("", sentence.strip())


def narrowed(
    old_text: str, new_text: str, stretch: Stretch, varies: Callable[[str], bool], masked: Callable[[str], str]
) -> list[Stretch]:
    """Narrow an edit to the changed words: as few stretches as possible, without text that `varies` between runs."""
    old, new = map(tokens, stretch.texts(old_text, new_text))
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
