"""Runs a command under a warden."""

import json
import os
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from agentbench.core.cancellation import Abort, Cancellation
from agentbench.core.context import current_episode, passing_through
from agentbench.environments.client import SandboxError
from agentbench.environments.host import library_path
from agentbench.environments.workspaces.confinement import Confinement
from agentbench.environments.workspaces.orders import Limits, Order

_BOOT = (
    "import sys; sys.path.append(sys.argv[1]); from agentbench.environments.workspaces.warden import main; "
    "main(int(sys.argv[2]))"
)


class CannotStart(ValueError):
    """The command itself cannot be run."""


@dataclass(frozen=True)
class Launch:
    program: str
    command: list[str]
    folder: Path
    environment: dict[str, str]
    confinement: Confinement | None
    limits: Limits | None = None


@dataclass
class Exit:
    status: int
    """Negative for a signal."""
    limit: str | None = None
    """The one for which it was ended."""
    output: bytes = b""


def run_warded(launch: Launch, streams: tuple[IO[bytes], ...] | None = None, most_output: int = 0) -> Exit:
    """Without `streams` it has no input, and what it prints on either stream is the `output`."""
    cancellation, output = episode.cancellation if (episode := current_episode()) else Cancellation(), b""
    try:
        with ExitStack() as stack:
            control, process = _start(launch, streams, stack)

            def end() -> None:
                with suppress(OSError):
                    control.shutdown(socket.SHUT_WR)

            stack.callback(end)
            stack.enter_context(cancellation.on_cancel(end))
            if cancellation.is_cancelled or len(output := _output(process, most_output)) > most_output:
                end()
            with control.makefile("rb") as answer:
                ending = json.loads(answer.read() or "{}")
    except OSError as error:
        raise SandboxError(f"The sandbox broke: {error}") from error
    if cancellation.is_cancelled:
        raise Abort("the command was ended")
    match ending:
        case {"status": status}:
            return Exit(status, "output" if len(output) > most_output else ending.get("limit"), output)
        case {"failure": ["command", why]}:
            raise CannotStart(why)
        case {"failure": [_, why]}:
            raise SandboxError(f"The sandbox could not confine a command: {why}.")
    said = output[-500:].decode("utf-8", "replace")
    raise SandboxError(f"The sandbox process that watches the command ended early. {said}".strip())


def _output(process: subprocess.Popen[bytes], most: int) -> bytes:
    return process.stdout.read(most + 1) if process.stdout else b""


def _start(
    launch: Launch, streams: tuple[IO[bytes], ...] | None, stack: ExitStack
) -> tuple[socket.socket, subprocess.Popen[bytes]]:
    control, far_end = socket.socketpair()
    stack.enter_context(control)
    control.settimeout(None)  # whatever default an agent has set
    stdin, stdout, stderr = streams or (subprocess.DEVNULL, subprocess.PIPE, subprocess.STDOUT)
    with far_end, passing_through(), ExitStack() as opened:
        far_end.settimeout(None)
        if ruleset := launch.confinement.ruleset() if launch.confinement else None:
            opened.callback(os.close, ruleset)
        process = subprocess.Popen(
            [sys.executable, "-ISXutf8", "-c", _BOOT, str(Path(__file__).parents[3]), str(far_end.fileno())],
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            env=library_path(),
            pass_fds=[fd for fd in (far_end.fileno(), ruleset) if fd],
            start_new_session=True,
        )
    stack.enter_context(process)
    stack.callback(control.close)  # before the wait for the process
    order: Order = {
        "program": launch.program,
        "command": launch.command,
        "folder": str(launch.folder),
        "environment": launch.environment,
        "limits": launch.limits,
        "ruleset": ruleset,
        "filter": launch.confinement.filter() if launch.confinement else None,
    }
    control.sendall(json.dumps(order).encode() + b"\n")
    return control, process
