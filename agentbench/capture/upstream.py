"""Makes a child's request into the one that goes to the provider, with the real key."""

import re
from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode

from agentbench.calls.http import CallFailed, plain_headers
from agentbench.capture.credentials import key_headers, may_send_key, real_key
from agentbench.cassettes.redaction import PLACEHOLDER, SCRUBBED
from agentbench.providers.bedrock import BEDROCK, aws_region
from agentbench.providers.installed import KEY_HEADERS
from agentbench.providers.provider import Address

_NOT_HANDED_ON = ("host", "accept-encoding", "expect", "te", "upgrade", "proxy-authorization")


class Upstream:
    def __init__(
        self, endpoint: Address, environment: Mapping[str, str], path: str, query: str, headers: Mapping[str, str]
    ) -> None:
        self._endpoint, self._environment = endpoint, environment
        self._key_headers = {*KEY_HEADERS, *endpoint.keys.values()}
        pairs = parse_qsl(query, keep_blank_values=True)
        if any(SCRUBBED in value for _, value in pairs):  # Google's `?key=`
            query = urlencode([pair for pair in pairs if SCRUBBED not in pair[1]])
        self.target = f"{path}?{query}" if query else path
        self._base_url = endpoint.base_url(environment, path)
        self.url = f"{self._base_url}{self.target}" if self._base_url else ""
        handed_on = {
            name: PLACEHOLDER.sub(self._restored, value) if name in self._key_headers else value
            for name, value in plain_headers(headers).items()
            if name not in _NOT_HANDED_ON
        }
        self.headers = {name: value for name, value in handed_on.items() if SCRUBBED not in value}
        # A child that has signed in by itself, as with OAuth, keeps its own token. A made-up key gives way to ours.
        chose_one = any(SCRUBBED in headers.get(name, "") and name in self.headers for name in self._key_headers)
        key = key_headers(endpoint, environment)
        if not (chose_one or self.headers.keys() & self._key_headers - key.keys()):
            self.headers |= key

    def _restored(self, placeholder: re.Match[str]) -> str:
        variable = placeholder[1] or ""
        is_allowed = self._endpoint is not BEDROCK and may_send_key(variable, self._endpoint, self._environment)
        return (is_allowed and real_key(self._environment, variable)) or placeholder[0]

    def authorise(self, method: str, body: bytes) -> None:
        endpoint, has_key = self._endpoint, bool(self.headers.keys() & self._key_headers)
        if endpoint is BEDROCK and "Bearer" not in self.headers.get("authorization", ""):
            self._sign(method, body)
        elif not (self._base_url and (has_key or not endpoint.needs_key or endpoint.configured(self._environment))):
            key = f"{next(iter(endpoint.keys))}, or " if endpoint.keys else ""
            raise _unconfigured(
                f"A call has to go to the model, but no endpoint is set. Set {key}"
                f"{endpoint.variables[0]} for a server of your own."
            )

    def _sign(self, method: str, body: bytes) -> None:
        """The child's signature is for the proxy's address, and made with a placeholder."""
        try:
            from botocore.auth import SigV4Auth
            from botocore.awsrequest import AWSRequest
            from botocore.session import Session
        except ImportError:
            raise _unconfigured(
                "To record calls to Bedrock, install botocore or set AWS_BEARER_TOKEN_BEDROCK."
            ) from None
        if not (credentials := Session().get_credentials()):
            raise _unconfigured("A call has to go to Bedrock, but there are no AWS credentials. Set them up.")
        unsigned = {n: v for n, v in self.headers.items() if n != "authorization" and not n.startswith("x-amz-")}
        request = AWSRequest(method, self.url, unsigned, body)
        SigV4Auth(credentials.get_frozen_credentials(), "bedrock", aws_region(self._environment)).add_auth(request)
        self.headers = dict(request.headers)


def _unconfigured(fix: str) -> CallFailed:
    """The call would have to go live, and there is nowhere to send it."""
    return CallFailed(fix, lasting=True)
