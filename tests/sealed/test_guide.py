"""The LangGraph agent of docs/services.md."""

import re

from loopback import embeddings
from projects import ROOT

from agentbench import ToolCall


def reply(body):
    if "input" in body:
        texts = [body["input"]] if isinstance(body["input"], str) else body["input"]
        return embeddings(body, [[1.0, float("Shipping" in text)] for text in texts])
    return "Your refund is on its way." if body["messages"][2:] else ToolCall("refund", {"order": "A1", "dollars": 20})


def test_it_replays_with_the_service_stopped_and_a_bug_in_a_helper_fails_the_run(project, service, model):
    guide = (ROOT / "docs/services.md").read_text()
    for name, text in re.findall(r"<!-- file: (\S+) -->\n```\w+\n(.*?)```", guide, re.DOTALL):
        assert "agentbench" not in text
        project.write(name, text)
    model.reply = reply
    assert project.record("--agent-accept").ret == 0
    assert service.seen == [("POST", "/refunds", b'{"order": "A1", "cents": 2000}')]
    model.take()
    service.stop()
    assert (project.run().ret, project.column("status")) == (0, ["solved"])
    assert [step["status"] for step in project.traces[0]["spans"] if step["kind"] == "http"] == [200]

    project.edit("suites/support.py", "dollars * 100", "dollars * 10")
    result = project.run()
    result.stdout.fnmatch_lines(["*POST localhost/refunds*", "*cents*-2000-*", "*cents*+200+*"])
    assert (result.ret, project.column("status")) == (1, ["stale"])

    project.edit("suites/support.py", "dollars * 10", "dollars / 0")
    assert (project.run().ret, project.column("status"), model.take()) == (1, ["crashed"], [])
