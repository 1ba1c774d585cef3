"""Finds the code, and the reasoning, in a model's reply."""

import ast
import re
import textwrap
import warnings
from functools import lru_cache


def without_reasoning(reply: str) -> str:
    return reply.partition("</think>")[2] if reply.lstrip().startswith("<think>") else reply


_FENCE = re.compile(r"(?<![^\s:])(`{3,}|~{3,})[ \t]*([\w+#-]*)")
PYTHON_TAGS = {"", "py", "python", "python3", "py3"}
DEFINES = re.compile(
    r"^((async )?def \w+ *[(\[]|class \w+ *[(:\[]|import \w|from [\w.]+ import |\w+ *= *lambda\b)", re.M
)
_PROSE = re.compile(
    r"(?!(?:return|assert|import|from|def|class|async|if|elif|for|while|with|except|raise|del|not)\b)"
    r"\w[\w',]* [A-Za-z`'].*"
)


def extract_code(reply: str) -> str:
    """The reply's Python: its fenced blocks that define something, or else the text without the prose around it.

    What this returns feeds the next prompt, so a change here can make users' cassettes stale.
    """
    text = without_reasoning(reply.replace("\r\n", "\n"))
    if is_python(text):
        return text.strip("\n").rstrip()
    blocks = _fenced_blocks(text)
    defining = [block for block in blocks if DEFINES.search(block)]
    if defining:
        # A block that does not parse is a sketch or a repeat that was cut off, unless it is all there is.
        whole = [block for block in defining if is_python(block)]
        return "\n\n".join(whole if any("def " in block for block in whole) else defining)
    if DEFINES.search(text):
        return _without_prose(text)
    return blocks[0] if blocks else text.strip()


def is_prose(line: str) -> bool:
    return bool(_PROSE.fullmatch(line)) or line.startswith("```")


@lru_cache(maxsize=32)  # the agent, the scorer and the diagnoses each ask about the same code
def is_python(text: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True


def opening_fence(line: str) -> re.Match[str] | None:
    """Its groups are the fence and the language. Words may come before it, but no backtick after it."""
    last_backticks = len(line[: line.rfind("`") + 1].rstrip("`"))
    return _FENCE.search(line, last_backticks)


def _fenced_blocks(text: str) -> list[str]:
    blocks: list[tuple[str, list[str]]] = []
    fence = None
    for line in text.split("\n"):
        if fence is None:
            if opening := opening_fence(line):
                fence = opening[1]
                blocks.append((opening[2].lower(), []))
        elif line.rstrip().endswith(fence):
            blocks[-1][1].append(line.rstrip().rstrip(fence[0]))
            fence = None
        else:
            blocks[-1][1].append(line)
    found = [textwrap.dedent("\n".join(lines)).strip("\n").rstrip() for tag, lines in blocks if tag in PYTHON_TAGS]
    return [block for block in found if block]


def _without_prose(text: str) -> str:
    lines = text.split("\n")
    first = next(number for number, line in enumerate(lines) if DEFINES.match(line) or line.startswith("@"))
    ends = [n for n in range(first, len(lines)) if is_prose(lines[n])]
    return "\n".join(lines[first : ends[0] if ends else None]).rstrip()
