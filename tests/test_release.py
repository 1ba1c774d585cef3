"""What a user wrote and stored with the release at 2863cab still works. Neither this test nor its data may change.

data/released is a project that the release recorded on Granite 3.3 2B; reports/released is its replay there.
"""

import json
import shutil

import pytest
from projects import ROOT

RELEASED = ROOT / "tests/data/released"
OLD = "reports/released"


@pytest.fixture
def released(project):
    shutil.copytree(RELEASED, project.path, dirs_exist_ok=True)
    return project


def by_episode(rows, *fields):
    return {(r["suite"], r["variant"], r["task"], r["trial"]): [r[name] for name in fields] for r in rows}


def stored(folder):
    files = [path for path in (folder / "cassettes").rglob("*") if path.is_file() and ".journal" not in path.parts]
    return {path.relative_to(folder): path.read_bytes() for path in files}


@pytest.mark.parametrize(
    "flags", [[], ["--agent-record"], ["--agent-verify"], ["--agent-baseline", f"{OLD}/results.json"]]
)
def test_it_replays_as_it_did(released, model, flags):
    old = json.loads(released.read(f"{OLD}/results.json"))
    assert released.run(*flags).ret == 0
    new, fields = released.results, ("status", "stop_reason", "llm_calls", "input_tokens", "output_tokens")
    assert by_episode(new["episodes"], *fields) == by_episode(old["episodes"], *fields)
    assert set(released.column("status")) == {"solved", "unsolved"}
    assert (released.column("change"), new["gate"]["verdict"]) == (["same"] * 10, "passed")
    assert [test["outcome"] for test in new["tests"]] == ["passed"] * 2
    assert (model.requests, stored(released.path)) == ([], stored(RELEASED))


def test_report_opens_the_old_files(released):
    assert released.cli("report", OLD, "--otlp", "spans.json", "--otlp-content").ret == 0
    assert "gate passed" in released.read(f"{OLD}/summary.md")
    assert "Half/Up" in released.read(f"{OLD}/report.html")
    traces = [json.loads(line) for line in released.read(f"{OLD}/traces.jsonl").splitlines()]
    exported = json.loads(released.read("spans.json"))["resourceSpans"][0]["scopeSpans"][0]["spans"]
    assert len(exported) == sum(len(trace["spans"]) + 1 for trace in traces)


@pytest.mark.parametrize("runs", [(OLD, "reports/latest"), ("reports/latest", OLD)])
def test_compare_opens_the_old_files(released, runs):
    released.run()
    assert released.cli("compare", *runs).ret == 0
    compared = json.loads(released.read("reports/compare/results.json"))
    assert [episode["change"] for episode in compared["episodes"]] == ["same"] * 10
    assert compared["gate"]["verdict"] == "passed"
