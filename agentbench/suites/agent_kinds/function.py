"""A function, sync or async, from a task to its answer."""

import copy
import inspect
from collections.abc import Callable, Iterator
from typing import Any

from agentbench.common.awaiting import finish
from agentbench.common.errors import suggestion
from agentbench.runtime.action import as_text
from agentbench.runtime.config import LLMSettings
from agentbench.runtime.context import Task, as_aside
from agentbench.suites.agent_kinds.agent import Agent, Arguments, Declared, named_parameters
from agentbench.tracing.trace import Trace, current_aside


class Settings(dict[str, Any]):
    """The `llm` argument of a function: `llm.model`, `llm["model"]` and `create(**llm, messages=...)` all work.

    Read inside `aside`, it gives the suite's own settings, as `LLM()` does there.
    """

    def _current(self) -> dict[str, Any]:
        held = dict(super().items())
        return as_aside(held) if current_aside() else held

    def __getitem__(self, name: str) -> Any:
        return self._current()[name]

    def __iter__(self) -> Iterator[str]:  # without it, `**llm` would go past `keys` and `__getitem__`
        return iter(self._current())

    def keys(self) -> Any:
        return self._current().keys()

    def items(self) -> Any:
        return self._current().items()

    def get(self, name: str, default: Any = None) -> Any:
        return self._current().get(name, default)

    def __getattr__(self, name: str) -> object:
        if name not in LLMSettings.model_fields:
            raise AttributeError(name)
        return self.get(name)


class FunctionAgent(Agent):
    def __init__(self, function: Callable[..., object]) -> None:
        self.function = function
        self._names, self._open = named_parameters(function)

    @classmethod
    def of(cls, declared: Declared) -> Agent | None:
        return cls(declared.target) if callable(declared.target) and not isinstance(declared.target, type) else None

    def check_argument(self, name: str, value: object) -> None:
        if name not in self._names[1:] and not self._open:
            hint = suggestion(name, self._names[1:]) if self._names[1:] else "Add it there, or remove it here."
            raise ValueError(f"the function has no such parameter. {hint}")

    def check_call(self, args: Arguments) -> None:
        try:
            inspect.signature(self.function).bind(None, **self._keywords(args, LLMSettings()))
        except TypeError as error:
            raise ValueError(f"the function cannot be called with a task and these `args`: {error}.") from None

    def _keywords(self, args: Arguments, llm: LLMSettings) -> dict[str, object]:
        return {**({"llm": Settings(llm.given())} if "llm" in self._names else {}), **copy.deepcopy(args)}

    def answer(self, task: Task, args: Arguments, llm: LLMSettings, trace: Trace) -> str | None:
        return as_text(finish(self.function(task, **self._keywords(args, llm))))
