"""The fields of a task that name folders."""

import os
from pathlib import Path

PATH_FIELDS = ("workspace", "hidden", "solution")


def typed_path(beside: Path, name: str) -> Path:
    """As people type one: with `~`, or with Windows' backslashes."""
    return beside / os.path.expanduser(name.replace("\\", "/"))  # noqa: PTH111 (pathlib raises on an unknown user)
