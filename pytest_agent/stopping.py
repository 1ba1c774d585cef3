"""Ends the run when the controller says that the gate is sure to fail."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import pytest

from agentbench.analysis.run import Stop
from pytest_agent.keys import STARTED, SUITE_SUFFIXES


class EarlyStopping:
    NAME = "agentbench-stop-early"

    def __init__(self, config: pytest.Config) -> None:
        self.selected = 0
        """How many episodes were to run."""
        self._is_worker, self._has_workers = hasattr(config, "workerinput"), False
        self._sign = Path(tempfile.gettempdir(), f"agentbench-stop-{config.stash[STARTED]}")
        """A file, since xdist lets its workers finish all that they were handed."""
        if not self._is_worker:
            config.add_cleanup(lambda: self._sign.unlink(missing_ok=True))
        if getattr(config.option, "maxschedchunk", 0) is None:
            config.option.maxschedchunk = 1  # so that the workers keep to the order of the tasks

    def stop(self, session: pytest.Session) -> None:
        if self._has_workers:
            self._sign.touch()
        else:
            session.shouldfail = Stop.SURE_TO_FAIL.value

    def _count(self, node_ids: Sequence[str]) -> None:
        self.selected = sum(node_id.partition("::")[0].endswith(SUITE_SUFFIXES) for node_id in node_ids)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._count([item.nodeid for item in session.items])

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self._has_workers = True
        self._count(ids)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self) -> None:
        if self._is_worker and self._sign.exists():
            pytest.skip(Stop.SURE_TO_FAIL.value)
