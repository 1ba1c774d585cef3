"""A request to a model, and the key on which it matches."""

import hashlib
import json
import re
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlsplit

from agentbench.core.json_values import JsonObject, canonical
from agentbench.core.repeats import Rope
from agentbench.providers.provider import Prompt, Provider
from agentbench.providers.table import model_operation, provider_of


def _number(text: str) -> float:
    value = float(text)
    return int(value) if value.is_integer() else value


DEPLOYMENT = re.compile(r"/deployments/([^/]+)/")
_DECODER = json.JSONDecoder(parse_float=_number)
_LONG = 16 * 2**10


class _Parsed(NamedTuple):
    payload: JsonObject
    canonical: str
    digest: str


def _parse(body: str) -> _Parsed:
    try:
        value = _DECODER.decode(body)
    except ValueError:
        value = body
    payload = value if isinstance(value, dict) else {"body": value}
    text = canonical(payload)
    return _Parsed(payload, text, hashlib.sha256(text.encode()).hexdigest())


_parse_short = lru_cache(32)(_parse)  # a replay meets each body twice, in the cassette and from the agent
_parse_long = lru_cache(1)(_parse)


class Request:
    """A long one is parsed anew for each use: the requests of a conversation hold its text hundreds of times."""

    def __init__(self, method: str, url: str, body: str | Rope) -> None:
        self.method, self.url, self.stored_body = method, url, body
        self.is_long = len(body) > _LONG
        self._kept = None if self.is_long else _parse_short(str(body))
        path, parsed = urlsplit(url).path, self._parsed
        self.operation = model_operation(path) or path
        found = DEPLOYMENT.search(path) if "/deployments/" in path else None
        self.deployment = found[1] if found and found[1] != parsed.payload.get("model") else None
        """Azure takes the model from the path, whatever the body says."""
        self.bare_key = f"{method} {self.operation} {parsed.digest}"
        self.key = f"{self.bare_key} at {self.deployment}" if self.deployment else self.bare_key

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Request) and (self is other or self._as_sent == other._as_sent)

    def __repr__(self) -> str:
        return f"Request{self._as_sent}"

    @property
    def _as_sent(self) -> tuple[str, str, str]:
        return self.method, self.url, self.body

    @property
    def _parsed(self) -> _Parsed:
        return self._kept or _parse_long(self.body)

    @property
    def body(self) -> str:
        return str(self.stored_body)

    @property
    def payload(self) -> JsonObject:
        return self._parsed.payload

    @property
    def first_release_key(self) -> str:
        """Baselines hold digests of it."""
        return f"{self.method} {self.operation} {self._parsed.canonical}"

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc

    @property
    def provider(self) -> Provider:
        return provider_of(self.operation)

    @property
    def prompt(self) -> Prompt:
        prompt = self.provider.read_request(self.payload)
        return prompt._replace(model=self.deployment or self.provider.model_in(self.operation) or prompt.model)

    def sent_to(self, url: str) -> "Request":
        """The same request with the address at which it was answered, as far as that leaves its key alone."""
        parts = urlsplit(url)
        shorter = (DEPLOYMENT.sub("/", url), f"{parts.scheme}://{parts.netloc}{urlsplit(self.url).path}")
        moved = (Request(self.method, each, self.stored_body) for each in (url, *shorter))
        return next((request for request in moved if request.key == self.key), self)
