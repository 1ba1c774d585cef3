"""Sends one request to the model. Only this module uses openai, whose import takes over a second."""

import functools
import os
import ssl
from dataclasses import dataclass
from typing import Any

from agentbench.recording.calls import Response
from agentbench.recording.exchange import kept_headers
from agentbench.recording.protocols import describe_status, is_refusal
from agentbench.recording.secrets import SCRUBBED
from agentbench.recording.transport import passing_through

_RETRIES = 3


@dataclass
class EndpointFault(Exception):
    reason: str
    lasting: bool = False
    """Whether every other call would meet it too."""


@functools.cache
def _tls() -> ssl.SSLContext:
    # A client cannot outlive its event loop, so each call builds one. Loading certificates is the costly part of that.
    return ssl.create_default_context()


def _client() -> Any:
    import openai

    base_url, key = os.environ.get("OPENAI_BASE_URL") or None, os.environ.get("OPENAI_API_KEY")
    if not base_url and key in (None, "", SCRUBBED):
        raise EndpointFault(
            "A call has to go to the model, but no endpoint is set. Set OPENAI_API_KEY, or OPENAI_BASE_URL for a "
            "server of your own.",
            lasting=True,
        )
    http_client = openai.DefaultAsyncHttpxClient(verify=_tls())
    return openai.AsyncOpenAI(base_url=base_url, api_key=key or "none", max_retries=_RETRIES, http_client=http_client)


async def send(body: dict[str, Any]) -> tuple[Response, str]:
    """The answer, or the refusal of a context that is too long; and the URL that gave it."""
    import openai

    async with _client() as client:
        where = f"{client.base_url.scheme}://{client.base_url.netloc.decode()}"
        messages, model = body["messages"], body["model"]
        try:
            with passing_through():
                raw = await client.chat.completions.with_raw_response.create(
                    messages=messages, model=model, extra_body=body
                )
            http = raw.http_response
        except openai.APIStatusError as error:
            http = error.response
        except openai.APITimeoutError:
            raise EndpointFault(f"{where} did not answer in time, in {_RETRIES + 1} tries.") from None
        except openai.APIConnectionError as error:
            cause = error.__cause__ or error
            raise EndpointFault(
                f"Cannot reach {where}: {str(cause) or type(cause).__name__}. Start the server, or correct OPENAI_BASE_URL.",
                lasting=type(cause).__name__ in ("ConnectError", "UnsupportedProtocol"),
            ) from None
    response = Response(http.status_code, http.reason_phrase, kept_headers(http.headers), http.content)
    if is_refusal(response):
        hints = {401: "OPENAI_API_KEY", 403: "OPENAI_API_KEY", 404: "the model's name and OPENAI_BASE_URL"}
        hint = f" Check {hints[response.status]}." if response.status in hints else ""
        raise EndpointFault(f"{where} answered {describe_status(response).rstrip('.')}.{hint}", lasting=bool(hint))
    if response.status < 400 and not _has_choices(http):
        raise EndpointFault(f"{where} answered without a completion: {response.text[:200]!r}. Check OPENAI_BASE_URL.")
    return response, str(http.url)


def _has_choices(http: Any) -> bool:
    try:
        return isinstance(http.json()["choices"][0]["message"], dict)
    except (ValueError, LookupError, TypeError):
        return False
