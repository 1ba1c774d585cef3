"""Cassettes that vcrpy wrote replay through the marker, and stock vcrpy replays ours."""

import json

import httpx2
import openai
import pytest
import vcr
import yaml
from projects import OUTSIDE_DATA, ROOT

REPLAYING = """
import json, openai, pytest

@pytest.mark.agent(cassette="theirs.yaml")
def test_it(agent_trace):
    for body in json.load(open("bodies.json")):
        try:
            reply = openai.OpenAI().chat.completions.create(**body)
            assert (list(reply)[0] if body.get("stream") else reply).id
        except openai.NotFoundError:
            pass
"""


def bodies_in(path):
    return [json.loads(entry["request"]["body"]) for entry in yaml.safe_load(path.read_text())["interactions"]]


@pytest.mark.parametrize("serializer", ["yaml", "json"])
def test_a_file_that_vcrpy_has_just_written(project, model, serializer):
    body = {"model": "m", "messages": [{"role": "user", "content": "你好"}]}
    path = project.path / "theirs.yaml"
    with vcr.use_cassette(path, serializer=serializer, decode_compressed_response=serializer == "json"):
        openai.OpenAI(api_key="k").chat.completions.create(**body)
        httpx2.post(f"{model.origin}/other/messages", json={"any": "request"})
    model.take()
    project.write("bodies.json", json.dumps([body]))
    project.write(
        "test_it.py",
        REPLAYING + f"    __import__('httpx2').post('{model.origin}/other/messages', json={{'any': 'request'}})",
    )
    project.run().assert_outcomes(passed=1)
    assert (project.traces[0]["spans"][0]["output"], model.requests) == ("right", [])
    path.write_text(path.read_text()[:-14])
    project.run().stdout.fnmatch_lines(["error: *theirs.yaml is cut off*"])


@pytest.mark.skipif(not OUTSIDE_DATA.exists(), reason="the outside data is absent")
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "name", ["braintrust_streaming", "openllmetry_gzip_binary", "otel_error_404", "otel_tool_calls"]
)
@pytest.mark.slow
def test_other_projects_files(project, model, name, line_end):
    source = OUTSIDE_DATA / f"cassettes/{name}.yaml"
    (project.path / "theirs.yaml").write_text(source.read_text(), newline=line_end)
    project.write("bodies.json", json.dumps(bodies_in(source)))
    project.write("test_it.py", REPLAYING)
    project.run().assert_outcomes(passed=1)
    calls = project.traces[0]["spans"]
    assert (len(calls), model.requests) == (len(bodies_in(source)), [])
    for call in calls:
        assert (
            call["error"].startswith("HTTP 404")
            if "404" in name
            else (call["output"] or call["tool_requests"]) and call["output_tokens"]
        )


def test_stock_vcrpy_and_the_sdk_replay_a_shipped_cassette(model):
    path = ROOT / "cassettes/react_modes/smollm2-1.7b/react-6/spread.0.yaml"
    stored = [
        json.loads(entry["response"]["body"]["string"]) for entry in yaml.safe_load(path.read_text())["interactions"]
    ]
    with vcr.use_cassette(path, record_mode="none", match_on=["method", "path", "body"]) as cassette:
        replies = [openai.OpenAI(api_key="none").chat.completions.create(**body) for body in bodies_in(path)]
    assert [reply.choices[0].message.content for reply in replies] == [
        r["choices"][0]["message"]["content"] for r in stored
    ]
    assert (cassette.all_played, model.requests) == (True, [])
