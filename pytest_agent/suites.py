"""Collects suite files: one item an episode."""

import warnings
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import takewhile
from pathlib import Path
from typing import Any

import pytest

from agentbench.documents import InputError, shown
from agentbench.evaluation.concurrency import Ahead
from agentbench.evaluation.episode import Outcome, run_episode
from agentbench.evaluation.staleness import staleness
from agentbench.evaluation.suite import Episode, load_suite, suite_name
from agentbench.recording.secrets import placeholder_keys
from agentbench.reporting.text import visible
from pytest_agent.garbage import collecting_seldom
from pytest_agent.run import OUTGOING, SECRETS, run_of

_AHEAD = pytest.StashKey[Ahead]()
_PLUMBING = ("/_pytest/", "/pluggy/", "/asyncio/", "/pytest_agent/", "/agentbench/tracing/", "/agentbench/evaluation/")


class EpisodeFailed(Exception):
    """Its message is the whole story."""


class SuiteFile(pytest.File):
    def collect(self) -> list["EpisodeItem"]:
        with collecting_seldom(), placeholder_keys():  # a module may build its client as it is imported
            return list(self._items())

    def setup(self) -> None:
        stack = ExitStack()
        stack.enter_context(placeholder_keys())
        stack.enter_context(collecting_seldom())
        self.addfinalizer(stack.close)

    def _items(self) -> Iterator["EpisodeItem"]:
        run, name = run_of(self.config), suite_name(self.path)
        if (other := run.suite_files.setdefault(name, self.path)) != self.path:
            raise InputError(f"{shown(self.path)}: {shown(other)} is also a suite named `{name}`. Rename one.")
        suite = load_suite(self.path, run.session.model)
        self.outline = suite.outline(run.root)
        self.baselines = run.baselines(self.outline)
        self.announced = False
        for message in suite.warnings():
            warnings.warn_explicit(message, pytest.PytestWarning, str(self.path), 1)
        for episode in suite.episodes():
            # Given whole, the id is split at its bracket as `--lf` splits it when it reads it back.
            node_id = f"{self.nodeid}::{episode.name}"
            yield EpisodeItem.from_parent(self, name=episode.name, nodeid=node_id, episode=episode)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException]) -> Any:  # type: ignore[override,unused-ignore]
        return visible(str(excinfo.value)) if isinstance(excinfo.value, InputError) else super().repr_failure(excinfo)


class EpisodeItem(pytest.Item):
    parent: SuiteFile

    def __init__(self, *, episode: Episode, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.episode = episode

    def runtest(self) -> None:
        run, suite = run_of(self.config), self.parent
        outcome = self._outcome()
        result, scope = outcome.result, outcome.scope
        self.stash[SECRETS] = scope.player.secrets
        run.stop_if_hopeless(self)
        if isinstance(outcome.raised, InputError):
            self.session.shouldfail = "the suite has a mistake"
        if scope.player.over_budget:
            pytest.skip("the budget is spent")
        payload = self.stash[OUTGOING] = {"episode": result.model_dump_json(), "limits_only": scope.limits_only}
        if run.report_folder:
            payload["trace"] = outcome.trace_line()
        if not suite.announced:
            payload["suite"], suite.announced = suite.outline.model_dump_json(), True
        if result.status == "stale":
            name, task = f"{result.suite}::{self.name}", self.episode.task.visible()
            payload["stale"] = staleness(scope, name, shown(self.path), result.variant, task)
        if result.status == "crashed":
            raise (
                outcome.raised if isinstance(outcome.raised, Exception) else EpisodeFailed(f"crashed: {result.reason}")
            )
        if result.status in ("stale", "error"):
            cure = ". Record it with --agent-record." if result.status == "stale" else ""
            raise EpisodeFailed(f"{result.status}: {result.reason}{cure}")
        if result.status == "unsolved":
            compared = suite.baselines.compared
            if compared and compared.change(result) == "regressed" and not suite.baselines.waiver_for([result]):
                raise EpisodeFailed(
                    f"regressed: solved in the baseline on the same model calls, but now {result.reason}"
                )
            pytest.xfail(visible(f"unsolved: {result.reason}"))

    def _outcome(self) -> Outcome:
        session, width = run_of(self.config).session, self.config.option.agent_concurrency or 1
        # An xdist worker cannot know which items will be its own.
        if width == 1 or not session.recording or hasattr(self.config, "workerinput"):
            return run_episode(self.episode, session)
        ahead = self.parent.stash.get(_AHEAD, None)
        if ahead is None or self.episode not in ahead:
            later = self.session.items[self.session.items.index(self) :]
            items = takewhile(lambda item: item.parent is self.parent, later)
            episodes = [item.episode for item in items if isinstance(item, EpisodeItem) and not _may_be_skipped(item)]
            if ahead or _may_be_skipped(self):
                return run_episode(self.episode, session)
            ahead = self.parent.stash[_AHEAD] = Ahead(episodes, session, width)
            self.parent.addfinalizer(ahead.close)
            run_of(self.config).on_interrupt.append(ahead.stop)
            ahead.start()
        return ahead.result(self.episode)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, EpisodeFailed | pytest.xfail.Exception):
            return visible(str(excinfo.value))
        if not self.config.option.fulltrace:
            own = excinfo.traceback.filter(lambda entry: not any(part in str(entry.path) for part in _PLUMBING))
            excinfo.traceback = own or excinfo.traceback
        return super().repr_failure(excinfo, style or "short")

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


def _may_be_skipped(item: pytest.Item) -> bool:
    return any(mark.name in ("skip", "skipif") for mark in item.iter_markers())
