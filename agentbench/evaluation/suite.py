"""Loads a suite file into variants, tasks and episodes."""

import itertools
import json
import math
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from agentbench.documents import Key, YamlFile, shown, suggestion
from agentbench.evaluation.agent import Agent, agent_for
from agentbench.evaluation.importing import import_object
from agentbench.evaluation.results import SuiteResult, episode_name
from agentbench.evaluation.scorers import Scorer
from agentbench.evaluation.suite_file import GateLimits, Price, SuiteKeys, VariantKeys
from agentbench.evaluation.suite_tasks import load_scorers, load_tasks
from agentbench.evaluation.tasks import TaskSpec, check_name
from agentbench.recording.paths import Location, episode_file, file_name
from agentbench.runtime.config import LLMSettings
from agentbench.sandbox.client import Policy

MOST_EPISODES = 200_000


@dataclass
class Variant:
    name: str
    agent: Agent
    args: dict[str, Any]
    llm: LLMSettings
    price: Price | None
    usual_model: str | None
    """The model that `--agent-model` replaces."""


@dataclass
class Suite:
    name: str
    path: Path
    model: str
    """Names the folder of the cassettes and the baseline."""
    cassettes: Path
    variants: list[Variant]
    reference: str
    tasks: list[TaskSpec]
    scorers: list[Scorer]
    trials: int
    gate: GateLimits
    expected_errors: list[str]
    sandbox: Policy
    timeout: float

    @property
    def folder(self) -> Path:
        return self.cassettes / file_name(self.name) / file_name(self.model)

    def episodes(self) -> Iterator["Episode"]:
        """The variants of one task and trial come together, so that a recording can share their calls."""
        for task, trial, variant in itertools.product(self.tasks, range(self.trials), self.variants):
            yield Episode(self, variant, task, trial)

    def outline(self, root: Path) -> SuiteResult:
        """What results need to know of the suite. Its paths are relative to `root`."""
        return SuiteResult(
            name=self.name,
            path=os.path.relpath(self.path, root),
            model=self.model,
            reference=self.reference,
            variants={variant.name: variant.args for variant in self.variants},
            tasks=[task.id for task in self.tasks],
            trials=self.trials,
            limits=self.gate.model_dump(exclude_none=True),
            baseline_file=os.path.relpath(self.folder / "baseline.json", root),
        )

    def warnings(self) -> list[str]:
        frozen = [variant.name for variant in self.variants if variant.llm.temperature == 0]
        if self.trials == 1 or not frozen:
            return []
        return [
            f"{shown(self.path)}: {self.trials} trials at temperature 0 ({', '.join(frozen)}) will be near copies of "
            "each other. Raise `llm.temperature`, or set `trials: 1`."
        ]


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

    @property
    def scorers(self) -> list[Scorer]:
        return [scorer for scorer in self.suite.scorers if scorer.applies_to(self.task)]

    @property
    def llm(self) -> LLMSettings:
        llm = self.variant.llm
        return llm if llm.seed is None else llm.model_copy(update={"seed": llm.seed + self.trial})


def suite_name(path: Path) -> str:
    return path.name.rpartition(".suite.")[0]


def load_suite(path: Path, model: str | None = None) -> Suite:
    """`model` replaces the suite's own. Any mistake is an InputError."""
    file = YamlFile(path)
    keys = file.validate(SuiteKeys, file.value())
    scorers = load_scorers(file, keys)
    tasks = load_tasks(file, keys, scorers)
    declared = keys.variants or {"default": VariantKeys()}
    variant_count = sum(math.prod(map(len, variant.sweep.values())) for variant in declared.values())
    if (count := variant_count * len(tasks) * keys.trials) > MOST_EPISODES:
        raise file.error(
            ["variants"], f"expands to {count:,} episodes, and the limit is {MOST_EPISODES:,}. Sweep less, or split it."
        )
    variants: dict[str, Variant] = {}
    for name, variant_keys in declared.items():
        for variant in _expand(file, keys, name, variant_keys, model):
            if variant.name in variants:
                raise file.error(["variants", name], f"gives a second variant named `{variant.name}`. Rename one.")
            variants[variant.name] = variant
    reference = keys.reference or next(iter(variants))
    if reference not in variants:
        raise file.error(["reference"], f"there is no variant `{reference}`. {suggestion(reference, variants)}")
    return Suite(
        name=suite_name(path),
        path=path,
        model=model or keys.llm.model or "default",
        cassettes=Path(os.path.normpath(path.parent / keys.cassettes)),
        variants=list(variants.values()),
        reference=reference,
        tasks=tasks,
        scorers=scorers,
        trials=keys.trials,
        gate=keys.gate,
        timeout=keys.timeout,
        expected_errors=keys.expected_errors,
        sandbox=Policy(**keys.sandbox.model_dump(exclude_none=True)),
    )


def _expand(file: YamlFile, suite: SuiteKeys, name: str, keys: VariantKeys, model: str | None) -> Iterator[Variant]:
    at: Key = ["variants", name]

    def checked(key: Key, check: Any, *values: Any) -> Any:
        try:
            return check(*values)
        except ValueError as error:
            raise file.error(key, str(error)) from None

    checked(at, check_name, name)
    agent_key = [*at, "agent"] if keys.agent else ["agent"]
    if not (reference := keys.agent or suite.agent):
        raise file.error(agent_key, "is missing. Add a line such as `agent: agentbench.agents:SimpleCoder`.")
    own_answer = "answer" in keys.model_fields_set
    answer_place = str(file.error([*at, "answer"] if own_answer else ["answer"], ""))
    target = checked(agent_key, import_object, reference, file.path.parent)
    agent = checked(agent_key, agent_for, target, keys.answer if own_answer else suite.answer, answer_place)
    for key, value in keys.args.items():
        checked([*at, "args", key], agent.check_argument, key, value)
    for key, values in keys.sweep.items():
        for value in values:
            checked([*at, "sweep", key], agent.check_argument, key, value)

    llm = suite.llm.model_copy(update={key: getattr(keys.llm, key) for key in keys.llm.model_fields_set})
    own_model = llm.model != suite.llm.model
    if model and not own_model:
        llm = llm.model_copy(update={"model": model})
    # A price belongs to a model, so it does not carry over to another.
    price = (keys.price or suite.price) if llm.model == suite.llm.model else keys.price if own_model else None
    for combination in itertools.product(*keys.sweep.values()):
        swept = dict(zip(keys.sweep, combination, strict=True))
        labels = {key: value if isinstance(value, str) else json.dumps(value) for key, value in swept.items()}
        suffix = ",".join(label if len(labels) == 1 else f"{key}={label}" for key, label in labels.items())
        full_name = checked(at, check_name, f"{name}-{suffix}" if swept else name)
        checked(agent_key, agent.check_call, keys.args | swept)
        usual_model = suite.llm.model or ("" if own_model else None)
        yield Variant(full_name, agent, keys.args | swept, llm, price, usual_model)
