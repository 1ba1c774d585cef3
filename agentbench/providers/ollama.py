"""Ollama's own API."""

from typing import TypedDict

from agentbench.core.json_values import Json, JsonObject
from agentbench.providers.other import Other
from agentbench.providers.provider import Prompt, Provider, Reply
from agentbench.providers.reading.common_parts import CONVERSATION_KEYS, Draft, read_events, read_prompt
from agentbench.providers.response import Response


class _Function(TypedDict):
    name: str
    arguments: Json


class _Message(TypedDict, total=False):
    content: str
    thinking: str
    tool_calls: list[dict[str, _Function]] | None


class _Event(TypedDict, total=False):
    """A whole reply, or a line of a stream."""

    message: _Message
    response: str
    thinking: str
    done: bool
    done_reason: str
    prompt_eval_count: int
    eval_count: int


class Ollama(Provider):
    api = "ollama"
    operations = ("/api/chat", "/api/generate", "/api/embed")
    conversation_keys = CONVERSATION_KEYS
    price_list = "local"

    def read_request(self, payload: JsonObject) -> Prompt:
        return read_prompt(payload)

    def read_reply(self, response: Response) -> Reply:
        """Many an application has an `/api/chat` of its own, which speaks another protocol."""
        events = response.documents()
        is_ours = any("done" in event or "embeddings" in event for event in events)
        return read_events(events, _read) if is_ours else Other().read_reply(response)

    def is_whole(self, response: Response) -> bool:
        return [event["done"] for event in response.documents() if "done" in event][-1:] != [False]


def _read(event: _Event, reply: Draft) -> None:
    message = event.get("message") or {}
    reply.text += message.get("content") or event.get("response") or ""
    reply.reasoning += message.get("thinking") or event.get("thinking") or ""
    for call in message.get("tool_calls") or []:
        reply.ask_for_tool(len(reply.tools), call["function"]["name"], call["function"]["arguments"])
    reply.finish_reason = event.get("done_reason") or reply.finish_reason
    if "prompt_eval_count" in event:
        reply.input_tokens, reply.output_tokens = event["prompt_eval_count"], event.get("eval_count", 0)
