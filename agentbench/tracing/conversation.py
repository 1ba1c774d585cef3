"""Reads a trace as a conversation: what is new in each request, and which result answers which tool call."""

import json
import re
from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, repeat
from typing import Any

from agentbench.common.json_values import readable_json
from agentbench.tracing.messages import ChatMessage, Part, is_rich, parts_of, result_parts
from agentbench.tracing.spans import AsideSpan, JudgeSpan, LlmSpan, Span, ToolSpan

_MOST_THREADS = 16
_OF_THE_MODEL = ("assistant", "reasoning", "function_call", "custom_tool_call")
_WORDED_AS_AN_ERROR = re.compile(
    r"(?i:(?:tool )?error\b|an error occurred|exception\b|unknown tool)"
    r"|Traceback \(|[\w.]+(?:Error|Exception)\b|<returncode>-?[1-9]"
)
_SET_BY_AN_ERROR = ("error", "is_error", "isError", "returncode", "exit_code")
_Key = tuple[object, ...]


@dataclass(eq=False)
class ToolUse:
    """A call that the model asked for, or that the agent made by itself."""

    name: str
    arguments: Any
    """The model's text, where that is not JSON."""
    id: str = ""
    span: ToolSpan | None = None
    """Where the tool is recorded."""
    result: list[Part] | None = None
    """What the model was told."""
    told_at: tuple[int, int, int] | None = None
    """The span, the message and the part of that."""
    is_error: bool = False
    """Whether the agent marked the result as one."""

    @property
    def has_failed(self) -> bool:
        """Most protocols have no mark for it, so the usual ways to word an error count too."""
        text = (self.result_text or "").lstrip()
        if self.is_error or (self.span and self.span.error) or _WORDED_AS_AN_ERROR.match(text):
            return True
        fields = parsed(text) if text.startswith("{") else None
        return isinstance(fields, dict) and any(fields.get(name) for name in _SET_BY_AN_ERROR)

    @property
    def result_text(self) -> str | None:
        if self.result is not None:
            return "\n".join(part.get("text", "") for part in self.result)
        if not self.span:
            return None
        result = self.span.error or self.span.result
        return result if isinstance(result, str) else readable_json(result)


@dataclass(eq=False)
class Turn:
    call: LlmSpan
    aside: int | None
    """The span of the judge or the `aside` in which it was made."""
    new: list[int] = field(default_factory=list)
    """The messages that were neither sent nor received before."""
    uses: list[ToolUse] = field(default_factory=list)


class _Thread:
    """The latest request of one conversation."""

    def __init__(self, keys: list[_Key]) -> None:
        self.length = len(keys)
        self._places: dict[_Key, list[int]] = defaultdict(list)
        for place, key in enumerate(keys):
            self._places[key].append(place)

    def lacks(self, keys: list[_Key]) -> list[int]:
        """Each message of this request answers for one of the next, in order. So a repeated message is a new one."""
        new, position = [], 0
        for index, key in enumerate(keys):
            places = self._places.get(key, ())
            if (found := bisect_left(places, position)) < len(places):
                position = places[found] + 1
            else:
                new.append(index)
        return new


