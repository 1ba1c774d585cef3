import asyncio
import json

import pytest
from episodes import traced_calls

from agentbench import Task
from agentbench.agents import CodingTeam, ProductManager, RetryCoder, RunnableCoder, SimpleCoder
from agentbench.runtime import Config, Context, NoMoneyException

TASK = Task(id="double", prompt="Write double(x).", examples=("assert double(2) == 4",))
RIGHT, WRONG = "```python\ndef double(x):\n    return 2 * x\n```", "def double(x):\n    return x"


@pytest.fixture
def trace():
    with traced_calls("gpt-4o", TASK) as trace:
        yield trace


def run(role, message=str(TASK)):
    return asyncio.run(role.run(message))


def test_retry_asks_the_same_thing_again_and_the_coders_ask_alike(model, trace):
    model.script(WRONG, WRONG, RIGHT)
    run(RetryCoder())
    assert (trace.actions, trace.stop_reason, trace.decisions) == (["WriteCode", "RunCode"] * 3, "finished", [])
    assert run(SimpleCoder()).content == "def double(x):\n    return 2 * x"
    run(RunnableCoder())
    assert model.requests == [model.requests[0]] * 5


def test_retry_gives_up(model, trace):
    model.script(WRONG)
    run(RetryCoder(max_attempts=2))
    assert (len(model.requests), trace.stop_reason) == (2, "loop_limit")


def test_the_shipped_team_takes_turns_and_stops_at_its_budget(model, trace):
    asyncio.run(CodingTeam().run(5, "x"))
    assert trace.actions == ["WriteCode", "WriteTests", "WriteReview", "WriteTests", "WriteReview"]
    assert trace.stop_reason == "loop_limit"
    with pytest.raises(NoMoneyException):
        asyncio.run(CodingTeam(investment=1e-9).run(5, "x"))
    assert (len(model.requests), trace.stop_reason) == (6, "budget")


def test_product_manager_writes_both_forms_and_deletes_nothing(model, trace, tmp_path):
    prd = dict.fromkeys(("goals", "user_stories", "competitors", "open_questions"), ("<b>植物</b>",))
    model.script("prose", json.dumps(prd | {"requirement_pool": [{"priority": "P0", "requirement": "water"}]}))
    (tmp_path / "plants").mkdir()
    (tmp_path / "plants/mine.txt").touch()
    role = ProductManager(context=Context(config=Config(workspace_root=tmp_path)))
    run(role, run(role, "Plants!"))
    assert ["response_format" in request for request in model.requests] == [False, True]
    assert (tmp_path / "plants/mine.txt").exists()
    assert json.loads((role.git_repo / "docs/prd.json").read_text())["goals"] == ["<b>植物</b>"]
    assert "- P0: water" in (role.git_repo / "docs/prd.md").read_text()
