"""A project with an accepted suite on main, and a branch that changes it."""

import re

import yaml
from loopback import prompt_of
from projects import questions

AGENT, SUITE, BASELINE = "suites/my_agent.py", "suites/s.suite.yaml", "cassettes/s/m/baseline.json"
TWO_VARIANTS = {"plain": None, "polite": {"args": {"style": " Please."}}}
WAIVER = ("--agent-accept", "--agent-reason", "on purpose")


def start(project, model, *code, **keys):
    project.suite(*code, **{"tasks": questions(20)} | keys)
    assert project.record("--agent-accept").ret == 0
    branch(project)
    model.take()


def branch(project):
    project.commit()
    project.git("checkout", "-b", "change")


def keys_of(project, file=SUITE):
    return yaml.safe_load(project.read(file))


def change(project, file=SUITE, **keys):
    project.write(file, yaml.safe_dump(keys_of(project, file) | keys, sort_keys=False))


def worsen(project, model, lost=range(1000)):
    """A prompt edit after which the model gets these questions wrong."""
    project.edit(AGENT, "Be brief", "Be very brief")
    model.reply = lambda body: "no" if int(re.search(r"number (\d+)", prompt_of(body))[1]) in lost else "right"


def in_ci(project, *arguments):
    """The author records, accepts and commits. Then CI runs what `agentbench init` writes."""
    project.record("--agent-accept", *arguments)
    project.commit()
    return project.run("suites/", "--agent-baseline", "main")


def said(project):
    gate = project.results["gate"]
    return "\n".join([gate["verdict"], *gate["reasons"], *gate["warnings"]])


def reword(project, model, lost, only=""):
    """One more prompt edit, after which exactly these questions go wrong, in the requests that hold `only`."""
    project.edit(AGENT, "You answer", "You answer,")

    def reply(body):
        is_lost = only in prompt_of(body) and int(re.search(r"number (\d+)", prompt_of(body))[1]) in lost
        return "no" if is_lost else "right"

    model.reply = reply


def merged(project, *arguments):
    """Runs a pull request through CI, merges it whatever came of that, and gives CI's exit code."""
    code = in_ci(project, *arguments).ret
    project.git("branch", "-f", "main")
    return code
