"""A loaded suite: its variants, tasks and episodes."""

import itertools
import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from agentbench.calls.player import Player
from agentbench.calls.session import Session
from agentbench.cassettes.location import FILE_NAME, Location, episode_file, file_name
from agentbench.cassettes.masks import MatchRules
from agentbench.core.errors import shown
from agentbench.core.json_values import canonical, digest
from agentbench.core.results import FormerNames, SuiteResult, episode_name
from agentbench.core.settings import LLMSettings
from agentbench.environments.client import Policy
from agentbench.environments.workspaces.grants import Access
from agentbench.scorers.scorer import Scorer, applying
from agentbench.suites.agents import Agent
from agentbench.suites.keys import GateLimits, Price
from agentbench.tasks.folders import FolderTask
from agentbench.tasks.task import TaskSpec


@dataclass
class Variant:
    name: str
    agent: Agent
    args: dict[str, object]
    llm: LLMSettings
    aside_llm: LLMSettings
    price: Price | None
    usual_model: str | None
    """The model that `--agent-model` replaces."""
    was: list[str]


@dataclass
class Suite:
    name: str
    path: Path
    model: str
    """Names the folder of the cassettes and the baseline."""
    model_replaced: bool
    was: str | None
    cassettes: Path
    variants: list[Variant]
    reference: str
    tasks: list[TaskSpec]
    scorers: list[Scorer]
    match: MatchRules
    trials: int
    gate: GateLimits
    expected_errors: list[str]
    sandbox: Policy
    access: Access
    timeout: float
    concurrency: int

    @property
    def folder(self) -> Path:
        return self.cassettes / file_name(self.name) / file_name(self.model)

    @cached_property
    def task_digests(self) -> dict[str, str]:
        return {task.id: _task_digest(task, applying(self.scorers, task)) for task in self.tasks}

    def episodes(self, order: list[str] | None = None) -> Iterator["Episode"]:
        """The variants of one task and trial come together, so that a recording can share their calls."""
        by_id = {task.id: task for task in self.tasks}
        for task, trial, variant in itertools.product(
            [by_id[name] for name in order or by_id], range(self.trials), self.variants
        ):
            yield Episode(self, variant, task, trial)

    def outline(self, root: Path) -> SuiteResult:
        """What results need to know of the suite. Its paths are relative to `root`."""
        return SuiteResult(
            name=self.name,
            path=os.path.relpath(self.path, root),
            model=self.model,
            model_replaced=self.model_replaced,
            reference=self.reference,
            variants={variant.name: variant.args for variant in self.variants},
            tasks=[task.id for task in self.tasks],
            task_digests=self.task_digests,
            trials=self.trials,
            was=FormerNames(
                suite=self.was,
                variants={variant.name: variant.was for variant in self.variants if variant.was},
                tasks={task.id: task.was for task in self.tasks if task.was},
            ),
            limits=self.gate.model_dump(exclude_none=True),
            must_call={each.name: each.agent.must_call_a_model for each in self.variants if each.llm.given()},
            baseline_file=os.path.relpath(self.folder / FILE_NAME, root),
        )

    def warnings(self) -> list[str]:
        frozen = [variant.name for variant in self.variants if variant.llm.temperature == 0]
        if self.trials == 1 or not frozen:
            return []
        return [
            f"{shown(self.path)}: {self.trials} trials at temperature 0 ({', '.join(frozen)}) will be near copies of "
            "each other. Raise `llm.temperature`, or set `trials: 1`."
        ]


def _task_digest(task: TaskSpec, scorers: list[Scorer]) -> str:
    """Of all that decides whether an answer solves it."""
    definition: list[object] = [
        task.prompt,
        task.examples,
        task.tests,
        task.expected,
        [[s.name, s.definition] for s in scorers],
    ]
    if any(scorer.reads_metadata for scorer in scorers):
        definition.append(canonical(task.metadata))
    if task.data is not None:
        definition.append({"data": task.data})
    if isinstance(task, FolderTask):
        definition.append({"folders": task.folders.digest, "check": task.check})
    return digest(canonical(definition))


@dataclass
class Episode:
    suite: Suite
    variant: Variant
    task: TaskSpec
    trial: int

    @property
    def name(self) -> str:
        return episode_name((self.variant.name, self.task.id, self.trial), self.suite.trials)

    @property
    def location(self) -> Location:
        file = episode_file(self.variant.name, self.task.id, self.trial)
        return Location(self.suite.cassettes, Path(file_name(self.suite.name), file_name(self.suite.model), file), True)

    def player(self, session: Session) -> Player:
        return Player(self.location, session, session.model_check(self.variant.usual_model), self.suite.match)

    @property
    def scorers(self) -> list[Scorer]:
        return applying(self.suite.scorers, self.task)

    @property
    def llm(self) -> LLMSettings:
        return self._seeded(self.variant.llm)

    @property
    def aside_llm(self) -> LLMSettings:
        return self._seeded(self.variant.aside_llm)

    def _seeded(self, llm: LLMSettings) -> LLMSettings:
        return llm if llm.seed is None else llm.model_copy(update={"seed": llm.seed + self.trial})
