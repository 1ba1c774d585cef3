"""APIs that are recorded but have no reader of their own, and any other request in a file that vcrpy wrote."""

from agentbench.providers.anthropic import Anthropic
from agentbench.providers.openai import OpenAIChat, OpenAIResponses
from agentbench.providers.provider import Reply
from agentbench.providers.reading import CommonProvider
from agentbench.providers.response import Response


class Other(CommonProvider):
    api = "openai"
    operations = ("/images/generations", "/audio/speech", "/v1beta/interactions")

    def read_reply(self, response: Response) -> Reply:
        # A gateway often carries a known protocol under a path of its own.
        replies = [known.read_reply(response) for known in (OpenAIChat(), OpenAIResponses(), Anthropic())]
        return next((reply for reply in replies if reply.text or reply.tool_requests), replies[0])

    def is_whole(self, response: Response) -> bool:
        return True
