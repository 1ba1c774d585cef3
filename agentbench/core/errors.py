"""Mistakes in what a user gave us, and the parts that their messages have in common."""

import difflib
import os
from collections.abc import Iterable, Sequence
from pathlib import Path


class InputError(Exception):
    """A mistake in a user's file. The message is all that they need to see."""


def shown(path: Path) -> str:
    relative = os.path.relpath(path)
    return str(path.resolve()) if relative.startswith("../..") else relative


def close_match(word: str, known: Sequence[str]) -> str | None:
    """The known word that this one is likely a misspelling of."""
    close = difflib.get_close_matches(word, known, n=1) or difflib.get_close_matches(word.lower(), known, n=1)
    return close[0] if close else None


def suggestion(word: str, known: Iterable[str]) -> str:
    known = list(known)
    close = close_match(word, known)
    if close:
        return f"Did you mean `{close}`?"
    return f"Use one of: {', '.join(known[:30])}." if known else "Check the name."


def describe(error: BaseException) -> str:
    text = str(error)
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def class_in(description: str) -> str:
    """The exception's class in what `describe` gave. A stored trace has nothing else to tell it by."""
    return description.partition(":")[0]


class LLMError(Exception):
    """The model could not be asked."""


class NoModel(LLMError, InputError):
    """No settings name a model."""


class ContextOverflow(LLMError):
    """The prompt is longer than the model's context."""
