import json
import re
from datetime import UTC, datetime

import pytest
from genai_prices import Usage, calc_price
from loopback import completion
from projects import questions

from agentbench.fake.protocols import Raw
from agentbench.providers.prices import bill_of, listed_cost
from agentbench.providers.request import Request
from agentbench.providers.response import Response

DAY = "2026-01-15"
CHAT = {"usage": {"prompt_tokens": 1000, "completion_tokens": 10}}


def cost(url, model, reply=CHAT, day=DAY):
    request = Request("POST", url, json.dumps({"model": model} if model else {}))
    read = request.provider.read_reply(Response(200, "", {}, json.dumps(reply).encode()))
    return listed_cost(bill_of(request, read, request.model, day))


def listed(model, provider, day=DAY, **usage):
    noon = datetime.fromisoformat(day).replace(hour=12, tzinfo=UTC)
    used = Usage(input_tokens=1000, output_tokens=10, **usage)
    return float(calc_price(used, model, provider_id=provider, genai_request_timestamp=noon).total_price)


@pytest.mark.parametrize(
    ("url", "asked", "reply", "model", "provider"),
    [
        (
            "https://api.anthropic.com/v1/messages",
            "claude-sonnet-4-5",
            {"usage": {"input_tokens": 100, "cache_read_input_tokens": 900, "output_tokens": 10}},
            "claude-sonnet-4-5",
            "anthropic",
        ),
        (
            "https://a.openai.azure.com/openai/deployments/mine/chat/completions",
            "mine",
            {"model": "gpt-4o", "usage": CHAT["usage"] | {"prompt_tokens_details": {"cached_tokens": 900}}},
            "gpt-4o",
            "azure",
        ),
        (
            "https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash:generateContent",
            None,
            {"usageMetadata": {"promptTokenCount": 1000, "cachedContentTokenCount": 900, "thoughtsTokenCount": 10}},
            "gemini-2.5-flash",
            "google",
        ),
    ],
)
def test_cached_input_is_cheaper(url, asked, reply, model, provider):
    assert cost(url, asked, reply) == listed(model, provider, cache_read_tokens=900) < listed(model, provider)


@pytest.mark.parametrize(
    ("url", "model", "provider"),
    [
        ("https://openrouter.ai/api/v1", "openai/gpt-4o-mini", "openrouter"),
        ("https://api.groq.com/openai/v1", "llama-3.1-8b-instant", "groq"),
        ("http://localhost:4000/v1", "gpt-4o", "openai"),
        ("http://127.0.0.1:11434/v1", "mistral-small", None),
        ("http://192.168.1.9/v1", "deepseek-chat", None),
        ("http://gpu:8000/v1", "gpt-oss-20b", None),
    ],
)
def test_the_host_says_whose_prices_apply(url, model, provider):
    assert cost(f"{url}/chat/completions", model) == (provider and listed(model, provider))


def test_prices_are_those_of_the_day_of_the_recording(project, model):
    model.script(Raw(body=json.dumps(completion("right", (1000, 10)))))
    project.suite(tasks=questions(1), llm={"model": "o3"})
    project.record()
    name = f"cassettes/{next(iter(project.cassettes()))}"
    project.write(name, re.sub(r"\d{4}-\d\d-\d\dT", "2025-05-01T", project.read(name)))
    project.run()
    assert project.column("cost")[0] == pytest.approx(listed("o3", "openai", "2025-05-01"))
    assert listed("o3", "openai", "2025-05-01") > 2 * listed("o3", "openai")


@pytest.mark.slow
def test_counting_tokens_is_free_and_a_suite_may_price_cached_input(project, model):
    code = """
        import anthropic
        def agent(task):
            request = {"model": "m", "messages": [{"role": "user", "content": "p"}]}
            anthropic.Anthropic().messages.count_tokens(**request)
            return anthropic.Anthropic().messages.create(**request, max_tokens=9).content[0].text
    """
    usage = {"input_tokens": 100, "cache_read_input_tokens": 900, "output_tokens": 10}
    reply = {"type": "message", "content": [{"type": "text", "text": "right"}], "usage": usage}
    model.script(Raw(body='{"input_tokens": 7}'), Raw(body=json.dumps(reply)))
    project.suite(code, tasks=questions(1), price={"input": 10, "cached_input": 1, "output": 100})
    project.record()
    assert (project.column("cost"), project.column("uncounted_calls")) == ([0.0029], [0])
