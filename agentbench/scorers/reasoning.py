"""Takes a model's reasoning out of an answer that is to be scored.

The runtime has a plainer rule of its own, which cannot change: what it leaves goes into prompts, and so into cassettes.
"""

import re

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


def final_answer(reply: str) -> str:
    """The reply without its `<think>` and `<thinking>` blocks, even if one lacks its start or its end."""
    if not _TAG.search(reply):
        return reply
    kept: list[str] = []
    start = position = 0
    may_close = True
    while found := _TEXT_OR_TAG.search(reply, position):
        position = found.end()
        if not found["tag"]:
            continue
        if found["tag"].startswith("</"):  # the chat template opened it
            kept, start = [], position
        elif may_close and (closing := _UNQUOTED_END.search(reply, position) or _END.search(reply, position)):
            kept.append(reply[start : found.start()])
            start = position = closing.end()
        elif _is_only_mentioned(reply, found):
            may_close = False
        else:
            return "".join([*kept, reply[start : found.start()]])
    return "".join([*kept, reply[start:]])


def _is_only_mentioned(reply: str, tag: re.Match[str]) -> bool:
    """As in "models write a <think> tag first"."""
    before, after = reply[max(tag.start() - 6, 0) : tag.start()], reply[tag.end() : tag.end() + 8]
    return bool(re.search(r"(?i)\b(an?|the|with|use|no) $", before) or re.match(r" (tag|block|token)", after))
