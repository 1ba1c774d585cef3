"""What an adapter for a wire protocol does, and the types that it hands on."""

from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from agentbench.core.json_values import JsonObject
from agentbench.providers.fault_codes import FaultCode
from agentbench.providers.response import Response
from agentbench.trace.messages import ChatMessage
from agentbench.trace.spans import HostedTool, ToolRequest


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
    """With those that were read from a cache, or written to one."""
    output_tokens: int | None = None
    """With those of the reasoning."""
    cached_tokens: int = 0
    cache_write_tokens: int = 0
    reasoning: str = ""
    refusal: str = ""
    tool_ids: list[str] = field(default_factory=list)
    hosted_tools: list[HostedTool] = field(default_factory=list)
    model: str = ""
    """As the reply names it."""
    id: str = ""
    is_pending: bool = False
    """Whether the model is still at work on it, in the background."""
    first_release_text: str | None = None
    """Where version 0.1 took reasoning for a part of the text. Its cassettes may quote it in later prompts."""


class Provider(Protocol):
    """Subclass it to get the defaults."""

    api: str
    """Its name in a trace."""
    operations: tuple[str, ...]
    """How its URL paths end, from a `/` on. `*` stands for a name, such as a model's."""
    free_operations: tuple[str, ...] = ()
    """Those of them that use no tokens."""
    price_list: str | None = None
    """Whose prices apply, by their name in genai-prices, whatever the host. `local` has none."""
    conversation_keys: frozenset[str]
    """The keys of a request that `read_request` turns into messages. The others are its settings."""

    def read_request(self, payload: JsonObject) -> Prompt: ...

    def model_in(self, operation: str) -> str | None:
        """Where the path names the model."""
        return None

    def read_reply(self, response: Response) -> Reply:
        """What can be made of a reply, streamed or not. One that makes no sense gives an empty Reply."""

    def fault_in(self, operation: str, response: Response) -> FaultCode | None:
        """A fault that only this protocol can tell. `faults.classify` knows those that all have in common."""
        return None

    def is_whole(self, response: Response) -> bool:
        """False for a stream that stops before its protocol's end."""
        return True
