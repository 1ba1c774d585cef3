"""The providers, and which of them a URL belongs to."""

import re
from functools import lru_cache
from urllib.parse import unquote

from agentbench.providers.anthropic import Anthropic
from agentbench.providers.bedrock import Bedrock
from agentbench.providers.gemini import Gemini
from agentbench.providers.ollama import Ollama
from agentbench.providers.openai_chat import OpenAIChat
from agentbench.providers.openai_responses import OpenAIResponses
from agentbench.providers.other import Other
from agentbench.providers.provider import Provider

PROVIDERS: list[Provider] = [
    OpenAIChat(),
    OpenAIResponses(),
    Anthropic(),
    Gemini(),
    Bedrock(),
    Ollama(),
    Other(),
]

_NAME = r"(?:arn:[^/]*/)?[^/]+"


def _pattern(ending: str) -> str:
    return re.escape(ending).replace(r"\*", _NAME) + "$"


def _claim(path: str) -> tuple[str, Provider] | None:
    """The longest ending wins: `/chat/completions` also ends in `/completions`."""
    claims = [
        (found[0], provider)
        for provider in PROVIDERS
        for ending in provider.operations
        if (found := re.search(_pattern(ending), path))
    ]
    return max(claims, key=lambda claim: len(claim[0]), default=None)


@lru_cache(maxsize=256)
def model_operation(path: str) -> str | None:
    """The operation that a URL path names, whatever its prefix; None if it is no model API that we know."""
    claim = _claim(unquote(path).rstrip("/")[-2000:])
    return claim[0][1:] if claim else None


@lru_cache(maxsize=256)
def provider_of(operation: str) -> Provider:
    claim = _claim(f"/{operation}")
    return claim[1] if claim else Other()


@lru_cache(maxsize=256)
def is_free(operation: str) -> bool:
    return any(re.search(_pattern(ending), f"/{operation}") for ending in provider_of(operation).free_operations)
