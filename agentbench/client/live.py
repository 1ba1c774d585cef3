"""Sends one request to the model. Only this module uses openai, whose import takes over a second."""

import functools
import os
import re
import ssl
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pydantic import SecretStr

from agentbench.calls.clock import wait_async
from agentbench.calls.door import passing_through
from agentbench.calls.http import Exchange, kept_headers
from agentbench.calls.player import current_player
from agentbench.cassettes.redaction import SCRUBBED
from agentbench.client.network_loop import network_loop
from agentbench.core.errors import InputError
from agentbench.core.settings import ConfigFile, Endpoint, LLMConfig
from agentbench.providers.faults import classify, is_unreachable, stated_fault
from agentbench.providers.provider import FaultCode
from agentbench.providers.response import Response

if TYPE_CHECKING:
    import httpx2
    from openai import AsyncOpenAI

_RETRIES = 3
_TO_CHECK = {
    FaultCode.KEY_REFUSED: "OPENAI_API_KEY",
    FaultCode.NOT_FOUND: "the model's name and OPENAI_BASE_URL",
    FaultCode.NO_COMPLETION: "OPENAI_BASE_URL",
}
_CLIENT_VARIABLE = re.compile(r"OPENAI_|^SSL_CERT_|^AGENTBENCH_CALL_TIMEOUT$|_PROXY$", re.IGNORECASE)
_sending: ContextVar[Exchange] = ContextVar("agentbench_sending")


@dataclass
class EndpointFault(Exception):
    reason: str
    lasting: bool = False
    """Whether every other call would meet it too."""
    refusal: str = ""
    """The endpoint's own words, where it turned down something in the request."""
    is_passing: bool = False
    """Whether it says something about the moment alone, so that the agent may go on another way."""


def _endpoint(config: LLMConfig | None) -> Endpoint:
    base_url, key = os.environ.get("OPENAI_BASE_URL"), os.environ.get("OPENAI_API_KEY")
    key = None if key == SCRUBBED else key
    try:
        if config and config.is_elsewhere:
            return config.endpoint(base_url, key)
        return _usual_endpoint(base_url, key).model_copy(update=config.own_endpoint() if config else None)
    except InputError as error:
        raise EndpointFault(str(error), lasting=True) from None


def _usual_endpoint(base_url: str | None, key: str | None) -> Endpoint:
    """OPENAI_BASE_URL if it is set, then a config file, then OpenAI itself."""
    if not base_url and (file := ConfigFile.find()):
        return file.endpoint(key)
    if not base_url and not key:
        raise InputError(
            "A call has to go to the model, but no endpoint is set. Set OPENAI_API_KEY, or OPENAI_BASE_URL for a "
            "server of your own."
        )
    return Endpoint(base_url=base_url or "https://api.openai.com/v1", api_key=SecretStr(key) if key else None)


def _client(config: LLMConfig | None) -> "AsyncOpenAI":
    endpoint = _endpoint(config)
    key = endpoint.api_key.get_secret_value() if endpoint.api_key else "none"
    if player := current_player():
        player.secrets.add(key)
    # The SDK and its HTTP library read these as a client is built.
    variables = [(name, os.environ[name]) for name in os.environ if _CLIENT_VARIABLE.search(name)]
    return network_loop().client((*vars(endpoint).values(), *variables), lambda: _new_client(endpoint, key))


async def _before_each_try(http: "httpx2.Request") -> None:
    await wait_async(_sending.get().backing_off())


async def _after_each_try(http: "httpx2.Response") -> None:
    _sending.get().note_status(http.status_code, http.headers)
    if http.status_code == 429:  # the SDK would take an empty account's for a busy moment
        fault = stated_fault(Response(429, "", {}, await http.aread()))
        if fault and fault.lasting:
            http.headers["x-should-retry"] = "false"


def _call_timeout() -> float:
    try:
        return float(os.environ.get("AGENTBENCH_CALL_TIMEOUT") or 300)
    except ValueError:
        raise EndpointFault("AGENTBENCH_CALL_TIMEOUT should be a number of seconds, such as 300.", True) from None


def _new_client(endpoint: Endpoint, key: str) -> "AsyncOpenAI":
    import openai

    options: dict[str, Any] = {
        "api_key": key,
        "max_retries": _RETRIES,
        "timeout": endpoint.timeout or _call_timeout(),
        "http_client": openai.DefaultAsyncHttpxClient(
            verify=ssl.create_default_context(),
            proxy=endpoint.proxy,
            event_hooks={"request": [_before_each_try], "response": [_after_each_try]},
        ),
    }
    if endpoint.api_type == "azure":
        return openai.AsyncAzureOpenAI(
            azure_endpoint=endpoint.base_url or "", api_version=endpoint.api_version, **options
        )
    return openai.AsyncOpenAI(base_url=endpoint.base_url, **options)


async def send(exchange: Exchange, body: Mapping[str, object], config: LLMConfig | None) -> tuple[Response, str]:
    """The answer, or the refusal of a context that is too long; and the URL that gave it.

    `body` is what goes out: that of the exchange has had its secrets scrubbed.
    """
    import openai

    client, is_elsewhere = _client(config), config and config.is_elsewhere
    where = f"{client.base_url.scheme}://{client.base_url.netloc.decode()}"
    create: Callable[..., Any]
    if exchange.request.operation == "embeddings":
        create = functools.partial(client.embeddings.with_raw_response.create, input=[], encoding_format="base64")
    else:
        create = functools.partial(client.chat.completions.with_raw_response.create, messages=[])
    token = _sending.set(exchange)
    try:
        with passing_through():
            # `extra_body` replaces the rest as it is, which spares the SDK a walk over every message.
            raw: Any = await network_loop().run(create(model=str(body["model"]), extra_body=body))
        http = raw.http_response
    except openai.APIStatusError as error:
        http = error.response
    except openai.APITimeoutError:
        raise EndpointFault(f"{where} did not answer in time, in {_RETRIES + 1} tries.", is_passing=True) from None
    except openai.APIConnectionError as error:
        cause = error.__cause__ or error
        raise EndpointFault(
            f"Cannot reach {where}: {str(cause) or type(cause).__name__}. "
            f"Start the server, or correct {'its `base_url`' if is_elsewhere else 'OPENAI_BASE_URL'}.",
            lasting=is_unreachable(cause),
            is_passing=not is_unreachable(cause),
        ) from None
    finally:
        _sending.reset(token)
    response = Response(http.status_code, http.reason_phrase, kept_headers(http.headers), http.content)
    # Unlike an agent's own client, this one gives the agent no refusal to handle.
    if (fault := classify(exchange.request, response)) and not fault.is_outcome:
        hint = f" Check {_TO_CHECK[fault.code]}." if fault.code in _TO_CHECK else ""
        if is_elsewhere:
            hint = re.sub("OPENAI_(\\w+)", lambda name: f"the config's `{name[1].lower()}`", hint)
        refusal = response.text if fault.code is FaultCode.REFUSED else ""
        raise EndpointFault(
            f"{fault.sentence(where).rstrip('.')}.{hint}",
            fault.lasting,
            refusal,
            fault.code in (FaultCode.BUSY, FaultCode.FAILED),
        )
    return response, str(http.url)
