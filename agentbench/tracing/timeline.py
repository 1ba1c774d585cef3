"""Lays a trace out in time, for the report and for the OpenTelemetry export."""

from collections.abc import Sequence

from agentbench.tracing.spans import LlmSpan, RoundSpan, Span, ToolSpan, by_parent

Timeline = list[tuple[int, int]]
"""The start and end of each span, in milliseconds from the start of the trace."""


def lay_out(spans: Sequence[Span]) -> Timeline:
    """Time is the recorded latency. Steps follow one another, but the roles of a team's round start together."""
    children, times = by_parent(spans), [(0, 0)] * len(spans)

    def place(parent: int | None, start: int, together: bool) -> int:
        end = start
        for step in children.get(parent, ()):
            begin = start if together else end
            latency = round(step.latency * 1000) if isinstance(step, LlmSpan | ToolSpan) else 0
            finish = max(place(step.id, begin, isinstance(step, RoundSpan)), begin + latency)
            times[step.id], end = (begin, finish), max(end, finish)
        return end

    place(None, 0, together=False)
    return times
