"""Collects suite files: one item an episode."""

import shlex
import warnings
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import takewhile
from pathlib import Path
from typing import Any

import pytest

from agentbench.analysis.gate import left_out
from agentbench.analysis.renames import leftovers_of
from agentbench.analysis.verdict import failure_message, failure_of
from agentbench.blame.stopping import in_hash_order
from agentbench.calls.session import Session
from agentbench.capture.credentials import every_placeholder, placeholder_keys
from agentbench.capture.patches import intercepting
from agentbench.capture.proxy.children import children_routed
from agentbench.cassettes.location import FILE_NAME
from agentbench.core.errors import InputError, shown
from agentbench.core.importing import ImportFailed
from agentbench.core.text import visible
from agentbench.runner.episode import Outcome, run_episode
from agentbench.runner.executor import Ahead
from agentbench.runner.finished import finished_episode
from agentbench.suites.command import CommandFailed
from agentbench.suites.files import suite_name
from agentbench.suites.loading import load_suite
from agentbench.suites.suite import Episode, Suite
from agentbench.trace.spans import CommandSpan
from pytest_agent.checking import CheckItem
from pytest_agent.garbage import collecting_seldom
from pytest_agent.tags import add_tags
from pytest_agent.wiring import OUTGOING, SECRETS, wiring_of

_AHEAD = pytest.StashKey[Ahead]()
_PLUMBING = (
    *("/_pytest/", "/pluggy/", "/asyncio/", "/pytest_agent/"),
    *(f"/agentbench/{folder}/" for folder in ("common", "tracing", "suites/agent_kinds", "episodes")),
)


class EpisodeFailed(Exception):
    """Its message is the whole story."""


class SuiteFile(pytest.File):
    def collect(self) -> list[pytest.Item]:
        with collecting_seldom(), placeholder_keys():  # a module may build its client as it is imported
            return list(self._items())

    def setup(self) -> None:
        stack = ExitStack()
        stack.enter_context(placeholder_keys())
        stack.enter_context(collecting_seldom())
        stack.enter_context(intercepting())  # once, and not for each episode
        stack.enter_context(wiring_of(self.config).concurrency(self._concurrency))
        self.addfinalizer(stack.close)

    def _items(self) -> Iterator[pytest.Item]:
        wiring, name = wiring_of(self.config), suite_name(self.path)
        if (other := wiring.suite_files.setdefault(name, self.path)) != self.path:
            raise InputError(f"{shown(self.path)}: {shown(other)} is also a suite named `{name}`. Rename one.")
        with children_routed():  # a module may start a server as it is imported
            suite = self._load(wiring.session)
        self._concurrency = suite.concurrency
        yield from self._checks(suite) if self.config.option.agent_check else self._episodes(suite)

    def _load(self, session: Session) -> Suite:
        try:
            return load_suite(self.path, session.model)
        except InputError as error:
            if session.recording or not isinstance(error.__context__, ImportFailed):
                raise
        with every_placeholder():  # the module may build a client that demands a key, which a replay does not need
            return load_suite(self.path, session.model)

    def _checks(self, suite: Suite) -> Iterator[pytest.Item]:
        for task in suite.tasks:
            name = f"check[{task.id}]"
            item = CheckItem.from_parent(self, name=name, nodeid=f"{self.nodeid}::{name}", suite=suite, task=task)
            add_tags(item, task.tags)
            yield item

    def _episodes(self, suite: Suite) -> Iterator[pytest.Item]:
        wiring = wiring_of(self.config)
        self.outline = suite.outline(wiring.root)
        self.baselines = wiring.references.baselines(self.outline)
        if (
            (own := self.baselines.own)
            and own.conflicted
            and not (wiring.session.recording or self.config.option.agent_accept)
        ):
            command = shlex.join(["pytest", shown(self.path), "--agent-record", "--agent-accept"])
            raise InputError(
                f"{shown(suite.folder / FILE_NAME)}: has merge-conflict markers. To resolve them, run: {command}"
            )
        leftovers = wiring.session.leftovers[suite.folder] = leftovers_of(self.outline, suite.folder, wiring.references)
        if wiring.session.recording:
            leftovers.hold()
        wiring.unannounced.append(left_out(self.outline, self.baselines))
        self.announced = False
        for message in suite.warnings():
            warnings.warn_explicit(message, pytest.PytestWarning, str(self.path), 1)
        wiring.suites[suite.name] = suite
        for episode in suite.episodes(
            in_hash_order(self.outline.tasks) if self.config.option.agent_stop_early else None
        ):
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
        add_tags(self, episode.task.tags)

    def runtest(self) -> None:
        wiring, suite = wiring_of(self.config), self.parent
        outcome = self._outcome()
        result = outcome.result
        self.stash[SECRETS] = outcome.scope.player.secrets
        wiring.stop_if_needed(self, outcome.raised)
        if outcome.ending.over_budget:
            pytest.skip("the budget is spent")
        finished = self.stash[OUTGOING] = finished_episode(self.episode, outcome, with_trace=bool(wiring.report_folder))
        if not suite.announced:
            finished["suite"], suite.announced = suite.outline.model_dump_json(), True
        failure = failure_of(result, suite.baselines)
        if failure == "crashed" and isinstance(outcome.raised, CommandFailed):
            stderr = "".join(step.stderr[-4000:] for step in outcome.scope.trace.of_kind(CommandSpan))
            raise EpisodeFailed(f"{failure_message(failure, result.reason)}\n\n{stderr}".rstrip())
        if failure == "crashed" and isinstance(outcome.raised, Exception):
            raise outcome.raised
        if failure:
            raise EpisodeFailed(failure_message(failure, result.reason, suite.baselines.corrected_scorers(result)))
        if result.status == "unsolved":
            pytest.xfail(visible(f"unsolved: {result.reason}"))

    def _outcome(self) -> Outcome:
        session = wiring_of(self.config).session
        if session.concurrency == 1:
            return run_episode(self.episode, session)
        ahead = self.parent.stash.get(_AHEAD, None)
        if ahead is None or self.episode not in ahead:
            later = self.session.items[self.session.items.index(self) :]
            items = takewhile(lambda item: item.parent is self.parent, later)
            episodes = [item.episode for item in items if isinstance(item, EpisodeItem) and not _may_be_skipped(item)]
            if ahead or _may_be_skipped(self):
                return run_episode(self.episode, session)
            ahead = self.parent.stash[_AHEAD] = Ahead(
                episodes, session, session.concurrency, may_stop=self.config.option.agent_stop_early
            )
            self.parent.addfinalizer(ahead.close)
            wiring_of(self.config).on_interrupt.append(ahead.stop)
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