class _Reader:
    def __init__(self) -> None:
        self.turns: list[Turn] = []
        self._threads: dict[tuple[bool, str], deque[_Thread]] = defaultdict(lambda: deque(maxlen=_MOST_THREADS))
        self._keys: dict[int, _Key] = {}

    def _key(self, message: ChatMessage) -> _Key:
        """From its parts, since a client may move a cache mark from one message to the next."""
        if (key := self._keys.get(id(message))) is None:
            key = self._keys[id(message)] = (message["role"], *_essence(message, parts_of(message)))
        return key

    def _recent(self, turn: Turn) -> list[Turn]:
        return [each for each in reversed(self.turns[-_MOST_THREADS:]) if (each.aside is None) == (turn.aside is None)]

    def add_call(self, call: LlmSpan, aside: int | None) -> None:
        turn, keys = Turn(call, aside), list(map(self._key, call.messages))
        threads, new, closest = self._threads[aside is None, call.role], list(range(len(keys))), None
        for thread in reversed(threads):
            if len(lacking := thread.lacks(keys)) < len(new):
                new, closest = lacking, thread
        if closest and 2 * (len(keys) - len(new)) > closest.length:
            threads.remove(closest)
        threads.append(_Thread(keys))
        turn.new = [index for index in new if not self._quotes_a_reply(turn, call.messages[index])]
        if keys and not new:  # the same again
            turn.new = [len(keys) - 1]
        for index in turn.new:
            for number, part in enumerate(parts_of(call.messages[index])):
                if part["type"] == "result" and (use := self._asked_for(turn, part)):
                    use.result, use.told_at = result_parts(call.messages[index], part), (call.id, index, number)
                    use.is_error = part.get("is_error", False)
        asked = [part for part in reply_parts(call) if part["type"] == "call"] if call.tool_requests else []
        turn.uses = [ToolUse(part["name"], parsed(part["text"]), part["id"]) for part in asked]
        self.turns.append(turn)

    def _quotes_a_reply(self, turn: Turn, message: ChatMessage) -> bool:
        if message["role"] in _OF_THE_MODEL:
            return any(_is_from(message, earlier.call) for earlier in self._recent(turn))
        # A simulated user's reply comes to the agent as a user's message.
        if turn.aside is None and message["role"] == "user" and self.turns and self.turns[-1].aside is not None:
            return (self.turns[-1].call.output or "").strip() == message["content"].strip()
        return False

    def _asked_for(self, turn: Turn, result: Part) -> ToolUse | None:
        waiting = [use for earlier in self._recent(turn) for use in earlier.uses if use.result is None]
        by_id = (use for use in waiting if use.id and use.id == result.get("id"))
        by_name = (u for u in waiting if not (u.id and result.get("id")) and result.get("name", u.name) == u.name)
        return next(by_id, None) or next(by_name, None)

    def add_tool(self, span: ToolSpan, aside: int | None) -> None:
        def likeness(use: ToolUse) -> tuple[bool, int]:
            given = use.arguments.values() if isinstance(use.arguments, dict) else ()
            return use.name == span.name, sum(value in span.arguments.values() for value in given)

        turns = [turn for turn in reversed(self.turns[-_MOST_THREADS:]) if turn.aside == aside]
        waiting = [use for turn in turns for use in turn.uses if use.span is None and use.result is None]
        if (use := max(waiting, key=likeness, default=None)) and any(likeness(use)):
            use.span = span


def _essence(message: ChatMessage, parts: list[Part]) -> list[object]:
    found: list[object] = []
    for part in parts:
        if part["type"] == "result":
            found += [part.get("id"), *_essence(message, result_parts(message, part))]
        elif part["type"] != "reasoning":
            found += [part.get("id"), part.get("text")]
    return found


def _is_from(message: ChatMessage, call: LlmSpan) -> bool:
    said, names = f"{call.output or ''}{call.refusal}", [request["name"] for request in call.tool_requests]
    if names and not is_rich(message) and all(f'"name": "{name}"' in message["content"] for name in names):
        return True  # as the first release kept it
    return call.output is not None and all(
        part["type"] == "reasoning"
        or (part.get("name") in names if part["type"] == "call" else part.get("text", "").strip() in said)
        for part in parts_of(message)
    )


def reply_parts(call: LlmSpan) -> list[Part]:
    said: list[Part] = [
        {"type": "reasoning", "text": call.reasoning},
        {"type": "text", "text": call.output or ""},
        {"type": "refusal", "text": call.refusal},
    ]
    asked: list[Part] = [
        {"type": "call", "id": call_id, "name": request["name"], "text": request["arguments"]}
        for request, call_id in zip(call.tool_requests, chain(call.tool_ids, repeat("")), strict=False)
    ]
    return [part for part in said if part["text"]] + asked


def parsed(text: str) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(text or "{}")
    return text


def read_conversation(spans: Sequence[Span]) -> list[Turn]:
    reader = _Reader()
    asides: dict[int | None, int | None] = {None: None}
    inside_a_tool: set[int | None] = set()
    for step in spans:
        aside = asides[step.id] = step.id if isinstance(step, AsideSpan | JudgeSpan) else asides[step.parent]
        if isinstance(step, LlmSpan):
            reader.add_call(step, aside)
        elif isinstance(step, ToolSpan) and step.parent not in inside_a_tool:
            reader.add_tool(step, aside)
        if isinstance(step, ToolSpan) or step.parent in inside_a_tool:
            inside_a_tool.add(step.id)
    return reader.turns


def tool_uses(spans: Sequence[Span], turns: list[Turn]) -> list[ToolUse]:
    """The agent's own, in order: those that its model asked for, and the recorded calls that it made unasked."""
    asked = {turn.call.id: turn.uses for turn in turns}
    left_out: set[int | None] = {use.span.id for turn in turns for use in turn.uses if use.span}
    uses = []
    for step in spans:
        if step.parent in left_out or isinstance(step, AsideSpan | JudgeSpan):
            left_out.add(step.id)
        elif isinstance(step, ToolSpan) and step.id not in left_out:
            uses.append(ToolUse(step.name, step.arguments, span=step))
            left_out.add(step.id)
        else:
            uses += asked.get(step.id, [])
    return uses
