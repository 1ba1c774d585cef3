"""Imports the function or class that a suite names, and waits for a result that may be async."""

import asyncio
import importlib
import inspect
import sys
import traceback
from collections.abc import Awaitable
from pathlib import Path
from typing import TypeVar, overload

from agentbench.core.errors import describe, shown, suggestion

T = TypeVar("T")
_suite_folders: set[Path] = set()


class ImportFailed(ValueError):
    """The module exists, but importing it raised an exception."""


def _prefer(folder: Path) -> None:
    """Put a suite's folder first, and forget modules of the same names that came from another suite's."""
    if sys.path[:1] != [str(folder)]:
        sys.path[:] = [str(folder), *(entry for entry in sys.path if entry != str(folder))]
    _suite_folders.add(folder)
    if not (others := _suite_folders - {folder}):
        return
    for name in {path.stem for path in (*folder.glob("*.py"), *folder.glob("*/"))} - {"conftest"}:
        file = Path(getattr(sys.modules.get(name), "__file__", None) or "")
        if file.parent in others or (file.stem == "__init__" and file.parent.parent in others):
            for loaded in [loaded for loaded in sys.modules if loaded.partition(".")[0] == name]:
                del sys.modules[loaded]


def import_object(reference: str, folder: Path) -> object:
    """The object that `module:name` names. A ValueError says why there is none."""
    module_name, _, name = reference.partition(":")
    if not all(part.isidentifier() for part in (*module_name.split("."), *name.split("."))):
        raise ValueError(f"`{reference}` should be `module:name`, such as `agentbench.agents:SimpleCoder`.")
    module_name = module_name.removesuffix(".py")
    _prefer(folder)
    importlib.invalidate_caches()
    try:
        found = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}."):
            beside = [path.stem for path in folder.glob("*.py")]
            hint = suggestion(module_name, [*beside, "agentbench.agents"])
            raise ValueError(f"there is no module `{module_name}`, beside the suite or installed. {hint}") from None
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.name == "<module>"]
        where = f" at {shown(Path(frames[0].filename))}:{frames[0].lineno}" if frames else ""
        raise ImportFailed(f"importing `{module_name}` raised {describe(error)}{where}. Fix that module.") from None
    for part in name.split("."):
        if not hasattr(found, part):
            public = [known for known in dir(found) if not known.startswith("_") and callable(getattr(found, known))]
            raise ValueError(f"`{module_name}` has no `{part}`. {suggestion(part, public)}")
        found = getattr(found, part)
    return found


@overload
def finish(result: Awaitable[T]) -> T: ...
@overload
def finish(result: object) -> object: ...
def finish(result: object) -> object:
    """Return a function's result, and wait for it first if the function is async."""
    if not inspect.isawaitable(result):
        return result
    # Not `Runner.run`, whose handling of Ctrl-C costs as much as replaying a call.
    with asyncio.Runner() as runner:
        return runner.get_loop().run_until_complete(result)
