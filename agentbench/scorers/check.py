"""`check`: a command has to succeed in the workspace, with the hidden files laid over it."""

import re
import signal
import sysconfig
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from agentbench.core.context import current_episode, current_transport
from agentbench.core.errors import close_match
from agentbench.core.json_values import digest
from agentbench.environments.trees import START_TIME, Tree
from agentbench.scorers.checking.files import CheckFiles, files_to_check
from agentbench.scorers.checking.report import Report, needs_a_report, verdict_of
from agentbench.scorers.scorer import Score, Scorer, ScorerContext, ScorerError
from agentbench.tasks.folders import Contents, FolderTask
from agentbench.tasks.run_code import once_a_run
from agentbench.tasks.workspace import CommandResult, EpisodeFolder

_REPORTER = Path(__file__).parent / "checking/reporter.py"
_MODULE = "agentbench_test_reporter"
_KEPT_OUTPUT = 20_000


class Check(Scorer):
    name = "check"
    needs = "check"
    may_hang = False  # the sandbox has limits of its own

    def score(self, context: ScorerContext) -> Score:
        task = context.task
        folder = episode.folder if (episode := current_episode()) else None
        assert isinstance(task, FolderTask) and task.check and folder and folder.final is not None
        if folder.excess:
            return Score(False, folder.excess)
        command, contents = task.check, task.folders.read()
        files = files_to_check(contents, command, folder.final)
        limits = repr((folder.spec.policy, folder.spec.access.read))
        key = digest(command, task.folders.digest, folder.digest(files.tree), limits)
        score, folder.check_output = once_a_run(key, lambda: _check(folder, command, contents, files))
        return score


def _check(folder: EpisodeFolder, command: str, task: Contents, files: CheckFiles) -> tuple[Score, str]:
    """Run the check, and return its score and output. The agent's files may name their path, so they stay in place."""
    assert folder.final is not None
    environment, spec = folder.environment, folder.spec
    environment.write(spec.programs, f"{_MODULE}.py", _REPORTER.read_bytes())
    environment.write(spec.programs, "sitecustomize.py", f"import {_MODULE}\n\n{_MODULE}.install()\n".encode())
    variables = dict.fromkeys(("PYTHONPATH", "AGENTBENCH_REPORTER"), str(spec.programs))
    variables |= {"AGENTBENCH_REPORT": str(spec.temp / _MODULE), "AGENTBENCH_WORKSPACE": str(spec.workspace)}
    environment.restore(files.tree, _times(files.tree, folder.start))
    try:
        ran, stopped = folder.shell(command, variables | {"PYTEST_PLUGINS": _MODULE})
    finally:
        environment.restore(folder.final)
    report, ending = Report(""), f"`{command}` {stopped or _how_it_ended(ran)}"
    with suppress(OSError):  # only pytest and unittest write a report
        report = Report(environment.read(spec.temp, _MODULE).decode("ascii", "replace"))
    if not report.started and (mistake := _mistake_in(command, ran, task)):
        raise ScorerError(mistake)
    score = Score(True)
    if report.started or (needs_a_report(command, task.hidden) and not ran.exit_code):
        score = verdict_of(report, command, task, files, ending)
    if ran.exit_code and score.passed:
        score = Score(False, ending)

    def steady(text: str) -> str:
        for name in ("purelib", "stdlib"):
            text = text.replace(sysconfig.get_path(name), f"<{name}>")
        return re.sub(r"(?<= at )0x[0-9a-f]{6,}", "0x...", text.replace(f"{spec.workspace}/", ""))

    output = _without_durations(steady(ran.output))[-_KEPT_OUTPUT:]
    scrub = current_transport().redactor.scrub
    return replace(score, reason=scrub(steady(score.reason))), scrub(output)


def _times(tree: Tree, start: Tree) -> dict[str, int]:
    """A modification time for each file, which `make` goes by and a replay does not keep. Products are oldest."""
    times = {}
    for name, entry in tree.items():
        is_a_product = entry.kind == "executable" or b"\0" in entry.content or "." not in name
        times[name] = START_TIME - 60 * ((2 + is_a_product) if name not in start else int(entry == start[name]))
    return times


def _mistake_in(command: str, ran: CommandResult, task: Contents) -> str | None:
    """Why the check could not have passed, whatever the agent did."""
    words = command.split()
    absent = re.search(r": ([\w.+-]+): (?:command )?not found$", ran.output, re.MULTILINE)
    if absent and ran.exit_code == 127 and absent[1] in words:
        return f"`{absent[1]}` is not on PATH. Install it, or correct `check`."
    module = re.search(r"python[\d.]*: No module named (\w+)$", ran.output, re.MULTILINE)
    if module and module[1] in words and _cannot_be_the_agents(module[1], task):
        return f"`python` has no module {module[1]}. Install it, or correct `check`."
    option = re.search(r"error: unrecognized arguments: (\S+)", ran.output)
    if option and option[1] in words and "test" in command:
        return f"the runner has no option `{option[1]}`. Install its plugin, or correct `check`."
    if "PYTHONPATH=" in command and re.search(rf"{_MODULE}|^Ran \d+ test", ran.output, re.MULTILINE):
        return "`check` replaces PYTHONPATH, which hides the test results. Add `:$PYTHONPATH` to its value."
    return None


def _cannot_be_the_agents(module: str, task: Contents) -> bool:
    """Whether a missing module is not the agent's to write. Without a solution, only a runner is known not to be."""
    ours = {name.partition("/")[0].removesuffix(".py") for tree in task for name in tree or {}}
    return module not in ours and bool(task.solution or close_match(module, ["pytest", "unittest", "coverage"]))


def _without_durations(output: str) -> str:
    """Remove the times that runners print, so that a replay writes the same trace."""
    return re.sub(r" in \d+\.\d+s\b| \(\d+\.\d+ms\)|(?m:^.*\bduration_ms\b.*\n)", "", output)


def _how_it_ended(ran: CommandResult) -> str:
    if ran.exit_code - 128 in (signal.SIGKILL, signal.SIGSEGV, signal.SIGABRT):
        return f"was ended by a signal ({signal.strsignal(ran.exit_code - 128)})"
    lines = [line.strip() for line in _without_durations(ran.output).splitlines() if line.strip()]
    failures = [
        line for line in lines if re.match(r"not ok |✖ |(--- )?FAIL|[\w.]*(Error|Exception)\b|(?i:error)", line)
    ]
    telling = failures[:1] or lines[-1:]
    return f"exited with status {ran.exit_code}{f': {telling[0][:300]}' if telling else ''}"
