"""Says what kind of edit each change between two requests is, or that the text only varies from run to run."""

import json
import re
from dataclasses import dataclass, field, replace

from agentbench.analysis.edits.causes import Difference, Why
from agentbench.analysis.edits.differ import ABSENT, Named, TextChange, ValueChange, changes_between
from agentbench.analysis.edits.textdiff import Hunk, hunks, tokens
from agentbench.cassettes.masks import MatchRules
from agentbench.core.json_values import Json, canonical, readable_json
from agentbench.providers.request import Request
from agentbench.providers.texts import SYSTEM, shows_result

_SCHEMA_KEYS = {"response_format", "tools", "functions", "text", "output_config", "toolConfig", "format"}
_LONG_FRACTION = r"\b\d+\.\d{5,}\b"
_LABELS = {
    "tmp": "a temp path",
    "uuid": "a UUID",
    "date": "a date or time",
    "time": "a date or time",
    "duration": "a duration",
    "address": "a memory address",
    r"Linux \d.*": "the kernel's version",
    _LONG_FRACTION: "a random or measured number",
}
_ID = r"(?=[A-Za-z]*\d)[A-Za-z\d]{8,}"
_ID_FIELDS = ("user", "metadata", "client_metadata", "prompt_cache_key", "safety_identifier", "session_id")


def _covering(old: str, new: str) -> list[str]:
    """The masks that make two texts equal. Empty if the texts differ in more than masks can hide."""

    def are_equal(masks: list[str]) -> bool:
        return MatchRules(mask=tuple(masks)).masked_text(old) == MatchRules(mask=tuple(masks)).masked_text(new)

    needed = list(_LABELS)
    if not are_equal(needed):
        needed.remove(_LONG_FRACTION)  # this mask is applied first, and may have taken a part of a time
        if not are_equal(needed):
            return []
    for mask in reversed(list(needed)):
        if are_equal(fewer := [other for other in needed if other != mask]):
            needed = fewer
    return needed


def _volatile_difference(old: str, new: str, diff: list[str]) -> Difference | None:
    if not (masks := _covering(old, new)):
        return None
    label = " and ".join(dict.fromkeys(_LABELS[mask] for mask in masks))
    return Difference(Why.VOLATILE, label, [label], diff=diff, match={"mask": masks})


def _volatile_fields(key: str, old: Json, new: Json) -> list[str]:
    """The paths under a request's key at which only an id or a time differs."""
    if old is None or new is None or key == "model":
        return []
    before, after = canonical(old), canonical(new)
    has_other_id = key in _ID_FIELDS and re.findall(_ID, before) != re.findall(_ID, after)
    if not (has_other_id or (isinstance(old, str | dict) and _covering(before, after))):
        return []
    if isinstance(old, dict) and isinstance(new, dict):
        names = sorted(name for name in old.keys() | new.keys() if old.get(name) != new.get(name))
        return [key] if len(names) > 2 or any("." in name for name in names) else [f"{key}.{name}" for name in names]
    return [key]


@dataclass
class Clues:
    """What the episode knows of where a prompt's text comes from."""

    task_texts: list[str] = field(default_factory=list)
    unrecorded_outputs: list[str] = field(default_factory=list)
    recorded_outputs: list[str] = field(default_factory=list)


def _as_lines(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=1, sort_keys=True).replace("\\n", "\n")


def value_diff(old: object, new: object) -> list[str]:
    return [line for hunk in hunks(_as_lines(old), _as_lines(new))[:3] for line in hunk.lines()]


def value_difference(old: object, new: object, otherwise: Difference) -> Difference:
    """The difference between two values: `otherwise` with their diff, unless only volatile text differs."""
    diff = value_diff(old, new)
    return _volatile_difference(_as_lines(old), _as_lines(new), diff) or replace(otherwise, diff=diff)


def model_difference(old: str | None, new: str | None) -> Difference:
    diff = [f"-model: {old}", f"+model: {new}"]
    return Difference(Why.MODEL, canonical(diff), ["model"], diff=diff, setting=("model", str(new)))


