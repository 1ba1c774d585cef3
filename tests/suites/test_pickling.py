"""Tasks and scorers go to other processes, and take nothing of their suite with them."""

import json
import pickle
import subprocess
import sys

import pytest
from projects import questions

from agentbench.suites.loading import load_suite

SCORERS = ["tests", "exact", "contains", "regex", "number", {"judge": "Is kind."}, "my_agent:short"]
CODE = "def agent(task): ...\ndef short(task, answer, trace): return len(answer) < 5\n"
ELSEWHERE = """
import pickle, sys
from agentbench.scorers.scorer import ScorerContext

tasks, scorers = pickle.load(sys.stdin.buffer)
print([sorted(task.folders.read().hidden) for task in tasks], [scorer.name for scorer in scorers])
print(scorers[-1].score(ScorerContext(tasks[0], "too long", None)).reason)
"""


def suite_of(project, others):
    project.write("suites/hidden/test_it.py", "assert True")
    tasks = [
        {"id": "f", "prompt": "p", "hidden": "hidden"},
        *({**task, "expected": "1"} for task in questions(others)),
    ]
    project.suite(CODE, tasks=tasks, scorers=SCORERS)
    return load_suite(project.path / "suites/s.suite.yaml")


def test_the_size_does_not_depend_on_the_suite(project):
    small, large = (suite_of(project, count) for count in (1, 200))
    assert len(pickle.dumps((small.tasks[:2], small.scorers))) == len(pickle.dumps((large.tasks[:2], large.scorers)))


@pytest.mark.slow
def test_another_process_reads_the_folders_and_finds_the_users_scorer(project):
    project.write("suites/track/a/.meta/config.json", json.dumps({"files": {"solution": ["a.py"], "test": ["t.py"]}}))
    for name in (".docs/instructions.md", "a.py", "t.py"):
        project.write(f"suites/track/a/{name}", "text")
    project.suite(CODE, name="track", tasks="track")
    [exercise], suite = load_suite(project.path / "suites/track.suite.yaml").tasks, suite_of(project, 0)
    sent = pickle.dumps(([*suite.tasks, exercise], suite.scorers))
    done = subprocess.run([sys.executable, "-c", ELSEWHERE], input=sent, cwd="/", stdout=subprocess.PIPE, check=True)
    names = ["check", *SCORERS[:5], "judge", "my_agent:short"]
    assert done.stdout.decode().splitlines() == [f"[['test_it.py'], ['t.py']] {names}", "my_agent:short returned False"]
