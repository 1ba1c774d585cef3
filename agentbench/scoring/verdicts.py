"""Reads PASS or FAIL from a judge's reply. Where it is in doubt it gives neither."""

import json
import re
import unicodedata
from contextlib import suppress

_WORD = r"(?P<no>(?:not|no|does not|did not|doesn't)\W+(?:an? )?)?\b(?P<word>pass|fail)(?:ed|es|s|ing|ure)?\b"
_LABEL = r"(?:verdict|result|answer|conclusion|grade|judge?ment|decision|assessment|evaluation|outcome|rating|status)"
_ALONE = re.compile(rf"\W*(?:\d\W+)?{_WORD}(?:\W*(?P<reply>yes|true|no|false))?\W*", re.IGNORECASE)
_LEADING = re.compile(rf"\W*{_WORD} *(?:[:(\N{{EM DASH}}\N{{EN DASH}}]|- |,? (?:because|since|as)\b)", re.IGNORECASE)
_LABELLED = re.compile(
    rf"(?:\b(?:{_LABEL}|overall|final) *[:=\N{{EM DASH}}\N{{EN DASH}}-]|\b(?:verdict|judge?ment|decision) is"
    rf"|^\W*(?:final )?verdict|\b(?:so|therefore|thus|hence|overall|on reflection),?(?: (?:it|this)(?: is|'s))?)"
    rf"\W*(?:an? )?{_WORD}(?=\W*$| *[,:(\N{{EM DASH}}\N{{EN DASH}}-]| (?:because|since|as)\b)",
    re.IGNORECASE,
)
_IN_PROSE = re.compile(
    r"\b(PASS|FAIL)(?:ED|ES|S)?\b|^\W*(?i:it|this|the answer) (pass|fail)(?:e[sd]|s)(?: the rubric)?\W*$"
)
_BOTH = re.compile(r"\b(?:pass\W*(?:or|/)\W*fail|fail\W*(?:or|/)\W*pass)\b", re.IGNORECASE)
_NEGATION = re.compile(r"\b(?:not|no|never|cannot|neither|nor|hardly|unable|without|short of)\b|n't\b", re.IGNORECASE)
_AFFIRMS = re.compile(r"\W*$|,| (?:because|since|as|the rubric|verdict|grade|is (?:warranted|justified|deserved))\b")
_DOUBT = re.compile(
    r"\b(?:could|might|may|maybe|perhaps|if|unless|whether|only|almost|nearly|partial(?:ly)?|says?|claims?"
    r"|asks?|needs?|requires?|otherwise|would have|should have|to pass)\b|\?",
    re.IGNORECASE,
)


def read_verdict(reply: str) -> bool | None:
    """The last verdict that is stated as one. Without any, what the prose says, if it says one thing only."""
    text = "".join(c for c in unicodedata.normalize("NFKC", reply) if unicodedata.category(c) != "Cf").replace("’", "'")
    if (verdict := _in_json(text)) is not None:
        return verdict
    text = re.sub(r"<(\w{1,20})>\s*", r"\n\1: ", re.sub(r"</\w{1,20}>", "\n", text))
    text = _BOTH.sub("verdict", re.sub(r"\\(?:boxed|textbf|text)|[*_`#]", "", text))
    stated: bool | None = None
    implied: set[bool] = set()
    for sentence in re.split(r"\n|(?<=[.!;]) +|(?<=\?) +(?!(?i:yes|no)\W*$)", text):
        sentence = " ".join(sentence.split())
        if (verdict := _stated(sentence)) is not None:
            stated, implied = verdict, set()
        else:
            implied |= _implied(sentence)
    if stated is None:
        return implied.pop() if len(implied) == 1 else None
    return None if stated and False in implied else stated


def _in_json(text: str) -> bool | None:
    with suppress(ValueError, RecursionError):
        found = json.loads(text[text.index("{") : text.rindex("}") + 1])
        if re.search(r"(?i)\b(pass|fail)", text[: text.index("{")] + text[text.rindex("}") :]):
            return None  # the object is quoted from the answer
        for name, value in reversed(found.items()):
            if isinstance(value, bool) and re.fullmatch(r"pass(ed|es)?|verdict", name.lower()):
                return value
            is_verdict = isinstance(value, str) and re.fullmatch(rf"(final.?)?{_LABEL}(?<!answer)", name.lower())
            if is_verdict and (verdict := _stated(value[:500])) is not None:
                return verdict
    return None


def _stated(sentence: str) -> bool | None:
    found = _ALONE.fullmatch(sentence) or _LEADING.match(sentence)
    if not found and (found := _LABELLED.search(sentence)) and _DOUBT.search(_conclusion(sentence[: found.start()])):
        return None
    if not found or sentence.rstrip("\"') ").endswith("?"):
        return None
    denied = found["no"] or (found.groupdict().get("reply") or "").lower() in ("no", "false")
    if found["word"].lower() == "pass":
        return not denied
    return None if denied else False


def _conclusion(sentence: str) -> str:
    """What comes before a "but" is only conceded."""
    return re.split(r"(?i)\b(?:but|however)\b", sentence[-500:])[-1]


def _implied(sentence: str) -> set[bool]:
    sentence = _conclusion(sentence)
    if _DOUBT.search(sentence.replace("would say", "")):
        return set()
    verdicts = set()
    for found in _IN_PROSE.finditer(sentence):
        before, passes = sentence[: found.start()], (found[1] or found[2]).upper() == "PASS"
        denied = bool(_NEGATION.search(re.split(r"[,:]| so | and ", before)[-1]))
        if before.endswith(('"', "'", "“")) or (denied and not passes):
            continue
        if denied or not passes or _AFFIRMS.match(sentence, found.end()):
            verdicts.add(passes and not denied)
    return verdicts
