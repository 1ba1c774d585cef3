"""Joins the results of CI shards."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

from agentbench.common.errors import InputError
from agentbench.common.text import counted, listed
from agentbench.results import gate
from agentbench.results.assembling import assemble
from agentbench.results.records import Edit, Gate, Results, SuiteResult
from agentbench.results.references import Baselines

_OF_THE_RUN = {"partial", "removed", "gate"}


def merge(named: list[tuple[str, Results]], baselines_of: Callable[[SuiteResult], Baselines]) -> Results:
    """Each shard comes with its folder. An episode that is missing or doubled fails its suite's gate."""
    shards = [shard for _, shard in named]
    suites: dict[str, SuiteResult] = {}
    for folder, shard in named:
        for suite in shard.suites:
            if suites.setdefault(suite.name, suite).model_dump(exclude=_OF_THE_RUN) != suite.model_dump(
                exclude=_OF_THE_RUN
            ):
                raise InputError(
                    f"{folder}: ran another version of the suite {suite.name}. Merge shards of one commit."
                )
    episodes = [episode for shard in shards for episode in shard.episodes]
    results = assemble(list(suites.values()), episodes, baselines_of)
    for suite in results.suites:
        seen = Counter(episode.key for episode in episodes if episode.suite == suite.name)
        planned = [
            (variant, task, trial)
            for task in suite.tasks
            for trial in range(suite.trials)
            for variant in suite.variants
        ]
        faults = {
            "No shard ran": [key for key in planned if not seen[key]],
            "More than one shard ran": [key for key in planned if seen[key] > 1],
        }
        reasons = [
            f"{what} {counted(len(keys), 'episode')}: {listed([suite.episode_name(key) for key in keys])}."
            for what, keys in faults.items()
            if keys
        ]
        if reasons:
            suite.gate = Gate(verdict="failed", reasons=reasons, warnings=suite.gate.warnings)
    results.gate = gate.overall(results.suites)
    tests = {test.name: test for shard in shards for test in shard.tests}
    results.tests = [tests[name] for name in sorted(tests)]
    results.notes = list(dict.fromkeys(note for shard in shards for note in shard.notes))
    results.edits = _merge_edits([edit for shard in shards for edit in shard.edits])
    return results


def suites_left_out(results: Results) -> list[str]:
    """A lost shard may have held a whole suite. Only a warning, since a suite may also be left out on purpose."""
    merged = {Path(suite.path) for suite in results.suites}
    beside = {other for path in merged for other in path.parent.glob("*.suite.y*ml")}
    return [f"No shard ran anything of {path}." for path in sorted(beside - merged)]


def _merge_edits(edits: list[Edit]) -> list[Edit]:
    merged: dict[str, Edit] = {}
    for edit in edits:
        if (first := merged.setdefault(edit.id, edit)) is not edit:
            first.names = sorted({*first.names, *edit.names})
            first.episodes = len(first.names)
            first.variants = dict(sorted((Counter(first.variants) + Counter(edit.variants)).items()))
            first.calls += edit.calls
            first.tokens += edit.tokens
    return list(merged.values())
