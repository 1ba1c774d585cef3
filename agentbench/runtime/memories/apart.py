"""Gives each episode of a suite a folder of its own for what it adds to long-term memories."""

import os
import shutil
import tempfile
import uuid
from pathlib import Path

from agentbench.capture.proxy.children import episode_variables
from agentbench.trace.trace import at_end

_VARIABLE = "AGENTBENCH_EPISODE_MEMORIES"


def keep_memories_apart(inside: Path | None = None) -> None:
    """For the current episode, and the processes that it starts. The folder is made only if one of them needs it."""
    folder = (inside or Path(tempfile.gettempdir())) / f"agentbench-memories-{uuid.uuid4().hex}"
    episode_variables.set({_VARIABLE: str(folder)})
    at_end(lambda: shutil.rmtree(folder, ignore_errors=True))


def episodes_folder() -> Path | None:
    folder = (episode_variables.get() or os.environ).get(_VARIABLE)
    return Path(folder) if folder else None
