"""Results by scorer and by tag, and against a baseline from before the scorers were corrected."""

import json
import random
import re
from statistics import fmean

import pytest
from projects import questions

from agentbench.analysis.baselines import parse_baseline
from agentbench.analysis.statistics import compare_values
from agentbench.core.json_values import digest
from agentbench.core.results import SCORING

GRADED = """
def agent(task, bonus):
    if task.id == "q3" and not bonus:
        return ""
    return str(int(task.id[1:]) / 10 + bonus)

def grade(task, answer, trace):
    return float(answer)
"""


@pytest.mark.slow
def test_each_variant_has_each_scorers_mean_and_a_paired_interval(project):
    scorers = [{"scorer": "my_agent:grade", "threshold": 0.6}]
    variants = {"low": {"args": {"bonus": 0}}, "high": {"args": {"bonus": 0.2}}}
    project.suite(GRADED, tasks=questions(8), scorers=scorers, variants=variants)
    project.record("--agent-accept").stdout.re_match_lines(
        [r"my_agent:grade +high +0\.55 +\+0\.24 \[\+0\.\d\d, \+0\.\d\d\]"]
    )
    assert [scores[0]["value"] for scores in project.column("scores")[::2]] == [0, 0.1, 0.2, 0, 0.4, 0.5, 0.6, 0.7]
    low, high = project.results["variants"]
    assert (low["solve_rate"], high["solve_rate"]) == (0.25, 0.5)
    assert low["scores"]["my_agent:grade"]["mean"] == pytest.approx(2.5 / 8)
    assert high["scores"]["my_agent:grade"]["difference"] == pytest.approx(1.9 / 8)
    assert all("0.55" in project.read(f"reports/latest/{name}") for name in ("summary.md", "report.html"))
    project.edit("suites/s.suite.yaml", "0.6", "0.5")
    project.run()
    assert set(project.column("change")) == {"redefined"}


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"scorer": "exact", "threshold": 0.5}, "applies only to a scorer of your own"),
        ({"scorer": "my_agent:grade", "threshold": 80}, "less than or equal to 1"),
        ({"scorer": "my_agent:grade", "treshold": 0.8}, "Did you mean `threshold`?"),
    ],
)
def test_a_wrong_threshold_is_refused(project, entry, message):
    project.suite(GRADED, scorers=[entry])
    assert message in project.run().stdout.str()


@pytest.mark.parametrize("tasks", [6, 20])
@pytest.mark.parametrize("changed", [0.15, 1])
@pytest.mark.slow
def test_the_interval_of_a_mean_covers_the_truth(tasks, changed):
    draw = random.Random(tasks)
    runs = [[[draw.random() * (draw.random() < changed)] for _ in range(tasks)] for _ in range(100)]
    intervals = [compare_values(run).interval for run in runs]
    assert fmean(low <= changed / 2 <= high for low, high in intervals) >= 0.92


@pytest.mark.slow
def test_tags_select_and_break_the_results_down(project, model):
    tags = [["easy", "lang:fr"], "easy, skip", ["very hard", "timeout"], None]
    project.suite(tasks=[task | {"tags": own} for task, own in zip(questions(4), tags, strict=True)])
    model.script("right", "wrong", "right")
    project.record("--strict-markers", "-W", "error::pytest.PytestUnknownMarkWarning").stdout.re_match_lines(
        [r"easy +2 +50%", r"very hard +1 +100%"]
    )
    assert project.results["variants"][0]["tags"]["easy"]["solve_rate"] == 0.5
    assert "| easy | 2 | 50% |" in project.read("reports/latest/summary.md")
    for selection, tasks in {
        "-k easy": ["q0", "q1"],
        "-k lang:fr": ["q0"],
        "-m skip": ["q1"],
        "-m not easy": ["q2", "q3"],
        "-m very_hard or lang_fr": ["q0", "q2"],
    }.items():
        assert project.run("--strict-markers", *selection.split(" ", 1)).ret == 0
        assert project.column("task") == tasks


@pytest.mark.slow
def test_against_a_baseline_of_the_first_release_a_corrected_scorer_is_named(project):
    baseline = "cassettes/s/m/baseline.json"
    project.suite()
    project.record("--agent-accept")
    project.edit("suites/my_agent.py", "reply.strip()", "'<think>' + reply")
    assert "was corrected" not in project.run().stdout.str()
    project.write(baseline, re.sub(r'.*"scoring".*\n', "", project.read(baseline)))
    result = project.run()
    result.stdout.fnmatch_lines(["*The scorer `exact` was corrected*", "*your code, or a corrected scorer*`exact`*"])
    assert (result.ret, "Code broke" in result.stdout.str()) == (1, False)
    project.run("-k", "q0", "--agent-accept", "--agent-reason", "it was wrong")
    assert '"scoring": 1' in project.read(baseline)
    project.run("--agent-accept", "--agent-reason", "it was wrong")
    assert (f'"scoring": {SCORING}' in project.read(baseline), project.run().ret) == (True, 0)


@pytest.mark.parametrize(
    ("head", "tokens", "calls", "known"),
    [({}, 0, "abc", None), ({}, 0, digest(), 0), ({}, 15, "abc", 15), ({"scoring": 2}, 0, "abc", 0)],
)
def test_the_first_release_stored_unknown_tokens_as_0(head, tokens, calls, known):
    row = {"variant": "v", "task": "t", "trial": 0, "status": "solved", "tokens": tokens}
    rows = [row | {"calls_digest": calls, "task_digest": ""}]
    text = json.dumps({"format": 1, **head, "suite": "s", "replaces": None, "waiver": None, "episodes": rows})
    assert parse_baseline(text, "baseline.json").episodes["v", "t", 0].known_tokens == known
