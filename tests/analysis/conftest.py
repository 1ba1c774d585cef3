import pytest
from records import OnRecords


@pytest.fixture
def on_records(project, model):
    return OnRecords(project, model)
