"""Finds providers, scorers, task formats, environments and kinds of agent: ours, and those of other packages.

Each is an entry point in the group `agentbench.KIND`, and is imported when it is first asked for.
"""

from functools import cache
from importlib import metadata
from typing import Any, Literal, TypeVar

from agentbench.core.errors import InputError, describe

T = TypeVar("T")
Kind = Literal["providers", "scorers", "task_formats", "environments", "agents"]
_DISTRIBUTION = "pytest-agentbench"


@cache
def _entry_points(*, built_in: bool) -> list[metadata.EntryPoint]:
    """Ours are read apart, so that a run which uses no other package need not open every package's metadata."""
    packages = [metadata.distribution(_DISTRIBUTION)] if built_in else metadata.distributions()
    return [entry for package in packages for entry in package.entry_points if entry.group.startswith("agentbench.")]


def _of_kind(kind: Kind, *, built_in: bool) -> list[metadata.EntryPoint]:
    return [entry for entry in _entry_points(built_in=built_in) if entry.group == f"agentbench.{kind}"]


def names(kind: Kind) -> list[str]:
    """Every name of this kind, the built-in ones first."""
    ours, every = (_of_kind(kind, built_in=each) for each in (True, False))
    return list(dict.fromkeys([*(entry.name for entry in ours), *sorted(entry.name for entry in every)]))


@cache
def load(kind: Kind, name: str) -> Any:
    """What is registered under this name, or None. No package can take over a built-in name."""
    for built_in in (True, False):
        # A package that is on the path twice is listed twice.
        if found := {entry.value: entry for entry in _of_kind(kind, built_in=built_in) if entry.name == name}:
            break
    else:
        return None
    packages = " and ".join(sorted(entry.dist.name for entry in found.values() if entry.dist))
    if len(found) > 1:
        raise InputError(f"The packages {packages} each add `{name}` to agentbench.{kind}. Uninstall one.")
    try:
        return found.popitem()[1].load()
    except Exception as error:
        raise InputError(
            f"`{name}` of the package {packages} cannot be loaded: {describe(error)}. Fix or uninstall that package."
        ) from error


def load_class(kind: Kind, name: str, base: type[T]) -> type[T] | None:
    """The subclass of `base` that an entry point names, or None if there is no such entry point."""
    found = load(kind, name)
    if found is None or (isinstance(found, type) and issubclass(found, base)):
        return found
    raise InputError(f"`{name}` in agentbench.{kind} is not a subclass of {base.__name__}. Fix its package.")
