"""Runs code in the sandbox and says how it went."""

import json
import re
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from agentbench.capture.recorded import recorded
from agentbench.core.cancellation import Cause, Problem
from agentbench.core.context import abort_episode, current_episode
from agentbench.core.text import clipped, storable
from agentbench.environments.fork_client import submit
from agentbench.environments.harness.job import Job
from agentbench.environments.harness.loading import Block
from agentbench.environments.harness.program import Reading
from agentbench.environments.interface import Policy, SandboxError
from agentbench.environments.launching import limits_only, note_refusal

T = TypeVar("T")
_KEPT_OUTPUT = 10_000
_ADDRESS = re.compile(r"(?<= at )0x[0-9a-fA-F]{6,}")


@dataclass(frozen=True)
class RunResult:
    passed: bool
    reason: str = ""
    """Why the code did not pass, in one line."""
    output: str = ""
    """What the code printed, on either stream."""
    check: str | None = None
    """The check that failed."""
    expected: str | None = None
    actual: str | None = None
    """With `expected`, the two sides of a failed comparison."""


@recorded(pure=True)
def run_code(code: str, checks: Sequence[str] = ()) -> RunResult:
    """Run Python code in the sandbox, as a recorded tool.

    Without `checks` the code runs as a script. With them, its definitions are loaded and each check is run in turn.
    """
    try:
        return execute(code, checks)
    except SandboxError as error:
        abort_episode(Problem.of(Cause.OTHER, detail=error))
        raise


def execute(code: str, checks: Sequence[str] = (), policy: Policy | None = None) -> RunResult:
    """`run_code` without the cassette: this always really runs."""
    checks = [checks] if isinstance(checks, str) else list(checks)
    return execute_job({"blocks": [Block(code)], "checks": checks}, policy or current_policy())[0]


def current_policy() -> Policy:
    return episode.sandbox.policy if (episode := current_episode()) else Policy()


def once_a_run(key: str, run: Callable[[], T]) -> T:
    """The result of `run`, which is called only if no episode of this run has had the same key."""
    if not (episode := current_episode()):
        return run()
    known, refused = episode.transport.state.test_results, episode.sandbox.refused
    if key not in known:
        earlier = len(refused)
        known[key] = run(), refused[earlier:]
    result, its_refusals = cast(tuple[T, list[str]], known[key])
    refused += its_refusals
    return result


def execute_job(job: Job, policy: Policy) -> tuple[RunResult, str | None]:
    """Run a job. Returns the result, and the module whose absence made the job fail.

    Where statements may be either set-up or demonstration, it is enough that one reading of them passes.
    """
    result, facts = _run(job, policy)
    for reading in [] if result.passed else facts.get("doubtful", []):
        other, _ = _run({**job, "reading": Reading.LEAST if reading == Reading.LIKELY else reading}, policy)
        if other.passed:
            return other, None
    return result, facts.get("absent")


def _run(job: Job, policy: Policy) -> tuple[RunResult, dict[str, Any]]:
    token = secrets.token_hex(16)
    outcome = submit({**job, "token": token}, policy)
    facts: dict[str, Any] = {}
    for line in outcome.report.decode("utf-8", "replace").split("\n"):
        if line.startswith(token):
            with suppress(ValueError):
                facts |= json.loads(line.removeprefix(token))

    def steady(text: str) -> str:
        return _ADDRESS.sub("0x...", storable(text).replace(outcome.scratch, "<scratch>"))

    output = clipped(steady(outcome.output.decode("utf-8", "replace")), _KEPT_OUTPUT)
    if not facts:
        raise SandboxError(f"The sandbox could not start: {output.strip() or f'its process {outcome.ending}'}")
    note_refusal("" if limits_only() else facts.get("tried") or facts.get("refused") or "")
    if facts.get("passed"):
        return RunResult(passed=True, output=output), facts
    check = job["checks"][facts["check"]] if "check" in facts else None
    texts = {name: steady(facts[name]) for name in ("reason", "expected", "actual") if name in facts}
    if "reason" not in texts:
        during = f" in `{check.strip().splitlines()[0][:200]}`" if check and check.strip() else ""
        texts["reason"] = steady(f"the code {outcome.ending}{during}")
    elif facts["refused"] and not limits_only():
        texts["reason"] += f"; the sandbox does not let code {facts['refused']}"
    return RunResult(passed=False, output=output, check=check, **texts), facts
