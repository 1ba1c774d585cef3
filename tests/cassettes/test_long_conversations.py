"""Format 2: what a conversation repeats is stored once."""

import json

import httpx2
import pytest
import vcr
import yaml
from loopback import error, prompt_of
from projects import questions

from agentbench.cassettes.cassette import read_cassette
from agentbench.trace.lines import spans_of

pytestmark = pytest.mark.slow
TALKER = """
import httpx2, os
from agentbench import recorded

SYSTEM = "You read files.\\nBe brief."

@recorded
def read(n, lines):
    return "".join(f"Line {line} of file {n} 🙂: nothing of note.\\n" for line in range(lines))

def agent(task, turns, lines=40, first=40):
    messages = [{"role": "system", "content": SYSTEM}]
    url = os.environ["OPENAI_BASE_URL"] + "/chat/completions"
    with httpx2.Client() as client:
        for n in range(turns):
            messages.append({"role": "user", "content": read(n, lines if n else first)})
            response = client.post(url, json={"model": "m", "messages": messages})
            messages.append(response.raise_for_status().json()["choices"][0]["message"])
    return "right"
"""


def talk(project, model, **args):
    def reply(body):
        model.requests[-1] = None  # or this server would hold them all
        return f"Reply {len(body['messages']) // 2}. " + "I will read the next one. " * 8

    model.reply = reply
    project.suite(TALKER, tasks=questions(1), variants={"v": {"args": args}})
    return project.path / "cassettes/s/m/v/q0.0.yaml"


def sizes(project, cassette):
    paths = [cassette, *(project.path / "reports/latest" / name for name in ("traces.jsonl", "report.html"))]
    return [path.stat().st_size for path in paths]


def new_bytes(cassette):
    last = read_cassette(cassette)[-1].request
    return sum(len(message["content"].encode()) for message in last.messages)


@pytest.mark.parametrize("args", [{"turns": 300}, {"turns": 12, "first": 120_000}], ids=["300 turns", "5 MB result"])
def test_the_files_are_at_most_four_times_the_new_text(project, model, args):
    cassette = talk(project, model, **args)
    project.record().assert_outcomes(passed=1)
    project.run().assert_outcomes(passed=1)
    assert new_bytes(cassette) > 550_000
    assert max(sizes(project, cassette)) < 4 * new_bytes(cassette) + 200_000
    assert len(model.requests) == args["turns"]


def test_nothing_is_lost_and_stock_vcrpy_replays_it(project, model):
    cassette = talk(project, model, turns=30)
    answer, sent = model.reply, []
    model.reply = lambda body: sent.append(body) or answer(body)
    project.record()
    assert "<<same as " in cassette.read_text()
    assert [json.loads(call.request.body) for call in read_cassette(cassette)[1::2]] == sent
    [trace] = project.traces
    assert trace["format"] == 2
    assert [step.messages for step in spans_of(trace)[1::2]] == [body["messages"] for body in sent]
    with vcr.use_cassette(cassette, record_mode="none"):
        replies = [httpx2.post(f"{model.url}/chat/completions", json=body).json() for body in sent]
    assert [reply["choices"][0]["message"]["content"].split(".")[0] for reply in replies] == [
        f"Reply {n + 1}" for n in range(30)
    ]
    assert project.cli("report", "reports/latest", "--otlp", "spans.json", "--otlp-content").ret == 0
    assert "same as" not in project.read("spans.json")


def test_a_short_episode_keeps_whole_bodies(project, model):
    cassette = talk(project, model, turns=8)
    project.record()
    bodies = [each["request"]["body"] for each in yaml.safe_load(cassette.read_text())["interactions"]]
    assert [len(json.loads(body)["messages"]) for body in bodies] == list(range(2, 17, 2))
    assert project.traces[0]["format"] == 1


def test_an_edit_is_found_and_is_one_line_of_the_diff(project, model):
    cassette = talk(project, model, turns=30)
    project.record()
    before = set(cassette.read_text().partition("\nmetadata:")[0].splitlines())
    project.edit("suites/my_agent.py", "Be brief.", "Be very brief.")
    project.run().stdout.fnmatch_lines(["*1 edit*", "*system message changed*"])
    project.record()
    changed = set(cassette.read_text().partition("\nmetadata:")[0].splitlines()) - before
    assert ["Be very brief." in line for line in changed] == [True]


def test_the_journal_is_short_too_and_is_resumed_twice(project, model):
    cassette = talk(project, model, turns=90)
    answer = model.reply
    for stop in (40, 70):
        model.reply = lambda body, stop=stop: error(500) if f"file {stop} " in prompt_of(body) else answer(body)
        project.record().assert_outcomes(failed=1)
    journal = (project.path / "cassettes/.journal/s/m/v/q0.0.yaml.jsonl").stat().st_size
    model.reply = answer
    project.record().assert_outcomes(passed=1)
    assert (len(model.requests), journal < 5 * new_bytes(cassette)) == (92, True)


def test_a_cassette_that_could_not_be_read_is_not_written(project, model, monkeypatch):
    cassette = talk(project, model, turns=1, first=30_000)
    with monkeypatch.context() as patch:
        patch.setattr("agentbench.cassettes.cassette.MOST_BYTES", 2**20)
        project.record().stdout.fnmatch_lines(["error: *would be larger than 1 MB*"])
    assert not cassette.exists()
    project.record().assert_outcomes(passed=1)
    assert len(model.requests) == 1
