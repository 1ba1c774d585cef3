"""An episode is data in and data out: its spec and its record can go to another process."""

import pickle
import subprocess
import sys
from dataclasses import replace

import pytest
from episodes import scripted, specs
from projects import ASKING_AGENT, questions

from agentbench.runner.episode import run_episode

ELSEWHERE = """
import pickle, sys
from agentbench.runner.episode import run_episode
specs = pickle.loads(sys.stdin.buffer.read())
sys.stdout.buffer.write(pickle.dumps([run_episode(spec) for spec in specs]))
"""
KINDS = """
from agentbench import Action, Role

class Say(Action):
    async def run(self, history):
        return await self._aask("Say it.")

class Speaker(Role):
    def __init__(self, **fields):
        super().__init__(actions=[Say], **fields)

def editor(task):
    task.workspace.write("out.txt", task.workspace.run("cat ../../hidden/x; cat in.txt").output)

def is_right(task, answer, trace):
    return answer == "right"
"""


def folder_tasks(project, count):
    for n in range(count):
        project.write(f"suites/t{n}/start/in.txt", "fine")
        project.write(f"suites/t{n}/hidden/secret.txt", "secret")
    return [{"id": f"q{n}", "prompt": "p", "workspace": f"t{n}/start", "hidden": f"t{n}/hidden"} for n in range(count)]


def run_elsewhere(given, folder):
    done = subprocess.run([sys.executable, "-c", ELSEWHERE], input=pickle.dumps(given), cwd=folder, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return pickle.loads(done.stdout)


@pytest.mark.parametrize("tasks", [lambda _, count: questions(count), folder_tasks], ids=["questions", "folders"])
def test_a_specs_size_does_not_depend_on_its_suites(project, tasks):
    sizes = []
    for count, trials in ((1, 2), (40, 9)):
        variants = {f"v{n}": {"args": {"style": "s"}} for n in range(trials)}
        project.suite(tasks=tasks(project, count), trials=trials, variants=variants)
        sizes.append(len(pickle.dumps(specs(project, started="now")[0])))
    assert sizes[0] == sizes[1] < 4000


@pytest.mark.slow
def test_another_process_gives_the_same_records(project, model):
    variants = {"function": {}, "role": {"agent": "my_agent:Speaker"}}
    project.suite(ASKING_AGENT + KINDS, variants=variants, scorers=["exact", "my_agent:is_right"])
    recorded = run_elsewhere(specs(project, mode="record"), project.path)
    assert [(each.status, each.result.live_calls) for each in recorded] == [("solved", 1)] * 4
    model.close()
    assert run_elsewhere(specs(project), project.path) == [run_episode(spec) for spec in specs(project)]


@pytest.mark.slow
def test_another_process_hides_the_other_tasks_folders_too(project):
    tasks = folder_tasks(project, 2)
    project.suite(KINDS, agent="my_agent:editor", llm=None, tasks=tasks, scorers=["check"], check="grep fine out.txt")
    spec = specs(project, mode="record")[0]
    assert pickle.loads(pickle.dumps(spec)).case.access.value == spec.case.access.value
    assert project.path / "suites/t1/hidden" in spec.case.access.value.private
    assert [record.status for record in run_elsewhere([spec], project.path)] == ["solved"]


def test_the_record_of_a_stale_episode_survives(project):
    project.suite(tasks=questions(1))
    run_episode(*specs(project, mode="record"))
    [spec] = specs(project)
    changed = replace(spec.case, task=spec.case.task.model_copy(update={"prompt": "Something else?"}))
    record = run_episode(replace(spec, case=changed))
    assert record.status == "stale"
    assert pickle.loads(pickle.dumps(record)) == record


def test_a_pickled_record_has_the_traceback_and_no_key(project, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", key := "a-real-key-0123456789")
    project.suite("import os\ndef agent(task):\n    raise ValueError(os.environ['OPENAI_API_KEY'])", tasks=questions(1))
    [record] = scripted(project, "right")
    assert key in str(record.local.raised)
    assert key.encode() not in (sent := pickle.dumps(record))
    assert 'my_agent.py", line 3, in agent' in pickle.loads(sent).crash
