"""A trace as a tree of lines, for a terminal."""

from agentbench.core.text import visible
from agentbench.trace import spans
from agentbench.trace.trace import Trace


def _brief(text: object) -> str:
    line = " ".join(str(text).split())
    return line if len(line) <= 60 else f"{line[:57]}..."


def _title(step: spans.Span) -> str:
    match step:
        case spans.RunSpan():
            return f"{step.role} ({step.mode}): {step.stop_reason or 'no news'}"
        case spans.ObserveSpan():
            return f"observe: {len(step.news)} new"
        case spans.ThinkSpan():
            return f"think: {step.problem or step.action or ('undecided' if step.error else 'stop')}"
        case spans.ActSpan():
            return f"act: {step.action}"
        case spans.PlanSpan():
            return f"plan: {step.problem or ', '.join(planned['task_type'] for planned in step.steps)}"
        case spans.StepSpan():
            return f"step {step.task_id}: {_brief(step.instruction)} ({'done' if step.success else 'failed'})"
        case spans.RecallSpan():
            best = f", first: {_brief(step.found[0]['content'])}" if step.found else ""
            return f"recall: {len(step.found)} found{best}"
        case spans.LlmSpan() if step.output is not None:
            return f"llm: {step.input_tokens or '?'} in, {step.output_tokens or '?'} out: {_brief(step.output)}"
        case spans.ToolSpan():
            return f"tool {step.name}: {_brief(step.result)}"
    return step.name


def render(trace: Trace) -> str:
    children = spans.by_parent(trace.spans)

    def lines(step: spans.Span, depth: int, todo: str | None) -> list[str]:
        inside = children.get(step.id, [])
        if isinstance(step, spans.RunSpan) and not step.stop_reason:
            inside = []
        silent = isinstance(step, spans.ActionSpan) and step.name == todo
        error = f" [{_brief(step.error)}]" if step.error and not any(inner.error for inner in inside) else ""
        own = [] if silent and not error else ["  " * depth + visible(_title(step) + error)]
        return own + [
            line for inner in inside for line in lines(inner, depth + len(own), getattr(step, "action", None))
        ]

    return "".join(f"{line}\n" for root in children.get(None, []) for line in lines(root, 0, None))
