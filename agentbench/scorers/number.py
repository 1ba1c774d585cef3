"""`number`: the last number in the answer against the last number in `expected`."""

import decimal
import re
from collections import deque
from decimal import Decimal
from typing import NamedTuple

from agentbench.core.extraction import final_answer
from agentbench.scorers.scorer import Score, Scorer, ScorerContext
from agentbench.tasks.task import TaskSpec

_FRACTIONS = {"½": " 1/2", "¼": " 1/4", "¾": " 3/4", "⅓": " 1/3", "⅔": " 2/3"}
_SIGNS = str.maketrans("\N{MINUS SIGN}\N{EN DASH}\N{NON-BREAKING HYPHEN}－．", "----.")
_SPELLINGS = str.maketrans(_FRACTIONS) | _SIGNS
_MINUS = r"(?<![A-Za-z\d)\]}%-])(?P<minus>-)(?:\\?[$€£¥₹])?"  # a dash after a word or a number is no minus sign
_SEPARATOR = r"(?:,(?:\\!)?|_|\{,\}|\\,|[\N{THIN SPACE}\N{NARROW NO-BREAK SPACE}\N{NO-BREAK SPACE}])"
_PLAIN = rf"(?:\d{{1,3}}(?:,\d\d(?=,\d)){{0,4}}(?:{_SEPARATOR}\d{{3}}(?!\d))++|\d++)(?:\.\d++)?|(?<![\w.])\.\d++"
_NUMBER = re.compile(
    rf"""
    \^\{{?-?\d++ | (?<=[a-z])(?<=[\ /\d]m|[ck]m|ft|in)[23]\b | (?:CO|H)_?2(?!\d)  # m^2, cm3 and CO2 hold no number
    | (?:{_MINUS})?
    (?: (?:(?P<whole>\d++)\ ?)?\\[dt]?frac\{{(?P<above>-?\d++)\}}\{{(?P<below>\d++)\}}
      | (?<![\d/])(?:(?P<mixed>\d++)\ (?=\d\d?/))?(?P<top>\d++)/(?P<bottom>\d++)(?![/\d]|[.,]\d)
      | (?P<formula>\\(?:sqrt|[dt]?frac)(?:\{{[^{{}}]{{0,40}}\}}){{1,2}} | √\d++ | \d++\^\{{?-?\d++\}}?)
      | (?P<plain>{_PLAIN})
        (?:[eE](?P<exponent>[-+]?\d{{1,3}})(?!\w) | \ ?(?:[x×*]|\\times|\\cdot)\ ?10\^\{{?(?P<power>-?\d{{1,3}})(?!\d))?
    )
    """,
    re.VERBOSE,
)


class _Number(NamedTuple):
    value: Decimal | str
    """A formula is not worked out, so it equals only the same formula."""
    text: str


def _last_number(text: str) -> _Number | None:
    matches = _NUMBER.finditer(text.translate(_SPELLINGS).replace("**", ""))
    last = deque((found for found in matches if found.lastgroup), maxlen=1)
    if not last:
        return None
    found = last[0]
    if found["formula"]:
        return _Number(re.sub("[{}]", "", found[0]), found[0][:200])
    if found["plain"]:
        value = Decimal(f"{re.sub(_SEPARATOR, '', found['plain'])}e{found['exponent'] or found['power'] or 0}")
    else:
        exact = decimal.Context(prec=60, traps=[])
        share = exact.divide(Decimal(found["top"] or found["above"]), Decimal(found["bottom"] or found["below"]))
        value = exact.add(Decimal(found["whole"] or found["mixed"] or 0), share)
    return _Number(value.copy_negate() if found["minus"] else value, found[0][:200])


def holds_number(text: str, number: str) -> bool:
    """Whether the text has the whole number, with its sign and all digits. 5 is in 5.0, but 3.10 is not in 3.1."""
    wanted = re.escape(number.removeprefix("-").replace(",", "")) + ("0*" if "." in number else r"(\.0+)?")
    return any(
        re.fullmatch(wanted, re.sub(_SEPARATOR, "", found["plain"])) and bool(found["minus"]) == number.startswith("-")
        for found in re.finditer(rf"(?:{_MINUS})?(?P<plain>(?:{_PLAIN})(?:\.\d++)*+)", text.translate(_SIGNS))
    )


class Number(Scorer):
    needs = "expected"

    def score(self, context: ScorerContext) -> Score:
        accepted = list(filter(None, map(_last_number, context.task.accepted)))
        expected = " or ".join(number.text for number in accepted)
        if not (given := _last_number(final_answer(context.answer))):
            return Score(False, f"the answer has no number, expected {expected}", expected=expected)
        if any(given.value == number.value for number in accepted):
            return Score(True)
        return Score(False, f"the last number is {given.text}, expected {expected}", None, expected, given.text)

    def mistake_in(self, task: TaskSpec) -> str | None:
        for expected in task.accepted:
            if not _last_number(expected):
                return f"has no number in its `expected`, {expected[:80]!r}. Write it in digits, or use `exact`."
        return None
