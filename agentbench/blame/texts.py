"""The texts of a request's conversation, whatever its protocol."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from agentbench.core.json_values import Json

SYSTEM, TOOL = "system", "tool"
_ROLES = {"developer": SYSTEM, "function": TOOL, "model": "assistant"}
_OF_THE_SYSTEM = {"system", "instructions", "systemInstruction", "system_instruction"}
_OF_A_TOOL = {"tool_result", "function_call_output", "toolResult", "functionResponse", "function_response"}
_NO_TEXT = {
    "role",
    "type",
    "id",
    "tool_call_id",
    "call_id",
    "tool_use_id",
    "name",
    "data",
    "url",
    "images",
    "signature",
}


class Text(NamedTuple):
    holder: Any
    key: str | int
    role: str

    @property
    def value(self) -> str:
        return str(self.holder[self.key])


def role_under(key: str) -> str:
    """Of what stands under a key of the request, unless it names its own."""
    return SYSTEM if key in _OF_THE_SYSTEM else "user"


def texts_at(holder: Any, key: str | int, role: str) -> Iterator[Text]:
    value: Json = holder[key]
    if isinstance(value, str):
        yield Text(holder, key, role)
    elif isinstance(value, list):
        for index in range(len(value)):
            yield from texts_at(value, index, role)
    elif isinstance(value, dict):
        if isinstance(own := value.get("role"), str) and role != SYSTEM:
            role = _ROLES.get(own, own)
        if str(value.get("type")) in _OF_A_TOOL or value.keys() & _OF_A_TOOL:
            role = TOOL
        for name in value:
            yield from () if name in _NO_TEXT else texts_at(value, name, role)


def texts_of(payload: dict[str, Any], conversation_keys: frozenset[str]) -> list[Text]:
    """Those of the system come first."""
    keys = sorted(payload.keys() & conversation_keys, key=lambda key: (key not in _OF_THE_SYSTEM, key))
    return [text for key in keys for text in texts_at(payload, key, role_under(key))]
