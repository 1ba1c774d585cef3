"""Keeps the garbage collector from walking the same objects again and again."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_ALLOCATIONS_BETWEEN_COLLECTIONS = 20_000


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """Items, modules and an episode's calls are long-lived. A threshold that is already high, or off, is left alone."""
    young, *older = gc.get_threshold()
    if not 0 < young < _ALLOCATIONS_BETWEEN_COLLECTIONS:
        yield
        return
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS, *older)
    try:
        yield
    finally:
        gc.set_threshold(young, *older)
        gc.unfreeze()
