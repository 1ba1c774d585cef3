"""Calls that may or may not be async."""

import asyncio
import inspect
from collections.abc import Awaitable
from typing import TypeVar, overload

T = TypeVar("T")


@overload
def finish(result: Awaitable[T]) -> T: ...
@overload
def finish(result: object) -> object: ...
def finish(result: object) -> object:
    """What a function gave, or will give if it is async."""
    if not inspect.isawaitable(result):
        return result
    # Not `Runner.run`, whose handling of Ctrl-C costs as much as replaying a call.
    with asyncio.Runner() as runner:
        return runner.get_loop().run_until_complete(result)
