"""Installed into a new environment, the package records and replays a suite in another folder."""

import os
import shutil
import subprocess
import sys

import pytest
from projects import ROOT


@pytest.mark.parametrize("source", ["wheel", "git"])
@pytest.mark.slow
def test_a_new_environment(installing_environment, project, model, tmp_path, monkeypatch, source):
    checkout = tmp_path / "checkout"
    for name in ("agentbench", "pytest_agent"):
        shutil.copytree(ROOT / name, checkout / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, checkout)

    def install(*command):
        subprocess.run(command, cwd=checkout, env=installing_environment, check=True)

    if source == "wheel":
        install(sys.executable, "-m", "build", "--wheel")
        [requirement] = (checkout / "dist").glob("*.whl")
    else:
        install("git", "init", "-q")
        install("git", "add", ".")
        install("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-qm", "all")
        requirement = f"git+{checkout.as_uri()}"
    programs = tmp_path / "environment/bin"
    install(sys.executable, "-m", "venv", programs.parent)
    install(programs / "pip", "install", "-q", "--no-compile", requirement)
    shutil.rmtree(checkout)

    monkeypatch.delenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD")
    model.reply = lambda body: (
        '{"action": "WriteCode"}' if "response_format" in body else "from math import prod as product"
    )
    assert project.pytester.run(programs / "agentbench", "init").ret == 0
    project.pytester.run(programs / "pytest", "suites/", "--agent-record").assert_outcomes(passed=4, xfailed=4)
    model.take()
    project.pytester.run(programs / "pytest", "suites/", "--agent-trace").assert_outcomes(passed=4, xfailed=4)
    assert (model.requests, "<svg" in project.read("reports/latest/report.html")) == ([], True)


@pytest.fixture(scope="session")
def installing_environment():
    """As it was before any test changed it, since pip's settings may lie in the home folder."""
    return dict(os.environ)
