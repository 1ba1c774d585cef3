"""The agents of agentbench's side of the benchmarks."""

import functools
from collections.abc import Iterator
from typing import Any

from agentbench import LLM, Task


async def built_in(task: Task, calls: int = 3) -> str:
    llm = LLM()
    return [await llm.aask(f"Step {step}.\n{task.prompt}") for step in range(calls)][-1]


@functools.cache
def _client() -> Any:
    import openai

    return openai.OpenAI()


def on_the_sdk(task: Task, calls: int = 3) -> str:
    prompts = ([{"role": "user", "content": f"Step {step}.\n{task.prompt}"}] for step in range(calls))
    replies = [_client().chat.completions.create(model="m", messages=messages) for messages in prompts]
    return str(replies[-1].choices[0].message.content)


def _conversation(task: Task, turns: int, messages: list[dict[str, str]]) -> Iterator[None]:
    from workload import file_number

    for turn in range(turns):
        messages.append({"role": "user", "content": file_number(turn) if turn else task.prompt})
        yield


async def talks(task: Task, turns: int) -> str:
    messages: list[dict[str, str]] = []
    for _ in _conversation(task, turns, messages):
        messages.append({"role": "assistant", "content": await LLM().aask(messages)})
    return messages[-1]["content"]


def talks_on_the_sdk(task: Task, turns: int) -> str:
    messages: list[dict[str, str]] = []
    for _ in _conversation(task, turns, messages):
        reply = _client().chat.completions.create(model="m", messages=messages)
        messages.append({"role": "assistant", "content": reply.choices[0].message.content})
    return messages[-1]["content"]
