"""The one classifier: what a response that is not an answer means. Every client asks here."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass

from agentbench.providers.fault_codes import FaultCode
from agentbench.providers.request import Request
from agentbench.providers.response import Response

_OVERFLOW = re.compile(
    r"context[ _](length|window|size)|prompt is too long|input is too long|too many (input )?tokens", re.IGNORECASE
)

_LASTING_STATUSES = (401, 403, 404)


@dataclass(frozen=True)
class ProviderFault:
    code: FaultCode
    response: Response

    @property
    def is_outcome(self) -> bool:
        """Whether the agent brought it about, so that it is a result like any other."""
        return self.code is FaultCode.OVERFLOW

    @property
    def storable(self) -> bool:
        """Whether it answers this very request, so that an agent which handles it can be replayed."""
        return self.code in (FaultCode.OVERFLOW, FaultCode.REFUSED, FaultCode.NOT_FOUND)

    @property
    def lasting(self) -> bool:
        """Whether every other call would meet it too."""
        return self.response.status in _LASTING_STATUSES

    def sentence(self, endpoint: str) -> str:
        if self.code is FaultCode.WEB_PAGE:
            return f"{endpoint} answered with a web page, not as a model does. Check the base URL."
        if self.code is FaultCode.NO_COMPLETION:
            return f"{endpoint} answered without a completion: {self.response.text[:200]!r}"
        return f"{endpoint} answered {describe_status(self.response)}"


def classify(request: Request, response: Response) -> ProviderFault | None:
    """None for an answer."""
    code = _code(request, response)
    return ProviderFault(code, response) if code else None


def _code(request: Request, response: Response) -> FaultCode | None:
    status = response.status
    if status in (401, 403):
        return FaultCode.KEY_REFUSED
    if status in (408, 429) or status >= 500:
        return FaultCode.BUSY
    if "html" in response.headers.get("content-type", "") and not response.documents():
        return FaultCode.WEB_PAGE
    if status in (400, 413, 422) and _OVERFLOW.search(response.text):
        return FaultCode.OVERFLOW
    if status >= 400:
        return FaultCode.NOT_FOUND if status == 404 else FaultCode.REFUSED
    return request.provider.fault_in(request.operation, response)


def describe_status(response: Response) -> str:
    detail = response.text
    with suppress(ValueError, LookupError, TypeError):
        detail = (error := json.loads(detail)["error"])
        detail = error["message"]
    return f"HTTP {response.status}: {' '.join(str(detail).split())[:500]}"


def is_unreachable(error: BaseException) -> bool:
    """Whether an httpx2 or httpx exception means that nothing is there at all."""
    return type(error).__name__ in ("ConnectError", "UnsupportedProtocol")
