"""Says how an episode's calls differ from its cassette."""

import json
from typing import NamedTuple

from agentbench.common.json_values import JsonObject, canonical, readable_json
from agentbench.edits.causes import Difference, Why
from agentbench.edits.text_changes import Clues, message_differences
from agentbench.edits.textdiff import hunks, overlap
from agentbench.edits.volatile import volatile_difference, volatile_fields
from agentbench.providers.request import Request
from agentbench.recording.calls import Call, ModelCall, ToolCall, flatten
from agentbench.recording.masks import MatchRules
from agentbench.recording.playback import Playback

SCHEMA_KEYS = {"response_format", "tools", "functions", "text", "output_config", "toolConfig", "format"}


def explain(playback: Playback, clues: Clues) -> list[Difference]:
    found = [_tool_output(old, new) for old, new in playback.differing_tools]
    waiting = playback.matcher.unplayed
    if call := playback.outlasted or next(iter([] if playback.missed else playback.unmade), None):
        found.append(_in_control_flow(Why.WAITS if playback.outlasted else Why.FEWER_CALLS, call))
        found[-1].role, found[-1].action = call.role, call.action
    for call in [] if playback.outlasted else playback.missed:
        for difference in _explain_miss(call, waiting, clues, playback.matcher.rules):
            difference.role, difference.action = call.role, call.action
            found.append(difference)
    return found


class _Origin(NamedTuple):
    tool: str | None
    """None for a model call."""
    action: str

    @classmethod
    def of(cls, call: Call) -> "_Origin":
        return cls(call.name if isinstance(call, ToolCall) else None, call.action)

    def __str__(self) -> str:
        what = "model call" if self.tool is None else f"call of the tool {self.tool}"
        return f"{what} from {self.action}" if self.action else what


def _in_control_flow(why: Why, *calls: Call) -> Difference:
    origins = [_Origin.of(call) for call in calls]
    return Difference(why, canonical(origins), list(map(str, origins)))


def _explain_miss(call: Call, waiting: list[Call], clues: Clues, rules: MatchRules) -> list[Difference]:
    """Takes the recorded call that this one replaces out of `waiting`."""
    origin = _Origin.of(call)
    if waiting and isinstance(waiting[0], ToolCall) and _Origin.of(waiting[0]) != origin:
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
            return _request_differences(rules.applied(old.request), rules.applied(call.request), clues)
        if isinstance(old, ToolCall) and isinstance(call, ToolCall):
            before, after = rules.masked(old.arguments), rules.masked(call.arguments)
            diff = value_diff(before, after)
            if volatile := volatile_difference(_as_lines(before), _as_lines(after), diff):
                return [volatile]
            return [Difference(Why.TOOL_ARGUMENTS, call.name, [call.name], diff=diff)]
    if any(_Origin.of(later) == origin for later in waiting):
        return [_in_control_flow(Why.ORDER, call, waiting[0])]
    return [_in_control_flow(Why.MORE_CALLS, call)]


def _tool_output(old: ToolCall, new: ToolCall) -> Difference:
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


def _as_lines(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=1, sort_keys=True).replace("\\n", "\n")


def value_diff(old: object, new: object) -> list[str]:
    return [line for hunk in hunks(_as_lines(old), _as_lines(new))[:3] for line in hunk.lines()]


def model_difference(old: str | None, new: str | None) -> Difference:
    diff = [f"-model: {old}", f"+model: {new}"]
    return Difference(Why.MODEL, canonical(diff), ["model"], diff=diff, setting=("model", str(new)))


def _request_differences(old_request: Request, new_request: Request, clues: Clues) -> list[Difference]:
    models = [request.prompt.model for request in (old_request, new_request)]
    if models[0] != models[1] and old_request.payload.get("model") == new_request.payload.get("model"):  # in the path
        return [model_difference(*models)]
    if old_request.operation != new_request.operation:
        diff = [f"-{old_request.operation}", f"+{new_request.operation}"]
        return [Difference(Why.OPERATION, canonical(diff), diff=diff)]
    old, new = old_request.payload, new_request.payload
    found = [
        _setting_difference(key, old, new)
        for key in sorted((old.keys() | new.keys()) - new_request.provider.conversation_keys)
        if canonical(old.get(key, [None])) != canonical(new.get(key, [None]))
    ]
    found += message_differences(old_request.prompt.messages, new_request.prompt.messages, clues)
    if found:
        return found
    diff = value_diff(old, new)
    return [
        volatile_difference(_as_lines(old), _as_lines(new), diff) or Difference(Why.MESSAGE_FORM, "form", diff=diff)
    ]


def _setting_difference(key: str, old: JsonObject, new: JsonObject) -> Difference:
    if key in SCHEMA_KEYS:
        return schema_difference(key, value_diff(old.get(key), new.get(key)))
    diff = [f"{sign}{key}: {readable_json(side[key])}" for sign, side in (("-", old), ("+", new)) if key in side]
    if fields := volatile_fields(key, old.get(key), new.get(key)):
        return Difference(Why.VOLATILE_FIELD, key, [key], diff=diff, match={"ignore": fields})
    return parameter_difference(key, diff, readable_json(new[key]) if key in new else None)


def schema_difference(name: str, diff: list[str]) -> Difference:
    return Difference(Why.SCHEMA, canonical([name, [line for line in diff if line[0] != " "]]), [name], diff=diff)


def parameter_difference(name: str, diff: list[str], new_json: str | None) -> Difference:
    signature = name if name == "seed" else canonical(diff)  # each trial has a seed of its own
    setting = None if new_json is None else (name, new_json.strip('"'))
    return Difference(Why.MODEL if name == "model" else Why.PARAMETER, signature, [name], diff=diff, setting=setting)
