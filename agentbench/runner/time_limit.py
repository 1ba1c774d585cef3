"""Ends an agent or a scorer that hangs, and an agent that goes on after a call that is not in its cassette."""

import contextvars
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, nullcontext
from typing import NoReturn, TypeVar

from agentbench.core.cancellation import Cancellation, Stale
from agentbench.core.context import OWN_THREAD, abandon
from agentbench.core.errors import describe
from agentbench.environments.interface import SandboxError
from agentbench.scorers.scorer import Score, Scorer, ScorerContext, ScorerError, UnsoundTask

T = TypeVar("T")
_SECONDS_TO_UNWIND = 0.5
"""After a miss an agent has this long to clean up. One that catches it and sleeps is then interrupted."""


def within(seconds: float, work: Callable[[], T], give_up: Callable[[], NoReturn], cancellation: Cancellation) -> T:
    """The result of `work`, unless it takes too long: then `give_up` raises. After a miss it raises Stale."""

    def end() -> NoReturn:
        if cancellation.lacks_a_call:
            _end_as_stale()
        give_up()

    if not _can_use_timer():
        return _in_thread(seconds, work, end, cancellation)
    with _alarm(seconds, end, cancellation):
        return work()


@contextmanager
def ending_after_a_miss(cancellation: Cancellation) -> Iterator[None]:
    """End a replayed test that goes on after a miss. A test has no time limit of ours, and cannot move to a thread."""
    with _alarm(0, _end_as_stale, cancellation) if _can_use_timer() else nullcontext():
        yield


def _end_as_stale() -> NoReturn:
    raise Stale("the agent went on after a call that is not in its cassette")


def _can_use_timer() -> bool:
    """A timer that is already set belongs to someone else, such as pytest-timeout."""
    on_main = threading.current_thread() is threading.main_thread()
    return on_main and hasattr(signal, "setitimer") and not signal.getitimer(signal.ITIMER_REAL)[0]


@contextmanager
def _at_first_miss(cancellation: Cancellation, act: Callable[[], object]) -> Iterator[None]:
    lock, waiting = threading.RLock(), [act]

    def on_cancel() -> None:
        with lock:  # a miss in another thread must not set a timer after its handler is gone
            if cancellation.lacks_a_call and waiting:
                waiting.pop()()

    try:
        with cancellation.on_cancel(on_cancel):
            yield
    finally:
        with lock:
            waiting.clear()


@contextmanager
def _alarm(seconds: float, end: Callable[[], NoReturn], cancellation: Cancellation) -> Iterator[None]:
    previous = signal.signal(signal.SIGALRM, lambda *_: end())
    signal.setitimer(signal.ITIMER_REAL, seconds, 1)  # again each second, in case the agent catches it
    try:
        with _at_first_miss(cancellation, lambda: signal.setitimer(signal.ITIMER_REAL, *[_SECONDS_TO_UNWIND] * 2)):
            yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)


def _in_thread(seconds: float, work: Callable[[], T], end: Callable[[], NoReturn], cancellation: Cancellation) -> T:
    outcome: Future[T] = Future()
    over = threading.Event()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)
        over.set()

    thread = threading.Thread(
        target=contextvars.copy_context().run, args=(run,), name=f"{OWN_THREAD}agent", daemon=True
    )
    with _at_first_miss(cancellation, over.set):
        thread.start()
        if over.wait(seconds):
            thread.join(_SECONDS_TO_UNWIND)
    if not outcome.done():
        abandon()  # a thread cannot be ended, but its next call will be refused
        end()
    return outcome.result()


class ScorerHung(ScorerError):
    pass


class _TimeIsUp(BaseException):
    """Not an `Exception`, which a scorer's retry loop would catch."""


def run_scorer(scorer: Scorer, context: ScorerContext, seconds: float) -> Score:
    """Run one scorer, which may be anybody's code. A ScorerError says why there is no score."""
    late = False

    def give_up() -> NoReturn:
        nonlocal late
        late = True
        raise _TimeIsUp

    try:
        if not scorer.may_hang:
            return scorer.score(context)
        score = within(seconds, lambda: scorer.score(context), give_up, Cancellation())
        if late:  # the scorer caught even that
            give_up()
        return score
    except _TimeIsUp:
        raise ScorerHung(
            f"The scorer {scorer.name} did not finish in {seconds:g} s. Fix it, or raise `timeout` in the suite."
        ) from None
    except UnsoundTask:
        raise
    except (Exception, SystemExit) as error:
        cause = error if isinstance(error, ScorerError | SandboxError) else describe(error)
        raise ScorerError(f"The scorer {scorer.name} broke: {cause}") from error
