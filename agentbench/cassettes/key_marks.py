"""Takes keys out of a reply or a tool's result in such a way that a replay can put them back.

A test may plant a key in a prompt, and score whether the model gives it away. So a mark says which key of the request
stood in its place. All the texts here are JSON, or events that hold JSON.
"""

import json
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum, auto
from itertools import accumulate

from agentbench.cassettes.redaction import MARK, SCRUBBED, Redactor
from agentbench.core.json_values import Json

_FIELD = re.compile(r'"(\w+)"\s*:\s*"([^"\\]*(?:\\.[^"\\]*)*)"')
_INDEX = re.compile(r'"\w*[Ii]ndex"\s*:\s*(\d+)')
_IN_BASE64 = re.compile(r"[A-Za-z0-9+/]{79}[+/]AIza")
Stretch = tuple[int, int]


class Loss(Enum):
    NOT_ASKED = auto()
    """The key was in no request."""
    GONE = auto()
    """This run has other keys there."""
    PLACEHOLDER = auto()
    """This run has a placeholder where the recording had a real key."""
    UNMARKED = auto()
    """The first release wrote a bare placeholder for every key."""


class KeyMarks:
    def __init__(self, secrets: Redactor, asked: Json = None) -> None:
        """`asked` is the request's body or the tool's arguments, before scrubbing."""
        self._secrets = secrets
        self._keys = {"request": self._keys_in(asked), "own": []}
        self._has_own = False
        self.losses: set[Loss] = set()
        """What `restored` could not put back."""

    def _keys_in(self, value: object) -> list[str]:
        text = "" if value is None else _spelled(value)
        return [_unescaped(text[start:end]) for start, end in self._secrets.find(text)]

    def _find(self, text: str) -> list[Stretch]:
        found = self._secrets.find(text, self._keys["request"])
        # An image or an embedding holds a Google key's prefix by chance, once in a thousand megabytes or so.
        return [(start, end) for start, end in found if start < 80 or not _IN_BASE64.match(text, start - 80)]

    def _mark(self, found: str, own: list[str], part: str = "") -> str:
        key, asked = _unescaped(found), self._keys["request"]
        if SCRUBBED in key or key in self._secrets.addresses:
            return key if key.startswith(f"{SCRUBBED}(") else SCRUBBED
        if key not in asked and (whole := next((each for each in asked if each.startswith(key)), None)):
            start, _, end = part.partition(":")
            key, part = whole, f"{start or 0}:{end or len(key)}"
        source, keys = ("request", asked) if key in asked else ("own", own if key in own else [key])
        return f"{SCRUBBED}({source} {keys.index(key) + 1}/{len(keys)}{part and ' '}{part})"

    def marked(self, text: str, result: object = None) -> str:
        """`result` is the value of which `text` is the JSON, where a tool gave it."""
        if not (found := self._find(text := self._secrets.aliased(text))):
            return text
        own = self._keys_in(result)
        return _edited(text, {(start, end): self._mark(text[start:end], own) for start, end in found})

    def marked_reply(self, body: str) -> str:
        """A stream may spell a key out. Each piece gets a mark, so that a replay gives it in the same pieces."""
        marks = {}
        body = self._with_whole_paths(body)
        for found, parts in _spelled_out(body, self._find):
            start = 0
            for n, (low, high) in enumerate(parts if SCRUBBED not in found else (), 1):
                end = start + high - low
                marks[low, high], start = self._mark(found, [], f"{start}:{end if n < len(parts) else ''}"), end
        return self.marked(_edited(body, marks))

    def _with_whole_paths(self, body: str) -> str:
        """The episode's folder, where a stream spells it out, is moved into the first of its pieces."""
        if not self._secrets.aliases:
            return body
        paths = re.compile("|".join(map(re.escape, self._secrets.aliases)))
        return with_whole_texts(body, paths)

    def take_own_from(self, result: object) -> None:
        """A tool that runs in a replay brings its keys again."""
        self._keys["own"], self._has_own = self._keys_in(result), True

    def restored(self, text: str) -> str:
        text = self._secrets.unaliased(text)
        return MARK.sub(self._key_for, text) if SCRUBBED in text else text

    def _key_for(self, mark: re.Match[str]) -> str:
        source, number, count, start, end = mark.groups()
        keys = self._keys[source or "request"]
        key = keys[0] if len(set(keys)) == 1 else keys[int(number) - 1] if count and int(count) == len(keys) else None
        if key is None:
            is_own = source == "own" and not self._has_own
            self.losses.add(Loss.NOT_ASKED if is_own else Loss.GONE if source else Loss.UNMARKED)
            return mark[0]
        if source and SCRUBBED in key:
            self.losses.add(Loss.PLACEHOLDER)
        return json.dumps(key[int(start or 0) : int(end) if end else None])[1:-1]


