"""Anthropic's messages."""

from typing import TypedDict

from agentbench.common.json_values import Json, JsonObject
from agentbench.providers.common_parts import CONVERSATION_KEYS, Draft, WireUsage, read_events, read_prompt
from agentbench.providers.fault_codes import FaultCode
from agentbench.providers.provider import Prompt, Provider, Reply
from agentbench.providers.response import Response


class _Block(TypedDict, total=False):
    type: str
    text: str
    name: str
    input: Json


class _Delta(TypedDict, total=False):
    text: str
    partial_json: str
    stop_reason: str | None


class _Event(TypedDict, total=False):
    """A whole message, or an event of a stream."""

    type: str
    message: "_Event"
    content: list[_Block] | None
    stop_reason: str | None
    usage: WireUsage | None
    index: int
    content_block: _Block
    delta: _Delta


class Anthropic(Provider):
    api = "anthropic"
    operations = ("/messages", "/messages/count_tokens")
    conversation_keys = CONVERSATION_KEYS

    def read_request(self, payload: JsonObject) -> Prompt:
        return read_prompt(payload)

    def read_reply(self, response: Response) -> Reply:
        return read_events(response, _read)

    def fault_in(self, operation: str, response: Response) -> FaultCode | None:
        return None


def _read(event: _Event, reply: Draft) -> None:
    kind = event.get("type")
    if kind == "message_start":
        event = event["message"]
    reply.count(event.get("usage"))
    if kind == "content_block_start":
        _read_block(event["index"], {**event["content_block"], "input": ""}, reply)
    elif kind == "content_block_delta":
        reply.text += event["delta"].get("text", "")
        if "partial_json" in event["delta"]:
            reply.tools[event["index"]]["arguments"] += event["delta"]["partial_json"]
    elif kind == "message_delta":
        reply.finish_reason = event["delta"]["stop_reason"]
    elif "content" in event:
        for index, block in enumerate(event["content"] or []):
            _read_block(index, block, reply)
        reply.finish_reason = event.get("stop_reason")


def _read_block(index: int, block: _Block, reply: Draft) -> None:
    if block["type"] == "text":
        reply.text += block["text"]
    elif block["type"] == "tool_use":
        reply.ask_for_tool(index, block["name"], block.get("input"))