def setting_difference(change: ValueChange) -> Difference:
    path, old, new = change
    name = path[-1].name if isinstance(path[-1], Named) else str(path[-1])
    if path[0] in _SCHEMA_KEYS:
        diff = value_diff(*(None if value is ABSENT else value for value in (old, new)))
        diff = [line for line in diff if line[1:] != "null"] if ABSENT in (old, new) else diff
        return Difference(Why.SCHEMA, canonical([name, [line for line in diff if line[0] != " "]]), [name], diff=diff)
    diff = [f"{sign}{name}: {readable_json(value)}" for sign, value in (("-", old), ("+", new)) if value is not ABSENT]
    signature = name if name == "seed" else canonical(diff)  # each trial has a seed of its own
    setting = None if new is ABSENT else (name, readable_json(new).strip('"'))
    return Difference(Why.MODEL if name == "model" else Why.PARAMETER, signature, [name], diff=diff, setting=setting)


def request_differences(old: Request, new: Request, clues: Clues) -> list[Difference]:
    """Why the new request does not match the recorded one. The suite's `match` has been applied to both."""
    if old.model != new.model and old.payload.get("model") == new.payload.get("model"):  # the path names the model
        return [model_difference(old.model, new.model)]
    if old.operation != new.operation:
        diff = [f"-{old.operation}", f"+{new.operation}"]
        return [Difference(Why.OPERATION, canonical(diff), diff=diff)]
    found = []
    for change in changes_between(old, new, MatchRules(), in_detail=False):
        if isinstance(change, ValueChange):
            found.append(_explain_setting(change))
        elif isinstance(change, TextChange):
            found += _explain_text(change, clues)
    return found or [value_difference(old.payload, new.payload, Difference(Why.MESSAGE_FORM, "form"))]


def _explain_setting(change: ValueChange) -> Difference:
    key = str(change.path[0])
    old, new = (None if value is ABSENT else value for value in (change.old, change.new))
    if key in _SCHEMA_KEYS:  # a missing schema is shown as null
        return setting_difference(ValueChange(change.path, old, new))
    found = setting_difference(change)
    if fields := _volatile_fields(key, old, new):
        return Difference(Why.VOLATILE_FIELD, key, [key], diff=found.diff, match={"ignore": fields})
    return found


def _explain_text(change: TextChange, clues: Clues) -> list[Difference]:
    role, old, new = change
    edited_tasks = [text for text in clues.task_texts if text in new and text not in old]
    parts = hunks(old, new) if old and new else [Hunk(None, old.splitlines(), new.splitlines(), None)]
    return [_explain_hunk(role, hunk, new, edited_tasks, clues) for hunk in parts]


def _explain_hunk(role: str, hunk: Hunk, message: str, edited_tasks: list[str], clues: Clues) -> Difference:
    old, new = hunk.texts
    removed, added = hunk.changed_tokens()
    words = [word for word in removed + added if word.isalnum()]
    signature = canonical([[word for word in side if word.strip()] for side in (removed, added)])
    new_words = {word for word in added if word.strip()}

    def comes_from(texts: list[str]) -> bool:
        return any(
            any(line.strip() and (line.strip() in text or text in line) for line in hunk.new or [hunk.before or ""])
            and new_words <= set(tokens(text))
            for text in texts
        )

    if comes_from(edited_tasks):
        why = Why.TASK
    elif (shows_result(role, new) and not any(text in message for text in clues.recorded_outputs)) or (
        new_words and comes_from([text for text in clues.unrecorded_outputs if text in message])
    ):
        why, signature = Why.UNRECORDED_TOOL, ""
    elif "".join(old.split()) == "".join(new.split()):
        why, signature = Why.WHITESPACE, canonical([removed, added])
    elif volatile := _volatile_difference(old, new, hunk.lines()):
        return volatile
    else:
        why = Why.SYSTEM if role == SYSTEM else Why.PROMPT
    edges = [line for line in (*hunk.new, hunk.before, hunk.after) if line]
    near_task = not added and any(line in text or text in line for line in edges for text in clues.task_texts)
    anchors = [f"above {hunk.before}", f"below {hunk.after}"]
    return Difference(why, signature, diff=hunk.lines(), anchors=anchors, words=words, near_task=near_task)
