"""Answers the system calls of a command that seccomp hands to the supervisor, and notes what is refused.

Landlock does not govern modes, owners and times, knows a port but not its host or its server, cannot let one folder be
listed without all those beneath it, and tells nobody what it refuses. In namespaces only the last is left to do.
"""
# pathlib is slow to import.
# ruff: noqa: PTH101, PTH110, PTH115, PTH120, PTH123, PTH208

import ctypes
import errno
import os
import socket
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from itertools import islice, takewhile
from typing import Any, NoReturn

from agentbench.core import linux
from agentbench.environments.watching import descendants

_CWD, _NO_FOLLOW = -100, 0x100
_ON_A_PATH = ("open", "creat", "truncate", "chmod", "chown", "lchown", "mkdir", "rmdir", "unlink")
_ALL_PROGRAMS_TRY = (
    "/dev/",
    "/proc/",
    "/run/nscd/",
    "/run/systemd/",
    "/run/uuidd/",
    "/var/lib/sss/",
    "/var/lib/libuuid/",
)
"""No refusal is noted for these."""


class _Caller(ExitStack):
    """The thread that waits for an answer."""

    def __init__(self, call: linux.SystemCall) -> None:
        super().__init__()
        self.call = call

    def open(self, path: str | bytes, flags: int, folder: int | None = None) -> int:
        self.callback(os.close, fd := os.open(path, flags, dir_fd=folder))
        return fd

    def _place(self, fd: int, address: int) -> tuple[str, str]:
        """The folder that a call starts from, and its path from there."""
        fd, own = ctypes.c_int(fd).value, self.call.folder
        path = os.fsdecode(self.call.memory(address, 4096).partition(b"\0")[0]) if address else ""
        return f"{own}/{'cwd' if fd == _CWD or path.startswith('/') else f'fd/{fd}'}", path

    def name(self, fd: int, address: int) -> str:
        """The whole path that the call names. Its links are not followed."""
        folder, path = self._place(fd, address)
        return os.path.normpath(path if path.startswith("/") else f"{os.readlink(folder)}/{path}")

    def file(self, fd: int, address: int, flags: int = 0) -> str:
        """A name for the file that the call means. The file is held open, so no link can be swapped in later."""
        folder, path = self._place(fd, address)
        if path.startswith("/proc/self/"):
            path = self.call.folder + path.removeprefix("/proc/self")
        held = self.open(folder, os.O_PATH)
        if path:
            held = self.open(path, os.O_PATH | (os.O_NOFOLLOW if flags & _NO_FOLLOW else 0), held)
        return f"/proc/self/fd/{held}"


