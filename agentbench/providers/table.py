"""The providers, and which of them a URL belongs to."""

from functools import lru_cache

from agentbench.providers.anthropic import Anthropic
from agentbench.providers.openai_chat import OpenAIChat
from agentbench.providers.openai_responses import OpenAIResponses
from agentbench.providers.other import Other
from agentbench.providers.provider import Provider

PROVIDERS: list[Provider] = [
    OpenAIChat(),
    OpenAIResponses(),
    Anthropic(),
    Other(),
]


def _claim(path: str) -> tuple[str, Provider] | None:
    """The longest ending wins: `/chat/completions` also ends in `/completions`."""
    claims = [(ending, provider) for provider in PROVIDERS for ending in provider.operations if path.endswith(ending)]
    return max(claims, key=lambda claim: len(claim[0]), default=None)


@lru_cache(maxsize=256)
def model_operation(path: str) -> str | None:
    """The operation that a URL path names, whatever its prefix; None if it is no model API that we know."""
    path = path.rstrip("/")
    if not (claim := _claim(path)):
        return None
    # In `models/NAME:generateContent`, the model's name is part of the operation.
    return path[path.rfind("/", 0, len(path) - len(claim[0]) + 1) + 1 :]


@lru_cache(maxsize=256)
def provider_of(operation: str) -> Provider:
    claim = _claim(f"/{operation}")
    return claim[1] if claim else Other()
