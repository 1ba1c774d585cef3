"""Says what kind of edit each change between two requests is."""

import json
from dataclasses import dataclass, field

from agentbench.analysis.edits.causes import Difference, Why
from agentbench.analysis.edits.differ import ABSENT, Named, TextChange, ValueChange, changes_between
from agentbench.analysis.edits.textdiff import Hunk, hunks, tokens
from agentbench.analysis.edits.volatile import volatile_difference, volatile_fields
from agentbench.cassettes.masks import MatchRules
from agentbench.core.json_values import canonical, readable_json
from agentbench.providers.request import Request
from agentbench.providers.texts import SYSTEM, shows_result

_SCHEMA_KEYS = {"response_format", "tools", "functions", "text", "output_config", "toolConfig", "format"}


@dataclass
class Clues:
    """What the episode knows of where a prompt's text comes from."""

    task_texts: list[str] = field(default_factory=list)
    unrecorded_outputs: list[str] = field(default_factory=list)
    recorded_outputs: list[str] = field(default_factory=list)


def as_lines(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=1, sort_keys=True).replace("\\n", "\n")


def value_diff(old: object, new: object) -> list[str]:
    return [line for hunk in hunks(as_lines(old), as_lines(new))[:3] for line in hunk.lines()]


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
    if found:
        return found
    diff = value_diff(old.payload, new.payload)
    volatile = volatile_difference(as_lines(old.payload), as_lines(new.payload), diff)
    return [volatile or Difference(Why.MESSAGE_FORM, "form", diff=diff)]


def _explain_setting(change: ValueChange) -> Difference:
    key = str(change.path[0])
    old, new = (None if value is ABSENT else value for value in (change.old, change.new))
    if key in _SCHEMA_KEYS:  # a missing schema is shown as null
        return setting_difference(ValueChange(change.path, old, new))
    found = setting_difference(change)
    if fields := volatile_fields(key, old, new):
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
    elif volatile := volatile_difference(old, new, hunk.lines()):
        return volatile
    else:
        why = Why.SYSTEM if role == SYSTEM else Why.PROMPT
    edges = [line for line in (*hunk.new, hunk.before, hunk.after) if line]
    near_task = not added and any(line in text or text in line for line in edges for text in clues.task_texts)
    anchors = [f"above {hunk.before}", f"below {hunk.after}"]
    return Difference(why, signature, diff=hunk.lines(), anchors=anchors, words=words, near_task=near_task)
