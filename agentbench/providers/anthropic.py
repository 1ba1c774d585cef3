"""Anthropic's messages, also as Vertex AI serves them."""

from typing import TypedDict

from agentbench.core.json_values import Json, JsonObject, readable_json
from agentbench.providers.provider import Prompt, Provider, Reply
from agentbench.providers.reading.common_parts import CONVERSATION_KEYS, Draft, WireUsage, read_events, read_prompt
from agentbench.providers.response import Response


class _Block(TypedDict, total=False):
    type: str
    text: str
    thinking: str
    id: str
    name: str
    input: Json
    content: Json


class _Delta(TypedDict, total=False):
    text: str
    thinking: str
    partial_json: str
    stop_reason: str | None


class _Event(TypedDict, total=False):
    """A whole message, or an event of a stream."""

    type: str
    model: str
    message: "_Event"
    content: list[_Block] | None
    stop_reason: str | None
    usage: WireUsage | None
    index: int
    content_block: _Block
    delta: _Delta


class Anthropic(Provider):
    api = "anthropic"
    free_operations = ("/messages/count_tokens", "/count-tokens:rawPredict")
    operations = ("/messages", "/*:rawPredict", "/*:streamRawPredict", *free_operations)
    conversation_keys = CONVERSATION_KEYS

    def read_request(self, payload: JsonObject) -> Prompt:
        return read_prompt(payload)

    def model_in(self, operation: str) -> str | None:
        return operation.rpartition(":")[0] or None

    def read_reply(self, response: Response) -> Reply:
        return read_events(response.documents(), read_anthropic_event)

    def is_whole(self, response: Response) -> bool:
        return b"message_stop" in response.body or self.read_reply(response).finish_reason is not None


def read_anthropic_event(event: _Event, reply: Draft) -> None:
    kind = event.get("type")
    if kind == "message_start":
        event = event["message"]
    reply.count(event.get("usage"))
    reply.model = event.get("model") or reply.model
    if kind == "content_block_start":
        _read_block(event["index"], {**event["content_block"], "input": ""}, reply)
    elif kind == "content_block_delta":
        reply.text += event["delta"].get("text", "")
        reply.reasoning += event["delta"].get("thinking", "")
        if "partial_json" in event["delta"]:
            (reply.hosted.get(event["index"]) or reply.tools[event["index"]])["arguments"] += event["delta"][
                "partial_json"
            ]
    elif kind == "message_delta":
        reply.finish_reason = event["delta"]["stop_reason"]
    elif "content" in event:
        for index, block in enumerate(event["content"] or []):
            _read_block(index, block, reply)
        reply.finish_reason = event.get("stop_reason")


def _read_block(index: int, block: _Block, reply: Draft) -> None:
    if block["type"] == "text":
        reply.text += block["text"]
    elif block["type"] == "thinking":
        reply.reasoning += block["thinking"]
    elif block["type"] == "tool_use":
        reply.ask_for_tool(index, block["name"], block.get("input"), block.get("id"))
    elif block["type"].endswith("_tool_use"):
        given = readable_json(block["input"]) if block.get("input") else ""
        reply.hosted[index] = {"name": block["name"], "arguments": given, "result": ""}
    elif block["type"].endswith("_tool_result"):
        for tool in [tool for tool in reply.hosted.values() if not tool["result"]][:1]:
            tool["result"] = readable_json(block.get("content"))
