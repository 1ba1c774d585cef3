"""A tool call with its result, as a trace shows it."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from agentbench.common.json_values import as_text
from agentbench.tracing.messages import Part
from agentbench.tracing.spans import ToolSpan

_WORDED_AS_AN_ERROR = re.compile(
    r"(?i:(?:tool )?(?:error|exception)(?::| (?:executing|calling|running|invoking|while)\b)|an error occurred|"
    r"unknown tool)|Traceback \(|[\w.]+(?:Error|Exception)[:(]|<returncode>-?[1-9]|<tool_use_error>"
)
_SET_BY_AN_ERROR = ("error", "is_error", "isError", "returncode", "exit_code")
_NO_ERROR = ("none", "None", "null", "false", "0")


@dataclass(eq=False)
class ToolUse:
    """A call that the model asked for, or that the agent made by itself."""

    name: str
    arguments: Any
    """The model's text, where that is not JSON."""
    id: str = ""
    span: ToolSpan | None = None
    """Where the tool is recorded."""
    result: list[Part] | None = None
    """What the model was told."""
    told_at: tuple[int, int, int] | None = None
    """The span, the message and the part of that."""
    is_error: bool = False
    """Whether the agent marked the result as one."""

    @property
    def has_failed(self) -> bool:
        """Most protocols have no mark for it, so the usual ways to word an error count too."""
        text = (self.result_text or "").lstrip()
        if self.is_error or (self.span and self.span.error) or _WORDED_AS_AN_ERROR.match(text):
            return True
        fields = parsed(text) if text.startswith("{") else None
        return isinstance(fields, dict) and any(
            fields.get(name) and fields[name] not in _NO_ERROR for name in _SET_BY_AN_ERROR
        )

    @property
    def result_text(self) -> str | None:
        if self.result is not None:
            return "\n".join(part.get("text", "") for part in self.result)
        if not self.span:
            return None
        return as_text(self.span.error or self.span.result)


def parsed(text: str) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(text or "{}")
    return text
