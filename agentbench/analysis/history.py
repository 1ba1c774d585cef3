"""Suites as git has them: their accepted results at one commit, and from commit to commit. No agent is loaded."""

import os
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from agentbench.analysis.baselines import Accepted, Baseline, Pairing, parse_baseline, read_baseline
from agentbench.analysis.comparing import grouped
from agentbench.analysis.references import History, WorkingTree
from agentbench.cassettes.location import FILE_NAME
from agentbench.core.errors import InputError, shown
from agentbench.core.git import Commit, LogEntry
from agentbench.core.results import FormerNames, SuiteResult
from agentbench.core.yaml_file import YamlFile
from agentbench.suites.files import SUFFIXES, SuiteHead, suite_name


class Stored(NamedTuple):
    """A baseline, with its suite as far as that is known without loading it."""

    suite: SuiteResult
    baseline: Baseline

    @classmethod
    def of(cls, baseline: Baseline, head: SuiteHead, text: str | None = None) -> "Stored":
        """Takes the limits and former names from the suite file. Its mistakes are reported when it is run."""
        suite = baseline.outline(name=suite_name(head.path), path=shown(head.path), model=head.model)
        suite.was = was = FormerNames(suite=head.was)
        with suppress(InputError, AttributeError, TypeError, ValueError):
            keys: Any = YamlFile(head.path, text).value(as_text=True)
            suite.limits = {name: float(limit) for name, limit in (keys.get("gate") or {}).items() if limit}
            for stem, variant in (keys.get("variants") or {}).items():
                if old := (variant or {}).get("was"):
                    swept = (name for name in suite.variants if f"{name}-".startswith(f"{stem}-"))
                    was.variants |= {name: [old + name.removeprefix(stem)] for name in swept}
            was.tasks = {task["id"]: task["was"] for task in keys["tasks"] if {"id", "was"} <= set(task)}
        return cls(suite, baseline)


def stored_at(commit: Commit, root: Path) -> list[Stored]:
    """The suites under `root` that have a baseline at the commit."""
    history, found = History(commit, root), []
    for path in commit.files(SUFFIXES):
        if path.is_relative_to(root.resolve()):
            head = SuiteHead.read(path, text := commit.read(path) or "")
            if baseline := history.baseline(head.baseline_file()):
                found.append(Stored.of(baseline, head, text))
    return found


def stored_in(file: Path, root: Path) -> list[Stored]:
    """The suite of a baseline file. Empty if the path is something else."""
    try:
        baseline = read_baseline(file) if file.is_file() else None
    except InputError:
        if file.name == FILE_NAME:
            raise
        return []
    if not baseline:
        return []
    heads = [head for head in WorkingTree(root).suites if suite_name(head.path) == baseline.suite]
    head = max(heads, key=lambda head: file.resolve().is_relative_to(head.folder), default=None)
    stored = Stored.of(baseline, head) if head else Stored(baseline.outline(), baseline)
    if not (head and head.baseline_file() == file.resolve()):
        stored.suite.model = file.parent.name if file.name == FILE_NAME else "an unknown model"
    return [stored]


@dataclass
class Step:
    """One variant's results, as one commit accepted them. Tokens and cost are averages, and None where unknown."""

    commit: LogEntry
    model: str
    solved: int
    episodes: int
    solve_rate: float
    tokens: float | None
    cost: float | None
    reason: str
    tasks: dict[str, list[str]]
    """The tasks that the commit lost, gained, added and removed, under these words."""


