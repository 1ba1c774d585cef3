"""Waiting, written once for sync and async callers: a generator yields its pauses, and the caller takes them."""

import asyncio
import time
from collections.abc import Generator, Iterator
from concurrent import futures
from contextlib import closing
from contextvars import ContextVar
from typing import NamedTuple


class Pause(NamedTuple):
    seconds: float
    """With 0, the event loop makes one round."""
    until: futures.Future[None] | None = None
    """What ends it early."""


Pauses = Generator[Pause, None, None]
Steps = Generator[Pause | bytes, None, None]
"""The pieces of a body, none of them empty, with pauses between them."""

_is_async: ContextVar[bool] = ContextVar("agentbench_is_async", default=False)


def running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None


def would_block_a_loop() -> bool:
    """Asked by a generator of pauses. A sync call in an event loop cannot wait for the loop's other calls."""
    return not _is_async.get() and running_loop() is not None


def pieces(steps: Steps) -> Iterator[bytes]:
    with closing(steps):
        for step in steps:
            if isinstance(step, bytes):
                yield step
            else:
                _take(step)


def _take(pause: Pause) -> None:
    if pause.until:
        futures.wait([pause.until], pause.seconds)
    elif pause.seconds:
        time.sleep(pause.seconds)


def _next_of(steps: Steps) -> Pause | bytes | None:
    token = _is_async.set(True)
    try:
        return next(steps, None)
    finally:
        _is_async.reset(token)


async def _take_async(pause: Pause) -> None:
    if not running_loop():  # trio
        _take(pause)
    elif pause.until:
        await asyncio.wait([asyncio.wrap_future(pause.until)], timeout=pause.seconds)
    else:
        await asyncio.sleep(pause.seconds)


async def next_piece(steps: Steps) -> bytes:
    """Empty at the end."""
    try:
        while isinstance(step := _next_of(steps), Pause):
            await _take_async(step)
    except BaseException:
        steps.close()
        raise
    return step or b""


def wait(pauses: Pauses) -> None:
    next(pieces(pauses), None)


async def wait_async(pauses: Pauses) -> None:
    await next_piece(pauses)
