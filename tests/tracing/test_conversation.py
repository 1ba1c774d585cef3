"""Each protocol's way to quote a tool call and to answer it."""

import json

import pytest

from agentbench.providers.request import Request
from agentbench.tracing.conversation import read_conversation
from agentbench.tracing.lines import spans_of, trace_line
from agentbench.tracing.spans import LlmSpan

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
    return LlmSpan("m", number, messages=Request("POST", f"/{operation}", body).prompt.messages, **fields)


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
        asking, told, later = read_conversation(each)
        assert [use.result_text for use in asking.uses] == ["of a", "of b"]
        assert {use.told_at[1] for use in asking.uses} == set(told.new)
        assert later.new == [len(later.call.messages) - 1]


def test_a_window_that_slides_shows_each_message_once():
    said = [{"role": role, "content": f"{role} {n}"} for n in range(6) for role in ("user", "assistant")]
    spans = [call(n, [USER, *said[max(0, 2 * n - 2) : 2 * n + 1]], output=f"assistant {n}") for n in range(6)]
    new = [turn.call.messages[index]["content"] for turn in read_conversation(spans) for index in turn.new]
    assert new == ["Go.", *(f"user {n}" for n in range(6))]


def test_a_cache_mark_that_moves_makes_no_message_new():
    asked, told = PROTOCOLS["messages"]
    marked = told | {"content": [part | {"cache_control": {"type": "ephemeral"}} for part in told["content"]]}
    spans = [call(0, [USER, asked, marked], "messages"), call(1, [USER, asked, told, USER], "messages")]
    assert read_conversation(spans)[1].new == [3]


def test_a_message_in_memory_is_still_equal_to_its_role_and_text():
    assert call(0, PROTOCOLS["chat/completions"]).messages[-1] == {"role": "tool", "content": "of a"}
