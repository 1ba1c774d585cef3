"""MetaGPT's messages that have a fixed `role`."""

from agentbench.runtime.message import Message


class UserMessage(Message):
    pass


class SystemMessage(Message):
    role: str = "system"


class AIMessage(Message):
    role: str = "assistant"
