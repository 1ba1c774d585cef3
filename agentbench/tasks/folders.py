"""A task that is a folder."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, InstanceOf

from agentbench.core.errors import InputError, shown, suggestion
from agentbench.core.json_values import digest
from agentbench.core.source import Key, Source
from agentbench.tasks.formats import PATH_FIELDS, typed_path
from agentbench.tasks.task import TaskSpec

if TYPE_CHECKING:  # a suite without folders does not load this module
    from agentbench.environments.trees import Tree

FOLDER_FIELDS = ("workspace", "hidden", "check")
DEFAULT_CHECK = "python -m pytest -q"
_ADD_TESTS = "Add the tests, or remove this key."


class Contents(NamedTuple):
    start: "Tree"
    hidden: "Tree"
    solution: "Tree | None"


@dataclass(frozen=True)
class Folders:
    read: Callable[[], Contents]
    """Each episode reads the folders again, so that a suite's are never all in memory. A mistake is an InputError.

    This has to survive pickle, so it is no closure.
    """
    shown: Path | None
    """The folder that the agent gets whole."""
    private: tuple[Path, ...]
    has_hidden: bool
    has_solution: bool

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @cached_property
    def digest(self) -> str:
        from agentbench.environments.trees import tree_digest

        return digest(*(tree_digest(tree or {}) for tree in self.read()))


class FolderTask(TaskSpec):
    folders: InstanceOf[Folders] = Field(exclude=True, repr=False)
    check: str | None = None
    """The command that checks the folder. None where other scorers decide alone."""
    must_pass: tuple[str, ...] = ()
    """The ids of the tests that have to pass. Without any, they are those that pass with the solution."""


def command_of_a_check(command: str) -> str:
    if not command.strip():
        raise ValueError(f"is empty, so it could not fail. Write a command such as `{DEFAULT_CHECK}`.")
    return command


class _FolderKeys(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    workspace: str | None = None
    hidden: str | None = None
    solution: str | None = None
    check: Annotated[str, AfterValidator(command_of_a_check)] | None = None


def original(path: Path) -> "Tree":
    from agentbench.environments.trees import MOST_BYTES, MOST_FILES, Unfit, read_original

    try:
        return read_original(path)
    except Unfit as unfit:
        raise InputError(
            f"{shown(path)}: {unfit}. A task's folder may hold {MOST_FILES:,} files and {MOST_BYTES // 2**20} MB, "
            "and links only to its own files."
        ) from None


def folder_task(source: Source, fields: dict[str, Any], place: Key) -> FolderTask:
    """Make a task from its fields. The paths in them are relative to their source."""
    keys = source.validate(_FolderKeys, fields, place)
    paths: dict[str, Path] = {}
    for field in PATH_FIELDS:
        if (name := getattr(keys, field)) is not None:
            with source.blaming([*place, field]):
                paths[field] = _folder(source.path if source.path.is_dir() else source.path.parent, name)
    start, hidden, solution = map(paths.get, PATH_FIELDS)

    if_empty = hidden and source.error([*place, "hidden"], f"{shown(hidden)} has no files. {_ADD_TESTS}")
    read = partial(_read, start, hidden, solution, str(if_empty))
    folders = Folders(read, start, tuple(filter(None, [hidden, solution])), bool(hidden), bool(solution))
    others = {name: value for name, value in fields.items() if name not in _FolderKeys.model_fields}
    return source.validate(FolderTask, {**others, "folders": folders, "check": keys.check}, place)


def _read(start: Path | None, hidden: Path | None, solution: Path | None, if_empty: str) -> Contents:
    tests = original(hidden) if hidden else {}
    if hidden and not tests:
        raise InputError(if_empty)
    return Contents(original(start) if start else {}, tests, original(solution) if solution else None)


def _folder(beside: Path, name: str) -> Path:
    if not name.strip() or not name.isprintable() or len(name) > 250:
        raise ValueError("should be the path of a folder, since this task has a workspace.")
    if (path := typed_path(beside, name)).is_dir():
        return path.resolve()
    if path.exists():
        raise ValueError(f"{shown(path)} is a file. Put it into a folder, and name that.")
    others = [str(Path(name).with_name(other.name)) for other in sorted(path.parent.glob("*/"))]
    hint = suggestion(name, others) if others else "Create it, or correct the path."
    raise ValueError(f"there is no folder {shown(path)}; the path is relative to this file. {hint}")
