import pytest

from agentbench import LLM, RunResult, recorded, run_code, span
from agentbench.agents import extract_code
from agentbench.runtime import ContextOverflow, LLMError, NoMoneyException

ERRORS = {error.__name__: error for error in (ContextOverflow, LLMError, NoMoneyException)}


@recorded
def fail_with(name):
    raise ERRORS[name]("from a tool")


@pytest.mark.agent(llm={"model": "smollm2-1.7b", "temperature": 0, "max_tokens": 40})
async def test_tools_fail_and_code_runs(agent_trace):
    for name, error in ERRORS.items():
        with pytest.raises(error, match="from a tool"):
            fail_with(name)
    code = extract_code(await LLM().aask("Write a Python function double(x) that returns 2 * x. Only the code."))
    with span("check"):
        right, wrong = run_code(code, ["assert double(2) == 4"]), run_code(code, ["assert double(2) == 5"])
    assert isinstance(right, RunResult)
    assert (right.passed, wrong.passed) == (True, False)
    assert [call.name for call in agent_trace.tool_calls] == ["fail_with"] * 3 + ["run_code"] * 2
    assert [bool(call.error) for call in agent_trace.tool_calls] == [True] * 3 + [False] * 2
