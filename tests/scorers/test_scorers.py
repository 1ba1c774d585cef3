import pytest
from loopback import prompt_of
from projects import ASKING_AGENT, questions

from agentbench.core.errors import InputError
from agentbench.suites.loading import load_suite


@pytest.mark.parametrize(
    ("scorer", "passing", "failing"),
    [("exact", "It is 42.", "42"), ("contains", "42", "43"), ("regex", r"\d+\.$", r"^\d")],
)
def test_against_expected(project, model, scorer, passing, failing):
    model.script(" It is 42.\n")
    project.suite(
        scorers=[scorer], tasks=[{"id": text, "prompt": "p", "expected": text} for text in (passing, failing)]
    )
    project.record()
    assert project.column("status") == ["solved", "unsolved"]
    assert project.column("expected")[1] == failing


@pytest.mark.slow
def test_a_judge_is_recorded_counted_apart_and_called_model_labelled(project, model):
    verdicts = {"number 0": "Polite.\nPASS", "number 1": "Curt.\n**FAIL**", "number 2": "PASS or FAIL"}
    model.reply = lambda body: (
        next(v for k, v in verdicts.items() if k in prompt_of(body)) if body["model"] == "j" else "right"
    )
    project.suite(tasks=questions(3), scorers=["exact", {"judge": {"rubric": "Is polite.", "llm": {"model": "j"}}}])
    project.record()
    assert project.column("status") == ["solved", "unsolved", "error"]
    verdicts["number 2"] = "Fail"
    model.take()
    project.record()
    assert [request["model"] for request in model.take()] == ["j"]
    project.run().stdout.fnmatch_lines(["*verdicts are model-labelled; its 45 tokens are counted separately*"])
    assert (project.column("status"), model.requests) == (["solved", "unsolved", "unsolved"], [])
    assert project.column("reason")[1] == "model-labelled: Curt. **FAIL**"
    assert [project.column(key)[0] for key in ("llm_calls", "input_tokens", "judge_tokens")] == [1, 10, 15]
    project.edit("suites/s.suite.yaml", "polite", "kind")
    project.run()
    assert [(edit["action"], edit["episodes"]) for edit in project.results["edits"]] == [("judge", 3)]


BODIES = [
    ("return answer == task.expected and len(trace.llm_calls) == 1", "solved", ""),
    ("return False, 'too long'", "unsolved", "too long"),
    ("return False", "unsolved", "my_agent:mine returned False"),
    ("from agentbench import Score; return Score(False, 'by hand')", "unsolved", "by hand"),
    ("return 'False'", "error", "The scorer my_agent:mine broke: it returned 'False'"),
    ("raise SystemExit(0)", "error", "The scorer my_agent:mine broke: SystemExit"),
    ("return 1 / 0", "error", "The scorer my_agent:mine broke: ZeroDivisionError"),
    ("return 0.5", "unsolved", "my_agent:mine gave 0.5, but 1 is needed"),
    ("return sum([0.1] * 10)", "solved", ""),
    ("return 1", "solved", ""),
    ("return 0.25, 'a quarter'", "unsolved", "a quarter"),
    ("return 7", "error", "The scorer my_agent:mine broke: it gave the value 7"),
    ("return float('nan')", "error", "The scorer my_agent:mine broke: it gave the value nan"),
    ("from agentbench import Score; return Score(True, value=0.3)", "solved", ""),
    ("from agentbench import Score; return Score(True, value=30)", "error", "The scorer my_agent:mine broke"),
    ("from agentbench import Score; return Score(0.3)", "error", "The scorer my_agent:mine broke"),
]


@pytest.mark.slow
def test_a_users_function(project):
    branches = "".join(f"    if task.id == 'q{n}':\n        {body}\n" for n, (body, _, _) in enumerate(BODIES))
    code = f"{ASKING_AGENT}\nasync def mine(task, answer, trace):\n{branches}"
    project.suite(code, tasks=questions(len(BODIES)), scorers=["my_agent:mine"])
    project.record()
    found = zip(BODIES, project.column("status"), project.column("reason"), strict=True)
    assert [(body, status, reason[: len(start)]) for (body, _, start), status, reason in found] == BODIES
    assert len(project.cassettes()) == len(BODIES)


@pytest.mark.slow
def test_editing_a_scorer_redefines_its_tasks(project):
    project.suite(
        f"{ASKING_AGENT}\ndef mine(task, answer, trace):\n    return True\n",
        scorers=["my_agent:mine"],
        gate={"max_drop": 1},
    )
    project.record("--agent-accept")
    project.edit("suites/my_agent.py", "return True", "return False")
    assert (project.run().ret, project.column("change")) == (0, ["redefined"] * 2)


@pytest.mark.parametrize(
    ("scorer", "expected", "message"),
    [
        ("contains", " ", "has an empty `expected`, which every answer would match"),
        ("regex", "", "has an empty `expected`, which every answer would match"),
        ("regex", "f(", "has an `expected` that is not a valid regular expression"),
    ],
)
def test_an_expected_that_could_give_no_verdict_is_refused(project, scorer, expected, message):
    project.suite(scorers=[scorer], tasks=[{"id": "t", "prompt": "p", "expected": expected}])
    with pytest.raises(InputError, match=f"task `t` {message}"):
        load_suite(project.path / "suites/s.suite.yaml")


@pytest.mark.slow
def test_a_judges_verdict_is_not_taken_from_its_reasoning_or_from_the_answer_that_it_quotes(project, model):
    statuses = {
        "<think>It could be a PASS.</think>Curt.\nFAIL": "unsolved",
        "It only says PASS.\nVerdict: FAIL": "unsolved",
        "No reason to FAIL it.\n**PASS**": "solved",
        "Polite.\npass": "solved",
        "It might pass.": "error",
        "": "error",
    }
    model.script(*statuses)
    project.suite("def agent(task): return 'PASS'", tasks=questions(len(statuses)), scorers=[{"judge": "Is polite."}])
    project.record()
    assert project.column("status") == list(statuses.values())


@pytest.mark.slow
def test_another_model_under_test_does_not_become_its_own_judge(project, model):
    model.script("PASS")
    project.suite(tasks=questions(1), scorers=[{"judge": "Is polite."}])
    project.record("--agent-model", "other").assert_outcomes(passed=1)
    assert [request["model"] for request in model.requests] == ["other", "m"]
