"""Rules that say, from a trace, what went wrong in an episode."""

from itertools import pairwise

from agentbench.core.extraction import extract_code
from agentbench.runner.tool_diagnoses import about_tools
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
    found = about_tools(trace, answer, solved=solved, changed_files=changed_files) | {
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
