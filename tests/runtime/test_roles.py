import asyncio
import functools
import json

import pytest
from episodes import traced_calls
from loopback import prompt_of
from pydantic import BaseModel

from agentbench import Action, Message, Role, Task, Team, span
from agentbench.agents import RunnableCoder, SimpleCoder
from agentbench.core.settings import LLMSettings
from agentbench.runtime import LLM, Config, LLMError, Memory

TASK = Task(id="double", prompt="Write double(x).", examples=("assert double(2) == 4",))
RIGHT, WRONG = "```python\ndef double(x):\n    return 2 * x\n```", "def double(x):\n    return x"
PLAN = json.dumps(
    {"steps": [{"action": "WriteCode", "instruction": "write"}, {"action": "RunCode", "instruction": "run"}]}
)


@pytest.fixture
def trace():
    with traced_calls("gpt-4o", TASK) as trace:
        yield trace


def run(role, message=str(TASK)):
    return asyncio.run(role.run(message))


def outline(trace):
    return [" " * len(list(trace.ancestors(step))) + step.kind for step in trace.spans]


class Echo(Action):
    async def run(self, history):
        return "echo"


def test_each_hook_gives_one_span_however_it_is_overridden(trace):
    def decorated(method):
        @functools.wraps(method)
        async def wrapper(self):
            return await method(self)

        return wrapper

    class Mixin:
        async def _observe(self):
            return await super()._observe()

    class Parent(Role):
        async def _think(self):
            return await super()._think()

    class Child(Mixin, Parent):
        _think = decorated(Parent._think)

        async def _act(self):
            await self._think()
            with span("mine"):
                return await super()._act()

    run(Child(actions=[Echo]))
    assert outline(trace) == ["run", " observe", " think", " act", "  think", "  custom", "   action"]


@pytest.mark.parametrize(
    ("replies", "limit", "actions", "reason"),
    [
        (["0", RIGHT, "RunCode", "-1"], 6, ["WriteCode", "RunCode"], "model_stopped"),
        (["0", RIGHT], 1, ["WriteCode"], "loop_limit"),
        (["Let me think."], 6, [], "unusable_decision"),
    ],
)
def test_react_says_why_it_stopped(model, trace, replies, limit, actions, reason):
    model.script(*replies)
    run(RunnableCoder(react_mode="react", max_react_loop=limit))
    assert (trace.actions, trace.stop_reason) == (actions, reason)
    assert (trace.decisions[0].prompt, trace.decisions[0].reply) == (prompt_of(model.requests[0]), replies[0])
    assert RunnableCoder().actions[1].desc in trace.decisions[0].prompt


def test_json_decisions_send_a_schema_of_the_names(model, trace):
    model.script('{"action": "Stop"}')
    run(RunnableCoder(react_mode="react", decision_format="json"))
    schema = model.requests[0]["response_format"]["json_schema"]["schema"]
    assert schema["properties"]["action"]["enum"] == ["WriteCode", "RunCode", "Stop"]
    assert trace.stop_reason == "model_stopped"


def test_a_failed_step_leads_to_a_new_plan_and_the_writer_sees_the_failure(model, trace):
    model.script(PLAN, WRONG, PLAN, RIGHT)
    run(RunnableCoder(react_mode="plan_and_act", decision_format="json"))
    assert (trace.actions, trace.stop_reason) == (["WriteCode", "RunCode"] * 2, "finished")
    assert "double(2) gave 2, expected 4" in prompt_of(model.requests[3])
    assert outline(trace)[2:8] == [" plan", "  llm", " step", "  act", "   action", "    llm"]


def test_planning_is_bounded(model, trace):
    model.script("no plan")
    run(RunnableCoder(react_mode="plan_and_act", max_plans=2))
    assert (len(model.requests), trace.stop_reason) == (2, "unusable_plan")


def test_an_exception_is_the_stop_reason(trace):
    with pytest.raises(NotImplementedError, match="Action has no `async def run"):
        run(Role(actions=[Action]))
    assert trace.stop_reason == "exception"


def test_no_id_reaches_a_prompt_and_memory_tells_messages_apart_by_it():
    first, second = Message("hi"), Message("hi", cause_by=Echo(), send_to=Echo)
    assert f"{[first, second]} {first}" == "[user: hi, user: hi] user: hi"
    memory = Memory()
    memory.add_batch([first, first.model_copy(), second, Message("hi", role="bot")])
    assert (memory.count(), memory.get_by_action(Echo), len(memory.get_by_role("user"))) == (3, [second], 2)
    memory.delete(first)
    assert memory.get(k=2)[0] == second


def test_roles_that_share_a_client_keep_their_own_system_messages(model):
    shared = LLM(model="m")
    roles = [SimpleCoder(llm=shared, desc=desc) for desc in ("one", "two")]
    for role in roles:
        asyncio.run(role.llm.aask("hi"))
    assert [request["messages"][0]["content"] for request in model.requests] == ["one", "two"]


def test_a_missing_model_says_where_to_name_one():
    with pytest.raises(LLMError, match=r"llm: \{model: NAME\}"):
        run(SimpleCoder())


def test_a_hired_role_keeps_its_own_model(model, trace):
    team = Team()
    team.hire([SimpleCoder(name="a"), SimpleCoder(name="b", config=Config(llm=LLMSettings(model="own")))])
    asyncio.run(team.run(idea="x"))
    assert sorted(request["model"] for request in model.requests) == ["gpt-4o", "own"]
    assert team.cost_manager.total_prompt_tokens == 20


def test_tracing_leaves_the_method_order_of_a_diamond_alone(trace):
    class Quiet(Role):
        pass

    class Loud(Role):
        async def _act(self):
            return Message("loud")

    class Both(Quiet, Loud):
        pass

    assert run(Both(actions=[Echo])).content == "loud"


def test_an_action_may_return_a_model_that_json_cannot_hold(traced):
    class Handle(BaseModel, arbitrary_types_allowed=True):
        span: range

    class Open(Action):
        async def run(self, history):
            return Handle(span=range(2))

    message = asyncio.run(Role(actions=[Open]).run("go"))
    assert (message.content, message.instruct_content.span) == ('{"span":"range(0, 2)"}', range(2))
