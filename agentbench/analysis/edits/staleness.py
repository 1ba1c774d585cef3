"""Says how the calls of a stale episode differ from its cassette, and what recording it again will take."""

import json
from collections import Counter
from dataclasses import dataclass, replace

from agentbench.analysis.comparing import grouped
from agentbench.analysis.edits.causes import Difference, Why
from agentbench.analysis.edits.requests import (
    Clues,
    model_difference,
    request_differences,
    value_diff,
    value_difference,
)
from agentbench.analysis.edits.textdiff import overlap
from agentbench.calls.replayer import CassetteMismatch
from agentbench.calls.uses import ToolEdit
from agentbench.cassettes.calls import Call, FunctionCall, ModelCall, flatten, model_calls
from agentbench.cassettes.masks import MatchRules
from agentbench.core.errors import shown
from agentbench.core.json_values import canonical, digest, leaves
from agentbench.core.task import Task
from agentbench.core.text import listed, storable
from agentbench.core.usage import Usage
from agentbench.providers.request import Request
from agentbench.runner.record import EpisodeRecord
from agentbench.trace.lines import spans_of
from agentbench.trace.spans import ActionSpan, LlmSpan, Span, ToolSpan
from agentbench.trace.trace import Trace


def explain(mismatch: CassetteMismatch, clues: Clues) -> list[Difference]:
    found: list[tuple[Call, Difference]] = []
    for old, new in mismatch.differing_tools:
        diff = value_diff(old.error or old.result, new.error or new.result)
        found.append((old, Difference(Why.TOOL_OUTPUT, old.name, [old.name], diff=diff)))
    waiting, rules = list(mismatch.unplayed), mismatch.rules.remembering()
    if call := mismatch.outlasted or next(iter([] if mismatch.missed else mismatch.unmade), None):
        found.append((call, _in_control_flow(Why.WAITS if mismatch.outlasted else Why.FEWER_CALLS, call)))
    for call in [] if mismatch.outlasted else mismatch.missed:
        found += [(call, difference) for difference in _explain_miss(call, waiting, clues, rules)]
    in_calls = [replace(difference, role=call.role, action=call.action) for call, difference in found]
    return tool_differences(mismatch.tool_edits) + in_calls


def tool_differences(edits: list[ToolEdit]) -> list[Difference]:
    """One difference for the edited code of each file, and one for the changed files of each folder."""
    differences = []
    groups = grouped(
        ((each.tool, each.is_code, each.file if each.is_code else each.file.parent), each) for each in edits
    )
    for (tool, is_code, place), own in groups.items():
        if is_code:  # names that are made up or local would tell the user nothing
            names = dict.fromkeys(each.name.strip("@.()*") for each in own)
            what = " in ".join(filter(None, [listed([name for name in names if name]), shown(place)]))
        else:
            what = listed(list(dict.fromkeys(shown(each.file) for each in own)))
        differences.append(Difference(Why.TOOL_CODE if is_code else Why.TOOL_FILE, f"{tool} {what}", [tool, what]))
    return differences


def _origin(call: Call) -> tuple[str | None, str]:
    """The tool, which is None for a model call, and the action that made the call."""
    return call.name if isinstance(call, FunctionCall) else None, call.action


def _in_control_flow(why: Why, *calls: Call) -> Difference:
    origins, subjects = list(map(_origin, calls)), []
    for tool, action in origins:
        what = "model call" if tool is None else f"call of the tool {tool}"
        subjects.append(f"{what} from {action}" if action else what)
    return Difference(why, canonical(origins), subjects)


