"""Other tools' ways of writing a body into vcrpy's format."""

import json
from typing import Any


def _body(message: dict[str, Any]) -> bytes | None:
    """None for vcrpy's own way."""
    if "parsed_body" in message:  # pydantic-ai
        return json.dumps(message["parsed_body"], ensure_ascii=False, default=str).encode()
    match message.get("body", {"type": "none"}):  # cassetter
        case {"type": "json", "content": content}:
            return json.dumps(content, ensure_ascii=False, default=str).encode()
        case {"type": "text", "content": str(text)}:
            return text.encode()
        case {"type": "binary", "content": str(digits)}:
            return bytes.fromhex(digits)
        case {"type": "none"}:
            return b""
    return None


def in_vcrpy_form(cassette: dict[str, Any]) -> dict[str, Any]:
    for interaction in cassette["interactions"]:
        request, response = interaction["request"], interaction["response"]
        if (body := _body(request)) is not None:
            interaction["request"] = {"method": request["method"], "uri": request["uri"], "headers": {}, "body": body}
        if "status_code" not in response and (body := _body(response)) is not None:
            response["body"] = {"string": body}
        if isinstance(response.get("status"), int):
            response["status"] = {"code": response["status"]}
    return cassette
