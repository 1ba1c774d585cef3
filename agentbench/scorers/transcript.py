"""An episode's conversation as a judge sees it. Users' cassettes hold this text word for word."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from agentbench.core.extraction import final_answer
from agentbench.core.json_values import as_text
from agentbench.core.task import Said
from agentbench.tasks.messages import lines_of, read
from agentbench.tasks.task import TaskSpec
from agentbench.trace.conversation import Turn, read_conversation, tool_uses
from agentbench.trace.spans import ActSpan, Span
from agentbench.trace.trace import Trace

TURN = "turn {}"
"""The name of the span around each call of the agent, in a task that has `replies`."""
_LABELS = {"call": "Tool call", "result": "Tool result"}
_FROM_HERE = "note", "The messages above were given. Judge only what the assistant does from here on."
_Line = tuple[str, str]


def transcript(task: TaskSpec, answer: str, trace: Trace) -> str:
    """All that came before the last answer. The agent's own system prompt is left out, as the rubric alone counts."""
    lines = _lines(task.visible().messages)
    if any(kind in ("assistant", "call") for kind, _ in lines):
        lines.append(_FROM_HERE)
    starts = [0]
    for number in range(2, len(task.later_replies) + 2):
        starts += [step.id for step in trace.spans if step.parent is None and step.name == TURN.format(number)]
    for (start, end), reply in zip(pairwise(starts), task.later_replies, strict=False):  # it may have given up
        said = trace.spans[start].output or ""
        lines += [*_deeds(trace, start, end, said), ("assistant", final_answer(said).strip()), ("user", reply)]
    return _written([*lines, *_deeds(trace, starts[-1], len(trace.spans), answer)])


def transcript_of(messages: list[Said]) -> str:
    return _written(_lines(messages))


def _lines(messages: list[Said]) -> list[_Line]:
    return [line for message in messages for line in lines_of(read(message))]


def _written(lines: Iterable[_Line]) -> str:
    """Further lines of a text are indented, so that no text can pass for another speaker's."""
    return "\n".join(f"{_LABELS.get(kind, kind.title())}: " + "\n  ".join(text.splitlines()) for kind, text in lines)


def _deeds(trace: Trace, start: int, end: int, answer: str) -> list[_Line]:
    """What the agent did in one turn, in order."""
    spans: Sequence[Span] = trace.spans[start:end]
    turns = read_conversation(spans)
    placed = [(turn.call.id, line) for turn in turns if turn.aside is None for line in _exchanges(turn)]
    asked_at = {use: turn.call.id for turn in turns for use in turn.uses}
    for use in tool_uses(spans, turns):
        place = asked_at.get(use, use.span.id if use.span else end)
        placed.append((place, ("call", f"{use.name} {as_text(use.arguments)}")))
        placed += [] if (result := use.result_text) is None else [(place, ("result", result))]
    for act in trace.own(ActSpan):
        if start <= act.id < end and act.action:
            placed.append((act.id, ("action", act.action)))
            placed += [(act.id, ("action result", act.output))] if act.output and act.output != answer else []
    return [line for _, line in sorted(placed, key=lambda each: each[0])]


def _exchanges(turn: Turn) -> Iterator[_Line]:
    """Where an agent holds a conversation by itself, as with a simulated user: its last reply, and the user's."""
    messages = turn.call.messages
    for index in sorted(turn.new + turn.from_aside):
        if index and index - 1 not in turn.new and messages[index - 1]["role"] == "assistant":
            said = [line for message in messages[index - 1 : index + 1] for line in lines_of(message)]
            if said and said[-1][0] == "user":
                yield from (line for line in said if line[0] not in _LABELS)
