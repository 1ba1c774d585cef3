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
