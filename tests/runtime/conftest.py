import pytest
from episodes import traced_calls


@pytest.fixture(autouse=True)
def elsewhere(monkeypatch, tmp_path):
    """A team that fails saves itself in the current folder."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def traced(model):
    with traced_calls("gpt-4o") as trace:
        yield trace
