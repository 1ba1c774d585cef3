"""What an agent with a database and a simulated user needs: `data`, `Answer`, `aside` and `tool_requests`."""

import copy
import json
import shutil

import pytest
from loopback import error, prompt_of
from projects import ROOT, questions

from agentbench import Answer, Task
from agentbench.fake.protocols import ToolCall

STATEFUL = """
from agentbench import Action, Answer, Role

def agent(task):
    task.data["rows"].append("new")
    return Answer("", state=task.data)

class Write(Action):
    async def run(self, history):
        return Answer("done", state=agent(self.context.task).state)

class Writer(Role):
    def __init__(self, **keywords):
        super().__init__(actions=[Write], **keywords)

def scorer(task, answer, trace):
    return (answer.state or {}).pop("rows", None) == [1, True, "007", "new"] and task.data["rows"] == [1, True, "007"]
"""


def test_each_episode_has_its_own_data_and_its_state_is_scored_and_kept(project):
    variants = {"function": None, "role": {"agent": "my_agent:Writer"}}
    tasks = [{"id": "t", "prompt": "p", "data": {"rows": [1, True, "007"]}}]
    project.suite(STATEFUL, tasks=tasks, scorers=["my_agent:scorer"], variants=variants, trials=2)
    project.edit("suites/s.suite.yaml", "'007'", "007")
    project.record("--agent-accept")
    assert project.column("status") == ["solved"] * 4
    assert [trace["state"] for trace in project.traces] == [{"rows": [1, True, "007", "new"]}] * 4
    project.edit("suites/s.suite.yaml", "- true", "- false")
    project.run()
    assert project.column("change") == ["redefined"] * 4


def test_a_task_without_data_reads_as_it_always_did():
    task = Task(id="t", prompt="p")
    assert repr(task) == "Task(id='t', prompt='p', examples=())"
    assert task.model_dump_json() == '{"id":"t","prompt":"p","examples":[]}'
    assert {Task(id="t", prompt="p", data={"a": 0})}.pop().model_dump()["data"] == {"a": 0}


def test_an_answer_is_a_str():
    answer = copy.deepcopy(Answer("a", state=[1]))
    assert (json.dumps(answer), answer.state, Answer(None, state=1)) == ('"a"', [1], "")
    with pytest.raises(TypeError, match="Pass that as `state=`"):
        Answer({"a": 1})


TALK = """
import openai
from agentbench import LLM, Action, Role, aside, recorded

class Speak(Action):
    async def run(self, history):
        return await self._aask("user")

async def builtin(task):
    with aside("user"):
        await LLM().aask("user")
    return await LLM().aask("agent")

async def role(task):
    user = Role(actions=[Speak])
    with aside("user"):
        await user.run("go")
    return await LLM().aask("agent")

@recorded
async def ask_user():
    with aside("user"):
        return await LLM().aask("user")

async def in_a_tool(task):
    await ask_user()
    return await LLM().aask("agent")

def sdk(task, llm):
    create = openai.OpenAI().chat.completions.create
    with aside("user"):
        create(**llm, messages=[{"role": "user", "content": "user"}])
    return create(**llm, messages=[{"role": "user", "content": "agent"}]).choices[0].message.content
"""


@pytest.mark.parametrize("agent", ["builtin", "role", "in_a_tool", "sdk"])
def test_calls_aside_are_recorded_counted_apart_and_keep_the_suites_settings(project, model, agent):
    variants = {"hot": {"llm": {"temperature": 1}}}
    project.suite(
        TALK, agent=f"my_agent:{agent}", tasks=questions(1), variants=variants, price={"input": 1, "output": 1}
    )
    project.record("--agent-model", "other")
    asked = [(prompt_of(body), body["model"], body.get("temperature")) for body in model.take()]
    assert asked == [("user", "m", None), ("agent", "other", 1)]
    assert project.column("live_calls") == [2]
    project.run("--agent-model", "other").stdout.fnmatch_lines(["*Calls inside `aside` used 15 tokens*"])
    figures = [project.column(name)[0] for name in ("status", "llm_calls", "input_tokens", "aside_tokens", "models")]
    assert (figures, model.requests) == (["solved", 1, 10, 15, ["other"]], [])
    assert project.column("stop_reason") == [None]


def test_marking_a_call_as_aside_needs_no_new_recording(project):
    project.suite(TALK.replace('aside("user")', "open(__file__)"), agent="my_agent:builtin", tasks=questions(1))
    project.record()
    project.suite(TALK, agent="my_agent:builtin", tasks=questions(1))
    assert (project.run().ret, project.column("aside_tokens")) == (0, [15])


def test_a_users_overflowing_context_is_not_the_agents_failure(project, direct, model):
    model.script(error(400, "maximum context length exceeded"))
    project.suite(TALK, agent="my_agent:builtin", tasks=questions(1))
    assert direct.record() == ["error"]


def test_tool_requests_are_the_agents_own_recorded_or_not(project, model):
    model.reply = lambda body: ToolCall(prompt_of(body), {"id": 7})
    test = """

def test_tools(agent_trace):
    sdk(None, {"model": "m"})
    assert agent_trace.tool_requests == [{"name": "agent", "arguments": '{"id": 7}'}]
    assert (agent_trace.tool_calls, agent_trace.usage.total_tokens) == ([], 15)
"""
    project.write("test_it.py", TALK + test)
    project.record().assert_outcomes(passed=1)


def test_a_sweep_takes_the_keys_of_llm(project, model):
    sweep = {"llm.model": ["m", "org/big"], "llm.temperature": [0, 1]}
    project.suite(tasks=questions(1), variants={"v": {"sweep": sweep}}, price={"input": 1, "output": 1})
    project.record()
    assert [(body["model"], body["temperature"]) for body in model.take()] == [
        ("m", 0),
        ("m", 1),
        ("org/big", 0),
        ("org/big", 1),
    ]
    assert project.column("variant")[0] == "v-llm.model=m,llm.temperature=0"
    assert [cost is not None for cost in project.column("cost")] == [True, True, False, False]
    assert (project.record("--agent-model", "other").ret, project.column("models")[0]) == (0, ["m"])
    for sweep, message in ({"llm.modle": ["a"]}, "Did you mean `llm.model`?"), ({"llm.top_p": [2]}, "less than or"):
        project.suite(variants={"v": {"sweep": sweep}})
        assert message in project.run().stdout.str()


@pytest.mark.slow
def test_the_support_example_replays(project, model):
    shutil.copytree(ROOT / "examples", project.path / "examples")
    assert project.run("examples/support", "--agent-check").ret == 0
    assert (project.run("examples/support").ret, model.requests) == (0, [])
    assert (set(project.column("change")), all(project.column("aside_tokens"))) == ({"same"}, True)
    [failure] = [failure for episode in project.results["episodes"] for failure in episode.get("critical", [])]
    assert (failure["reason"], bool(failure["accepted"])) == (
        "called cancel_order(order=641), which is forbidden",
        True,
    )
