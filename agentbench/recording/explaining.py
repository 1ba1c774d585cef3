"""Says how an episode's calls differ from its cassette."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from agentbench.recording.calls import Call, ModelCall, ToolCall, canonical, flatten, readable_json
from agentbench.recording.player import Player
from agentbench.recording.protocols import read_messages
from agentbench.recording.textdiff import Hunk, hunks, tokens

_MESSAGE_KEYS = {"messages", "input", "prompt", "system", "instructions"}
_SCHEMA_KEYS = {"response_format", "tools", "functions", "text", "output_config"}
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*"
_VOLATILE = {
    "a temp path": r"(?:/private)?(?:/tmp|/var/folders|/var/tmp)/[^\s'\"]+",
    "a UUID": r"\b[0-9a-fA-F]{8}(?:-?[0-9a-fA-F]{4}){3}-?[0-9a-fA-F]{12}\b",
    "a date or time": (
        r"\b\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d[\d:.]*)?|\b\d\d?[/.]\d\d?[/.]\d{4}\b|\b\d\d?:\d\d(?::\d\d[\d.]*)?|"
        rf"\b1\d{{9,18}}(?:\.\d+)?\b|\b(?:[A-Z][a-z]+,? )?(?:{_MONTH} +\d\d?,? \d{{4}}|\d\d? {_MONTH} \d{{4}})"
    ),
    "a memory address": r"\b0x[0-9a-f]{6,}",
    "a random or measured number": r"\b\d+\.\d{5,}\b",
}


@dataclass
class Difference:
    """One way in which one episode is stale. Those of the same edit have the same `kind` and `signature`."""

    kind: str
    title: str
    signature: str
    role: str = ""
    action: str = ""
    diff: list[str] = field(default_factory=list)
    anchors: list[str] = field(default_factory=list)
    """The unchanged lines around a changed text."""
    words: list[str] = field(default_factory=list)
    """The words that it removed or added."""
    near_task: bool = False
    """Whether text was removed at the edge of the task's, where it may have been the task's or the template's."""


@dataclass
class Clues:
    """What the episode knows of where a prompt's text comes from."""

    task_texts: list[str] = field(default_factory=list)
    unrecorded_outputs: list[str] = field(default_factory=list)
    recorded_outputs: list[str] = field(default_factory=list)


def explain(player: Player, clues: Clues) -> list[Difference]:
    found = [_tool_output(old, new) for old, new in player.differing_tools]
    waiting = player.unplayed
    if not player.missed and waiting and player.must_play_all:
        title = f"fewer calls: the agent ends before the recorded {_describe(waiting[0])}"
        found.append(Difference("fewer_calls", title, title, waiting[0].role, waiting[0].action))
    for call in player.missed:
        for difference in _explain_miss(call, waiting, clues):
            difference.role, difference.action = call.role, call.action
            found.append(difference)
    return found


def _describe(call: Call) -> str:
    what = f"call of the tool {call.name}" if isinstance(call, ToolCall) else "model call"
    return f"{what} from {call.action}" if call.action else what


def _explain_miss(call: Call, waiting: list[Call], clues: Clues) -> list[Difference]:
    """Takes the recorded call that this one replaces out of `waiting`."""
    if waiting and isinstance(waiting[0], ToolCall) and _describe(waiting[0]) != _describe(call):
        inside = [inner for inner in flatten(waiting[0].inner) if _describe(inner) == _describe(call)]
        if inside:
            waiting[:1] = inside
    if waiting and (_describe(waiting[0]) == _describe(call) or _likeness(waiting[0], call) > 0.8):
        old = waiting[0]
        # Calls that nothing tells apart by name: a far better match further on means that this one has moved.
        likeness = _likeness(old, call)
        if likeness < 0.5 and any(_likeness(later, call) > likeness + 0.3 for later in waiting[1:20]):
            title = f"another order: a {_describe(call)} comes earlier than it was recorded"
            return [Difference("order", title, title)]
        del waiting[0]
        if isinstance(old, ModelCall) and isinstance(call, ModelCall):
            return _request_differences(old, call, clues)
        if isinstance(old, ToolCall) and isinstance(call, ToolCall):
            title = f"the arguments of the tool {call.name} changed"
            return [Difference("tool_arguments", title, call.name, diff=_value_diff(old.arguments, call.arguments))]
    if any(_describe(later) == _describe(call) for later in waiting):
        title = f"another order: a {_describe(call)} comes where a {_describe(waiting[0])} was recorded"
        return [Difference("order", title, title)]
    title = f"more calls: a {_describe(call)} that was not recorded"
    return [Difference("more_calls", title, title)]


def _likeness(one: Call, other: Call) -> float:
    if not (isinstance(one, ModelCall) and isinstance(other, ModelCall)):
        return 0.0
    first, second = (
        {word for message in read_messages(call.request.payload)[-1:] for word in message["content"].split()}
        for call in (one, other)
    )
    return len(first & second) / (len(first | second) or 1)


