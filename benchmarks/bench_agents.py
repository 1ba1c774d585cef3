"""The agents of agentbench's side of the benchmarks."""

import functools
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
