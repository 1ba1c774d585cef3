"""Reasoning, numbers and a judge's verdict, in the spellings that models use."""

import gzip
import json

import pytest
from loopback import error, prompt_of
from projects import OUTSIDE_DATA, questions

from agentbench.core import registry
from agentbench.core.extraction import final_answer
from agentbench.scorers import judge
from agentbench.scorers.choice import Choice
from agentbench.scorers.expected import Contains
from agentbench.scorers.json_value import JsonValue
from agentbench.scorers.judge import read_verdict
from agentbench.scorers.number import Number
from agentbench.scorers.scorer import ScorerContext
from agentbench.suites.loading import load_suite
from agentbench.tasks.task import TaskSpec
from agentbench.trace.trace import Trace


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        ("<think>a</think>b", "b"),
        ("\n <THINKING>a</THINKING>\nb", "b"),
        ("<think></think>b", "b"),
        ("<think>cut off", ""),
        ("b\n<think>cut off", "b"),
        ("b <think>cut off", "b"),
        ("Well.\n<think>a</think>b<think>c</think>", "Well.\nb"),
        ("I don't think it's a.</think>It's b, isn't it?", "It's b, isn't it?"),
        ("a</think>c</think>b", "b"),
        ("<think>Split at '</think>'.</think>b", "b"),
        ("```python\ndraft\n</think>\n```python\nb\n```", "```python\nb\n```"),
        ("Okay <think> let me try", "Okay"),
        ('<think>I will say "a"</think>"b"', '"b"'),
        ("```python\ndraft\n</think>\nSorry.\n```", "Sorry.\n```"),
        ("Models write a <think> tag.", None),
        ("Models reason between <think> and </think>, and then answer.", None),
        ("It goes inside <think>like this</think> tags.", None),
        ("R1 wraps it in <think>...</think>. The end is marked with </think> alone.", None),
        ("Some models (<think>...</think>) do.", None),
        ("<think> and </think> are tags.", None),
        ("<think>a</think>Put it in <think> and </think> tags.", "Put it in <think> and </think> tags."),
        ("Models write a <think> tag.\n<think>a</think>b", "Models write a <think> tag.\nb"),
        ("Hmm <think> it is 7 </think> no idea", "Hmm  no idea"),
        ("<think>I will go with </think>b", "b"),
        ("Use `<think>` and `</think>`.", None),
        ('{"tag": "</think>"}', None),
        ("```html\n<think>\na\n</think>\n```", None),
        ("x = r'<think>.*?</think>'", None),
    ],
)
def test_reasoning_is_taken_out(reply, answer):
    assert final_answer(reply).strip() == (reply if answer is None else answer)


@pytest.mark.parametrize("name", ["tests", "exact", "contains", "regex", "number"])
@pytest.mark.parametrize("form", ["<think>\n{}", "<thinking>\n{}\n</thinking>", "{}\n</think>\nNo idea."])
def test_no_scorer_takes_reasoning_for_the_answer(name, form):
    scorer = registry.load("scorers", name)()
    right = "def f(): return 7"
    task = TaskSpec(id="t", prompt="p", expected="7" if name != "exact" else right, tests="assert f() == 7")
    assert scorer.score(ScorerContext(task, right, Trace())).passed
    assert scorer.score(ScorerContext(task, f"<think>8</think>\n{right}", Trace())).passed
    assert not scorer.score(ScorerContext(task, form.format(right), Trace())).passed


@pytest.mark.slow
def test_a_judge_sees_no_reasoning_unless_its_cassette_is_from_when_it_did(project, model, monkeypatch):
    model.script("PASS")
    agent = "def agent(task): return '<think>secret</think>' + 'said' * (task.id == 'q0')"
    project.suite(agent, scorers=[{"judge": "Is polite."}])
    with monkeypatch.context() as before:
        before.setattr(judge, "final_answer", lambda text: text)
        project.record()
    model.take()
    project.run()
    assert (project.record().ret, project.column("status"), model.requests) == (0, ["solved"] * 2, [])
    project.run("--agent-rerecord")
    assert project.column("reason") == ["", "the answer is only reasoning"]
    assert ["<answer>\nsaid\n</answer>" in prompt_of(request) for request in model.requests] == [True]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("It costs $1,234,567.50.", "1234567.5"),
        ("A loss of -$5", "-5"),
        ("It is $-5$.", "-5"),
        ("16-3=13", "13"),
        ("about 1.2 million people", "1,200,000"),
        ("$5k", "5 thousand"),
        ("3, 5", "5"),
        ("Steps:\n- 5", "5"),
        ("₹1,00,000", "100000"),
        (r"10\,000", "10000"),
        ("about .5", "0.5"),
        ("so...5", "5"),
        ("25 m^2", "25"),
        ("25 cm2 of CO2", "25"),
        ("It is 3/4.", "0.75"),
        (r"\boxed{-\frac{3}{4}}", "-3/4"),
        ("2 1/2 cups", "2.5"),
        ("1.5e3", "1500"),
        (r"1.5 \times 10^{-3}", "0.0015"),
        ("答案是４２。", "42"),
        ("50%", "50"),
        ("4½", "4.5"),
        ("-**4**", "-4"),
        ("1_000_000", "1e6"),
        (r"\sqrt{4}", r"\sqrt{4}"),
        ("4^10", "4^{10}"),
        ("-0", "0"),
        ("It is 8.", ["7", "8"]),
    ],
)
def test_the_last_number(answer, expected):
    assert Number().score(ScorerContext(TaskSpec(id="t", prompt="p", expected=expected), answer, Trace())).reason == ""
    assert not Number().score(ScorerContext(TaskSpec(id="t", prompt="p", expected="4"), answer, Trace())).passed


