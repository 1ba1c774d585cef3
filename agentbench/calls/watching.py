"""Sees which code a recorded tool runs, and which files it reads. Only a recording watches."""

import functools
import os
import re
import sys
import sysconfig
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from types import FrameType
from typing import Any, Literal, TypeVar

from agentbench.calls.progress import enclosing_tool
from agentbench.core.context import current_episode

T = TypeVar("T")
Stamp = tuple[int, int, int] | None
Access = tuple[Literal["read", "opened", "listed", "sought"], str]
"""How a path was used. A file that was `opened` could be written too; of one `sought`, only its presence counts."""

_WRITES = {"os.rename": 2, "os.remove": 1, "os.mkdir": 1}
"""How many paths each of these events starts with."""
_EVENTS = {"open", "os.listdir", "os.scandir", "sqlite3.connect", "subprocess.Popen", "exec", *_WRITES}
_MACHINERY = re.compile(
    r"(importlib\._bootstrap\w*|importlib[._]metadata|linecache|inspect|_pytest\.assertion|coverage|_pydev\w*"
    r"|agentbench\.(calls\.(reach|uses|watching)|cassettes|core\.git))\b"
)
"""These read a project's files to load or to show its code, or for our own ends."""
_NO_FUNCTIONS = {"<module>", "<listcomp>", "<dictcomp>", "<setcomp>"}
_SEEKERS = {"exists", "lexists", "isfile", "isdir", "is_file", "is_dir"}


@dataclass(eq=False)
class Watch:
    """What one call of a tool has done so far."""

    code: set[tuple[str, int]] = field(default_factory=set)
    """The file and first line of each function."""
    classes: set[type] = field(default_factory=set)
    files: dict[Access, Stamp] = field(default_factory=dict)
    readers: set[tuple[str, int]] = field(default_factory=set)
    """The lines that read those files."""

    def note_classes(self, *values: object) -> None:
        self.classes.update(value if issubclass(type(value), type) else type(value) for value in values)  # type: ignore[misc]


@dataclass
class Loaded:
    """A Python file as it was imported, and the files that each of its lines has read since, in a tool or not."""

    source: bytes | None = None
    reads: dict[int, dict[Access, Stamp]] = field(default_factory=lambda: defaultdict(dict))
    last_readers: set[int] = field(default_factory=set)
    """The lines that read a file through no further code of the project."""


loaded: dict[str, Loaded] = defaultdict(Loaded)
_watch: ContextVar[Watch | None] = ContextVar("agentbench_watch", default=None)
_thread = threading.local()


def stamp(path: str) -> Stamp:
    """Differs once the file has changed. None if there is no such file."""
    try:
        found = os.stat(path)
    except (OSError, ValueError):
        return None
    return found.st_mtime_ns, found.st_size, found.st_ino


@functools.cache
def _libraries() -> tuple[str, ...]:
    folders = (sysconfig.get_path("stdlib"), Path(__file__).parents[1], Path(__file__).parents[2] / "pytest_agent")
    return tuple(f"{form(folder)}{os.sep}" for folder in folders for form in (str, os.path.realpath))


@functools.lru_cache(maxsize=2**14)
def is_installed(path: str) -> bool:
    """Whether the file is the system's, Python's, a library's or ours."""
    return (
        path.startswith(("<", "/proc/", "/sys/", *_libraries())) or "site-packages" in path or "dist-packages" in path
    )


@functools.cache
def watch_files() -> None:
    """Start before the project is imported: a tool may use what was read then. Python cannot remove such a hook."""
    _libraries()
    sys.addaudithook(_on_event)


