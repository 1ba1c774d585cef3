"""`check`: a command has to succeed in the workspace, with the hidden files laid over it."""

import re
import signal
import sysconfig
from dataclasses import replace
from pathlib import Path

from agentbench.common.json_values import digest
from agentbench.sandbox.running import once_a_run
from agentbench.sandbox.workspaces.folder import EpisodeFolder, Ran, episode_folder
from agentbench.scoring.check_files import CheckFiles, files_to_check
from agentbench.scoring.check_report import Report, needs_a_witness, verdict_of
from agentbench.scoring.scorer import Score, Scorer, ScorerError
from agentbench.tasks.folders import Contents, FolderTask
from agentbench.tasks.task import TaskSpec
from agentbench.tracing.trace import Trace

_WITNESS = Path(__file__).parents[1] / "sandbox/workspaces/witness.py"
_KEPT_OUTPUT = 20_000


class Check(Scorer):
    name = "check"
    needs = "check"
    may_hang = False  # the sandbox has limits of its own

    def score(self, task: TaskSpec, answer: str, trace: Trace) -> Score:
        folder = episode_folder.get()
        assert isinstance(task, FolderTask) and task.check and folder and folder.final is not None
        if folder.excess:
            return Score(False, folder.excess)
        command, contents = task.check, task.folders.read()
        files = files_to_check(contents, folder.final)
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
    try:
        ran = folder.shell(command, variables | {"PYTEST_PLUGINS": "agentbench_witness"})
    finally:
        folder.reset(folder.final)
    absent = re.search(r": ([\w.+-]+): (?:command )?not found$", ran.output, re.M) if ran.exit_code == 127 else None
    if absent and absent[1] in command.split():
        raise ScorerError(f"`{absent[1]}` is not on PATH. Install it, or correct `check`.")
    report = Report(report_file.read_text("ascii", "replace") if report_file.is_file() else "")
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
    return replace(score, reason=folder.secrets.scrub(steady(score.reason))), folder.secrets.scrub(output)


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
