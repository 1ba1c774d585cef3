"""OpenAI's responses."""

from typing import TypedDict

from agentbench.common.json_values import Json, JsonObject
from agentbench.providers.common_parts import CONVERSATION_KEYS, Draft, WireUsage, read_events, read_prompt, text_of
from agentbench.providers.fault_codes import FaultCode
from agentbench.providers.provider import Prompt, Provider, Reply
from agentbench.providers.response import Response


class _Item(TypedDict, total=False):
    type: str
    content: Json
    name: str
    arguments: str


class _Event(TypedDict, total=False):
    """A whole response, or an event of a stream. The last event holds the whole response again."""

    type: str
    response: "_Event"
    output: list[_Item] | None
    status: str
    incomplete_details: dict[str, str] | None
    usage: WireUsage | None


class OpenAIResponses(Provider):
    api = "openai"
    operations = ("/responses", "/responses/compact", "/responses/input_tokens")
    conversation_keys = CONVERSATION_KEYS

    def read_request(self, payload: JsonObject) -> Prompt:
        return read_prompt(payload)

    def read_reply(self, response: Response) -> Reply:
        return read_events(response, _read)

    def fault_in(self, operation: str, response: Response) -> FaultCode | None:
        return None


def _read(event: _Event, reply: Draft) -> None:
    if event.get("type") in ("response.completed", "response.incomplete"):
        event = event["response"]
    reply.count(event.get("usage"))
    if "output" not in event:
        return
    for index, item in enumerate(event["output"] or []):
        if item["type"] == "message":
            reply.text += text_of(item["content"])
        elif item["type"] == "function_call":
            reply.ask_for_tool(index, item["name"], item.get("arguments"))
    reply.finish_reason = (event.get("incomplete_details") or {}).get("reason") or event.get("status")