def _tool_output(old: ToolCall, new: ToolCall) -> Difference:
    diff = _value_diff(old.error or old.result, new.error or new.result)
    return Difference("tool_output", f"the tool {old.name} gives another result", old.name, old.role, old.action, diff)


def _as_lines(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, indent=1, sort_keys=True).replace("\\n", "\n")


def _value_diff(old: Any, new: Any) -> list[str]:
    return [line for hunk in hunks(_as_lines(old), _as_lines(new))[:3] for line in hunk.lines()]


def _request_differences(old_call: ModelCall, new_call: ModelCall, clues: Clues) -> list[Difference]:
    old, new = old_call.request.payload, new_call.request.payload
    if old_call.request.operation != new_call.request.operation:
        diff = [f"-{old_call.request.operation}", f"+{new_call.request.operation}"]
        return [Difference("parameter", "the API operation changed", canonical(diff), diff=diff)]
    found = []
    for key in sorted((old.keys() | new.keys()) - _MESSAGE_KEYS):
        if canonical(old.get(key, [None])) == canonical(new.get(key, [None])):
            continue
        if key in _SCHEMA_KEYS:
            diff = _value_diff(old.get(key), new.get(key))
            changed = [line for line in diff if line[0] != " "]
            found.append(Difference("schema", f"the schema in `{key}` changed", canonical([key, changed]), diff=diff))
        else:
            diff = [
                f"{sign}{key}: {readable_json(side[key])}" for sign, side in (("-", old), ("+", new)) if key in side
            ]
            kind, title = (
                ("model", "the model changed") if key == "model" else ("parameter", f"the parameter {key} changed")
            )
            found.append(Difference(kind, title, key if key == "seed" else canonical(diff), diff=diff))
    found += _message_differences(read_messages(old), read_messages(new), clues)
    if not found:
        diff = _value_diff(old, new)
        found.append(Difference("prompt", "the form of the messages changed", "form", diff=diff))
    return found


def _message_differences(old: list[dict[str, str]], new: list[dict[str, str]], clues: Clues) -> list[Difference]:
    def parts(messages: list[dict[str, str]]) -> tuple[str, list[dict[str, str]]]:
        system = [message for message in messages if message["role"] in ("system", "developer")]
        return "\n".join(m["content"] for m in system), [message for message in messages if message not in system]

    (old_system, old_turns), (new_system, new_turns) = parts(old), parts(new)
    texts = [("system", old_system, new_system)]
    if len(old_turns) == len(new_turns):
        texts += [(b["role"], a["content"], b["content"]) for a, b in zip(old_turns, new_turns, strict=True)]
    else:
        before, after = ("\n".join(f"[{m['role']}]\n{m['content']}" for m in turns) for turns in (old_turns, new_turns))
        texts.append(("user", before, after))
    found = []
    for role, before, after in texts:
        if before == after:
            continue
        changes = (
            hunks(before, after) if before and after else [Hunk(None, before.splitlines(), after.splitlines(), None)]
        )
        edited_tasks = [text for text in clues.task_texts if text in after and text not in before]
        found += [_text_difference(role, hunk, after, edited_tasks, clues) for hunk in changes]
    return found


def _volatile(old: str, new: str) -> str | None:
    changed = []
    for label, pattern in _VOLATILE.items():
        if re.findall(pattern, old) != re.findall(pattern, new):
            changed.append(label)
        old, new = re.sub(pattern, "\0", old), re.sub(pattern, "\0", new)
    return " and ".join(changed) if old == new else None


def _text_difference(role: str, hunk: Hunk, message: str, edited_tasks: list[str], clues: Clues) -> Difference:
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

    from_tool = role in ("tool", "function", "function_call_output") or '"tool_result"' in new
    if comes_from(edited_tasks):
        kind, title = "task", "the task's text changed"
    elif (from_tool and not any(text in message for text in clues.recorded_outputs)) or (
        new_words and comes_from([text for text in clues.unrecorded_outputs if text in message])
    ):
        kind, title, signature = "unrecorded_tool", "the output of a tool or action that is not recorded changed", ""
    elif "".join(old.split()) == "".join(new.split()):
        kind, title, signature = "whitespace", "only white space changed", canonical([removed, added])
    elif label := _volatile(old, new):
        kind, title, signature = "volatile", f"the prompt holds {label}, which differs from run to run", label
    else:
        kind, title = ("system", "the system message changed") if role == "system" else ("prompt", "the prompt changed")
    edges = [line for line in (*hunk.new, hunk.before, hunk.after) if line]
    near_task = not added and any(line in text or text in line for line in edges for text in clues.task_texts)
    anchors = [f"above {hunk.before}", f"below {hunk.after}"]
    return Difference(kind, title, signature, diff=hunk.lines(), anchors=anchors, words=words, near_task=near_task)
