"""What the commands say of files that they cannot use."""

import pytest
from shortcuts import built_once

from agentbench.cli.main import main

FOLDER = "reports/latest"


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("run absent.py", "absent.py: there is no such file"),
        ("run --config absent.yaml script.py", "absent.yaml: there is no such file"),
        ("run --record script.py", "--record needs --cassette"),
        ("report absent", "absent: there is no such file. `pytest --agent-trace` writes it"),
    ],
)
def test_usage(project, capsys, command, message):
    project.write("script.py", "")
    assert (main(command.split()), message in capsys.readouterr().err) == (2, True)


@pytest.mark.parametrize(
    ("name", "damage", "message"),
    [
        ("traces.jsonl", lambda text: text[:-20], "traces.jsonl:2: is damaged"),
        ("traces.jsonl", lambda text: text.replace('"format": 1', '"format": 99'), "newer than this release"),
        ("results.json", lambda text: text[:-20], "results.json"),
        ("results.json", lambda text: text.replace('"format": 1', '"format": 99'), "Upgrade"),
    ],
)
def test_a_damaged_report_is_named_and_its_page_is_kept(project, capsys, name, damage, message):
    project.suite("def agent(task): return 'right'")
    built_once(project, "plain-report", project.run)
    page = project.read(f"{FOLDER}/report.html")
    project.write(f"{FOLDER}/{name}", damage(project.read(f"{FOLDER}/{name}")))
    capsys.readouterr()
    assert main(["report", FOLDER]) == 2
    assert message in capsys.readouterr().err
    assert project.read(f"{FOLDER}/report.html") == page
