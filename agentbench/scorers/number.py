"""`number`: the last number in the answer against the number that `expected` is, or ends in."""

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
_PLAIN = rf"(?:(?!0)\d{{1,3}}(?:,\d\d(?=,\d)){{0,4}}(?:{_SEPARATOR}\d{{3}}(?!\d))++|\d++)(?:\.\d++)?|(?<![\w.])\.\d++"
_SCALES = {"hundred": 2, "thousand": 3, "k": 3, "K": 3, "million": 6, "M": 6, "billion": 9, "bn": 9, "trillion": 12}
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
    (?P<scale>(?:[\ -]?(?i:hundred|thousand|million|billion|trillion)\b)++ | (?:[kKM]|bn)\b)?
    """,
    re.VERBOSE,
)
# What makes a number a piece of something else: 3,5 and 1.2.3, 12:30, 10-20, 3 + 4, 1 000, 2√3, 2π, 3² or 2x.
_BEFORE_A_PIECE = re.compile(
    r"(?:[\dπ]|\\pi)(?:[,.:'’]?|[)}]?(?: ?(?:[-+*/x×÷·^±]|\\(?:times|cdot|div|pm)) ?)[($]?)\Z"
    r"|(?:√|sqrt|overline|dot|bar)[({]\Z|±\Z"
)
_AFTER_A_PIECE = re.compile(r"[,.:'’]\d| ?(?:π|\\pi\b)|[²³⁰-⁹]|[xyi]\b|/[a-z]\b(?<![hsmgl])")

# What may stand around the number in `expected`, and what makes it a range, a bound or one of several.
_OPENING = r"(?:[\s$€£¥₹*]|\\[$(\[]|\\boxed\{)*"
_UNIT = r"(?:[^\W\d_]|[°%/])+(?:\^?\{?[23]\}?)?"
_CLOSING = re.compile(rf"(?:[\s$€£¥₹*}}]|\\[)\]!,]|\\?%|\\text\{{|\^\{{?\\circ)*+(?:{_UNIT}[ }}$]*+){{0,4}}+[.。]?\s*")
_LEADS_TO_A_RESULT = re.compile(
    rf"(?i)(?:####|(?<![<>!])=|\b(?:answer|result|total):|(?:\S+\s+){{2}}[^\W\d]+[:,]?\s){_OPENING}\Z"
)
_DOUBT = re.compile(
    rf"(?i)(?:\b(?:or|and|not|than|least|most|over|under|above|below|minus|negative|\d\S* to|up to)"
    rf"|(?:\bor|\band|,) \$?[a-z] ?=){_OPENING}\Z"
)
_QUALIFIER = re.compile(r"(?i)\b(?:or|and|more|less|fewer|plus|dozen|half|halves|thirds?|quarters?|squared|cubed|pi)\b")


class _Number(NamedTuple):
    value: Decimal | str | None
    """A formula is not worked out, so it equals only the same formula. None for a piece of something else."""
    text: str
    before: str
    after: str


def _last_number(text: str) -> _Number | None:
    text = text.translate(_SPELLINGS).replace("**", "")
    last = deque((found for found in _NUMBER.finditer(text) if found.lastgroup), maxlen=1)
    if not last:
        return None
    found = last[0]
    before, after = text[max(found.start() - 200, 0) : found.start()], text[found.end() :]
    is_a_group = re.search(r"(?<![\d.,])\d{1,3} \Z", before) and re.match(r"\d{3}(?!\d)", found[0])
    if is_a_group or _BEFORE_A_PIECE.search(before) or _AFTER_A_PIECE.match(after):
        return _Number(None, (before[-12:] + found[0][:200] + after[:3]).strip(), before, after)
    return _Number(_value(found), found[0][:200], before, after)


def _value(found: re.Match[str]) -> Decimal | str:
    if found["formula"]:
        return re.sub("[{}]", "", found[0])
    scale = sum(_SCALES.get(word) or _SCALES[word.lower()] for word in re.findall(r"\w+", found["scale"] or ""))
    if found["plain"]:
        power = int(found["exponent"] or found["power"] or 0)
        value = Decimal(f"{re.sub(_SEPARATOR, '', found['plain'])}e{power + scale}")
    else:
        exact = decimal.Context(prec=60, traps=[])
        share = exact.divide(Decimal(found["top"] or found["above"]), Decimal(found["bottom"] or found["below"]))
        value = exact.scaleb(exact.add(Decimal(found["whole"] or found["mixed"] or 0), share), scale)
    return value.copy_negate() if found["minus"] else value


def _expected_number(text: str) -> _Number | None:
    """The number that the text is, with any unit, or in which a worked solution ends."""
    if not (number := _last_number(text)) or number.value is None:
        return None
    is_alone = re.fullmatch(rf"{_OPENING}(?:\+|[A-Z]{{3}} ?)?", number.before)
    is_a_result = _LEADS_TO_A_RESULT.search(number.before) and not _DOUBT.search(number.before)
    ends_there = _CLOSING.fullmatch(number.after) and not _QUALIFIER.search(number.after)
    return number if (is_alone or is_a_result) and ends_there else None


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
        accepted = list(filter(None, map(_expected_number, context.task.accepted)))
        expected = " or ".join(number.text for number in accepted)
        if not (given := _last_number(final_answer(context.answer))):
            return Score(False, f"the answer has no number, expected {expected}", expected=expected)
        if given.value is None:
            reason = f"the last number, in {given.text!r}, does not stand alone, expected {expected}"
            return Score(False, reason, None, expected, given.text)
        if any(given.value == number.value for number in accepted):
            return Score(True)
        return Score(False, f"the last number is {given.text}, expected {expected}", None, expected, given.text)

    def mistake_in(self, task: TaskSpec) -> str | None:
        for expected in task.accepted:
            if not _expected_number(expected):
                return (
                    f"has an `expected`, {expected[-80:]!r}, that is not plainly one number, nor a worked solution "
                    "that ends in one. Write it in digits, like -1234.5, or use `exact`."
                )
        return None
