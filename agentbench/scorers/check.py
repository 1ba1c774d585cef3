"""`check`: a command has to succeed in the workspace, with the hidden files laid over it."""

import re
import signal
import sysconfig
from dataclasses import replace
from pathlib import Path

from agentbench.core.context import current_episode, current_transport
from agentbench.core.errors import close_match
from agentbench.core.json_values import digest
from agentbench.environments.workspaces.folder import EpisodeFolder, Ran
from agentbench.scorers.checking.files import CheckFiles, files_to_check
from agentbench.scorers.checking.report import Report, needs_a_witness, verdict_of
from agentbench.scorers.scorer import Score, Scorer, ScorerContext, ScorerError
from agentbench.tasks.folders import Contents, FolderTask
from agentbench.tasks.run_code import once_a_run

_WITNESS = Path(__file__).parent / "checking/reporter.py"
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
        key = digest(command, task.folders.digest, folder.digest(files.tree), repr((folder.policy, folder.access.read)))
        score, folder.check_output = once_a_run(key, lambda: _check(folder, command, contents, files))
        return score


def _check(folder: EpisodeFolder, command: str, task: Contents, files: CheckFiles) -> tuple[Score, str]:
    """In the workspace itself, since the agent's files may name its path."""
    assert folder.final is not None
    report_file = folder.temp / "witness"
    (folder.programs / "agentbench_witness.py").write_bytes(_WITNESS.read_bytes())
    (folder.programs / "sitecustomize.py").write_text("import agentbench_witness\n\nagentbench_witness.install()\n")
    variables = dict.fromkeys(("PYTHONPATH", "AGENTBENCH_WITNESS"), str(folder.programs))
    variables |= {"AGENTBENCH_REPORT": str(report_file), "AGENTBENCH_WORKSPACE": str(folder.path)}
    folder.reset(files.tree)
    folder.set_times(files.tree)
    try:
        ran = folder.shell(command, variables | {"PYTEST_PLUGINS": "agentbench_witness"})
    finally:
        folder.reset(folder.final)
    report = Report(report_file.read_text("ascii", "replace") if report_file.is_file() else "")
    if not report.started and (mistake := _mistake_in(command, ran, task)):
        raise ScorerError(mistake)
    score = Score(True)
    if report.started or (needs_a_witness(command, task.hidden) and not ran.exit_code):
        score = verdict_of(report, command, task, files, _ending(command, ran))
    if ran.exit_code and score.passed:
        score = Score(False, _ending(command, ran))

    def steady(text: str) -> str:
        for name in ("purelib", "stdlib"):
            text = text.replace(sysconfig.get_path(name), f"<{name}>")
        return re.sub(r"(?<= at )0x[0-9a-f]{6,}", "0x...", text.replace(f"{folder.path}/", ""))

    output = _without_durations(steady(ran.output))[-_KEPT_OUTPUT:]
    scrub = current_transport().redactor.scrub
    return replace(score, reason=scrub(steady(score.reason))), scrub(output)


def _mistake_in(command: str, ran: Ran, task: Contents) -> str | None:
    """Why it could not have passed, whatever the agent did."""
    words = command.split()
    absent = re.search(r": ([\w.+-]+): (?:command )?not found$", ran.output, re.MULTILINE)
    if absent and ran.exit_code == 127 and absent[1] in words:
        return f"`{absent[1]}` is not on PATH. Install it, or correct `check`."
    module = re.search(r"python[\d.]*: No module named (\w+)$", ran.output, re.MULTILINE)
    if module and module[1] in words and _cannot_be_the_agents(module[1], task):
        return f"`python` has no module {module[1]}. Install it, or correct `check`."
    if (
        (option := re.search(r"error: unrecognized arguments: (\S+)", ran.output))
        and option[1] in words
        and "test" in command
    ):
        return f"the runner has no option `{option[1]}`. Install its plugin, or correct `check`."
    if "PYTHONPATH=" in command and (
        "agentbench_witness" in ran.output or re.search(r"^Ran \d+ test", ran.output, re.MULTILINE)
    ):
        return "`check` replaces PYTHONPATH, which hides the test results. Add `:$PYTHONPATH` to its value."
    return None


def _cannot_be_the_agents(module: str, task: Contents) -> bool:
    """Without a solution there is no telling which modules the agent is to write, apart from the runners."""
    ours = {name.partition("/")[0].removesuffix(".py") for tree in task for name in tree or {}}
    return module not in ours and bool(task.solution or close_match(module, ["pytest", "unittest", "coverage"]))


def _without_durations(output: str) -> str:
    """So that a replay writes the same trace."""
    return re.sub(r" in \d+\.\d+s\b| \(\d+\.\d+ms\)|(?m:^.*\bduration_ms\b.*\n)", "", output)


def _ending(command: str, ran: Ran) -> str:
    if ran.stopped:
        return f"`{command}` {ran.stopped}"
    if ran.exit_code - 128 in (signal.SIGKILL, signal.SIGSEGV, signal.SIGABRT):
        return f"`{command}` was ended by a signal ({signal.strsignal(ran.exit_code - 128)})"
    lines = [line.strip() for line in _without_durations(ran.output).splitlines() if line.strip()]
    failures = [
        line for line in lines if re.match(r"not ok |✖ |(--- )?FAIL|[\w.]*(Error|Exception)\b|(?i:error)", line)
    ]
    telling = failures[:1] or lines[-1:]
    return f"`{command}` exited with status {ran.exit_code}{f': {telling[0][:300]}' if telling else ''}"
