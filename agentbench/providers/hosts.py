"""Services that speak another provider's protocol, under hosts and keys of their own."""

import re
from functools import lru_cache

from agentbench.providers.provider import Address, Provider

KEY_BY_HOST = {
    "api.groq.com": "GROQ_API_KEY",
    "openrouter.ai": "OPENROUTER_API_KEY",
    "api.mistral.ai": "MISTRAL_API_KEY",
    "api.deepseek.com": "DEEPSEEK_API_KEY",
    "api.x.ai": "XAI_API_KEY",
    "api.together.xyz": "TOGETHER_API_KEY",
    "api.fireworks.ai": "FIREWORKS_API_KEY",
    "api.cerebras.ai": "CEREBRAS_API_KEY",
    "api.moonshot.ai": "MOONSHOT_API_KEY",
    "dashscope.aliyuncs.com": "DASHSCOPE_API_KEY",
}
AZURE = Address(
    "azure",
    ("AZURE_OPENAI_ENDPOINT", "AZURE_API_BASE"),
    None,
    {"AZURE_OPENAI_API_KEY": "api-key", "AZURE_API_KEY": "api-key", "AZURE_OPENAI_AD_TOKEN": "authorization"},
)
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


def _address(name: str) -> Address:
    """A server of OpenAI's protocol with variables of its own. A child process reaches it only if its URL is set."""
    keys = dict.fromkeys((f"{name}_API_KEY", f"{name}_KEY"), "authorization")
    return Address(name.lower(), (f"{name}_BASE_URL", f"{name}_API_BASE"), None, keys)


class Hosts(Provider):
    """Has addresses, but no operations: the provider of the protocol reads the calls."""

    api = "openai"
    addresses = (AZURE, *(_address(key.removesuffix("_API_KEY")) for key in (*KEY_BY_HOST.values(), "LLM_API_KEY")))

    def demanded_variables(self) -> list[str]:
        return list(KEY_BY_HOST.values())


@lru_cache(maxsize=64)
def provider_name(host: str) -> str:
    """Who answers at this host, as OpenTelemetry names them. Empty if the host does not tell."""
    return next((name for ending, name in _PROVIDERS.items() if re.search(f"{ending}(:443)?$", host)), "")
