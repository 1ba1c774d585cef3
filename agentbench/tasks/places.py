"""Finds the folders of a suite's tasks without loading the suite, so that pytest can leave them out."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from agentbench.core.errors import InputError
from agentbench.core.files import read_text
from agentbench.core.json_values import Json
from agentbench.core.yaml_file import YamlFile
from agentbench.tasks.columns import cell
from agentbench.tasks.formats import find_tasks, read_rows

PATH_FIELDS = ("workspace", "hidden", "solution")


def typed_path(beside: Path, name: str) -> Path:
    """A path as people type it: with `~`, or with Windows' backslashes."""
    return beside / os.path.expanduser(name.replace("\\", "/"))  # noqa: PTH111 (pathlib raises on an unknown user)


def task_folders(suite: Path, fields: tuple[str, ...] = PATH_FIELDS) -> set[Path]:
    """The folders that these fields name. A suite with mistakes has none; its mistakes are reported later."""
    with suppress(InputError, OSError, ValueError):
        return {path.resolve() for path in _folders(suite, cell(YamlFile(suite).value(as_text=True), "tasks"), fields)}
    return set()


def _folders(file: Path, rows: Json, fields: tuple[str, ...]) -> Iterator[Path]:
    columns = {field: str(cell(rows, f"fields.{field}") or field) for field in PATH_FIELDS}
    if isinstance(name := cell(rows, "file") or rows, str):
        file, is_mapped = file.parent / name, cell(rows, "fields.workspace") or cell(rows, "fields.hidden")
        if file.is_dir():
            yield from found[1].values() if (found := find_tasks(file)) else ()
            return
        is_yaml = ".y" in "".join(file.suffixes).lower()
        if not (is_mapped or (is_yaml and re.search(r"(?i)(workspace|hidden)\W{0,2}:", read_text(file)))):
            return
        rows = read_rows(file, prompt_column=str(cell(rows, "fields.prompt") or ""))[1]
    for row in rows if isinstance(rows, list) else []:
        if cell(row, columns["workspace"]) or cell(row, columns["hidden"]):
            names = [cell(row, columns[field]) for field in fields]
            yield from (typed_path(file.parent, name) for name in names if isinstance(name, str) and name.strip())
