"""The diagnoses that need only an agent's tool calls, and so work for any agent."""

import re
from collections import Counter
from itertools import groupby, pairwise

from agentbench.core.json_values import readable_json
from agentbench.trace.conversation import ToolUse, Turn, read_conversation, tool_uses
from agentbench.trace.spans import ToolSpan
from agentbench.trace.trace import Trace

_EDITS_A_FILE = re.compile(
    r"(?i)(edit|write|patch|create|save|update).?(to.?)?file|file.?(edit|write)|apply.?patch|str.?replace"
)
_EDITS = re.compile(r"(?i)(workspace\.|multi|notebook)?(edit|write|patch|insert|replace)")
_TESTS = re.compile(r"(?i:(?<![a-z])(py)?tests?(?![a-z])|run_code|python|exec.*code)|Tests?\b")
_HERE_DOCUMENT = re.compile(r"""<<-? *['"]?(\w+)['"]?([^\n]*)\n.*?^\1$""", re.DOTALL | re.MULTILINE)
_QUOTED = re.compile("'[^']*'|\"[^\"]*\"")
_COMMAND_EDITS = re.compile(
    r"(sed|perl) +-\w*i|(apply_patch|patch|git apply)\b|"
    r"(cat|echo|printf|tee)\b.*(?<![\d&])>>? *(?!/dev/|/tmp/|&)\S|tee "
)
_COMMAND_RUNS = re.compile(
    r"(\w+=\S+ +|timeout \S+ +)*(\./|(\S*/)?(python[\d.]*|pytest|coverage|tox|nox|uv|poetry|node|np[mx]|"
    r"pnpm|yarn|bun|deno|make|cargo|go|mvn|gradle|java|dotnet|ruby|bundle|php|bash|sh)\b|\S+ test\b)"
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
    return any(use.name in {each.name for uses in earlier for each in uses} for use in last if use.result is None)


def _last_edit_is_untested(uses: list[ToolUse], *, in_a_workspace: bool) -> bool:
    untested = False
    for use in uses:
        arguments = use.arguments if isinstance(use.arguments, dict) else {}
        command = arguments.get("command") or arguments.get("cmd") or arguments.get("commands") or ""
        if _EDITS_A_FILE.search(use.name) or (in_a_workspace and _EDITS.fullmatch(use.name)):
            untested |= command != "view"
        elif _TESTS.search(use.name):
            untested = False
        else:
            for each in _simple_commands(command):
                if _COMMAND_EDITS.match(each):
                    untested |= in_a_workspace
                elif _COMMAND_RUNS.match(each):
                    untested = False
    return untested


def _simple_commands(command: object) -> list[str]:
    """Without what is quoted in them, and without what only logs another's output."""
    script = "\n".join(map(str, command)) if isinstance(command, list) else str(command)
    script = re.sub(r"\| *tee\b", "| cat", _QUOTED.sub("text", _HERE_DOCUMENT.sub(r"\2", script)))
    return [each.strip() for each in re.split(r"[;|(\n]|&&", script)]