class Requests:
    def __init__(self, listener: int, rules: dict[str, Any]) -> None:
        self._listener, self._port, self._has_namespaces = listener, rules["port"], rules["has_namespaces"]
        self._names = {number: name for name, number in rules["numbers"].items()}
        self._writable, self._listable = tuple(f"{path}/" for path in rules["writable"]), set(rules["listable"])
        self._in_temp = tuple(f"{path}/" for path in rules["in_temp"])
        self._sockets: set[int] = set()
        self.refused = ""
        """The first thing that the command was not let do."""

    def answer_one(self) -> None:
        linux.answer_one(self._listener, self._answer)

    def _answer(self, call: linux.SystemCall) -> int | None:
        """The result of the call, or None to let the kernel make the call."""
        name, arguments = self._names[call.number], call.arguments
        if name in _ON_A_PATH:
            arguments = [_CWD, *arguments]
        elif name in ("fchmod", "fchown"):
            arguments = [arguments[0], 0, *arguments[1:]]
        elif name == "rename":
            arguments = [_CWD, arguments[0], _CWD, *arguments[1:]]
        fd, address, third, fourth, fifth, *_ = arguments
        with _Caller(call) as caller:
            if name == "socket":
                return self._new_socket(call)
            if name == "connect":
                self._connect(call, call.memory(address, min(third & 0xFFFFFFFF, 128)).ljust(28, b"\0"))
                return None
            if name == "ioctl":
                return _give_terminal(caller, _terminal(call.folder, fd & 0xFFFFFFFF), third)
            if "chown" in name and self._has_namespaces:
                os.lstat(f"{call.folder}/root{(path := caller.name(fd, address))}")  # raises if there is no such file
                return 0 if self._may_write(path) else self._refuse(f"change {path}")
            if "chown" in name or "chmod" in name or name == "utimensat":
                flags = {"utimensat": fourth, "fchownat": fifth, "lchown": _NO_FOLLOW}.get(name, 0)
                return self._change(call, name, caller.file(fd, address, flags), third)
            with suppress(OSError):  # the rest is Landlock's to judge
                if name.startswith("open") and third & os.O_DIRECTORY and not third & os.O_ACCMODE:
                    is_listable = os.path.realpath(folder := caller.file(fd, address)) in self._listable
                    return call.give(caller.open(folder, os.O_RDONLY | os.O_DIRECTORY), third) if is_listable else None
                if (path := caller.name(fd, address)).startswith("/dev/pts/") and not self._has_namespaces:
                    is_its_own = path in _own_terminals()
                    return _give_terminal(caller, path, third) if is_its_own and name.startswith("open") else None
                for each in (path, caller.name(third, fourth)) if name.startswith("rename") else [path]:
                    self._note_writing(name, each, call.folder)
        return None

    def _may_write(self, path: str) -> bool:
        is_in_its_temp = self._has_namespaces and path.startswith("/tmp/") and not f"{path}/".startswith(self._in_temp)
        return is_in_its_temp or f"{path}/".startswith(self._writable)

    def _note_writing(self, call: str, path: str, process: str) -> None:
        if self.refused or path.startswith((*self._writable, *_ALL_PROGRAMS_TRY)) or "/__pycache__" in path:
            return
        removes = call.startswith(("unlink", "rmdir"))
        needed = path if removes else os.path.dirname(path)
        if not os.path.lexists(needed) or (call.startswith("mkdir") and os.path.lexists(path)):
            return  # it would fail without the sandbox too
        # The machine's /tmp may have what the command's own lacks.
        if not (os.path.lexists(f"{process}/root{needed}") and self._may_write(os.path.realpath(path))):
            self.refused = f"{'remove' if removes else 'write'} {path}"

    def _refuse(self, what: str) -> NoReturn:
        self.refused = self.refused or what
        raise OSError(errno.EACCES, "")

    def _change(self, call: linux.SystemCall, name: str, file: str, value: int) -> int:
        if not self._may_write(path := os.readlink(file)):
            self._refuse("" if path.startswith(_ALL_PROGRAMS_TRY) else f"change {path}")
        if "chmod" in name:
            os.chmod(file, value & 0o777)
        elif name == "utimensat":
            times = call.memory(value, 32).ljust(32, b"\0") if value else None
            linux.libc_call("utimensat", _CWD, file.encode(), times, 0)()
        return 0  # a workspace keeps no owners, so there is nothing to change

    def _new_socket(self, call: linux.SystemCall) -> int:
        """A TCP socket that is tied to loopback, so that no other machine reaches a server on every address."""
        family, kind = (each & 0xFFFFFFFF for each in call.arguments[:2])
        if kind & 0xF != socket.SOCK_STREAM:  # a datagram can be sent to any server of this machine
            self._refuse("")
        with socket.socket(family, kind) as new:
            new.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, b"lo")
            self._sockets.add(os.fstat(new.fileno()).st_ino)
            return call.give(new.fileno(), kind)

    def _connect(self, call: linux.SystemCall, raw: bytes) -> None:
        """Raises the call's error, unless the address is the proxy's or that of one of the command's own servers."""
        address = linux.parse_address(raw, call.folder)
        if isinstance(address, str):
            is_abstract = address.startswith("\0")
            if not (self._has_namespaces if is_abstract else self._may_write(address)):
                is_noted = os.path.exists(address) and not address.startswith(_ALL_PROGRAMS_TRY)
                self._refuse(f"connect to {address}" if is_noted else "")
        elif address and address != ("127.0.0.1", self._port):
            host, port = address
            if not (host.startswith("127.") or host in ("::1", "0.0.0.0", "::")):
                self._refuse(f"connect to {host}:{port}")
            outside = _servers("/proc/self", port)
            if outside - self._sockets and not (self._has_namespaces and _servers(call.folder, port)):
                self._refuse(f"connect to {host}:{port}")
            if not (outside or self._has_namespaces):
                raise OSError(errno.ECONNREFUSED, "")


def _terminal(process: str, fd: object) -> str | None:
    """The device at the other end of a descriptor, if that is the master of a terminal."""
    with suppress(OSError), open(f"{process}/fdinfo/{fd}") as facts:
        return next((f"/dev/pts/{line.split()[1]}" for line in facts if line.startswith("tty-index:")), None)
    return None


def _own_terminals() -> Iterator[str | None]:
    for pid in descendants():
        with suppress(OSError):
            yield from (_terminal(f"/proc/{pid}", fd) for fd in os.listdir(f"/proc/{pid}/fd"))


def _give_terminal(caller: _Caller, device: str | None, flags: int) -> int | None:
    """No grant covers /dev/pts, which has the user's own terminals too."""
    return caller.call.give(caller.open(device, os.O_RDWR | os.O_NOCTTY), flags) if device else None


def _servers(process: str, port: int) -> set[int]:
    """The inode of each TCP socket that listens on a port in a process's network. Linux lists such sockets first."""
    found = set()
    for table in ("tcp", "tcp6"):
        with suppress(FileNotFoundError), open(f"{process}/net/{table}") as file:
            listening = takewhile(lambda row: row[3] == "0A", map(str.split, islice(file, 1, None)))
            found |= {int(row[9]) for row in listening if row[1].endswith(f":{port:04X}")}
    return found
