"""Everything that surrounds an agent while it runs, and how that ends: for an episode, a test or a script."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, NamedTuple

from agentbench.analysis.edits.staleness import why_stale
from agentbench.calls.player import Player
from agentbench.capture.patches import intercepting
from agentbench.client.context import Defaults, episode_defaults
from agentbench.core.cancellation import Cause
from agentbench.environments.client import Policy, limits_only
from agentbench.tasks.run_code import SandboxUse, sandbox_use
from agentbench.trace.lines import trace_line
from agentbench.trace.store import StoredTrace, stored
from agentbench.trace.trace import Trace, tracing


class Ending(NamedTuple):
    """What the cassette has to say once the agent is done."""

    status: Literal["error", "stale"] | None = None
    reason: str = ""
    over_budget: bool = False
    lost_a_key: bool = False


@dataclass
class Scope:
    trace: Trace
    player: Player
    sandbox: SandboxUse

    @property
    def limits_only(self) -> str | None:
        """Why code that ran here was not confined."""
        return limits_only() if self.sandbox.used else None

    def end(self, *, cut_short: bool, passed: bool = True, save: bool = True, keep_empty: bool = True) -> Ending:
        """`cut_short` is for an agent that did not reach its end, and so need not have made every recorded call."""
        player = self.player
        if save:
            player.close(cut_short=cut_short, keep_empty=keep_empty)
        if problem := player.problem:
            return Ending("error", problem.sentence, problem.cause is Cause.BUDGET)
        if (player.playback.missed or not cut_short) and (reason := why_stale(player)):
            return Ending("stale", reason)
        if reason := player.playback.lost_key or (player.playback.doubt if passed and not cut_short else ""):
            return Ending("error", reason, lost_a_key=True)
        return Ending()

    def stored_trace(self, **facts: object) -> StoredTrace:
        spans = list(self.trace.spans)
        for slot in self.player.playback.slots.all:
            if slot.span and slot.call:
                slot.span.turn = slot.call.turn
        return stored(trace_line(facts, spans, self.player.secrets.scrub), spans)


@contextmanager
def agent_scope(player: Player, defaults: Defaults, policy: Policy | None = None) -> Iterator[Scope]:
    with tracing(Trace()) as trace, player.playing(), intercepting():
        episode_defaults.set(defaults)
        yield Scope(trace, player, sandbox_use.set(SandboxUse(policy or Policy())))
