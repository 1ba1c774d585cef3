"""A suite's `tasks` and `scorers`."""

import os
import re
from importlib.util import find_spec

from agentbench.documents import Key, Source, YamlFile, shown, suggestion
from agentbench.evaluation import scorers
from agentbench.evaluation.importing import import_object
from agentbench.evaluation.scorers import Scorer
from agentbench.evaluation.suite_file import JudgeKeys, SuiteKeys, TaskSelection
from agentbench.evaluation.task_files import read_rows
from agentbench.evaluation.tasks import TaskSpec, read_tasks
from agentbench.runtime.config import LLMSettings


def load_scorers(file: YamlFile, keys: SuiteKeys) -> list[Scorer]:
    found = []
    for index, entry in enumerate(keys.scorers):
        key: Key = ["scorers", index]
        if isinstance(entry, dict) and list(entry) == ["judge"]:
            given = {"rubric": entry["judge"]} if isinstance(entry["judge"], str) else entry["judge"]
            judge = file.validate(JudgeKeys, given, [*key, "judge"])
            settings = LLMSettings(model=keys.llm.model, temperature=0).model_copy(
                update=judge.llm.model_dump(exclude_unset=True)
            )
            if not settings.model:
                raise file.error([*key, "judge"], "has no model. Add `llm: {model: NAME}` to it, or to the suite.")
            found.append(scorers.judge(judge.rubric, settings))
        elif isinstance(entry, str) and ":" in entry:
            try:
                found.append(scorers.from_function(entry, import_object(entry, file.path.parent)))
            except ValueError as error:
                raise file.error(key, str(error)) from None
        elif isinstance(entry, str) and entry in scorers.BUILT_IN:
            found.append(scorers.BUILT_IN[entry])
        else:
            hint = suggestion(str(entry), [*scorers.BUILT_IN, "{judge: RUBRIC}", "module:function"])
            raise file.error(key, f"there is no such scorer. {hint}")
    return found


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
        if problem := _unscorable(
            task, [scorer.name for scorer in chosen_scorers if scorer.applies_to(task)], chosen_scorers
        ):
            raise source.error(place, f"task `{task.id}` {problem}")
    return [task for task, _ in selected]


def _unscorable(task: TaskSpec, applying: list[str], chosen: list[Scorer]) -> str | None:
    if not applying:
        needed = " or ".join(dict.fromkeys(f"`{scorer.needs}`" for scorer in chosen))
        other = ", or put `scorers: [exact]` in the suite" if task.expected is not None else ""
        return f"has nothing to score it. Add {needed}{other}."
    if "tests" in applying and (absent := [name for name in task.packages if not find_spec(name)]):
        return f"has tests that import {absent[0]}, which is not installed. Install it."
    if {"contains", "regex"} & set(applying) and not (task.expected or "").strip():
        return "has an empty `expected`, which every answer would match. Fill it in."
    if "regex" in applying:
        try:
            re.compile((task.expected or "").strip())
        except re.error as error:
            return f"has an `expected` that is no regular expression: {error}. Escape it, or use `contains`."
    return None
