"""Has Linux ask us about each connection of a child process and its descendants.

A seccomp program holds for one thread and whatever that starts, and cannot be taken away. So a thread of ours loads
it and then starts the child, in the usual way. The child's pid, signals and exit status are as they would have been.
"""

import _thread
import contextvars
import errno
import functools
import os
import re
import select
import socket
import struct
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

import psutil

from agentbench.calls.network import SocketAddress
from agentbench.capture import datagrams
from agentbench.capture.firewall import Firewall
from agentbench.capture.routes import PROXIES
from agentbench.core import linux
from agentbench.core.cancellation import Cause, Problem
from agentbench.core.context import passing_through
from agentbench.core.errors import describe

_CALLS = ("bind", "connect", "sendto", "sendmsg", "sendmmsg", "seccomp")
_MESSAGE, _MESSAGE_SIZE, _BUFFER = struct.Struct("PIP"), 64, struct.Struct("PN")  # struct mmsghdr and iovec
_HANDOVER = socket.MSG_DONTROUTE | socket.MSG_EOR | socket.MSG_TRUNC
"""The flags of the one message that is not asked about: a fork's, which hands us its listener."""
_SCRIPT = re.compile(r"\S+\.(py|[cm]?js|ts|sh|rb)")


@functools.cache
def unavailable() -> str | None:
    """Why children cannot be guarded in this way."""
    if tuple(map(int, re.findall(r"\d+", os.uname().release)[:2])) < (5, 9):
        return "that takes Linux 5.9"
    try:
        with passing_through():  # looking for libseccomp starts a process
            _program()
    except (RuntimeError, OSError) as error:
        return str(error)
    return linux.why_no_listener()


@functools.cache
def _program() -> tuple[str, dict[str, int]]:
    from pyseccomp import ALLOW, ERRNO, NE, Arg, Attr

    program = linux.SeccompProgram(ALLOW)
    program.rules.set_attr(Attr.ACT_BADARCH, ALLOW)  # or a 32-bit program would be killed
    program.add(linux.NOTIFY, "bind connect sendmmsg")
    program.add(linux.NOTIFY, "sendto", Arg(4, NE, 0))
    program.add(linux.NOTIFY, "sendmsg", Arg(2, NE, _HANDOVER))
    program.add(ERRNO(errno.ENOSYS), "io_uring_setup")  # which can connect without a system call
    return program.compiled(), {name: linux.syscall_number(name) for name in _CALLS}


def _load() -> int:
    program, numbers = _program()
    with suppress(PermissionError):  # root can keep its setuid programs
        return linux.load_with_listener(program, numbers["seccomp"])
    linux.forbid_new_privileges()
    return linux.load_with_listener(program, numbers["seccomp"])


def in_own_thread(start: Callable[[], int], *, gives_pid: bool) -> int:
    """Call a function that confines its thread and starts a process."""
    outcome: Future[int] = Future()

    def run() -> None:
        try:
            outcome.set_result(pid := start())
        except BaseException as error:
            return outcome.set_exception(error)
        if gives_pid:  # a child may ask to be killed when its parent ends, and Linux takes this thread for that
            with suppress(ChildProcessError):
                os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)

    _thread.start_new_thread(contextvars.copy_context().run, (run,))
    return outcome.result()


def confinement(firewall: Firewall) -> Callable[[], None]:
    """A function that puts its thread under the firewall. Call this one from a thread that stays free."""
    listener: Future[int | None] = Future()
    _thread.start_new_thread(_serve, (firewall, listener.result))

    def confine() -> None:
        loaded = None
        try:
            loaded = _load()
        finally:
            listener.set_result(loaded)

    return confine


class Fork:
    """Guards a fork, which has to load the program itself. Make this just before the fork."""

    def __init__(self, firewall: Firewall) -> None:
        self._firewall, (self._ours, self._theirs) = firewall, socket.socketpair()
        self._ours.setblocking(True)

    def in_child(self) -> None:
        with self._ours, self._theirs:
            rights = (socket.SOL_SOCKET, socket.SCM_RIGHTS, struct.pack("i", listener := _load()))
            self._theirs.sendmsg([b" "], [rights], _HANDOVER)
            os.close(listener)

    def in_parent(self) -> None:
        self._theirs.close()
        _thread.start_new_thread(_serve, (self._firewall, self._receive))

    def _receive(self) -> int | None:
        with self._ours:
            rights = self._ours.recvmsg(1, socket.CMSG_SPACE(4), socket.MSG_CMSG_CLOEXEC)[1]
        return struct.unpack("i", rights[0][2])[0] if rights else None


