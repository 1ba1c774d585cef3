"""Where a prompt's text comes from: typed into the source, or said by a model or a tool during the episode."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from agentbench.analysis.edits.locating import Sources
from agentbench.core.git import Commit
from agentbench.core.json_values import as_text, leaves

_LONG = 12


def words_of(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))


class Typed:
    """Whether a line stands word for word in the project's files."""

    def __init__(self, sources: Sources, commit: Commit) -> None:
        self.now = cache(sources.holds)
        self.then = cache(
            lambda line: any(not name.endswith(".yaml") or ".suite." in name for name in commit.files_with(line))
        )


class Outputs:
    """What the agent had been told when it made a request. Undoing must not hand an arm any of it."""

    def __init__(self, texts: list[str], of_the_task: str) -> None:
        self._texts, self._of_the_task = [text.strip() for text in texts if text.strip()], of_the_task

    def quoted_in(self, text: str) -> bool:
        text = text.strip()
        if len(text) >= _LONG and self.hold(text):
            return True
        pieces = (piece for output in self._texts for piece in self._pieces(output) if piece and piece in text)
        return any(re.search(rf"(?<!\w){re.escape(piece)}(?!\w)", text) for piece in pieces)

    def hold(self, text: str) -> bool:
        return any(text in output for output in self._texts)

    def words_among(self, words: set[str]) -> set[str]:
        """Those that the task does not explain."""
        return words & set().union(*map(words_of, self._texts)) - words_of(self._of_the_task)

    def _pieces(self, output: str) -> Iterator[str]:
        yield output
        yield from (line for line in map(str.strip, output.split("\n")) if len(line) >= _LONG)
        with suppress(ValueError, RecursionError):
            yield from map(as_text, leaves(json.loads(output[output.find("{") : output.rfind("}") + 1])))
