"""What the model or the prompt brought about is stored and unsolved. What the provider did is an error."""

import json

import pytest
from loopback import chunk, completion, error, prompt_of
from projects import cases, questions

from agentbench.fake.protocols import Raw, stream
from agentbench.providers.faults import classify
from agentbench.providers.request import Request
from agentbench.providers.response import Response

AGENT = """
import openai
from agentbench import LLM

async def agent(task):
    if task.data == "ours":
        return await LLM().aask(task.prompt)
    messages = [{"role": "user", "content": task.prompt}]
    reply = openai.OpenAI().chat.completions.create(model="m", messages=messages, stream=task.data == "stream")
    if task.data == "stream":
        return "".join(each.choices[0].delta.content or "" for each in reply if each.choices)
    return reply.choices[0].message.content
"""
OUTCOMES = [
    (403, {"message": 'The model requires moderation. Your input was flagged for "violence".'}),
    (400, {"message": "Failed to call a function.", "code": "tool_use_failed"}),
    (400, {"message": "The input token count (9) exceeds the maximum number of tokens allowed (8)."}),
    (400, {"message": "input length and `max_tokens` exceed context limit: 9 + 9 > 16"}),
    (400, "This model's maximum prompt length is 8 but the request contains 9 tokens."),
    (400, {"message": "Invalid request: Your request exceeded model token limit: 8"}),
    (400, {"message": "Range of input length should be [1, 8]"}),
    (200, {"message": "Too much.", "code": "context_length_exceeded"}),
]


def suite_of(project, clients):
    """One task for each name, which is also its prompt. `clients` says how each task asks the model."""
    tasks = [{"id": name, "prompt": name, "expected": "42", "data": client} for name, client in clients.items()]
    project.suite(AGENT, tasks=tasks, scorers=["contains"])


def statuses(project):
    return dict(zip(project.column("task"), project.column("status"), strict=True))


@pytest.mark.slow
def test_each_reply_gets_its_verdict(project, model):
    rows = {case.id: case.values[0] for case in cases("replies")}
    replies = {n: Raw(row["status"], row["body"], {"content-type": row["content_type"]}) for n, row in rows.items()}
    model.reply = lambda body: replies[prompt_of(body)]
    suite_of(project, {n: "stream" if row["stream"] else row.get("client", "ours") for n, row in rows.items()})
    right = {name: row["right"] for name, row in rows.items()}
    errors = sorted(name for name in right if right[name] == "error")
    project.record()
    assert (statuses(project), len(project.cassettes())) == (right, len(rows) - len(errors))
    model.take()
    project.record()
    assert (statuses(project), sorted(map(prompt_of, model.requests))) == (right, errors)


@pytest.mark.slow
def test_what_the_prompt_or_the_model_caused_is_stored_and_never_drawn_again(project, model):
    replies = {
        f"{client}-{number}": Raw(status, json.dumps({"error": said}))
        for client in ("ours", "sdk")
        for number, (status, said) in enumerate(OUTCOMES)
    }
    model.reply = lambda body: replies[prompt_of(body)]
    suite_of(project, {name: name.partition("-")[0] for name in replies})
    for run in (project.record, project.record, project.run):
        assert (run().ret, statuses(project)) == (0, dict.fromkeys(replies, "unsolved"))
        assert len(model.requests) == len(replies)


@pytest.mark.parametrize("client", ["ours", "sdk"])
@pytest.mark.parametrize("reply", [error(402, "Pay first."), error(429, "insufficient_quota")], ids=["402", "429"])
def test_an_empty_account_stops_the_run_at_once(project, model, client, reply):
    model.script(reply)
    suite_of(project, dict.fromkeys("abcde", client))
    project.record().stdout.fnmatch_lines(["error: *The account needs credit.", "*recording stopped*"])
    assert len(model.requests) == 1


def events(*each):
    return "".join(f"data: {json.dumps(event)}\n\n" for event in each)


def failure(message, **labels):
    return json.dumps({"error": {"message": message, **labels}})