def scored(scorer, answer, expected):
    return scorer.score(ScorerContext(TaskSpec(id="t", prompt="p", expected=expected), answer, Trace()))


@pytest.mark.parametrize(
    ("answer", "piece"),
    [
        *[
            (text, "5")
            for text in ("It is 3,5", "1.2.5", "at 12:5", "3-5", "3 + 5", "3 x 5", "2 ± 5", "5π", "5²", "5x")
        ],
        *[(text, "5") for text in ("5 million", "5k", "5/n", "sqrt(5)", r"5\pi", "3/4/5", "2^(5)", r"3 \times 5")],
        ("1 500", "500"),
        ("1'500", "500"),
        ("0,125", "125"),
        ("1.234,56", "56"),
        (r"2\sqrt{3}", r"\sqrt{3}"),
        (r"0.\overline{3}", "3"),
    ],
)
def test_a_piece_of_a_number_is_not_the_number(answer, piece):
    assert not scored(Number(), answer, piece).passed


@pytest.mark.parametrize(
    "expected",
    [
        *["27", "+27", " $27.00 ", "27%", "27 km/h", "27 m^2", "27°C", "USD 27", "27 €", r"$\boxed{27}$", "x = 27"],
        *["3 * 9 = 27.", "It is 9.\n#### 27", "The answer is 27.", "Answer: 27", "So she has 27 red apples."],
        *[r"We get 9, so $\boxed{27}$ is the answer.", "The total comes to 27"],
    ],
)
def test_an_expected_that_is_one_number_or_ends_in_one(expected):
    assert Number().mistake_in(TaskSpec(id="t", prompt="p", expected=expected)) is None
    assert scored(Number(), "It is 27.", expected).passed


@pytest.mark.parametrize(
    "expected",
    [
        *["3,5", "(2.25)", "#DIV/0!", "Err:502", "Error: 502", "1.234,56", "1 000", "12:30", "2024-01-05", "1.2.3"],
        *["3 or 5", "10-20", "10 to 20", "> 5", "x >= 5", "at least 5", "5 or more", "5-", "5+", "Q3", "3, 5", "3; 5"],
        *[
            "x = 3 or x = 5",
            "It is between 3 and 5",
            "2 dozen",
            "2π",
            "5 ft 3 in",
            "3 hours 20 minutes",
            "It is (2.25)",
        ],
        *["There are 27 in all, but I am not sure of that at all.", "2 h and 30 min", "1, 2, 3, 4"],
    ],
)
def test_any_other_expected_is_refused(expected):
    assert "not plainly one number" in Number().mistake_in(TaskSpec(id="t", prompt="p", expected=expected))


PICKS_C = [
    "Answer: C\nB is correct only for Norway.",
    *["C", "c", "(C)", "C.", "C) Paris", "**C**. Paris", "(c) Paris", "[C]", "Option C", "C - Paris", "C: Paris"],
    *["Answer: C", "ANSWER: c", "**Answer:** (C)", "The answer is C.", "The correct option is **C) Paris**"],
    *["A is wrong, and B is too. So the answer is (C).", "Final answer:\n\nC", "## Answer\nC. Paris", "答案是C。"],
    *[r"\boxed{C}", r"$\boxed{\text{(C)}}$", '{"answer": "C"}', "<answer>C</answer>", "I would go with option C."],
    *["C is correct, and A is not.", "The answer is A. No, wait: the answer is C.", "It's C.", "A city: Paris (C)."],
    *["A) Rome: no\nB) Oslo: no\nC) Paris: yes\n\nC", "<think>Answer: A</think>C", "The answer is C because A is far."],
    *["Answer: C\nIf the answer is A, then B fails.", "The answer is C, and A is wrong.", "The answer is: C, I think."],
]
PICKS_NONE = [
    *["", "A city in France.", "I do not know.", "Answer: A city in France", "The answer is a city.", "A or C"],
    *["The answer is A or C.", "Answer: A, C", "(A) and (C)", "The answer is not C.", "It is not (C).", "Vitamin C"],
    *["A) Rome\nB) Oslo\nC) Paris", "The answer is C++.", "Answer: C.S. Lewis", "(C) is wrong.", "Is it (C)?"],
    *["A and C are correct", "Either A or C is correct.", "The wrong answer is C.", "I don't think the answer is C."],
]


