"""Naming a culprit, by seeded simulation. `-s` prints the figures that the docs give."""

import numpy as np
import pytest

from agentbench.blame.culprits import measure, name_culprits, ranked
from agentbench.core.results import BlamedEdit

KEYS = [(str(task), ("v", str(task), 0)) for task in range(164)]


def edit(letter):
    return BlamedEdit(id=letter, letter=letter, kind="prompt", title="")


def outcomes(lost, solved):
    return {KEYS[task]: bool(each) for task, each in zip(lost.tolist(), solved[lost].tolist(), strict=True)}


@pytest.mark.parametrize("tasks", [40, 164])
@pytest.mark.parametrize("drop", [0, 0.15, 0.3])
@pytest.mark.slow
def test_three_edits_of_which_one_may_do_harm(tasks, drop):
    rng, runs = np.random.default_rng(tasks), []
    for _ in range(1000):
        before = rng.beta(0.7 * 1.5, 0.3 * 1.5, tasks)
        after = before * (1 - drop / 0.7)
        lost = np.flatnonzero(rng.binomial(1, before) > rng.binomial(1, after))
        control, edits = outcomes(lost, rng.binomial(1, after)), list(map(edit, rng.permutation(list("HAB"))))
        for each in edits:
            measure(each, outcomes(lost, rng.binomial(1, before if each.letter == "H" else after)), control)
        name_culprits(edits)
        named = {each.letter for each in edits if each.culprit}
        is_wrong = bool(named - {"H"} if drop else named)
        cost = (4 + (not named)) * len(lost) / tasks
        runs.append(
            (sum(control.values()) / max(len(lost), 1), ranked(edits)[0].letter == "H", "H" in named, is_wrong, cost)
        )
    by_chance, first, right, wrong, cost = np.mean(runs, axis=0)
    print(f"| {tasks} | {drop * 100:.0f} | {by_chance:.0%} | {first:.0%} | {right:.0%} | {wrong:.1%} | {cost:.2f} |")
    assert wrong <= 0.05
    if (tasks, drop) == (164, 0.3):
        assert min(first, right) > 0.8


def test_the_variants_of_one_task_count_once():
    keys = [(task, (variant, task, 0)) for task in "ab" for variant in "12345678"]
    measure(tried := edit("A"), dict.fromkeys(keys, True), dict.fromkeys(keys, False))
    assert (tried.recovered, tried.p_value) == (["a", "b"], 0.25)
