"""`tests`: the code in the answer has to pass the task's hidden tests."""

import builtins
import re
import sys
from dataclasses import replace
from importlib.util import find_spec

from agentbench.core.extraction import DEFINES, is_python
from agentbench.environments.client import Policy
from agentbench.environments.harness.job import Job
from agentbench.scorers.program import program_of
from agentbench.scorers.reasoning import final_answer
from agentbench.scorers.scorer import Score, Scorer, ScorerContext
from agentbench.tasks.run_code import execute_once, sandbox_use
from agentbench.tasks.task import TaskSpec

_ASKED_FOR = re.compile(
    r"""(?<!use\ )(?<!using\ )(?<!returns\ )(?<!return\ )(?<!built-in\ )(?<![=+*/(-]\ )(?<![\w.(])(\w++)(?=[(`])
    | \b(?:write|(?:re-?)?implement|define|own|custom|called|named|and\ an?\ \w+)\ (\w+)""",
    re.VERBOSE | re.IGNORECASE,
)
_FORBIDDEN = re.compile(r"(?:\bnot|n't|\bnever|\bwithout)\b[^.\n]*+", re.IGNORECASE)


class HiddenTests(Scorer):
    needs = "tests"
    may_hang = False  # the sandbox has limits of its own

    def score(self, context: ScorerContext) -> Score:
        task, answer = context.task, context.answer
        use = sandbox_use.get()
        policy = use.policy if use else Policy()
        policy = replace(policy, packages=True) if task.packages else policy
        text = answer.replace("\r\n", "\n")
        if not (DEFINES.search(text) and is_python(text)):  # where a tag can only be in a string or a comment
            text = final_answer(text)
        if answer.strip() and not text.strip():
            return Score(False, "the answer is only reasoning")
        job: Job = {
            "blocks": program_of(task, text),
            "checks": list(task.tests),
            "entry_point": task.entry_point,
            "asked_for": _asked_for(task),
        }
        run, absent = execute_once(job, policy)
        reason = run.reason
        if absent and not policy.packages and absent.partition(".")[0] not in sys.stdlib_module_names:
            reason += "; the sandbox has only the standard library, unless the suite says `sandbox: {packages: true}`"
        return Score(run.passed, reason, run.check and run.check[:2000], run.expected, run.actual)

    def mistake_in(self, task: TaskSpec) -> str | None:
        if absent := [name for name in task.packages if not find_spec(name)]:
            return f"has tests that import {absent[0]}, which is not installed. Install it."
        return task.mistake_in_tests


def _asked_for(task: TaskSpec) -> list[str]:
    """Names that the task may want defined. It matters only for those that a built-in has too."""
    if vars(builtins).keys().isdisjoint(re.findall(r"\w+", "\n".join(task.tests))):
        return []
    names = [found[1] or found[2] for found in _ASKED_FOR.finditer(_FORBIDDEN.sub("", task.prompt))]
    return names + re.findall(r"^def (\w+)", task.solution or "", re.MULTILINE)
