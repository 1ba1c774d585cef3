"""Finds a task's fields in the columns of another tool's file."""

import re

from agentbench.core.errors import suggestion
from agentbench.core.json_values import Json, JsonObject

PROMPT_COLUMNS = ("question", "input")
ANSWER_COLUMNS = ("answer", "target")


def plain_name(column: str) -> str:
    return re.sub(r"[\s-]+", "_", column.strip().lower())


def cell(row: Json, column: str) -> Json:
    """`a.b` is the column of that name, or else the key `b` in the column `a`."""
    if not isinstance(row, dict):
        return None
    cells, name = {plain_name(name): value for name, value in row.items()}, plain_name(column)
    outer, _, inner = name.partition(".")
    return cells[name] if name in cells else cell(cells.get(outer), inner) if inner else None


def absent_column(column: str, rows: list[Json]) -> str | None:
    """What to write in its place, if no row has this column."""
    if not rows or any(cell(row, column) is not None for row in rows):
        return None
    return suggestion(column, dict.fromkeys(name for row in rows[:100] if isinstance(row, dict) for name in row))


def usual_columns(row: JsonObject, mapped: dict[str, str]) -> dict[str, str]:
    """`question` and `answer`, or `input` and `target`, by the field that each stands for.

    A row that has a `prompt` is in our own form, and there an `answer` may well be that of an earlier run.
    """
    if "prompt" in row:
        return {}
    if row.keys() >= {"instruction", "input"} and "prompt" not in mapped:
        raise ValueError(
            "has both `instruction` and `input`. Join them in a column `prompt`, or choose one with "
            "`fields: {prompt: ...}` beside `file` in the suite."
        )
    found = {}
    for field, columns in (("prompt", PROMPT_COLUMNS), ("expected", ANSWER_COLUMNS)):
        present = [] if field in row or field in mapped else [column for column in columns if column in row]
        if len(present) > 1:
            raise ValueError(
                f"has both `{present[0]}` and `{present[1]}`. Say which is meant, with "
                f"`fields: {{{field}: {present[0]}}}` beside `file` in the suite."
            )
        if present:
            found[field] = present[0]
    return found


def prompt_in(value: Json) -> Json:
    """Some tools write a prompt as a list of chat messages."""
    match value:
        case [{"role": "user", "content": str(text)}]:
            return text
        case [{"role": "system", "content": str(system)}, {"role": "user", "content": str(text)}]:
            return f"{system}\n\n{text}"
    return value
