"""Simulated pull requests, judged by the real gate. `python tests/gate_simulation.py` prints the tables of the docs."""

import functools
from types import SimpleNamespace

import numpy as np

from agentbench.analysis import gate
from agentbench.analysis.baselines import Accepted, Baseline, Baselines
from agentbench.analysis.standing import with_reference
from agentbench.core.results import EpisodeResult, SuiteResult


@functools.cache
def _suite(tasks, trials):
    names = [str(task) for task in range(tasks)]
    return SuiteResult(name="s", path="", model="", reference="v", variants={"v": {}}, tasks=names, trials=trials)


@functools.cache
def _episode(task, trial, solved, calls):
    status = "solved" if solved else "unsolved"
    episode = EpisodeResult(suite="s", variant="v", task=str(task), trial=trial, status=status, calls_digest=calls)
    return episode, Accepted.of(episode)


def _record(rng, rates, trials, calls):
    """A new recording of one suite: its episodes, and the baseline of them."""
    solved = (rng.random((len(rates), trials)) < rates[:, None]).tolist()
    made = [_episode(task, trial, each, calls) for task, row in enumerate(solved) for trial, each in enumerate(row)]
    return SimpleNamespace(episodes=[e for e, _ in made], baseline=Baseline("s", {row.key: row for _, row in made}))


def _judged(suite, baselines, recordings):
    """For each suite of a run: the baselines, and what the gate finds wrong with its variant."""
    found = [Baselines(suite, baseline, own=baseline) for baseline in baselines]
    shifts = [gate.shifts_of(suite, new.episodes, old.pairing)[0] for old, new in zip(found, recordings, strict=True)]
    gate.decide_run(shifts, None)
    return found, [" ".join(gate.alarms_of(shift)) for shift in shifts]


def _rates(rng, mean, suites, tasks):
    """Tasks differ widely: most are nearly always, or nearly never, solved."""
    return rng.beta(mean * 1.5, (1 - mean) * 1.5, (suites, tasks))


def one_edit(runs, tasks, trials=1, suites=1, mean=0.8, drop=0.0, harmed=1):
    """The share of runs that fail, and the share that a significant drop alone would fail.

    The edit changes the calls of every suite. In the first `harmed` suites, the true solve rate falls by `drop`.
    """
    rng, suite, failed = np.random.default_rng(tasks), _suite(tasks, trials), []
    for _ in range(runs):
        rates = _rates(rng, mean, suites, tasks)
        before = [_record(rng, each, trials, "old").baseline for each in rates]
        rates[:harmed] *= 1 - drop / mean
        _, alarms = _judged(suite, before, [_record(rng, each, trials, "new") for each in rates])
        said = " ".join(alarms[:harmed] if drop else alarms)
        failed.append((bool(said.strip()), "significant" in said))
    return tuple(np.mean(failed, axis=0))


def twenty_edits(runs, tasks, trials=1, suites=1, mean=0.8, drop=0.0):
    """The share of histories with the alarm of a slow decline, while the true solve rate falls evenly by `drop`.

    Every edit is accepted without a reason, even if the comparison with the last baseline failed.
    """
    rng, suite, alarmed = np.random.default_rng(tasks), _suite(tasks, trials), 0
    for _ in range(runs):
        rates = _rates(rng, mean, suites, tasks)
        baselines = [_record(rng, each, trials, "0").baseline for each in rates]
        for edit in range(1, 21):
            recordings = [_record(rng, each * (1 - drop / mean * edit / 20), trials, str(edit % 2)) for each in rates]
            found, alarms = _judged(suite, baselines, recordings)
            if "decline" in "".join(alarms):
                alarmed += 1
                break
            baselines = [
                with_reference(new.baseline, old, new.episodes) for old, new in zip(found, recordings, strict=True)
            ]
    return alarmed / runs


def _row(*cells):
    print("|", " | ".join(cell if isinstance(cell, str) else f"{cell:.0%}" for cell in cells), "|", flush=True)


if __name__ == "__main__":
    print("| suites | tasks | harmless at 80% | harmless at 50% | one falls by 40 | by significance | all fall by 40 |")
    for suites, tasks, trials in (
        [(1, n, 1) for n in (4, 6, 8, 20, 40)] + [(1, 8, 3)] + [(10, n, 1) for n in (4, 8, 40)]
    ):
        edit = functools.partial(one_edit, 2000 if suites == 1 else 500, tasks, trials, suites)
        every = edit(drop=0.4, harmed=suites)[0] if suites > 1 else ""
        _row(str(suites), f"{tasks} x {trials}", edit()[0], edit(mean=0.5)[0], *edit(drop=0.4), every)
    print("| suites | tasks | harmless at 80% | harmless at 50% | falls by 40 |")
    for suites, tasks, trials in [(1, n, 1) for n in (4, 6, 8, 24, 40, 200)] + [(1, 8, 3), (10, 8, 1), (10, 24, 1)]:
        edits = functools.partial(twenty_edits, 500 if suites == 1 else 200, tasks, trials, suites)
        _row(str(suites), f"{tasks} x {trials}", edits(), edits(mean=0.5), edits(drop=0.4))
