"""`tests`: the code in the answer has to pass the task's hidden tests."""

import builtins
import re
import sys
import textwrap
import warnings
from collections.abc import Iterator
from dataclasses import replace
from importlib.util import find_spec

from agentbench.core.extraction import DEFINES, PYTHON_TAGS, final_answer, is_prose, is_python, opening_fence
from agentbench.core.json_values import digest
from agentbench.environments.harness.job import Job
from agentbench.environments.harness.loading import Block
from agentbench.environments.interface import Policy
from agentbench.scorers.scorer import Score, Scorer, ScorerContext
from agentbench.tasks.run_code import current_policy, execute_job, once_a_run
from agentbench.tasks.task import TaskSpec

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
_RETURNS = re.compile(r"^[ \t]*+(return|yield)\b", re.MULTILINE)
_ASKED_FOR = re.compile(
    r"""(?<!use\ )(?<!using\ )(?<!returns\ )(?<!return\ )(?<!built-in\ )(?<![=+*/(-]\ )(?<![\w.(])(\w++)(?=[(`])
    | \b(?:write|(?:re-?)?implement|define|own|custom|called|named|and\ an?\ \w+)\ (\w+)""",
    re.VERBOSE | re.IGNORECASE,
)
_FORBIDDEN = re.compile(r"(?:\bnot|n't|\bnever|\bwithout)\b[^.\n]*+", re.IGNORECASE)


class HiddenTests(Scorer):
    needs = "tests"
    may_hang = False  # the sandbox has limits of its own

    def score(self, context: ScorerContext) -> Score:
        task, answer = context.task, context.answer
        policy = replace(current_policy(), packages=True) if task.packages else current_policy()
        text = answer.replace("\r\n", "\n")
        if not (DEFINES.search(text) and is_python(text)):  # where a tag can only be in a string or a comment
            text = final_answer(text)
        if answer.strip() and not text.strip():
            return Score(False, "the answer is only reasoning")
        job: Job = {
            "blocks": _program_of(task, text),
            "checks": list(task.tests),
            "entry_point": task.entry_point,
            "asked_for": _asked_for(task),
        }
        return once_a_run(digest(repr((job, policy))), lambda: _score(job, policy))  # variants often answer alike

    def mistake_in(self, task: TaskSpec) -> str | None:
        if absent := [name for name in task.packages if not find_spec(name)]:
            return f"has tests that import {absent[0]}, which is not installed. Install it."
        return task.mistake_in_tests


def _score(job: Job, policy: Policy) -> Score:
    run, absent = execute_job(job, policy)
    reason = run.reason
    if absent and not policy.packages and absent.partition(".")[0] not in sys.stdlib_module_names:
        reason += "; the sandbox has only the standard library, unless the suite says `sandbox: {packages: true}`"
    return Score(run.passed, reason, run.check and run.check[:2000], run.expected, run.actual)


def _asked_for(task: TaskSpec) -> list[str]:
    """Names that the task may want defined. They matter only where a built-in has the same name."""
    if vars(builtins).keys().isdisjoint(re.findall(r"\w+", "\n".join(task.tests))):
        return []
    names = [found[1] or found[2] for found in _ASKED_FOR.finditer(_FORBIDDEN.sub("", task.prompt))]
    return names + re.findall(r"^def (\w+)", task.solution or "", re.MULTILINE)


def _code_blocks(text: str) -> list[Block]:
    """The fenced blocks of Python. If they define nothing, also the code that stands among the prose.

    Each keeps its own indentation, less the fence's. Unlike `extract_code`, this feeds no prompt, so it may change.
    """
    if is_python(text):
        return [Block(text)]
    fenced, outside = _fenced(text.split("\n"))
    if any(DEFINES.search(block.code.lstrip()) for block in fenced) or not DEFINES.search(text):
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


def _fenced(lines: list[str]) -> tuple[list[Block], list[str]]:
    last_quotes = {
        quote: max((n for n, line in enumerate(lines) if quote in line), default=0) for quote in ("'" * 3, '"' * 3)
    }
    blocks: list[Block] = []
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
            # A cut-off block replaces nothing: a model often repeats its code until it runs out of tokens.
            blocks.append(Block(code, closed and _corrects(words)))
        outside.append("```")
        words_from = len(outside)
    return blocks, outside


def _among_prose(lines: list[str]) -> list[Block]:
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
    return [Block("\n".join(body).rstrip(), corrects) for body, corrects in blocks]


def _program_of(task: TaskSpec, text: str) -> list[Block]:
    """The program that an answer stands for. Where the prompt starts a program, the answer may be a body alone."""
    found = _code_blocks(text) or [Block(text)]
    blocks = [_dedented(each) for each in found]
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
    body = found[index].code
    program = _finished(task.prompt, body) or _finished(task.prompt, _without_prose(body))
    return [Block(program or next(_indentations(task.prompt, body))), *blocks[:index], *blocks[index + 1 :]]


def _dedented(found: Block) -> Block:
    code = textwrap.dedent(found.code).strip("\n")
    # A stray space before `def` is common where a model goes on from a prompt.
    return found._replace(code=code[1:] if re.match(r" \S", code) else code)


def _is_body(block: Block) -> bool:
    return bool(_RETURNS.search(block.code)) and not _compiles(block.code)


def _without_prose(body: str) -> str:
    lines = body.split("\n")
    in_prose = list(map(is_prose, lines))
    first = next((n for n, line in enumerate(lines) if line.strip() and not in_prose[n]), 0)
    return "\n".join(lines[first : next((n for n in range(first, len(lines)) if in_prose[n]), None)])


def _indentations(prompt: str, body: str) -> Iterator[str]:
    """Join prompt and body: unchanged, all indented, and with the first line indented, since servers strip a reply."""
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
