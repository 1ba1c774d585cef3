"""Loads the code, runs each check, and reports how far it got."""

import ast
import builtins
import json
import os
import re
import sys
from collections.abc import Callable
from types import ModuleType
from typing import NotRequired, TypedDict

from agentbench.environments.harness.checks import Checks, Function, file_of
from agentbench.environments.harness.comparing import Comparisons
from agentbench.environments.harness.explaining import explain, note_refusals, refusal, where
from agentbench.environments.harness.loading import Block, Loader
from agentbench.environments.harness.program import FILE, Reading
from agentbench.environments.harness.runners import Runner

_EXITS = re.compile(r"\b(exit|quit|SystemExit)\b")
_PREFIX = "__agentbench_own_"


class Job(TypedDict):
    token: NotRequired[str]
    """Starts each line of the report. The token is removed from the job before the code runs."""
    blocks: list[Block]
    checks: list[str]
    entry_point: NotRequired[str | None]
    asked_for: NotRequired[list[str]]
    reading: NotRequired[int]


def _new_module(name: str) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    return module


def _run_script(code: str) -> None:
    try:
        exec(compile(code, FILE, "exec"), vars(_new_module("__main__")))
    except SystemExit as error:
        if error.code:
            raise


def _load_without_patches(loader: Loader, reading: Reading, checks: Checks) -> None:
    """Load the code, then undo what it replaced in `builtins` or in a module that the checks use."""
    modules = [builtins, *(sys.modules[name] for name in (checks.modules | checks.read) & sys.modules.keys())]
    before = [(vars(module), vars(module).copy()) for module in modules if module.__name__ not in ("solution", "sys")]
    try:
        loader.load(reading)
    finally:
        for names, saved in before:
            names.update(saved)


def _keep_apart(checks: Checks, namespace: dict[str, object]) -> None:
    """Give the checks their own `__name__`, `check` and built-ins. All other names are shared with the code."""
    own = checks.builtins_to_restore(set(namespace))
    namespace |= {_PREFIX + name: vars(builtins)[name] for name in own}
    own.add("__name__")
    namespace |= {_PREFIX + "__name__": "__main__", "__file__": FILE}
    definitions = [node for node in checks.nodes if isinstance(node, Function) and node.name == "check"]
    if definitions and "check" in namespace:
        own.add("check")
        for node in definitions:
            node.name = _PREFIX + "check"
    for name in checks.nodes:
        if type(name) is ast.Name and name.id in own:
            name.id = _PREFIX + name.id


def _run_checks(job: Job, blocks: list[Block], report: Callable[[str], None]) -> None:
    checks = Checks(job["checks"], job.get("entry_point"), job.get("asked_for", ()))
    namespace = vars(module := _new_module("solution"))
    loader = Loader(blocks, checks, namespace)
    if doubtful := sorted(set(loader.readings.values()) - {Reading.LEAST}):
        report(json.dumps({"doubtful": doubtful}))
    code, reading = "\n".join(block.code for block in blocks), Reading(job.get("reading", Reading.LIKELY))
    if "import" in code or "builtins" in code:
        _load_without_patches(loader, reading, checks)
    else:
        loader.load(reading)
    sys.modules["__main__"] = module
    comparisons = Comparisons(checks, code)
    # After a fork, each object that is touched costs a page. So plain asserts go past the runner.
    is_plain = all(type(statement) is ast.Assert for tree in checks.trees for statement in tree.body)
    runner = None if is_plain else Runner(checks, namespace, lambda index: report(f'{{"check": {index}}}'))
    _keep_apart(checks, namespace)
    if runner:
        runner.watch_definitions()
    namespace |= comparisons.names
    for index, (source, tree) in enumerate(zip(checks.sources, checks.trees, strict=True)):
        report(f'{{"check": {index}}}')
        comparisons.rewrite(tree, source)
        try:
            exec(compile(tree, file_of(index), "exec"), namespace)
        except SystemExit as error:
            check_line, code_line = where(error, checks.sources)
            if error.code or code_line or not _EXITS.search(check_line or ""):  # or the check itself said "all is well"
                raise
    if runner:
        runner.run()
    if comparisons.cheat:
        raise comparisons.cheat


def run_job(job: Job, report_fd: int) -> None:
    """Run the job and report its progress. A line is the job's token, which the code lacks, and a JSON object."""
    token, write, dumps = job.pop("token"), os.write, json.dumps

    def report(facts: str) -> None:
        write(report_fd, f"\n{token}{facts}\n".encode())

    report('{"started": true}')
    blocks = [Block(*block) for block in job["blocks"]]
    sources = [*(block.code for block in blocks), *job["checks"]]
    if any("random" in source for source in sources):
        __import__("random").seed(0)
    tried = note_refusals(sources, lambda what: report(dumps({"tried": what})))
    try:
        if job["checks"]:
            _run_checks(job, blocks, report)
        else:
            _run_script(blocks[0].code)
    except BaseException as error:
        absent = error.name if isinstance(error, ModuleNotFoundError) else None
        facts = {"passed": False, "refused": refusal(error, tried), "absent": absent}
        report(dumps(facts | explain(error, job["checks"])))
    else:
        report('{"passed": true}')
