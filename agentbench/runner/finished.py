"""What a finished episode, test or script hands to the run, as plain data that can cross from an xdist worker."""

from pathlib import Path
from typing import TypedDict

from agentbench.analysis.edits.staleness import staleness
from agentbench.core.errors import shown
from agentbench.core.text import visible
from agentbench.runner.cautions import Cautions, cautions_of
from agentbench.runner.episode import Outcome
from agentbench.runner.scope import Ending, Scope
from agentbench.runner.workspaces import traced_facts
from agentbench.suites.suite import Episode
from agentbench.trace.store import StoredTrace


class Finished(TypedDict, total=False):
    episode: str
    """An `EpisodeResult`, as JSON."""
    suite: str
    """A `SuiteResult`, as JSON. One episode of each suite brings it."""
    test: str
    """In place of an episode: the name of a test or a script."""
    reason: str
    trace: StoredTrace
    stale: str
    """A `Staleness`, as JSON."""
    limits_only: str | None
    collected: list[str]
    """Each suite that the process collected, as the `AbsentSuite` that it would be. Its first item brings them."""
    resumed: bool
    cautions: Cautions


def finished_episode(episode: Episode, outcome: Outcome, *, with_trace: bool) -> Finished:
    result, scope, task = outcome.result, outcome.scope, episode.task.visible()
    finished: Finished = {"episode": result.model_dump_json(), "limits_only": scope.limits_only}
    finished["cautions"] = cautions_of(scope)
    if with_trace:
        names = result.model_dump(include={"suite", "task", "variant", "trial"})
        given = {name: value for name, value in (("data", task.data), ("state", outcome.state)) if value is not None}
        given |= traced_facts(outcome.folder) if outcome.folder else {}
        finished["trace"] = scope.stored_trace(**names, prompt=str(task), answer=outcome.answer, **given)
    if result.status == "stale":
        name, path = f"{result.suite}::{episode.name}", shown(episode.suite.path)
        finished["stale"] = staleness(scope.player, scope.trace, name, path, result.variant, task).model_dump_json()
    return finished


def finished_test(scope: Scope, ending: Ending, name: str, path: Path, reason: str, *, with_trace: bool) -> Finished:
    reason = scope.player.secrets.scrub(visible(reason))
    finished: Finished = {"test": name, "reason": reason, "limits_only": scope.limits_only}
    finished["cautions"] = cautions_of(scope)
    if with_trace:
        finished["trace"] = scope.stored_trace(test=name)
    if ending.status == "stale":
        finished["stale"] = staleness(scope.player, scope.trace, name, shown(path)).model_dump_json()
    return finished
