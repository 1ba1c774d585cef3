import pytest
from loopback import raw_completion


@pytest.mark.parametrize(
    ("keys", "usage", "cost"),
    [
        ({"price": {"input": 2, "output": 10}}, (1000, 100), 0.003),
        ({"llm": {"model": "gpt-4-turbo-preview"}}, (1000, 1000), 0.04),
        ({}, (1000, 100), None),
        ({"price": {"input": 2, "output": 10}}, None, None),
    ],
)
def test_cost(project, model, keys, usage, cost):
    model.script(raw_completion("right", usage))
    project.suite(**keys)
    project.record()
    assert project.results["variants"][0]["cost"] == cost
