import shutil
import subprocess

import pytest


def test_init_writes_a_suite_that_records_and_overwrites_nothing(project, model):
    model.script("def product(xs): return 0")
    assert project.cli("init").ret == 0
    project.record().assert_outcomes(xfailed=8)
    project.write("suites/starter.suite.yaml", "mine")
    project.cli("init").stdout.fnmatch_lines(["Kept suites/starter.suite.yaml*"])
    assert project.read("suites/starter.suite.yaml") == "mine"


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on PATH")
def test_the_workflow_passes_actionlint(project):
    project.cli("init")
    subprocess.run(["actionlint", ".github/workflows/agentbench.yml"], check=True)
