"""Everything that surrounds an agent while it runs: an episode, a test with `agent_trace`, or a script."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from agentbench.evaluation.results import FORMAT
from agentbench.recording.calls import readable_json
from agentbench.recording.interception import intercepting
from agentbench.recording.player import Player
from agentbench.runtime.context import Defaults, episode_defaults
from agentbench.sandbox.client import Policy, limits_only
from agentbench.sandbox.running import SandboxUse, sandbox_use
from agentbench.tracing.trace import Trace, tracing


@dataclass
class Scope:
    trace: Trace
    player: Player
    sandbox: SandboxUse

    @property
    def limits_only(self) -> str | None:
        """Why code that ran here was not confined."""
        return limits_only() if self.sandbox.used else None

    def trace_line(self, **facts: Any) -> str:
        """A line of `traces.jsonl`."""
        spans = [step.to_dict() for step in self.trace.spans]
        return self.player.secrets.scrub(readable_json({"format": FORMAT, **facts, "spans": spans}))


@contextmanager
def agent_scope(player: Player, defaults: Defaults, policy: Policy | None = None) -> Iterator[Scope]:
    with tracing(Trace()) as trace, player.playing(), intercepting():
        episode_defaults.set(defaults)
        yield Scope(trace, player, sandbox_use.set(SandboxUse(policy or Policy())))


def limits_only_note(reason: str | None) -> list[str]:
    return (
        [f"Model-written code ran with limits only, and could reach files and the network: {reason}."] if reason else []
    )
