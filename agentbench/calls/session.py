"""What all the players of one run have in common."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from agentbench.calls.backoff import Backoff
from agentbench.calls.budget import Budget
from agentbench.calls.model_check import ModelCheck
from agentbench.cassettes.journal import plan_renewal
from agentbench.cassettes.location import Location
from agentbench.cassettes.reuse import Inheritance, Leftovers
from agentbench.core.cancellation import Cause, Problem


def timestamp() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


@dataclass
class Session:
    mode: Literal["replay", "record", "rerecord"] = "replay"
    started: str = field(default_factory=timestamp)
    model: str | None = None
    """`--agent-model`."""
    verify: bool = False
    concurrency: int = 1
    """How many episodes may be in flight."""
    budget: Budget | None = None
    stopped: Problem | None = None
    """The first problem that every episode would meet."""
    resumed: bool = False
    """Whether it went on with an `--agent-rerecord` that was interrupted."""
    leftovers: dict[Path, Leftovers] = field(default_factory=dict)
    """By the folder of each suite's cassettes."""
    asking_again: set[Location] = field(default_factory=set)
    """The episodes that may reuse no call without a whole answer."""
    backoff: Backoff = field(default_factory=Backoff)
    keep: Path | None = None
    """`--agent-keep`."""
    reports: list[Path] = field(default_factory=list)
    """Their folders. A report quotes hidden tests, so no agent may read it."""
    test_results: dict[str, object] = field(default_factory=dict)
    """By a digest of the code and its hidden tests. No file holds them, so each run tests again."""

    @property
    def recording(self) -> bool:
        return self.mode != "replay"

    def plan_renewal(self, locations: list[Location]) -> None:
        began = plan_renewal(locations, self.started)
        self.resumed, self.started = began != self.started, began

    def inheritance(self, location: Location) -> Inheritance | None:
        leftovers = self.leftovers.get(location.cassette.parent.parent) if location.shared else None
        return Inheritance(leftovers, location.cassette) if leftovers else None

    def model_check(self, replaced: str | None) -> ModelCheck | None:
        return ModelCheck(self.model, replaced) if self.model else None

    def why_not_live(self) -> Problem | None:
        """Why no further call may go to a model."""
        if not self.stopped and self.budget and not self.budget.allows_a_call():
            return Problem.of(Cause.BUDGET)
        return self.stopped
