"""Placeholders that let a client be built where there is no key.

A placeholder is what a real key is scrubbed to, so even a prompt that quotes the key matches its recording.
"""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from agentbench.cassettes.calls import Call, ModelCall, model_calls
from agentbench.cassettes.redaction import SCRUBBED, holds_key

_ALWAYS = dict.fromkeys(("OPENAI_API_KEY", "ANTHROPIC_API_KEY"), SCRUBBED)
_NOWHERE = "https://replay.invalid"
# These are set only where they are needed, since an agent may choose its provider by the variables that it finds.
_AZURE = {
    **dict.fromkeys(("AZURE_OPENAI_API_KEY", "AZURE_API_KEY"), SCRUBBED),
    **dict.fromkeys(("AZURE_OPENAI_ENDPOINT", "AZURE_API_BASE"), _NOWHERE),
    **dict.fromkeys(("OPENAI_API_VERSION", "AZURE_API_VERSION"), "2024-10-21"),
}
_ADDRESS = re.compile(r"_(BASE_URL|API_BASE|ENDPOINT)$")
_GEMINI = {"GEMINI_API_KEY": SCRUBBED}
_AWS_REGION = {"AWS_DEFAULT_REGION": "us-east-1", "AWS_REGION": "us-east-1"}
_AWS_KEYS = dict.fromkeys(("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"), SCRUBBED)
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
OTHER_MODEL_KEYS = tuple(KEY_BY_HOST.values())


@contextmanager
def _setting(values: Mapping[str, str]) -> Iterator[None]:
    missing = {name: value for name, value in values.items() if not os.environ.get(name)}
    before = {name: os.environ[name] for name in missing if name in os.environ}
    os.environ.update(missing)
    try:
        yield
    finally:
        for name, value in missing.items():
            if os.environ.get(name) == value:
                del os.environ[name]
        os.environ.update(before)


def _aws() -> dict[str, str]:
    """A profile is left alone: the agent's tools may need it."""
    has_profile = "AWS_PROFILE" in os.environ or Path("~/.aws").expanduser().exists()
    return {} if has_profile else _AWS_KEYS | ({} if os.environ.keys() & _AWS_REGION.keys() else _AWS_REGION)


def placeholder_keys() -> AbstractContextManager[None]:
    return _setting(_ALWAYS)


def every_placeholder() -> AbstractContextManager[None]:
    """For where no cassette says which are needed."""
    return _setting(_ALWAYS | _AZURE | _GEMINI | _aws() | dict.fromkeys(OTHER_MODEL_KEYS, SCRUBBED))


def _needed_by(call: ModelCall) -> dict[str, str]:
    request = call.request
    names = call.variables.split() or list(filter(None, [KEY_BY_HOST.get(request.host)]))
    needed = {name: SCRUBBED for name in names if name.isidentifier() and holds_key(name)}
    needed |= {name: _NOWHERE for name in names if name.isidentifier() and _ADDRESS.search(name)}
    if "/openai/deployments/" in request.url or ".azure.com" in request.host or "AZURE_" in call.variables:
        return needed | _AZURE
    if request.provider.api == "gcp.gemini":
        return needed or _GEMINI
    return needed | (_aws() if request.provider.api == "aws.bedrock" else {})


def placeholders_to_replay(recorded: list[Call] | None) -> AbstractContextManager[None]:
    if recorded is None:  # so that the episode is found stale, and has not crashed
        return every_placeholder()
    kinds = {(call.request.url, call.variables): call for call in model_calls(recorded)}
    return _setting({name: value for call in kinds.values() for name, value in _needed_by(call).items()})
