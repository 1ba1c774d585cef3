"""What the model or the prompt brought about is stored and unsolved. What the provider did is an error."""

import json

import pytest
from loopback import chunk, completion, error
from projects import ASKING_AGENT, cases, questions

from agentbench.fake.protocols import Raw, stream
from agentbench.providers.faults import classify
from agentbench.providers.request import Request
from agentbench.providers.response import Response

SDK_AGENT = """
import openai

def agent(task):
    reply = openai.OpenAI().chat.completions.create(model="m", messages=[], stream=STREAM)
    if STREAM:
        return "".join(each.choices[0].delta.content or "" for each in reply if each.choices)
    return reply.choices[0].message.content
"""
both_clients = pytest.mark.parametrize(
    "code", [ASKING_AGENT, SDK_AGENT.replace("STREAM", "False")], ids=["ours", "sdk"]
)


@pytest.mark.parametrize("case", cases("replies"))
def test_a_reply_gets_its_verdict(project, model, case):
    model.script(Raw(case["status"], case["body"], {"content-type": case["content_type"]}))
    code = SDK_AGENT.replace("STREAM", str(case["stream"])) if case["stream"] or case.get("client") else ASKING_AGENT
    project.suite(code, tasks=[{"id": "t", "prompt": "p", "expected": "42"}], scorers=["contains"])
    project.record()
    is_stored = case["right"] != "error"
    assert (project.column("status"), len(project.cassettes())) == ([case["right"]], is_stored)
    model.take()
    project.record()
    assert (project.column("status"), len(model.requests)) == ([case["right"]], not is_stored)


@both_clients
@pytest.mark.parametrize(
    ("status", "said"),
    [
        (403, {"message": 'The model requires moderation. Your input was flagged for "violence".'}),
        (400, {"message": "Failed to call a function.", "code": "tool_use_failed"}),
        (400, {"message": "The input token count (9) exceeds the maximum number of tokens allowed (8)."}),
        (400, {"message": "input length and `max_tokens` exceed context limit: 9 + 9 > 16"}),
        (400, "This model's maximum prompt length is 8 but the request contains 9 tokens."),
        (400, {"message": "Invalid request: Your request exceeded model token limit: 8"}),
        (400, {"message": "Range of input length should be [1, 8]"}),
        (200, {"message": "Too much.", "code": "context_length_exceeded"}),
    ],
)
def test_what_the_prompt_or_the_model_caused_is_stored_and_never_drawn_again(project, model, code, status, said):
    model.script(Raw(status, json.dumps({"error": said})), "right")
    project.suite(code, tasks=questions(1))
    for run in (project.record, project.record, project.run):
        assert (run().ret, project.column("status"), len(model.requests)) == (0, ["unsolved"], 1)


@both_clients
@pytest.mark.parametrize("reply", [error(402, "Pay first."), error(429, "insufficient_quota")], ids=["402", "429"])
def test_an_empty_account_stops_the_run_at_once(project, model, code, reply):
    model.script(reply)
    project.suite(code, tasks=questions(5))
    project.record().stdout.fnmatch_lines(["error: *The account needs credit.", "*recording stopped*"])
    assert len(model.requests) == 1


def events(*each):
    return "".join(f"data: {json.dumps(event)}\n\n" for event in each)


@pytest.mark.parametrize(
    ("path", "status", "body", "code"),
    [
        ("/messages", 200, events({"type": "error", "error": {"type": "overloaded_error"}}), "FAILED"),
        ("/messages", 200, events({"type": "message_start", "message": {}}), "CUT_OFF"),
        ("/responses", 200, events({"type": "response.failed", "response": {"status": "failed"}}), "FAILED"),
        ("/responses", 200, events({"type": "error", "code": "server_error", "message": "x"}), "FAILED"),
        ("/responses", 200, events({"type": "response.output_text.delta", "delta": "a"}), "CUT_OFF"),
        ("/responses", 200, events({"type": "response.incomplete", "response": {"error": None}}), None),
        ("/g:generateContent", 200, events({"promptFeedback": {"blockReason": "SAFETY"}}), None),
        ("/g:generateContent", 400, '{"error": {"message": "API key not valid."}}', "KEY_REFUSED"),
        (
            "/chat/completions",
            413,
            '{"error": {"code": "rate_limit_exceeded", "message": "too many tokens"}}',
            "REFUSED",
        ),
        ("/chat/completions", 200, json.dumps(completion('{"error": "failed"}')), None),
        ("/chat/completions", 200, json.dumps(completion("error")), None),
    ],
)
def test_each_protocols_faults(path, status, body, code):
    kind = "text/event-stream" if body.startswith("data") else "application/json"
    fault = classify(Request("POST", path, "{}"), Response(status, "", {"content-type": kind}, body.encode()))
    assert (fault and fault.code.name) == code


def test_a_stream_that_the_agent_leaves_is_stored(project, model):
    model.script(stream([chunk({"content": "right"}), chunk({"content": "!"})]))
    code = """
        import openai
        def agent(task):
            with openai.OpenAI().chat.completions.create(model="m", messages=[], stream=True) as chunks:
                return next(chunks).choices[0].delta.content
    """
    project.suite(code, tasks=questions(1))
    assert (project.record().ret, project.run().ret, project.column("status")) == (0, 0, ["solved"])


def test_a_first_release_cassette_that_quotes_reasoning_in_a_later_prompt_stays_valid(project, model, monkeypatch):
    content = [{"type": "thinking", "thinking": "hm"}, {"type": "text", "text": "a"}]
    model.script(Raw(body=json.dumps(completion(content))), "right")
    old_text = '{"type": "thinking", "thinking": "hm"}\na'
    code = """
        from agentbench import LLM
        async def agent(task):
            first = await LLM().aask("1")
            return await LLM().aask(X)
    """
    project.suite(code.replace("X", repr(old_text)), tasks=questions(1))
    monkeypatch.setattr("agentbench.calls.http.EDITION", 1)
    project.record()
    project.suite(code.replace("X", "first"), tasks=questions(1))
    project.run().assert_outcomes(passed=1)
