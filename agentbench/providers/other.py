"""APIs that are recorded but have no adapter, and any other request in a file that vcrpy wrote."""

from agentbench.core.json_values import JsonObject
from agentbench.providers.anthropic import Anthropic
from agentbench.providers.openai_chat import OpenAIChat
from agentbench.providers.openai_responses import OpenAIResponses
from agentbench.providers.provider import Prompt, Provider, Reply
from agentbench.providers.reading.common_parts import CONVERSATION_KEYS, read_prompt
from agentbench.providers.response import Response


class Other(Provider):
    api = "openai"
    operations = ("/images/generations", "/audio/speech", "/v1beta/interactions")
    conversation_keys = CONVERSATION_KEYS

    def read_request(self, payload: JsonObject) -> Prompt:
        return read_prompt(payload)

    def read_reply(self, response: Response) -> Reply:
        """A gateway often carries a known protocol under a path of its own."""
        replies = [known.read_reply(response) for known in (OpenAIChat(), OpenAIResponses(), Anthropic())]
        return next((reply for reply in replies if reply.text or reply.tool_requests), replies[0])
