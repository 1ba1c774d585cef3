"""What both kinds of sandbox need from the machine outside."""

import os
import shutil
import subprocess
from pathlib import Path

from agentbench.core.context import passing_through


def library_path() -> dict[str, str]:
    """Some builds of Python cannot start without it."""
    return {name: os.environ[name] for name in ("LD_LIBRARY_PATH",) if name in os.environ}


def remove(path: Path) -> None:
    try:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
    except (OSError, RecursionError):  # folders that are locked, or nested too deeply
        with passing_through():
            subprocess.run(["/bin/sh", "-c", 'chmod -R u+rwx "$0"; rm -rf "$0"', path], check=False)
