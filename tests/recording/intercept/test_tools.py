from loopback import prompt_of
from projects import questions

TOOLS = """
import dataclasses, pathlib, pytest
from agentbench import LLM, recorded, span

class Refused(Exception):
    def __init__(self, *, code):
        super().__init__(f"refused with {code}")

@dataclasses.dataclass
class Point:
    at: tuple[int, int]

def ran():
    with open("ran.txt", "a") as file:
        file.write("x")

@recorded
def locate(names, scale=1) -> Point:
    ran()
    return Point((len(names), scale))

@recorded(ignore=["connection"])
async def fetch(connection, key):
    ran()
    raise {"missing": KeyError(key), "refused": Refused(code=7)}[key]

@recorded
async def summarise(text):
    ran()
    return await LLM(model="m").aask(text)

async def test_it(agent_trace):
    with span("search"):
        assert locate({"a", "b", "c"}) == locate(names={"c", "b", "a"}, scale=1) == Point((3, 1))
    with pytest.raises(KeyError, match="missing"):
        await fetch(id(object()), "missing")
    with pytest.raises(Refused, match="refused with 7"):
        await fetch(None, "refused")
    assert await summarise("text") == await LLM(model="m").aask("text") == "right"
    assert [call.name for call in agent_trace.tool_calls] == ["locate", "locate", "fetch", "fetch", "summarise"]
    assert agent_trace.usage == (20, 10)
    assert agent_trace.tool_calls[0].parent == agent_trace.spans[0].id
"""

READER = """
import pathlib
from agentbench import LLM, recorded

@recorded
def read():
    return pathlib.Path("data.txt").read_text()

async def agent(task):
    return await LLM().aask(read())
"""


def test_results_exceptions_and_inner_calls_replay_without_running(project, model):
    project.write("test_it.py", TOOLS)
    project.record().assert_outcomes(passed=1)
    project.run().assert_outcomes(passed=1)
    assert (project.read("ran.txt"), len(model.requests)) == ("xxxxx", 2)
    project.run("--agent-verify").assert_outcomes(passed=1)
    assert (project.read("ran.txt"), len(model.requests)) == ("x" * 10, 2)


def test_a_result_that_would_come_back_changed_is_refused(project):
    project.suite(
        "from agentbench import recorded\n@recorded\ndef pair(): return (1, 2)\ndef agent(task): return pair()"
    )
    project.record().stdout.fnmatch_lines(["error: The result of the tool pair cannot be recorded: *Annotate*"])


def test_verify_finds_a_changed_result_and_record_stores_it(project, model):
    project.suite(READER, tasks=questions(1))
    project.write("data.txt", "old")
    project.record()
    project.write("data.txt", "new")
    project.run().assert_outcomes(passed=1)
    project.run("--agent-verify").stdout.fnmatch_lines(
        ["*tool read gives another result*", "*--agent-record --agent-verify"]
    )
    project.record("--agent-verify").assert_outcomes(passed=1)
    project.run("--agent-verify").assert_outcomes(passed=1)
    assert [prompt_of(request) for request in model.requests] == ["old", "new"]
