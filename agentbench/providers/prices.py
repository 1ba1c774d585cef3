"""What a call costs. Prices come from the table inside genai-prices; nothing is fetched."""

import functools
import ipaddress
import re
from datetime import UTC, datetime
from urllib.parse import urlsplit

from agentbench.core.usage import Bill
from agentbench.providers.installed import is_free
from agentbench.providers.provider import Reply
from agentbench.providers.request import Request

# A server nearby cannot run these models itself, so it is a gateway to their maker.
_NEVER_LOCAL = re.compile(r"(gpt-(?!oss)|chatgpt|o\d|text-embedding|claude|gemini|grok)", re.IGNORECASE)


def bill_of(request: Request, reply: Reply, asked: str, day: str) -> Bill:
    """What a call is charged for. `asked` is the model that the request names, and `day` the day of the recording."""
    on_azure = "/openai/deployments/" in request.url
    return Bill(
        models=(reply.model, asked) if on_azure else (asked, reply.model),  # a deployment may have any name
        input_tokens=reply.input_tokens or 0,
        output_tokens=reply.output_tokens or 0,
        cached_tokens=reply.cached_tokens,
        cache_write_tokens=reply.cache_write_tokens,
        url=request.url.partition("?")[0],
        price_list="azure" if on_azure else request.provider.price_list,
        day=day,
        is_free=not reply.input_tokens and (reply.is_pending or request.method != "POST" or is_free(request.operation)),
    )


def _is_nearby(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return bool(host) and ("." not in host or host.endswith((".local", ".internal", ".localhost", ".lan")))


@functools.lru_cache(maxsize=256)
def _price_list(url: str) -> str | None:
    from genai_prices.data_snapshot import get_snapshot

    if _is_nearby(url):
        return "local"
    return next((provider.id for provider in get_snapshot().providers if re.match(provider.api_pattern, url)), None)


@functools.lru_cache(maxsize=4096)
def listed_cost(bill: Bill) -> float | None:
    """The cost in dollars; None for a model that the table lacks, or that runs on a machine of the user's."""
    from genai_prices import Usage, calc_price

    if bill.is_free:
        return 0.0
    # Some prices fall at night, and a result should not depend on when it was replayed.
    noon = (datetime.fromisoformat(bill.day) if bill.day else datetime.now(UTC)).replace(hour=12, minute=0, tzinfo=UTC)
    price_list = bill.price_list or _price_list(bill.url)
    for model in filter(None, bill.models):
        if price_list == "local" and (bill.price_list or not _NEVER_LOCAL.match(model)):
            continue
        try:
            usage = Usage(
                input_tokens=bill.input_tokens,
                output_tokens=bill.output_tokens,
                cache_read_tokens=bill.cached_tokens or None,
                cache_write_tokens=bill.cache_write_tokens or None,
            )
            provider = None if price_list == "local" else price_list
            return float(calc_price(usage, model, provider_id=provider, genai_request_timestamp=noon).total_price)
        except (LookupError, ValueError):
            continue
    return None
