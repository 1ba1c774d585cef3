"""The one classifier: what a response that is not an answer means. Every client asks here."""

import re
from dataclasses import dataclass

from agentbench.core.json_values import readable_json
from agentbench.providers.provider import FaultCode
from agentbench.providers.request import Request
from agentbench.providers.response import Response

_BUSY = re.compile(r"throttl|rate_?limit|overloaded|unavailable|resource_exhausted|ServiceQuota", re.IGNORECASE)
_UNUSABLE_OUTPUT = re.compile(r"tool_use_failed|json_validate_failed|output_parse_failed")
# Ollama and llama.cpp answer 500 to what they cannot parse, and Bedrock 424, with no code for it.
_UNPARSED = re.compile(
    r"error parsing tool call|XML syntax error on line|Failed to parse (tool call|input at pos)"
    r"|Model produced invalid sequence as part of ToolUse"
)
_NO_CREDIT = re.compile(
    r"insufficient_quota|billing_hard_limit|usage_limit_reached|exceeded_current_quota_error|Arrearage"
    r"|credit balance is too low|your specified (workspace )?API usage limits|monthly spend(ing)? limit",
    re.IGNORECASE,
)
_PER_MINUTE = "error-code#token-limit"  # only this link tells Alibaba's throttle from an empty account
_BAD_KEY = re.compile(r"API_KEY_INVALID|API key not valid|Incorrect API key")
# Providers share no error code for these faults, so each fault is known by its wording.
_OUTCOMES = {
    FaultCode.OVERFLOW: re.compile(
        r"context[ _](length|window|size|limit)|(prompt|input)( is)? too long|too many (input )?tokens"
        r"|exceeds the maximum number of tokens|maximum prompt length|exceeded model token limit"
        r"|range of input length|reduce the length of the messages|request_too_large|prompt token count",
        re.IGNORECASE,
    ),
    FaultCode.FILTERED: re.compile(
        r"content[ _](filter|policy|management policy|exists risk)|ResponsibleAIPolicyViolation"
        r"|data_?inspection_?failed|(input|prompt) was flagged|flagged_input|requires moderation"
        r"|violates usage guidelines|considered high risk",
        re.IGNORECASE,
    ),
}
_MAY_HOLD_ERROR = re.compile(rb'"error"(?!\s*:\s*null)|"(?:response\.)?failed"|:exception-type')
_UNREACHABLE = {
    "ConnectError",
    "UnsupportedProtocol",
    "NewConnectionError",
    "ClientConnectorError",
    "ConnectionRefusedError",
}


@dataclass(frozen=True)
class ProviderFault:
    code: FaultCode
    response: Response
    finish_reason: str | None = None

    @property
    def is_outcome(self) -> bool:
        """Whether the prompt or the model caused the fault, which makes the fault a result like any other."""
        return self.code in (*_OUTCOMES, FaultCode.UNUSABLE_OUTPUT)

    @property
    def storable(self) -> bool:
        """Whether the fault answers this very request, so that an agent which handles it can be replayed."""
        return self.is_outcome or self.code in (FaultCode.REFUSED, FaultCode.NOT_FOUND)

    @property
    def lasting(self) -> bool:
        """Whether every other call would meet this fault too."""
        if self.code is FaultCode.WEB_PAGE:
            return self.response.status == 404
        return self.code in (FaultCode.KEY_REFUSED, FaultCode.NOT_FOUND, FaultCode.NO_CREDIT)

    def sentence(self, endpoint: str) -> str:
        match self.code:
            case FaultCode.WEB_PAGE:
                return f"{endpoint} answered with a web page, not as a model does. Check the base URL."
            case FaultCode.NO_COMPLETION:
                return f"{endpoint} answered without a completion: {self.response.text[:200]!r}"
            case FaultCode.CUT_OFF:
                return f"The stream from {endpoint} stopped before its end."
            case FaultCode.UNKNOWN_END:
                return f"{endpoint} ended its reply with {self.finish_reason!r}, which is not a known way to finish."
            case FaultCode.NO_CREDIT:
                return f"{endpoint} answered {describe_status(self.response).rstrip('.')}. The account needs credit."
        return f"{endpoint} answered {describe_status(self.response)}"


