"""Who answers a request, what kind it is, and which tools it offers. The names are OpenTelemetry's."""

import re
from functools import lru_cache

from agentbench.core.json_values import Json, JsonObject

_PROVIDERS = {
    r"generativelanguage\.googleapis\.com": "gcp.gemini",
    r"aiplatform\.googleapis\.com": "gcp.vertex_ai",
    r"(openai|cognitiveservices)\.azure\.com": "azure.ai.openai",
    r"\.ai\.azure\.com": "azure.ai.inference",
    r"bedrock.*\.(amazonaws\.com|api\.aws)": "aws.bedrock",
    r"\banthropic\.com": "anthropic",
    r"\bgroq\.com": "groq",
    r"\bdeepseek\.com": "deepseek",
    r"\bmistral\.ai": "mistral_ai",
    r"\bx\.ai": "x_ai",
    r"\bperplexity\.ai": "perplexity",
    r"\bcohere\.(ai|com)": "cohere",
    r"\bopenrouter\.ai": "openrouter",
    r":11434": "ollama",
}
_OPERATIONS = {
    r"(?i)(embeddings|embed|embedContents?)$": "embeddings",
    r"(?i)generateContent$": "generate_content",
    r"^(completions|api/generate)$": "text_completion",
    r"(?i)(count.?tokens|input_tokens)": "count_tokens",
    r"^moderations$": "moderation",
    r"^images/": "generate_image",
    r"^audio/": "generate_speech",
}
_SCHEMAS = ("parameters", "input_schema", "inputSchema", "parametersJsonSchema", "parameters_json_schema")


@lru_cache(maxsize=64)
def provider_name(host: str) -> str:
    return next((name for ending, name in _PROVIDERS.items() if re.search(f"{ending}(:443)?$", host)), "")


@lru_cache(maxsize=64)
def operation_name(operation: str) -> str:
    """Empty for a chat."""
    return next((name for pattern, name in _OPERATIONS.items() if re.search(pattern, operation)), "")


def offered_tools(payload: JsonObject) -> set[str]:
    """Every protocol wraps a tool in its own way, and all call its name `name`."""
    names, waiting = set(), list[Json]([payload.get("tools"), payload.get("toolConfig")])
    for value in waiting:
        if isinstance(value, list):
            waiting += value
        elif isinstance(value, dict):
            for name in (value.get("name"), value.get("type")):  # a built-in tool has only a type
                names |= {name, name.removesuffix("_use_preview")} if isinstance(name, str) else set()
            waiting += [inner for key, inner in value.items() if key not in _SCHEMAS]
    return names
