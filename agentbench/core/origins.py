"""Whose code a frame runs: Python's, a library's, ours or the user's."""

import sys
from pathlib import Path
from types import FrameType
from typing import Literal

_PACKAGE = str(Path(__file__).parents[1] / "_")[:-1]


def owner_of(frame: FrameType) -> Literal["python", "library", "ours", "user"]:
    file, package = frame.f_code.co_filename, str(frame.f_globals.get("__name__")).partition(".")[0]
    if file.startswith(_PACKAGE):
        return "ours"
    if "site-packages" in file or "dist-packages" in file:
        return "library"
    # A user's module may have the name of one of Python's.
    is_pythons = package in sys.stdlib_module_names and file.startswith(("<frozen", sys.base_prefix))
    return "python" if is_pythons else "user"
