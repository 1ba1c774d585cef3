"""The calls into seccomp and Landlock that the sandbox and the guard for child processes share.

The sandbox's clean Pythons import this module, so at its top it imports only a little of the standard library.
"""

import ctypes
import errno
import fcntl
import os
import socket
import struct
from collections.abc import Callable
from contextlib import suppress

_PR_SET_NO_NEW_PRIVS = 38
_LANDLOCK_RESTRICT_SELF = 446  # the same on every architecture
# From linux/seccomp.h.
NOTIFY = 0x7FC00000
_NOTIFICATION, _RESPONSE, _NEW_FD = struct.Struct("QIIiIQ6Q"), struct.Struct("QqiI"), struct.Struct("QIIII")
_RECEIVE, _SEND, _ADD_FD = 0xC0502100, 0xC0182101, 0x40182103
_SET_MODE_FILTER, _NEW_LISTENER, _ONLY_KILL_INTERRUPTS, _CONTINUE = 1, 8, 32, 1


def libc_call(name: str, *arguments: object) -> Callable[[], int]:
    """Prepare a call of a C function, so that a forked child has little left to do. A failure raises OSError."""
    function = getattr(ctypes.CDLL(None, use_errno=True), name)
    converted = [ctypes.c_ulong(each) if isinstance(each, int) else each for each in arguments]

    def call() -> int:
        result: int = function(*converted)
        if result < 0:
            raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
        return result

    return call


def forbid_new_privileges() -> None:
    libc_call("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)()


def landlock_call(ruleset: int) -> Callable[[], int]:
    return libc_call("syscall", _LANDLOCK_RESTRICT_SELF, ruleset, 0)


def syscall_number(name: str) -> int:
    """The number of a system call; negative if this architecture lacks the call."""
    import pyseccomp

    return int(pyseccomp.resolve_syscall(pyseccomp.Arch.NATIVE, name))


class SeccompProgram:
    def __init__(self, default_action: int) -> None:
        import pyseccomp

        self.rules = pyseccomp.SyscallFilter(default_action)

    def add(self, action: int, names: str, *conditions: object) -> None:
        for number in map(syscall_number, names.split()):
            if number >= 0:
                self.rules.add_rule(action, number, *conditions)

    def compiled(self) -> str:
        # Not a temporary file: on a full disk, the failure would pass for a system that cannot confine code.
        read_end, write_end = os.pipe()
        with os.fdopen(read_end, "rb") as reader:
            with os.fdopen(write_end, "wb") as writer:
                self.rules.export_bpf(writer)  # a few KB, which any pipe holds
            return reader.read().hex()


class _Instructions(ctypes.Structure):
    _fields_ = (("count", ctypes.c_ushort), ("code", ctypes.c_char_p))


def seccomp_argument(program: str) -> object:
    """A seccomp program in hexadecimal, as the kernel takes it."""
    code = bytes.fromhex(program)
    return ctypes.byref(_Instructions(len(code) // 8, code))


def load_with_listener(program: str, seccomp: int) -> int:
    """Load a program for this thread and whatever it starts. Returns the descriptor on which seccomp asks.

    `seccomp` is the number of that system call. A thread can be under only one listener.
    """
    load = ("syscall", seccomp, _SET_MODE_FILTER)
    with suppress(OSError):  # the second flag came with Linux 5.19
        return libc_call(*load, _NEW_LISTENER | _ONLY_KILL_INTERRUPTS, seccomp_argument(program))()
    return libc_call(*load, _NEW_LISTENER, seccomp_argument(program))()


def why_no_listener() -> str | None:
    """Why a thread of this process cannot get a listener; None if it can. A thread that then ends tries it out."""
    from concurrent.futures import ThreadPoolExecutor

    from pyseccomp import ALLOW

    def attempt(program: str, seccomp: int) -> None:
        forbid_new_privileges()
        os.close(load_with_listener(program, seccomp))

    with ThreadPoolExecutor(1, "agentbench-probe") as pool:
        error = pool.submit(attempt, SeccompProgram(ALLOW).compiled(), syscall_number("seccomp")).exception()
    if isinstance(error, OSError) and error.errno == errno.EBUSY:
        return "another program holds the one seccomp listener that Linux allows"
    return f"this system gives no seccomp listener ({error})" if error else None


def parse_address(raw: bytes, process: str = "/proc/self") -> str | tuple[str, int] | None:
    """The address in a `struct sockaddr`. None for a family such as netlink, which leads to no server."""
    family, port = struct.unpack_from("H", raw)[0], int.from_bytes(raw[2:4])
    if family == socket.AF_UNIX:
        if raw[2:3] == b"\0":
            return os.fsdecode(raw[2:].rstrip(b"\0"))
        return os.path.realpath(os.path.join(process, "cwd", os.fsdecode(raw[2:].partition(b"\0")[0])))  # noqa: PTH118
    if family == socket.AF_INET:
        return socket.inet_ntop(family, raw[4:8]), port
    if family == socket.AF_INET6:
        host = socket.inet_ntop(family, raw[8:24])
        return host.removeprefix("::ffff:") if "." in host else host, port
    return None


class SystemCall:
    """A call that a listener has received. Its thread waits for the answer."""

    def __init__(self, listener: int) -> None:
        fcntl.ioctl(listener, _RECEIVE, received := bytearray(_NOTIFICATION.size))
        self._listener = listener
        self.id, thread, _, self.number, _, _, *self.arguments = _NOTIFICATION.unpack(received)
        self.folder = f"/proc/{thread}"

    def memory(self, address: int, size: int) -> bytes:
        fd = os.open(f"{self.folder}/mem", os.O_RDONLY)
        try:
            return os.pread(fd, size, address)
        finally:
            os.close(fd)

    def give(self, fd: int, flags: int, *, instead_of: int | None = None) -> int:
        """Copy one of our descriptors into the caller, and return its number there."""
        new = _NEW_FD.pack(self.id, instead_of is not None, fd, instead_of or 0, flags & os.O_CLOEXEC)
        return int(fcntl.ioctl(self._listener, _ADD_FD, bytearray(new)))


def answer_one(listener: int, result_of: Callable[[SystemCall], int | None]) -> None:
    """`result_of` gives the call's result, raises its error, or gives None to let the kernel make the call."""
    with suppress(FileNotFoundError, InterruptedError):  # the caller was interrupted or has ended
        call = SystemCall(listener)
        try:
            response = (0, 0, _CONTINUE) if (result := result_of(call)) is None else (result, 0, 0)
        except (OSError, OverflowError, struct.error) as error:
            response = (0, -(getattr(error, "errno", None) or errno.EFAULT), 0)
        fcntl.ioctl(listener, _SEND, _RESPONSE.pack(call.id, *response))
