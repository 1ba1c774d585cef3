import json
from itertools import count
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from loopback import error, prompt_of
from projects import ROOT, questions

from agentbench.common.json_values import readable_json
from agentbench.providers.request import Request
from agentbench.providers.response import Response
from agentbench.recording.calls import ModelCall, ToolCall
from agentbench.recording.errors import CassetteError
from agentbench.recording.storage import serializer
from agentbench.recording.storage.cassette import dump_cassette, read_cassette
from agentbench.recording.storage.location import file_name

REPEATING = """
import asyncio
from agentbench import LLM

async def agent(task, times=1):
    return " ".join(await asyncio.gather(*(LLM().aask(task.prompt) for _ in range(times))))
"""


def model_call(prompt, reply=b"{}"):
    request = Request(
        "POST", "http://host/v1/chat/completions", readable_json({"messages": [{"role": "user", "content": prompt}]})
    )
    return ModelCall(request=request, response=Response(200, "OK", {"content-type": "application/json"}, reply))


def numbering(model):
    numbers = count()
    model.reply = lambda body: str(next(numbers))


def answers(project):
    return [trace["answer"] for trace in project.traces]


texts = st.text() | st.lists(
    st.sampled_from(['"', "\\", "\n", " ", "n", "\t", "---", "#", ": ", "\u2028", "中", '{"role":'])
).map("".join)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=6,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(texts, st.binary() | texts.map(str.encode), values)
def test_anything_survives_the_round_trip(tmp_path_factory, prompt, reply, value):
    tool = ToolCall(name="t", arguments={"a": value}, result=value, role=prompt, inner=[model_call("inner")])
    calls = [model_call(prompt, reply), tool, model_call("last")]
    path = tmp_path_factory.getbasetemp() / "round_trip.yaml"
    path.write_bytes(dump_cassette(calls).encode())
    assert read_cassette(path) == calls


awkward = st.sampled_from(
    ["", "~", "no", "1e3", "0o7", "1:30", "<<", "=", "- a", "? a", "2026-01-01", "k" * 121, "k" * 2000, " a ", "'"]
)
documents = st.recursive(
    values | awkward | st.binary() | st.sampled_from([0, 0.0, -0.0, False, 1, 1.0, True]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts | awkward, inner, max_size=3),
    max_leaves=12,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=500)
@given(documents)
def test_stock_parsers_read_what_we_write(value):
    text = serializer.serialize({"value": value})
    for read in (yaml.safe_load, lambda text: yaml.load(text, yaml.CSafeLoader), serializer.deserialize):
        assert repr(read(text)) == repr({"value": value})


def test_a_shipped_cassette_is_written_again_with_the_same_lines():
    paths = sorted((ROOT / "cassettes").rglob("*.yaml"))
    assert len(paths) >= 368
    for path in paths:
        assert sorted(dump_cassette(read_cassette(path)).split("\n")) == sorted(path.read_text("utf-8").split("\n"))


def test_an_edited_line_is_one_changed_line_in_any_script():
    before, after = (
        dump_cassette([model_call(f"第一行\n  {word}的第二行 🙂\n第三行")]).splitlines() for word in ("旧", "新")
    )
    assert [line.strip() for line in after if line not in before] == ["\\  新的第二行 🙂\\\\n\\"]


def test_a_file_cut_off_anywhere_is_never_read_as_fewer_calls(tmp_path):
    calls = [model_call("one"), model_call("two"), ToolCall(name="t", arguments={}, result={"a": 1, "b": "text"})]
    whole = dump_cassette(calls)
    for length in range(len(whole) - 1):
        (tmp_path / "c.yaml").write_text(whole[:length])
        with pytest.raises(CassetteError, match=r"c\.yaml is cut off"):
            read_cassette(tmp_path / "c.yaml", any_vcr=True)


def test_different_ids_never_share_a_file():
    ids = ["a", "A", "a/b", "a_b", "a:b", "..", "con", "中", "é", "e\u0301", "x" * 300, "x" * 301, "a.", "_tests"]
    names = [file_name(name) for name in ids]
    assert len({name.casefold() for name in names}) == len(ids)
    assert all(Path(name).name == name and len(name.encode()) < 200 for name in names)


def test_replay_is_the_default_and_writes_nothing(project, model):
    project.suite()
    project.run().assert_outcomes(failed=2)
    assert (project.column("status"), model.requests) == (["stale"] * 2, [])
    assert not (project.path / "cassettes").exists()
    project.record().assert_outcomes(passed=2)
    recorded = project.cassettes()
    assert list(recorded) == ["s/m/default/q0.0.yaml", "s/m/default/q1.0.yaml"]
    assert b"private" not in recorded["s/m/default/q0.0.yaml"]
    project.run().assert_outcomes(passed=2)
    assert (project.column("live_calls"), project.column("input_tokens")) == ([0, 0], [10, 10])
    project.record()
    assert (len(model.requests), project.cassettes()) == (2, recorded)


def test_host_prefix_key_order_and_line_ends_do_not_matter(project, monkeypatch, model):
    project.suite(llm={"model": "m", "temperature": 1})
    project.record()
    project.edit("cassettes/s/m/default/q0.0.yaml", model.url, "https://elsewhere.invalid/api/v9")
    project.edit(
        "cassettes/s/m/default/q0.0.yaml",
        r"\"model\": \"m\", \"temperature\": 1.0",
        r"\"temperature\":1,\"model\":\"m\"",
    )
    path = project.path / "cassettes/s/m/default/q1.0.yaml"
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    monkeypatch.delenv("OPENAI_BASE_URL")
    project.run().assert_outcomes(passed=2)


