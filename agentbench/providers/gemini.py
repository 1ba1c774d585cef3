"""Google's Gemini API, also as Vertex AI serves it."""

from typing import TypedDict

from agentbench.core.json_values import Json, JsonObject
from agentbench.providers.provider import Prompt, Provider, Reply
from agentbench.providers.reading.common_parts import Draft, read_events, text_of
from agentbench.providers.reading.message_parts import message_of
from agentbench.providers.response import Response
from agentbench.trace.messages import ChatMessage


class _Call(TypedDict, total=False):
    id: str
    name: str
    args: Json


class _Part(TypedDict, total=False):
    text: str
    thought: bool
    functionCall: _Call


class _Content(TypedDict, total=False):
    parts: list[_Part]


class _Candidate(TypedDict, total=False):
    index: int
    content: _Content
    finishReason: str


class _Event(TypedDict, total=False):
    """A whole reply, or a chunk of a stream."""

    candidates: list[_Candidate]
    promptFeedback: dict[str, str]
    usageMetadata: dict[str, int]
    modelVersion: str


class Gemini(Provider):
    api = "gcp.gemini"
    free_operations = ("/*:countTokens",)
    operations = (
        *("/*:generateContent", "/*:streamGenerateContent", "/*:embedContent", "/*:batchEmbedContents"),
        *free_operations,
    )
    conversation_keys = frozenset({"contents", "systemInstruction", "system_instruction"})
    price_list = "google"

    def read_request(self, payload: JsonObject) -> Prompt:
        system = payload.get("systemInstruction") or payload.get("system_instruction")
        contents = payload.get("contents") or []
        messages = [_message(content) for content in (contents if isinstance(contents, list) else [contents])]
        return Prompt(None, [_message(system, "system"), *messages] if system else messages)

    def model_in(self, operation: str) -> str | None:
        return operation.rpartition(":")[0]

    def read_reply(self, response: Response) -> Reply:
        return read_events(response.documents(), _read)

    def is_whole(self, response: Response) -> bool:
        return self.read_reply(response).finish_reason is not None


def _message(content: Json, role: str | None = None) -> ChatMessage:
    if not isinstance(content, dict):
        return {"role": role or "user", "content": text_of(content)}
    role = role or ("assistant" if content.get("role") == "model" else "user")
    return message_of(role, text_of(content.get("parts", "")), content)


def _read(event: _Event, reply: Draft) -> None:
    reply.model = event.get("modelVersion") or reply.model
    if "promptTokenCount" in (usage := event.get("usageMetadata") or {}):
        reply.input_tokens = usage["promptTokenCount"] + usage.get("toolUsePromptTokenCount", 0)
        reply.output_tokens = usage.get("candidatesTokenCount", 0) + usage.get("thoughtsTokenCount", 0)
        reply.cached_tokens = usage.get("cachedContentTokenCount", 0)
    reply.finish_reason = (event.get("promptFeedback") or {}).get("blockReason") or reply.finish_reason
    for candidate in event.get("candidates", ()):
        if candidate.get("index"):
            continue
        reply.finish_reason = candidate.get("finishReason") or reply.finish_reason
        for part in candidate.get("content", {}).get("parts", ()):
            if "functionCall" in part:
                call = part["functionCall"]
                reply.ask_for_tool(len(reply.tools), call["name"], call.get("args", {}), call.get("id"))
            elif part.get("thought"):
                reply.reasoning += part.get("text", "")
            else:
                reply.text += part.get("text", "")
