import pytest
from doubling import NARROW, RIGHT, WRONG, coding
from loopback import raw_completion


@pytest.mark.parametrize(
    ("replies", "limit", "diagnoses"),
    [
        (["0", RIGHT, "1", "-1"], 6, []),
        (["-1"], 6, ["no_code"]),
        (["0", RIGHT, "-1"], 6, ["never_run"]),
        (["0", WRONG, "1", "-1"], 6, ["stopped_on_failure"]),
        (["0", WRONG, "1"], 2, ["loop_limit"]),
        (["0", RIGHT, "1", "1", "-1"], 6, ["repeated_action"]),
        (["0", RIGHT, "1", "0", WRONG, "1", "-1"], 6, ["stopped_on_failure", "broke_passing_code"]),
        (["0", NARROW, "1", "-1"], 6, ["examples_only"]),
        (["0", RIGHT, "1", "hmm"], 6, ["unusable_reply"]),
        (["0", raw_completion(RIGHT, finish_reason="length"), "1", "-1"], 6, ["reply_cut_off"]),
    ],
)
def test_diagnoses(project, model, replies, limit, diagnoses):
    model.script(*replies)
    coding(project, {"v": {"args": {"react_mode": "react", "max_react_loop": limit}}})
    project.record()
    assert project.column("diagnoses") == [diagnoses]
    assert project.results["variants"][0]["diagnoses"] == dict.fromkeys(diagnoses, 1)
