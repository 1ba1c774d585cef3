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
_SETTINGS = {
    "pytest.toml": "pytest",
    "pytest.ini": "pytest",
    "pyproject.toml": "tool.pytest.ini_options",
    "tox.ini": "pytest",
    "setup.cfg": "tool:pytest",
}
"""The files in which pytest looks for its settings, each with the section."""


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


def _to_find(package: str, folder: Path) -> str | None:
    """What to add so that Python finds a package of the project. None if there is none above the suite's folder."""
    above = [folder.resolve(), *folder.resolve().parents]
    settings = next((each / name for each in above for name in _SETTINGS if (each / name).is_file()), None)
    root = settings.parent if settings else Path.cwd()
    places = (root, root / "src", *(each for each in above if each.is_relative_to(root)), *sorted(root.glob("*/")))
    if not (
        place := next((p for p in places if (p / f"{package}.py").exists() or any(p.glob(f"{package}/*.py"))), None)
    ):
        return None
    path, file = place.relative_to(root).as_posix(), settings or root / "pytest.ini"
    line = f'pythonpath = ["{path}"]' if file.suffix == ".toml" else f"pythonpath = {path}"
    section = _SETTINGS[file.name]
    if file.name == "pyproject.toml" and "[tool.pytest]" in file.read_text("utf-8", "replace"):
        section = "tool.pytest"  # pytest refuses a file that has both
    return (
        f"To import the project's `{package}`, add `{line}` under [{section}] in {shown(file)}, or install the project."
    )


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
        missing = error.name or "" if isinstance(error, ModuleNotFoundError) else ""
        fix = _to_find(missing, folder) if missing.isidentifier() else None
        if missing and f"{module_name}.".startswith(f"{missing}."):
            beside = [path.stem for path in folder.glob("*.py")]
            hint = fix or suggestion(module_name, [*beside, "agentbench.agents"])
            raise ValueError(f"there is no module `{module_name}`, beside the suite or installed. {hint}") from None
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.name == "<module>"]
        where = f" at {shown(Path(frames[0].filename))}:{frames[0].lineno}" if frames else ""
        fix = fix or ("Install that package, or correct the import." if missing else "Fix that module.")
        raise ImportFailed(f"importing `{module_name}` raised {describe(error)}{where}. {fix}") from None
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
