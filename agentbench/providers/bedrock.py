"""Amazon Bedrock: Converse, and InvokeModel, which carries the protocol of the model's maker."""

import base64
import json
from collections.abc import Mapping
from typing import Any

from agentbench.providers.anthropic import Anthropic
from agentbench.providers.other import Other
from agentbench.providers.provider import Address, Reply
from agentbench.providers.reading import CommonProvider, Draft, Event
from agentbench.providers.response import Response


def aws_region(environment: Mapping[str, str]) -> str:
    return environment.get("AWS_REGION") or environment.get("AWS_DEFAULT_REGION") or "us-east-1"


class _Regional(Address):
    def default_url(self, environment: Mapping[str, str], path: str) -> str:
        return str(self.default).format(region=aws_region(environment))


BEDROCK = _Regional(
    "bedrock",
    ("AWS_ENDPOINT_URL_BEDROCK_RUNTIME", "ANTHROPIC_BEDROCK_BASE_URL", "AWS_BEDROCK_RUNTIME_ENDPOINT"),
    "https://bedrock-runtime.{region}.amazonaws.com",
    {"AWS_BEARER_TOKEN_BEDROCK": "authorization"},
    needs_key=False,  # a request may be signed instead
)


class Bedrock(CommonProvider):
    api = "aws.bedrock"
    free_operations = ("/model/*/count-tokens",)
    operations = (
        *("/model/*/converse", "/model/*/converse-stream", "/model/*/invoke", "/model/*/invoke-with-response-stream"),
        *free_operations,
    )
    addresses = (BEDROCK,)
    price_list = "aws"

    def model_in(self, operation: str) -> str | None:
        return operation.removeprefix("model/").rpartition("/")[0]

    def read_reply(self, response: Response) -> Reply:
        reply = super().read_reply(response)
        return reply if reply.text or reply.tool_requests or reply.input_tokens else Other().read_reply(response)

    def read_event(self, event: Event, reply: Draft) -> None:
        event = _unwrapped(event) if "chunk" in event else event
        if "type" in event:
            Anthropic().read_event(event, reply)
        reply.count(event.get("metadata", event).get("usage"))
        reply.finish_reason = event.get("messageStop", event).get("stopReason") or reply.finish_reason
        for index, block in enumerate(event.get("output", {}).get("message", {}).get("content", ())):
            _read_block(index, block, reply)
        if part := event.get("contentBlockStart") or event.get("contentBlockDelta"):
            _read_block(part["contentBlockIndex"], part.get("start") or part["delta"], reply)

    def is_whole(self, response: Response) -> bool:
        """The last chunk of InvokeModel has the metrics, whatever the model."""
        events = response.documents()
        if events and "chunk" in events[-1]:
            return "amazon-bedrock-invocationMetrics" in (last := _unwrapped(events[-1])) or "message_stop" in str(last)
        return any("messageStop" in event for event in events)


def _unwrapped(event: Event) -> Any:
    try:
        return json.loads(base64.b64decode(event["chunk"]["bytes"]))
    except (ValueError, LookupError, TypeError):
        return {}


def _read_block(index: int, block: Event, reply: Draft) -> None:
    """Read a whole block, or a piece of a streamed block."""
    reply.text += block.get("text", "")
    thought = block.get("reasoningContent", {})
    reply.reasoning += thought.get("reasoningText", thought).get("text", "")
    if "name" in (tool := block.get("toolUse", {})):
        reply.ask_for_tool(index, tool["name"], tool.get("input", ""), tool.get("toolUseId"))
    elif tool:
        reply.tools[index]["arguments"] += tool["input"]
