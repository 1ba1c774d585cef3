import json
from itertools import pairwise

import pytest
from folder_tasks import LEDGER, MENDED, VISIBLE, ledger
from projects import questions

pytestmark = pytest.mark.slow
AGENT = "agentbench.agents:RepairCoder"
RIGHT, WRONG = f"```python\n{MENDED}```", f"```python\n{LEDGER.replace('+', '+ 2 *')}```"


def run(project, model, replies, **args):
    args = {"test_command": "python -m unittest", "decision_format": "json"} | args
    ledger(project, agent=AGENT, llm={"model": "m"}, variants={"a": {"args": args}})
    project.write("suites/ledger/start/test_visible.py", VISIBLE.replace("0, 0", "1, 1"))
    model.script(*(reply if isinstance(reply, str) else json.dumps(reply) for reply in replies))
    project.record()
    actions = [span["action"] for span in project.traces[0]["spans"] if span["name"] == "_act"]
    return project.column("status")[0], actions, [request["messages"] for request in model.requests]


def test_react_follows_the_tests_and_each_request_extends_the_last(project, model):
    run_tests, edit = {"action": "RunTests"}, {"action": "EditFile"}
    replies = [
        run_tests,
        {"action": "ReadFile"},
        {"file": "test_visible.py"},
        edit,
        RIGHT,
        run_tests,
        {"action": "Stop"},
    ]
    status, actions, requests = run(project, model, replies)
    assert (status, actions) == ("solved", ["RunTests", "ReadFile", "EditFile", "RunTests"])
    assert all(later[: len(earlier)] == earlier for earlier, later in pairwise(requests))
    assert "AssertionError: 2 != 0" in requests[1][-1]["content"]
    assert LEDGER in requests[4][-1]["content"]
    assert "The tests pass." in requests[-1][-1]["content"]
    project.run().assert_outcomes(passed=1)


def test_a_plan_is_made_again_only_when_the_tests_fail_after_an_edit(project, model):
    def plan(*names):
        return {"steps": [{"action": name, "instruction": "Do it."} for name in names]}

    replies = [plan("RunTests", "EditFile", "RunTests"), WRONG, plan("RunTests", "EditFile"), RIGHT]
    status, actions, requests = run(project, model, replies, react_mode="plan_and_act")
    assert (status, actions) == ("solved", ["RunTests", "EditFile", "RunTests", "RunTests", "EditFile"])
    assert all(later[: len(earlier)] == earlier for earlier, later in pairwise(requests))


def test_a_further_attempt_starts_from_the_same_files_and_prompts(project, model):
    replies = [{"file": "ledger.py"}, WRONG, {"file": "ledger.py"}, RIGHT]
    status, actions, requests = run(project, model, replies, react_mode="by_order", max_attempts=3)
    assert (status, actions, requests[:2]) == ("solved", ["RunTests", "ReadFile", "EditFile"] * 2, requests[2:])


@pytest.mark.parametrize("reply", ["I would subtract.", "```python\ndef balance(paid,"])
def test_a_reply_without_a_whole_block_changes_nothing(project, model, reply):
    run(project, model, [{"file": "ledger.py"}, reply], react_mode="by_order")
    assert project.traces[0]["diff"] == ""


def test_it_needs_a_folder(project):
    project.suite(agent=AGENT, answer="EditFile", tasks=questions(1))
    project.record().stdout.fnmatch_lines(["*RepairCoder needs a task that is a folder*"])