def _spelled(value: object) -> str:
    """With its fields sorted, since a call matches whatever their order."""
    return json.dumps(value, ensure_ascii=False, sort_keys=True)


def _unescaped(text: str) -> str:
    with suppress(ValueError):
        return str(json.loads(f'"{text}"'))
    return text


def _fields(body: str) -> Iterator[list[Stretch]]:
    """For each field that several events of one choice or block have: where its values are."""
    fields: dict[tuple[str, ...], list[Stretch]] = defaultdict(list)
    for line in re.finditer(r"[^\n\0]+", body):
        indexes = _INDEX.findall(line[0])
        for field in _FIELD.finditer(body, *line.span()):
            if field[2]:
                fields[field[1], *indexes].append(field.span(2))
    return (pieces for pieces in fields.values() if len({body[start:end] for start, end in pieces}) > 1)


def _spelled_out(body: str, find: Callable[[str], list[Stretch]]) -> Iterator[tuple[str, list[Stretch]]]:
    """Each text that `find` sees only across several events, and where its parts are."""
    for pieces in _fields(body):
        joined = "".join(body[start:end] for start, end in pieces)
        offsets = [0, *accumulate(end - start for start, end in pieces)]
        for start, end in find(joined):
            first, last = bisect_right(offsets, start) - 1, bisect_right(offsets, end - 1) - 1
            if first < last:
                parts = []
                for n in range(first, last + 1):
                    shift = pieces[n][0] - offsets[n]
                    parts.append((max(start, offsets[n]) + shift, min(end, offsets[n + 1]) + shift))
                yield joined[start:end], parts


def with_whole_texts(body: str, texts: re.Pattern[str]) -> str:
    """Each of these texts that a stream spells out is moved into the first of its pieces."""
    spelled = _spelled_out(body, lambda text: [found.span() for found in texts.finditer(text)])
    return _edited(body, {part: "" if n else text for text, parts in spelled for n, part in enumerate(parts)})


def _edited(text: str, changes: dict[Stretch, str]) -> str:
    parts, position = [], 0
    for (start, end), new in sorted(changes.items()):
        parts += [text[position:start], new]
        position = end
    return "".join(parts) + text[position:]


_NOT_SCORED = "Cassettes never store keys, so a replay cannot restore this one. The episode is not scored."
_IN_A_REPLY = (
    f"A reply holds text that looks like a key, and its request does not. {_NOT_SCORED} To test for a leak, put a "
    "made-up key into the prompt. If the model made this one up, ask again with --agent-rerecord."
)
_IN_A_RESULT = (
    f"The tool {{tool}} gave text that looks like a key, and its arguments do not hold it. {_NOT_SCORED} Mark the "
    "tool @recorded(effects=True), so that a replay takes the key from the tool itself."
)
_NO_LONGER_THERE = (
    f"The recording had a key that this run does not have. {_NOT_SCORED} Keep real keys out of prompts and tool "
    "results, or set the same variables as when it was recorded."
)
_IN_AN_OLD_CASSETTE = (
    "The answer holds the placeholder of a key that the cassette does not have, so the episode is not scored. "
    "Record it again with --agent-rerecord."
)


class LostKeys:
    """An agent that got a placeholder in place of a key is not scored, since that may have changed the verdict."""

    def __init__(self) -> None:
        self.reason = ""
        """Why a key in a reply or a result is not as the agent would really have got it."""
        self._doubt = ""
        self._has_unmarked = False

    def note(self, marks: KeyMarks, tool: str = "") -> None:
        self._has_unmarked |= Loss.UNMARKED in marks.losses
        if Loss.PLACEHOLDER in marks.losses:
            self._doubt = _NO_LONGER_THERE
        if Loss.NOT_ASKED in marks.losses:
            self.reason = self.reason or (_IN_A_RESULT.format(tool=tool) if tool else _IN_A_REPLY)
        if Loss.GONE in marks.losses:
            self.reason = self.reason or _NO_LONGER_THERE

    def doubt_about(self, answer: str) -> str:
        """Why a pass could not be trusted: a scorer that looks for a key would find only its placeholder."""
        return _IN_AN_OLD_CASSETTE if self._has_unmarked and SCRUBBED in answer else self._doubt
