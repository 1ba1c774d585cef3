"""Finds the file and line where a prompt's new text was typed."""

import re
from functools import cached_property
from itertools import accumulate
from pathlib import Path

from agentbench.analysis.edits.causes import Difference, Why
from agentbench.analysis.edits.textdiff import common_start, mark_words, tokens
from agentbench.core.errors import shown
from agentbench.core.project_texts import project_texts

_MOST_SEARCHES = 50


class SourceFiles:
    """The project's text files, read when they are first needed."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._searches = 0

    @cached_property
    def _texts(self) -> dict[Path, str]:
        return project_texts(self._root)

    def holds(self, text: str) -> bool:
        return any(text in source for source in self._texts.values())

    def has_in_code(self, pattern: str) -> bool:
        return any(path.suffix != ".md" and re.search(rf"(?<!\w){pattern}", text) for path, text in self._texts.items())

    def locate(self, difference: Difference, paths: list[str]) -> str | None:
        """The file and line of an edit. A setting is looked for in `paths` first."""
        if difference.why in (Why.MODEL, Why.PARAMETER):
            return self._find_setting(*difference.setting, paths) if difference.setting else None
        return self.find_text(difference.diff) if difference.diff else None

    def find_text(self, diff: list[str], *, literally: bool = False) -> str | None:
        """The file and line that hold the longest stretch of the new text around a change.

        With `literally`, the stretch has to hold the changed words themselves.
        """
        self._searches += 1
        old, new = ("\n".join(line[1:] for line in diff if line[0] == sign) for sign in "-+")
        if self._searches > _MOST_SEARCHES:
            return None
        if not new.strip():  # only lines were removed: look for a neighbouring line
            old, new = "", next((line[1:] for line in diff if line[0] == " " and not literally), "")
        segments = mark_words(old, new)[1]
        ends = list(accumulate(len(text) for text, _ in segments))
        spans = [(end - len(text), end) for (text, changed), end in zip(segments, ends, strict=True) if changed]
        words = tokens(new)
        starts = [0, *accumulate(map(len, words))]
        seeds = [i for i, word in enumerate(words) if word.strip() and any(a <= starts[i] < b for a, b in spans)][:12]
        if not seeds and not literally:
            edge = spans[0][0] if spans else common_start(old, new)
            seeds = sorted((i for i, word in enumerate(words) if word.strip()), key=lambda i: abs(starts[i] - edge))[:2]
        best, location = 0, None
        for path, text in self._texts.items():
            for seed in seeds:
                stretch = _grow(words, seed, text)
                if len(stretch) > best and _convinces(stretch, new, text):
                    if literally and not all(new[a:b].strip() in stretch for a, b in spans):
                        continue
                    best, location = len(stretch), _place(path, text, text.index(stretch))
        return location

    def _find_setting(self, key: str, value: str, paths: list[str]) -> str | None:
        """Where something such as `temperature: 0.7` is set: in one of `paths`, or else anywhere."""
        pattern = re.compile(rf"""\b{re.escape(key)}["']?\s*[:=]\s*["']?{re.escape(value)}(?:\.0)?(?![\w.-])""")
        first = {Path(path).resolve() for path in paths}
        for path, text in sorted(self._texts.items(), key=lambda item: item[0].resolve() not in first):
            if found := pattern.search(text):
                return _place(path, text, found.start())
        return None


def _convinces(stretch: str, new: str, text: str) -> bool:
    """Whether a match is more than chance: a long text, a whole line, or the words before a template's field."""
    before_a_field = len(stretch) >= 5 and any(stretch + start in text for start in (" {", "{", " ${", "${"))
    return len(stretch) >= 10 or before_a_field or stretch in map(str.strip, new.split("\n"))


def _grow(words: list[str], seed: int, text: str) -> str:
    """As much of the line around a word as `text` holds."""
    if words[seed] not in text:
        return ""
    longest = ""
    for steps in ((0, 1), (1, 0)):  # a common word may match by chance on the side that is tried first
        start, end = seed, seed + 1
        for right in steps:
            while (end < len(words) and words[end] != "\n") if right else (start and words[start - 1] != "\n"):
                if "".join(words[start - (not right) : end + right]) not in text:
                    break
                start, end = start - (not right), end + right
        longest = max(longest, "".join(words[start:end]).strip(), key=len)
    return longest


def _place(path: Path, text: str, offset: int) -> str:
    line = text.count("\n", 0, offset) + 1
    return f"{shown(path)}:{line}"
