"""How an episode's calls have met its cassette so far."""

import asyncio
import threading

from agentbench.recording.calls import Call, ModelCall, ToolCall, model_calls
from agentbench.recording.masks import MatchRules
from agentbench.recording.matching import Matcher
from agentbench.recording.slots import Slots


class Playback:
    def __init__(self, recorded: list[Call] | None, *, strict: bool, rules: MatchRules | None = None) -> None:
        """`strict` is for a replay, in which every recorded call has to be made."""
        self.recorded = recorded
        """The cassette as it was found; None if there was none."""
        self.matcher = Matcher(recorded or [], rules)
        self.slots = Slots()
        self.missed: list[Call] = []
        self._callers_that_missed: set[int] = set()
        self.tool_history = ""
        """A digest of the tool calls so far."""
        self.loosely_matched: list[tuple[ModelCall, ModelCall]] = []
        """What was recorded, and what was asked."""
        self.edited_tools: set[str] = set()
        """Those whose recorded result came from other code than they have now."""
        self.differing_tools: list[tuple[ToolCall, ToolCall]] = []
        """Under `--agent-verify`: what was recorded, and what the tool gives now."""
        # Not so for a file that vcrpy wrote: it never asked that, so they gather calls that nobody makes.
        self.must_play_all = strict and all(call.recorded_at for call in recorded or [])

    def miss(self, asked: Call) -> None:
        """What a caller asks after its own miss comes of that miss, as a retry does, and is no further edit."""
        try:
            caller = id(asyncio.current_task())
        except RuntimeError:
            caller = threading.get_ident()
        if caller not in self._callers_that_missed and all(call.key != asked.key for call in self.missed):
            self.missed.append(asked)
        self._callers_that_missed.add(caller)

    def calls(self, *, cut_short: bool = False) -> list[Call]:
        """Those that were played. An episode that was cut short keeps the recorded calls that it did not reach."""
        return self.slots.played + (self.matcher.unplayed if cut_short else [])

    @property
    def last_model_call(self) -> ModelCall | None:
        return next(reversed(model_calls(self.slots.played)), None)
