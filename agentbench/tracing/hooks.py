"""Gives each call of a hook exactly one span, however subclasses override it."""

import functools
import inspect
from collections.abc import Awaitable, Callable
from typing import Any

from agentbench.tracing.trace import current_trace

Observer = Callable[[Any, Callable[[], Awaitable[Any]], tuple[Any, ...]], Awaitable[Any]]
"""Takes the instance, the call to make and its arguments; makes the call inside a span."""


def trace_hooks(cls: type, observers: dict[str, Observer]) -> None:
    """Wrap each named method that `cls` resolves, its own or a mixin's, unless that is wrapped already."""
    for name, observer in observers.items():
        method = inspect.getattr_static(cls, name)
        # functools.wraps copies attributes, so the mark has to point at the very function that carries it.
        if inspect.isfunction(method) and getattr(method, "_traced", None) is not method:
            setattr(cls, name, _wrap(name, method, observer))


def _wrap(name: str, method: Callable[..., Any], observer: Observer) -> Callable[..., Any]:
    async def call(self: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        result = method(self, *args, **kwargs)
        return await result if inspect.isawaitable(result) else result

    @functools.wraps(method)
    async def wrapper(self: Any, /, *args: Any, **kwargs: Any) -> Any:
        # A wrapper reached through super() is part of a call that has its span.
        if current_trace() is None or getattr(type(self), name) is not wrapper:
            return await call(self, args, kwargs)
        return await observer(self, lambda: call(self, args, kwargs), (*args, *kwargs.values()))

    wrapper._traced = wrapper  # type: ignore[attr-defined]
    return wrapper