def classify(request: Request, response: Response, *, read_to_its_end: bool = True) -> ProviderFault | None:
    """The fault of a response, or None for an answer. A stream that the agent itself left early need not be whole."""
    if (code := _stated(response)) is None:
        if response.is_web_page:
            code = FaultCode.WEB_PAGE
        elif response.is_stream and not request.provider.is_whole(response):
            code = FaultCode.CUT_OFF if read_to_its_end else None
        else:
            code = request.provider.fault_in(request.operation, response)
    reason = request.provider.read_reply(response).finish_reason if code is FaultCode.UNKNOWN_END else None
    return ProviderFault(code, response, reason) if code else None


def stated_fault(response: Response) -> ProviderFault | None:
    """The fault that the response states in its status or body. A good reply is not parsed to find out."""
    return ProviderFault(code, response) if (code := _stated(response)) else None


def _stated(response: Response) -> FaultCode | None:
    """The status and the error's type decide first. Wording only tells apart the faults that share those."""
    error = _error_in(response)
    if response.status < 400 and not error:
        return None
    error = error or next(iter(response.documents()), None)
    fields = error if isinstance(error, dict) else {"message": error}
    labels = [str(fields.get(name)) for name in ("status_code", "code", "type", "status")]
    kind = " ".join([*labels, response.headers.get("x-amzn-errortype", "")])
    # An error inside a stream comes too late for the status line.
    inner = (int(label) for label in labels if re.fullmatch(r"[45]\d\d", label))
    status = response.status if response.status >= 400 else next(inner, response.status)
    words = readable_json(error) if response.status < 400 else response.text
    # This comes first, because such an error quotes the model, who may say anything.
    if _UNUSABLE_OUTPUT.search(kind) or _UNPARSED.match(str(fields.get("message"))):
        return FaultCode.UNUSABLE_OUTPUT
    if status == 402 or (_NO_CREDIT.search(words) and _PER_MINUTE not in words):
        return FaultCode.NO_CREDIT
    if status in (408, 429) or status >= 500 or _BUSY.search(kind) or _PER_MINUTE in words:
        return FaultCode.BUSY
    if status == 401 or _BAD_KEY.search(words):
        return FaultCode.KEY_REFUSED
    if response.is_web_page:
        return FaultCode.KEY_REFUSED if status == 403 else FaultCode.WEB_PAGE
    if response.status == 404:
        return FaultCode.NOT_FOUND
    if _UNUSABLE_OUTPUT.search(words):  # a gateway's copy of another provider's error
        return FaultCode.UNUSABLE_OUTPUT
    for outcome, wording in _OUTCOMES.items():
        if wording.search(words):
            return outcome
    if response.status < 400:
        return FaultCode.FAILED
    return FaultCode.KEY_REFUSED if status == 403 else FaultCode.REFUSED


def _error_in(response: Response) -> object:
    """The error object of a body or an event, wherever its protocol keeps it."""
    body = response.body
    if not (b'"error"' in body or b'failed"' in body or b":exception" in body) or not _MAY_HOLD_ERROR.search(body):
        return None
    for event in response.documents():
        inner = event.get("choices") if isinstance(event.get("choices"), list) else [event.get("response")]
        for part in (event, *(part for part in inner if isinstance(part, dict))):
            if error := part.get("error"):
                return error
            if "error" in (part.get("type"), part.get("finish_reason")) or part.get("status") == "failed":
                return {"message": part.get("message") if part is event else None, "code": part.get("code")}
    return None


def describe_status(response: Response) -> str:
    error = _error_in(response) or next(iter(response.documents()), response.text)
    if isinstance(error, dict):
        error = error.get("message") or (response.text if response.status >= 400 else "the generation failed")
    detail = " ".join(str(error).split())[:500]
    return f"HTTP {response.status}: {detail}" if response.status >= 400 else f"with an error in its reply: {detail}"


def is_unreachable(error: BaseException) -> bool:
    """Whether the exception of an HTTP library means that no server is at the address."""
    causes = (error, getattr(error, "reason", None))  # urllib3 wraps it
    return any(cls.__name__ in _UNREACHABLE for cause in causes for cls in type(cause).__mro__)
