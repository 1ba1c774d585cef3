"""Each role and action asks its own model, at its own address and with its own key."""

import asyncio

import pytest
from loopback import Model, error

from agentbench.runtime import LLM, Action, Config, Context, LLMError, Role, Team


@pytest.fixture
def far():
    server = Model()
    yield server
    server.close()


def say(**fields):
    return Action(instruction="Say it.", **fields)


def named(name, **keys):
    return Config.from_llm_config({"model": name, **keys})


def assigned(owner, **values):
    for name, value in values.items():
        setattr(owner, name, value)
    return owner


@pytest.mark.parametrize("in_a_team", [False, True])
@pytest.mark.parametrize(
    "make",
    [
        lambda: Role(actions=[say(config=named("own"))]),
        lambda: Role(actions=[say(config=named("own"))], config=named("the role's")),
        lambda: Role(actions=[assigned(say(), config=named("own"))]),
        lambda: Role(actions=[say()], config=named("own")),
        lambda: Role(actions=[say()], llm=LLM(named("own").llm)),
        lambda: assigned(Role(actions=[say()]), config=named("own")),
        lambda: (role := Role(actions=[say()])).set_llm(LLM(model="own")) or role,
        lambda: assigned((role := Role(actions=[say()])).llm, model="own") and role,
    ],
)
def test_every_way_to_name_a_model(model, traced, make, in_a_team):
    role = make()
    asyncio.run(Team(roles=[role]).run(idea="go") if in_a_team else role.run("go"))
    assert [body["model"] for body in model.requests] == ["own"]


def test_an_actions_own_model_has_the_roles_prefix_and_budget(model, traced):
    team = Team(roles=[Role(desc="You are kind.", actions=[say(config=named("gpt-4o-mini"))])])
    asyncio.run(team.run(idea="go"))
    assert (model.requests[0]["messages"][0]["content"], team.cost_manager.calls) == ("You are kind.", 1)


def test_a_whole_config_takes_no_setting_from_its_team(model, traced):
    context = Context(config=named("usual", temperature=0.3))
    asyncio.run(Team(context, roles=[Role(actions=[say()], config=named("own"))]).run(idea="go"))
    assert model.requests[0].keys() == {"model", "messages"}


def test_a_key_goes_only_to_its_own_address(model, far, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "the-usual-key")
    asyncio.run(say(config=named("a", base_url=far.url, api_key="its-own-key")).run("x"))
    asyncio.run(say(config=named("b", base_url=model.url)).run("x"))
    with pytest.raises(LLMError, match="The config of c has no `api_key`"):
        asyncio.run(say(config=named("c", base_url=far.url)).run("x"))
    keys = [[head["authorization"] for _, head in server.heads] for server in (far, model)]
    assert keys == [["Bearer its-own-key"], ["Bearer the-usual-key"]]
    assert far.requests[0].keys() == {"model", "messages"}
    far.script(error(401))
    with pytest.raises(LLMError, match="Check the config's `api_key`"):
        asyncio.run(say(config=named("a", base_url=far.url, api_key="its-own-key")).run("x"))


def test_mistakes_in_a_config_are_told():
    with pytest.warns(UserWarning, match="llm.modle: unknown key, ignored. Did you mean `model`"):
        assert "its-own-key" not in repr(Config.from_llm_config({"modle": "m", "api_key": "its-own-key"}))
    with pytest.warns(UserWarning, match="There is no file .*absent.yaml"):
        assert Config.from_home("absent.yaml") is None
    with pytest.raises(LLMError, match="`spark` is not supported"):
        asyncio.run(say(config=named("m", api_type="spark")).run("x"))


def test_a_batch_is_one_conversation(model, traced):
    model.script("1", "2")
    assert asyncio.run(LLM(system_prompt="unused").aask_batch(["a", "b"])) == "1\n2"
    assert [message["content"] for message in model.requests[1]["messages"]] == ["a", "1", "b"]
