"""Finds the provider that a URL path belongs to, and the addresses of all providers."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from urllib.parse import unquote

from agentbench.core import registry
from agentbench.core.errors import InputError
from agentbench.providers.provider import Address, Provider

KEY_HEADERS = ("authorization", "api-key", "x-api-key", "x-goog-api-key")
_NAME = r"(?:arn:[^/]*/)?[^/]+"


@cache
def _load(name: str) -> Provider:
    if (kind := registry.load("providers", name)) is None:  # else model calls would go live, and not be recorded
        raise InputError(f"The built-in provider `{name}` is not registered. Install pytest-agentbench again.")
    if not (isinstance(kind, type) and issubclass(kind, Provider) and hasattr(kind, "api")):
        raise InputError(f"The provider `{name}` should be a subclass of Provider that sets `api`. Fix its package.")
    if not all(ending.startswith("/") for ending in kind.operations):
        raise InputError(f"The provider `{name}` should have a tuple of paths such as '/ask' as its `operations`.")
    return kind()


def providers() -> Iterator[Provider]:
    """Every provider in a fixed order, each imported only when it is reached: OpenAI's first, other packages' last."""
    yield _load("openai")
    yield from (_load(name) for name in registry.names("providers") if name != "openai")


def _ending(path: str, endings: tuple[str, ...]) -> str:
    """The longest of these endings that the path has: `/chat/completions` also ends in `/completions`."""
    found = (re.search(re.escape(ending).replace(r"\*", _NAME) + "$", path) for ending in endings)
    return max((each[0] for each in found if each), key=len, default="")


@lru_cache(maxsize=256)
def model_operation(path: str) -> str | None:
    """The operation that a URL path names, whatever its prefix; None if the path is no model API that we know.

    The first provider to claim a path has it, so installing a package never changes how a built-in API is stored.
    """
    path = unquote(path).rstrip("/")[-2000:]
    return next((ending[1:] for each in providers() if (ending := _ending(path, each.operations))), None)


@lru_cache(maxsize=256)
def provider_of(operation: str) -> Provider:
    return next((each for each in providers() if _ending(f"/{operation}", each.operations)), None) or _load("other")


@lru_cache(maxsize=256)
def is_free(operation: str) -> bool:
    return bool(_ending(f"/{operation}", provider_of(operation).free_operations))


@lru_cache(maxsize=256)
def key_headers_at(path: str) -> frozenset[str]:
    """The headers in which a request to this URL path may carry a key."""
    own = provider_of(model_operation(path) or path).addresses
    return frozenset(KEY_HEADERS).union(*(address.keys.values() for address in own))


@cache
def addresses() -> list[Address]:
    return [address for provider in providers() for address in provider.addresses]


@cache
def url_variables() -> frozenset[str]:
    return frozenset(variable for address in addresses() for variable in address.variables)


@cache
def key_variables() -> frozenset[str]:
    return frozenset(variable for address in addresses() for variable in address.keys)
