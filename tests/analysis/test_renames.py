"""A new name or model neither switches the gate off nor costs a call."""

import shutil

import pull_requests
import pytest
from loopback import prompt_of
from projects import questions
from pull_requests import SUITE, TWO_VARIANTS, WAIVER, branch, change, in_ci, keys_of, said, worsen
from shortcuts import built_once, cli

pytestmark = pytest.mark.slow
TASKS = 6
"""The fewest with which a collapse of two variants is significant."""


def start(project, model, **keys):
    pull_requests.start(project, model, **{"tasks": questions(TASKS)} | keys)


@pytest.fixture
def two_variants(project, model):
    built_once(project, "two-variants", lambda: start(project, model, variants=TWO_VARIANTS))


def rename_suite(project):
    project.git("mv", SUITE, "suites/t.suite.yaml")


def move_cassettes(project):
    change(project, cassettes="../recordings")


def move_cassettes_with_git(project):
    move_cassettes(project)
    project.git("mv", "cassettes", "recordings")


def rename_variant(project):
    change(project, variants={"plain": None, "kind": TWO_VARIANTS["polite"]})


def rename_tasks(project):
    change(project, tasks=[task | {"id": f"new-{task['id']}"} for task in questions(TASKS)])


def renumber_tasks(project):
    change(project, tasks=[task | {"id": f"q{(n + 1) % TASKS}"} for n, task in enumerate(questions(TASKS))])


def rename_both_variants_with_was(project):
    change(project, variants={"a": {"was": "plain"}, "b": TWO_VARIANTS["polite"] | {"was": "polite"}})


def rename_everything(project):
    for step in (rename_variant, rename_tasks, move_cassettes, rename_suite):
        step(project)


RENAMES = [
    rename_suite,
    move_cassettes,
    move_cassettes_with_git,
    rename_variant,
    rename_tasks,
    renumber_tasks,
    rename_both_variants_with_was,
    rename_everything,
]


@pytest.mark.parametrize("rename", RENAMES)
def test_a_rename_is_free_and_hides_no_collapse(project, model, two_variants, rename):
    rename(project)
    assert (project.record().ret, set(project.column("change"))) == (0, {"same"})
    assert (in_ci(project).ret, set(project.column("change")), model.take()) == (0, {"same"}, [])
    worsen(project, model)
    assert in_ci(project).ret == 1
    assert said(project).count("fell by 100.0 points (6 lost, 0 gained)") == 2


def test_offline_a_rename_says_that_recording_is_free(project, model):
    start(project, model)
    rename_tasks(project)
    project.run().stdout.fnmatch_lines(
        ["1. The cassette is stored under an earlier name", "*pays for none of those again."]
    )


@pytest.mark.parametrize("old_folder_deleted", [False, True])
def test_another_model_is_paired_with_the_one_before(project, model, old_folder_deleted):
    start(project, model, variants={"usual": None, "pinned": {"llm": {"model": "big"}}})
    model.reply = lambda body: "no" if body["model"] == "cheap" else "right"
    change(project, llm={"model": "cheap"})
    assert project.record().ret == 1
    assert [request["model"] for request in model.take()] == ["cheap"] * TASKS
    if old_folder_deleted:
        shutil.rmtree(project.path / "cassettes/s/m")
    assert in_ci(project).ret == 1
    assert "usual fell by 100.0 points" in said(project)
    assert project.run("--agent-baseline", "main", *WAIVER).ret == project.run("--agent-baseline", "main").ret == 0


def test_a_model_that_was_tried_on_main_is_not_its_own_baseline(project, model):
    project.suite(tasks=questions(TASKS))
    model.reply = lambda body: "no" if body["model"] == "cheap" else "right"
    project.record("--agent-accept")
    project.record("--agent-accept", "--agent-model", "cheap")
    branch(project)
    change(project, llm={"model": "cheap"})
    assert in_ci(project).ret == 1


def test_two_renamed_variants_ask_for_was(project, model, two_variants):
    change(project, variants=dict(zip("ab", TWO_VARIANTS.values(), strict=True)))
    assert (in_ci(project).ret, model.take()) == (1, [])
    assert "No variant corresponds to plain, polite" in said(project)
    assert "`was: OLD_NAME`" in said(project)
    rename_both_variants_with_was(project)
    assert in_ci(project).ret == 0


def test_was_on_a_sweep_names_its_stem(project, model):
    start(project, model, variants={"old": {"sweep": {"style": ["x", "y"]}}})
    change(project, variants={"new": {"sweep": {"style": ["x", "y"]}, "was": "old"}})
    assert (in_ci(project).ret, set(project.column("change")), model.take()) == (0, {"same"}, [])


@pytest.mark.parametrize("in_a_table", [False, True])
def test_tasks_that_are_renamed_and_reworded_ask_for_was(project, model, in_a_table):
    start(project, model)
    tasks = [{"id": f"n{n}", "prompt": f"Name number {n}.", "expected": "right"} for n in range(TASKS)]
    change(project, tasks=tasks)
    assert in_ci(project).ret == 1
    assert "add `was: OLD_NAME` to each task" in said(project)
    change(project, tasks=[task | {"was": f"q{n}"} for n, task in enumerate(tasks)])
    if in_a_table:
        rows = [",".join(task.values()) for task in keys_of(project)["tasks"]]
        project.write("suites/tasks.csv", "\n".join(["id,prompt,expected,was", *rows]))
        change(project, tasks="tasks.csv")
    assert (in_ci(project).ret, set(project.column("change"))) == (0, {"redefined"})


def test_two_renamed_suites_ask_for_was(project, model):
    project.suite(name="r", tasks=questions(TASKS + 2)[TASKS:])
    start(project, model)
    for name in "rs":
        project.git("mv", f"suites/{name}.suite.yaml", f"suites/{name}2.suite.yaml")
    assert (in_ci(project).ret, model.take()) == (1, [])
    assert "add `was: r`" in said(project)
    change(project, "suites/r2.suite.yaml", was="r")
    assert (in_ci(project).ret, set(project.column("change"))) == (0, {"same"})


def test_was_may_stay_in_the_file_once_the_rename_is_merged(project, model, two_variants):
    rename_both_variants_with_was(project)
    in_ci(project)
    project.git("branch", "-f", "main")
    assert (in_ci(project).ret, said(project)) == (0, "passed\nEvery result is the same as in the baseline at main.")


def test_trials_keep_their_own_answers_through_a_rename(project, model):
    model.reply = lambda body: "right" if len(model.requests) % 2 else "no"
    start(project, model, tasks=questions(2), trials=2)
    before = project.column("status")
    change(project, tasks=[task | {"id": f"new-{task['id']}"} for task in questions(2)])
    assert (in_ci(project).ret, project.column("status"), list(map(prompt_of, model.take()))) == (0, before, [])


def test_compare_pairs_a_renamed_suite(project, model):
    start(project, model)
    project.run("--agent-report", "before")
    rename_suite(project)
    project.record("--agent-report", "renamed")
    worsen(project, model)
    project.record("--agent-report", "worse")
    assert cli("compare", "before", "renamed").ret == 0
    cli("compare", "before", "worse").stdout.fnmatch_lines(["Gate: FAILED", "*6 lost*"])
