"""Anthropic's messages, also as Vertex AI serves them."""

from collections.abc import Mapping
from urllib.parse import urlsplit

from agentbench.core.json_values import readable_json
from agentbench.providers.provider import Address
from agentbench.providers.reading import CommonProvider, Draft, Event
from agentbench.providers.response import Response

_KEYS = {
    "ANTHROPIC_API_KEY": "x-api-key",
    "ANTHROPIC_AUTH_TOKEN": "authorization",
    "CLAUDE_CODE_OAUTH_TOKEN": "authorization",
}


class _Versioned(Address):
    def base_url(self, environment: Mapping[str, str], path: str) -> str:
        """Anthropic's SDK adds /v1 to the base URL, and Vercel's AI SDK expects it there."""
        url = str(super().base_url(environment, path))
        if path.startswith("/v1/"):
            return url.removesuffix("/v1")
        return f"{url}/v1" if path.startswith("/messages") and not urlsplit(url).path else url


class Anthropic(CommonProvider):
    api = "anthropic"
    free_operations = ("/messages/count_tokens", "/count-tokens:rawPredict")
    operations = ("/messages", "/*:rawPredict", "/*:streamRawPredict", *free_operations)
    addresses = (
        _Versioned("anthropic", ("ANTHROPIC_BASE_URL", "ANTHROPIC_API_BASE"), "https://api.anthropic.com", _KEYS),
    )

    def model_in(self, operation: str) -> str | None:
        return operation.rpartition(":")[0] or None

    def read_event(self, event: Event, reply: Draft) -> None:
        kind = event.get("type")
        if kind == "message_start":
            event = event["message"]
        reply.count(event.get("usage"))
        reply.model = event.get("model") or reply.model
        if speed := reply.usage.get("speed"):
            reply.tier["speed"] = str(speed)
        if kind == "content_block_start":
            block = event["content_block"]  # a call from code that the model wrote has its input here
            _read_block(event["index"], {**block, "input": block.get("input") or ""}, reply)
        elif kind == "content_block_delta":
            reply.text += event["delta"].get("text", "")
            reply.reasoning += event["delta"].get("thinking", "")
            if "partial_json" in event["delta"]:
                tool = reply.hosted.get(event["index"]) or reply.tools[event["index"]]
                tool["arguments"] += event["delta"]["partial_json"]
        elif kind == "message_delta":
            reply.finish_reason = event["delta"]["stop_reason"]
        elif "content" in event:
            for index, block in enumerate(event["content"] or []):
                _read_block(index, block, reply)
            reply.finish_reason = event.get("stop_reason")

    def is_whole(self, response: Response) -> bool:
        return b"message_stop" in response.body or super().is_whole(response)


def _read_block(index: int, block: Event, reply: Draft) -> None:
    if block["type"] == "text":
        reply.text += block["text"]
    elif block["type"] == "thinking":
        reply.reasoning += block["thinking"]
    elif block["type"] == "tool_use":
        reply.ask_for_tool(index, block["name"], block.get("input"), block.get("id"))
    elif block["type"].endswith("_tool_use"):
        given = readable_json(block["input"]) if block.get("input") else ""
        reply.hosted[index] = {"name": block["name"], "arguments": given, "result": ""}
        if "code_execution" in block["name"]:  # charged by the hour, which no reply gives
            reply.paid_tools["containers"] = 1
    elif block["type"].endswith("_tool_result"):
        for tool in [tool for tool in reply.hosted.values() if not tool["result"]][:1]:
            tool["result"] = readable_json(block.get("content"))
