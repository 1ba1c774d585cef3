"""What OpenAI's and Anthropic's protocols spell alike. Compatible servers mix their keys, so all are taken."""

from collections.abc import Callable, Iterable
from typing import TypedDict, TypeVar

from agentbench.core.json_values import Json, JsonObject, as_text, readable_json
from agentbench.providers.provider import Prompt, Reply
from agentbench.providers.reading.message_parts import message_of
from agentbench.trace.messages import ChatMessage
from agentbench.trace.spans import HostedTool, ToolRequest

CONVERSATION_KEYS = frozenset({"messages", "input", "prompt", "system", "instructions"})
_CUT_OFF = {"max_tokens", "max_output_tokens", "MAX_TOKENS", "model_context_window_exceeded"}


class WireUsage(TypedDict, total=False):
    prompt_tokens: int
    completion_tokens: int
    input_tokens: int
    output_tokens: int
    cache_read_input_tokens: int | None
    cache_creation_input_tokens: int | None
    prompt_cache_hit_tokens: int | None
    prompt_tokens_details: dict[str, int | None] | None
    input_tokens_details: dict[str, int | None] | None


def read_prompt(payload: JsonObject) -> Prompt:
    system = payload.get("system") or payload.get("instructions")
    messages: list[ChatMessage] = [{"role": "system", "content": text_of(system)}] if system else []
    items = payload.get("messages") or payload.get("input") or payload.get("prompt") or []
    for item in items if isinstance(items, list) else [items]:
        if isinstance(item, dict) and "role" in item:
            parts = [item.get("content"), item.get("tool_calls") or None]
            messages.append(message_of(str(item["role"]), text_of(parts), item))
        else:
            role = item.get("type", "user") if isinstance(item, dict) else "user"
            messages.append(message_of(str(role), text_of(item), item))
    return Prompt(str(payload["model"]) if "model" in payload else None, messages)


def text_of(content: Json) -> str:
    if isinstance(content, str):
        return content
    if isinstance(content, list):
        return "\n".join(text_of(part) for part in content if part is not None)
    if isinstance(content, dict) and isinstance(text := content.get("text"), str):
        return text
    return readable_json(content)


class Draft(Reply):
    """A reply that is being put together from the events of a stream, or from one whole body."""

    def __init__(self) -> None:
        super().__init__()
        self.tools: dict[int, ToolRequest] = {}
        self.ids: dict[int, str] = {}
        self.hosted: dict[int, HostedTool] = {}

    def count(self, usage: WireUsage | None) -> None:
        usage = usage or {}
        if (sent := usage.get("prompt_tokens", usage.get("input_tokens"))) is not None:
            # Anthropic counts cached input apart; OpenAI includes it.
            read, kept = usage.get("cache_read_input_tokens") or 0, usage.get("cache_creation_input_tokens") or 0
            self.input_tokens = sent if "prompt_tokens" in usage else sent + read + kept
            details = usage.get("prompt_tokens_details") or usage.get("input_tokens_details") or {}
            self.cached_tokens = read or details.get("cached_tokens") or usage.get("prompt_cache_hit_tokens") or 0
            self.cache_write_tokens = kept or details.get("cache_write_tokens") or 0
        if (written := usage.get("completion_tokens", usage.get("output_tokens"))) is not None:
            self.output_tokens = written

    def ask_for_tool(self, index: int, name: str, arguments: Json, call_id: str | None = None) -> None:
        self.tools[index] = {"name": name, "arguments": as_text(arguments)}
        self.ids[index] = call_id or ""


Event = TypeVar("Event")


def read_events(events: Iterable[Event], read: Callable[[Event, Draft], None]) -> Reply:
    """An event that does not have its protocol's form is left out. The reply still replays."""
    draft = Draft()
    for event in events:
        try:
            read(event, draft)
        except (LookupError, TypeError, AttributeError):
            continue
    draft.finish_reason = "length" if str(draft.finish_reason) in _CUT_OFF else draft.finish_reason
    draft.tool_requests = list(draft.tools.values())
    draft.hosted_tools = list(draft.hosted.values())
    draft.tool_ids = [str(draft.ids.get(index, "")) for index in draft.tools] if any(draft.ids.values()) else []
    return draft