def test_variants_share_calls_by_occurrence_and_trials_never_do(project, model):
    numbering(model)
    project.suite(REPEATING, tasks=questions(1), trials=2, variants={"v": {"sweep": {"times": [1, 2, 3]}}})
    project.record()
    shared = ["0", "0 1", "0 1 2", "3", "3 4", "3 4 5"]
    assert (answers(project), project.column("live_calls")) == (shared, [1] * 6)
    assert project.column("output_tokens") == [5, 10, 15] * 2
    project.run()
    assert answers(project) == shared
    project.run("--agent-rerecord", "-k", "(v-2 or v-1) and q0-0")
    assert answers(project) == ["6", "6 7"]
    project.run()
    assert answers(project) == ["6", "6 7", *shared[2:]]


def test_identical_requests_replay_in_the_order_in_which_they_started(project, model):
    numbering(model)
    project.suite(REPEATING, tasks=questions(1), variants={"v": {"args": {"times": 12}}})
    project.record()
    recorded = answers(project)
    project.run()
    assert answers(project) == recorded
    assert sorted(map(int, recorded[0].split())) == list(range(12))


@pytest.mark.parametrize(
    "body",
    [
        "try:\n        await LLM().aask('x')\n    except BaseException:\n        pass",
        "await asyncio.gather(LLM().aask('x'), return_exceptions=True)",
    ],
)
def test_an_agent_cannot_swallow_a_miss_or_a_fault(project, model, body):
    project.suite(f"import asyncio\nfrom agentbench import LLM\nasync def agent(task):\n    {body}\n    return 'right'")
    project.run()
    assert project.column("status") == ["stale"] * 2
    model.script(error(500))
    project.record()
    assert (project.column("status"), project.cassettes()) == (["error"] * 2, {})


def test_the_journal_resumes_a_recording_and_replay_and_git_ignore_it(project, model):
    project.suite(
        "from agentbench import LLM\nasync def agent(task):\n    await LLM().aask('1')\n"
        "    return await LLM().aask('2')",
        tasks=questions(1),
    )
    model.script("first", error(503))
    project.record()
    project.commit()
    assert "cassettes" not in project.git("ls-files")
    project.run()
    assert project.column("status") == ["stale"]
    model.take()
    model.script("right")
    project.record().assert_outcomes(passed=1)
    assert [prompt_of(request) for request in model.requests] == ["2"]
    assert list(project.path.rglob("*.jsonl")) == [project.path / "reports/latest/traces.jsonl"]


def test_a_crash_never_shortens_a_cassette(project):
    project.suite()
    project.record()
    recorded = project.cassettes()
    project.edit("suites/my_agent.py", "    return parse(", "    1 / 0\n    return parse(")
    for flag in ("--agent-record", "--agent-rerecord", "-q"):
        project.run(flag).stdout.fnmatch_lines(["*my_agent.py:*", "*ZeroDivisionError*"])
        assert (project.column("status"), project.cassettes()) == (["crashed"] * 2, recorded)


def test_metadata_has_order_role_action_and_latency(project, model):
    model.script("0", "def f(): return 1", "1")
    task = {"id": "t", "prompt": "p", "examples": ["assert f() == 1"], "tests": ["assert f() < 424242"]}
    args = {"react_mode": "react", "max_react_loop": 2}
    project.suite(
        agent="agentbench.agents:RunnableCoder",
        answer="WriteCode",
        scorers=None,
        tasks=[task],
        variants={"v": {"args": args}},
    )
    project.record().assert_outcomes(passed=1)
    [text] = project.cassettes().values()
    metadata = yaml.safe_load(text)["metadata"]
    entries = metadata["calls"] + metadata["tools"]
    assert [(e["order"], e["role"], e["action"]) for e in entries] == [
        (order, "Coder", action) for order, action in enumerate(["_think", "WriteCode", "_think", "RunCode"])
    ]
    assert metadata["format"] == 1
    assert all(entry["latency"] > 0 for entry in metadata["calls"])
    assert "424242" not in text.decode() + json.dumps(model.requests)


def test_another_model_has_its_own_cassettes_and_the_old_one_is_an_error(project, model):
    project.suite(llm={"model": "m", "seed": 7}, tasks=questions(1), trials=2)
    project.record("--agent-model", "other", "--agent-accept")
    assert [(request["model"], request["seed"]) for request in model.take()] == [("other", 7), ("other", 8)]
    assert (project.path / "cassettes/s/other/baseline.json").exists()
    project.edit("suites/my_agent.py", "LLM()", "LLM(model='m')")
    project.record("--agent-model", "other").stdout.fnmatch_lines(["error: *still asks for m.*"])
    assert model.requests == []


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: f"<<<<<<< HEAD\n{text}=======\n>>>>>>> other\n", "merge-conflict markers at line 1"),
        (lambda text: "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n", "Git LFS pointer"),
        (lambda text: text.replace("method: POST", "method: !!python/object/apply:os.mkdir [made]"), "unsafe YAML tag"),
        (lambda text: text[: len(text) // 2], "cut off"),
        (lambda text: text.replace("format: 1", "format: 99"), "format 99*Upgrade"),
        (lambda text: "[" * 500, "nested"),
        (lambda text: text + "a: &a [1, 1]\nb: [" + "*a, " * 2000 + "]\n", "aliases"),
    ],
)
def test_a_damaged_cassette_is_named_and_kept(project, damage, cause):
    project.suite(tasks=questions(1))
    project.record()
    path = project.path / "cassettes/s/m/default/q0.0.yaml"
    path.write_text(damaged := damage(path.read_text()))
    project.record().stdout.fnmatch_lines([f"error: *q0.0.yaml*{cause}*"])
    assert path.read_text() == damaged
    assert not (project.path / "made").exists()
    project.run("--agent-rerecord").assert_outcomes(passed=1)
