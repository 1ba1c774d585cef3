"""OpenAI's responses."""

from typing import TypedDict

from agentbench.core.json_values import Json, JsonObject, as_text
from agentbench.providers.provider import Prompt, Provider, Reply
from agentbench.providers.reading.common_parts import (
    CONVERSATION_KEYS,
    Draft,
    WireUsage,
    read_events,
    read_prompt,
    text_of,
)
from agentbench.providers.reading.message_parts import built_in_call
from agentbench.providers.response import Response

_ENDS = ("response.completed", "response.incomplete", "response.done")


class _Item(TypedDict, total=False):
    type: str
    content: Json
    summary: Json
    input: str
    call_id: str
    name: str
    arguments: str


class _Event(TypedDict, total=False):
    """A whole response, or an event of a stream. The last event holds the whole response again."""

    type: str
    id: str
    model: str
    response: "_Event"
    output: list[_Item] | None
    status: str
    incomplete_details: dict[str, str] | None
    usage: WireUsage | None


class OpenAIResponses(Provider):
    api = "openai"
    free_operations = ("/responses/input_tokens", "/responses/resp_*/input_items", "/responses/resp_*/cancel")
    operations = ("/responses", "/responses/compact", "/responses/resp_*", *free_operations)
    conversation_keys = CONVERSATION_KEYS

    def read_request(self, payload: JsonObject) -> Prompt:
        return read_prompt(payload)

    def read_reply(self, response: Response) -> Reply:
        return read_events(response.documents(), _read)

    def is_whole(self, response: Response) -> bool:
        return any(event.get("type") in _ENDS for event in response.documents())


def _read(event: _Event, reply: Draft) -> None:
    if event.get("type") in _ENDS:
        event = event["response"]
    reply.count(event.get("usage"))
    if "output" not in event:
        return
    reply.id, reply.model = event.get("id", ""), event.get("model", "")
    reply.is_pending = event.get("status") in ("queued", "in_progress")
    for index, item in enumerate(event["output"] or []):
        if item["type"] == "message":
            parts = item["content"] if isinstance(item["content"], list) else [item["content"]]
            refusals = [part for part in parts if isinstance(part, dict) and "refusal" in part]
            reply.refusal += text_of([part["refusal"] for part in refusals])
            reply.text += text_of([part for part in parts if part not in refusals])
        elif item["type"] == "reasoning":
            reply.reasoning += text_of(item.get("content") or item.get("summary") or "")
        elif item["type"] in ("function_call", "custom_tool_call"):
            reply.ask_for_tool(index, item["name"], item.get("arguments", item.get("input")), item.get("call_id"))
        elif item["type"].endswith("_call"):
            name, arguments = built_in_call(dict(item))
            if "call_id" in item:  # the agent runs it
                reply.ask_for_tool(index, name, arguments, item["call_id"])
            else:
                result = next(filter(None, map(item.get, ("error", "output", "outputs", "results", "status"))), "")
                reply.hosted[index] = {"name": name, "arguments": arguments, "result": as_text(result)}
    reply.finish_reason = (event.get("incomplete_details") or {}).get("reason") or event.get("status")
