"""Keeps keys out of everything that is written."""

import json
import os
import re
from collections.abc import Iterable, Mapping
from urllib.parse import parse_qsl, urlencode, urlsplit, urlunsplit

SCRUBBED = "scrubbed-by-agentbench"
PLACEHOLDER = re.compile(rf"{SCRUBBED}(?:--(\w+))?")
MARK = re.compile(rf"{SCRUBBED}(?:\((request|own) (\d+)/(\d+)(?: (\d+):(\d*))?\)|--\w+)?")
"""A placeholder, which in a reply or a result also says which key stood there, and which part of it."""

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
# One for each, with the prefix first: then a search of a long text is as fast as one for the prefix alone.
_KEY_SHAPES = {
    prefix: re.compile(
        rf"{prefix}(?:(?<![\w-]{prefix})|(?<=\\[nt]{prefix})|(?<=\\u[0-9a-fA-F]{{4}}{prefix}))(?=[\w-]*\d)[\w-]{{20,}}",
        re.ASCII,
    )
    for prefix in _KEY_PREFIXES
}
_HARMLESS_PARAMETERS = {"api-version", "alt", "beta"}


def holds_key(variable: str, value: str = "") -> bool:
    """Whether a variable holds a key. Fewer values are scrubbed, since a wrong guess would change a prompt."""
    has_the_shape = any(shape.fullmatch(value) for shape in _KEY_SHAPES.values())
    if variable.endswith(_KEY_SUFFIXES) or has_the_shape or re.search("API_?KEY|KEY_ID$", variable):
        return True
    return bool(re.search(r"_(KEY|TOKEN)(_\d+)?$", variable) and re.fullmatch(r"|[\w.=+-]{12,}", value))


def placeholder_for(variable: str) -> str:
    """A placeholder that names its variable, so that the proxy can tell which key a child chose."""
    return f"{SCRUBBED}--{variable}"


def spellings(key: str) -> list[str]:
    """The key as it is, and as JSON may write it."""
    escaped = [json.dumps(key, ensure_ascii=only_ascii)[1:-1] for only_ascii in (False, True)]
    return list(dict.fromkeys([key, *escaped, escaped[0].replace("/", "\\/")]))


class Redactor:
    """The keys in the environment, those seen in requests, and anything shaped like a provider's key."""

    def __init__(self, aliases: Mapping[str, str] | None = None) -> None:
        self._values: list[str] = []
        self.addresses: set[str] = set()
        """The proxy's addresses. They are scrubbed because they vary, and nothing is lost with them."""
        self.aliases = dict(aliases or {})
        """What files have in the place of each spelling of the episode's temporary folder."""
        for name in os.environ:
            if name.endswith(_KEY_SUFFIXES):
                self.add(os.environ.get(name, ""))

    def add(self, value: str) -> None:
        # Local servers take words such as "none" or "not-needed" for a key, and those occur in honest text.
        unlike_a_word = len(value) >= 16 or value.startswith(_KEY_PREFIXES) or any(map(str.isdigit, value))
        if len(value) >= 8 and unlike_a_word and SCRUBBED not in value and value not in self._values:
            self._values = sorted([*self._values, *spellings(value)], key=len, reverse=True)

    def add_address(self, address: str) -> None:
        self.addresses.add(address)
        self.add(address)

    def aliased(self, text: str) -> str:
        for real, alias in self.aliases.items():
            text = text.replace(real, alias)
        return text

    def unaliased(self, text: str) -> str:
        for real, alias in self.aliases.items():
            text = text.replace(alias, real)
        return text

    def scrub(self, text: str) -> str:
        text = self.aliased(text)
        for value in self._values:
            text = text.replace(value, SCRUBBED)
        if SCRUBBED in text:
            text = MARK.sub(SCRUBBED, text)
        for prefix, shape in _KEY_SHAPES.items():
            if prefix in text:
                text = shape.sub(SCRUBBED, text)
        return text

    def find(self, text: str, also: Iterable[str] = ()) -> list[tuple[int, int]]:
        """Where keys and placeholders start and end, in order. `also` has more keys, which may stand inside a word."""
        exact = sorted({*self._values, *(each for key in also for each in spellings(key))}, key=len, reverse=True)
        patterns = [MARK, *(re.compile(re.escape(value)) for value in exact if value in text), *_KEY_SHAPES.values()]
        spans = sorted(
            (found.start(), rank, found.end()) for rank, p in enumerate(patterns) for found in p.finditer(text)
        )
        kept: list[tuple[int, int]] = []
        for start, _, end in spans:
            if not kept or start >= kept[-1][1]:
                kept.append((start, end))
        return kept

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
