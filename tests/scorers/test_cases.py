"""Small inputs after faults that people reported in other evaluation tools. Their verdicts are model-labelled."""

import json

import pytest
from loopback import error, raw_completion
from projects import cases, questions

from agentbench.core.errors import InputError
from agentbench.scorers.scorer import ScorerContext
from agentbench.suites.loading import load_suite
from agentbench.trace.trace import Trace


@pytest.mark.parametrize("case", cases("answers"))
def test_an_answer_gets_its_verdict(tmp_path, case):
    (tmp_path / "t.jsonl").write_text(json.dumps(case["task"]))
    tasks = "t.jsonl" if case.get("verbatim") else [{"id": "t", **case["task"]}]
    keys = {"agent": "agentbench.agents:SimpleCoder", "tasks": tasks, "scorers": [case["scorer"]]}
    (tmp_path / "s.suite.yaml").write_text(json.dumps(keys))
    if case["right"] == "refused":
        with pytest.raises(InputError):
            load_suite(tmp_path / "s.suite.yaml")
        return
    suite = load_suite(tmp_path / "s.suite.yaml")
    score = suite.scorers[0].score(ScorerContext(suite.tasks[0], case["answer"], Trace()))
    assert ("solved" if score.passed else "unsolved") == case["right"], score.reason


@pytest.mark.parametrize("case", cases("judges"))
def test_a_judges_reply_gets_its_verdict(project, model, case):
    reply = raw_completion(case["reply"], finish_reason=case.get("finish_reason", "stop"))
    refusal = error(400, "Unsupported value: 'temperature' does not support 0 with this model.")
    model.reply = lambda body: refusal if case.get("refuses_temperature") and "temperature" in body else reply
    project.suite("def agent(task): return '42'", tasks=questions(1), scorers=[{"judge": "Is polite."}])
    project.record()
    status = {"pass": "solved", "fail": "unsolved", "error": "error"}[case["right"]]
    assert project.column("status") == [status]
    model.take()
    project.run()
    assert (project.column("status"), model.requests) == (["stale" if status == "error" else status], [])
    project.record()
    assert len(model.requests) == (status == "error")
