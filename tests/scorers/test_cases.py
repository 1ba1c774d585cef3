"""Small inputs after faults that people reported in other evaluation tools. Their verdicts are model-labelled."""

import json

import pytest
from loopback import error, prompt_of, raw_completion
from projects import cases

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


@pytest.mark.slow
def test_a_judges_reply_gets_its_verdict(project, model):
    judged = {case.id: case.values[0] for case in cases("judges")}

    def case_in(body):
        return prompt_of(body).splitlines()[1]

    def reply(body):
        case = judged[case_in(body)]
        if case.get("refuses_temperature") and "temperature" in body:
            return error(400, "Unsupported value: 'temperature' does not support 0 with this model.")
        return raw_completion(case["reply"], finish_reason=case.get("finish_reason", "stop"))

    def statuses():
        return dict(zip(judged, project.column("status"), strict=True))

    model.reply = reply
    tasks = [{"id": name, "prompt": name} for name in judged]
    project.suite("def agent(task): return '42'", tasks=tasks, scorers=[{"judge": "Is polite."}])
    project.record()
    right = {"pass": "solved", "fail": "unsolved", "error": "error"}
    assert statuses() == {name: right[case["right"]] for name, case in judged.items()}
    model.take()
    project.run()
    right["error"] = "stale"
    assert (statuses(), model.requests) == ({name: right[case["right"]] for name, case in judged.items()}, [])
    project.record()
    assert list(map(case_in, model.requests)) == [name for name, case in judged.items() if case["right"] == "error"]
