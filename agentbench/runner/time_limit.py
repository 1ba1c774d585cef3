"""Ends an agent that hangs, or that goes on after a call that is not in its cassette."""

import contextvars
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, nullcontext
from typing import NoReturn, TypeVar

from agentbench.calls.player import Player
from agentbench.core.cancellation import Stale
from agentbench.trace.trace import abandon

T = TypeVar("T")
_SECONDS_TO_UNWIND = 0.5
"""After a miss an agent has this long to clean up. One that catches it and sleeps is then interrupted."""


def within(seconds: float, work: Callable[[], T], give_up: Callable[[], NoReturn], player: Player | None = None) -> T:
    """The result of `work`, unless it takes too long: then `give_up` raises. A miss of `player` raises Stale."""

    def end() -> NoReturn:
        if player and player.lacks_a_call:
            _end_as_stale()
        give_up()

    if not _can_use_timer():
        return _in_thread(seconds, work, end, player)
    with _alarm(seconds, end, player):
        return work()


@contextmanager
def ending_after_a_miss(player: Player) -> Iterator[None]:
    """For a test, which has no time limit of ours and cannot be moved to a thread."""
    with _alarm(0, _end_as_stale, player) if _can_use_timer() and not player.session.recording else nullcontext():
        yield


def _end_as_stale() -> NoReturn:
    raise Stale("the agent went on after a call that is not in its cassette")


def _can_use_timer() -> bool:
    """A timer that is already set belongs to someone else, such as pytest-timeout."""
    on_main = threading.current_thread() is threading.main_thread()
    return on_main and hasattr(signal, "setitimer") and not signal.getitimer(signal.ITIMER_REAL)[0]


@contextmanager
def _at_first_miss(player: Player | None, act: Callable[[], object]) -> Iterator[None]:
    lock, waiting = threading.RLock(), [act]

    def on_halt() -> None:
        with lock:  # a miss in another thread must not set a timer after its handler is gone
            if player and player.lacks_a_call and waiting:
                waiting.pop()()

    if player:
        player.on_halt.append(on_halt)
    try:
        yield
    finally:
        with lock:
            waiting.clear()


@contextmanager
def _alarm(seconds: float, end: Callable[[], NoReturn], player: Player | None) -> Iterator[None]:
    previous = signal.signal(signal.SIGALRM, lambda *_: end())
    signal.setitimer(signal.ITIMER_REAL, seconds, 1)  # again each second, in case the agent catches it
    try:
        with _at_first_miss(player, lambda: signal.setitimer(signal.ITIMER_REAL, *[_SECONDS_TO_UNWIND] * 2)):
            yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)


def _in_thread(seconds: float, work: Callable[[], T], end: Callable[[], NoReturn], player: Player | None) -> T:
    outcome: Future[T] = Future()
    over = threading.Event()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)
        over.set()

    thread = threading.Thread(target=contextvars.copy_context().run, args=(run,), daemon=True)
    with _at_first_miss(player, over.set):
        thread.start()
        if over.wait(seconds):
            thread.join(_SECONDS_TO_UNWIND)
    if not outcome.done():
        abandon()  # a thread cannot be ended, but its next call will be refused
        end()
    return outcome.result()
