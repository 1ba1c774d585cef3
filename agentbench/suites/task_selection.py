"""A suite's `tasks`: the list itself, or a selection from a file."""

import os

from agentbench.common.errors import shown, suggestion
from agentbench.common.source import Source
from agentbench.common.yaml_file import YamlFile
from agentbench.scoring.scorer import Scorer, applying
from agentbench.suites.keys import SuiteKeys, TaskSelection
from agentbench.tasks.files import read_rows
from agentbench.tasks.rows import read_tasks
from agentbench.tasks.task import TaskSpec


def load_tasks(file: YamlFile, keys: SuiteKeys, chosen_scorers: list[Scorer]) -> list[TaskSpec]:
    source: Source = file
    if isinstance(keys.tasks, str | dict):
        given = file.value(["tasks"], as_text=True)
        selection = file.validate(TaskSelection, {"file": given} if isinstance(given, str) else given, ["tasks"])
        path = file.path.parent / selection.file
        if not path.is_file():
            beside = [os.path.relpath(other, file.path.parent) for other in sorted(path.parent.glob("*.*"))]
            hint = suggestion(selection.file, beside) if beside else "Create it, or correct the path."
            raise file.error(["tasks"], f"there is no file {shown(path)}; the path is relative to the suite. {hint}")
        source, rows = read_rows(path)
        tasks = read_tasks(source, rows)
        for index, name in enumerate(selection.ids or []):
            if name not in tasks:
                raise file.error(
                    ["tasks", "ids", index], f"{shown(path)} has no task `{name}`. {suggestion(name, tasks)}"
                )
        selected = [tasks[name] for name in dict.fromkeys(selection.ids or tasks)][: selection.limit]
    else:
        selected = list(read_tasks(file, file.value(["tasks"], as_text=True), ["tasks"]).values())
    for task, place in selected:
        if problem := _unscorable(task, chosen_scorers):
            raise source.error(place, f"task `{task.id}` {problem}")
    return [task for task, _ in selected]


def _unscorable(task: TaskSpec, chosen: list[Scorer]) -> str | None:
    if not (scorers := applying(chosen, task)):
        needed = " or ".join(dict.fromkeys(f"`{scorer.needs}`" for scorer in chosen))
        other = ", or put `scorers: [exact]` in the suite" if task.expected is not None else ""
        return f"has nothing to score it. Add {needed}{other}."
    return next(filter(None, (scorer.mistake_in(task) for scorer in scorers)), None)
