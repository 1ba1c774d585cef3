"""The warden's answers to the system calls that seccomp hands it.

Landlock does not govern modes, owners and times, knows a port but not its host, and cannot let one folder be listed
without all those beneath it.
"""

import ctypes
import errno
import fcntl
import os
import socket
import struct
from contextlib import ExitStack, suppress

# From linux/seccomp.h.
_NOTIFICATION, _RESPONSE, _NEW_FD = struct.Struct("QIIiIQ6Q"), struct.Struct("QqiI"), struct.Struct("QIIII")
_RECEIVE, _SEND, _ADD_FD = 0xC0502100, 0xC0182101, 0x40182103
_CONTINUE = 1
_CWD, _NO_FOLLOW = -100, 0x100
_LOOPBACK = socket.inet_aton("127.0.0.1")


class _Caller(ExitStack):
    """The thread that waits for an answer."""

    def __init__(self, thread: int) -> None:
        super().__init__()
        self._folder = f"/proc/{thread}"

    def open(self, path: str | bytes, flags: int, folder: int | None = None) -> int:
        self.callback(os.close, fd := os.open(path, flags, dir_fd=folder))
        return fd

    def memory(self, address: int, size: int) -> bytes:
        return os.pread(self.open(f"{self._folder}/mem", os.O_RDONLY), size, address)

    def file(self, fd: int, address: int = 0, flags: int = 0) -> str:
        """A name for the file that it means. The file is held open, so no link can be swapped in after the test."""
        fd = ctypes.c_int(fd).value
        path = self.memory(address, 4096).partition(b"\0")[0] if address else b""
        if path.startswith(b"/proc/self/"):
            path = self._folder.encode() + path.removeprefix(b"/proc/self")
        held = self.open(f"{self._folder}/{'cwd' if fd == _CWD or path.startswith(b'/') else f'fd/{fd}'}", os.O_PATH)
        if path:
            held = self.open(path, os.O_PATH | (os.O_NOFOLLOW if flags & _NO_FOLLOW else 0), held)
        return f"/proc/self/fd/{held}"


class AskedCalls:
    def __init__(
        self, listener: int, numbers: dict[str, int], writable: list[str], listable: list[str], port: int | None
    ) -> None:
        self.listener = listener
        self._names = {number: name for name, number in numbers.items()}
        self._writable, self._listable, self._port = tuple(f"{path}/" for path in writable), set(listable), port
        self._libc = ctypes.CDLL(None, use_errno=True)

    def answer_one(self) -> None:
        with suppress(FileNotFoundError, InterruptedError):  # the caller was interrupted or has ended
            fcntl.ioctl(self.listener, _RECEIVE, received := bytearray(_NOTIFICATION.size))
            request, thread, _, number, _, _, *arguments = _NOTIFICATION.unpack(received)
            try:
                with _Caller(thread) as caller:
                    result = self._result(request, self._names[number], arguments, caller)
                response = (0, 0, _CONTINUE) if result is None else (result, 0, 0)
            except (OSError, OverflowError, struct.error) as error:
                response = (0, -(getattr(error, "errno", None) or errno.EFAULT), 0)
            fcntl.ioctl(self.listener, _SEND, _RESPONSE.pack(request, *response))

    def _result(self, request: int, name: str, arguments: list[int], caller: _Caller) -> int | None:
        """None lets the kernel make the call."""
        if name in ("open", "chmod", "chown", "lchown"):
            arguments = [_CWD, *arguments]
        elif name in ("fchmod", "fchown"):
            arguments = [arguments[0], 0, *arguments[1:]]
        fd, address, third, fourth, fifth, *_ = arguments
        if name == "connect":
            if not self._is_the_proxy(caller.memory(address, 24)):
                raise OSError(errno.EACCES, "")
            return None
        if name.startswith("open"):
            with suppress(OSError):
                if os.path.realpath(folder := caller.file(fd, address)) in self._listable:
                    opened = caller.open(folder, os.O_RDONLY | os.O_DIRECTORY)
                    new = bytearray(_NEW_FD.pack(request, 0, opened, 0, third & os.O_CLOEXEC))
                    return int(fcntl.ioctl(self.listener, _ADD_FD, new))
            return None
        file = caller.file(fd, address, {"utimensat": fourth, "fchownat": fifth, "lchown": _NO_FOLLOW}.get(name, 0))
        if not f"{os.readlink(file)}/".startswith(self._writable):  # noqa: PTH115
            raise OSError(errno.EACCES, "")
        if "chmod" in name:
            os.chmod(file, third & 0o777)  # noqa: PTH101
        elif name == "utimensat":
            times = caller.memory(third, 32).ljust(32, b"\0") if third else None
            if self._libc.utimensat(_CWD, file.encode(), times, 0):
                raise OSError(ctypes.get_errno(), "")
        return 0  # a workspace keeps no owners, so there is nothing to change

    def _is_the_proxy(self, address: bytes) -> bool:
        (family,), (port,) = struct.unpack_from("H", address), struct.unpack_from("!H", address, 2)
        if family == socket.AF_INET6:
            return port == self._port and address[8:24] == bytes(10) + b"\xff\xff" + _LOOPBACK
        return family == socket.AF_INET and port == self._port and address[4:8] == _LOOPBACK
