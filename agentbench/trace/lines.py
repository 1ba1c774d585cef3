"""One line of `traces.jsonl`. The line of a long conversation holds each message and each long text once."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from agentbench.core.json_values import readable_json
from agentbench.core.repeats import WORTH_SHORTENING, TextTable, with_long_texts
from agentbench.trace.messages import identity, message_from_dict, message_to_dict
from agentbench.trace.spans import LlmSpan, Span, ToolSpan, span_from_dict

WHOLE, SHORTENED = 1, 2
"""The values of a line's `format`."""
_BYTES_A_MESSAGE = 40


def trace_line(facts: Mapping[str, object], spans: Sequence[Span], scrub: Callable[[str], str]) -> str:
    if not _is_long(spans):
        return scrub(readable_json({"format": WHOLE, **facts, "spans": [step.to_dict() for step in spans]}))
    table, said = TextTable(), _SeenMessages()

    def shortened(data: Mapping[str, object]) -> Any:
        # Scrubbed first, since references count characters.
        return table.without_long_texts(json.loads(scrub(readable_json(data))))

    steps = [
        shortened(
            step.without_messages() | {"messages": said.add(step)} if isinstance(step, LlmSpan) else step.to_dict()
        )
        for step in spans
    ]
    return readable_json(
        {"format": SHORTENED, **json.loads(scrub(readable_json(facts))), "spans": steps, "texts": table.shortened}
    )


def _is_long(spans: Sequence[Span]) -> bool:
    size = 0
    for step in spans:
        if isinstance(step, LlmSpan):
            size += sum(len(message["content"]) + _BYTES_A_MESSAGE for message in step.messages)
        elif isinstance(step, ToolSpan) and isinstance(step.result, str):
            size += len(step.result)
        if size > WORTH_SHORTENING:
            return True
    return False


class _SeenMessages:
    """Replaces a run of messages that an earlier call had by `{"span": ID, "from": START, "to": END}`."""

    def __init__(self) -> None:
        self._places: dict[tuple[str, ...], tuple[LlmSpan, int]] = {}

    def add(self, call: LlmSpan) -> list[dict[str, object]]:
        items: list[dict[str, object]] = []
        messages, position = call.messages, 0
        while position < len(messages):
            source, start = self._places.get(identity(messages[position]), (call, len(messages)))
            pairs = enumerate(zip(messages[position:], source.messages[start:], strict=False))
            most = min(len(messages) - position, len(source.messages) - start)
            length = next((n for n, (a, b) in pairs if a is not b and identity(a) != identity(b)), most)
            run: dict[str, object] = {"span": source.id, "from": start, "to": start + length}
            items.append(run if length else message_to_dict(messages[position]))
            position += length or 1
        self._places |= {identity(message): (call, n) for n, message in reversed(list(enumerate(messages)))}
        return items


def spans_of(trace: Mapping[str, Any]) -> list[Span]:
    """Read the spans from a line that has been parsed."""
    if trace["format"] == WHOLE:
        return [span_from_dict(step) for step in trace["spans"]]
    steps: Any = with_long_texts(trace["spans"], trace["texts"])
    for step in steps:
        if "messages" in step:
            step["messages"] = [
                message
                for item in step["messages"]
                for message in (
                    steps[item["span"]]["messages"][item["from"] : item["to"]]
                    if "span" in item
                    else [message_from_dict(item)]
                )
            ]
    return [span_from_dict(step) for step in steps]
