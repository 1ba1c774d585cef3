import asyncio
import json
from typing import Literal

import pytest
from loopback import prompt_of
from pydantic import BaseModel, Field

from agentbench.runtime import LLM, Action, ActionNode, Role

pytestmark = pytest.mark.usefixtures("traced")
GOOD = '{"Title": "Tea", "File list": ["a.py"]}'


def design():
    title = ActionNode(key="Title", expected_type=str, instruction="Name it.", example="Snake")
    return ActionNode.from_children("Design", [title, ActionNode("File list", list[str], "List the files.", ["x.py"])])


def fill(node, context="the request", **options):
    return asyncio.run(node.fill(context=context, llm=LLM(), **options))


@pytest.mark.parametrize(
    "reply",
    [
        GOOD,
        f"[CONTENT]\n{GOOD}\n[/CONTENT]",
        f'The form is {{"Title": ...}}, so: {GOOD}',
        f"Here it is:\n```json\n{GOOD}\n```\nDone {{now}}.",
        f'<think>{{"Title": </think>{GOOD}',
        f'Like {{"Title": "Snake", "File list": ["x.py"]}}, so: {GOOD}',
    ],
)
def test_children_are_filled_in_one_call(model, reply):
    model.script(reply)
    filled = fill(node := design())
    assert filled.instruct_content.model_dump() == node.instruct_content.model_dump() == json.loads(GOOD)
    assert (filled.content, filled.get("Title"), filled.instruct_content.Title) == (reply, "Tea", "Tea")
    [prompt] = map(prompt_of, model.requests)
    assert all(part in prompt for part in ("the request", "Name it.", '"type": "array"', '["x.py"]'))


def test_a_reply_that_does_not_fit_is_asked_for_again_with_the_reason(model, traced):
    model.script("Sure!", '{"Title": "Tea"}', '{"Title": "Tea", "File list": 3}', GOOD[:-5], GOOD)
    assert fill(design()).get("File list") == ["a.py"]
    reasons = [step.error for step in traced.spans if step.name == "fill Design"]
    assert reasons == [
        "there is no whole JSON object",
        "File list: Field required",
        "File list: Input should be a valid list",
        "the JSON object is broken or cut off",
        None,
    ]
    assert all(reason in prompt_of(body) for reason, body in zip(reasons, model.take()[1:], strict=False))
    model.script("{}")
    with pytest.raises(ValueError, match=r"The node Design got no valid reply in 6 tries.*Title: Field required"):
        fill(design())


class Place(BaseModel):
    city: str


class Trip(BaseModel):
    days: int = Field(gt=0, description="How long it takes.")
    by: Literal["rail", "sea"] | None = None
    stops: list[Place]


def test_a_pydantic_model_keeps_its_checks(model):
    model.script('{"days": 0, "stops": []}', '{"days": 2, "stops": [{"city": "Oslo"}]}')
    assert fill(ActionNode.from_pydantic(Trip)).instruct_content == Trip(days=2, stops=[Place(city="Oslo")])
    assert all(part in prompt_of(model.requests[0]) for part in ("How long it takes.", "rail", "city"))


def test_nesting_excluding_and_one_call_a_child(model):
    node = ActionNode.from_children("All", [design(), ActionNode("Year", int), ActionNode("Secret")])
    expected = {"Design": json.loads(GOOD), "Year": 1999}
    model.script(json.dumps(expected), GOOD, '{"Year": "1999"}')
    for strategy in ("simple", "complex"):
        assert fill(node, strgy=strategy, exclude=["Secret"]).instruct_content.model_dump() == expected
    assert "Secret" not in str(model.requests)
    with pytest.raises(ValueError, match="There is no strgy 'hard'"):
        fill(node, strgy="hard")


def test_one_node_can_be_filled_for_several_at_once(model):
    model.reply = lambda body: json.dumps({"Echo": prompt_of(body)[0]})
    node = ActionNode("Echo")

    async def all_of_them():
        return await asyncio.gather(*(node.fill(letter, LLM()) for letter in "abc"))

    assert [filled.get("Echo") for filled in asyncio.run(all_of_them())] == list("abc")


def test_a_role_passes_a_nodes_values_on(model, traced):
    model.script(GOOD)
    message = asyncio.run(Role(actions=[Action(node=design())]).run("go"))
    assert (message.content, message.instruct_content.Title, traced.spans[4].output) == (GOOD, "Tea", GOOD)


def test_a_subclass_can_change_how_one_node_is_filled(model):
    class Loud(ActionNode):
        async def simple_fill(self, schema, mode):
            self.content = (await self.llm.aask(self.context)).upper()
            return self

    assert fill(Loud("Word")).content == "OK"
