"""Reads the requests and replies of OpenAI's and Anthropic's APIs, streamed or not, for the trace."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from agentbench.recording.calls import Response, readable_json

_OVERFLOW = re.compile(
    r"context[ _](length|window|size)|prompt is too long|input is too long|too many (input )?tokens", re.IGNORECASE
)
_CUT_OFF = {"max_tokens", "max_output_tokens"}


@dataclass
class Reply:
    text: str = ""
    tool_requests: list[dict[str, str]] = field(default_factory=list)
    finish_reason: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None


def is_transient(status: int) -> bool:
    """Whether a status says something about the moment or the key, and nothing about the request."""
    return status in (401, 403, 408, 429) or status >= 500


def is_overflow(response: Response) -> bool:
    return response.status in (400, 413, 422) and bool(_OVERFLOW.search(response.text))


def is_refusal(response: Response) -> bool:
    """An error status that is not the agent's own doing, as an overflowing context is."""
    return response.status >= 400 and not is_overflow(response)


def describe_status(response: Response) -> str:
    detail: Any = response.text
    try:
        detail = json.loads(detail)["error"]
        detail = detail["message"]
    except (ValueError, LookupError, TypeError):
        pass
    return f"HTTP {response.status}: {' '.join(str(detail).split())[:500]}"


def is_unreachable(error: BaseException) -> bool:
    """Whether an httpx2 or httpx exception means that nothing is there at all."""
    return type(error).__name__ in ("ConnectError", "UnsupportedProtocol")


def lacks_completion(response: Response) -> bool:
    """Whether a chat completion that claims success has no choices."""
    return response.status < 400 and not any(isinstance(e, dict) and e.get("choices") for e in _events(response))


def read_messages(payload: dict[str, Any]) -> list[dict[str, str]]:
    system = payload.get("system") or payload.get("instructions")
    messages = [{"role": "system", "content": _text(system)}] if system else []
    items = payload.get("messages") or payload.get("input") or payload.get("prompt") or []
    for item in items if isinstance(items, list) else [items]:
        if isinstance(item, dict) and "role" in item:
            parts = [item.get("content"), *(item.get("tool_calls") or [])]
            messages.append({"role": str(item["role"]), "content": _text(parts)})
        else:
            role = item.get("type", "user") if isinstance(item, dict) else "user"
            messages.append({"role": str(role), "content": _text(item)})
    return messages


def _text(content: Any) -> str:
    if isinstance(content, str):
        return content
    if isinstance(content, list):
        return "\n".join(_text(part) for part in content if part is not None)
    if isinstance(content, dict) and isinstance(content.get("text"), str):
        return str(content["text"])
    return readable_json(content)


def read_reply(response: Response) -> Reply:
    """What can be made of a reply. An API that we do not know gives an empty one, and still replays."""
    reply = Reply()
    tools: dict[Any, dict[str, str]] = {}
    for event in _events(response):
        try:
            _read_event(event, reply, tools)
        except (LookupError, TypeError, AttributeError):
            continue
    reply.tool_requests = list(tools.values())
    if reply.finish_reason in _CUT_OFF:
        reply.finish_reason = "length"
    return reply


def _events(response: Response) -> list[Any]:
    text = response.text
    documents = [text] if text.lstrip().startswith("{") else re.findall(r"^data: ?(\{.*)$", text, re.MULTILINE)
    events = []
    for document in documents:
        try:
            events.append(json.loads(document))
        except ValueError:
            continue
    return events


def _read_event(event: dict[str, Any], reply: Reply, tools: dict[Any, dict[str, str]]) -> None:
    kind = event.get("type", "")
    if kind in ("response.completed", "response.incomplete"):
        event = event["response"]
    elif kind == "message_start":
        event = event["message"]
    _read_usage(event.get("usage") or {}, reply)
    if "choices" in event:
        _read_choices(event["choices"], reply, tools)
    elif kind == "content_block_start":
        _read_block(event["index"], {**event["content_block"], "input": ""}, reply, tools)
    elif kind == "content_block_delta":
        reply.text += event["delta"].get("text", "")
        if "partial_json" in event["delta"]:
            tools[event["index"]]["arguments"] += event["delta"]["partial_json"]
    elif kind == "message_delta":
        reply.finish_reason = event["delta"]["stop_reason"]
    elif "output" in event or "content" in event:
        for index, block in enumerate(event.get("output") or event.get("content") or []):
            _read_block(index, block, reply, tools)
        incomplete = (event.get("incomplete_details") or {}).get("reason")
        reply.finish_reason = event.get("stop_reason") or incomplete or event.get("status")


def _read_usage(usage: dict[str, Any], reply: Reply) -> None:
    if (sent := usage.get("prompt_tokens", usage.get("input_tokens"))) is not None:
        # Anthropic counts cached input apart; OpenAI includes it.
        cached = (usage.get("cache_read_input_tokens") or 0) + (usage.get("cache_creation_input_tokens") or 0)
        reply.input_tokens = sent if "prompt_tokens" in usage else sent + cached
    if (written := usage.get("completion_tokens", usage.get("output_tokens"))) is not None:
        reply.output_tokens = written


def _read_choices(choices: list[dict[str, Any]], reply: Reply, tools: dict[Any, dict[str, str]]) -> None:
    for choice in choices:
        if choice.get("index"):
            continue
        message = choice.get("message") or choice.get("delta") or {}
        reply.text += _text(message.get("content") or choice.get("text") or "")
        reply.finish_reason = choice.get("finish_reason") or reply.finish_reason
        for position, call in enumerate(message.get("tool_calls") or []):
            index = call.get("index", position) if "delta" in choice else position
            tool = tools.setdefault(index, {"name": "", "arguments": ""})
            for part in tool:
                tool[part] += call["function"].get(part) or ""


def _read_block(index: int, block: dict[str, Any], reply: Reply, tools: dict[Any, dict[str, str]]) -> None:
    if block["type"] == "text":
        reply.text += block["text"]
    elif block["type"] == "message":
        reply.text += _text(block["content"])
    elif block["type"] in ("tool_use", "function_call"):
        arguments = block.get("arguments", block.get("input"))
        tools[index] = {
            "name": block["name"],
            "arguments": arguments if isinstance(arguments, str) else readable_json(arguments),
        }
