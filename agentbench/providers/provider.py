"""What an adapter for a wire protocol does, and the types that it hands on."""

from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from agentbench.common.json_values import JsonObject
from agentbench.providers.fault_codes import FaultCode
from agentbench.providers.response import Response
from agentbench.tracing.spans import ChatMessage, ToolRequest


class Prompt(NamedTuple):
    model: str | None
    """None where the body does not name it."""
    messages: list[ChatMessage]


@dataclass
class Reply:
    text: str = ""
    tool_requests: list[ToolRequest] = field(default_factory=list)
    finish_reason: str | None = None
    """`length` when the token limit cut the reply off."""
    input_tokens: int | None = None
    output_tokens: int | None = None


class Provider(Protocol):
    api: str
    """Its name in a trace."""
    operations: tuple[str, ...]
    """How its URL paths end, each with the `/` or `:` that comes before."""
    conversation_keys: frozenset[str]
    """The keys of a request that `read_request` turns into messages. The others are its settings."""

    def read_request(self, payload: JsonObject) -> Prompt: ...

    def read_reply(self, response: Response) -> Reply:
        """What can be made of a reply, streamed or not. One that makes no sense gives an empty Reply."""

    def fault_in(self, operation: str, response: Response) -> FaultCode | None:
        """A fault that only this protocol can tell. `faults.classify` knows those that all have in common."""
