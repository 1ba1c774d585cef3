"""Each protocol's way to quote a tool call and to answer it."""

import json

import pytest

from agentbench.providers.request import Request
from agentbench.providers.response import Response
from agentbench.trace.conversation import ToolUse, read_conversation
from agentbench.trace.lines import spans_of, trace_line
from agentbench.trace.spans import LlmSpan, ToolSpan

IDS = ("a", "b")
BACKWARDS = IDS[::-1]
USER = {"role": "user", "content": "Go."}
PROTOCOLS = {
    "chat/completions": [
        {"role": "assistant", "tool_calls": [{"id": n, "function": {"name": n, "arguments": "{}"}} for n in IDS]},
        *({"role": "tool", "tool_call_id": n, "content": f"of {n}"} for n in BACKWARDS),
    ],
    "responses": [
        {"type": "reasoning", "summary": []},
        *({"type": "function_call", "call_id": n, "name": n, "arguments": "{}"} for n in IDS),
        *({"type": "function_call_output", "call_id": n, "output": f"of {n}"} for n in BACKWARDS),
    ],
    "messages": [
        {"role": "assistant", "content": [{"type": "tool_use", "id": n, "name": n, "input": {}} for n in IDS]},
        {
            "role": "user",
            "content": [{"type": "tool_result", "tool_use_id": n, "content": f"of {n}"} for n in BACKWARDS],
        },
    ],
    "model/m/converse": [
        {"role": "assistant", "content": [{"toolUse": {"toolUseId": n, "name": n, "input": {}}} for n in IDS]},
        {
            "role": "user",
            "content": [{"toolResult": {"toolUseId": n, "content": [{"text": f"of {n}"}]}} for n in BACKWARDS],
        },
    ],
    "m:generateContent": [
        {"role": "model", "parts": [{"functionCall": {"name": n, "args": {}}} for n in IDS]},
        {"role": "user", "parts": [{"functionResponse": {"name": n, "response": f"of {n}"}} for n in BACKWARDS]},
    ],
    "api/chat": [
        {"role": "assistant", "content": "", "tool_calls": [{"function": {"name": n, "arguments": {}}} for n in IDS]},
        *({"role": "tool", "tool_name": n, "content": f"of {n}"} for n in BACKWARDS),
    ],
}


def call(number, items, operation="chat/completions", **fields):
    body = json.dumps({"contents" if ":" in operation else "messages": items})
    return LlmSpan("m", number, messages=Request("POST", f"/{operation}", body).messages, **fields)


@pytest.mark.parametrize("operation", PROTOCOLS)
@pytest.mark.parametrize("length", [1, 200_000])
def test_results_find_their_calls_also_in_a_stored_trace(operation, length):
    first = [{"role": "user", "content": "x" * length, "parts": [{"text": "x" * length}]}]
    requests = [{"name": name, "arguments": "{}"} for name in IDS]
    spans = [
        call(0, first, operation, output="", tool_requests=requests, tool_ids=list(IDS)),
        call(1, first + PROTOCOLS[operation], operation, output="Done."),
        call(2, [*first, *PROTOCOLS[operation], USER], operation, output="Done."),
    ]
    for each in (spans, spans_of(json.loads(trace_line({}, spans, str)))):
        asked, told, later = read_conversation(each)
        assert [use.result_text for use in asked.uses] == ["of a", "of b"]
        assert {use.told_at[1] for use in asked.uses} == set(told.new)
        assert later.new == [len(later.call.messages) - 1]


def test_a_window_that_slides_shows_each_message_once():
    talk = [{"role": role, "content": f"{role} {n}"} for n in range(6) for role in ("user", "assistant")]
    spans = [call(n, [USER, *talk[max(0, 2 * n - 2) : 2 * n + 1]], output=f"assistant {n}") for n in range(6)]
    new = [turn.call.messages[index]["content"] for turn in read_conversation(spans) for index in turn.new]
    assert new == ["Go.", *(f"user {n}" for n in range(6))]


def test_a_cache_mark_that_moves_makes_no_message_new():
    asked, told = PROTOCOLS["messages"]
    marked = told | {"content": [part | {"cache_control": {"type": "ephemeral"}} for part in told["content"]]}
    spans = [call(0, [USER, asked, marked], "messages"), call(1, [USER, asked, told, USER], "messages")]
    assert read_conversation(spans)[1].new == [3]


