"""Reads a trace as a conversation: what is new in each request, and which result answers which tool call."""

import re
from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, repeat
from typing import Any

from agentbench.core.extraction import without_reasoning
from agentbench.core.json_values import as_text
from agentbench.trace.messages import ChatMessage, Part, is_rich, parts_of, result_parts, speaker_of
from agentbench.trace.spans import AsideSpan, JudgeSpan, LlmSpan, Span, ToolSpan, parsed

_WORDED_AS_AN_ERROR = re.compile(
    r"(?i:(?:tool )?(?:error|exception)(?::| (?:executing|calling|running|invoking|while)\b)|an error occurred|"
    r"unknown tool)|Traceback \(|[\w.]+(?:Error|Exception)[:(]|<returncode>-?[1-9]|<tool_use_error>"
)
_SET_BY_AN_ERROR = ("error", "is_error", "isError", "returncode", "exit_code")
_NO_ERROR = ("none", "None", "null", "false", "0")


@dataclass(eq=False)
class ToolUse:
    """A call that the model asked for, or that the agent made by itself."""

    name: str
    arguments: Any
    """The parsed arguments, or the model's text if that is not JSON."""
    id: str = ""
    span: ToolSpan | None = None
    """The span of the call, if the tool is recorded."""
    result: list[Part] | None = None
    """What the model was told."""
    told_at: tuple[int, int, int] | None = None
    """Where the model was told the result: the span, the message and the part."""
    is_error: bool = False
    """Whether the agent marked the result as an error."""

    @property
    def has_failed(self) -> bool:
        """Whether the call failed. Most protocols cannot mark a failure, so the usual wordings of errors count too."""
        text = (self.result_text or "").lstrip()
        if self.is_error or (self.span and self.span.error) or _WORDED_AS_AN_ERROR.match(text):
            return True
        fields = parsed(text) if text.startswith("{") else None
        return isinstance(fields, dict) and any(
            fields.get(name) and fields[name] not in _NO_ERROR for name in _SET_BY_AN_ERROR
        )

    @property
    def result_text(self) -> str | None:
        if self.result is not None:
            return "\n".join(part.get("text", "") for part in self.result)
        if not self.span:
            return None
        return as_text(self.span.error or self.span.result)


_MOST_THREADS = 16
_MOST_WAITING = 500
_Key = tuple[object, ...]


@dataclass(eq=False)
class Turn:
    call: LlmSpan
    aside: int | None
    """The span of the judge or the `aside` in which the call was made."""
    new: list[int] = field(default_factory=list)
    """The messages that were neither sent nor received before."""
    from_aside: list[int] = field(default_factory=list)
    """The messages that are not in `new` only because a simulated user has just said them."""
    uses: list[ToolUse] = field(default_factory=list)
    """One use for each of the call's `tool_requests`, and then for each of its `hosted_tools`."""


