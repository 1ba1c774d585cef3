"""The messages of a task that starts in the middle of a conversation.

They stay in the form in which they were pasted, since the agent that wrote a log can read that form.
"""

from collections.abc import Iterator
from typing import Any

from agentbench.core.errors import suggestion
from agentbench.core.json_values import Json
from agentbench.core.task import Said
from agentbench.providers.reading import CommonProvider
from agentbench.trace.messages import ChatMessage, Part, parts_of, result_parts, speaker_of

_ROLES = ("system", "developer", "user", "assistant", "tool", "function")
_OTHER_NAMES = {"human": "user", "gpt": "assistant", "ai": "assistant"}
"""As ShareGPT and LangChain have them."""
_TYPED_KEYS = ("input", "arguments", "args", "json", "is_error", "index")


def as_messages(value: object) -> list[Said]:
    """Check the messages of a `prompt`. A prompt that is text has none."""
    if not isinstance(value, list):
        return []
    messages = [_checked(item, number) for number, item in enumerate(value, 1)]
    if not any(map(is_users, messages)):
        raise ValueError("has no message from the user. Add `{role: user, content: ...}`.")
    return messages


def _checked(item: Any, number: int) -> Said:
    match item:
        case {"role": str(role)} if item.keys() & {"content", "tool_calls", "function_call"}:
            keys = item
        case {"from": str(role), "value": content}:
            keys = {"content": content}
        case {"type": str(kind)} if kind == "reasoning" or kind.endswith(("_call", "_call_output")):
            return dict(item)  # an item of OpenAI's responses
        case _:
            raise ValueError(f"message {number} should have a `role` and a `content`, but is {item!r:.80}.")
    if (role := _OTHER_NAMES.get(role.lower(), role.lower())) not in _ROLES:
        raise ValueError(f"message {number} has the role `{role}`. {suggestion(role, _ROLES)}")
    # A log of an SDK's objects has keys such as `tool_calls: []`, which the provider would refuse.
    message = {"role": role, "content": ""} | {
        key: value for key, value in keys.items() if key != "role" and value not in (None, [])
    }
    if not isinstance(message["content"], str | list):
        raise ValueError(f"the content of message {number} should be text, or a list of parts. Put it in quotes.")
    return message


def with_typed_arguments(text: Any, typed: Any) -> Json:
    """Of two readings of YAML messages, take the typed one only in tool calls. A user who says `yes` says text."""
    if isinstance(text, dict):
        return {k: typed[k] if k in _TYPED_KEYS else with_typed_arguments(text[k], typed[k]) for k in text}
    return list(map(with_typed_arguments, text, typed)) if isinstance(text, list) else text


def read(message: Said) -> ChatMessage:
    return CommonProvider().read_messages({"messages": [message]})[0]


def speaker(message: Said) -> str:
    """`system`, `user`, `assistant` or `tool`. Anthropic has a tool's results in a message of the user."""
    chat = read(message)
    if any(part["type"] == "result" for part in parts_of(chat)):
        return "tool"
    return speaker_of(chat).replace("developer", "system")


def is_users(message: Said) -> bool:
    return speaker(message) == "user"


def latest_prompt(messages: list[Said]) -> str:
    return "\n".join(text for _, text in lines_of(read(next(filter(is_users, reversed(messages))))))


def lines_of(message: ChatMessage) -> Iterator[tuple[str, str]]:
    """The kind and the text of each part but reasoning. The kind is `call`, `result`, or the speaker of a text."""
    for part in parts_of(message):
        if part["type"] == "call":
            yield "call", f"{part.get('name')} {part['text']}"
        elif part["type"] == "result":
            yield "result", "\n".join(map(_text_of, result_parts(message, part)))
        elif part["type"] != "reasoning" and (text := _text_of(part)):
            yield speaker_of(message).replace("developer", "system"), text


def _text_of(part: Part) -> str:
    return "[an image]" if part["type"] == "image" else part.get("text", "")
