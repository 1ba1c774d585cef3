"""Test LLM agents: record once, replay offline, compare loops."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from agentbench.fake.model import FakeModel
    from agentbench.fake.protocols import ToolCall
    from agentbench.recording.intercept.tools import recorded
    from agentbench.runtime import LLM, Action, Context, Message, Role, Task, Team
    from agentbench.runtime.answer import Answer
    from agentbench.sandbox.running import RunResult, run_code
    from agentbench.scoring.scorer import Score
    from agentbench.tracing.spans import StopReason
    from agentbench.tracing.trace import Trace, aside, span

__all__ = [
    "LLM",
    "Action",
    "Answer",
    "Context",
    "FakeModel",
    "Message",
    "Role",
    "RunResult",
    "Score",
    "StopReason",
    "Task",
    "Team",
    "ToolCall",
    "Trace",
    "aside",
    "recorded",
    "run_code",
    "span",
]

# Loaded on first use: the sandbox's server imports this package with the standard library alone.
_HOMES = {
    "fake.model": ["FakeModel"],
    "fake.protocols": ["ToolCall"],
    "recording.intercept.tools": ["recorded"],
    "runtime": ["LLM", "Action", "Context", "Message", "Role", "Task", "Team"],
    "runtime.answer": ["Answer"],
    "scoring.scorer": ["Score"],
    "sandbox.running": ["RunResult", "run_code"],
    "tracing.spans": ["StopReason"],
    "tracing.trace": ["Trace", "aside", "span"],
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"agentbench.{module}"), name)
    raise AttributeError(f"module 'agentbench' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
