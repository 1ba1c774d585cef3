import shutil
import subprocess

import pytest


def test_init_writes_a_suite_that_records_and_overwrites_nothing(project, model):
    model.script("def product(xs): return 0")
    assert project.cli("init").ret == 0
    project.record().assert_outcomes(xfailed=8)
    names = ("suites/starter.suite.yaml", ".github/workflows/agentbench.yml")
    for name in names:
        project.write(name, "mine")
    project.cli("init").stdout.fnmatch_lines([f"Kept {name}*" for name in names])
    assert list(map(project.read, names)) == ["mine"] * 2


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on PATH")
def test_the_workflow_passes_actionlint(project):
    project.cli("init")
    subprocess.run(["actionlint", ".github/workflows/agentbench.yml"], check=True)
