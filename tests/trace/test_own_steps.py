import asyncio

import pytest

from agentbench import aside

AGENT = """
import asyncio
from agentbench import LLM, span

@span("ask")
async def ask(text):
    await asyncio.sleep(0)
    return await LLM().aask(text)

@span("join")
def join(replies):
    return " ".join(replies)

async def agent(task):
    return join(await asyncio.gather(ask("one"), ask("two")))
"""


def test_span_as_a_decorator_covers_each_call_of_an_async_function(project, model):
    project.suite(AGENT)
    project.record()
    trace = project.traces[0]
    steps = {step["id"]: step for step in trace["spans"]}
    parents = {step["parent"] for step in steps.values() if step["kind"] == "llm"}
    assert [steps[parent]["name"] for parent in parents] == ["ask", "ask"]
    assert [step["name"] for step in steps.values()].count("join") == 1


def test_aside_refuses_to_be_a_decorator():
    with pytest.raises(TypeError, match="inside the function"):
        aside("user")(asyncio.sleep)