@pytest.mark.parametrize(
    ("path", "status", "body", "code"),
    [
        ("/messages", 200, events({"type": "error", "error": {"type": "overloaded_error"}}), "BUSY"),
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
            "BUSY",
        ),
        ("/model/m/converse", 400, '{"message": "Too many input tokens."}', "OVERFLOW"),
        ("/messages", 400, failure("You have reached your specified API usage limits."), "NO_CREDIT"),
        ("/messages", 429, failure("It would exceed the monthly spend limit.", type="rate_limit_error"), "NO_CREDIT"),
        ("/chat/completions", 429, failure("Check your plan.", code="insufficient_quota"), "NO_CREDIT"),
        ("/chat/completions", 429, failure("See /error-code#token-limit", code="insufficient_quota"), "BUSY"),
        ("/chat/completions", 200, failure("Too many tokens.", code=429), "BUSY"),
        ("/chat/completions", 500, failure("No context window is free."), "BUSY"),
        (
            "/api/chat",
            500,
            '{"error": "error parsing tool call: raw=\'credit balance is too low\'"}',
            "UNUSABLE_OUTPUT",
        ),
        ("/chat/completions", 400, failure("API key not valid", code="tool_use_failed"), "UNUSABLE_OUTPUT"),
        ("/chat/completions", 200, json.dumps(completion("a", finish_reason="aborted")), "UNKNOWN_END"),
        ("/chat/completions", 200, json.dumps(completion("a", finish_reason="eos")), None),
        ("/messages", 200, '{"content": [], "stop_reason": "server_timeout"}', "UNKNOWN_END"),
        ("/responses", 200, '{"output": [], "status": "incomplete"}', "UNKNOWN_END"),
        ("/g:generateContent", 200, '{"candidates": [{"finishReason": "OTHER"}]}', "UNKNOWN_END"),
        ("/g:generateContent", 200, '{"candidates": [{"finishReason": "MALFORMED_FUNCTION_CALL"}]}', None),
        ("/g:generateContent", 200, '{"promptFeedback": {"blockReason": "OTHER"}}', None),
        ("/chat/completions", 200, json.dumps(completion('{"error": "failed"}')), None),
        ("/chat/completions", 200, json.dumps(completion("error")), None),
    ],
)
def test_each_protocols_faults(path, status, body, code):
    kind = "text/event-stream" if body.startswith("data") else "application/json"
    fault = classify(Request("POST", path, "{}"), Response(status, "", {"content-type": kind}, body.encode()))
    assert (fault and fault.code.name) == code


@pytest.mark.parametrize("client", ["ours", "sdk"])
def test_a_reply_that_ends_in_an_unknown_way_is_neither_scored_nor_stored(project, model, client):
    model.script(Raw(body=json.dumps(completion("42", finish_reason="insufficient_system_resource"))), "42")
    suite_of(project, {"t": client})
    project.record()
    assert (project.column("status"), project.cassettes()) == (["error"], {})
    assert "'insufficient_system_resource', which is not a known way to finish" in project.column("reason")[0]
    project.record().assert_outcomes(passed=1)


@pytest.mark.parametrize("client", ["ours", "sdk"])
def test_a_tool_call_that_a_local_server_cannot_parse_is_the_models_outcome(project, model, client):
    model.script(error(500, "error parsing tool call: raw='{'", **{"retry-after-ms": "1"}))
    suite_of(project, {"t": client})
    assert (project.record().ret, project.column("status")) == (0, ["unsolved"])
    asked = len(model.requests)
    assert (project.run().ret, project.column("status"), len(model.requests)) == (0, ["unsolved"], asked)


def test_a_throttle_that_was_stored_as_an_overflow_is_asked_again(project, model):
    model.script(Raw(400, failure("Too many tokens.", type="SomeException")), "42")
    suite_of(project, {"t": "sdk"})
    project.record()
    project.edit(f"cassettes/{next(iter(project.cassettes()))}", "SomeException", "ThrottlingException")
    assert (project.run().ret, project.column("status")) == (1, ["error"])
    project.record().assert_outcomes(passed=1)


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
    monkeypatch.setattr("agentbench.calls.models.EDITION", 1)
    project.record()
    project.suite(code.replace("X", "first"), tasks=questions(1))
    project.run().assert_outcomes(passed=1)
