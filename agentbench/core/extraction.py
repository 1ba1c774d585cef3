"""Finds the code, and the reasoning, in a model's reply."""

import ast
import re
import textwrap
import warnings
from functools import lru_cache


def without_reasoning(reply: str) -> str:
    """The runtime's plain rule. It cannot change, since what it leaves goes into prompts, and so into cassettes."""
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
    """Match the fence and the language that open a block. Words may come before them, but no backtick after them."""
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


_TAG = re.compile(r"<(/?)think(?:ing)?>", re.IGNORECASE)
_END = re.compile(r"</think(?:ing)?>", re.IGNORECASE)
_UNQUOTED_END = re.compile(r"""</think(?:ing)?>(?!["'`])|(?<!["'`])</think(?:ing)?>""", re.IGNORECASE)
# Where a tag is only text: in a fenced block that is closed, in a docstring, in backticks or in a quoted string.
_TEXT_OR_TAG = re.compile(
    r"""
    ^[ \t]*+(?P<fence>`{3,}+|~{3,}+)(?P<python>py)?+[^\n`]*+\n
      (?:(?![ \t]*+(?:```|~~~))(?(python)(?!</think))[^\n]*+\n)*+ [ \t]*+(?P=fence)[ \t\r]*+$
    | (?<![\w"])[rRfF]?"{3}(?:[^"]|"(?!""))*+"{3}
    | (?<!`)`[^`\n]{1,200}+`(?!`)
    | (?<!\w)[rRbBfF]{0,2}(?:"[^"\n]{1,200}+"|'[^'\n]{1,200}+')(?!\w)
    | (?P<tag></?think(?:ing)?>)
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_BEFORE_A_MENTION = re.compile(
    r"(?i)\b(?:an?|the|with|no|in|inside|within|into|between|from|until|after|before|like|as|by|of|and|or|tags?"
    r"|(?:use|emit|write|add|output|see|strip|remove)s?|using) \(?\Z"
)
_AFTER_A_MENTION = re.compile(r" (?:tag|block|token|marker)| (?:and|or|to) </think", re.IGNORECASE)
_EMPTY_PAIR = re.compile(r" ?(?:\.{3}|…|/|,) ?</think", re.IGNORECASE)
_UP_TO_ITS_END = re.compile(r"[^\n<]{0,200}</think(?:ing)?>", re.IGNORECASE)


def final_answer(reply: str) -> str:
    """For scoring: the reply without its `<think>` and `<thinking>` blocks, even if a block lacks its start or end."""
    if not _TAG.search(reply):
        return reply
    kept: list[str] = []
    start = position = 0
    mention_ends = 0
    while found := _TEXT_OR_TAG.search(reply, position):
        position = found.end()
        if not found["tag"] or position <= mention_ends:
            continue
        if _is_only_mentioned(reply, found):
            pair = _UP_TO_ITS_END.match(reply, position) if not found["tag"].startswith("</") else None
            mention_ends = pair.end() if pair else 0
        elif found["tag"].startswith("</"):  # the chat template opened the block
            kept, start = [], position
        elif closing := _UNQUOTED_END.search(reply, position) or _END.search(reply, position):
            kept.append(reply[start : found.start()])
            start = position = closing.end()
        else:
            return "".join([*kept, reply[start : found.start()]])
    return "".join([*kept, reply[start:]])


def _is_only_mentioned(reply: str, tag: re.Match[str]) -> bool:
    """Whether a sentence only speaks of the tag, as in "models reason between <think> and </think>"."""
    before, after = reply[max(tag.start() - 12, 0) : tag.start()], reply[tag.end() : tag.end() + 60]
    is_in_a_line = before.strip(" ")[-1:] not in ("", "\n")
    return bool(
        _BEFORE_A_MENTION.search(before) or _AFTER_A_MENTION.match(after) or (is_in_a_line and _EMPTY_PAIR.match(after))
    )
