import json

import pytest
from loopback import chunk, completion

from agentbench.providers.request import Request
from agentbench.providers.response import Response


@pytest.mark.parametrize(
    ("path", "operation", "api"),
    [
        ("/v1/chat/completions/", "chat/completions", "openai"),
        ("/openai/completions?api-version=1", "completions", "openai"),
        ("/v1/messages/count_tokens", "messages/count_tokens", "anthropic"),
        ("/v1beta/models/g:streamGenerateContent", "g:streamGenerateContent", "gcp.gemini"),
        ("/model/arn%3Aaws%3A1%3Aprofile%2Fp/converse", "model/arn:aws:1:profile/p/converse", "aws.bedrock"),
        ("/my_chain/invoke", "/my_chain/invoke", "openai"),
        ("/v1/my_completions", "/v1/my_completions", "openai"),
    ],
)
def test_the_operation_is_the_end_of_the_path(path, operation, api):
    request = Request("POST", f"http://host{path}", "{}")
    assert (request.first_release_key, request.provider.api) == (f"POST {operation} {{}}", api)


STREAM = chunk({"content": "a\u2028"}).replace("\\u2028", "\u2028") + chunk({"content": "b"}, "max_tokens")


@pytest.mark.parametrize(
    "body",
    [
        STREAM + "data: [DONE]\n\n",
        STREAM.replace("\n", "\r\n"),
        STREAM.replace("data: ", "data:"),
        ": keep-alive\n\n" + STREAM,
        STREAM.rstrip("\n"),
        STREAM + 'data: {"choices": [{"del',
        STREAM + 'data: {"choices": 7}\n\ndata: 7\n\n',
        STREAM.replace('"choices"', '\ndata: "choices"'),
        json.dumps(completion("a\u2028b", finish_reason="length"), indent=1),
    ],
)
@pytest.mark.parametrize("path", ["/chat/completions", "/a/gateways/own/path"])
def test_every_form_of_a_reply_reads_the_same(path, body):
    reply = Request("POST", path, "{}").provider.read_reply(Response(200, "OK", {}, body.encode()))
    assert (reply.text, reply.finish_reason) == ("a\u2028b", "length")


def read(path, *events):
    body = "".join(f"data: {json.dumps(event)}\n\n" for event in events)
    return Request("POST", path, "{}").provider.read_reply(Response(200, "OK", {}, body.encode()))


def calls(reply):
    return [(each["name"], each["arguments"]) for each in reply.tool_requests]


def piece(index, call_id, name, arguments):
    call = {"index": index, "id": call_id, "function": {"name": name, "arguments": arguments}}
    return {"choices": [{"index": 0, "delta": {"tool_calls": [call]}}]}


ONE, TWO = '{"n": 1}', '{"n": 2}'
WAYS_TO_STREAM_TWO_CALLS = {
    "as OpenAI does": [(0, "a", "f", ""), (0, None, None, ONE), (1, "b", "f", TWO[:3]), (1, None, None, TWO[3:])],
    "side by side": [(0, "a", "f", ONE[:3]), (1, "b", "f", TWO[:3]), (0, "", "", ONE[3:]), (1, "", "", TWO[3:])],
    "one index": [(0, "a", "f", ""), (0, None, None, ONE), (0, "b", "f", ""), (0, None, None, TWO)],
    "one index, side by side": [(0, "a", "f", ""), (0, "b", "f", ""), (0, "a", None, ONE), (0, "b", None, TWO)],
    "one id": [(0, "a", "f", ONE), (1, "a", "f", TWO)],
    "one index and one id": [(0, "a", "f", ONE), (0, "a", "f", TWO)],
    "no index and no id": [(None, None, "f", ONE), (None, None, "f", TWO)],
    "the name in each piece": [(0, "a", "f", ONE[:3]), (0, "a", "f", ONE[3:]), (1, "b", "f", ""), (1, "b", "f", TWO)],
    "a new id for each piece": [(0, "a", "f", ""), (0, "x", None, ONE), (1, "b", "f", ""), (1, "y", None, TWO)],
    "a new index for each piece": [(0, "a", "f", ""), (1, None, None, ONE), (2, "b", "f", ""), (3, None, None, TWO)],
    "all again at the end": [(0, "a", "f", ONE), (1, "b", "f", TWO), (0, "a", "f", ONE), (1, "b", "f", TWO)],
    "empty arguments first": [(0, "a", "f", "{}"), (0, None, None, ONE), (1, "b", "f", "{}"), (1, "b", None, TWO)],
}


@pytest.mark.parametrize("way", WAYS_TO_STREAM_TWO_CALLS)
def test_two_streamed_calls_stay_two(way):
    reply = read("/chat/completions", *(piece(*each) for each in WAYS_TO_STREAM_TWO_CALLS[way]))
    assert calls(reply) == [("f", ONE), ("f", TWO)]


def test_the_same_call_twice_is_two_calls():
    assert calls(read("/chat/completions", piece(0, "a", "f", ONE), piece(0, "b", "f", ONE))) == [("f", ONE)] * 2


def test_a_chunk_may_say_the_whole_message_again():
    whole = {"content": "ab", "tool_calls": piece(0, "a", "f", ONE)["choices"][0]["delta"]["tool_calls"]}
    texts = [{"choices": [{"delta": {"content": letter}}]} for letter in "ab"]
    reply = read("/chat/completions", *texts, piece(0, "a", "f", ONE), {"choices": [{"message": whole}]})
    assert (reply.text, calls(reply)) == ("ab", [("f", ONE)])


ITEMS = [
    {"type": "message", "content": [{"type": "output_text", "text": "ok"}]},
    {"type": "function_call", "call_id": "a", "name": "f", "arguments": ONE},
    {"type": "tool_search_call", "call_id": None, "arguments": {}},
]


@pytest.mark.parametrize(("done", "output"), [(ITEMS, ITEMS), (ITEMS, []), (ITEMS, None), ([], ITEMS)])
def test_a_responses_stream_need_not_say_its_output_twice(done, output):
    reply = read(
        "/responses",
        *({"type": "response.output_text.delta", "output_index": 0, "delta": letter} for letter in "ok"),
        *({"type": "response.output_item.done", "output_index": n, "item": item} for n, item in enumerate(done)),
        {"type": "response.completed", "response": {"status": "completed", "output": output}},
    )
    assert (reply.text, calls(reply), len(reply.hosted_tools)) == ("ok", [("f", ONE)], 1)


def test_anthropic_may_give_a_calls_input_as_its_block_starts():
    block = {"type": "tool_use", "id": "a", "name": "f", "input": {"n": 1}}
    assert calls(read("/messages", {"type": "content_block_start", "index": 0, "content_block": block})) == [("f", ONE)]
