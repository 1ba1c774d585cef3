"""Finds an answer's blocks of code, for the hidden tests. Unlike `extract_code`, it feeds no prompt and may change."""

import re
from typing import NamedTuple

from agentbench.core.extraction import DEFINES, PYTHON_TAGS, is_prose, is_python, opening_fence

_CORRECTS = re.compile(
    r"\b(final (answer|version|code|solution|implementation)|correct(ed|ion)|revised|fix(ed)?"
    r"|mistake|wrong|incorrect|bug|oops|sorry|redo)\b",
    re.IGNORECASE,
)
_ALTERNATIVE = re.compile(r"\b(alternativ|optional|if you (have|prefer|can|want))", re.IGNORECASE)
_COUNTEREXAMPLE = re.compile(
    r"\b(common (mistake|bug|error|pitfall)|for comparison|original( \w+)? was|(do not|don't) (do|write) this)\b"
    r"[^.]{0,80}$",
    re.IGNORECASE,
)
_STARTS_CODE = re.compile(r"@\w|\w+ *(:[^=]*)?=[^=]|try:")
_LITERAL = re.compile(r"""\\.|'{3}|"{3}|['"#]""")


class Found(NamedTuple):
    text: str
    """With the indentation that it had, less that of its fence."""
    corrects: bool = False
    """Whether the words before it offer it in the place of an earlier block."""


def code_blocks(text: str) -> list[Found]:
    """The fenced blocks of Python. If they define nothing, also the code that stands among the prose."""
    if is_python(text):
        return [Found(text)]
    fenced, outside = _fenced(text.split("\n"))
    if any(DEFINES.search(block.text.lstrip()) for block in fenced) or not DEFINES.search(text):
        return fenced
    return _among_prose(outside if DEFINES.search("\n".join(outside)) else text.split("\n")) + fenced


def _corrects(words: list[str]) -> bool:
    text = " ".join(words[-5:])
    return bool(_CORRECTS.search(text)) and not _ALTERNATIVE.search(text)


def _open_string(line: str, quote: str) -> str:
    """The quote, or the `#`, that is open at the end of a line. `quote` was open at its start."""
    for token in _LITERAL.finditer(line):
        if quote and token[0].startswith(quote):
            quote = ""
        elif not quote and token[0][0] != "\\" and (quote := token[0]) == "#":
            break
    return quote


def _fenced(lines: list[str]) -> tuple[list[Found], list[str]]:
    last_quotes = {
        quote: max((n for n, line in enumerate(lines) if quote in line), default=0) for quote in ("'" * 3, '"' * 3)
    }
    blocks: list[Found] = []
    outside: list[str] = []
    number = words_from = 0
    while number < len(lines):
        line, number = lines[number], number + 1
        if not (opening := opening_fence(line)):
            outside.append(line)
            continue
        fence, is_code, margin = opening[1], opening[2].lower() in PYTHON_TAGS, len(line) - len(line.lstrip(" "))
        body, quote, closed = [], "", False
        while number < len(lines) and not closed:
            inner, number = lines[number], number + 1
            inner = inner.removeprefix(">").removeprefix(" ") if line.startswith(">") else inner
            quote = _open_string(inner, quote) if is_code else ""
            # A docstring may hold a fence, unless it is never closed.
            quote = quote if last_quotes.get(quote, -1) >= number or (quote == "#" and fence in inner[:-3]) else ""
            if closed := not quote and inner.rstrip().endswith(fence):
                inner = inner.rstrip().rstrip(fence[0])
            quote = quote.strip("#")
            body.append(inner if inner[:margin].strip() else inner[margin:])
        words = [*filter(str.strip, [*outside[words_from:], line[: opening.start()]])]
        is_counterexample = blocks and words and _COUNTEREXAMPLE.search(words[-1])
        if is_code and not is_counterexample and (code := "\n".join(body).rstrip()):
            # One that is cut off replaces nothing: a model often repeats its code until it runs out of tokens.
            blocks.append(Found(code, closed and _corrects(words)))
        outside.append("```")
        words_from = len(outside)
    return blocks, outside


def _among_prose(lines: list[str]) -> list[Found]:
    blocks: list[tuple[list[str], bool]] = []
    words: list[str] | None = []
    quote = ""
    for line in lines:
        if words is None and not quote and is_prose(line):
            words = []
        if words is not None and (DEFINES.match(line) or _STARTS_CODE.match(line)):
            blocks.append(([], _corrects(words)))
            words = None
        if words is None:
            blocks[-1][0].append(line)
            quote = opened if len(opened := _open_string(line, quote)) == 3 else ""
        else:
            words.append(line)
    return [Found("\n".join(body).rstrip(), corrects) for body, corrects in blocks]
