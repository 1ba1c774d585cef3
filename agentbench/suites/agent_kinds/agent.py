"""What a suite needs of an agent, whatever its kind."""

import inspect
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple, Protocol

from agentbench.runtime.config import LLMSettings
from agentbench.runtime.context import Task
from agentbench.tracing.trace import Trace

Arguments = Mapping[str, object]
"""A variant's `args`."""


class Declared(NamedTuple):
    """What the suite file says of an agent."""

    target: object
    """What `agent` names."""
    answer: str | None
    answer_place: str
    """Where a wrong `answer` is to be corrected, as the start of a message."""
    suite: Path


class Agent(Protocol):
    """The two checks run as the suite is loaded, and raise a ValueError that says what to correct."""

    must_call_a_model: bool = False
    """Whether a variant that has an `llm` and calls no model is an error, and not only a warning."""

    @classmethod
    def of(cls, declared: Declared) -> "Agent | None":
        """None if the target is not of this kind."""

    def check_argument(self, name: str, value: object) -> None: ...

    def check_call(self, args: Arguments) -> None: ...

    def answer(self, task: Task, args: Arguments, llm: LLMSettings, trace: Trace) -> str | None: ...


def named_parameters(function: Callable[..., object]) -> tuple[list[str], bool]:
    """The names that it takes as keywords, and whether it takes any others too."""
    parameters = inspect.signature(function).parameters.values()
    names = [p.name for p in parameters if p.kind not in (p.VAR_KEYWORD, p.VAR_POSITIONAL) and p.name != "self"]
    return names, any(p.kind is p.VAR_KEYWORD for p in parameters)