@dataclass
class Timeline:
    """One suite's history. Variants and tasks have the names that they had last."""

    last: Stored | None = None
    steps: dict[str, list[Step]] = field(default_factory=dict)
    flips: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How often each variant lost or gained each task."""

    def add(self, commit: LogEntry, stored: Stored) -> None:
        suite, baseline = stored
        before = self.last.baseline if self.last else Baseline(suite.name)
        pairing, old_rows = Pairing(suite, before), grouped((key[0], key[1]) for key in before.episodes)
        reason = baseline.waiver.reason if baseline.waiver and baseline.waiver != before.waiver else ""
        steps, flips = {}, Counter[tuple[str, str]]()
        came_later = bool(reason) and baseline.digest == before.digest  # the reason, after the results that it accepts
        for variant, rows in grouped((row.variant, row) for row in baseline.episodes.values()).items():
            old_name = pairing.variants.get(variant, "")
            pairs = [(row, pairing.rows[row.key]) for row in rows if row.key in pairing.rows]
            moves = grouped((row.task, (row.status == "solved") - (old.status == "solved")) for row, old in pairs)
            tasks = {
                "lost": [task for task, trials in moves.items() if sum(trials) < 0],
                "gained": [task for task, trials in moves.items() if sum(trials) > 0],
                "added": sorted({row.task for row in rows} - moves.keys()) if old_name else [],
                "removed": sorted(set(old_rows.get(old_name, ())) - set(pairing.tasks.values())),
            }
            for task, trials in moves.items():
                flips[variant, task] = self.flips[old_name, pairing.tasks[task]] + bool(sum(trials))
            steps[variant] = self.steps.get(old_name, [])
            is_same = len(rows) == len(old_rows.get(old_name, ())) == sum(_shown(a) == _shown(b) for a, b in pairs)
            if came_later or not is_same:
                steps[variant] = [*steps[variant], _step(commit, suite.model, rows, reason, tasks)]
        self.last, self.steps, self.flips = stored, steps, +flips


def _shown(row: Accepted) -> tuple[object, ...]:
    return row.status, row.calls_digest, row.known_tokens, row.cost


def _step(commit: LogEntry, model: str, rows: list[Accepted], reason: str, tasks: dict[str, list[str]]) -> Step:
    def mean(name: str) -> float | None:
        values = [getattr(row, name) for row in rows]
        return None if None in values else fmean(values)

    solved = grouped((row.task, row.status == "solved") for row in rows).values()
    figures = sum(map(sum, solved)), len(rows), fmean(map(fmean, solved)), mean("known_tokens"), mean("cost")
    return Step(commit, model, *figures, reason, {word: names for word, names in tasks.items() if names})


def timelines(tip: Commit, folders: Sequence[Path]) -> tuple[list[Timeline], list[str]]:
    """The history of each suite that `tip` has in these folders or files, and notes on what the history lacks."""
    blobs: dict[Path, str] = {}
    heads: dict[Path, tuple[SuiteHead, str]] = {}
    lines: dict[Path, Timeline] = {}
    notes = ["This clone is shallow, so earlier commits are missing. `git fetch --unshallow` gets them."]
    notes *= tip.is_shallow()
    for entry in tip.log((*SUFFIXES, FILE_NAME)):
        blobs = {path: blob for path, blob in (blobs | entry.blobs).items() if blob}
        texts = {path: tip.blob(blob) for path, blob in entry.blobs.items() if blob and path.name.endswith(SUFFIXES)}
        new = {path: (SuiteHead.read(path, text), text) for path, text in texts.items()}
        heads = {path: each for path, each in (heads | new).items() if path in blobs}
        lines = _followed(lines, [head for head, _ in heads.values()])
        for path, (head, text) in heads.items():
            if (file := head.baseline_file()) in blobs and (path in entry.blobs or file in entry.blobs):
                try:
                    baseline = parse_baseline(tip.blob(blobs[file]), f"{entry.id}:{os.path.relpath(file, tip.top)}")
                    lines[path].add(entry, Stored.of(baseline, head, text))
                except InputError as error:
                    notes.append(f"Left out {str(error).partition('. ')[0]}.")
    chosen = (path for path in sorted(lines) if any(path.is_relative_to(folder.resolve()) for folder in folders))
    return [lines[path] for path in chosen if lines[path].steps], notes


def _followed(lines: dict[Path, Timeline], heads: list[SuiteHead]) -> dict[Path, Timeline]:
    """Gives each suite its timeline: by path, by `was:` or its name, or where just one suite came and one went."""
    found = {head.path: lines[head.path] for head in heads if head.path in lines}
    gone = {suite_name(path): line for path, line in lines.items() if path not in found}
    for head in heads:
        if head.path not in found and (line := gone.pop(head.was or "", None) or gone.pop(suite_name(head.path), None)):
            found[head.path] = line
    new = [head.path for head in heads if head.path not in found]
    return found | {path: gone.popitem()[1] if len(new) == len(gone) == 1 else Timeline() for path in new}
