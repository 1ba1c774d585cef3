"""Requests to services in the trace, the report and the exports."""

import json

import pytest
from atif import Trajectory
from playwright.sync_api import expect
from projects import questions
from shortcuts import built_once, cli

from agentbench.fake.protocols import ToolCall
from agentbench.reports.terminal import trace_tree
from agentbench.trace.lines import spans_of, trace_line
from agentbench.trace.spans import HttpSpan
from agentbench.trace.trace import Trace

pytestmark = pytest.mark.slow
MARKUP = "<img src=x onerror=alert(1)>"
AGENT = f"""
import os, openai, requests
from agentbench import aside, recorded
SHOP = os.environ["SHOP"]

@recorded
def stock():
    return requests.get(SHOP + "/stock").status_code

def agent(task, cents):
    requests.get(SHOP + "/orders?who=private")
    ask, messages = openai.OpenAI().chat.completions.create, [{{"role": "user", "content": task.prompt}}]
    reply = ask(model="m", messages=messages).choices[0].message
    requests.post(SHOP + "/refunds", json={{"cents": cents, "note": "{MARKUP}"}})
    requests.get(SHOP + "/404")
    try:
        requests.put(SHOP + "/broken")
    except requests.ConnectionError:
        messages += [reply, {{"role": "tool", "tool_call_id": reply.tool_calls[0].id, "content": "done"}}]
    answer = ask(model="m", messages=messages).choices[0].message.content
    with aside("user"):
        requests.get(SHOP + "/picture")
    return stock() and answer
"""


@pytest.fixture
def refunded(project, model, service):
    def record():
        model.reply = lambda body: "right" if len(body["messages"]) > 1 else ToolCall("refund", {"order": "A1"})
        project.suite(
            AGENT, tasks=questions(1), variants={name: {"args": {"cents": len(name)}} for name in ("a", "bb")}
        )
        project.record().assert_outcomes(passed=2)

    return built_once(project, "refunded", record)


def test_the_report_has_each_request_in_the_tool_call_that_made_it(refunded, screens, visit):
    for page in screens("#/episode/s/q0/a/0"):
        expect(page.locator(".tree > .http > summary .title")).to_have_text("httpGET localhost/orders → 200")
        expect(page.locator(".call .http[open] > summary .title")).to_contain_text(
            ["POST localhost/refunds → 200", "GET localhost/404 → 404 ✗", "PUT localhost/broken → no response ✗"]
        )
        expect(page.locator(".call .http").first.locator(".leaf")).to_contain_text(["1", MARKUP, "shipped"])
        expect(page.locator(".aside .http")).to_contain_text("<1024 bytes>")
        expect(page.locator(".why")).to_contain_text("2 calls")
    page = visit(address="#/compare/s/q0/a/0/bb/0")
    expect(page.get_by_text("POST localhost/refunds → 200").filter(visible=True)).to_have_count(2)
    expect(page.get_by_text("GET localhost/404").filter(visible=True)).to_have_count(0)


def test_a_replay_has_the_trace_of_the_recording_and_the_terminal_shows_it(project, refunded):
    recorded = trace_tree(Trace(spans_of(project.traces[0])))
    project.run().assert_outcomes(passed=2)
    assert trace_tree(trace := Trace(spans_of(project.traces[0]))) == recorded
    assert [(call.method, call.status) for call in trace.http_calls] == [
        ("GET", 200),
        ("POST", 200),
        ("GET", 404),
        ("PUT", None),
    ]
    assert 'http POST localhost/refunds: 200 {"status": "shipped"' in recorded
    assert "http PUT localhost/broken: no response [" in recorded


@pytest.mark.parametrize("count", [1, 100])
def test_a_line_with_a_request_has_format_3_and_holds_a_long_reply_once(count):
    spans = [HttpSpan("GET a/", id=n, output="".join(f"{n}\n" for n in range(3000))) for n in range(count)]
    trace = json.loads(line := trace_line({}, spans, str))
    assert (trace["format"], spans_of(trace), len(line) < 50_000) == (3, spans, True)


def test_otlp_follows_the_conventions_for_http_clients(project, refunded):
    def exported(*options):
        assert cli("report", "reports/latest", "--otlp", "out.json", *options).ret == 0
        spans = json.loads(project.read("out.json"))["resourceSpans"][0]["scopeSpans"][0]["spans"]
        for span in spans:
            span |= {pair["key"]: next(iter(pair["value"].values())) for pair in span["attributes"]}
        return [span for span in spans if "url.full" in span][:4]

    orders, refund, missing, broken = spans = exported()
    assert [(span["name"], span["kind"], span["server.address"]) for span in spans] == [
        (method, 3, "127.0.0.1") for method in ("GET", "POST", "GET", "PUT")
    ]
    assert [span.get("error.type") for span in spans] == [None, None, "404", "ProtocolError"]
    assert [span["status"].get("code") for span in spans] == [None, None, 2, 2]
    assert (missing["http.response.status_code"], "http.response.status_code" in broken) == ("404", False)
    assert int(refund["endTimeUnixNano"]) <= int(missing["startTimeUnixNano"])
    assert [text in project.read("out.json") for text in ("private", "cents")] == [False, False]
    orders, refund, *_ = exported("--otlp-content")
    assert (orders["url.full"].endswith("?who=private"), MARKUP in refund["http.request.body.content"]) == (True, True)


def test_atif_has_them_beside_the_steps(project, refunded):
    assert cli("report", "reports/latest", "--atif", "out").ret == 0
    trajectory = Trajectory.model_validate_json(project.read("out/s/a/q0.0.json"))
    _, asking, answering, stock = trajectory.steps
    assert [call["method"] for call in trajectory.extra["http_calls"]] == ["GET"]
    assert [call.get("status") for call in asking.extra["http_calls"]] == [200, 404, None]
    assert [call.function_name for call in asking.tool_calls] == ["refund"]
    assert ("http_calls" in answering.extra, stock.extra) == (False, None)
