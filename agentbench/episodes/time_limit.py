"""Ends an agent that hangs."""

import contextvars
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import NoReturn, TypeVar

from agentbench.tracing.trace import abandon

T = TypeVar("T")


def within(seconds: float, work: Callable[[], T], give_up: Callable[[], NoReturn]) -> T:
    """The result of `work`, unless it takes too long: then `give_up` raises."""
    on_main = threading.current_thread() is threading.main_thread()
    # A timer that is already set belongs to someone else, such as pytest-timeout.
    if on_main and hasattr(signal, "setitimer") and not signal.getitimer(signal.ITIMER_REAL)[0]:
        return _by_signal(seconds, work, give_up)
    return _in_thread(seconds, work, give_up)


def _by_signal(seconds: float, work: Callable[[], T], give_up: Callable[[], NoReturn]) -> T:
    def alarm(*_: object) -> None:
        give_up()

    previous = signal.signal(signal.SIGALRM, alarm)
    signal.setitimer(signal.ITIMER_REAL, seconds, 1)  # again each second, in case the agent catches it
    try:
        return work()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)


def _in_thread(seconds: float, work: Callable[[], T], give_up: Callable[[], NoReturn]) -> T:
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    thread = threading.Thread(target=contextvars.copy_context().run, args=(run,), daemon=True)
    thread.start()
    thread.join(seconds)
    if not outcome.done():
        abandon()  # a thread cannot be ended, but its next call will be refused
        give_up()
    return outcome.result()
