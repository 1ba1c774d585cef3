"""Taking tasks, variants or suites out of the gate's sight needs a reason."""

import shutil

import pytest
from projects import questions
from pull_requests import SUITE, TWO_VARIANTS, WAIVER, change, in_ci, said, start

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("kept", "code"), [(10, 0), (9, 1), (5, 1)])
def test_losing_over_half_of_the_tasks_needs_a_waiver(project, model, kept, code):
    start(project, model)
    change(project, tasks=questions(kept))
    assert in_ci(project).ret == code
    assert "Every result is the same" not in said(project)
    assert in_ci(project, "--agent-baseline", "main", *WAIVER).ret == 0


@pytest.mark.parametrize("keys", [{"variants": {"plain": None}}, {"trials": 1}])
def test_so_does_losing_a_variant_or_most_trials(project, model, keys):
    start(project, model, tasks=questions(2), variants=TWO_VARIANTS, trials=3)
    change(project, **keys)
    assert in_ci(project).ret == 1
    assert in_ci(project, "--agent-baseline", "main", *WAIVER).ret == 0


@pytest.mark.parametrize("beside", ["a suite", "a plain test", "nothing"])
@pytest.mark.parametrize("cassettes_deleted", [False, True])
def test_a_suite_that_lost_its_suffix_needs_a_waiver(project, model, beside, cassettes_deleted):
    if beside == "a suite":
        project.suite(name="other")
    elif beside == "a plain test":
        project.write("suites/test_plain.py", "def test_sum(): assert 1 + 1 == 2")
    start(project, model)
    project.git("mv", SUITE, "suites/s.yaml")
    if cassettes_deleted:
        shutil.rmtree(project.path / "cassettes/s")
    result = in_ci(project)
    assert result.ret == 1
    result.stdout.fnmatch_lines([f"*{SUITE} exists at main, and is gone.*keep the ending .suite.yaml*"])
    assert "is gone" in project.read("reports/latest/summary.md")
    assert "is gone" in project.read("reports/latest/report.html")
    passing = pytest.ExitCode.NO_TESTS_COLLECTED if beside == "nothing" else 0
    assert in_ci(project, "--agent-baseline", "main", *WAIVER).ret == passing
    assert "Waived: on purpose" in said(project)


def test_a_leftover_baseline_only_warns(project, model):
    project.suite(name="old")
    start(project, model)
    project.git("rm", "suites/old.suite.yaml")
    project.commit()
    project.git("branch", "-f", "main")
    assert in_ci(project).ret == 0
    assert "No suite file belongs to cassettes/old/m/baseline.json" in said(project)


def test_a_suite_that_main_gained_later_is_not_gone(project, model):
    start(project, model)
    project.git("checkout", "main")
    project.suite(name="later")
    project.record("--agent-accept")
    project.commit()
    project.git("checkout", "change")
    assert project.run("--agent-baseline", "main").ret == 0


def test_running_one_suite_file_says_nothing_of_the_others(project, model):
    project.suite(name="other")
    start(project, model)
    assert project.run(SUITE, "--agent-baseline", "main").ret == 0
    assert said(project) == "passed\nEvery result is the same as in the baseline at main."
