"""Puts together the program that an answer stands for. Where the prompt starts one, the answer may be a body alone."""

import re
import textwrap
import warnings
from collections.abc import Iterator

from agentbench.core.extraction import is_prose
from agentbench.environments.harness.loading import Block
from agentbench.scorers.blocks import Found, code_blocks
from agentbench.tasks.task import TaskSpec

_RETURNS = re.compile(r"^[ \t]*+(return|yield)\b", re.MULTILINE)


def program_of(task: TaskSpec, text: str) -> list[Block]:
    found = code_blocks(text) or [Found(text)]
    blocks = [_as_block(each) for each in found]
    if not task.entry_point or not (start := task.program_start):
        return blocks
    name = re.escape(task.entry_point)
    for index, block in enumerate(blocks):
        is_assigned = re.search(rf"^{name} *=(?!=)", block.code, re.MULTILINE) and not _is_body(block)
        if is_assigned or re.search(rf"^((async )?def|class) +{name}\b", block.code, re.MULTILINE):
            blocks[index] = block._replace(replaces=True)
            return [Block(start), *blocks]  # the prompt may hold imports and helpers that the answer leaves out
    unfenced = text.partition("\n```")[0]  # a model that goes on from a prompt may close the prompt's fence
    if whole := _finished(task.prompt, text) or (_RETURNS.search(unfenced) and _finished(task.prompt, unfenced)):
        return [Block(whole)]
    index = next((n for n, block in reversed(list(enumerate(blocks))) if _is_body(block)), 0)
    body = found[index].text
    program = _finished(task.prompt, body) or _finished(task.prompt, _without_prose(body))
    return [Block(program or next(_indentations(task.prompt, body))), *blocks[:index], *blocks[index + 1 :]]


def _as_block(found: Found) -> Block:
    code = textwrap.dedent(found.text).strip("\n")
    # A stray space before `def` is common where a model goes on from a prompt.
    return Block(code[1:] if re.match(r" \S", code) else code, found.corrects)


def _is_body(block: Block) -> bool:
    return bool(_RETURNS.search(block.code)) and not _compiles(block.code)


def _without_prose(body: str) -> str:
    lines = body.split("\n")
    in_prose = list(map(is_prose, lines))
    first = next((n for n, line in enumerate(lines) if line.strip() and not in_prose[n]), 0)
    return "\n".join(lines[first : next((n for n in range(first, len(lines)) if in_prose[n]), None)])


def _indentations(prompt: str, body: str) -> Iterator[str]:
    """The body as it is; moved as a whole; and with only its first line moved, since servers strip a reply."""
    last_line = prompt.rstrip().rpartition("\n")[2]
    margin = last_line[: len(last_line) - len(last_line.lstrip())]
    margin += "    " if last_line.endswith(":") or not margin else ""
    body = re.sub(r"\A([ \t]*\n)++", "", body)
    if body[:1].isspace():
        yield f"{prompt}\n{body}"
    last_return = re.search(r"^return\b.*\n+(?=def |class |@|import |from )", body, re.MULTILINE)
    inside, after = (body[: last_return.end()], body[last_return.end() :]) if last_return else (body, "")
    yield f"{prompt}\n{textwrap.indent(textwrap.dedent(inside), margin)}{after}"
    yield f"{prompt}\n{margin}{body.lstrip()}"


def _finished(prompt: str, body: str) -> str | None:
    return next(filter(_compiles, _indentations(prompt, body)), None)


def _compiles(program: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(program, "solution.py", "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True
