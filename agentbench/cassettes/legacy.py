"""Brings what an earlier release or another tool stored up to date, as it is read."""

import json
import re
from typing import Any

from agentbench.cassettes.calls import Call, ModelCall, RaisedError, model_calls
from agentbench.cassettes.redaction import SCRUBBED, Redactor
from agentbench.cassettes.secret_shapes import KEY_SUFFIXES, is_shaped_like_a_providers_key
from agentbench.core.json_values import digest
from agentbench.core.results import NO_ANSWER, EpisodeResult
from agentbench.core.usage import Bill, Usage
from agentbench.providers.reading import CommonProvider, Draft, Event, text_of
from agentbench.providers.request import Request

# A tool's exception is stored with the module of its class.
_MOVED_EXCEPTIONS = {
    "agentbench.documents": "agentbench.core.errors",
    "agentbench.common.errors": "agentbench.core.errors",
    "agentbench.runtime.llm": "agentbench.core.errors",
    "agentbench.runtime.client.llm": "agentbench.core.errors",
    "agentbench.runtime.pricing": "agentbench.client.context",
    "agentbench.runtime.costs": "agentbench.client.context",
    "agentbench.sandbox.client": "agentbench.environments.interface",
}
# A saved team or a long-term memory names the class of each message, and of its `instruct_content`.
MOVED_CLASSES = {
    "agentbench.metagpt_paths.messages:UserMessage": "agentbench.runtime.metagpt.helpers:UserMessage",
    "agentbench.metagpt_paths.messages:SystemMessage": "agentbench.runtime.metagpt.helpers:SystemMessage",
    "agentbench.metagpt_paths.messages:AIMessage": "agentbench.runtime.metagpt.helpers:AIMessage",
    "agentbench.runtime.context:Task": "agentbench.core.task:Task",
    "agentbench.tracing.spans:StopReason": "agentbench.trace.spans:StopReason",
}


def current_error(error: RaisedError) -> RaisedError:
    return {**error, "module": _MOVED_EXCEPTIONS.get(error["module"], error["module"])}


# cassettes that other tools wrote


def _body(message: dict[str, Any]) -> bytes | None:
    """The body of a request or a response. None if it is stored in vcrpy's own way."""
    if "parsed_body" in message:  # pydantic-ai
        return json.dumps(message["parsed_body"], ensure_ascii=False, default=str).encode()
    match message.get("body", {"type": "none"}):  # cassetter
        case {"type": "json", "content": content}:
            return json.dumps(content, ensure_ascii=False, default=str).encode()
        case {"type": "text", "content": str(text)}:
            return text.encode()
        case {"type": "binary", "content": str(digits)}:
            return bytes.fromhex(digits)
        case {"type": "none"}:
            return b""
    return None


def in_vcrpy_form(cassette: dict[str, Any]) -> dict[str, Any]:
    for interaction in cassette["interactions"]:
        request, response = interaction["request"], interaction["response"]
        if (body := _body(request)) is not None:
            interaction["request"] = {"method": request["method"], "uri": request["uri"], "headers": {}, "body": body}
        if "status_code" in response:  # as vcrpy wrote httpx responses before version 6
            response |= {"status": response["status_code"], "body": {"string": response["content"]}}
        elif (body := _body(response)) is not None:
            response["body"] = {"string": body}
        if isinstance(response.get("status"), int):
            response["status"] = {"code": response["status"]}
    return cassette


# requests


def by_bare_key(recorded: list[Call]) -> dict[str, Request]:
    """The first release took Azure's deployment from the base URL, so its client's requests now name none."""
    requests = [call.request for call in model_calls(recorded) if call.edition == 1]
    return {request.bare_key: request for request in requests if request.deployment}


# replies


class _FirstReleaseChat(CommonProvider):
    def read_event(self, event: Event, reply: Draft) -> None:
        for choice in event["choices"]:
            if not choice.get("index"):
                message = choice.get("message") or choice.get("delta") or {}
                reply.text += text_of(message.get("content") or choice.get("text") or "")


