"""OpenAI's chat completions, which Azure and most servers speak, its older endpoints, and its responses."""

from agentbench.core.json_values import Json, as_text
from agentbench.providers.provider import Address, FaultCode
from agentbench.providers.reading import CommonProvider, Draft, Event, built_in_call, text_of
from agentbench.providers.response import Response
from agentbench.trace.spans import parsed

OPENAI = Address(
    "openai/v1",
    ("OPENAI_BASE_URL", "OPENAI_API_BASE"),
    "https://api.openai.com/v1",
    {"OPENAI_API_KEY": "authorization", "CODEX_API_KEY": "authorization"},
)
_ENDS = ("response.completed", "response.incomplete", "response.done")


class OpenAIChat(CommonProvider):
    api = "openai"
    operations = ("/chat/completions", "/completions", "/embeddings", "/moderations")
    free_operations = ("/moderations",)
    addresses = (OPENAI,)

    def read_event(self, event: Event, reply: Draft) -> None:
        reply.count(event.get("usage"))
        reply.model = event.get("model") or reply.model
        for choice in event.get("choices", ()):
            if choice.get("index"):
                continue
            message = choice.get("message") or choice.get("delta") or {}
            _read_content(message.get("content") or choice.get("text") or "", reply)
            reply.reasoning += text_of(message.get("reasoning_content") or message.get("reasoning") or "")
            reply.refusal += text_of(message.get("refusal") or "")
            reply.finish_reason = choice.get("finish_reason") or reply.finish_reason
            older = [{"function": message["function_call"]}] if message.get("function_call") else []
            for position, call in enumerate(message.get("tool_calls") or older):
                _read_call(call, call.get("index", position) if "delta" in choice else position, reply)

    def fault_in(self, operation: str, response: Response) -> FaultCode | None:
        if operation == "chat/completions" and not any(event.get("choices") for event in response.documents()):
            return FaultCode.NO_COMPLETION
        return None

    def is_whole(self, response: Response) -> bool:
        """Some servers send no finish reason, and others no end mark."""
        return b"[DONE]" in response.body[-200:] or super().is_whole(response)


def _read_call(call: Event, index: int, reply: Draft) -> None:
    """Read a call, or a piece of a streamed one. Some servers give all calls one index, or repeat a call's name."""
    piece, place = call.get("function") or call.get("custom") or {}, reply.places.get(index)
    name, arguments = piece.get("name") or "", as_text(piece.get("arguments") or piece.get("input") or "")
    tool = None if place is None else reply.tools[place]
    is_complete = tool and tool["arguments"] and not isinstance(parsed(tool["arguments"]), str)
    has_another_id = place is not None and len({reply.ids[place], call.get("id")} - {"", None}) > 1
    if place is None or (name and (has_another_id or (is_complete and arguments))):
        place = reply.places[index] = len(reply.tools)
        reply.ask_for_tool(place, "", "")
    tool, reply.ids[place] = reply.tools[place], call.get("id") or reply.ids[place]
    tool["name"] += name * (name != tool["name"])
    tool["arguments"] += arguments


def _read_content(content: Json, reply: Draft) -> None:
    """Mistral sends its reasoning as parts of the content."""
    parts = content if isinstance(content, list) else [content]
    thoughts = [part for part in parts if isinstance(part, dict) and part.get("type") in ("thinking", "reasoning")]
    reply.reasoning += "".join(text_of(part.get("thinking") or part.get("text") or "") for part in thoughts)
    reply.text += text_of([part for part in parts if part not in thoughts])


class OpenAIResponses(CommonProvider):
    api = "openai"
    free_operations = ("/responses/input_tokens", "/responses/resp_*/input_items", "/responses/resp_*/cancel")
    operations = ("/responses", "/responses/compact", "/responses/resp_*", *free_operations)

    def read_event(self, event: Event, reply: Draft) -> None:
        if event.get("type") in _ENDS:  # the last event of a stream holds the whole response again
            event = event["response"]
        reply.count(event.get("usage"))
        if event.get("type") == "response.output_item.done":  # the agent may act on it, and never read to the end
            _read_call_item(event["output_index"], event["item"], reply)
        if "output" not in event:
            return
        reply.id, reply.model = event.get("id", ""), event.get("model", "")
        if event["output"]:
            reply.tools, reply.hosted = {}, {}
        reply.is_pending = event.get("status") in ("queued", "in_progress")
        for index, item in enumerate(event["output"] or []):
            if item["type"] == "message":
                parts = item["content"] if isinstance(item["content"], list) else [item["content"]]
                refusals = [part for part in parts if isinstance(part, dict) and "refusal" in part]
                reply.refusal += text_of([part["refusal"] for part in refusals])
                reply.text += text_of([part for part in parts if part not in refusals])
            elif item["type"] == "reasoning":
                reply.reasoning += text_of(item.get("content") or item.get("summary") or "")
            else:
                _read_call_item(index, item, reply)
        reply.finish_reason = (event.get("incomplete_details") or {}).get("reason") or event.get("status")

    def is_whole(self, response: Response) -> bool:
        return any(event.get("type") in _ENDS for event in response.documents())


def _read_call_item(index: int, item: Event, reply: Draft) -> None:
    if item["type"] in ("function_call", "custom_tool_call"):
        reply.ask_for_tool(index, item["name"], item.get("arguments", item.get("input")), item.get("call_id"))
    elif item["type"].endswith("_call"):
        name, arguments = built_in_call(item)
        if "call_id" in item:  # the agent runs it
            reply.ask_for_tool(index, name, arguments, item["call_id"])
        else:
            result = next(filter(None, map(item.get, ("error", "output", "outputs", "results", "status"))), "")
            reply.hosted[index] = {"name": name, "arguments": arguments, "result": as_text(result)}