class _Thread:
    """The latest request of one conversation."""

    def __init__(self, turn: Turn, keys: list[_Key]) -> None:
        self.turn, self.keys = turn, keys
        self._places: dict[_Key, list[int]] = defaultdict(list)
        for place, key in enumerate(keys):
            self._places[key].append(place)

    def lacks(self, keys: list[_Key]) -> list[int]:
        """The next request's messages that this one lacks. Each message matches once, in order, so a repeat is new."""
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
        self._threads: dict[tuple[bool, str], list[_Thread]] = defaultdict(list)
        self._waiting: dict[bool, deque[ToolUse]] = defaultdict(lambda: deque(maxlen=_MOST_WAITING))
        """The calls without a result, the latest turn's first."""
        self._keys: dict[int, _Key] = {}

    def _key(self, message: ChatMessage) -> _Key:
        """Identify a message by its parts, since a client may move a cache mark from one message to the next."""
        if (key := self._keys.get(id(message))) is None:
            key = self._keys[id(message)] = (message["role"], *_essence(message, parts_of(message)))
        return key

    def add_call(self, call: LlmSpan, aside: int | None) -> None:
        turn, keys = Turn(call, aside), list(map(self._key, call.messages))
        threads = self._threads[aside is None, call.role]
        turn.new = self._new_messages(turn, keys, threads)
        if len(threads) == _MOST_THREADS:  # keep a thread that waits for a tool's result: it will go on
            threads.remove(min(threads, key=lambda thread: any(use.result is None for use in thread.turn.uses)))
        threads.append(_Thread(turn, keys))
        if aside is None and self.turns and self.turns[-1].aside is not None:
            said = {"role": "user", "content": (self.turns[-1].call.output or "").strip()}
            turn.from_aside = [
                n for n in turn.new if {**call.messages[n], "content": call.messages[n]["content"].strip()} == said
            ]
            turn.new = [index for index in turn.new if index not in turn.from_aside]
        self._take_results(turn)
        if call.tool_requests:
            asked = [part for part in reply_parts(call) if part["type"] == "call"]
            turn.uses = [ToolUse(part["name"], parsed(part["text"]), part["id"]) for part in asked]
            self._waiting[aside is None].extendleft(reversed(turn.uses))
        for tool in call.hosted_tools:
            result = Part(type="text", text=tool["result"])
            turn.uses.append(ToolUse(tool["name"], parsed(tool["arguments"]), result=[result]))
        self.turns.append(turn)

    def _new_messages(self, turn: Turn, keys: list[_Key], threads: list[_Thread]) -> list[int]:
        """Find the new messages of a turn. The thread that the turn continues, if any, is taken out of `threads`."""
        messages, new, closest = turn.call.messages, list(range(len(keys))), None
        for thread in reversed(threads):
            if len(lacking := thread.lacks(keys)) < len(new):
                new, closest = lacking, thread
        if not closest:
            return new
        if not new:  # the same request again: a retry after a fault, or else the last message was said twice
            threads.remove(closest)
            return [] if closest.turn.call.error or _has_only_results(messages[-1]) else [len(keys) - 1]
        # Of several samples, the agent may go on with any.
        samples = [
            each.call for each in self.turns[-_MOST_THREADS:] if each.call.messages == closest.turn.call.messages
        ]
        replies = [closest.turn.call, *samples]
        quotes = [
            n for n in new if speaker_of(messages[n]) == "assistant" and any(_is_from(messages[n], r) for r in replies)
        ]
        if quotes:
            threads.remove(closest)
            # Before the reply, a result that differs is an old one that the agent has shortened.
            before = [index for index in new if index < quotes[-1] and not _has_only_results(messages[index])]
            return [index for index in before if index not in quotes] + list(range(quotes[-1] + 1, len(keys)))
        if len(keys) - len(new) == len(closest.keys):
            threads.remove(closest)
            return new
        # Another conversation. A short start is left out only where the reader has just seen it.
        shared = next((n for n, pair in enumerate(zip(keys, closest.keys, strict=False)) if pair[0] != pair[1]), new[0])
        if len(keys) - len(new) > 2:
            return new
        return list(range(shared if closest is threads[-1] else 0, len(keys)))

    def _take_results(self, turn: Turn) -> None:
        waiting = self._waiting[turn.aside is None]
        for index in turn.new if waiting else ():
            for number, part in enumerate(parts_of(message := turn.call.messages[index])):
                if part["type"] != "result":
                    continue
                by_id = (use for use in waiting if use.id and use.id == part.get("id"))
                by_name = (u for u in waiting if not (u.id and part.get("id")) and part.get("name", u.name) == u.name)
                if use := next(by_id, None) or next(by_name, None):
                    waiting.remove(use)
                    use.result, use.told_at = result_parts(message, part), (turn.call.id, index, number)
                    use.is_error = part.get("is_error", False)

    def add_tool(self, span: ToolSpan, aside: int | None) -> None:
        """Give a span to the waiting call of its name. A workspace's span also fits any call with an equal argument."""

        def likeness(use: ToolUse) -> tuple[bool, int]:
            given = use.arguments if isinstance(use.arguments, dict) else {}
            if use.name == span.name:
                return True, sum(span.arguments.get(name) == value for name, value in given.items())
            return False, sum(v in span.arguments.values() for v in given.values()) * span.name.startswith("workspace.")

        waiting = [use for use in self._waiting[aside is None] if use.span is None]
        if (use := max(waiting, key=likeness, default=None)) and any(likeness(use)):
            use.span = span


def _has_only_results(message: ChatMessage) -> bool:
    return all(part["type"] == "result" for part in parts_of(message))


def _essence(message: ChatMessage, parts: list[Part]) -> list[object]:
    found: list[object] = []
    for part in parts:
        if part["type"] == "result":
            found += [part.get("id"), *_essence(message, result_parts(message, part))]
        elif part["type"] != "reasoning":
            found += [part.get("id"), part.get("text")]
    return found


def _is_from(message: ChatMessage, call: LlmSpan) -> bool:
    """Whether a message is this call's reply, or one item of the reply, as the agent sends it back."""
    names = [request["name"] for request in call.tool_requests]
    if names and not is_rich(message) and all(f'"name": "{name}"' in message["content"] for name in names):
        return True  # a message without parts has its tool calls as JSON in its text
    parts, said = parts_of(message), f"{call.output or ''}{call.refusal}"
    text = "".join("".join(part["text"].split()) for part in parts if part["type"] in ("text", "refusal"))
    asked = [(request["name"], parsed(request["arguments"])) for request in call.tool_requests]
    hosted = [tool["name"] for tool in call.hosted_tools]
    return (
        call.output is not None
        and text in ("", *("".join(each.split()) for each in (said, without_reasoning(said))))
        and all(
            p.get("name") in hosted or (p.get("name"), parsed(p["text"])) in asked for p in parts if p["type"] == "call"
        )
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
    """The agent's tool calls in order: the calls that its model asked for, and recorded calls that it made unasked."""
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
