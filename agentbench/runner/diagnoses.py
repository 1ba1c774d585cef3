"""Rules that say, from a trace, what went wrong in an episode."""

import re
from collections import Counter
from itertools import groupby, pairwise

from agentbench.core.extraction import extract_code
from agentbench.core.json_values import readable_json
from agentbench.trace.conversation import ToolUse, Turn, read_conversation, tool_uses
from agentbench.trace.spans import ActSpan, PlanSpan, StopReason, ToolSpan
from agentbench.trace.trace import Trace

DIAGNOSES = {
    "no_code": "no code written",
    "no_edit": "no file changed",
    "never_run": "code never run",
    "untested_edit": "last edit never tested",
    "stopped_on_failure": "stopped on failing code",
    "loop_limit": "cut off by the loop limit",
    "step_limit": "cut off by a step limit",
    "repeated_action": "same action repeated with nothing changed",
    "repeated_call": "same tool call repeated with the same result",
    "tool_errors": "three tool errors in a row",
    "unknown_tool": "called a tool that does not exist",
    "broke_passing_code": "passing code rewritten into failing code",
    "examples_only": "passed the examples but not the hidden tests",
    "unusable_reply": "unusable decision or plan",
    "reply_cut_off": "reply cut off by max_tokens",
}


def diagnose(
    trace: Trace, answer: str | None, *, solved: bool, is_code: bool, changed_files: bool | None, hit_a_limit: bool
) -> list[str]:
    """`is_code` is whether the answer is scored by hidden tests. `changed_files` is None unless a folder is checked."""
    acts = trace.own(ActSpan)
    found = _about_tools(trace, answer, solved=solved, changed_files=changed_files) | {
        "no_edit": changed_files is False,
        "loop_limit": trace.stop_reason == StopReason.LOOP_LIMIT,
        "repeated_action": any(
            (one.role, one.action, one.output) == (other.role, other.action, other.output)
            for one, other in pairwise(acts)
        ),
        "unusable_reply": any(step.problem for step in trace.decisions) or any(p.problem for p in trace.own(PlanSpan)),
        "reply_cut_off": any(call.finish_reason == "length" for call in trace.llm_calls),
    }
    found["step_limit"] |= hit_a_limit
    if found["repeated_action"]:  # which says the same
        found["repeated_call"] = False
    if is_code:
        found |= _about_code(trace, extract_code(answer or ""), solved)
    return [name for name in DIAGNOSES if found.get(name)]


def _passed(run: ToolSpan) -> bool | None:
    """None for a user's own tool, whose result we cannot read."""
    return run.result["passed"] if run.name == "run_code" and isinstance(run.result, dict) else None


def _about_code(trace: Trace, code: str, solved: bool) -> dict[str, bool]:
    if not code or not (solved or any(word in code for word in ("def ", "class ", "lambda"))):
        return {"no_code": True}
    runs = trace.tool_calls
    of_answer = [run for run in runs if any(isinstance(text, str) and code in text for text in run.arguments.values())]
    passed = _passed(of_answer[-1]) if of_answer else None
    other_passed = any(_passed(run) for run in runs if run not in of_answer)
    return {
        "never_run": not of_answer,
        "stopped_on_failure": passed is False and trace.stop_reason != StopReason.LOOP_LIMIT,
        "broke_passing_code": other_passed and not solved and not passed,
        "examples_only": bool(passed and of_answer[-1].arguments.get("checks")) and not solved,
    }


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


def _about_tools(trace: Trace, answer: str | None, *, solved: bool, changed_files: bool | None) -> dict[str, bool]:
    """The diagnoses that need only tool calls, and so work for any agent."""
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
    """Whether the agent's last reply asked for a tool that it had used before, and not one that ends the work."""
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
    """A script's simple commands, without their quoted text, and without those that only log another's output."""
    script = "\n".join(map(str, command)) if isinstance(command, list) else str(command)
    script = re.sub(r"\| *tee\b", "| cat", _QUOTED.sub("text", _HERE_DOCUMENT.sub(r"\2", script)))
    return [each.strip() for each in re.split(r"[;|(\n]|&&", script)]
