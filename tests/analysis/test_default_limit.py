"""With no settings, the gate fails a large drop, and seldom a harmless edit."""

import pytest
from gate_simulation import one_edit
from projects import questions
from pull_requests import WAIVER, in_ci, reword, said, start


@pytest.mark.parametrize(
    ("tasks", "lost", "keys", "reason"),
    [
        (4, 4, {}, "fell by 100.0 points (4 lost, 0 gained), and solves none"),
        (4, 2, {}, "more than the default max_drop of 25."),
        (8, 3, {"gate": {"min_solve_rate": 0.1}}, "more than the default max_drop of 25."),
        (4, 1, {}, None),
        (2, 1, {}, None),
        (1, 1, {}, None),
        (8, 2, {}, None),
        (40, 2, {}, None),
        (4, 2, {"gate": {"max_drop": 0.5}}, None),
        (4, 4, {"gate": {"max_drop": 1}}, None),
    ],
)
def test_the_default_limit(on_records, model, tasks, lost, keys, reason):
    start(on_records, model, tasks=questions(tasks), **keys)
    reword(on_records, model, range(lost))
    assert in_ci(on_records).ret == bool(reason)
    assert (reason or "which chance can explain") in said(on_records)


def test_losing_the_only_two_solved_tasks_fails_until_it_is_waived(on_records, model):
    model.reply = lambda body: "right" if len(model.requests) <= 2 else "no"
    start(on_records, model)
    reword(on_records, model, range(20))
    assert (in_ci(on_records).ret, "fell by 10.0 points" in said(on_records)) == (1, True)
    assert in_ci(on_records, "--agent-baseline", "main", *WAIVER).ret == 0


@pytest.mark.parametrize(("lost", "only", "code"), [(3, "style0", 0), (4, "style0", 1), (3, "style", 1)])
def test_one_of_ten_changed_variants_may_fall_further_than_all_of_them(on_records, model, lost, only, code):
    start(
        on_records, model, tasks=questions(8), variants={f"v{n}": {"args": {"style": f"style{n}"}} for n in range(10)}
    )
    reword(on_records, model, range(lost), only)
    assert in_ci(on_records).ret == code


@pytest.mark.slow
def test_simulated_edits():
    """A small run of the simulation in the docs. The bounds leave three standard errors."""
    assert one_edit(400, tasks=8, mean=0.5)[0] <= 0.09
    assert one_edit(100, tasks=8, suites=10)[0] <= 0.1
    caught, by_significance = one_edit(400, tasks=8, drop=0.4)
    assert by_significance <= 0.27 < 0.6 <= caught
