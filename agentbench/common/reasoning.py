"""Reasoning that a model writes into the text of its reply."""


def without_reasoning(reply: str) -> str:
    return reply.partition("</think>")[2] if reply.lstrip().startswith("<think>") else reply
