"""Takes a message of a request apart. The protocols' parts all differ in form, so one reader does for them all."""

from typing import Any

from agentbench.core.json_values import Json, as_text
from agentbench.trace.messages import ChatMessage, Part, with_parts


def message_of(role: str, text: str, item: Json) -> ChatMessage:
    """`text` is what `item` comes to as text. An item that does not have its protocol's form stays that."""
    message: ChatMessage = {"role": role, "content": text}
    if not isinstance(item, dict) or (len(item) == 2 and role != "tool" and isinstance(item.get("content"), str)):
        return message
    try:
        return with_parts(message, _of_a_message(item) if "role" in item or "parts" in item else _parts(item))
    except (LookupError, TypeError, AttributeError):
        return message


def _of_a_message(item: dict[str, Any]) -> list[Part]:
    content = item.get("content") or item.get("parts")
    if item.get("role") in ("tool", "function"):
        result = _named("result", item.get("tool_call_id"), item.get("name") or item.get("tool_name"))
        return [result if isinstance(content, str) else {**result, "parts": _parts(content)}]
    parts = _parts(content)
    if thought := item.get("reasoning_content") or item.get("reasoning") or item.get("thinking"):
        parts.insert(0, {"type": "reasoning", "text": as_text(thought)})
    if item.get("refusal"):
        parts.append({"type": "refusal", "text": as_text(item["refusal"])})
    parts += [_image(image, "image/png") for image in item.get("images") or ()]
    for call in item.get("tool_calls") or ():
        parts.append(_call(call.get("id"), call["function"]["name"], call["function"].get("arguments")))
    return parts


def _parts(content: Any) -> list[Part]:
    if isinstance(content, list):
        return [part for each in content for part in _parts(each)]
    return [_part(content)] if content not in (None, "") else []


def _part(block: Any) -> Part:
    match block:
        case {"type": "tool_use" | "server_tool_use" | "mcp_tool_use", "name": name}:
            return _call(block.get("id"), name, block.get("input"))
        case {"type": "function_call" | "custom_tool_call", "name": name}:
            return _call(block.get("call_id"), name, block.get("arguments", block.get("input")))
        case {"toolUse": call} | {"functionCall": call} | {"function_call": call}:
            return _call(call.get("toolUseId") or call.get("id"), call["name"], call.get("input", call.get("args")))
        case {"type": str(kind)} if kind.endswith("_call"):
            return _call(block.get("call_id"), *built_in_call(block))
        case {"type": str(kind)} if kind.endswith("tool_result"):
            return _result(block.get("tool_use_id"), None, block.get("content"), block.get("is_error"))
        case {"type": str(kind)} if kind.endswith("_call_output"):
            return _result(block.get("call_id") or block.get("id"), None, block.get("output"))
        case {"toolResult": result}:
            return _result(result.get("toolUseId"), None, result.get("content"), result.get("status") == "error")
        case {"functionResponse": result} | {"function_response": result}:
            return _result(result.get("id"), result.get("name"), as_text(result.get("response")))
        case {"image_url": {"url": url}} | {"image_url": url} | {"type": "image", "source": {"url": url}}:
            return _image(url)
        case {"type": "image", "source": {"data": data, "media_type": media}}:
            return _image(data, media)
        case {"image": {"format": kind, "source": {"bytes": data}}}:
            return _image(data, f"image/{kind}")
        case {"inlineData": file} | {"inline_data": file}:
            if (media := file.get("mimeType") or file["mime_type"]).startswith("image/"):
                return _image(file["data"], media)
        case (
            {"thinking": text}
            | {"thought": True, "text": text}
            | {"reasoningContent": {"reasoningText": {"text": text}}}
        ):
            return {"type": "reasoning", "text": as_text(text)}
        case {"type": "reasoning" | "redacted_thinking"}:
            thoughts = _parts(block.get("content") or block.get("summary"))
            return {"type": "reasoning", "text": "\n".join(part.get("text", "") for part in thoughts)}
        case {"refusal": text}:
            return {"type": "refusal", "text": as_text(text)}
        case {"text": str(text)} | {"json": text}:
            return {"type": "text", "text": as_text(text)}
    return {"type": "text", "text": as_text(block)}


def built_in_call(item: dict[str, Any]) -> tuple[str, str]:
    """The name and the arguments of an item such as `shell_call`, in OpenAI's responses."""
    keys = ("action", "actions", "operation", "arguments", "queries", "code")
    return item.get("name") or item["type"].removesuffix("_call"), as_text(next(filter(None, map(item.get, keys)), {}))


def _named(kind: Any, call_id: object, name: object) -> Part:
    part: Part = {"type": kind}
    if call_id:
        part["id"] = str(call_id)
    if name:
        part["name"] = str(name)
    return part


def _call(call_id: object, name: object, arguments: object) -> Part:
    return {**_named("call", call_id, name), "text": as_text(arguments or {})}


def _result(call_id: object, name: object, content: object, is_error: object = False) -> Part:
    return {**_named("result", call_id, name), "parts": _parts(content), "is_error": bool(is_error)}


def _image(source: object, media: object = "") -> Part:
    return {"type": "image", "text": as_text(source), "media": as_text(media)}
