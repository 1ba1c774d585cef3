"""`choice`: the letter that the answer picks, against the letter in `expected`."""

import re

from agentbench.core.extraction import final_answer
from agentbench.scorers.scorer import Score, Scorer, ScorerContext
from agentbench.tasks.task import TaskSpec

_MARKUP = re.compile(r"""\\(?:text\w*|math\w*)|\\[()\[\]]|[*_`$"“”{}]|(?<!\w)'|'(?!\w)""")
_NAME = r"(?i:option|choice|letter|answer)"
# Without brackets, `A` and `I` may be words, as may any small letter, and `B.F.`, `C++` and `X-ray` are no letters.
_LETTER = (
    r"(?:[(\[](?P<bracketed>[A-Za-z])[)\]]"
    r"|(?<![A-Za-z\d.-])(?P<bare>(?![AI] (?!is\b|as\b|because|since|or\b|and\b)[a-z])[A-Z]|[a-z](?=[ \t]*(?:[.)<]|$)))"
    r"(?![\w+#'’]|[.-]\w))"
)
_PICKED = rf"(?:{_NAME} )?{_LETTER}"
_STATEMENTS = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        rf"(?i:(?<!wrong )(?<!incorrect )(?<!not the )\b"
        rf"(?:answer|(?:correct|best|right|final|my) (?:option|choice|one))"
        rf"(?: (?:here|to (?:this|the) question))?(?: is| would be| must be| should be"
        rf"|\s*[:：=-]|>|(?=[ \t]*\n)))"
        rf"(?:,? ?(?i:therefore|thus|then|clearly|most likely|likely|probably),?)?[:\s]*{_PICKED}",
        rf"(?i:\bI(?:['’]ll|['’]d| will| would)? (?:choose|pick|select|go with)):? {_PICKED}",
        rf"(?:\\boxed|答案[是为]?[:：]?) *{_LETTER}",
    )
]
_PRAISE = re.compile(rf"{_PICKED} (?i:is (?:the )?(?:correct|right|best|answer))\b")
_LABEL = re.compile(rf"^[ \t#>-]*{_PICKED}(?:(?P<alone>[.)]?[ \t\r]*$)|[.):] |(?<=[)\]]) | - )", re.MULTILINE)
_MENTION = re.compile(rf"(?:{_NAME} |(?=\()|(?i:\bit(?:['’]s| is)) ){_LETTER}")
_ANOTHER = re.compile(
    rf"[.)]? ?(?:[,/&]|,? ?\b(?:or|and)\b) ?(?:maybe |perhaps |possibly )?{_PICKED}(?! is\b)", re.MULTILINE
)
_AFTER_ANOTHER = re.compile(r"\b[A-Z]\)?,? (?:or|and) \Z")
_DENIAL = re.compile(r"(?i)\b(?:not|no|never|neither|wrong|incorrect|false|cannot|eliminate|rule)\b|n['’]t|\?")
_SUPPOSING = re.compile(r"(?i)(?:\b(?:if|whether|suppose|assume|not|neither|nor)\b|n['’]t)[^.,;:\n]*\Z")


def _letter(found: re.Match[str]) -> str:
    return (found["bracketed"] or found["bare"]).upper()


def _asserted(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    return [each for each in pattern.finditer(text) if not _SUPPOSING.search(text, each.start() - 60, each.start())]


def _candidates(text: str) -> list[re.Match[str]]:
    """The surest sign of a choice that the text has: its last statement, praise, a line's label, or a mention."""
    if statements := [each for pattern in _STATEMENTS for each in _asserted(pattern, text)]:
        return [max(statements, key=lambda each: each.end())]
    labels = list(_LABEL.finditer(text))
    if found := _asserted(_PRAISE, text) or [each for each in labels if each["alone"] is not None]:
        return found
    if labels:
        return [] if re.match(r"(?i)is (?:not|wrong|incorrect|false)", text[labels[0].end() :]) else labels
    return [] if _DENIAL.search(text) else list(_MENTION.finditer(text))


def picked(answer: str) -> str | None:
    """The letter that the answer picks. None if it picks none, or several."""
    text = _MARKUP.sub("", final_answer(answer).replace("\\boxed", "\\boxed ")).strip()
    found = _candidates(text)
    for each in found:
        if _ANOTHER.match(text, each.start() + len(each[0].rstrip())) or _AFTER_ANOTHER.search(
            text, each.start() - 12, each.start()
        ):
            return None
    return letters.pop() if len(letters := set(map(_letter, found))) == 1 else None


def _expected_letter(expected: str) -> str | None:
    found = re.fullmatch(r"[(\[]?([A-Za-z])[)\].]?", expected)
    return found[1].upper() if found else None


class Choice(Scorer):
    needs = "expected"

    def score(self, context: ScorerContext) -> Score:
        accepted = list(filter(None, map(_expected_letter, context.task.accepted)))
        given, expected = picked(context.answer), " or ".join(accepted)
        if given in accepted:
            return Score(True)
        what = given or "no one letter"
        return Score(False, f"the answer picks {what}, expected {expected}", None, expected, given)

    def mistake_in(self, task: TaskSpec) -> str | None:
        for expected in task.accepted:
            if not _expected_letter(expected):
                return f"has an `expected`, {expected[:80]!r}, that is not one letter. Write it like B, or use `exact`."
        return None