def _on_event(event: str, arguments: tuple[Any, ...]) -> None:
    if event not in _EVENTS:
        return
    with suppress(OSError, TypeError, ValueError):  # such as a file descriptor in place of a path
        first, frame = arguments[0], sys._getframe().f_back
        if event == "exec":
            if getattr(first, "co_name", "") == "<module>" and not is_installed(first.co_filename):
                path = os.path.realpath(first.co_filename)  # an edit during the recording is not what ran
                loaded[path] = Loaded(Path(path).read_bytes())
        elif event == "open" and arguments[1] is None and not os.path.isabs(first):
            pass  # `os.open` does not tell from which folder the path starts
        elif event in _WRITES or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_TRUNC)):
            is_void = event in _WRITES and (arguments[-1] != -1 or (event == "os.mkdir" and os.path.isdir(first)))
            if not is_void and (episode := current_episode()):
                written, is_state = episode.transport.state.written, enclosing_tool() is not None
                for path in map(_real, arguments[: _WRITES.get(event, 1)]):
                    written[path] = is_state or written.get(path, False)
        elif event == "subprocess.Popen":  # what a child reads cannot be seen, except for the files that it is given
            command = [arguments[1]] if isinstance(arguments[1], str | bytes | os.PathLike) else arguments[1]
            for word in (word for part in command for word in os.fsdecode(part).split()):
                if os.path.isfile(path := os.path.join(os.fsdecode(arguments[2] or ""), word)):
                    _note(("opened", _real(path)), frame)
        elif event == "sqlite3.connect":
            if os.path.isfile(path := os.fsdecode(first).removeprefix("file:").partition("?")[0]):
                _note(("opened", _real(path)), frame)
        elif not is_installed(os.fsdecode(first or ".")):
            if event != "open":
                _note(("listed", _real(first or ".")), frame)
            else:
                _note(("opened" if arguments[2] & os.O_RDWR else "read", _real(first)), frame)


def _real(path: Any) -> str:
    """Only the folder is resolved. A link keeps its own name, so that it may come to lead elsewhere."""
    folder, name = os.path.split(os.path.abspath(os.fsdecode(path)))
    return os.path.join(os.path.realpath(folder), name)


def _note(access: Access, frame: FrameType | None) -> None:
    lines: list[tuple[str, int]] = []
    is_import = False
    while frame and not is_import:
        code, module = frame.f_code, str(frame.f_globals.get("__name__"))
        if not is_installed(code.co_filename):
            lines.append((real_path(code.co_filename), frame.f_lineno))
            is_import = code.co_name == "<module>"
        elif not lines and _MACHINERY.match(module):
            return
        frame = frame.f_back
    now = stamp(access[1])
    for path, line in lines:
        loaded[path].reads[line][access] = now
    for path, line in lines[:1]:
        loaded[path].last_readers.add(line)
    if watch := _watch.get():
        watch.files.setdefault(access, now)
        watch.readers.update(lines)


real_path: Callable[[str], str] = functools.lru_cache(maxsize=2**12)(os.path.realpath)


def _on_call(frame: FrameType, event: str, _: object) -> None:
    if event != "call" or (watch := _watch.get()) is None:
        return
    code = frame.f_code
    if not is_installed(code.co_filename):
        if code.co_name not in _NO_FUNCTIONS:
            watch.code.add((code.co_filename, code.co_firstlineno))
        if code.co_argcount and (first := code.co_varnames[0]) in ("self", "cls"):
            watch.note_classes(frame.f_locals.get(first))
    elif code.co_name in _SEEKERS and (caller := frame.f_back) and not is_installed(caller.f_code.co_filename):
        # `os.stat` has no audit event. Only the project's own questions count: those of pathlib vary with Python.
        with suppress(TypeError, ValueError, IndexError):
            _note(("sought", _real(frame.f_locals.get(code.co_varnames[0]))), caller)


@contextmanager
def watching(watch: Watch | None) -> Iterator[None]:
    """Use the hook for profilers, since coverage.py and debuggers have the other. Tasks of one thread share it."""
    if watch is None:
        yield
        return
    token, state = _watch.set(watch), vars(_thread)
    if not state.get("users"):
        state["profiler"] = sys.getprofile()
        sys.setprofile(_on_call)
    state["users"] = state.get("users", 0) + 1
    try:
        yield
    finally:
        state["users"] -= 1
        if not state["users"] and state is vars(_thread):
            profiler = state["profiler"]
            profiler.enable() if hasattr(profiler, "enable") else sys.setprofile(profiler)
        _watch.reset(token)


def watched(work: Callable[..., T]) -> Callable[..., T]:
    """Watch the work that a tool hands to another thread."""
    return watching(watch)(work) if (watch := _watch.get()) else work
