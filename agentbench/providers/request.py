"""A request to a model, and the key on which it matches."""

import json
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

from agentbench.common.json_values import JsonObject, canonical
from agentbench.providers.provider import Prompt, Provider
from agentbench.providers.table import model_operation, provider_of


def _number(text: str) -> float:
    value = float(text)
    return int(value) if value.is_integer() else value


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
        self.key = f"{self.method} {self.operation} {body}"

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc

    @property
    def provider(self) -> Provider:
        return provider_of(self.operation)

    @property
    def prompt(self) -> Prompt:
        return self.provider.read_request(self.payload)
