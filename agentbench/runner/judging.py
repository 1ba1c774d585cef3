"""For `--agent-check`: asks each judge about its labelled answers. The calls are recorded, as an episode's are."""

from dataclasses import dataclass, replace
from pathlib import Path

from agentbench.calls.run import RunOptions, RunState
from agentbench.cassettes.location import Location, file_name
from agentbench.core.errors import InputError, LLMError, shown
from agentbench.runner.episode import SetUpFailed, setting_up
from agentbench.scorers.judge import Judge
from agentbench.scorers.labels import Labelled, read_labels
from agentbench.scorers.scorer import Score, ScorerError, applying
from agentbench.suites.spec import EpisodeSpec
from agentbench.suites.suite import Suite
from agentbench.tasks.formats import typed_path
from agentbench.tasks.task import TaskSpec


@dataclass
class LabelledJudge:
    name: str
    """The file as the suite names it, with a number if an earlier judge names it too."""
    judge: Judge
    path: Path
    tasks: dict[str, TaskSpec]
    """Those that it scores."""


def labelled_judges(suite: Suite) -> list[LabelledJudge]:
    found: dict[tuple[str, str], LabelledJudge] = {}
    for task in suite.tasks:
        for judge in applying(suite.scorers, task):
            if isinstance(judge, Judge) and (file := judge.labels):
                namesakes = sum(other == file for other, _ in found)
                name = f"{file}-{namesakes + 1}" if namesakes else file
                first = LabelledJudge(name, judge, typed_path(suite.path.parent, file), {})
                found.setdefault((file, judge.definition), first).tasks[task.id] = task
    return list(found.values())


def verdicts(suite: Suite, asked: LabelledJudge, options: RunOptions, state: RunState) -> list[tuple[Labelled, Score]]:
    """The judge's verdict on each labelled answer. An InputError says why one is missing."""
    if not asked.path.is_file():
        raise InputError(f"{shown(suite.path)}: labels: there is no file {shown(asked.path)}. Correct the path.")
    labelled, keys = read_labels(asked.path, asked.tasks), suite.keys
    location = Location(suite.cassettes, Path(file_name(suite.name), "_labels", f"{file_name(asked.name)}.yaml"))
    options = replace(options, keeps_traces=False, model=None)
    spec = EpisodeSpec(asked.name, suite.path, location, options, match=keys.match.rules, redact=tuple(keys.redact))
    found, faults = [], []
    try:
        with setting_up(spec, state):
            for each in labelled:
                try:
                    found.append((each, asked.judge.verdict(each.task, each.answer, each.conversation)))
                except (ScorerError, LLMError) as error:  # the other answers are still asked, and stored
                    faults.append(f"{shown(asked.path)}:{each.line}: the judge broke: {error}")
    except SetUpFailed as failed:
        cure = " Record it with --agent-check --agent-record." * (failed.record.status == "stale")
        raise InputError(f"{shown(asked.path)}: {failed.record.reason.rstrip('.')}.{cure}") from None
    if faults:
        raise InputError("\n".join(faults))
    return found
