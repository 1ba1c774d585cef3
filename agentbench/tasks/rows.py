"""Turns the rows of a task file, or of a suite's own list, into tasks."""

import difflib
import re

from agentbench.common.json_values import Json, JsonObject
from agentbench.common.source import Key, Source
from agentbench.tasks.public_formats import from_public_format
from agentbench.tasks.task import TaskSpec


def _fields(source: Source, row: Json, key: Key) -> object:
    if not isinstance(row, dict):
        return row
    fields: JsonObject = {}
    for name, value in row.items():
        if (plain := re.sub(r"[\s-]+", "_", name.strip().lower())) in fields:
            raise source.error([*key, name], "this key appears twice, in two spellings. Remove one.")
        fields[plain] = value.replace("\r\n", "\n") if isinstance(value, str) else value
    try:
        if public := from_public_format(fields):
            return public | ({"was": str(was)} if (was := fields.get("was")) else {})
    except (ValueError, SyntaxError, TypeError):
        raise source.error(key, "has the fields of HumanEval or MBPP, but not their form. Download it again.") from None
    if not source.strict:  # an exported table has columns of its own, so only a likely misspelling is refused
        if re.fullmatch(r"\d+\.0", str(fields.get("id"))):  # as pandas writes a column of whole numbers
            fields["id"] = str(fields["id"]).removesuffix(".0")
        known = [name for name in TaskSpec.model_fields if name != "was"]
        was = fields.get("was")
        missing = [name for name in known if name not in fields]
        others = [
            name for name in fields if name not in known and not difflib.get_close_matches(name, missing, cutoff=0.75)
        ]
        if others and isinstance(metadata := fields.setdefault("metadata", {}), dict):
            metadata |= {name: fields.pop(name) for name in others}
        # It stays in the metadata too, where a table that already had such a column has always put it.
        if isinstance(was, str | int) and was != "":
            fields["was"] = str(was)
    return fields


def read_tasks(source: Source, rows: Json, key: Key = ()) -> dict[str, tuple[TaskSpec, Key]]:
    """Each task by its id, with its place in the source."""
    if not isinstance(rows, list) or not rows:
        raise source.error(key, "should be a list of tasks, each with an `id` and a `prompt`.")
    tasks: dict[str, tuple[TaskSpec, Key]] = {}
    for index, row in enumerate(rows):
        place = [*key, index]
        task = source.validate(TaskSpec, _fields(source, row, place), place)
        if task.id in tasks:
            first = source.line(tasks[task.id][1])
            raise source.error([*place, "id"], f"`{task.id}` is also the id on line {first}. Rename one.")
        tasks[task.id] = (task, place)
    return tasks
