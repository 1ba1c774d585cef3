"""Amazon Bedrock: Converse, and InvokeModel, which carries the protocol of the model's maker."""

import base64
import json
from typing import Any

from agentbench.core.json_values import JsonObject
from agentbench.providers.anthropic import read_anthropic_event
from agentbench.providers.other import Other
from agentbench.providers.provider import Prompt, Provider, Reply
from agentbench.providers.reading.common_parts import CONVERSATION_KEYS, Draft, read_events, read_prompt
from agentbench.providers.response import Response


class Bedrock(Provider):
    api = "aws.bedrock"
    free_operations = ("/model/*/count-tokens",)
    operations = (
        *("/model/*/converse", "/model/*/converse-stream", "/model/*/invoke", "/model/*/invoke-with-response-stream"),
        *free_operations,
    )
    conversation_keys = CONVERSATION_KEYS
    price_list = "aws"

    def read_request(self, payload: JsonObject) -> Prompt:
        return read_prompt(payload)

    def model_in(self, operation: str) -> str | None:
        return operation.removeprefix("model/").rpartition("/")[0]

    def read_reply(self, response: Response) -> Reply:
        reply = read_events(response.documents(), _read)
        return reply if reply.text or reply.tool_requests or reply.input_tokens else Other().read_reply(response)

    def is_whole(self, response: Response) -> bool:
        """The last chunk of InvokeModel has the metrics, whatever the model."""
        events = response.documents()
        if events and "chunk" in events[-1]:
            return "amazon-bedrock-invocationMetrics" in (last := _unwrapped(events[-1])) or "message_stop" in str(last)
        return any("messageStop" in event for event in events)


def _unwrapped(event: dict[str, Any]) -> Any:
    try:
        return json.loads(base64.b64decode(event["chunk"]["bytes"]))
    except (ValueError, LookupError, TypeError):
        return {}


def _read(event: dict[str, Any], reply: Draft) -> None:
    event = _unwrapped(event) if "chunk" in event else event
    if "type" in event:
        read_anthropic_event(event, reply)  # type: ignore[arg-type]
    if "inputTokens" in (usage := event.get("metadata", event).get("usage") or {}):
        reply.cached_tokens = usage.get("cacheReadInputTokens") or 0
        reply.cache_write_tokens = usage.get("cacheWriteInputTokens") or 0
        reply.input_tokens = usage["inputTokens"] + reply.cached_tokens + reply.cache_write_tokens
        reply.output_tokens = usage["outputTokens"]
    reply.finish_reason = event.get("messageStop", event).get("stopReason") or reply.finish_reason
    for index, block in enumerate(event.get("output", {}).get("message", {}).get("content", ())):
        _read_block(index, block, reply)
    if part := event.get("contentBlockStart") or event.get("contentBlockDelta"):
        _read_block(part["contentBlockIndex"], part.get("start") or part["delta"], reply)


def _read_block(index: int, block: dict[str, Any], reply: Draft) -> None:
    """A whole one, or a piece of one."""
    reply.text += block.get("text", "")
    thought = block.get("reasoningContent", {})
    reply.reasoning += thought.get("reasoningText", thought).get("text", "")
    if "name" in (tool := block.get("toolUse", {})):
        reply.ask_for_tool(index, tool["name"], tool.get("input", ""), tool.get("toolUseId"))
    elif tool:
        reply.tools[index]["arguments"] += tool["input"]
