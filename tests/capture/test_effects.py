"""Recorded tools that change things, or whose results depend on what came before."""

import shutil

import pytest
from projects import questions

FILES = """
import pathlib, uuid
from agentbench import LLM, recorded

FILE = pathlib.Path("out.txt")

@recorded(effects=True)
def write(text):
    FILE.write_text(text)
    return f"written as {uuid.uuid4()}"

@recorded
def read():
    return FILE.read_text()

@recorded
def save(text):
    return write(text)

async def agent(task, text="right", how="write"):
    FILE.unlink(missing_ok=True)
    await LLM().aask(globals()[how](text))
    return read()

def on_disk(task, answer, trace):
    return FILE.exists() and FILE.read_text() == "right"
"""


@pytest.mark.parametrize("how", ["write", "save"])
def test_a_tool_with_effects_runs_in_a_replay_and_the_agent_gets_the_recorded_result(project, model, how):
    project.suite(
        FILES, scorers=["my_agent:on_disk"], variants={"a": {"args": {"how": how}}, "b": {"args": {"how": how}}}
    )
    project.record("--agent-accept").assert_outcomes(passed=4)
    cassettes = project.cassettes()
    for run in (project.run, project.record):
        run().assert_outcomes(passed=4)
    assert (len(model.requests), project.cassettes()) == (2, cassettes)


def test_effects_that_fail_in_a_replay_are_an_error(project):
    project.suite(FILES.replace("out.txt", "out/a.txt"), scorers=["my_agent:on_disk"], tasks=questions(1))
    project.write("out/a.txt", "")
    project.record("--agent-accept")
    shutil.rmtree(project.path / "out")
    project.run().stdout.fnmatch_lines(["error: The tool write worked when it was recorded, but now raised FileNot*"])


def test_a_result_is_reused_only_after_the_same_tool_calls(project, direct):
    project.suite(FILES, tasks=questions(1), variants={"good": None, "bad": {"args": {"text": "wrong"}}})
    assert direct.record() == ["solved", "unsolved"]
    project.edit("suites/my_agent.py", 'text="right"', 'text="spoilt"')
    direct.record()
    assert direct.column("actual") == ["spoilt", "wrong"]


def test_a_pure_tool_is_shared_whatever_came_before(project, direct):
    code = FILES.replace("@recorded\ndef read", "@recorded(pure=True)\ndef read").replace(
        "FILE.read_text()\n", "uuid.uuid4().hex\n"
    )
    project.suite(code, tasks=questions(1), variants={"a": None, "b": {"args": {"text": "other"}}})
    direct.record()
    assert len(set(direct.column("actual"))) == 1
