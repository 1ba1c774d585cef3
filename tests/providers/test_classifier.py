"""A response means the same through the built-in client and through an agent's own."""

import pytest
from loopback import error, raw_completion
from projects import ASKING_AGENT, questions

from agentbench.fake.protocols import Raw

SDK_AGENT = """
import openai

def ask(model):
    return openai.OpenAI().chat.completions.create(model=model, messages=[]).choices[0].message.content

def agent(task):
    return ask("m")
"""
PAGE = {"content-type": "text/html"}


@pytest.mark.parametrize("code", [ASKING_AGENT, SDK_AGENT], ids=["built-in", "sdk"])
@pytest.mark.parametrize(
    ("reply", "statuses", "cassettes", "said"),
    [
        (error(404, "no such model"), ["error"], 0, "HTTP 404: no such model"),
        (Raw(404, "<html>", PAGE), ["error"], 0, "a web page"),
        (error(403), ["error"], 0, "HTTP 403"),
        (Raw(200, "<html>", PAGE), ["error"] * 2, 0, "a web page"),
        (Raw(200, raw_completion("right").body, PAGE), ["solved"] * 2, 2, ""),
        (error(413, "input is too long"), ["unsolved"] * 2, 2, "too long"),
    ],
)
def test_both_clients_agree(project, model, code, reply, statuses, cassettes, said):
    model.script(reply)
    project.suite(code)
    project.record()
    assert (project.column("status"), len(project.cassettes())) == (statuses, cassettes)
    assert said in project.column("reason")[0]


def test_a_404_that_the_agent_goes_on_from_is_stored_and_replayed(project, model):
    fallback = "try:\n        ask('gone')\n    except openai.NotFoundError:\n        return ask('m')"
    model.reply = lambda body: error(404) if body["model"] == "gone" else "right"
    project.suite(SDK_AGENT.replace('return ask("m")', fallback), tasks=questions(2))
    project.record().assert_outcomes(passed=2)
    project.run().assert_outcomes(passed=2)
    assert len(model.requests) == 4


def test_a_test_that_expects_a_404_is_recorded(project, model):
    model.script(error(404))
    test = "def test_it(agent_trace):\n    with pytest.raises(openai.NotFoundError):\n        ask('gone')"
    project.write("test_it.py", f"import pytest\n{SDK_AGENT}\n{test}")
    project.record().assert_outcomes(passed=1)
    project.run().assert_outcomes(passed=1)
    assert len(model.requests) == 1
