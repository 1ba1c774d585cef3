"""Google's Gemini API, also as Vertex AI serves it."""

import re
from collections.abc import Mapping

from agentbench.core.json_values import Json, JsonObject
from agentbench.providers.provider import Address
from agentbench.providers.reading import CommonProvider, Draft, Event, message_of, text_of
from agentbench.trace.messages import ChatMessage

_URL, _HEADER = "https://generativelanguage.googleapis.com", "x-goog-api-key"
_KEYS = dict.fromkeys(("GOOGLE_API_KEY", "GEMINI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"), _HEADER)
_LITELLM_KEYS = dict.fromkeys(("GEMINI_API_KEY", "GOOGLE_API_KEY"), _HEADER)
_VERTEX_URL = "https://{location}aiplatform.googleapis.com"


class _Vertex(Address):
    def default_url(self, environment: Mapping[str, str], path: str) -> str:
        place = re.search(r"/locations/(?!global/)([a-z0-9-]+)/", path)
        return _VERTEX_URL.format(location=f"{place[1]}-" if place else "")


class Gemini(CommonProvider):
    api = "gcp.gemini"
    free_operations = ("/*:countTokens",)
    operations = (
        *("/*:generateContent", "/*:streamGenerateContent", "/*:embedContent", "/*:batchEmbedContents"),
        *free_operations,
    )
    conversation_keys = frozenset({"contents", "systemInstruction", "system_instruction"})
    addresses = (
        Address("gemini", ("GOOGLE_GEMINI_BASE_URL",), _URL, _KEYS),
        Address("gemini-v1beta", ("GEMINI_API_BASE",), f"{_URL}/v1beta", _LITELLM_KEYS),  # litellm's has the version
        _Vertex("vertex", ("GOOGLE_VERTEX_BASE_URL",), _VERTEX_URL, {"GOOGLE_API_KEY": _HEADER}),
    )
    price_list = "google"

    def demanded_variables(self) -> list[str]:
        return ["GEMINI_API_KEY"]

    def read_messages(self, payload: JsonObject) -> list[ChatMessage]:
        system = payload.get("systemInstruction") or payload.get("system_instruction")
        contents = payload.get("contents") or []
        messages = [_message(content) for content in (contents if isinstance(contents, list) else [contents])]
        return [_message(system, "system"), *messages] if system else messages

    def model_in(self, operation: str) -> str | None:
        return operation.rpartition(":")[0]

    def read_event(self, event: Event, reply: Draft) -> None:
        reply.model = event.get("modelVersion") or reply.model
        reply.count(usage := event.get("usageMetadata") or {})
        if tier := re.search("(?i)priority|flex", f"{usage.get('trafficType')} {usage.get('serviceTier')}"):
            reply.tier["service_tier"] = tier[0].lower()
        if blocked := (event.get("promptFeedback") or {}).get("blockReason"):
            reply.finish_reason = "content_filter" if blocked == "OTHER" else blocked
        for candidate in event.get("candidates", ()):
            if candidate.get("index"):
                continue
            reply.finish_reason = candidate.get("finishReason") or reply.finish_reason
            if queries := set(filter(None, (candidate.get("groundingMetadata") or {}).get("webSearchQueries", ()))):
                # Before Gemini 3, a reply's searches are charged as one.
                reply.paid_tools["web_searches"] = 1 if re.search(r"gemini-[12]\b", reply.model) else len(queries)
            for part in candidate.get("content", {}).get("parts", ()):
                if "functionCall" in part:
                    call = part["functionCall"]
                    reply.ask_for_tool(len(reply.tools), call["name"], call.get("args", {}), call.get("id"))
                elif part.get("thought"):
                    reply.reasoning += part.get("text", "")
                else:
                    reply.text += part.get("text", "")


def _message(content: Json, role: str | None = None) -> ChatMessage:
    if not isinstance(content, dict):
        return {"role": role or "user", "content": text_of(content)}
    role = role or ("assistant" if content.get("role") == "model" else "user")
    return message_of(role, text_of(content.get("parts", "")), content)
