"""The source of `ask(prompt, model, timeout)` and `words(prompt)`, the pieces of a stream, for each way in."""

import sys
import textwrap

import pytest

_BODY = '{"model": model, "messages": [{"role": "user", "content": prompt}]}'
_HEAD = f"""
import asyncio, json, os, sys, threading, time
from concurrent import futures
from agentbench import LLM, recorded

def body(prompt, model="m"):
    return {_BODY}

def url():
    return os.environ["OPENAI_BASE_URL"] + "/chat/completions"

def text_in(line):
    event = json.loads(line[5:]) if line.startswith(b"data: {{") else {{}}
    return "".join(choice["delta"].get("content") or "" for choice in event.get("choices", ()))
"""
SYNC = {
    "openai": """
import openai

def ask(prompt, model="m", timeout=60):
    client = openai.OpenAI(api_key="none", timeout=timeout, max_retries=1)
    return client.chat.completions.create(**body(prompt, model)).choices[0].message.content

def words(prompt):
    with openai.OpenAI(api_key="none").chat.completions.create(**body(prompt), stream=True) as events:
        yield from filter(None, (choice.delta.content for event in events for choice in event.choices))
""",
    "requests": """
import requests

def ask(prompt, model="m", timeout=60):
    response = requests.post(url(), json=body(prompt, model), timeout=timeout)
    response.raise_for_status()
    return response.json()["choices"][0]["message"]["content"]

def words(prompt):
    with requests.post(url(), json=body(prompt) | {"stream": True}, stream=True) as response:
        yield from filter(None, map(text_in, response.iter_lines()))
""",
    "command": """
import urllib.request

def post(data, timeout=60):
    request = urllib.request.Request(url(), json.dumps(data).encode(), {"content-type": "application/json"})
    return urllib.request.urlopen(request, timeout=timeout)

def ask(prompt, model="m", timeout=60):
    return json.load(post(body(prompt, model), timeout))["choices"][0]["message"]["content"]

def words(prompt):
    with post(body(prompt) | {"stream": True}) as response:
        yield from filter(None, map(text_in, response))
""",
}
ASYNC = {
    "built-in": """
async def ask(prompt, model="m"):
    return await LLM(model=model).aask(prompt)
""",
    "async openai": """
import openai

async def ask(prompt, model="m"):
    async with openai.AsyncOpenAI(max_retries=1) as client:
        return (await client.chat.completions.create(**body(prompt, model))).choices[0].message.content

async def words(prompt):
    asked = body(prompt) | {"stream": True}
    async with openai.AsyncOpenAI() as client, await client.chat.completions.create(**asked) as events:
        async for event in events:
            if event.choices and event.choices[0].delta.content:
                yield event.choices[0].delta.content
""",
    "aiohttp": """
import aiohttp

async def ask(prompt, model="m"):
    async with aiohttp.ClientSession() as session, session.post(url(), json=body(prompt, model)) as response:
        response.raise_for_status()
        return (await response.json())["choices"][0]["message"]["content"]

async def words(prompt):
    asked = body(prompt) | {"stream": True}
    async with aiohttp.ClientSession() as session, session.post(url(), json=asked) as response:
        async for line in response.content:
            if text := text_in(line):
                yield text
""",
}
sync_ways = pytest.mark.parametrize("way", SYNC)
async_ways = pytest.mark.parametrize("way", ASYNC)
async_streams = pytest.mark.parametrize("way", ["async openai", "aiohttp"])


def agent_on(project, way, code, expected="right", **keys):
    """A suite of one task. `code` defines `agent(task)`, which as a command gets the prompt."""
    source = _HEAD + (SYNC | ASYNC)[way] + textwrap.dedent(code)
    if way == "command":
        source = source.replace("from agentbench import LLM, recorded", "") + "\nprint(agent(sys.stdin.read()))"
        keys["agent"] = {"command": [sys.executable, "-S", "my_agent.py"]}
    project.suite(source, **({"tasks": [{"id": "t", "prompt": "Go.", "expected": expected}], "timeout": 60} | keys))


def statuses(runner, model, *runs):
    """For each run of a Project or a Direct: the episodes' statuses, and how many requests reached the model."""
    found = []
    for run in runs:
        run()
        found.append((*runner.column("status"), len(model.take())))
    return found
