"""Reads PASS or FAIL from a judge's reply. Where it is in doubt it gives neither."""

import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from enum import IntEnum

_WORD = r"(?P<no>(?i:not|no|does not|did not|doesn't) (?:an? )?)?\b(?P<word>(?i:pass|fail)(?i:ed|es|s|ing|ure)?)\b"
_FINAL = r"(?:final \w+|overall(?: \w+)?|verdict|judge?ment|decision)"
_LABEL = rf"(?:{_FINAL}|result|answer|conclusion|grade|assessment|evaluation|outcome|rating|status)"
_THEN = r"(?=\W*$| *[,:(\N{EM DASH}\N{EN DASH}-]| (?:because|since|as|for)\b)"
_ALONE = re.compile(rf"\W*(?:\d[.)] *)?{_WORD}(?:\W*(?P<reply>(?i:yes|true|no|false)))?[^\w?]*")
_LABELLED = re.compile(
    rf"(?:^\W*|, )(?i:my |the )?(?P<label>(?i:{_LABEL}))(?: is)?(?!(?<=answer is) [\"'])\W+(?:an? )?{_WORD}{_THEN}"
)
_CONCLUDED = re.compile(
    r"(?:\b(?i:so|therefore|thus|hence|overall|on reflection|actually),?(?: (?:it|this)(?: is|'s)(?: a)?)?"
    rf"|[\N{{EM DASH}}\N{{EN DASH}}>→]| -) *{_WORD}[^\w?]*$"
)
_LEADING = re.compile(rf"\W*{_WORD}(?: *[:(\N{{EM DASH}}\N{{EN DASH}}]| - |,? (?:because|since|as)\b| (?=[A-Z][a-z]))")
_TRAILING = re.compile(
    rf"(?:[:,;)]|\b(?!(?:an?|to|or|not|no|the|is|be|says?|said|would|could|might|may|can|cannot|never|partial|it|only)\b)"
    rf"(?<!')[a-z]+ ) *{_WORD}[^\w?|\"']*$"
)
_DENIED = re.compile(r"(?:\b(?:not|cannot|never)|n't) (?:(?:be|given?|get|earn|deserve|it|this|an?) )*PASS(?:ED)?\b")
_GRANTED = re.compile(
    r"\b(?:(?:is|'s|gets|earns|deserves|merits|give (?:it|this|the answer)) an?(?: clear)?|must|should"
    r"|(?:rate|mark|grade) (?:it|this|the)(?: answer)?(?: as)?|change it to) (PASS|FAIL)\b"
    r"|\b(PASS|FAIL)(?:ES|S|ED)\b|^\W*(?i:it|this|the answer) (pass|fail)(?:e[sd]|s)(?: the rubric)?\W*$"
)
_UNMET = re.compile(r"(?:not|n't|fails to) (?:meet|satisfy) the rubric")
_DOUBT = re.compile(
    r"\b(?:could|might|may|maybe|perhaps|if|unless|whether|only|almost|says?|claims?"
    r"|not|never|cannot|wrong to)\b|n't|\?",
    re.IGNORECASE,
)
_BOTH = re.compile(r"\b(?:pass\W*(?:or|/)\W*fail|fail\W*(?:or|/)\W*pass)\b", re.IGNORECASE)


class _Weight(IntEnum):
    PROSE = 1
    SET_OFF = 2
    """As in `Tone: PASS`, which may be about one point of several."""
    FINAL = 3


def read_verdict(reply: str) -> bool | None:
    """The last verdict that is given as one. Without any, what the reply implies, if it implies one thing only."""
    text = "".join(c for c in unicodedata.normalize("NFKC", reply) if unicodedata.category(c) != "Cf").replace("’", "'")
    if (verdict := _in_json(text)) is not None:
        return verdict
    found = [each for sentence in _sentences(text) for each in _verdicts_in(sentence)]
    finals = [index for index, (weight, _, _) in enumerate(found) if weight is _Weight.FINAL]
    if finals:
        verdict = found[finals[-1]][1]
        return None if verdict and (False, True) in [each[1:] for each in found[finals[-1] :]] else verdict
    heaviest = max((weight for weight, _, _ in found), default=None)
    verdicts = {verdict for weight, verdict, _ in found if weight is heaviest or not verdict}
    return verdicts.pop() if len(verdicts) == 1 else None


def _in_json(text: str) -> bool | None:
    with suppress(ValueError, RecursionError):
        found = json.loads(text[text.index("{") : text.rindex("}") + 1])
        if re.search(r"(?i)\b(pass|fail)", text[: text.index("{")] + text[text.rindex("}") :]):
            return None  # the object is quoted from the answer
        for name, value in reversed(found.items()):
            if isinstance(value, bool) and re.fullmatch(r"pass(ed|es)?|verdict", name.lower()):
                return value
            is_verdict = isinstance(value, str) and re.fullmatch(
                rf"{_LABEL}(?<!answer)", name.lower().replace("_", " ")
            )
            if is_verdict and (word := _ALONE.fullmatch(value[:500])):
                return _meaning(word)
    return None


def _sentences(text: str) -> Iterator[str]:
    text = re.sub(r"<(\w{1,20})>\s*", r"\n\1: ", re.sub(r"</\w{1,20}>|<\|\w{1,20}\|>", "\n", text))
    text = re.sub(r"(?<=[\u3000-\u9fff])(?=PASS|FAIL)", " - ", text)  # where no space sets it off
    text = _BOTH.sub("verdict", re.sub(r"\\(?:boxed|textbf|text)|[*_`#]", "", text))
    for sentence in re.split(r"\n|(?<=[.!;]) +|(?<=\?) +(?!(?i:yes|no)\W*$)", text):
        words = " ".join(sentence.split())
        yield words if len(words) <= 600 else f"{words[:300]} ... {words[-300:]}"


def _meaning(found: re.Match[str]) -> bool | None:
    denied = found["no"] or (found.groupdict().get("reply") or "").lower() in ("no", "false")
    return not denied if found["word"][0] in "pP" else None if denied else False


def _verdicts_in(sentence: str) -> Iterator[tuple[_Weight, bool, bool]]:
    """Each with its weight, and whether it is in capitals, as the judge was asked to write it."""
    for pattern in (_ALONE, _LABELLED, _CONCLUDED, _LEADING, _TRAILING):
        found = pattern.search(sentence) if pattern in (_LABELLED, _CONCLUDED, _TRAILING) else pattern.match(sentence)
        if not found or (pattern is _ALONE and found.end() < len(sentence)) or (verdict := _meaning(found)) is None:
            continue
        in_capitals = found["word"].isupper()
        if not in_capitals and pattern is _TRAILING:
            break
        is_final = pattern is _ALONE or (pattern in (_LABELLED, _CONCLUDED) and in_capitals)
        is_final |= pattern is _LABELLED and bool(re.fullmatch(_FINAL, found["label"].lower()))
        yield _Weight.FINAL if is_final else _Weight.SET_OFF, verdict, in_capitals
        return
    # What comes before a "but" is only conceded, and what comes before a "so" is only the reason.
    clause = re.split(r"(?i)\b(?:but|however|so)\b|, and\b", sentence)[-1]
    if _DENIED.search(clause) or _UNMET.search(clause):
        yield _Weight.PROSE, False, False
    elif not _DOUBT.search(clause.replace("would say", "")):
        for granted in _GRANTED.finditer(clause):
            yield _Weight.PROSE, granted[granted.lastindex or 0][0] in "pP", not granted[3]
