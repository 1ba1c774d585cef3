"""A trace, and the context variable that nests spans in it."""

import atexit
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from contextvars import ContextVar
from functools import wraps
from inspect import iscoroutinefunction
from typing import Any, Generic, NoReturn, TypeVar, cast

from agentbench.core.errors import describe
from agentbench.core.usage import Usage
from agentbench.trace.spans import ActSpan, AsideSpan, LlmSpan, RunSpan, Span, ThinkSpan, ToolRequest, ToolSpan

S = TypeVar("S", bound=Span)
T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])


class Trace:
    """What an agent did, as plain values. The `agent_trace` fixture is one of these.

    `spans` has everything. The other properties leave out what happened inside `aside`.
    """

    def __init__(self, spans: list[Span] | None = None) -> None:
        self.spans: list[Span] = spans or []
        self._lock = threading.Lock()
        self._abandoned = False
        self._cleanup = ExitStack()
        self._attached: dict[object, object] = {}

    def __repr__(self) -> str:
        return f"<Trace actions={self.actions} stop_reason={self.stop_reason!r}>"

    @property
    def actions(self) -> list[str]:
        """The name of each action taken, in order."""
        return [act.action for act in self.own(ActSpan) if act.action]

    @property
    def decisions(self) -> list[ThinkSpan]:
        """Each call of `_think`, with its `prompt`, `reply` and `action`."""
        return self.own(ThinkSpan)

    @property
    def llm_calls(self) -> list[LlmSpan]:
        return self.own(LlmSpan)

    @property
    def tool_calls(self) -> list[ToolSpan]:
        return self.own(ToolSpan)

    @property
    def tool_requests(self) -> list[ToolRequest]:
        """The `name` and `arguments` of each tool that the model asked for, whether or not it is `@recorded`."""
        return [request for call in self.llm_calls for request in call.tool_requests]

    @property
    def stop_reason(self) -> str | None:
        """Why the last run that had news ended. A role run from inside another role does not count."""
        runs = [
            run
            for run in self.own(RunSpan)
            if run.stop_reason and not any(isinstance(above, RunSpan) for above in self.ancestors(run))
        ]
        return runs[-1].stop_reason if runs else None

    @property
    def usage(self) -> Usage:
        return Usage.of(*self.llm_calls)

    def of_kind(self, kind: type[S]) -> list[S]:
        return [step for step in self.spans if isinstance(step, kind)]

    def own(self, kind: type[S]) -> list[S]:
        """The spans of this kind that are not inside an `aside`."""
        if AsideSpan not in map(type, self.spans):
            return self.of_kind(kind)
        aside: set[int | None] = set()
        for step in self.spans:
            if step.parent in aside or isinstance(step, AsideSpan):
                aside.add(step.id)
        return [step for step in self.of_kind(kind) if step.id not in aside]

    def ancestors(self, step: Span) -> Iterator[Span]:
        """The spans around this one, nearest first."""
        while step.parent is not None:
            step = self.spans[step.parent]
            yield step


_position: ContextVar[tuple[Trace, Span | None] | None] = ContextVar("agentbench_position", default=None)


_running: list[Trace] = []


@contextmanager
def tracing(trace: Trace) -> Iterator[Trace]:
    token = _position.set((trace, None))
    _running.append(trace)
    try:
        with trace._cleanup:
            yield trace
    finally:
        _running.remove(trace)
        _position.reset(token)


def running_traces() -> list[Trace]:
    return list(_running)


def _where() -> tuple[Trace, Span | None] | None:
    position = _position.get()
    if position and (position[0] in _running or position[0]._abandoned):
        return position
    # A thread or an event loop that is older than the episode does not have its context.
    running = running_traces()
    return (running[0], None) if len(running) == 1 else None


def current_trace() -> Trace | None:
    position = _where()
    return position[0] if position else None


def abandon() -> None:
    """Keep what is still running under the current trace, so that it is not taken for part of a later episode."""
    if trace := current_trace():
        trace._abandoned = True


def at_end(cleanup: Callable[[], None]) -> None:
    """Call it when the current trace ends; without one, when Python does."""
    if trace := current_trace():
        trace._cleanup.callback(cleanup)
    else:
        atexit.register(cleanup)


def is_tracing() -> bool:
    return bool(_running) or current_trace() is not None


class Attachment(Generic[T]):
    """A value that belongs to the current trace, and so follows the episode into its tasks and threads."""

    def get(self, trace: Trace | None = None) -> T | None:
        trace = trace or current_trace()
        return cast("T | None", trace._attached.get(self)) if trace else None

    def set(self, value: T) -> T:
        trace = current_trace()
        assert trace is not None, "nothing is being traced"
        trace._attached[self] = value
        return value


def open_spans() -> Iterator[Span]:
    """The spans in progress, innermost first."""
    position = _where()
    if position and position[1]:
        yield position[1]
        yield from position[0].ancestors(position[1])


def add(step: S) -> S:
    """Put a span under the one in progress. Without a trace it is kept nowhere."""
    if position := _where():
        trace, parent = position
        if parent:
            step.parent = parent.id
            step.role = step.role or parent.role
        with trace._lock:
            step.id = len(trace.spans)
            trace.spans.append(step)
    return step


@contextmanager
def enter(step: S) -> Iterator[S]:
    """Add a span, and make it the parent of those that start inside the block."""
    trace = current_trace()
    token = _position.set((trace, add(step)) if trace else None)
    try:
        yield step
    except BaseException as error:
        step.error = describe(error)
        raise
    finally:
        _position.reset(token)


def span(name: str) -> "_Step":
    """Mark a step of your own: `with span("search") as step: ...`. Set `step.output` to show its result.

    It can also decorate a function, plain or async.
    """
    return _Step(str(name))


def aside(name: str) -> AbstractContextManager[Span]:
    """Mark calls that are not the agent's, such as a simulated user's: `with aside("user"): ...`.

    They are recorded, but counted separately. They get the suite's own `llm`, and not the variant's.
    """
    return _Aside(enter(AsideSpan(str(name or "aside"))))


class _Block(AbstractContextManager[Span]):
    def __init__(self, inner: AbstractContextManager[Span]) -> None:
        self._inner = inner

    def __enter__(self) -> Span:
        return self._inner.__enter__()

    def __exit__(self, *raised: Any) -> bool | None:
        return self._inner.__exit__(*raised)


class _Step(_Block):
    def __init__(self, name: str) -> None:
        super().__init__(enter(Span(name)))
        self._name = name

    def __call__(self, function: F) -> F:
        def plain(*args: Any, **kwargs: Any) -> Any:
            with span(self._name):
                return function(*args, **kwargs)

        async def awaited(*args: Any, **kwargs: Any) -> Any:
            with span(self._name):
                return await function(*args, **kwargs)

        return cast(F, wraps(function)(awaited if iscoroutinefunction(function) else plain))


class _Aside(_Block):
    """Refuses to be a decorator. On a generator it would end too soon, and the calls would count as the agent's."""

    def __call__(self, function: object) -> NoReturn:
        raise TypeError("aside is not a decorator. Put `with aside(...):` inside the function.")


def current_aside() -> str:
    """The name of the `aside` in progress; empty outside of one."""
    return next((step.name for step in open_spans() if isinstance(step, AsideSpan)), "")