def as_its_release_read(call: ModelCall, bill: Bill, text: str, *, is_last: bool) -> tuple[Bill, str]:
    """The bill and the text that an earlier release gave an agent. The later calls of its cassette depend on them.

    Both priced only the plain counts. The first went by the model's name alone, and left the reasoning in the text.
    """
    assert call.response, "the call is recorded"
    usage: Event = next(filter(None, (each.get("usage") for each in reversed(call.response.documents()))), {})
    written = usage.get("completion_tokens", bill.output_tokens) or 0
    bill = bill._replace(output_tokens=written, charges=(), tier=(), stated_cost=None)
    if call.edition > 1:
        return bill, text
    bill = Bill((str(call.request.payload["model"]),), *Usage.of(bill), day=bill.day)
    return bill, text if is_last else _FirstReleaseChat().read_reply(call.response).text


class OldMarks:
    """Release 0.2 numbered the keys of a request, and marked them so in its reply. The first release marked none."""

    def __init__(self, secrets: Redactor, asked: object, own: object) -> None:
        """`own` is the result of a tool that has run again."""
        self._keys = {"request": old_keys(secrets, _as_json(asked)), "own": old_keys(secrets, _as_json(own))}
        self.is_lost = self.is_placeholder = self.is_unmarked = False

    def text_for(self, mark: re.Match[str]) -> str:
        found = re.fullmatch(r"(request|own) (\d+)/(\d+)(?: (\d+):(\d*))?", mark["old"] or "")
        source, number, count, start, end = found.groups() if found else [""] * 5
        keys = self._keys[source or "request"]
        key = keys[0] if len(set(keys)) == 1 else keys[int(number) - 1] if count and int(count) == len(keys) else None
        if key is None:
            self.is_lost |= bool(source)
            self.is_unmarked |= not source
            return mark[0]
        self.is_placeholder |= bool(source) and SCRUBBED in key
        return json.dumps(key[int(start or 0) : int(end) if end else None])[1:-1]


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, sort_keys=True)


def old_keys(secrets: Redactor, text: str) -> list[str]:
    """Those of the text's secrets that release 0.2 took for keys."""

    def was_a_key(value: str) -> bool:
        is_named = any(name.endswith(KEY_SUFFIXES) for name in secrets.names.get(value, ()))
        is_long = len(value) >= 16 or (len(value) >= 8 and bool(re.search(r"\d|^sk-", value)))
        return not value or is_shaped_like_a_providers_key(value) or (is_named and is_long) or value in secrets.carried

    return [value or text[start:end] for start, end, value in secrets.find(text) if was_a_key(value)]


# baselines

_CORRECTED_SCORERS = {2: ("tests", "exact", "contains", "regex", "judge"), 3: ("number", "check")}
"""By the version of the scorers that corrected them."""


def current_baseline(data: dict[str, Any]) -> dict[str, Any]:
    """Fills in what the first release left out: its version of the scorers, and which tokens are unknown, not 0."""
    for row in data["episodes"]:
        if not row["tokens"] and row.get("agent_digest", row["calls_digest"]) != digest():
            row.setdefault("uncounted_calls", 1)  # at least one
    return {"scoring": 1, **data}


def corrected_scorers(episode: EpisodeResult, scoring: int) -> list[str]:
    """The scorers that failed the episode, and that passed some wrong answers in that version."""
    failed = (score.scorer for score in episode.scores if not score.passed and score.reason != NO_ANSWER)
    corrected = {name for version, names in _CORRECTED_SCORERS.items() if version > scoring for name in names}
    return [name for name in failed if name in corrected]


# results.json


def current_results(data: dict[str, Any]) -> dict[str, Any]:
    """Fills in what the first release left out: the task digests of a suite, and which tokens are unknown, not 0."""
    suites = {suite["name"]: suite for suite in data["suites"]}
    unknown = set()
    for episode in data.get("episodes", []):
        digests = suites[episode["suite"]].setdefault("task_digests", {})
        digests.setdefault(episode["task"], episode.get("task_digest", ""))
        if episode.get("llm_calls") and not (episode.get("input_tokens") or episode.get("output_tokens")):
            episode.setdefault("uncounted_calls", episode["llm_calls"])
            unknown.add((episode["suite"], episode["variant"]))
    for variant in data.get("variants", []):
        if (variant["suite"], variant["variant"]) in unknown:
            variant["tokens"] = variant["deciding_tokens"] = None
    return {"scoring": 1, **data}
