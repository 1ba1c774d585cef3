"""Says in one line why code failed."""

import errno
import os
import re
import socket
import sys
from collections.abc import Callable, Sequence
from typing import Any

from agentbench.environments.harness.checks import index_of
from agentbench.environments.harness.comparing import SHOWN, Mismatch
from agentbench.environments.harness.program import FILE
from agentbench.environments.harness.runners import Skipped

_NETWORK, _PROCESSES = "use the network", "start a process or send a signal"
_EVENTS = {
    **dict.fromkeys(("socket.getaddrinfo", "socket.gethostbyname", "socket.connect"), _NETWORK),
    **dict.fromkeys(("subprocess.Popen", "os.system", "os.fork", "os.exec", "os.posix_spawn", "os.kill"), _PROCESSES),
}
_ON_FILES = ("os.remove", "os.rmdir", "os.rename", "os.truncate", "os.chmod", "shutil.rmtree")
_MAY_TRY = re.compile(
    r"socket|urllib|http|requests|[Pp]rocess|system|popen|fork|exec|kill|\bos\b|shutil|pathlib|open\("
)


def note_refusals(sources: Sequence[str], tell: Callable[[str], object]) -> list[str]:
    """A list that fills with the forbidden things that the code tries. A call such as `os.system` hides its error.

    `tell` gets the first at once, since code may go on to pass or be killed. It also learns of files outside.
    """
    tried: list[str] = []
    own, untold = (f"{os.getcwd()}/", "/dev/"), [tell]  # noqa: PTH109

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _EVENTS:
            tried.append(_EVENTS[event])
        elif event == "socket.__new__" and arguments[1] in (socket.AF_INET, socket.AF_INET6):
            tried.append(_NETWORK)
        elif untold and (event in _ON_FILES or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR))):
            path = "." if isinstance(arguments[0], int) else os.fsdecode(arguments[0])
            if not f"{os.path.abspath(path)}/".startswith(own):  # noqa: PTH100
                untold.pop()("change a file outside its folder")
        if tried and untold:
            untold.pop()(tried[0])

    if any(map(_MAY_TRY.search, sources)):
        sys.addaudithook(audit)
    return tried


def where(error: BaseException, sources: Sequence[str]) -> tuple[str | None, int | None]:
    """The innermost line of a check in the error's traceback, and the number of the innermost line of the code."""
    check = code = None
    frame = error.__traceback__
    while frame:
        file = frame.tb_frame.f_code.co_filename
        if (index := index_of(file)) is not None:
            check = sources[index].split("\n")[frame.tb_lineno - 1].strip()
        elif file == FILE:
            code = frame.tb_lineno
        frame = frame.tb_next
    return check, code


def explain(error: BaseException, sources: Sequence[str]) -> dict[str, str]:
    if isinstance(error, Mismatch):
        source, actual, expected = error.args
        reason = f"{source[:SHOWN]} gave {actual}, expected {expected}"
        return {"reason": reason, "actual": actual, "expected": expected}
    if isinstance(error, Skipped):
        return {"reason": str(error)}
    check, line = where(error, sources)
    subject = "the code" if check is None else f"`{check[:SHOWN]}`"
    if isinstance(error, SystemExit):
        return {"reason": f"{subject} exited early with status {error.code!r}"}
    if isinstance(error, MemoryError):
        return {"reason": f"{subject} went over the memory limit"}
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"reason": f"the code has a syntax error on line {error.lineno}: {error.msg}"}
    detail = f": {str(error)[:SHOWN]}" if str(error) else ""
    if isinstance(error, AssertionError) and line is None:
        return {"reason": f"{subject} failed{detail}"}
    place = "" if line is None else f" (line {line} of the code)"
    return {"reason": f"{subject} raised {type(error).__name__}{detail}{place}"}


def refusal(error: BaseException, tried: list[str]) -> str | None:
    """What the sandbox does not let code do, if that may be behind the error."""
    causes = [error]
    while len(causes) < 10 and (cause := causes[-1].__cause__ or causes[-1].__context__):
        causes.append(cause)
    for cause in causes:
        if isinstance(cause, PermissionError) and cause.errno and not tried:
            outside = cause.errno == errno.EACCES and cause.filename
            return "use files outside its own folder" if outside else "make this system call"
        if isinstance(cause, RuntimeError) and "can't start new thread" in str(cause):
            return "have more threads than fit into `memory_mb`"
        if type(cause).__module__ == "sqlite3" and "unable to open" in str(cause):
            return "use files outside its own folder"
    return tried[-1] if tried else None
