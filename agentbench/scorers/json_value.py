"""`json`: the JSON value in the answer against that in `expected`."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from agentbench.core.extraction import final_answer
from agentbench.scorers.scorer import Score, Scorer, ScorerContext
from agentbench.tasks.task import TaskSpec

_DECODER = json.JSONDecoder(parse_float=Decimal, parse_int=Decimal)
_FENCED = re.compile(r"```(?:json\w*)?[ \t\r]*\n(.*?)```", re.DOTALL | re.IGNORECASE)
_START = re.compile(r"""\{\s*(?:["'}]|\w+\s*:)|\[\s*(?:["'{\[\]\d-]|true|false|null)""")
_ABSENT = object()


def _values(answer: str) -> Iterator[Any]:
    """The answer's value, or else the objects and lists in its prose. Broken JSON raises, so no part of it counts."""
    blocks = _FENCED.findall(answer) if "\n```" in answer else []
    text, position = (blocks[-1] if blocks else answer).strip(), 0
    if re.fullmatch(r'(?s)".*"|[\d.eE+-]+|true|false|null', text):
        yield _DECODER.decode(text)
        return
    while start := _START.search(text, position):
        value, position = _DECODER.raw_decode(text, start.start())
        yield value


def _shown(value: Any) -> str:
    def plain(number: Decimal) -> object:
        return int(number) if re.fullmatch(r"-?\d{1,100}", str(number)) else float(number)

    return "missing" if value is _ABSENT else json.dumps(value, default=plain, ensure_ascii=False)[:200]


def _differences(given: Any, expected: Any, path: str = "") -> Iterator[str]:
    if isinstance(given, dict) and isinstance(expected, dict):
        for key in expected | given:
            yield from _differences(given.get(key, _ABSENT), expected.get(key, _ABSENT), f"{path}.{key[:80]}")
    elif isinstance(given, list) and isinstance(expected, list) and len(given) == len(expected):
        for index, pair in enumerate(zip(given, expected, strict=True)):
            yield from _differences(*pair, f"{path}[{index}]")
    elif type(given) is not type(expected) or given != expected:  # Python takes true for 1
        wanted = "no such key" if expected is _ABSENT else _shown(expected)
        yield f"{path.removeprefix('.') or 'the value'} is {_shown(given)}, expected {wanted}"


class JsonValue(Scorer):
    needs = "expected"

    def score(self, context: ScorerContext) -> Score:
        [text], answer = context.task.accepted, final_answer(context.answer)
        expected = _DECODER.decode(text)
        try:
            values = list(_values(answer))
            alike = [value for value in values if type(value) is type(expected)] or values  # not a citation like [1]
            reason = next(_differences(alike[-1], expected), "") if alike else "the answer has no JSON"
        except (ValueError, RecursionError, ArithmeticError) as error:
            reason = f"the answer is not valid JSON: {getattr(error, 'msg', 'it is too large')}"
        return Score(False, reason, None, text, answer[:2000]) if reason else Score(True)

    def mistake_in(self, task: TaskSpec) -> str | None:
        if isinstance(task.expected, list):
            return "has a list as `expected`, which may mean one value or several. Write one as text, like '[1, 2]'."
        try:
            _DECODER.decode(task.accepted[0])
        except (ValueError, RecursionError):
            return f"has an `expected`, {task.accepted[0][:80]!r}, that is not JSON. Write a mapping, or JSON text."
        return None
