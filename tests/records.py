"""Made-up suites and episodes, to test the gate and the reports without pytest, an agent or a model."""

import argparse
import os
import re
from types import SimpleNamespace

import yaml
from projects import Project

from agentbench.analysis.accept_and_prune import accept
from agentbench.analysis.baselines import Baselines
from agentbench.analysis.gate import left_out
from agentbench.analysis.references import References, find_removals
from agentbench.analysis.verdict import assemble, passed
from agentbench.core.json_values import canonical, digest
from agentbench.core.results import EpisodeResult, SuiteResult
from agentbench.suites.files import SuiteHead, suite_name


def suite_of(tasks, variants, **fields):
    usual = {"name": "s", "path": "s", "model": "m", "reference": next(iter(variants)), "trials": 1}
    return SuiteResult(tasks=tasks, variants={name: {} for name in variants}, **usual | fields)


def episode_of(suite, key, *, solved, **fields):
    variant, task, trial = key
    status = "solved" if solved else "unsolved"
    return EpisodeResult(suite=suite.name, variant=variant, task=task, trial=trial, status=status, **fields)


def results_of(tasks, variants, unsolved=lambda variant, task: False, **fields):
    """A run with no baseline."""
    suite = suite_of(tasks, variants)
    episodes = [episode_of(suite, key, solved=not unsolved(*key[:2]), **fields) for key in suite.episode_keys()]
    return assemble([suite], episodes, lambda suite: Baselines(suite, None))


def _options(arguments):
    parser = argparse.ArgumentParser()
    parser.add_argument("path", nargs="?", default="suites/")
    for name in ("--agent-record", "--agent-accept"):
        parser.add_argument(name, action="store_true")
    for name in ("--agent-baseline", "--agent-reason", "--deselect", "-k"):
        parser.add_argument(name)
    return parser.parse_args(arguments)


def _is_selected(node_id, options):
    if options.deselect and node_id.startswith(options.deselect):
        return False
    return not options.k or eval(re.sub(r"\b(?!not|and|or)\w+", lambda word: str(word[0] in node_id), options.k))


class OnRecords(Project):
    """A project with real suite files, baselines and git history, whose runs skip pytest and the agent.

    An episode is one request, made of the agent's source and the task's prompt. It is solved if the reply is "right".
    """

    results = None

    def __init__(self, project, model):
        self.pytester, self.path, self._model, self._recorded = project.pytester, project.path, model, {}

    def run(self, *arguments):
        options = _options(arguments)
        references = References(self.path, options.agent_baseline, self.path, options.agent_reason)
        files = [path.relative_to(self.path) for path in sorted(self.path.glob("suites/**/*.suite.y*ml"))]
        runs = [self._run_suite(file, options) for file in files if str(file).startswith(options.path)]
        suites, episodes = [suite for suite, own in runs if own], [episode for _, own in runs for episode in own]
        absent = [left_out(suite, references.baselines(suite)) for suite, own in runs if not own]
        removals = find_removals(references, suites, {suite.name for suite, _ in runs}, [self.path / options.path])
        results = assemble(suites, episodes, references.baselines, absent + removals.gone)
        results.gate.warnings += removals.warnings
        for suite, own in runs if options.agent_accept else []:
            accept(suite, own, references.baselines(suite), self.path)
        for path, baseline in removals.waived.items():
            baseline.write(path)
        self.results = results.model_dump()
        return SimpleNamespace(ret=0 if passed(results) else 1)

    def _run_suite(self, file, options):
        keys = yaml.load(self.read(file), yaml.CSafeLoader)
        variants, prompts = keys.get("variants", {"default": None}), {t["id"]: t["prompt"] for t in keys["tasks"]}
        scorers = "".join(self._source(name) for name in keys["scorers"] if ":" in name)
        suite = suite_of(
            list(prompts),
            variants,
            name=suite_name(file),
            path=str(file),
            model=keys["llm"]["model"],
            task_digests={task: digest(prompt, scorers) for task, prompt in prompts.items()},
            trials=keys.get("trials", 1),
            limits=keys.get("gate", {}),
            baseline_file=os.path.relpath(SuiteHead.read(self.path / file).baseline_file(), self.path),
        )
        agent, episodes = self._source(keys["agent"]), []
        for key in suite.episode_keys():
            variant, task, trial = key
            if _is_selected(f"{file}::{suite.episode_name(key)}", options):
                content = f"{agent} {prompts[task]} {variants[variant]}"
                request = {"model": suite.model, "messages": [{"content": content}], "seed": trial}
                digests = {"calls_digest": digest(canonical(request)), "task_digest": suite.task_digests[task]}
                solved = self._reply(request, options.agent_record) == "right"
                episodes.append(episode_of(suite, key, solved=solved, input_tokens=15, **digests))
        return suite, episodes

    def _source(self, reference):
        return self.read(f"suites/{reference.partition(':')[0]}.py")

    def _reply(self, request, is_recording):
        if is_recording and canonical(request) not in self._recorded:
            self._model.requests.append(request)
            self._recorded[canonical(request)] = self._model.reply(request)
        return self._recorded[canonical(request)]