def test_a_message_in_memory_is_still_equal_to_its_role_and_text():
    assert call(0, PROTOCOLS["chat/completions"]).messages[-1] == {"role": "tool", "content": "of a"}


def said(role, text):
    return {"role": role, "content": text}


def shown(spans):
    return [[turn.call.messages[index]["content"] for index in turn.new] for turn in read_conversation(spans)]


def asking(number, items, *requests):
    listed = [{"name": name, "arguments": json.dumps(arguments)} for name, arguments in requests]
    return call(number, items, output="", tool_requests=listed, tool_ids=list(IDS[: len(listed)]))


def test_a_window_keeps_a_message_that_is_said_again_and_again():
    spans = [
        call(n, [USER, *[said("assistant", f"part {n}"), USER] * bool(n)], output=f"part {n + 1}") for n in range(4)
    ]
    assert shown(spans) == [["Go."]] * 4


def test_separate_requests_keep_their_messages():
    requests = [("French", "Hello"), ("French", "Yes"), ("German", "Bye"), ("French", "Thanks"), ("Rate", "Hello")]
    spans = [
        call(n, [said("system", a), said("user", b)], output="neither up nor down") for n, (a, b) in enumerate(requests)
    ]
    spans.append(call(5, [said("system", "Rate"), USER, said("assistant", "up"), USER], output=""))
    assert shown(spans) == [["French", "Hello"], ["Yes"], *map(list, requests[2:]), ["Go.", "up", "Go."]]


def test_a_result_is_told_once_after_a_long_sub_agent_a_retry_and_a_shortening():
    quoted, *results = PROTOCOLS["chat/completions"]
    shortened = [result | {"content": "[left out]"} for result in results]
    spans = [asking(0, [USER], ("a", {}), ("b", {}))]
    spans += [call(n, [said("user", f"Inner {n}")], output="inner") for n in range(1, 40)]
    spans += [call(40, [USER, quoted, *results], error="429"), call(41, [USER, quoted, *results], output="Hm.")]
    spans.append(call(42, [USER, quoted, *shortened, said("assistant", "Hm."), said("user", "More.")], output=""))
    assert [use.result_text for use in read_conversation(spans)[0].uses] == ["of a", "of b"]
    assert shown(spans)[-3:] == [["of b", "of a"], [], ["More."]]


def test_a_recorded_tool_belongs_to_the_call_of_its_name_and_arguments():
    there, back = {"start": "A", "end": "B"}, {"start": "B", "end": "A"}
    tools = [
        ToolSpan("allowed", 1, arguments=there),
        ToolSpan("fare", 2, arguments=back),
        ToolSpan("fare", 3, arguments=there),
    ]
    [turn] = read_conversation([asking(0, [USER], ("fare", there), ("fare", back)), *tools])
    assert [use.span.id for use in turn.uses] == [3, 2]


def test_the_providers_own_tools_are_read():
    def reply_of(operation, body):
        return Request("POST", operation, "{}").provider.read_reply(Response(200, "", {}, json.dumps(body).encode()))

    shell = {"type": "shell_call", "call_id": "s", "action": {"commands": ["ls"]}}
    reply = reply_of(
        "/responses", {"output": [shell, {"type": "web_search_call", "action": {"query": "q"}, "status": "done"}]}
    )
    assert reply.tool_requests == [{"name": "shell", "arguments": '{"commands": ["ls"]}'}]
    assert reply.hosted_tools == [{"name": "web_search", "arguments": '{"query": "q"}', "result": "done"}]
    blocks = [
        {"type": "server_tool_use", "name": "web_search", "input": {"query": "q"}},
        {"type": "web_search_tool_result", "content": [1]},
    ]
    assert reply_of("/messages", {"content": blocks}).hosted_tools == [
        {"name": "web_search", "arguments": '{"query": "q"}', "result": "[1]"}
    ]


@pytest.mark.parametrize(
    ("text", "failed"),
    [
        ("Error: no", True),
        ("KeyError('x')", True),
        ('{"exit_code": 2}', True),
        ("Error handling in Go", False),
        ("error.log", False),
        ('{"error": "none"}', False),
    ],
)
def test_a_result_that_is_worded_as_an_error(text, failed):
    assert ToolUse("t", {}, result=[{"type": "text", "text": text}]).has_failed == failed
