"""What one stale episode reports, as plain data that can cross from an xdist worker."""

from collections import Counter
from contextlib import suppress

from pydantic import BaseModel

from agentbench.analysis.edits.causes import Difference, Why
from agentbench.analysis.edits.differences import explain
from agentbench.analysis.edits.requests import Clues
from agentbench.calls.player import Player
from agentbench.cassettes.calls import Call, CassetteError, ModelCall, flatten, model_calls
from agentbench.cassettes.cassette import read_cassette
from agentbench.core.errors import shown
from agentbench.core.json_values import Json, digest, leaves
from agentbench.core.task import Task
from agentbench.core.text import storable
from agentbench.core.usage import Usage
from agentbench.trace.spans import ActionSpan, LlmSpan, Span, ToolSpan
from agentbench.trace.trace import Trace


class Staleness(BaseModel):
    name: str
    path: str
    """The suite or test file."""
    variant: str = ""
    task: str = ""
    differences: list[Difference]
    to_record: dict[str, int]
    """The tokens of each recorded call that was not reached, by an id that variants which share the call share."""


def why_stale(player: Player) -> str:
    """Empty if the cassette fits."""
    playback = player.playback
    unplayed = playback.unmade
    path = shown(player.location.cassette) if playback.missed or playback.differing_tools or unplayed else ""
    if playback.outlasted:
        return f"the agent now needs the whole answer to a call that it gave up on in {path}"
    if playback.missed:
        call = playback.missed[0]
        what = f"a {'model' if isinstance(call, ModelCall) else 'tool'} call{call.action and ' from '}{call.action}"
        return f"there is no cassette {path}" if playback.recorded is None else f"{what} is not in {path}"
    if playback.differing_tools:
        return f"the tool {playback.differing_tools[0][0].name} no longer gives what is in {path}"
    if unplayed:
        return f"the agent did not make {len(unplayed)} of the calls in {path}"
    return ""


def staleness(
    player: Player, trace: Trace, name: str, path: str, variant: str = "", task: Task | None = None
) -> Staleness:
    playback = player.playback
    if playback.recorded is None:
        difference, calls = _without_cassette(player, playback.missed[0])
        differences, waiting = [difference], calls
    else:
        differences, calls = explain(playback, _clues(trace, task)), playback.recorded
        waiting = playback.matcher.unplayed if any(isinstance(call, ModelCall) for call in playback.missed) else []
    # Variants that shared their old calls share the new ones only if they now ask the same.
    group = digest(path, player.location.relative.name, *(call.key for call in playback.missed[:1]))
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
    return Staleness(
        name=name,
        path=path,
        variant=variant,
        task=task.id if task else name,
        differences=differences,
        to_record=to_record,
    )


def _without_cassette(player: Player, asked: Call) -> tuple[Difference, list[Call]]:
    """A cassette of the same episode under another model means that the model was changed."""
    location, place = player.location, (asked.key, 0)
    inheritance = player.session.inheritance(location)
    if inheritance and (inheritance.from_former_self(place) or inheritance.from_anywhere(place)):
        return Difference(Why.RENAMED, "renamed"), []
    if location.shared and isinstance(asked, ModelCall):
        suite, _, *rest = location.relative.parts
        for folder in sorted((location.root / suite).glob("*/")):
            with suppress(CassetteError):
                calls = read_cassette(folder.joinpath(*rest)) or []
                if old := next(iter(model_calls(calls)), None):
                    models = [call.request.prompt.model for call in (old, asked)]
                    diff = [f"-model: {models[0]}", f"+model: {models[1]}"]
                    if models[0] != models[1]:
                        return Difference(Why.MODEL, str(models), diff=diff, setting=("model", str(models[1]))), calls
    return Difference(Why.UNRECORDED, ""), []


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
