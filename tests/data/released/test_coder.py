import pytest

from agentbench.agents import RunnableCoder


@pytest.mark.agent(llm={"model": "granite-3.3-2b", "temperature": 0.2, "max_tokens": 80})
async def test_it_runs_what_it_wrote(agent_trace):
    await RunnableCoder().run("Print the sum of 20 and 22.")
    assert (agent_trace.actions, agent_trace.stop_reason) == (["WriteCode", "RunCode"], "finished")
    assert "42" in agent_trace.tool_calls[0].result["output"]
