"""Reads the rows of a task file: YAML, JSON, JSON Lines or CSV, any of them gzipped."""

import csv
import io
import json
import re
from pathlib import Path

from agentbench.core.errors import InputError, shown
from agentbench.core.files import read_text
from agentbench.core.json_values import Json, JsonObject
from agentbench.core.source import Key, Source
from agentbench.core.yaml_file import TooLong, YamlFile
from agentbench.tasks.columns import PROMPT_COLUMNS, plain_name

_SPACE = re.compile(r"\s*")


class _Rows(Source):
    strict = False

    def __init__(self, path: Path, most: int | None, prompt_column: str | None) -> None:
        super().__init__(path)
        self._most = most
        self.prompt_column = prompt_column
        self.rows: list[Json] = []
        self.lines: list[int] = []

    def add(self, row: Json, line: int) -> None:
        if len(self.rows) == self._most:
            raise TooLong
        self.rows.append(row)
        self.lines.append(line)

    def line(self, key: Key) -> int:
        return self.lines[key[0]] if key and isinstance(key[0], int) else 1

    def at(self, line: int, message: str) -> InputError:
        return InputError(f"{shown(self.path)}:{line}: {message}")


def read_rows(path: Path, most: int | None = None, prompt_column: str | None = None) -> tuple[Source, Json]:
    """It raises TooLong as soon as it finds more than `most` rows. A CSV header is found by its `prompt_column`."""
    kind = Path(path.name.lower().removesuffix(".gz")).suffix
    if kind in (".yaml", ".yml"):
        file = YamlFile(path, most_items=most)
        return file, file.value(as_text=True)
    readers = {".json": _read_json, ".jsonl": _read_json, ".ndjson": _read_json, ".csv": _read_csv, ".tsv": _read_csv}
    if kind not in readers:
        raise InputError(f"{shown(path)}: is not a supported type of task file. Use .yaml, .json, .jsonl or .csv.")
    readers[kind](rows := _Rows(path, most, prompt_column), read_text(path))
    return rows, rows.rows


def _without_repeats(pairs: list[tuple[str, Json]]) -> JsonObject:
    if len(found := dict(pairs)) < len(pairs):
        names = [name for name, _ in pairs]
        raise KeyError(next(name for name in names if names.count(name) > 1))
    return found


def _read_json(rows: _Rows, text: str) -> None:
    """One list of objects, or one object after another.

    `json` parses each row. It cannot say on which line a row of a list starts, so the rows are handed to it one by one.
    """
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats)
    position, line = 0, 1

    def advance(to: int) -> str:
        nonlocal position, line
        end = _SPACE.match(text, to).end()  # type: ignore[union-attr]
        position, line = end, line + text.count("\n", position, end)
        return text[end : end + 1]

    in_list = advance(0) == "["
    while advance(position + in_list) not in ("", "]"):
        try:
            row, end = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            raise rows.at(error.lineno, f"is not valid JSON: {error.msg}. Correct column {error.colno}.") from None
        except KeyError as error:
            raise rows.at(line, f"{error.args[0]}: this key appears twice in one task. Remove one.") from None
        except (RecursionError, ValueError):
            raise rows.at(line, "is nested too deeply, or holds too long a number. Simplify it.") from None
        rows.add(row, line)
        if advance(end) != "," and in_list:
            break
    if (in_list and text[position:].strip() != "]") or (not in_list and position < len(text)):
        raise rows.at(line, "is not valid JSON: a comma or a bracket is missing or left over, or the file is cut off.")


def _header_line(rows: _Rows, lines: list[str]) -> int:
    """Spreadsheets put titles and `sep=;` above the header."""
    table = [{plain_name(cell.strip("\"' ")) for cell in re.split(r"[,;\t|]", line)} - {""} for line in lines]
    others = {plain_name(rows.prompt_column or "").partition(".")[0], *PROMPT_COLUMNS}
    for least_cells in (2, 1):  # a cell that stands alone may be a title
        for number, cells in enumerate(table):
            ours = any(re.fullmatch(r"\W*(prompt|text)\W*", cell) for cell in cells)
            if ours or (cells & others and len(cells) >= least_cells):
                return number
    raise rows.at(
        1,
        f"has no header row with a column `{rows.prompt_column or 'prompt'}`. Start it with `id,prompt,tests`, "
        "or name the columns with `fields: {prompt: ..., expected: ...}` beside `file` in the suite.",
    )


def _read_csv(rows: _Rows, text: str) -> None:
    lines = text.split("\n")
    rows.only_text = True
    first = _header_line(rows, lines[:50])
    limit = csv.field_size_limit(len(text) + 1)
    delimiter = max(",;\t|", key=lines[first].count)
    reader = csv.reader(io.StringIO("\n".join(lines[first:])), delimiter=delimiter, strict=True, skipinitialspace=True)
    line = first + 1
    try:
        header = [name.strip() for name in next(reader)]
        if repeated := [name for name in header if name and header.count(name) > 1]:
            raise rows.at(line, f"{repeated[0]}: this column appears twice. Remove or rename one.")
        line = first + reader.line_num + 1
        for cells in reader:
            named = [name for name in header if name]
            if any(
                cell.strip()
                for name, cell in zip([*header, *[""] * len(cells)], cells, strict=False)
                if not name and name not in header[:1]
            ):
                raise rows.at(
                    line, f"has more cells than the {len(named)} columns. Quote cells that hold `{delimiter}`."
                )
            if any(map(str.strip, cells)) and [cell.strip() for cell in cells] != header:
                rows.add({name: cell for name, cell in zip(header, cells, strict=False) if name and cell.strip()}, line)
            line = first + reader.line_num + 1
    except csv.Error as error:
        raise rows.at(
            line, f"is not valid CSV: {error}. Close each quote, and double the quotes inside a cell."
        ) from None
    finally:
        csv.field_size_limit(limit)