def _explain_miss(call: Call, waiting: list[Call], clues: Clues, rules: MatchRules) -> list[Difference]:
    """Explains a call that the cassette lacks, and takes the recorded call that it replaces out of `waiting`."""
    origin = _origin(call)
    if waiting and isinstance(waiting[0], FunctionCall) and _origin(waiting[0]) != origin:
        inside = [inner for inner in flatten(waiting[0].inner) if _origin(inner) == origin]
        if inside:
            waiting[:1] = inside
    if waiting and (_origin(waiting[0]) == origin or likeness(waiting[0], call) > 0.8):
        old = waiting[0]
        # Calls that nothing tells apart by name: a far better match further on means that this one has moved.
        alike = likeness(old, call)
        if alike < 0.5 and any(likeness(later, call) > alike + 0.3 for later in waiting[1:20]):
            return [_in_control_flow(Why.EARLIER, call)]
        del waiting[0]
        if isinstance(old, ModelCall) and isinstance(call, ModelCall):
            return request_differences(rules.applied(old.request), rules.applied(call.request), clues)
        if isinstance(old, FunctionCall) and isinstance(call, FunctionCall):
            otherwise = Difference(Why.TOOL_ARGUMENTS, call.name, [call.name])
            return [value_difference(rules.masked(old.arguments), rules.masked(call.arguments), otherwise)]
    if any(_origin(later) == origin for later in waiting):
        return [_in_control_flow(Why.ORDER, call, waiting[0])]
    return [_in_control_flow(Why.MORE_CALLS, call)]


def likeness(one: Call, other: Call) -> float:
    if not (isinstance(one, ModelCall) and isinstance(other, ModelCall)):
        return 0.0
    return overlap(_last_words(one.request), _last_words(other.request))


def _last_words(request: Request) -> set[str]:
    return {word for message in request.messages[-1:] for word in message["content"].split()}


@dataclass
class Staleness:
    name: str
    path: str
    """The suite or test file."""
    variant: str
    task: str
    differences: list[Difference]
    to_record: dict[str, int]
    """The tokens of each recorded call that was not reached, by an id that variants which share the call share."""


def staleness(record: EpisodeRecord) -> Staleness:
    mismatch, task = record.mismatch, record.task
    assert mismatch and record.trace, "the episode is stale"
    if mismatch.recorded is None:
        calls = waiting = mismatch.of_another_model or []
        differences = [_without_cassette(mismatch)]
    else:
        clues = _clues(Trace(spans_of(json.loads(record.trace[0]))), task)
        differences, calls = explain(mismatch, clues), mismatch.recorded
        waiting = mismatch.unplayed if any(isinstance(call, ModelCall) for call in mismatch.missed) else []
    # Variants that shared their old calls share the new ones only if they now ask the same.
    group = digest(record.path, mismatch.location.relative.name, *(call.key for call in mismatch.missed[:1]))
    waiting_ids, seen, to_record = set(map(id, flatten(waiting))), Counter[str](), {}
    for call in flatten(calls):
        seen[call.key] += 1
        if id(call) in waiting_ids and isinstance(call, ModelCall) and call.response:
            reply = call.request.provider.read_reply(call.response)
            to_record[digest(group, call.key, str(seen[call.key]))] = Usage.of(reply).total_tokens
    for difference in differences:
        difference.diff = list(map(storable, difference.diff))
        difference.anchors = list(map(storable, difference.anchors))
    variant = record.result.variant if record.result else ""
    return Staleness(record.name, record.path, variant, task.id if task else record.name, differences, to_record)


def _without_cassette(mismatch: CassetteMismatch) -> Difference:
    if mismatch.is_renamed:
        return Difference(Why.RENAMED, "renamed")
    if not mismatch.of_another_model:
        return Difference(Why.UNRECORDED, "")
    old, new = (model_calls(calls)[0].request.model for calls in (mismatch.of_another_model, mismatch.missed))
    return replace(model_difference(old, new), signature=str([old, new]))


def _clues(trace: Trace, task: Task | None) -> Clues:
    recorded = [step for step in trace.spans if isinstance(step, LlmSpan | ToolSpan)]
    above_recorded = {above.id for step in recorded for above in trace.ancestors(step)}
    unrecorded = [step for step in trace.spans if type(step) in (ActionSpan, Span) and step.id not in above_recorded]
    results = [str(leaf) for call in trace.of_kind(ToolSpan) for leaf in leaves(call.result)]
    return Clues(
        task_texts=[text.strip() for text in (task.prompt, *task.examples)] if task else [],
        unrecorded_outputs=[text for step in unrecorded if (text := (step.output or "").strip())],
        recorded_outputs=[text for text in results if text.strip()],
    )
