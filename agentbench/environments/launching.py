"""Starts the clean Pythons of the sandbox, and runs a command under a supervisor. No other module starts them."""

import errno
import functools
import json
import os
import signal
import socket
import subprocess
import sys
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from agentbench.core.cancellation import Abort, Cancellation
from agentbench.core.context import current_episode, passing_through
from agentbench.environments import rules
from agentbench.environments.interface import CannotStart, Command, Policy, SandboxError

MB = 2**20
_BOOT = (
    "import sys; sys.path.append(sys.argv.pop()); from agentbench.environments import watching, {0}; "
    "sys.path.pop(); {0}.main(*watching.receive_settings(int(sys.argv.pop())))"
)


@functools.cache
def limits_only() -> str | None:
    """Why code gets limits but no confinement here; None where it gets both."""
    with passing_through():  # looking for libseccomp starts a process
        return rules.unavailable()


def can_confine(policy: Policy) -> bool:
    """Whether code gets confined, which the episode notes if not. Raises SandboxError if code may not run at all."""
    if not hasattr(os, "fork"):
        raise SandboxError("The sandbox needs Linux or macOS. On Windows, use WSL.")
    if (reason := limits_only()) and policy.required:
        raise SandboxError(f"The suite says `sandbox: required`, but this system cannot confine code: {reason}.")
    if episode := current_episode():
        episode.sandbox.unconfined = reason
    return not reason


def library_path() -> dict[str, str]:
    """LD_LIBRARY_PATH, without which some builds of Python cannot start."""
    return {name: os.environ[name] for name in ("LD_LIBRARY_PATH",) if name in os.environ}


def why_stopped(limit: str | None, policy: Policy) -> str:
    """Words that follow "the code" or "the command", for one of the policy's limits."""
    return {
        "cpu": f"went over the CPU limit of {policy.cpu_seconds} s",
        "wall": f"went over the time limit of {policy.wall_seconds:g} s",
        "output": f"went over the output limit of {policy.output_mb} MB",
    }.get(limit or "", "")


def start_python(
    module: str, options: str, settings: Mapping[str, Any], variables: Mapping[str, str], streams: Mapping[str, Any]
) -> tuple[socket.socket, subprocess.Popen[bytes]]:
    """Run a module's `main` in a new process of our own Python, and return the connection to it and the process.

    The file descriptor in `settings["ruleset"]`, if there is one, is handed over and closed here.
    """
    with ExitStack() as handed_over, ExitStack() as on_failure, passing_through():
        if ruleset := settings["ruleset"]:
            handed_over.callback(os.close, ruleset)
        control, far_end = socket.socketpair()
        for end, stack in ((control, on_failure), (far_end, handed_over)):
            stack.enter_context(end).settimeout(None)  # whatever default an agent has set
        process = subprocess.Popen(
            [
                sys.executable,
                options,
                "-c",
                _BOOT.format(module),
                str(far_end.fileno()),
                str(Path(__file__).parents[2]),
            ],
            env={**variables, **library_path()},
            pass_fds=[fd for fd in (far_end.fileno(), ruleset) if fd],
            start_new_session=True,
            **streams,
        )
        far_end.close()  # so that sending fails, and does not hang, if the process has ended
        message = json.dumps(settings).encode()
        control.sendall(len(message).to_bytes(8) + message)
        on_failure.pop_all()
    return control, process


def run_supervised(
    command: Command, folder: Path, most_output: int = 0, **given: object
) -> tuple[int, str | None, bytes]:
    """Run a command to its end, or until the episode is cancelled. Returns its status, a broken limit and its output.

    `given` has further settings for the supervisor. Without any, the command is neither confined nor limited.
    """
    settings = {
        "program": command.arguments[0],
        "arguments": command.arguments,
        "folder": str(folder),
        "variables": {**command.variables, "PWD": str(folder)},
        "in_workspace": False,
        "limits": None,
        "ruleset": None,
    }
    cancellation, output = episode.cancellation if (episode := current_episode()) else Cancellation(), b""
    try:
        control, process = start_python("supervisor", "-ISXutf8", settings | given, {}, command.streams)

        def end() -> None:
            with suppress(OSError):
                control.shutdown(socket.SHUT_WR)

        with process, control, control.makefile("rb") as answers, cancellation.on_cancel(end):
            try:
                if process.stdout and not cancellation.is_cancelled:
                    output = process.stdout.read(most_output + 1)
                if cancellation.is_cancelled or len(output) > most_output:
                    end()
                answer = json.loads(answers.read() or "{}")
            finally:
                end()
    except OSError as error:
        raise SandboxError(f"The sandbox broke: {error}") from error
    if cancellation.is_cancelled:
        raise Abort("the command was ended")
    match answer:
        case {"exit": [status, limit]}:
            return (-signal.SIGKILL, "output", output) if len(output) > most_output else (status, limit, output)
        case {"failure": ["command", why]}:
            raise CannotStart(why)
        case {"failure": [_, why]}:
            if why == os.strerror(errno.EBUSY):
                why = "another program, such as WSL2 or an outer test run, holds the one seccomp listener"
            raise SandboxError(f"The sandbox could not confine a command: {why}.")
    said = output[-500:].decode("utf-8", "replace")
    raise SandboxError(f"The sandbox process that watches the command ended early. {said}".strip())
