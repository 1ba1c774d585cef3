"""`@recorded`: a tool's result is stored in the cassette, and replayed in place of running it."""

import functools
import inspect
import json
import re
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from typing import TypeVar, cast, overload

from agentbench.common.json_values import Json, canonical, digest
from agentbench.recording.calls import Call, ModelCall, RaisedError, ToolCall, flatten
from agentbench.recording.intercept.exchange import caller, trace_request, trace_response
from agentbench.recording.intercept.values import ResultCodec, error_from_data, error_to_data, plain
from agentbench.recording.player import Player, current_player, refuse_stray_call
from agentbench.recording.problems import Cause, Problem
from agentbench.recording.slots import Slot, finished, running_tool
from agentbench.tracing.spans import ToolSpan
from agentbench.tracing.trace import aside, current_aside, describe, enter, is_tracing

F = TypeVar("F", bound=Callable[..., object])
Stored = TypeVar("Stored", bound="Json | RaisedError")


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
    codec = ResultCodec(function)
    code = functools.cache(lambda: _code_digest(function))

    def use(args: tuple[object, ...], kwargs: dict[str, object]) -> _Use:
        bound = signature.bind(*args, **kwargs)
        bound.apply_defaults()
        arguments = {key: plain(value) for key, value in bound.arguments.items() if key not in ignored}
        call = ToolCall(name=name or function.__name__, arguments=arguments, effects=effects, is_pure=pure, code=code())
        return _Use(call, codec)

    @functools.wraps(function)
    def wrapper(*args: object, **kwargs: object) -> object:
        if not is_tracing():
            return function(*args, **kwargs)
        with use(args, kwargs).traced() as tool:
            if tool.must_run:
                with tool.running():
                    tool.value = function(*args, **kwargs)
            return tool.outcome()

    async_function = cast(Callable[..., Awaitable[object]], function)

    @functools.wraps(function)
    async def async_wrapper(*args: object, **kwargs: object) -> object:
        if not is_tracing():
            return await async_function(*args, **kwargs)
        with use(args, kwargs).traced() as tool:
            if tool.must_run:
                with tool.running():
                    tool.value = await async_function(*args, **kwargs)
            return tool.outcome()

    return async_wrapper if inspect.iscoroutinefunction(function) else wrapper


def _code_digest(function: Callable[..., object]) -> str:
    """Of its own source, without the decorators. Ours have none: they change with a release, and not by the user."""
    if getattr(function, "__module__", "").startswith("agentbench."):
        return ""
    try:
        source = inspect.getsource(function)
    except (OSError, TypeError):
        return ""
    return digest(*re.sub(r"(?s)\A.*?\bdef |(?m:^[ \t]*#[^\n]*)", "", source).split())


class _Use:
    """One call of a recorded function."""

    def __init__(self, call: ToolCall, codec: ResultCodec) -> None:
        self._player = current_player()
        if self._player is None:
            refuse_stray_call()
        self._codec = codec
        call.role, call.action = caller()
        call.arguments = self._scrubbed(call.arguments)
        self._call = call
        self._span = ToolSpan(call.name, arguments=call.arguments)
        self._raised: Exception | None = None
        self.value: object = None

    def _scrubbed(self, value: Stored) -> Stored:
        if self._player is None:
            return value
        # A lone surrogate, which YAML cannot hold, becomes "?".
        text = json.dumps(value, ensure_ascii=False).encode("utf-8", "replace").decode()
        scrubbed: Stored = json.loads(self._player.secrets.scrub(text))
        return scrubbed

    @contextmanager
    def traced(self) -> Iterator["_Use"]:
        with enter(self._span):
            self._slot = self._player.start(self._call) if self._player else None
            found = self._slot.call if self._slot else None
            self._found = found if isinstance(found, ToolCall) else None
            self._verifies = bool(self._player and self._player.session.verify)
            inner = flatten(self._found.inner) if self._found else []
            has_effects = self._call.effects or any(isinstance(call, ToolCall) and call.effects for call in inner)
            self.must_run = self._found is None or self._verifies or has_effects
            if self._slot:
                self._slot.runs_in_replay = has_effects
            if self._player and self._found and not self._verifies and self._found.code not in ("", self._call.code):
                self._player.playback.edited_tools.add(self._call.name)
            if self._player and self._found and not self.must_run:
                self._call = self._found
                self._player.skip_inner(self._found)
                _trace_replayed(self._found.inner)
            yield self

    @contextmanager
    def running(self) -> Iterator[None]:
        call, started = self._call, time.perf_counter()
        try:
            with running_tool(self._slot) if self._slot else nullcontext():
                yield
        except Exception as error:
            self._raised = error
            call.error = self._scrubbed(error_to_data(error))
        call.latency = round(time.perf_counter() - started, 3)
        if self._player is None or self._slot is None:
            call.result = plain(self.value)
            return
        call.inner = finished(self._slot.inner)
        if self._found and not self._verifies:
            self._keep_recorded_result(self._player, self._slot, self._found)
            return
        if not self._raised:
            try:
                call.result = self._scrubbed(self._codec.dump(self.value))
            except ValueError as error:
                self._player.abort(Problem.of(Cause.TOOL_RESULT, tool=call.name, detail=error))
        if self._found and _essence(self._found) == _essence(call):
            if self._player.session.recording and self._found.code not in ("", call.code):
                self._player.finish(self._slot, call)
            else:
                self._call = self._found
        elif self._player.session.recording:
            self._player.finish(self._slot, call)
        elif self._found:
            self._player.playback.differing_tools.append((self._found, call))
            self._call, self._raised = self._found, None

    def _keep_recorded_result(self, player: Player, slot: Slot, found: ToolCall) -> None:
        """It ran for its effects only."""
        if self._raised and not found.error:
            player.abort(Problem.of(Cause.EFFECTS, tool=found.name, detail=describe(self._raised)))
        now = replace(found, inner=self._call.inner, effects=self._call.effects)
        if player.session.recording and now != found:
            player.finish(slot, now)
        self._call, self._raised = found, None

    def outcome(self) -> object:
        """The stored form is returned even when the tool has just run, so the agent sees what a replay will."""
        call = self._call
        self._span.result, self._span.latency = call.result, call.latency
        if call.error:
            raise self._raised or error_from_data(call.error)
        return self._codec.load(call.result) if self._player else self.value


def _essence(call: ToolCall) -> str:
    return canonical([call.result, call.error, [inner.key for inner in call.inner]])


def _trace_replayed(calls: list[Call]) -> None:
    for call in calls:
        if isinstance(call, ModelCall) and call.response:
            with aside(call.aside) if call.aside and not current_aside() else nullcontext():
                trace_response(trace_request(call.request), call)
        elif isinstance(call, ToolCall):
            with enter(ToolSpan(call.name, arguments=call.arguments, result=call.result, latency=call.latency)):
                _trace_replayed(call.inner)
