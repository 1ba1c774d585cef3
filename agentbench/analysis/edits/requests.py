"""Says how two requests differ."""

import json

from agentbench.analysis.edits.causes import Difference, Why
from agentbench.analysis.edits.text_changes import Clues, message_differences
from agentbench.analysis.edits.textdiff import hunks
from agentbench.analysis.edits.volatile import volatile_difference, volatile_fields
from agentbench.core.json_values import JsonObject, canonical, readable_json
from agentbench.providers.request import Request

SCHEMA_KEYS = {"response_format", "tools", "functions", "text", "output_config", "toolConfig", "format"}


def as_lines(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=1, sort_keys=True).replace("\\n", "\n")


def value_diff(old: object, new: object) -> list[str]:
    return [line for hunk in hunks(as_lines(old), as_lines(new))[:3] for line in hunk.lines()]


def model_difference(old: str | None, new: str | None) -> Difference:
    diff = [f"-model: {old}", f"+model: {new}"]
    return Difference(Why.MODEL, canonical(diff), ["model"], diff=diff, setting=("model", str(new)))


def request_differences(old_request: Request, new_request: Request, clues: Clues) -> list[Difference]:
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
    return [volatile_difference(as_lines(old), as_lines(new), diff) or Difference(Why.MESSAGE_FORM, "form", diff=diff)]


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
