"""Other people's clients and frameworks: recorded on a loopback server, replayed with no key, and made stale."""

import json
import threading

import pytest
from loopback import chunk
from projects import questions

from agentbench.fake.protocols import ToolCall, stream

COMMON = """
import json
from agentbench import recorded

SYSTEM = "You are a careful assistant."

@recorded
def look_up(word: str) -> str:
    '''Look a word up.'''
    open("ran.txt", "a").close()
    return "found " + word
"""

AGENTS = {
    "openai chat": """
import openai
client = openai.OpenAI()

def agent(task, llm):
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.prompt}]
    while (message := client.chat.completions.create(**llm, messages=messages).choices[0].message).tool_calls:
        call = message.tool_calls[0]
        found = look_up(**json.loads(call.function.arguments))
        messages += [message, {"role": "tool", "tool_call_id": call.id, "content": found}]
    return message.content
""",
    "openai chat, async, streamed, on httpx": """
import httpx, openai

async def agent(task):
    client = openai.AsyncOpenAI(http_client=httpx.AsyncClient())
    async def ask(text):
        messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": text}]
        chunks = await client.chat.completions.create(model="m", stream=True, messages=messages)
        return [chunk async for chunk in chunks][0].choices[0].delta
    return (await ask(look_up(**json.loads((await ask(task.prompt)).tool_calls[0].function.arguments)))).content
""",
    "openai responses, plain then streamed": """
import openai

def agent(task):
    create = openai.OpenAI().responses.create
    found = look_up(**json.loads(create(model="m", instructions=SYSTEM, input=task.prompt).output[0].arguments))
    return list(create(model="m", instructions=SYSTEM, input=found, stream=True))[-1].response.output_text
""",
    "anthropic, streamed then async": """
import anthropic

async def agent(task):
    options = {"model": "m", "max_tokens": 9, "system": SYSTEM}
    saying = lambda text: [{"role": "user", "content": text}]
    with anthropic.Anthropic().messages.stream(**options, messages=saying(task.prompt)) as events:
        found = look_up(**events.get_final_message().content[0].input)
    return (await anthropic.AsyncAnthropic().messages.create(**options, messages=saying(found))).content[0].text
""",
    "pydantic-ai": """
from pydantic_ai import Agent

async def agent(task):
    return (await Agent("openai-chat:m", instructions=SYSTEM, tools=[look_up]).run(task.prompt)).output
""",
    "OpenAI Agents SDK": """
from agents import Agent, Runner, function_tool, set_tracing_disabled
set_tracing_disabled(True)

async def agent(task):
    helper = Agent("helper", model="m", instructions=SYSTEM, tools=[function_tool(look_up)])
    return (await Runner.run(helper, task.prompt)).final_output
""",
    "LangGraph": """
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

def agent(task):
    chat = ChatOpenAI(model="m").bind_tools([look_up])
    graph = StateGraph(MessagesState).add_node("chat", lambda state: {"messages": [chat.invoke(state["messages"])]})
    graph.add_node("tools", ToolNode([look_up])).add_edge(START, "chat").add_edge("tools", "chat")
    graph.add_conditional_edges("chat", tools_condition)
    return graph.compile().invoke({"messages": [("system", SYSTEM), ("user", task.prompt)]})["messages"][-1].content
""",
}

THREADS = """
import threading
from concurrent.futures import ThreadPoolExecutor
import openai

client, pool = openai.OpenAI(), ThreadPoolExecutor(2)

def ask(text):
    reply = client.chat.completions.create(model="m", messages=[{"role": "user", "content": text}])
    return reply.choices[0].message.content

def agent(task):
    thread = threading.Thread(target=ask, args=[task.prompt + " thread"])
    thread.start()
    answer = pool.submit(ask, task.prompt + " pool").result()
    thread.join()
    return answer
"""


