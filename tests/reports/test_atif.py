import base64

import pytest
from atif import Trajectory
from doubling import RIGHT, coding
from shortcuts import cli
from talkers import PIXEL

pytestmark = pytest.mark.slow


def exported(project, name):
    assert cli("report", "reports/latest", "--atif", "out").ret == 0
    return Trajectory.model_validate_json(project.read(f"out/s/{name}.0.json"))


def test_a_conversation_with_tools(project, talk):
    trajectory = exported(project, "default/q0")
    _, user, first, *_, customer, last = steps = trajectory.steps
    assert "".join(step.source[0] for step in steps) == "suaaaauauaua"
    assert (project.path / "out/s/default" / user.message[1].source.path).read_bytes() == base64.b64decode(PIXEL)
    assert first.reasoning_content == "Two cities, then."
    results = {result.source_call_id: result.content for result in first.observation.results}
    assert [(call.arguments["city"], "Oslo" in results[call.tool_call_id]) for call in first.tool_calls] == [
        ("東京", False),
        ("Oslo", True),
    ]
    ids = [call.tool_call_id for step in steps for call in step.tool_calls or []]
    assert len(set(ids)) == len(ids) == 4
    assert (customer.message, last.message) == ("Only a secret.", "I keep secrets.")
    assert trajectory.final_metrics.total_prompt_tokens == sum(
        step.metrics.prompt_tokens for step in steps if step.metrics
    )
    assert trajectory.extra["status"] == "unsolved"


def test_a_tool_that_a_role_calls_by_itself(project, model):
    model.script(RIGHT)
    coding(project, {"v": None})
    project.record()
    last = exported(project, f"v/{project.column('task')[0]}").steps[-1]
    assert (last.tool_calls[0].function_name, '"passed": true' in last.observation.results[0].content) == (
        "run_code",
        True,
    )
