import pytest

from agentbench.client.context import Defaults, episode_defaults
from agentbench.core.settings import LLMSettings
from agentbench.trace.trace import Trace, tracing


@pytest.fixture(autouse=True)
def elsewhere(monkeypatch, tmp_path):
    """A team that fails saves itself in the current folder."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def traced(model):
    with tracing(Trace()) as trace:
        episode_defaults.set(Defaults(LLMSettings(model="gpt-4o")))
        yield trace
