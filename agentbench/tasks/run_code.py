"""Runs code in the sandbox and says how it went."""

import json
import re
import secrets
import signal
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, TypeVar, cast

from agentbench.capture.recorded import recorded
from agentbench.core.cancellation import Cause, Problem
from agentbench.core.context import abort_episode, current_episode
from agentbench.core.json_values import digest
from agentbench.core.text import clipped, storable
from agentbench.environments.client import Ending, Policy, SandboxError, SandboxUse, limits_only, submit
from agentbench.environments.harness.job import Job
from agentbench.environments.harness.loading import Block
from agentbench.environments.harness.program import Reading

T = TypeVar("T")
_KEPT_OUTPUT = 10_000
_ADDRESS = re.compile(r"(?<= at )0x[0-9a-fA-F]{6,}")


@dataclass(frozen=True)
class RunResult:
    passed: bool
    reason: str = ""
    """Why it did not pass, in one line."""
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

    Without `checks` it runs as a script. With them, its definitions are loaded and each check is run in turn.
    """
    try:
        return execute(code, checks)
    except SandboxError as error:
        abort_episode(Problem.of(Cause.SANDBOX, detail=error))
        raise


def execute(code: str, checks: Sequence[str] = (), policy: Policy | None = None) -> RunResult:
    """`run_code` without the cassette: this always really runs."""
    checks = [checks] if isinstance(checks, str) else list(checks)
    return execute_job({"blocks": [Block(code)], "checks": checks}, policy)[0]


def execute_once(job: Job, policy: Policy) -> tuple[RunResult, str | None]:
    """`execute_job`, without what was printed. Variants often give the same answer, which a run tests only once."""

    def run() -> tuple[RunResult, str | None]:
        result, absent = execute_job(job, policy)
        return replace(result, output=""), absent

    return once_a_run(digest(repr((job, policy))), run)


def once_a_run(key: str, run: Callable[[], T]) -> T:
    if not (episode := current_episode()):
        return run()
    episode.sandbox.used, known = True, episode.transport.state.test_results
    if key not in known:
        known[key] = run()
    return cast(T, known[key])


def execute_job(job: Job, policy: Policy | None = None) -> tuple[RunResult, str | None]:
    """The result, and the module whose absence made it fail.

    Where statements may be either set-up or demonstration, it is enough that one reading of them passes.
    """
    use = episode.sandbox if (episode := current_episode()) else SandboxUse(Policy())
    use.used, policy = True, policy or use.policy
    result, facts = _run(job, policy)
    for reading in [] if result.passed else facts.get("doubtful", []):
        other, _ = _run({**job, "reading": Reading.LEAST if reading == Reading.LIKELY else reading}, policy)
        if other.passed:
            return other, None
    return result, facts.get("absent")


def _run(job: Job, policy: Policy) -> tuple[RunResult, dict[str, Any]]:
    token = secrets.token_hex(16)
    ending = submit({**job, "token": token}, policy)
    facts: dict[str, Any] = {}
    for line in ending.report.decode("utf-8", "replace").split("\n"):
        if line.startswith(token):
            with suppress(ValueError):
                facts |= json.loads(line.removeprefix(token))

    def steady(text: str) -> str:
        return _ADDRESS.sub("0x...", storable(text).replace(ending.scratch, "<scratch>"))

    output = clipped(steady(ending.output.decode("utf-8", "replace")), _KEPT_OUTPUT)
    if not facts:
        raise SandboxError(f"The sandbox could not start: {output.strip() or f'exit status {ending.exit}'}")
    if facts.get("passed"):
        return RunResult(passed=True, output=output), facts
    check = job["checks"][facts["check"]] if "check" in facts else None
    texts = {name: steady(facts[name]) for name in ("reason", "expected", "actual") if name in facts}
    if "reason" not in texts:
        during = f" in `{check.strip().splitlines()[0][:200]}`" if check and check.strip() else ""
        texts["reason"] = steady(f"the code {_why_it_ended(ending, policy)}{during}")
    elif facts["refused"] and not limits_only():
        texts["reason"] += f"; the sandbox does not let code {facts['refused']}"
    return RunResult(passed=False, output=output, check=check, **texts), facts


def _why_it_ended(ending: Ending, policy: Policy) -> str:
    if ending.limit == "wall":
        return f"went over the time limit of {policy.wall_seconds:g} s"
    if ending.limit == "scratch":
        return "filled its scratch folder"
    if ending.exit in (-signal.SIGXCPU, -signal.SIGKILL):
        return f"went over the CPU limit of {policy.cpu_seconds} s"
    if ending.exit == -signal.SIGXFSZ:
        return f"went over the output limit of {policy.output_mb} MB"
    if ending.exit < 0:
        return f"was ended by a signal ({signal.strsignal(-ending.exit)})"
    return f"exited early with status {ending.exit}"
