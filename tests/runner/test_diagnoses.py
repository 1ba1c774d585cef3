import pytest
from doubling import NARROW, RIGHT, WRONG, coding
from episodes import scripted
from folder_tasks import MEND, TASK, ledger
from loopback import raw_completion

from agentbench.fake.protocols import ToolCall


@pytest.mark.parametrize(
    ("replies", "limit", "diagnoses"),
    [
        (["0", RIGHT, "1", "-1"], 6, []),
        (["-1"], 6, ["no_code"]),
        (["0", RIGHT, "-1"], 6, ["never_run"]),
        (["0", WRONG, "1", "-1"], 6, ["stopped_on_failure"]),
        (["0", WRONG, "1"], 2, ["loop_limit"]),
        (["0", RIGHT, "1", "1", "-1"], 6, ["repeated_action"]),
        (["0", RIGHT, "1", "0", WRONG, "1", "-1"], 6, ["stopped_on_failure", "broke_passing_code"]),
        (["0", NARROW, "1", "-1"], 6, ["examples_only"]),
        (["0", RIGHT, "1", "hmm"], 6, ["unusable_reply"]),
        (["0", raw_completion(RIGHT, finish_reason="length"), "1", "-1"], 6, ["reply_cut_off"]),
    ],
)
def test_diagnoses(project, model, replies, limit, diagnoses):
    model.script(*replies)
    coding(project, {"v": {"args": {"react_mode": "react", "max_react_loop": limit}}})
    project.record()
    assert project.column("diagnoses") == [diagnoses]
    assert project.results["variants"][0]["diagnoses"] == dict.fromkeys(diagnoses, 1)


SHELL = """
import json, subprocess, urllib3, os

def agent(task, steps):
    messages, tools = [{"role": "user", "content": task.prompt}], [{"type": "function", "function": {"name": "bash"}}]
    for _ in range(steps):
        body = {"model": "m", "messages": messages, "tools": tools}
        answer = urllib3.request("POST", os.environ["OPENAI_BASE_URL"] + "/chat/completions", json=body)
        messages.append(reply := answer.json()["choices"][0]["message"])
        if reply["content"]:
            return reply["content"]
        command = json.loads(reply["tool_calls"][0]["function"]["arguments"])["command"]
        ran = subprocess.run(command, shell=True, cwd=task.workspace.path, capture_output=True, text=True)
        messages.append({"role": "tool", "content": json.dumps({"returncode": ran.returncode, "output": ran.stdout})})
"""
TEST = "sh -c true > log"


@pytest.mark.slow
def test_diagnoses_of_an_agent_that_is_no_role(project, model):
    scripts = {
        "sound": (["ls", MEND, TEST, "grep -c 'a > 0' ledger.py; diff ledger.py . > patch.txt"], []),
        "edits-and-tests": ([f"{MEND} && {TEST}"], []),
        "untested": ([TEST, "cat > note <<END\npython a.py\nEND"], ["untested_edit"]),
        "idle": (["ls"], ["no_edit"]),
        "stuck": ([MEND, TEST, "ls", "ls"], ["repeated_call"]),
        "errors": ([MEND, TEST, "exit 1", "exit 2", "exit 3"], ["tool_errors"]),
        "invents": ([MEND, TEST, "python"], ["unknown_tool"]),
        "endless": ([f"echo {n}" for n in range(9)], ["no_edit", "step_limit"]),
    }

    def reply(body):
        commands = scripts[body["messages"][0]["content"]][0][len(body["messages"]) // 2 :]
        if commands[:1] == ["python"]:
            return ToolCall("teleport", {"command": "true"})
        return ToolCall("bash", {"command": commands[0]}) if commands else "Done."

    model.reply = reply
    tasks = [TASK | {"id": name, "prompt": name} for name in scripts]
    ledger(project, SHELL, tasks=tasks, variants={"v": {"args": {"steps": 7}}})
    project.record()
    assert project.column("diagnoses") == [diagnoses for _, diagnoses in scripts.values()]


def test_a_frameworks_limit_is_a_step_limit(project):
    project.suite("class GraphRecursionError(Exception): pass\ndef agent(task): raise GraphRecursionError", llm=None)
    assert [record.result.diagnoses for record in scripted(project)] == [["step_limit"]] * 2
