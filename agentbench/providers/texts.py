"""Walks over the texts of a request's conversation, in any provider's protocol."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from agentbench.core.json_values import Json, JsonObject

SYSTEM, TOOL = "system", "tool"
_ROLES = {"developer": SYSTEM, "model": "assistant"}
_IDS = ("id", "tool_call_id", "call_id", "tool_use_id")
_NO_TEXT = {*_IDS, "role", "type", "name", "data", "url", "images", "signature"}


class Text(NamedTuple):
    """A string in a request. Assign to `holder[key]` to change it."""

    holder: Any
    key: str | int
    role: str
    value: str

    @property
    def is_in_place(self) -> bool:
        """Whether the text has not been removed or replaced since the walk."""
        try:
            return self.holder[self.key] is self.value
        except LookupError:
            return False


def role_under(key: str) -> str:
    """The role of the texts under a key of the request, unless their message names its own."""
    return SYSTEM if key.startswith(("system", "instructions")) else "user"


def result_keys(part: JsonObject) -> tuple[str, ...]:
    """The keys under which this object holds a tool's result. Empty if the object is no result."""
    kind = str(part.get("type"))
    if part.get("role") in ("tool", "function"):  # OpenAI's chat, and Ollama
        return ("content",)
    if "toolUseId" in part and "content" in part:  # Bedrock
        return ("content", "status")
    if "name" in part and "response" in part:  # Gemini
        return ("response",)
    if kind == "tool_result":  # Anthropic
        return ("content", "is_error")
    return ("output",) if kind.endswith("_call_output") else ()  # OpenAI's responses


def shows_result(role: str, text: str) -> bool:
    """Whether this text, from a message as a trace shows it, is a tool's result."""
    return role in ("tool", "function", "function_call_output") or '"tool_result"' in text


def _texts_at(holder: Any, key: str | int, role: str) -> Iterator[Text]:
    value: Json = holder[key]
    if isinstance(value, str):
        yield Text(holder, key, role, value)
    elif isinstance(value, list):
        for index in range(len(value)):
            yield from _texts_at(value, index, role)
    elif isinstance(value, dict):
        if result_keys(value):
            role = TOOL
        elif isinstance(own := value.get("role"), str) and role != SYSTEM:
            role = _ROLES.get(own, own)
        for name in value:
            yield from () if name in _NO_TEXT else _texts_at(value, name, role)


def texts_in(messages: Json, key: str) -> list[Text]:
    """The texts of one message or of several, which stand under this key of a request."""
    return list(_texts_at([messages], 0, role_under(key)))


def text_keys(payload: JsonObject, conversation_keys: Collection[str]) -> list[str]:
    """The conversation keys that a request has, with the system's first."""
    return sorted(payload.keys() & conversation_keys, key=lambda key: (role_under(key) != SYSTEM, key))


def texts_of(payload: JsonObject, conversation_keys: Collection[str]) -> list[Text]:
    return [text for key in text_keys(payload, conversation_keys) for text in _texts_at(payload, key, role_under(key))]


def words_in(texts: list[Text]) -> set[str]:
    return {word for text in texts for word in text.value.split()}
