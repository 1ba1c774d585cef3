import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agentbench.runtime.decisions import extract_state_value_from_output, parse_decision
from agentbench.runtime.plan import UnusablePlan, parse_plan

seeded = settings(derandomize=True, database=None, deadline=None)
NAMES = ["Write", "Run", *(f"Other{letter}" for letter in "ABCDEFGHI")]
PIECES = [
    "```",
    "python",
    "\n",
    "def f():",
    "    pass",
    "@",
    '{"action":',
    '{"steps":[',
    '"instruction":',
    '"task_id":',
    "[",
    "]",
    "{",
    "}",
    "-1",
    "0",
    "null",
    ",",
    "Run",
    "\0",
    "~~~",
    "import a",
]
replies = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join)


@pytest.mark.parametrize(
    ("reply", "state"),
    [
        ("10", 10),
        (" -1.", -1),
        ("\N{MINUS SIGN}1", -1),
        ("run", 1),
        ("1. Run", 1),
        ("I choose Run (1).", 1),
        ("选择1", 1),
        ("Stop", -1),
        ('{"action": "Run"}', 1),
        ("<think>0 or 1?</think>1", 1),
        ("0. Write: it must give 42\n```python\ndef f():\n    return 1\n```", 0),
        *((unusable, None) for unusable in ("", "0 or 1", "0. Run", "11", "-2", "1.5", "def f():\n    return 0")),
    ],
)
def test_decisions(reply, state):
    decision = parse_decision(reply, NAMES)
    assert (None if decision.problem else decision.state) == state


def test_extract_state_value():
    assert [extract_state_value_from_output(text) for text in ("go to 10", "-1", "none", "0 or 1")] == [
        "10",
        "-1",
        "",
        "",
    ]


@seeded
@given(replies)
@pytest.mark.slow
def test_any_reply_is_a_decision_a_plan_or_unusable(reply):
    decision = parse_decision(reply, NAMES)
    assert -1 <= decision.state < len(NAMES)
    assert not decision.problem or decision.state == -1
    with suppress(UnusablePlan):
        assert parse_plan(reply, NAMES)


@seeded
@given(st.data())
@pytest.mark.slow
def test_steps_run_after_what_they_need_in_whatever_order_they_are_listed(data):
    count = data.draw(st.integers(1, 8))
    needs = [data.draw(st.lists(st.integers(0, n - 1), max_size=3)) if n else [] for n in range(count)]
    listed = [
        {"task_id": n, "dependent_task_ids": needs[n], "instruction": "x"}
        for n in data.draw(st.permutations(range(count)))
    ]
    order = [int(step.task_id) for step in parse_plan(f"Here:\n```json\n{json.dumps(listed)}\n```")]
    assert sorted(order) == list(range(count))
    assert all(order.index(needed) < order.index(n) for n in order for needed in needs[n])


@pytest.mark.parametrize(
    ("reply", "problem"),
    [
        ('{"steps": []}', "no steps"),
        ('{"steps": [{"instruction": "Run"}, {"instr', "not a whole JSON"),
        ('[{"task_id": 1, "dependent_task_ids": [1], "instruction": "Run"}]', "cycle"),
        ('[{"task_id": 1, "dependent_task_ids": [7], "instruction": "Run"}]', "step 7, which does not exist"),
        ('[{"task_id": 1, "instruction": "Run"}, {"task_id": 1, "instruction": "Run"}]', "two steps"),
        ('[{"instruction": "dance"}]', "none of the actions"),
    ],
)
def test_unusable_plans(reply, problem):
    with pytest.raises(UnusablePlan, match=problem):
        parse_plan(reply, NAMES)
