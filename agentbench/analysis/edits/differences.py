"""Says how an episode's calls differ from its cassette."""

from typing import NamedTuple

from agentbench.analysis.edits.causes import Difference, Why
from agentbench.analysis.edits.requests import (
    Clues,
    as_lines,
    request_differences,
    value_diff,
)
from agentbench.analysis.edits.textdiff import overlap
from agentbench.analysis.edits.volatile import volatile_difference
from agentbench.calls.replayer import CassetteMismatch
from agentbench.cassettes.calls import Call, FunctionCall, ModelCall, flatten
from agentbench.cassettes.masks import MatchRules
from agentbench.core.json_values import canonical


def explain(mismatch: CassetteMismatch, clues: Clues) -> list[Difference]:
    found = [_tool_output(old, new) for old, new in mismatch.differing_tools]
    waiting, rules = list(mismatch.unplayed), mismatch.rules.remembering()
    if call := mismatch.outlasted or next(iter([] if mismatch.missed else mismatch.unmade), None):
        found.append(_in_control_flow(Why.WAITS if mismatch.outlasted else Why.FEWER_CALLS, call))
        found[-1].role, found[-1].action = call.role, call.action
    for call in [] if mismatch.outlasted else mismatch.missed:
        for difference in _explain_miss(call, waiting, clues, rules):
            difference.role, difference.action = call.role, call.action
            found.append(difference)
    return found


class _Origin(NamedTuple):
    tool: str | None
    """None for a model call."""
    action: str

    @classmethod
    def of(cls, call: Call) -> "_Origin":
        return cls(call.name if isinstance(call, FunctionCall) else None, call.action)

    def __str__(self) -> str:
        what = "model call" if self.tool is None else f"call of the tool {self.tool}"
        return f"{what} from {self.action}" if self.action else what


def _in_control_flow(why: Why, *calls: Call) -> Difference:
    origins = [_Origin.of(call) for call in calls]
    return Difference(why, canonical(origins), list(map(str, origins)))


def _explain_miss(call: Call, waiting: list[Call], clues: Clues, rules: MatchRules) -> list[Difference]:
    """Takes the recorded call that this one replaces out of `waiting`."""
    origin = _Origin.of(call)
    if waiting and isinstance(waiting[0], FunctionCall) and _Origin.of(waiting[0]) != origin:
        inside = [inner for inner in flatten(waiting[0].inner) if _Origin.of(inner) == origin]
        if inside:
            waiting[:1] = inside
    if waiting and (_Origin.of(waiting[0]) == origin or likeness(waiting[0], call) > 0.8):
        old = waiting[0]
        # Calls that nothing tells apart by name: a far better match further on means that this one has moved.
        alike = likeness(old, call)
        if alike < 0.5 and any(likeness(later, call) > alike + 0.3 for later in waiting[1:20]):
            return [_in_control_flow(Why.EARLIER, call)]
        del waiting[0]
        if isinstance(old, ModelCall) and isinstance(call, ModelCall):
            return request_differences(rules.applied(old.request), rules.applied(call.request), clues)
        if isinstance(old, FunctionCall) and isinstance(call, FunctionCall):
            before, after = rules.masked(old.arguments), rules.masked(call.arguments)
            diff = value_diff(before, after)
            if volatile := volatile_difference(as_lines(before), as_lines(after), diff):
                return [volatile]
            return [Difference(Why.TOOL_ARGUMENTS, call.name, [call.name], diff=diff)]
    if any(_Origin.of(later) == origin for later in waiting):
        return [_in_control_flow(Why.ORDER, call, waiting[0])]
    return [_in_control_flow(Why.MORE_CALLS, call)]


def _tool_output(old: FunctionCall, new: FunctionCall) -> Difference:
    diff = value_diff(old.error or old.result, new.error or new.result)
    return Difference(Why.TOOL_OUTPUT, old.name, [old.name], old.role, old.action, diff)


def likeness(one: Call, other: Call) -> float:
    if not (isinstance(one, ModelCall) and isinstance(other, ModelCall)):
        return 0.0
    first, second = (
        {word for message in call.request.prompt.messages[-1:] for word in message["content"].split()}
        for call in (one, other)
    )
    return overlap(first, second)
