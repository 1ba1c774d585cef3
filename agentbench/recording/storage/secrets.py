"""Keeps keys out of everything that is written."""

import os
import re
from urllib.parse import parse_qsl, urlencode, urlsplit, urlunsplit

SCRUBBED = "scrubbed-by-agentbench"
PLACEHOLDER = re.compile(rf"{SCRUBBED}(?:--(\w+))?")

_KEY_SUFFIXES = (
    "API_KEY",
    "AUTH_TOKEN",
    "ACCESS_TOKEN",
    "SECRET",
    "SECRET_KEY",
    "SECRET_ACCESS_KEY",
    "HF_TOKEN",
    "_AD_TOKEN",
    "SESSION_TOKEN",
    "TOKEN_BEDROCK",
    "OPENAI_KEY",
)
_KEY_PREFIXES = ("sk-", "gsk_", "AIza")
_KEY_SHAPE = re.compile(r"(?:(?<![A-Za-z0-9_-])|(?<=\\[nt]))(?:sk-|gsk_|AIza)(?=[\w-]*\d)[\w-]{20,}", re.ASCII)
_HARMLESS_PARAMETERS = {"api-version", "alt", "beta"}


def holds_key(variable: str, value: str = "") -> bool:
    """Wider than what is scrubbed from text, where a wrong guess would change a prompt."""
    if variable.endswith(_KEY_SUFFIXES) or _KEY_SHAPE.fullmatch(value) or re.search("API_?KEY|KEY_ID$", variable):
        return True
    return bool(re.search(r"_(KEY|TOKEN)(_\d+)?$", variable) and re.fullmatch(r"|[\w.=+-]{12,}", value))


def placeholder_for(variable: str) -> str:
    """One of its own for each, so that the proxy can tell which key a child chose."""
    return f"{SCRUBBED}--{variable}"


class Secrets:
    """The keys in the environment, those seen in requests, and anything shaped like a provider's key."""

    def __init__(self) -> None:
        self._values: list[str] = []
        for name in os.environ:
            if name.endswith(_KEY_SUFFIXES):
                self.add(os.environ[name])

    def add(self, value: str) -> None:
        # Local servers take words such as "none" or "not-needed" for a key, and those occur in honest text.
        unlike_a_word = len(value) >= 16 or value.startswith(_KEY_PREFIXES) or any(map(str.isdigit, value))
        if len(value) >= 8 and unlike_a_word and SCRUBBED not in value and value not in self._values:
            self._values = sorted([*self._values, value], key=len, reverse=True)

    def scrub(self, text: str) -> str:
        for value in self._values:
            text = text.replace(value, SCRUBBED)
        if SCRUBBED in text:
            text = PLACEHOLDER.sub(SCRUBBED, text)
        if any(prefix in text for prefix in _KEY_PREFIXES):
            text = _KEY_SHAPE.sub(SCRUBBED, text)
        return text

    def scrub_bytes(self, data: bytes) -> bytes:
        return self.scrub(data.decode("utf-8", "surrogateescape")).encode("utf-8", "surrogateescape")

    def scrub_url(self, url: str) -> str:
        if "?" not in url and "@" not in url:
            return self.scrub(url)
        parts = urlsplit(url)
        self.add(parts.password or "")
        query = []
        for name, value in parse_qsl(parts.query):
            if name not in _HARMLESS_PARAMETERS:
                self.add(value)
            query.append((name, value if name in _HARMLESS_PARAMETERS else SCRUBBED))
        return self.scrub(urlunsplit((parts.scheme, parts.netloc.rpartition("@")[2], parts.path, urlencode(query), "")))
