"""Whose code a frame runs: Python's, a library's, ours or the user's. And so whose failure an exception is."""

import dis
import sys
from pathlib import Path
from types import FrameType
from typing import Literal

from agentbench.core.errors import describe

_PACKAGE = str(Path(__file__).parents[1] / "_")[:-1]
_MISTAKES = (
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    NameError,
    RuntimeError,
    TypeError,
    ValueError,
)
_HANDING_ON = ("calls/callers.py", "capture/patches.py", "capture/variables.py")
"""The files whose frames stand around the agent's own threads, tasks and variables."""


def owner_of(frame: FrameType) -> Literal["python", "library", "ours", "user"]:
    file, package = frame.f_code.co_filename, str(frame.f_globals.get("__name__")).partition(".")[0]
    if file.startswith(_PACKAGE):
        return "ours"
    if "site-packages" in file or "dist-packages" in file:
        return "library"
    # A user's module may have the name of one of Python's.
    is_pythons = package in sys.stdlib_module_names and file.startswith(("<frozen", sys.base_prefix))
    return "python" if is_pythons else "user"


def failure_of_ours(error: BaseException | None) -> str | None:
    """What failed and where, if our own code raised this error by mistake, or raised one that caused it."""
    errors = [error] if error else []
    for each in errors:
        if place := _place_in_our_code(each):
            return f"{describe(each)} (at {place})"
        inner = each.exceptions if isinstance(each, BaseExceptionGroup) else [each.__cause__]
        errors += [cause for cause in inner if cause and cause not in errors]
    return None


def _place_in_our_code(error: BaseException) -> str | None:
    last, entry = None, error.__traceback__
    while entry:
        last, entry = last if owner_of(entry.tb_frame) == "python" else entry, entry.tb_next
    if not (last and owner_of(last.tb_frame) == "ours" and isinstance(error, _MISTAKES)):
        return None
    code = last.tb_frame.f_code
    file, step = code.co_filename.removeprefix(_PACKAGE), dis.opname[code.co_code[last.tb_lasti]]
    # We meant to raise, or only handed the agent's own `*args` or its own work on.
    is_meant = step == "RAISE_VARARGS" and not isinstance(error, AssertionError)
    if is_meant or step == "CALL_FUNCTION_EX" or file in _HANDING_ON:
        return None
    return f"agentbench/{file}:{last.tb_lineno}"