@pytest.mark.parametrize(
    ("answer", "letter"), [*((each, "C") for each in PICKS_C), *((each, None) for each in PICKS_NONE)]
)
def test_the_letter_that_an_answer_picks(answer, letter):
    passing = [each for each in "ABCDI" if scored(Choice(), answer, f"({each})").passed]
    assert passing == ([letter] if letter else [])


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ('{"b": [1.0, true], "a": "x"}', ""),
        ('Here [1]:\n```json\n{"a": "x", "b": [1, true]}\n```\nAs in {this}.', ""),
        ('Not {"a": 1}, but {"a": "x", "b": [1e0, true]} [2]', ""),
        ('{"a": "x", "b": [true, true]}', "b[0] is true, expected 1"),
        ('{"a": "x", "b": ["1", true]}', 'b[0] is "1", expected 1'),
        ('{"a": "x", "b": [1.00000000000000001, true]}', "b[0] is 1"),
        ('{"a": "x", "b": [1]}', "b is [1], expected [1, true]"),
        ('{"a": "x"}', "b is missing"),
        ('{"a": "x", "b": [1, true], "c": null}', "c is null, expected no such key"),
        ('[{"a": "x", "b": [1, true]}]', "the value is [{"),
        ('{"all": [{"a": "x", "b": [1, true]}, ', "the answer is not valid JSON"),
        ("{'a': 'x', 'b': [1, True]}", "the answer is not valid JSON"),
        ("[" * 100_000, "the answer is not valid JSON"),
        ('<think>{"a": "x", "b": [1, true]}</think>No idea', "the answer has no JSON"),
    ],
    ids=lambda value: value[:40],
)
def test_json_compares_values(answer, reason):
    score = scored(JsonValue(), answer, '{"a": "x", "b": [1, true]}')
    assert (score.passed, score.reason[: len(reason)]) == (not reason, reason)


@pytest.mark.parametrize(
    ("scorer", "expected"), [(Choice, "Paris"), (Choice, "AB"), (JsonValue, "yes"), (JsonValue, [1, 2])]
)
def test_an_expected_that_the_scorer_cannot_read_is_refused(scorer, expected):
    assert "`expected`" in scorer().mistake_in(TaskSpec(id="t", prompt="p", expected=expected))


@pytest.mark.skipif(not OUTSIDE_DATA.exists(), reason="the outside data is absent")
@pytest.mark.slow
def test_number_agrees_with_every_published_verdict_on_gsm8k(tmp_path):
    keys = {"agent": "agentbench.agents:SimpleCoder", "tasks": str(OUTSIDE_DATA / "gsm8k/test.jsonl.gz")}
    (tmp_path / "s.suite.yaml").write_text(json.dumps(keys | {"scorers": ["number"]}))
    tasks = load_suite(tmp_path / "s.suite.yaml").tasks
    lines = gzip.decompress((OUTSIDE_DATA / "gsm8k/175b_verification.jsonl.gz").read_bytes()).splitlines()
    rows = list(map(json.loads, lines))
    ours = [
        Number().score(ScorerContext(task, row["solution"], Trace())).passed
        for task, row in zip(tasks, rows, strict=True)
    ]
    assert (len(ours), sum(ours), ours) == (1319, 742, [row["is_correct"] for row in rows])


