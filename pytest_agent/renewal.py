"""`--agent-rerecord` notes all that it selected before its first call, so that an interrupted one can be finished."""

from collections.abc import Generator
from contextlib import suppress

import pytest

from agentbench.recording.storage.location import Location
from agentbench.recording.storage.renewal import drop_renewal
from pytest_agent.fixture import location_of
from pytest_agent.suites import EpisodeItem
from pytest_agent.wiring import wiring_of


class RenewalPlan:
    def __init__(self) -> None:
        self._locations: dict[pytest.Item, Location] = {}

    @pytest.hookimpl(tryfirst=True)  # before an xdist worker says that it is ready
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        option = session.config.option
        if option.collectonly or option.setuponly or (session.testsfailed and not option.continue_on_collection_errors):
            return
        for item in session.items:
            if isinstance(item, EpisodeItem):
                self._locations[item] = item.episode.location
            elif "agent_trace" in getattr(item, "fixturenames", ()):
                with suppress(pytest.fail.Exception):  # a mistake in its marker fails the test itself
                    self._locations[item] = location_of(item)
        with suppress(OSError):  # the first episode reports a folder that cannot be written
            wiring_of(session.config).session.plan_renewal(list(self._locations.values()))

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        """One that is always skipped would make every later `--agent-rerecord` a resumed one."""
        report = yield
        if report.when == "setup" and not report.passed and item in self._locations:
            with suppress(OSError):
                drop_renewal(self._locations[item])
        return report
