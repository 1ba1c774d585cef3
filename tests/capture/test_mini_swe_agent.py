"""A real agent, unchanged, on what looks to it like another machine and another day."""

import json
import shutil

import pytest
from mini_swe_agent import MINI, running
from projects import questions

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("setarch"), reason="setarch is not on PATH")]


def test_it_replays_under_another_date_temp_folder_and_kernel(project, model, monkeypatch, tmp_path):
    def arrive(zone, folder):
        monkeypatch.setenv("TZ", zone)
        (tmp_path / folder).mkdir()
        monkeypatch.setenv("TMPDIR", str(tmp_path / folder))

    def replay_on_an_old_kernel():
        return project.pytester.run("setarch", "--uname-2.6", *project.command(), timeout=300)

    model.reply = running("date +%F; mktemp -d", "echo ri''ght")
    keys = {"agent": MINI, "tasks": questions(1), "scorers": ["contains"]}
    project.suite(**keys)
    arrive("WEST+12", "first")  # 26 hours apart, so never the same date
    project.record().assert_outcomes(passed=1)
    recorded = model.take()
    assert str(tmp_path / "first") in json.dumps(recorded)

    arrive("EAST-14", "second")
    replay_on_an_old_kernel().assert_outcomes(failed=1)
    assert project.column("status") == ["stale"]
    project.suite(**keys, match={"mask": ["date", "tmp", "Linux .*"]})
    replay_on_an_old_kernel().assert_outcomes(passed=1)
    assert (project.column("llm_calls"), model.requests) == ([3], [])
