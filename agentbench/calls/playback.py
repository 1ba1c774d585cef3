"""How an episode's calls have met its cassette so far."""

import asyncio
import threading

from agentbench.calls.progress import Slots
from agentbench.calls.scheduler import Turns
from agentbench.cassettes.calls import Call, FunctionCall, ModelCall, Place, flatten, model_calls
from agentbench.cassettes.masks import TOOL_RESULTS, MatchRules
from agentbench.cassettes.matching import Matcher
from agentbench.core.json_values import digest


class Playback:
    def __init__(self, recorded: list[Call] | None, *, strict: bool, rules: MatchRules | None = None) -> None:
        """`strict` is for a replay, in which every recorded call has to be made."""
        self.recorded = recorded
        """The cassette as it was found; None if there was none."""
        self.matcher = Matcher(recorded or [], rules)
        self.slots = Slots()
        self.turns = Turns(recorded or [], recording=not strict)
        self.missed: list[Call] = []
        self.outlasted: Call | None = None
        """A recorded call without a whole answer, which the agent now needs. It is among the missed ones."""
        self._callers_that_missed: set[int] = set()
        self.tool_history = ""
        """A digest of the tool calls so far."""
        self.differing_result: tuple[ModelCall, ModelCall] | None = None
        """The first call that only the mask `tool_results` let through: what was recorded, and what was asked."""
        self.lost_key = ""
        """Why a key in a reply or a result is not as the agent would really have got it."""
        self.doubt = ""
        """Why a pass could not be trusted: a scorer that looks for a key would find only its placeholder."""
        self.has_unmarked_keys = False
        self.edited_tools: set[str] = set()
        """Those whose recorded result came from other code than they have now."""
        self.differing_tools: list[tuple[FunctionCall, FunctionCall]] = []
        """Under `--agent-verify`: what was recorded, and what the tool gives now."""
        # Not so for a file that vcrpy wrote: it never asked that, so they gather calls that nobody makes.
        self.must_play_all = strict and all(call.recorded_at for call in recorded or [])

    def take(self, asked: Call) -> tuple[Place, Call | None]:
        """The call's place, and what the episode's own cassette has for it."""
        place, found = self.matcher.take(asked)
        if isinstance(asked, FunctionCall):
            asked.history = self.tool_history
            self.tool_history = digest(asked.history, (found or asked).key)
        elif isinstance(found, ModelCall) and isinstance(asked, ModelCall) and found.key != asked.key:
            rules = self.matcher.rules
            if TOOL_RESULTS in rules.mask and not self.differing_result:
                old, new = map(rules.with_tool_results.key_of, (found, asked))
                self.differing_result = None if old == new else (found, asked)
        return place, found

    def skip_inner(self, tool: FunctionCall) -> None:
        self.matcher.skip(tool.inner)
        self.turns.skip(tool.inner)
        for call in flatten(tool.inner):
            if isinstance(call, FunctionCall):
                self.tool_history = digest(self.tool_history, call.key)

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
    def unmade(self) -> list[Call]:
        """The recorded calls that had to be made, and were not. One that was abandoned may come too late."""
        return [call for call in self.matcher.unplayed if call.ending != "abandoned"] if self.must_play_all else []

    def differs_from_cassette(self, calls: list[Call]) -> bool:
        """Threads start in another order each time, which alone is no reason to write the file again."""
        turns, recorded = self.turns, self.recorded or []
        if turns.follows_the_recording and set(map(id, calls)) == set(map(id, recorded)):
            return False
        return turns.waited_in_vain or calls != self.recorded

    @property
    def last_model_call(self) -> ModelCall | None:
        return next((call for call in reversed(model_calls(self.slots.played)) if not call.ending), None)
