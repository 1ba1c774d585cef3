import pytest

from agentbench import recorded, runtime


@recorded
def fail_with(name):
    raise getattr(runtime, name)("from a tool")


def test_a_tools_exception_keeps_its_class(agent_trace):
    for name in ("ContextOverflow", "LLMError", "NoMoneyException"):
        with pytest.raises(getattr(runtime, name), match="from a tool"):
            fail_with(name)
