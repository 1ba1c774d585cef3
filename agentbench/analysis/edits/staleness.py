"""Says, from the record of a stale episode, what has changed and what recording it again will take."""

import json
from collections import Counter
from dataclasses import dataclass

from agentbench.analysis.edits.causes import Difference, Why
from agentbench.analysis.edits.differences import explain
from agentbench.analysis.edits.requests import Clues
from agentbench.calls.replayer import CassetteMismatch
from agentbench.cassettes.calls import ModelCall, flatten, model_calls
from agentbench.core.json_values import Json, digest, leaves
from agentbench.core.task import Task
from agentbench.core.text import storable
from agentbench.core.usage import Usage
from agentbench.runner.record import EpisodeRecord
from agentbench.trace.lines import spans_of
from agentbench.trace.spans import ActionSpan, LlmSpan, Span, ToolSpan
from agentbench.trace.trace import Trace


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
        difference.diff, difference.anchors = (
            list(map(storable, lines)) for lines in (difference.diff, difference.anchors)
        )
    variant = record.result.variant if record.result else ""
    return Staleness(record.name, record.path, variant, task.id if task else record.name, differences, to_record)


def _without_cassette(mismatch: CassetteMismatch) -> Difference:
    if mismatch.is_renamed:
        return Difference(Why.RENAMED, "renamed")
    if not mismatch.of_another_model:
        return Difference(Why.UNRECORDED, "")
    old, new = (model_calls(calls)[0].request.prompt.model for calls in (mismatch.of_another_model, mismatch.missed))
    return Difference(
        Why.MODEL, str([old, new]), diff=[f"-model: {old}", f"+model: {new}"], setting=("model", str(new))
    )


def _strings(value: Json) -> list[str]:
    return [text for text in map(str, leaves(value)) if text.strip()]


def _clues(trace: Trace, task: Task | None) -> Clues:
    recorded = [step for step in trace.spans if isinstance(step, LlmSpan | ToolSpan)]
    above_recorded = {above.id for step in recorded for above in trace.ancestors(step)}
    return Clues(
        task_texts=[text.strip() for text in (task.prompt, *task.examples)] if task else [],
        unrecorded_outputs=[
            step.output.strip()
            for step in trace.spans
            if type(step) in (ActionSpan, Span)
            and step.id not in above_recorded
            and step.output
            and step.output.strip()
        ],
        recorded_outputs=[text for call in trace.of_kind(ToolSpan) for text in _strings(call.result)],
    )
