"""Replaces attributes of other people's classes, and puts them back."""

from collections.abc import Callable
from contextlib import ExitStack

Replace = Callable[[object, str, object], None]
"""Takes the owner, the attribute's name and the new value."""


def replacer(undo: ExitStack) -> Replace:
    def replace(owner: object, name: str, value: object) -> None:
        undo.callback(setattr, owner, name, getattr(owner, name))
        setattr(owner, name, value)

    return replace
