"""The diagnoses that need only an agent's tool calls, and so work for any agent."""

import re
from collections import Counter
from itertools import groupby, pairwise

from agentbench.common.json_values import readable_json
from agentbench.tracing.conversation import ToolUse, Turn, read_conversation, tool_uses
from agentbench.tracing.spans import ToolSpan
from agentbench.tracing.trace import Trace

_EDITS_A_FILE = re.compile(
    r"(?i)(edit|write|patch|create|save|update).?(to.?)?file|file.?(edit|write)|patch|str.?replace"
)
_EDITS = re.compile(r"(?i)edit|write|insert|replace")
_SHELL_EDITS = re.compile(
    r"\b(sed|perl) +-\w*i|(?<![\d&=-])>>? *(?!/dev/|/tmp/|&|=)[\w./\"']|\btee |\b(apply_)?patch\b|\bgit apply"
)
_HERE_DOCUMENT = re.compile(r"""<<-? *['"]?(\w+)['"]?([^\n]*)\n.*?^\1$""", re.DOTALL | re.MULTILINE)
_RUNS_CODE = re.compile(
    r"(?:^|[;&|(\n])\s*(?:\w+=\S+ +|timeout \S+ +)*(?:\./|(?:\S*/)?"
    r"(?:python[\d.]*|pytest|tox|uv|poetry|node|np[mx]|pnpm|yarn|bun|deno|make|cargo|go|mvn|gradle|java|ruby|bash|sh)\b)"
)
_SAYS_LIMIT = re.compile(
    r"(?i)LimitsExceeded|iteration limit|(reached|exceeded|error).{0,12}max\w*.(turns|iterations|steps)"
)


def about_tools(trace: Trace, answer: str | None, *, solved: bool, changed_files: bool | None) -> dict[str, bool]:
    """`changed_files` is None without a workspace."""
    found = {"step_limit": not solved and bool(_SAYS_LIMIT.search((answer or "")[-2000:]))}
    if not (trace.tool_requests or trace.of_kind(ToolSpan)):
        return found
    turns = read_conversation(trace.spans) if trace.tool_requests else []
    uses = [use for use in tool_uses(trace.spans, turns) if use.name != "workspace.read"]
    calls = [(use.name, readable_json(use.arguments), use.result_text) for use in uses]
    asked = Counter(call for call, use in zip(calls, uses, strict=True) if use.result is not None)
    return {
        "step_limit": found["step_limit"] or (not solved and not (answer or "").strip() and _was_still_at_work(turns)),
        "repeated_call": any(a == b and a[2] is not None for a, b in pairwise(calls))
        or max(asked.values(), default=0) > 2,
        "tool_errors": any(failed and len(list(run)) > 2 for failed, run in groupby(use.has_failed for use in uses)),
        "unknown_tool": any(call.unknown_tools for call in trace.llm_calls),
        "untested_edit": changed_files is not False
        and _last_edit_is_untested(uses, in_a_workspace=bool(changed_files)),
    }


def _was_still_at_work(turns: list[Turn]) -> bool:
    """Its last reply asked for a tool that it had used before, and so not for one that ends the work."""
    *earlier, last = [turn.uses for turn in turns if turn.aside is None] or [[]]
    return any(use.name in {each.name for uses in earlier for each in uses} for use in last)


def _last_edit_is_untested(uses: list[ToolUse], *, in_a_workspace: bool) -> bool:
    untested = False
    for use in uses:
        arguments = use.arguments if isinstance(use.arguments, dict) else {}
        command = arguments.get("command") or arguments.get("cmd") or ""
        if _EDITS_A_FILE.search(use.name) or (in_a_workspace and _EDITS.search(use.name)):
            untested |= command != "view"
        elif re.search(r"(?i)test|run_code|python|exec.*code", use.name):
            untested = False
        else:
            script = _HERE_DOCUMENT.sub(
                r"\2", "\n".join(map(str, command)) if isinstance(command, list) else str(command)
            )
            edits, runs = ([m.start() for m in pattern.finditer(script)] for pattern in (_SHELL_EDITS, _RUNS_CODE))
            if runs or (edits and in_a_workspace):
                # What follows a run's own `>` is its log.
                untested = not runs or bool(edits and re.search(r"[;&\n]", script[runs[-1] + 1 : edits[-1]].strip()))
    return untested
