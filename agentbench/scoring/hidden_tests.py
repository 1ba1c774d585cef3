"""`tests`: the code in the answer has to pass the task's hidden tests."""

import re
import textwrap
from dataclasses import replace
from importlib.util import find_spec

from agentbench.agents.extraction import extract_code
from agentbench.sandbox.client import Policy
from agentbench.sandbox.running import execute, sandbox_use
from agentbench.scoring.scorer import Score, Scorer
from agentbench.tasks.task import TaskSpec
from agentbench.tracing.trace import Trace


class HiddenTests(Scorer):
    name = "tests"
    needs = "tests"

    def score(self, task: TaskSpec, answer: str, trace: Trace) -> Score:
        use = sandbox_use.get()
        policy = use.policy if use else Policy()
        run = execute(_program(task, answer), task.tests, replace(policy, packages=True) if task.packages else policy)
        return Score(run.passed, run.reason, run.check and run.check[:2000], run.expected, run.actual)

    def mistake_in(self, task: TaskSpec) -> str | None:
        absent = [name for name in task.packages if not find_spec(name)]
        return f"has tests that import {absent[0]}, which is not installed. Install it." if absent else None


def _program(task: TaskSpec, answer: str) -> str:
    code = extract_code(answer)
    if not task.entry_point:
        return code
    # The prompt is the start of the program, and may hold imports and helpers that the answer leaves out.
    if re.search(rf"^(async )?def {re.escape(task.entry_point)}\b|^{re.escape(task.entry_point)} *=", code, re.M):
        return f"{task.prompt}\n{code}"
    body = code if "```" in answer else answer
    return f"{task.prompt}\n{body if body.lstrip(chr(10))[:1].isspace() else textwrap.indent(body, '    ')}"
