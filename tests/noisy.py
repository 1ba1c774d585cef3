"""An agent with a prompt of several lines, and a scripted model that gets it right only some of the time."""

import hashlib
import json
import re

AGENT = """
from agentbench import LLM

SYSTEM = '''You answer questions.
Check your work.
Use plain words.'''
TEMPLATE = "Question: {prompt}"


async def agent(task):
    return await LLM().aask(TEMPLATE.format(prompt=task.prompt), [SYSTEM])
"""


def draw(*parts):
    """From 0 to 1, and always the same for the same request, as a model's answer is at temperature 0."""
    return int(hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:8], 16) / 16**8


def number_in(body):
    return int(re.search(r"number (\d+)", str(body))[1])


def noisy(is_harmed, usual=0.8, harmed=0.1):
    return lambda body: "right" if draw(body) < (harmed if is_harmed(json.dumps(body)) else usual) else "wrong"


def three_edits(project):
    project.edit("suites/my_agent.py", "You answer questions.", "You reply to questions.")
    project.edit("suites/my_agent.py", "Check your work.", "Do it quickly.")
    project.edit("suites/my_agent.py", "Question: {prompt}", "Please answer: {prompt}")
