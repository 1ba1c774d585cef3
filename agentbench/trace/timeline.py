"""Lays a trace out in time, for the report and for the OpenTelemetry export."""

from collections.abc import Sequence

from agentbench.trace.spans import LlmSpan, RoundSpan, Span, ToolSpan, by_parent

Timeline = list[tuple[int, int]]
"""The start and end of each span, in milliseconds from the start of the trace."""


def lay_out(spans: Sequence[Span]) -> Timeline:
    """Time is the recorded latency. A step starts once those before it have ended, apart from its `companions`."""
    children, times, beside = by_parent(spans), [(0, 0)] * len(spans), companions(spans)

    def place(parent: int | None, start: int, together: bool) -> int:
        end, running = start, dict[int, int]()
        for step in children.get(parent, ()):
            for ended in [] if together else running.keys() - beside.get(step.id, ()):
                start = max(start, running.pop(ended))
            latency = round(step.latency * 1000) if isinstance(step, LlmSpan | ToolSpan) else 0
            running[step.id] = finish = max(place(step.id, start, isinstance(step, RoundSpan)), start + latency)
            times[step.id], end = (start, finish), max(end, finish)
        return end

    place(None, 0, together=False)
    return times


def companions(spans: Sequence[Span]) -> dict[int, list[int]]:
    """For a step that began, in the recording, while earlier ones under the same parent were running: those."""
    turns = {step.id: step.turn for step in spans if isinstance(step, LlmSpan | ToolSpan) and step.turn}
    if not turns:
        return {}
    for step in reversed(spans):
        if (own := turns.get(step.id)) and step.parent is not None:
            above = turns.get(step.parent, own)
            turns[step.parent] = [min(own[0], above[0]), max(own[1], above[1])]
    found = {}
    for siblings in by_parent(spans).values():
        running: list[int] = []
        for step in siblings:
            own = turns.get(step.id)
            if running := [other for other in running if own and turns[other][1] > own[0]]:
                found[step.id] = running
            running = [*running, step.id] if own else []
    return found
