"""Suites that are no longer there: those that `--agent-baseline` had, and baselines that were left behind."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path

from agentbench.analysis.baselines.baseline import Baseline, read_baseline
from agentbench.analysis.baselines.history import History
from agentbench.analysis.baselines.references import References
from agentbench.analysis.baselines.working_tree import readable_baselines
from agentbench.cassettes.location import FILE_NAME
from agentbench.core.results import AbsentSuite, Gate, SuiteResult
from agentbench.suites.files import suite_name

WAIVE = '--agent-accept --agent-reason "why"'


@dataclass
class Removals:
    gone: list[AbsentSuite] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    waived: dict[Path, Baseline] = field(default_factory=dict)
    """The files in which `--agent-accept` has to note this run's `--agent-reason`."""


def find_removals(references: References, suites: list[SuiteResult], collected: set[str]) -> Removals:
    removals, root = Removals(), references.root.resolve()
    explained = {
        path.resolve() for suite in suites if (found := references.baselines(suite).compared) and (path := found.path)
    }
    if history := references.history:
        explained |= _add_gone(removals, history, references)
        removals.warnings += [
            f"{os.path.relpath(old, root)} is now {os.path.relpath(new, root)}, which this run left out."
            for new, old in history.moved().items()
            if old.is_relative_to(root) and suite_name(new) not in collected
        ]
    folders = {folder for suite in suites for folder in references.tree.unowned_beside(suite)}
    for baseline in readable_baselines(sorted(path for folder in folders for path in folder.glob(f"*/{FILE_NAME}"))):
        if baseline.removed or not baseline.path or baseline.path.resolve() in explained:
            continue
        if references.reason and not history:
            removals.waived[baseline.path] = replace(baseline, removed=references.reason)
        else:
            removals.warnings.append(
                f"No suite file belongs to {os.path.relpath(baseline.path, references.root)}. "
                f"If the suite {baseline.suite} was renamed or removed, delete that folder."
            )
    return removals


def _add_gone(removals: Removals, history: History, references: References) -> set[Path]:
    """Returns the paths of their baselines."""
    paths, ref = set(), references.ref
    for head in history.gone():
        name, path = suite_name(head.path), head.baseline_file()
        then, now = history.baseline(path), read_baseline(path)
        if not (then or head.has_limits):  # it was never judged
            continue
        paths.add(path.resolve())
        then, file = then or Baseline(name), os.path.relpath(head.path, references.root.resolve())
        if references.reason:
            removals.waived[path] = replace(now or then, removed=references.reason)
        fact = f"{file} exists at {ref}, and is gone."
        if reason := references.reason or (now and now.removed != then.removed and now.removed):
            gate = Gate(verdict="passed", reasons=[f"Waived: {reason}"], warnings=[fact])
        else:
            ways = (
                f"If it was renamed, keep the ending .suite.yaml and add `was: {name}` to it. "
                f"If it was removed on purpose, run pytest with --agent-baseline {ref} {WAIVE}."
            )
            gate = Gate(verdict="failed", reasons=[f"{fact} {ways}"])
        removals.gone.append(AbsentSuite(name=name, path=file, gate=gate))
    return paths
