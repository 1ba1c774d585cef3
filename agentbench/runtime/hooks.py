"""Gives each call of a hook exactly one span, however subclasses override it."""

import functools
import inspect
from collections.abc import Awaitable, Callable, Mapping
from typing import TypeVar

Owner = TypeVar("Owner")
Hook = Callable[[], Awaitable[object]]
Observer = Callable[[Owner, Hook, tuple[object, ...]], Awaitable[object]]
"""An observer takes the instance, the call and its arguments, and makes the call inside a span."""


def trace_hooks(cls: type, base: type[Owner], observers: Mapping[str, Observer[Owner]]) -> None:
    """Wrap each named method that `cls` resolves, in the class that defines it, so that the MRO stays as it was."""
    for name, observer in observers.items():
        owner = next(ancestor for ancestor in cls.__mro__ if name in vars(ancestor))
        method = vars(owner)[name]
        # functools.wraps copies attributes, so the mark has to point at the very function that carries it.
        if inspect.isfunction(method) and getattr(method, "_traced", None) is not method:
            setattr(owner, name, _wrap(name, method, base, observer))


def _wrap(name: str, method: Callable[..., object], base: type[Owner], observer: Observer[Owner]) -> object:
    @functools.wraps(method)
    async def wrapper(self: object, /, *args: object, **kwargs: object) -> object:
        async def call() -> object:
            result = method(self, *args, **kwargs)
            return await result if inspect.isawaitable(result) else result

        # A wrapper reached through super() is part of a call that has its span. A mixin may serve other classes.
        if getattr(type(self), name) is not wrapper or not isinstance(self, base):
            return await call()
        return await observer(self, call, (*args, *kwargs.values()))

    wrapper._traced = wrapper  # type: ignore[attr-defined]
    return wrapper
