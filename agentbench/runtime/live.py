"""Sends one request to the model. Only this module uses openai, whose import takes over a second."""

import os
import re
import ssl
from dataclasses import dataclass
from typing import Any

from pydantic import SecretStr

from agentbench.documents import InputError
from agentbench.recording.calls import Response
from agentbench.recording.exchange import kept_headers
from agentbench.recording.player import current_player
from agentbench.recording.protocols import describe_status, is_refusal, is_unreachable, lacks_completion
from agentbench.recording.secrets import SCRUBBED
from agentbench.recording.transport import passing_through
from agentbench.runtime.config import ConfigFile, Endpoint
from agentbench.runtime.network_loop import network_loop

_RETRIES = 3
_CLIENT_VARIABLE = re.compile(r"OPENAI_|^SSL_CERT_|^AGENTBENCH_CALL_TIMEOUT$|_PROXY$", re.IGNORECASE)


@dataclass
class EndpointFault(Exception):
    reason: str
    lasting: bool = False
    """Whether every other call would meet it too."""


def _endpoint() -> Endpoint:
    """OPENAI_BASE_URL if it is set, then a config file, then OpenAI itself."""
    base_url, key = os.environ.get("OPENAI_BASE_URL"), os.environ.get("OPENAI_API_KEY")
    key = None if key == SCRUBBED else key
    try:
        if not base_url and (file := ConfigFile.find()):
            return file.endpoint(key)
    except InputError as error:
        raise EndpointFault(str(error), lasting=True) from None
    if not base_url and not key:
        raise EndpointFault(
            "A call has to go to the model, but no endpoint is set. Set OPENAI_API_KEY, or OPENAI_BASE_URL for a "
            "server of your own.",
            lasting=True,
        )
    return Endpoint(base_url=base_url or "https://api.openai.com/v1", api_key=SecretStr(key) if key else None)


def _client() -> Any:
    endpoint = _endpoint()
    key = endpoint.api_key.get_secret_value() if endpoint.api_key else "none"
    if player := current_player():
        player.secrets.add(key)
    # The SDK and its HTTP library read these as a client is built.
    variables = [(name, os.environ[name]) for name in os.environ if _CLIENT_VARIABLE.search(name)]
    return network_loop().client((*vars(endpoint).values(), *variables), lambda: _new_client(endpoint, key))


def _new_client(endpoint: Endpoint, key: str) -> Any:
    import openai

    options: dict[str, Any] = {
        "api_key": key,
        "max_retries": _RETRIES,
        "timeout": endpoint.timeout or float(os.environ.get("AGENTBENCH_CALL_TIMEOUT") or 300),
        "http_client": openai.DefaultAsyncHttpxClient(verify=ssl.create_default_context(), proxy=endpoint.proxy),
    }
    if endpoint.api_type == "azure":
        return openai.AsyncAzureOpenAI(
            azure_endpoint=endpoint.base_url or "", api_version=endpoint.api_version, **options
        )
    return openai.AsyncOpenAI(base_url=endpoint.base_url, **options)


async def send(body: dict[str, Any]) -> tuple[Response, str]:
    """The answer, or the refusal of a context that is too long; and the URL that gave it."""
    import openai

    client = _client()
    where = f"{client.base_url.scheme}://{client.base_url.netloc.decode()}"
    create = client.chat.completions.with_raw_response.create
    try:
        with passing_through():
            # `extra_body` replaces the rest as it is, which spares the SDK a walk over every message.
            raw = await network_loop().run(create(messages=[], model=body["model"], extra_body=body))
        http = raw.http_response
    except openai.APIStatusError as error:
        http = error.response
    except openai.APITimeoutError:
        raise EndpointFault(f"{where} did not answer in time, in {_RETRIES + 1} tries.") from None
    except openai.APIConnectionError as error:
        cause = error.__cause__ or error
        raise EndpointFault(
            f"Cannot reach {where}: {str(cause) or type(cause).__name__}. "
            "Start the server, or correct OPENAI_BASE_URL.",
            lasting=is_unreachable(cause),
        ) from None
    response = Response(http.status_code, http.reason_phrase, kept_headers(http.headers), http.content)
    if is_refusal(response):
        hints = {401: "OPENAI_API_KEY", 403: "OPENAI_API_KEY", 404: "the model's name and OPENAI_BASE_URL"}
        hint = f" Check {hints[response.status]}." if response.status in hints else ""
        raise EndpointFault(f"{where} answered {describe_status(response).rstrip('.')}.{hint}", lasting=bool(hint))
    if lacks_completion(response):
        raise EndpointFault(f"{where} answered without a completion: {response.text[:200]!r}. Check OPENAI_BASE_URL.")
    return response, str(http.url)
