"""`@recorded`: a tool's result is stored in the cassette, and replayed in place of running it."""

import functools
import inspect
import linecache
import os
import re
import sys
from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVar, cast, overload

from agentbench.calls.clock import blocking
from agentbench.calls.tools import Invocation
from agentbench.calls.values import ResultCodec, plain
from agentbench.calls.watching import Watch
from agentbench.cassettes.calls import FunctionCall
from agentbench.core.context import current_transport, is_any_running
from agentbench.core.json_values import digest
from agentbench.trace.calls import RECORDED_TOOLS, joined

F = TypeVar("F", bound=Callable[..., object])


@overload
def recorded(function: F, /) -> F: ...
@overload
def recorded(
    *, name: str | None = None, ignore: Iterable[str] = (), effects: bool = False, pure: bool = False
) -> Callable[[F], F]: ...
def recorded(
    function: Callable[..., object] | None = None,
    /,
    *,
    name: str | None = None,
    ignore: Iterable[str] = (),
    effects: bool = False,
    pure: bool = False,
) -> object:
    """Record a function's result or exception, sync or async, keyed by its name and arguments.

    `ignore` names arguments that are no part of the key, such as a connection. A result that is not plain JSON needs
    a return annotation that pydantic can rebuild it from.

    With `effects`, a replay runs the function too, and still gives the agent the recorded result. `pure` says that the
    result depends on the arguments alone, so that variants may always share it.
    """
    if effects and pure:
        raise TypeError("A function with effects is not pure. Give @recorded only one of the two.")
    if function is None:
        return functools.partial(recorded, name=name, ignore=ignore, effects=effects, pure=pure)
    if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
        raise TypeError(f"@recorded cannot store the generator {function.__name__}. Return a list instead.")
    signature = inspect.signature(function)
    ignored = {"self", "cls", *([ignore] if isinstance(ignore, str) else ignore)}
    tool = name or function.__name__
    RECORDED_TOOLS.update(
        joined({tool: RECORDED_TOOLS.get(tool, [])}, {tool: [*signature.parameters.keys() - ignored]})
    )
    mark = (caller := sys._getframe(1)).f_code.co_filename, caller.f_lineno
    codec = ResultCodec(function)
    source = functools.cache(lambda: _source_of(function))
    is_async = inspect.iscoroutinefunction(function)

    def invocation(args: tuple[object, ...], kwargs: dict[str, object]) -> Invocation:
        bound = signature.bind(*args, **kwargs)
        bound.apply_defaults()
        arguments = {key: plain(value) for key, value in bound.arguments.items() if key not in ignored}
        call = FunctionCall(name=tool, arguments=arguments, effects=effects, is_pure=pure)
        call.file, call.code = source()
        watch = functools.partial(_watch_of, function, mark, (*args, *kwargs.values()))
        return Invocation(call, functools.partial(function, *args, **kwargs), codec, is_async, watch)

    @functools.wraps(function)
    def wrapper(*args: object, **kwargs: object) -> object:
        if not is_any_running():
            return function(*args, **kwargs)
        return blocking(current_transport().send(invocation(args, kwargs))).result()

    @functools.wraps(function)
    async def async_wrapper(*args: object, **kwargs: object) -> object:
        if not is_any_running():
            return await cast(Awaitable[object], function(*args, **kwargs))
        return (await current_transport().send(invocation(args, kwargs))).result()

    return async_wrapper if is_async else wrapper


def _watch_of(function: Callable[..., object], mark: tuple[str, int], arguments: tuple[object, ...]) -> Watch:
    """A cache or another decorator may keep the function from running. `mark` is the line that applied `recorded`."""
    watch = Watch({mark} if linecache.getline(*mark).lstrip().startswith("@") else set())
    if code := getattr(inspect.unwrap(function), "__code__", None):
        watch.code.add((code.co_filename, code.co_firstlineno))
    watch.note_classes(*arguments)
    return watch


def _source_of(function: Callable[..., object]) -> tuple[str, str]:
    """The function's file, and a digest of its source. Our own functions get neither: the user never edits them."""
    if getattr(function, "__module__", "").startswith("agentbench."):
        return "", ""
    try:
        file, source = os.path.realpath(inspect.getfile(inspect.unwrap(function))), inspect.getsource(function)
    except (OSError, TypeError):
        return "<unknown>", ""
    return file, digest(*re.sub(r"(?s)\A.*?\bdef |(?m:^[ \t]*#[^\n]*)", "", source).split())
