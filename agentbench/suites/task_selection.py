"""A suite's `tasks`: the list itself, or a selection from a file."""

import math
import os
from pathlib import Path

from agentbench.common.errors import InputError, shown, suggestion
from agentbench.common.source import Key, Source
from agentbench.common.yaml_file import TooLong, YamlFile
from agentbench.scoring.scorer import Scorer, applying
from agentbench.suites.keys import MOST_EPISODES, SuiteKeys, TaskSelection
from agentbench.tasks.columns import ANSWER_COLUMNS, absent_column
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
        source, tasks = _from_file(file, path, selection)
        for index, name in enumerate(selection.ids or []):
            if name not in tasks:
                raise file.error(
                    ["tasks", "ids", index], f"{shown(path)} has no task `{name}`. {suggestion(name, tasks)}"
                )
        selected = [tasks[name] for name in dict.fromkeys(selection.ids or tasks)][: selection.limit]
    else:
        selected = list(read_tasks(file, file.value(["tasks"], as_text=True), ["tasks"], {}).values())
    for task, place in selected:
        if problem := _unscorable(task, chosen_scorers):
            raise source.error(place, f"task `{task.id}` {problem}")
    return [task for task, _ in selected]


def too_many_tasks(path: Path) -> InputError:
    return InputError(
        f"{shown(path)}: has more than {MOST_EPISODES:,} tasks, and the limit is {MOST_EPISODES:,} episodes. "
        "Split it, or take a part with `tasks: {file: ..., limit: N}`."
    )


def _from_file(suite: Source, path: Path, selection: TaskSelection) -> tuple[Source, dict[str, tuple[TaskSpec, Key]]]:
    mapped = selection.fields.model_dump(exclude_none=True)
    takes_a_part = selection.ids or (selection.limit or math.inf) <= MOST_EPISODES
    try:
        source, rows = read_rows(path, None if takes_a_part else MOST_EPISODES, mapped.get("prompt"))
    except TooLong:
        raise too_many_tasks(path) from None
    if isinstance(rows, list):
        for field, column in mapped.items():
            if hint := absent_column(column, rows):
                raise suite.error(["tasks", "fields", field], f"{shown(path)} has no column `{column}`. {hint}")
        if len(rows) > MOST_EPISODES and not selection.ids:
            rows = rows[: selection.limit]
    return source, read_tasks(source, rows, (), mapped)


def _unscorable(task: TaskSpec, chosen: list[Scorer]) -> str | None:
    if not (scorers := applying(chosen, task)):
        needed = " or ".join(dict.fromkeys(f"`{scorer.needs}`" for scorer in chosen))
        other = ", or put `scorers: [exact]` in the suite" if task.expected is not None else ""
        if "`expected`" in needed and (column := next(filter(task.metadata.__contains__, ANSWER_COLUMNS), None)):
            other = f", or put `fields: {{expected: {column}}}` beside `file` in the suite"
        return f"has nothing to score it. Add {needed}{other}."
    return next(filter(None, (scorer.mistake_in(task) for scorer in scorers)), None)