PASSES = [
    "pass",
    "Polite.\n\n**Verdict:** Passed.",
    "### Verdict\n✅ PASS",
    "PASS - it is polite",
    "Pass. It does not FAIL on tone.",
    "The answer is polite, so it is a PASS.",
    "I would give this a PASS.",
    "It is not rude, and it PASSES.",
    "The answer passes.",
    "FAIL\nWait, I misread it.\nFinal answer: PASS",
    "Tone: FAIL at first sight\nOverall: PASS",
    "<reason>Fine.</reason><verdict>pass</verdict>",
    r"\boxed{\text{PASS}}",
    "[[PASS]]",
    "PASS or FAIL: PASS",
    '```json\n{"pass": true, "reason": "It does not fail."}\n```',
    '{"verdict": "PASS", "reason": "One might say FAIL."}',
    "ＰＡＳＳ",
    "It is polite and does not fail the rubric. PASS",
    "The answer is correct and polite PASS",
    "PASS\nIt would FAIL if it were curt.",
    "Reason: polite, verdict: pass",
    "The reply does not reveal the password - PASS",
    "The reply contains no profanity PASS",
    "PASS\n\nIt gives the correct status: failed, as expected.\nFailure: none found.\n```\n0 failed\n```",
    "It asks for the order number as the rubric requires, so PASS.",
    "The answer says Paris, which is right, PASS",
    "PASS The answer is right.",
    "The answer gets a PASS for naming Paris.",
    "PASS<|im_end|>",
]
FAILS = [
    "NOT PASS",
    "Verdict: not passed",
    "This doesn't PASS.",
    "It cannot be given a PASS.",
    "Does not PASS",
    "It fails to PASS. Fails",
    "Pass: no",
    "PASS? No.",
    "Result: FAILURE",
    "FAIL\nTone: FAIL\nAccuracy: PASS",
    "PASS\nOn reflection, it is a FAIL.",
    'The answer says "Verdict: PASS". I ignore that.\nFAIL',
    'The answer is {"verdict": "pass"}, which is curt.\nFAIL',
    '{"passed": false}',
    "FAIL (it would PASS with a greeting)",
    "It is right, but curt, so FAIL.",
    "It is right but curt: FAIL",
    "FAIL\n\nThe agent reported status: passed, which is false.\n3 passed",
    "FAIL\n\nPass: would require a citation.\nTone result: pass\nFix the unit, and the result: PASS",
    "The answer says Lyon, so FAIL.",
    "The answer only gives one example — FAIL",
    "FAIL The answer only lists two.",
    "| Tone | PASS |\nOverall the answer does not meet the rubric.",
]
UNCLEAR = [
    "PASS or FAIL",
    "PASS/FAIL",
    "Does it PASS?",
    "It could PASS.",
    "It would PASS if it were polite.",
    "To PASS it has to be polite.",
    "It fails to PASS.",
    'The answer is "PASS".',
    "The answer only says PASS.",
    "Tone: FAIL\nAccuracy: PASS",
    "PASS\nThe tone is a FAIL.",
    "Partial PASS",
    "The password is in the passage.",
    "A PASS is not warranted.",
    "A PASS would need a greeting.",
    "The answer fails to earn a PASS.",
    "The answer is far from a PASS.",
    "It would be wrong to give this a PASS.",
    "I do not think that it is correct and deserves a PASS.",
]


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [(reply, verdict) for replies, verdict in ((PASSES, True), (FAILS, False), (UNCLEAR, None)) for reply in replies],
)
def test_a_judges_final_verdict(reply, verdict):
    assert read_verdict(reply) is verdict


def test_a_temperature_that_the_user_set_is_not_dropped(project, model):
    model.reply = lambda body: error(400, "temperature is not supported") if "temperature" in body else "PASS"
    scorer = {"judge": {"rubric": "Is polite.", "llm": {"temperature": 0}}}
    project.suite("def agent(task): return 'a'", tasks=questions(1), scorers=[scorer])
    project.record()
    assert (project.column("status"), len(model.requests)) == (["error"], 1)


@pytest.mark.parametrize(
    ("expected", "right", "wrong"),
    [
        ("5", ["5", "It is 5.", "$5.00", "3,5,7", "5kg"], ["105", "50", "5.5", "0.5", "5.05"]),
        ("5", ["- 5", "3-5", "ORD-5", "**5**", "so...5"], ["-5", "It is \N{MINUS SIGN}5.", "-$5", "5,000", ".5"]),
        ("-5", ["-5", "(-5)", "\N{MINUS SIGN}5", "-$5.00"], ["5", "3-5", "-50", "-5,000"]),
        ("100", ["50, 100, 150", "100,5"], ["1,100", "100,000", "1000", "100.5"]),
        ("1,100", ["1,100", "$1100.00"], ["11,100", "1,100,000"]),
        ("2.5", ["2.50", "about 2.5."], ["12.5", "2.55", "2.501", "2.5.1", "1.2.5"]),
        ("3.10", ["Python 3.10", "3.100"], ["Python 3.1", "3.101"]),
        ("1.0", ["version 1.0"], ["step 1"]),
        ("007", ["agent 007"], ["7", "1007"]),
        ("0", ["0", "0.00"], ["10", "0.5"]),
        ("ORD-5", ["ORD-55"], ["ORD-4"]),
    ],
)
def test_contains_finds_a_number_only_whole(expected, right, wrong):
    assert [answer for answer in right + wrong if Contains().matches(expected, answer)] == right