def _serve(firewall: Firewall, get_listener: Callable[[], int | None]) -> None:
    """Answer until the last process under the listener has ended."""
    if (listener := get_listener()) is None:
        return
    waiting = select.poll()
    waiting.register(listener, select.POLLIN)
    try:
        while not waiting.poll()[0][1] & (select.POLLHUP | select.POLLNVAL):
            linux.answer_one(listener, functools.partial(_result, firewall))
    except Exception as error:  # without a listener each connection fails, which the child might swallow
        firewall.report(Problem.of(Cause.OTHER, detail=f"The guard of a child process broke: {describe(error)}"))
    finally:
        os.close(listener)


def _result(firewall: Firewall, call: linux.SystemCall) -> int | None:
    name = next(name for name, number in _program()[1].items() if number == call.number)
    if name == "bind":
        # A daemon is soon no descendant of ours any more, but its server is still the run's own.
        with suppress(psutil.Error, OSError):
            pid = re.findall(r"Tgid:\s*(\d+)", Path(call.folder, "status").read_text("latin-1"))[0]
            firewall.starter.network.servers.adopted.add(psutil.Process(int(pid)))
        return None
    if firewall.is_open:
        return None
    try:
        for address, packet in _destinations(call, name):
            if address not in PROXIES and _is_diverted(firewall.of(_origin(call)), call, address, packet):
                return 0
    except PermissionError:  # the process has hidden its memory, or Yama keeps us from an orphan's
        if name not in ("sendmsg", "sendmmsg"):  # which seldom have an address
            firewall.of(_origin(call)).refuse("an address that Linux does not show us")
            raise
    return None


def _destinations(call: linux.SystemCall, name: str) -> list[tuple[SocketAddress, bytes | None]]:
    """Each address that the call names, with the start of what it sends there, if it sends."""
    _, second, third, _, fifth, sixth = call.arguments
    places: list[tuple[int, int, tuple[int, ...] | None]] = []
    if name == "connect":
        places = [(second, third, None)]
    elif name == "sendto":
        places = [(fifth, sixth, (second, third))]
    else:
        for n in range(min(third & 0xFFFFFFFF, 1024) if name == "sendmmsg" else 1):
            at, size, buffers = _MESSAGE.unpack(call.memory(second + n * _MESSAGE_SIZE, _MESSAGE.size))
            if at and size:
                places.append((at, size, _BUFFER.unpack(call.memory(buffers, _BUFFER.size)) if buffers else (at, 0)))
    found: list[tuple[SocketAddress, bytes | None]] = []
    for at, size, sent in places:
        raw = call.memory(at, min(size & 0xFFFFFFFF, 128)).ljust(28, b"\0")
        if address := linux.parse_address(raw, call.folder):
            found.append((address, call.memory(sent[0], min(sent[1], 512)) if sent else None))
    return found


def _is_diverted(firewall: Firewall, call: linux.SystemCall, address: SocketAddress, packet: bytes | None) -> bool:
    """Whether we have connected the socket in the caller's stead. Raises the call's error if it is refused."""
    fd = call.arguments[0] & 0xFFFFFFFF
    protocol = os.getxattr(f"{call.folder}/fd/{fd}", "system.sockprotoname")
    if isinstance(address, str) or not protocol.startswith(b"UDP"):
        firewall.check(address)
    elif firewall.allows(address):
        pass
    elif packet is None:
        flags = int(re.findall(r"flags:\s*(\d+)", Path(call.folder, f"fdinfo/{fd}").read_text())[0], 8)
        with datagrams.diverted(firewall, address, is_ipv6=b"v6" in protocol, blocks=not flags & os.O_NONBLOCK) as new:
            call.give(new.fileno(), flags, instead_of=fd)
        return True
    elif not datagrams.judge(firewall, address, packet)[0]:
        raise ConnectionRefusedError(errno.ECONNREFUSED, "refused by agentbench")
    return False


def _origin(call: linux.SystemCall) -> str:
    """Names the program and its script. The other arguments may be long, or secret."""
    program, *arguments = os.fsdecode(Path(call.folder, "cmdline").read_bytes()).split("\0")
    words = [program, *filter(_SCRIPT.fullmatch, arguments[:4])][:2]
    return f" from the program `{' '.join(Path(word).name for word in words)}`"
