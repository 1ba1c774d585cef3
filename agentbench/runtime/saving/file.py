"""The file that holds a saved role or team."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from agentbench.core.errors import InputError, shown
from agentbench.core.files import read_text, replace_file
from agentbench.runtime.folders import storage_folder
from agentbench.runtime.stored_values import UnknownClass, Unsaveable

FORMAT = 1
Saved = dict[str, Any]


def write(kind: str, folder: str | Path | None, content: Callable[[], Saved]) -> Path:
    """Returns the folder."""
    folder = storage_folder() / kind if folder is None else Path(folder)
    try:
        text = json.dumps({"format": FORMAT, kind: content()}, ensure_ascii=False, indent=1)
    except Unsaveable as error:
        raise InputError(
            f"The {kind} cannot be saved: {error}. Annotate the field with a type that pydantic can rebuild, or "
            "declare it with `Field(default=None, exclude=True)` and set it in the constructor."
        ) from None
    replace_file(folder / f"{kind}.json", f"{text}\n")
    return folder


@contextmanager
def reading(kind: str, folder: str | Path) -> Iterator[Saved]:
    path = Path(folder) if Path(folder).is_file() else Path(folder, f"{kind}.json")
    if not path.exists():
        raise FileNotFoundError(f"There is no {shown(path)}. Give the folder that `serialize` was given.")
    try:
        data = json.loads(read_text(path))
        if not (isinstance(data, dict) and {"format", kind} <= data.keys()):
            raise InputError(f"{shown(path)}: is not a {kind} that agentbench saved. MetaGPT's files cannot be read.")
        if data["format"] > FORMAT:
            raise InputError(f"{shown(path)}: was written by a later agentbench. Upgrade to read it.")
        yield data[kind]
    except UnknownClass as error:
        raise InputError(f"{shown(path)}: {error}. Import or define it under that name before loading.") from None
    except (LookupError, ValueError, TypeError, AttributeError, RecursionError) as error:
        raise InputError(
            f"{shown(path)}: cannot be loaded: {type(error).__name__}: {error}. "
            "Either the file is damaged, or a class has changed so that it no longer fits."
        ) from error
