"""Reads tasks from CSV or TSV, as spreadsheets export them."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import zip_longest

from agentbench.core.json_values import Json
from agentbench.tasks.columns import CHAT_COLUMNS, PROMPT_COLUMNS, plain_name
from agentbench.tasks.formats import FileFormat


class Csv(FileFormat):
    only_text = True

    def _header_line(self, lines: list[str]) -> int:
        """Spreadsheets put titles and `sep=;` above the header."""
        table = [{plain_name(cell.strip("\"' ")) for cell in re.split(r"[,;\t|]", line)} - {""} for line in lines]
        others = {plain_name(self.prompt_column or "").partition(".")[0], *PROMPT_COLUMNS, *CHAT_COLUMNS}
        for least_cells in (2, 1):  # a cell that stands alone may be a title
            for number, cells in enumerate(table):
                ours = any(re.fullmatch(r"\W*(prompt|text)\W*", cell) for cell in cells)
                if ours or (cells & others and len(cells) >= least_cells):
                    return number
        raise self.error_at(
            1,
            f"has no header row with a column `{self.prompt_column or 'prompt'}`. Start it with `id,prompt,tests`, "
            "or name the columns with `fields: {prompt: ..., expected: ...}` beside `file` in the suite.",
        )

    def rows(self, text: str) -> Iterator[tuple[int, Json]]:
        lines = text.split("\n")
        first = self._header_line(lines[:50])
        limit = csv.field_size_limit(len(text) + 1)
        delimiter = max(",;\t|", key=lines[first].count)
        reader = csv.reader(
            io.StringIO("\n".join(lines[first:])), delimiter=delimiter, strict=True, skipinitialspace=True
        )
        line = first + 1
        try:
            header = [name.strip() for name in next(reader)]
            if repeated := [name for name in header if name and header.count(name) > 1]:
                raise self.error_at(line, f"{repeated[0]}: this column appears twice. Remove or rename one.")
            line = first + reader.line_num + 1
            for cells in reader:
                pairs = list(zip_longest(header, cells, fillvalue=""))
                if header[0] and any(cell.strip() for name, cell in pairs if not name):
                    count = len(list(filter(None, header)))
                    raise self.error_at(
                        line, f"has more cells than the {count} columns. Quote cells that hold `{delimiter}`."
                    )
                if any(map(str.strip, cells)) and [cell.strip() for cell in cells] != header:
                    yield line, {name: cell for name, cell in pairs if name and cell.strip()}
                line = first + reader.line_num + 1
        except csv.Error as error:
            raise self.error_at(
                line, f"is not valid CSV: {error}. Close each quote, and double the quotes inside a cell."
            ) from None
        finally:
            csv.field_size_limit(limit)