@pytest.mark.parametrize("name", AGENTS)
@pytest.mark.slow
def test_record_replay_and_stale(project, model, monkeypatch, name):
    model.reply = lambda body: "right" if "found cat" in json.dumps(body) else ToolCall("look_up", {"word": "cat"})
    project.suite(COMMON + AGENTS[name], tasks=questions(1))
    with monkeypatch.context() as recording:
        for variable in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY"):
            recording.setenv(variable, "key-1234567890")
        project.record().assert_outcomes(passed=1)
    assert len(model.take()) == 2
    (project.path / "ran.txt").unlink()

    project.run().assert_outcomes(passed=1)
    assert [project.column(key) for key in ("llm_calls", "input_tokens", "output_tokens")] == [[2], [20], [10]]
    asking, tool, answering = project.traces[0]["spans"]
    assert asking["tool_requests"] == [{"name": "look_up", "arguments": '{"word": "cat"}'}]
    assert (tool["result"], answering["output"]) == ("found cat", "right")

    project.edit("suites/my_agent.py", "a careful", "a hasty")
    project.run().assert_outcomes(failed=1)
    [edit] = project.results["edits"]
    assert (edit["kind"], edit["location"]) == ("system", "suites/my_agent.py:4")
    assert (model.requests, (project.path / "ran.txt").exists()) == ([], False)


def test_a_stream_reaches_the_caller_as_it_arrives(project, direct, model, monkeypatch):
    seen = threading.Event()
    monkeypatch.setattr(threading, "first_chunk_seen", seen, raising=False)

    def parts():
        yield chunk({"content": "ri"})
        yield chunk({"content": "ght" if seen.wait(20) else " too late"}, "stop")

    model.script(stream(parts()))
    code = """
        import openai, threading

        def agent(task):
            chunks = openai.OpenAI().chat.completions.create(model="m", messages=[], stream=True)
            return "".join(threading.first_chunk_seen.set() or chunk.choices[0].delta.content for chunk in chunks)
    """
    project.suite(code, tasks=questions(1))
    assert direct.record() == ["solved"]
    assert direct.replay() == ["solved"]


def test_calls_from_threads_and_pools_reach_their_own_episode(project, model):
    project.suite(THREADS, tasks=questions(8))
    project.record("--agent-concurrency", "4").assert_outcomes(passed=8)
    for number, text in enumerate(project.cassettes().values()):
        assert text.count(b"What is") == text.count(b"number %d?" % number) == 2
    project.run().assert_outcomes(passed=8)
    assert len(model.requests) == 16


@pytest.mark.slow
def test_tests_that_do_not_use_the_plugin_are_untouched(project, model):
    code = """
        import httpx2, openai, os, threading

        def test_first():
            global BEFORE
            BEFORE = httpx2.HTTPTransport.handle_request, threading.Thread.start

        def test_with(agent_trace):
            assert os.environ["OPENAI_API_KEY"]

        def test_without():
            assert "OPENAI_API_KEY" not in os.environ
            assert BEFORE == (httpx2.HTTPTransport.handle_request, threading.Thread.start)
            openai.OpenAI(api_key="k").chat.completions.create(model="m", messages=[])
    """
    project.write("test_it.py", code)
    project.run().assert_outcomes(passed=3)
    assert len(model.requests) == 1


def test_a_test_module_may_build_its_client_on_import_without_a_key(project, model):
    code = """
        import openai

        client = openai.OpenAI()

        def test_it(agent_trace):
            client.chat.completions.create(model="m", messages=[])
    """
    project.write("test_it.py", code)
    project.record()
    project.run().assert_outcomes(passed=1)
    assert len(model.requests) == 1


@pytest.mark.parametrize("width", ["1", "4"])
def test_clients_that_are_built_on_import_serve_every_episode(project, model, width):
    code = """
        import openai
        from agentbench import LLM

        theirs, ours = openai.AsyncOpenAI(max_retries=0), LLM()

        async def agent(task):
            await theirs.chat.completions.create(model="m", messages=[])
            return await ours.aask(task.prompt)
    """
    project.suite(code, tasks=questions(12))
    project.record("--agent-concurrency", width).assert_outcomes(passed=12)
