"""A message of a request, and its parts where it is more than text."""

from typing import Literal, Required, TypedDict, cast


class ChatMessage(TypedDict):
    role: str
    content: str
    """The whole message as text. A part that is no text is a line of JSON."""


class Part(TypedDict, total=False):
    type: Required[Literal["text", "reasoning", "refusal", "image", "call", "result"]]
    text: str
    """A call's arguments, as JSON; an image's URL, or its bytes in base64."""
    media: str
    """An image's type, where `text` is base64."""
    id: str
    name: str
    parts: list["Part"]
    """What a result holds. Without this key, the result is the message's `content`."""
    is_error: bool


class _Rich(dict[str, str]):
    """A message with parts. Users compare messages with plain dictionaries, so the parts are not under a key."""

    parts: list[Part]


def with_parts(message: ChatMessage, parts: list[Part]) -> ChatMessage:
    if all(part["type"] == "text" for part in parts):
        return message
    rich = _Rich(role=message["role"], content=message["content"])
    rich.parts = parts
    return cast(ChatMessage, rich)


def is_rich(message: object) -> bool:
    return isinstance(message, _Rich)


def parts_of(message: ChatMessage) -> list[Part]:
    if parts := getattr(message, "parts", None):
        return cast(list[Part], parts)
    # A message may be stored without parts, or come from a provider that reads none.
    return [{"type": "result"} if message["role"] == "tool" else {"type": "text", "text": message["content"]}]


def result_parts(message: ChatMessage, result: Part) -> list[Part]:
    return result.get("parts", [Part(type="text", text=message["content"])])


def speaker_of(message: ChatMessage) -> str:
    """Who said a message. In OpenAI's responses, an item that is no message has its type for a role."""
    role = message["role"]
    if role == "reasoning" or role.endswith("_call"):
        return "assistant"
    return "tool" if role.endswith("_output") else role


def identity(message: ChatMessage) -> tuple[str, ...]:
    """What tells a message from others. The ids count, since two calls of a tool may have the same result."""
    return message["role"], message["content"], *(part.get("id", "") for part in getattr(message, "parts", ()))
