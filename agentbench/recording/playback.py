"""How an episode's calls have met its cassette so far."""

from agentbench.recording.calls import Call, ModelCall, ToolCall, model_calls
from agentbench.recording.matching import Matcher
from agentbench.recording.slots import Slots


class Playback:
    def __init__(self, recorded: list[Call] | None, *, strict: bool) -> None:
        """`strict` is for a replay, in which every recorded call has to be made."""
        self.recorded = recorded
        """The cassette as it was found; None if there was none."""
        self.matcher = Matcher(recorded or [])
        self.slots = Slots()
        self.missed: list[Call] = []
        self.differing_tools: list[tuple[ToolCall, ToolCall]] = []
        """Under `--agent-verify`: what was recorded, and what the tool gives now."""
        # Not so for a file that vcrpy wrote: it never asked that, so they gather calls that nobody makes.
        self.must_play_all = strict and all(call.recorded_at for call in recorded or [])

    def calls(self, *, cut_short: bool = False) -> list[Call]:
        """Those that were played. An episode that was cut short keeps the recorded calls that it did not reach."""
        return self.slots.played + (self.matcher.unplayed if cut_short else [])

    @property
    def last_model_call(self) -> ModelCall | None:
        return next(reversed(model_calls(self.slots.played)), None)
