"""OpenAI's chat completions, which Azure and most servers speak, and its older endpoints."""

from typing import TypedDict

from agentbench.core.json_values import Json, JsonObject
from agentbench.providers.fault_codes import FaultCode
from agentbench.providers.provider import Prompt, Provider, Reply
from agentbench.providers.reading.common_parts import (
    CONVERSATION_KEYS,
    Draft,
    WireUsage,
    read_events,
    read_prompt,
    text_of,
)
from agentbench.providers.response import Response


class _Function(TypedDict, total=False):
    name: str | None
    arguments: str | None


class _ToolCall(TypedDict, total=False):
    index: int
    id: str | None
    function: _Function


class _Message(TypedDict, total=False):
    content: Json
    refusal: Json
    reasoning: Json
    reasoning_content: Json
    tool_calls: list[_ToolCall] | None


class _Choice(TypedDict, total=False):
    index: int
    message: _Message
    delta: _Message
    text: str
    finish_reason: str | None


class _Completion(TypedDict, total=False):
    """A whole one, or a chunk of a stream."""

    model: str
    choices: list[_Choice]
    usage: WireUsage | None


class OpenAIChat(Provider):
    api = "openai"
    operations = ("/chat/completions", "/completions", "/embeddings", "/moderations")
    free_operations = ("/moderations",)
    conversation_keys = CONVERSATION_KEYS

    def read_request(self, payload: JsonObject) -> Prompt:
        return read_prompt(payload)

    def read_reply(self, response: Response) -> Reply:
        return read_events(response.documents(), _read)

    def fault_in(self, operation: str, response: Response) -> FaultCode | None:
        if operation == "chat/completions" and not any(event.get("choices") for event in response.documents()):
            return FaultCode.NO_COMPLETION
        return None

    def is_whole(self, response: Response) -> bool:
        """Some servers send no finish reason, and others no end mark."""
        return b"[DONE]" in response.body[-200:] or self.read_reply(response).finish_reason is not None


def _read_content(content: Json, reply: Draft) -> None:
    """Mistral sends its reasoning as parts of the content."""
    parts = content if isinstance(content, list) else [content]
    thoughts = [part for part in parts if isinstance(part, dict) and part.get("type") in ("thinking", "reasoning")]
    if thoughts or reply.first_release_text is not None:
        reply.first_release_text = (reply.first_release_text or reply.text) + text_of(content)
    reply.reasoning += "".join(text_of(part.get("thinking") or part.get("text") or "") for part in thoughts)
    reply.text += text_of([part for part in parts if part not in thoughts])


def _read(completion: _Completion, reply: Draft) -> None:
    reply.count(completion.get("usage"))
    reply.model = completion.get("model") or reply.model
    for choice in completion.get("choices", ()):
        if choice.get("index"):
            continue
        message = choice.get("message") or choice.get("delta") or {}
        _read_content(message.get("content") or choice.get("text") or "", reply)
        reply.reasoning += text_of(message.get("reasoning_content") or message.get("reasoning") or "")
        reply.refusal += text_of(message.get("refusal") or "")
        reply.finish_reason = choice.get("finish_reason") or reply.finish_reason
        for position, call in enumerate(message.get("tool_calls") or []):
            index = call.get("index", position) if "delta" in choice else position
            tool = reply.tools.setdefault(index, {"name": "", "arguments": ""})
            reply.ids[index] = call.get("id") or reply.ids.get(index, "")
            tool["name"] += call["function"].get("name") or ""
            tool["arguments"] += call["function"].get("arguments") or ""
