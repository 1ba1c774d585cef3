"""What does not make an episode stale, but may make its replay differ from what a live run would do."""

from datetime import date
from typing import TypedDict

from agentbench.analysis.edits.textdiff import hunks
from agentbench.analysis.edits.volatile import unmasked_in
from agentbench.cassettes.calls import ModelCall, model_calls
from agentbench.cassettes.masks import MatchRules
from agentbench.core.text import counted, listed
from agentbench.providers.response import SCRIPTED
from agentbench.runner.scope import Scope
from agentbench.trace.spans import LlmSpan

_HOLDS = {"date": "today's date, so it will be stale tomorrow", "tmp": "a temp path, so the next run may be stale"}


class Cautions(TypedDict, total=False):
    edited_tools: list[str]
    unmasked: list[str]
    """The masks that its live prompts need."""
    tool_results: str
    """The first difference that this mask has let through."""
    other_order: bool
    """Whether its concurrent calls could not finish as they had in the recording."""
    scripted: bool
    """Whether a fake model gave any of its replies."""


def cautions_of(scope: Scope) -> Cautions:
    player, found = scope.player, Cautions()
    if player.playback.edited_tools:
        found["edited_tools"] = sorted(player.playback.edited_tools)
    live = [step for step in scope.trace.of_kind(LlmSpan) if step.live]
    texts = {player.secrets.aliased(message["content"]) for step in live for message in step.messages}
    if masks := {mask for text in texts for mask in unmasked_in(text, player.rules, date.today())}:
        found["unmasked"] = sorted(masks)
    pair = player.playback.differing_result
    if pair and (difference := _in_tool_results(pair, player.rules.with_tool_results)):
        found["tool_results"] = difference
    if player.playback.turns.waited_in_vain and not player.session.recording:
        found["other_order"] = True
    if any(call.response and SCRIPTED in call.response.headers for call in model_calls(player.playback.calls())):
        found["scripted"] = True
    return found


def _in_tool_results(pair: tuple[ModelCall, ModelCall], rules: MatchRules) -> str | None:
    old, new = ("\n".join(m["content"] for m in rules.applied(call.request).prompt.messages) for call in pair)
    for hunk in hunks(old, new)[:1] if old != new else []:
        return "recorded {!r}, now {!r}".format(*(text[:200] for text in hunk.texts))
    return None


def notes_of(cautions: dict[str, Cautions]) -> list[str]:
    """From those of each episode or test, by its name."""
    notes = []
    if scripted := sum("scripted" in each for each in cautions.values()):
        notes.append(
            f"The replies in {counted(scripted, 'cassette')} are scripted: a fake model gave them, so they say nothing "
            "about a real one. To replace them, record with --agent-rerecord."
        )
    if tools := sorted({tool for each in cautions.values() for tool in each.get("edited_tools", ())}):
        notes.append(
            f"Warning: the code of {listed(tools)} has changed since the recording, and the agent still gets the "
            "recorded results. Check them with --agent-verify, and add --agent-record to store them."
        )
    for mask in sorted({mask for each in cautions.values() for mask in each.get("unmasked", ())}):
        notes.append(f"Warning: a recorded prompt holds {_HOLDS[mask]}. Add `match: {{mask: [{mask}]}}`.")
    if reordered := sorted(name for name, each in cautions.items() if "other_order" in each):
        notes.append(
            f"Warning: in {counted(len(reordered), 'episode')}, such as {reordered[0]}, calls that were concurrent "
            "could not finish in their recorded order, and the replay waited for them. Store the new order with "
            "--agent-record."
        )
    if differing := {name: each["tool_results"] for name, each in sorted(cautions.items()) if "tool_results" in each}:
        notes.append(
            f"Tool results differ from the recording in {counted(len(differing), 'episode')}, as `match` allows."
        )
        notes += [f"{name}: {difference}" for name, difference in list(differing.items())[:10]]
    return notes
