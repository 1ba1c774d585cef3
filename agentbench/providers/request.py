"""A request to a model, and the key on which it matches."""

import json
import re
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

from agentbench.common.json_values import JsonObject, canonical
from agentbench.providers.provider import Prompt, Provider
from agentbench.providers.table import model_operation, provider_of


def _number(text: str) -> float:
    value = float(text)
    return int(value) if value.is_integer() else value


DEPLOYMENT = re.compile(r"/deployments/([^/]+)/")
_DECODER = json.JSONDecoder(parse_float=_number)


@lru_cache(maxsize=32)  # a replay meets each body twice, in the cassette and from the agent
def _parse(body: str) -> tuple[JsonObject, str]:
    try:
        value = _DECODER.decode(body)
    except ValueError:
        value = body
    payload = value if isinstance(value, dict) else {"body": value}
    return payload, canonical(payload)


@dataclass
class Request:
    method: str
    url: str
    body: str

    def __post_init__(self) -> None:
        path = urlsplit(self.url).path
        self.operation = model_operation(path) or path
        self.payload, body = _parse(self.body)
        self.bare_key = f"{self.method} {self.operation} {body}"
        """The first release's key, of which baselines hold digests."""
        found = DEPLOYMENT.search(path) if "/deployments/" in path else None
        self.deployment = found[1] if found and found[1] != self.payload.get("model") else None
        """Azure takes the model from the path, whatever the body says."""
        self.key = f"{self.bare_key} at {self.deployment}" if self.deployment else self.bare_key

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
        moved = (Request(self.method, each, self.body) for each in (url, *shorter))
        return next((request for request in moved if request.key == self.key), self)
