import io
import sys

import pytest
from episodes import traced_calls
from shortcuts import cli


@pytest.fixture(autouse=True)
def elsewhere(monkeypatch, tmp_path):
    """A team that fails saves itself in the current folder."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def script(configured, monkeypatch):
    """Runs `agentbench run` in this process. `typed` is the script's standard input."""
    monkeypatch.chdir(configured.path)
    monkeypatch.setattr(sys, "argv", sys.argv)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        return cli("run", *arguments)

    return run


@pytest.fixture
def traced(model):
    with traced_calls("gpt-4o") as trace:
        yield trace
