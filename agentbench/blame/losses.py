"""Finds the lost episodes that an edit to a request could explain."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from agentbench.core.results import COUNTED, BlameRun, EpisodeResult, Results, SuiteResult
from agentbench.core.text import counted, listed
from agentbench.suites.suite import Suite


@dataclass(eq=False)
class Loss:
    suite: Suite
    result: EpisodeResult
    outline: SuiteResult
    task: str
    """The task's id, after its suite's name where the run has several suites."""

    @property
    def cassette(self) -> Path:
        return self.suite.location(self.result.key).cassette


def find_losses(results: Results, suites: Mapping[str, Suite], run: BlameRun) -> list[Loss]:
    """Find the losses, and note in `run` what was lost, gained and left out."""
    losses = []
    changes = [each for each in results.comparisons if each.kind == "baseline"]
    lost = {(each.suite, each.variant, task) for each in changes for task in each.lost}
    run.gained = len({(each.suite, task) for each in changes for task in each.gained})
    left_out: dict[str | None, dict[str, None]] = {"regressed": {}, "redefined": {}}
    for outline in results.suites:
        suite = suites[outline.name]
        for result in results.episodes:
            if result.suite == suite.name and (suite.name, result.variant, result.task) in lost:
                name = f"{suite.name}::{result.task}" if len(results.suites) > 1 else result.task
                left_out.get(result.change, {})[name] = None
                if result.change == "lost":
                    losses.append(Loss(suite, result, outline, name))
    for change, why in (
        ("regressed", "code broke them on the same calls"),
        ("redefined", "the task or a scorer changed. To blame a change of model, give a judge an `llm` of its own"),
    ):
        if names := list(left_out[change]):
            run.notes.append(f"Left out, since {why}: {listed(names)}.")
    if missing := sum(episode.status not in COUNTED for episode in results.episodes):
        run.notes.append(f"Left out, since they are stale or ended in an error: {counted(missing, 'episode')}.")
    run.lost = list(dict.fromkeys(loss.task for loss in losses))
    return losses
