"""The providers that a child process can reach: where each is, and where its key goes."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlsplit

from agentbench.capture.credentials import KEY_BY_HOST, OTHER_MODEL_KEYS
from agentbench.cassettes.redaction import SCRUBBED


class Endpoint(NamedTuple):
    prefix: str
    """Its part of the proxy's paths."""
    variables: tuple[str, ...]
    """Those from which clients read its base URL."""
    default: str | None
    keys: Mapping[str, str]
    """Each variable that may hold its key, with the header for it."""

    def base_url(self, environment: Mapping[str, str], path: str) -> str | None:
        if given := self.configured(environment):
            return _with_scheme(given).rstrip("/")
        place = re.search(r"/locations/(?!global/)([a-z0-9-]+)/", path)
        location = f"{place[1]}-" if place else ""
        return self.default and self.default.format(location=location, region=aws_region(environment))

    def configured(self, environment: Mapping[str, str]) -> str | None:
        return next(filter(None, map(environment.get, self.variables)), None)

    def may_have(self, variable: str, environment: Mapping[str, str]) -> bool:
        """Whether the key in this variable may be sent here, as OpenRouter's may where OPENAI_BASE_URL leads there."""
        if variable in self.keys:
            return True
        if variable in KEY_VARIABLES - set(OTHER_MODEL_KEYS) or not (address := self.configured(environment)):
            return False
        return KEY_BY_HOST.get(urlsplit(address).netloc) == variable or not self.key_headers(environment)

    def key_headers(self, environment: Mapping[str, str]) -> dict[str, str]:
        for variable, header in self.keys.items():
            if key := real_key(environment, variable):
                return {header: f"Bearer {key}" if header == "authorization" else key}
        return {}


def real_key(environment: Mapping[str, str], variable: str) -> str:
    return "" if SCRUBBED in (key := environment.get(variable, "").strip()) else key


def _compatible(name: str) -> Endpoint:
    """A server of OpenAI's protocol with variables of its own. It is reached only where its address is set."""
    keys = dict.fromkeys((f"{name}_API_KEY", f"{name}_KEY"), "authorization")
    return Endpoint(name.lower(), (f"{name}_BASE_URL", f"{name}_API_BASE"), None, keys)


def aws_region(environment: Mapping[str, str]) -> str:
    return environment.get("AWS_REGION") or environment.get("AWS_DEFAULT_REGION") or "us-east-1"


def _with_scheme(address: str) -> str:
    """OLLAMA_HOST may be a host alone."""
    if "://" in address:
        return address
    return f"http://{address}" if urlsplit(f"//{address}").port else f"http://{address.rstrip('/')}:11434"


OPENAI = Endpoint(
    "openai/v1",
    ("OPENAI_BASE_URL", "OPENAI_API_BASE"),
    "https://api.openai.com/v1",
    {"OPENAI_API_KEY": "authorization", "CODEX_API_KEY": "authorization"},
)
BEDROCK = Endpoint(
    "bedrock",
    ("AWS_ENDPOINT_URL_BEDROCK_RUNTIME", "ANTHROPIC_BEDROCK_BASE_URL"),
    "https://bedrock-runtime.{region}.amazonaws.com",
    {"AWS_BEARER_TOKEN_BEDROCK": "authorization"},
)
OLLAMA = Endpoint(
    "ollama", ("OLLAMA_HOST", "OLLAMA_API_BASE"), "http://127.0.0.1:11434", {"OLLAMA_API_KEY": "authorization"}
)
ENDPOINTS = (
    OPENAI,
    Endpoint(
        "anthropic",
        ("ANTHROPIC_BASE_URL", "ANTHROPIC_API_BASE"),
        "https://api.anthropic.com",
        {
            "ANTHROPIC_API_KEY": "x-api-key",
            "ANTHROPIC_AUTH_TOKEN": "authorization",
            "CLAUDE_CODE_OAUTH_TOKEN": "authorization",
        },
    ),
    Endpoint(
        "gemini",
        ("GOOGLE_GEMINI_BASE_URL",),
        "https://generativelanguage.googleapis.com",
        dict.fromkeys(("GOOGLE_API_KEY", "GEMINI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"), "x-goog-api-key"),
    ),
    Endpoint(  # litellm's variable holds the version too
        "gemini-v1beta",
        ("GEMINI_API_BASE",),
        "https://generativelanguage.googleapis.com/v1beta",
        dict.fromkeys(("GEMINI_API_KEY", "GOOGLE_API_KEY"), "x-goog-api-key"),
    ),
    Endpoint(
        "vertex",
        ("GOOGLE_VERTEX_BASE_URL",),
        "https://{location}aiplatform.googleapis.com",
        {"GOOGLE_API_KEY": "x-goog-api-key"},
    ),
    Endpoint(
        "azure",
        ("AZURE_OPENAI_ENDPOINT", "AZURE_API_BASE"),
        None,
        {"AZURE_OPENAI_API_KEY": "api-key", "AZURE_API_KEY": "api-key", "AZURE_OPENAI_AD_TOKEN": "authorization"},
    ),
    BEDROCK,
    OLLAMA,
    *(_compatible(variable.removesuffix("_API_KEY")) for variable in (*OTHER_MODEL_KEYS, "LLM_API_KEY")),
)
URL_VARIABLES = frozenset(variable for endpoint in ENDPOINTS for variable in endpoint.variables)
KEY_VARIABLES = frozenset(variable for endpoint in ENDPOINTS for variable in endpoint.keys)
