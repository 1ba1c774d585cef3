"""An HTTP request that is no model call, and the key on which it matches."""

import hashlib
import json
import re
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import parse_qs, urlsplit

from agentbench.core.json_values import Json, JsonObject, canonical, digest
from agentbench.core.repeats import Rope
from agentbench.providers.request import Request

LOOPBACK = re.compile(r"(.+\.)?localhost|(::ffff:)?127(\.\d+){3}|::1?|0\.0\.0\.0|")
_BOUNDARY = re.compile(r'(?i)(?<=boundary=)"?([^";]+)"?')
_UNDECODED = re.compile("[\udc80-\udcff]")


class ServiceRequest(Request):
    """Matches on its method, host, path, query and body. Its `payload` has those parts, for masks and for diffs."""

    def __init__(self, method: str, url: str, body: str | Rope, content_type: str = "") -> None:
        self.method, self.url, self.stored_body, self.content_type = method, url, body, content_type
        self.is_long, self.deployment, parts = False, None, urlsplit(url)
        name, port = parts.hostname or "", "" if parts.port in (None, 80, 443) else f":{parts.port}"
        # A local service often gets another port at each start.
        self.host = "localhost" if LOOPBACK.fullmatch(name) else name + port
        self.operation = self.host + (parts.path or "/")
        self.key = self.bare_key = f"http {method} {self.operation} {digest(canonical(self.payload))}"

    @property
    def payload(self) -> JsonObject:
        body: Json = self.body
        if "x-www-form-urlencoded" in self.content_type and not self.body.startswith(("{", "[")):
            body = _fields(self.body)
        else:  # urllib calls any body a form, unless it is told otherwise
            with suppress(ValueError, RecursionError):
                body = json.loads(self.body)
        url = f"{self.method} {self.operation}"
        return {"url": url, "query": _fields(urlsplit(self.url).query), "body": body}


def _fields(form: str) -> JsonObject:
    fields = parse_qs(form, keep_blank_values=True, errors="backslashreplace")
    return {name: values[0] if len(values) == 1 else list(values) for name, values in fields.items()}


def stored_request(
    method: str, url: str, body: bytes, content_type: str, scrub: Callable[[str], str]
) -> ServiceRequest:
    """The request with a fixed multipart boundary, and with a digest in place of whatever is not text."""
    text = scrub(body.decode("utf-8", "surrogateescape"))
    if not (boundary := _BOUNDARY.search(content_type)):
        return ServiceRequest(method, url, _as_text(text), content_type)
    parts = (part.partition("\r\n\r\n") for part in text.split(f"--{boundary[1]}"))
    text = "--boundary".join(_as_text(head) + gap + _as_text(content) for head, gap, content in parts)
    return ServiceRequest(method, url, text, _BOUNDARY.sub("boundary", content_type))


def _as_text(text: str) -> str:
    if not _UNDECODED.search(text):
        return text
    data = text.encode("utf-8", "surrogateescape")
    # One word with its label, so that no mask for random ids hides a changed file.
    return f"<{len(data)} bytes, sha256_{hashlib.sha256(data).hexdigest()}>\r\n"
