"""Whatever harmless changes come with it, a collapse never exits 0. Without one, the gate only ever asks."""

import random
import shutil

import pytest
import yaml
from projects import questions
from pull_requests import SUITE, TWO_VARIANTS, WAIVER, in_ci, keys_of, said, start, worsen

SCORER = "def check(task, answer, trace):\n    return answer == 'right'\n"


class PullRequest:
    def __init__(self, project, rng):
        self.project, self.rng, self.file, self.keys = project, rng, SUITE, keys_of(project)
        self.selection = []

    def another_model(self):
        self.keys["llm"] = {"model": "cheap"}

    def rename_the_suite(self):
        self.file = "suites/renamed.suite.yml"

    def move_the_suite_into_a_folder(self):
        self.file = self.file.replace("suites/", "suites/nightly/")
        self.project.write("pytest.ini", "[pytest]\npythonpath = suites\n")

    def move_the_cassettes(self):
        self.keys["cassettes"] = "recordings"

    def delete_the_old_cassettes(self):
        shutil.rmtree(self.project.path / "cassettes/s")

    def rename_one_variant(self):
        self.keys["variants"] = {name.replace("polite", "kind"): keys for name, keys in self.keys["variants"].items()}

    def rename_the_other_variant(self):
        self.keys["variants"] = {name.replace("plain", "bare"): keys for name, keys in self.keys["variants"].items()}

    def add_a_variant(self):
        self.keys["variants"]["loud"] = {"args": {"style": "!"}}

    def rename_most_tasks(self):
        for task in self.rng.sample(self.keys["tasks"], len(self.keys["tasks"]) * 3 // 4):
            task["id"] = f"new-{task['id']}"

    def shuffle_the_tasks(self):
        self.rng.shuffle(self.keys["tasks"])

    def delete_tasks(self):
        del self.keys["tasks"][: self.rng.choice([2, 15])]

    def add_tasks(self):
        self.keys["tasks"] += questions(24)[20:]

    def add_a_trial(self):
        self.keys["trials"] = 2

    def comment_the_scorer(self):
        self.project.write("suites/checks.py", SCORER.replace("    return", "    # Exactly.\n    return"))

    def leave_one_task_out(self):
        self.selection = ["-k", "not q19"]

    def save(self):
        (self.project.path / SUITE).unlink()
        self.project.write(self.file, yaml.safe_dump(self.keys, sort_keys=False))


CHANGES = [step for name, step in vars(PullRequest).items() if callable(step) and name not in ("__init__", "save")]
MAY_ASK = {"rename_the_other_variant", "add_a_variant", "rename_most_tasks", "delete_tasks"}
END_TO_END = [(seed, "project") for seed in (5, 10)]
"""The two seeds that make the most kinds of change also run through pytest."""


@pytest.mark.parametrize(("seed", "way"), [*((seed, "on_records") for seed in range(20)), *END_TO_END])
@pytest.mark.slow
def test_harmless_changes_at_random(request, model, seed, way):
    project = request.getfixturevalue(way)
    project.write("suites/checks.py", SCORER)
    start(project, model, variants=TWO_VARIANTS, scorers=["checks:check"])
    rng = random.Random(seed)
    pull_request, steps = PullRequest(project, rng), rng.sample(CHANGES, rng.randint(2, 6))
    for step in steps:
        step(pull_request)
    pull_request.save()
    names = {step.__name__ for step in steps}

    def exit_code():
        in_ci(project)
        return project.run("suites/", "--agent-baseline", "main", *pull_request.selection).ret

    if asked := exit_code():
        assert names & MAY_ASK, (names, said(project))
        assert all("was: " in reason or "--agent-reason" in reason for reason in project.results["gate"]["reasons"])
    assert set(project.column("status")) == {"solved"}
    if asked and rng.random() < 0.5:
        project.run("--agent-baseline", "main", *WAIVER)
        assert exit_code() == 0
    worsen(project, model)
    assert (exit_code(), set(project.column("status"))) == (1, {"unsolved"}), names
