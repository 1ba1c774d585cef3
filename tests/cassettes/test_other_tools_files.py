import gzip

import pytest
from projects import cases

TEST = """
import openai, pytest

@pytest.mark.agent(cassette=NAME)
def test_it(agent_trace):
    reply = openai.OpenAI().chat.completions.create(model="m", messages=[{"role": "user", "content": "Six sevens?"}])
    assert reply.choices[0].message.content == "42"
"""


@pytest.mark.parametrize("case", [case for case in cases("files") if "cassette" in case.values[0]])
def test_a_cassette_replays_or_says_why_not(project, model, case):
    data, is_pointer = case["cassette"].encode(), case["right"] == "explained"
    (project.path / case["name"]).write_bytes(gzip.compress(data) if "gz" in case["name"] and not is_pointer else data)
    project.write("test_it.py", TEST.replace("NAME", repr(case["name"])))
    result = project.run()
    if case["right"] != "replays":
        assert (result.ret, case.get("says", "damaged") in result.stdout.str()) == (1, True)
    else:
        result.assert_outcomes(passed=1)
    assert model.requests == []


def test_a_gzipped_cassette_stays_gzipped(project, model):
    model.script("42")
    project.write("test_it.py", TEST.replace("NAME", "'a.yaml.gz'"))
    assert (project.record().ret, project.run().ret) == (0, 0)
    assert b"Six sevens?" in gzip.decompress((project.path / "a.yaml.gz").read_bytes())
