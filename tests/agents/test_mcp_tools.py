import sys

import pytest

MCP_SERVER = """
import pathlib
from mcp.server import MCPServer

pathlib.Path("started.txt").touch()
server, total = MCPServer("counter"), []

@server.tool()
def add(amount: int) -> int:
    "Add to the running total."
    total.append(amount)
    return sum(total)

@server.tool()
def jam() -> str:
    "Always fails."
    raise ValueError("jammed")

server.run()
"""

MCP_TEST = f"""
from agentbench import Role, expect
from agentbench.agents import mcp_actions

async def test_it(agent_trace):
    role = Role(llm={{"model": "m"}}, actions=mcp_actions({sys.executable!r}, ["server.py"]))
    role._set_react_mode("react", max_react_loop=3)
    last = await role.run("Add 2, add 3, then jam.")
    assert agent_trace.actions == ["add", "add", "jam"]
    expect(agent_trace, calls="add", where="amount == 3")
    expect(agent_trace, at_most={{"tool_calls": 3}})
    assert [message.content for message in role.get_memories()[1:3]] == ["2", "5"]
    assert not last.instruct_content.is_success
    assert "add: Add to the running total." in agent_trace.decisions[0].prompt
"""


@pytest.mark.slow
def test_mcp_tools_are_actions_and_replay_without_the_server(project, model):
    project.write("test_it.py", MCP_TEST)
    project.write("server.py", "raise SystemExit('no database')")
    project.record().stdout.fnmatch_lines(["*MCP server*did not start*no database*"])
    project.write("server.py", MCP_SERVER)
    model.script("add", '{"amount": 2}', "add", '{"amount": 3}', "jam")
    project.record().assert_outcomes(passed=1)
    (project.path / "started.txt").unlink()
    project.run().assert_outcomes(passed=1)
    assert not (project.path / "started.txt").exists()


@pytest.mark.slow
def test_an_embedded_resource_gives_its_text(project):
    tool = """
from mcp.types import BlobResourceContents, EmbeddedResource, TextResourceContents

@server.tool(structured_output=False)
def read():
    parts = [TextResourceContents(uri="note://a", text="the note"), BlobResourceContents(uri="note://b", blob="AA==")]
    return [EmbeddedResource(type="resource", resource=part) for part in parts]

server.run()
"""
    project.write("server.py", MCP_SERVER.replace("server.run()", tool))
    test = f"""
        from agentbench.agents import mcp_actions

        async def test_it(agent_trace):
            read = mcp_actions({sys.executable!r}, ["server.py"])[-1]
            assert (await read.run()).result == "the note\\n[resource note://b]"
    """
    project.write("test_it.py", test)
    project.record().assert_outcomes(passed=1)
