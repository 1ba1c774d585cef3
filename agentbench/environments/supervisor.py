"""The supervisor: a clean Python that starts one command, confines and watches it, and leaves none of its processes."""

import ctypes
import errno
import json
import os
import resource
import signal
import socket
import struct
import sys
from contextlib import ExitStack, suppress
from typing import Any, NoReturn

from agentbench.core import linux
from agentbench.environments import watching

_TICK = 0.2
_PR_SET_CHILD_SUBREAPER = 36
_CAPABILITY_VERSION, _DAC_OVERRIDE = 0x20080522, 1 << 1
_CWD, _NO_FOLLOW = -100, 0x100
_LOOPBACK = socket.inet_aton("127.0.0.1")


class _Caller(ExitStack):
    """The thread that waits for an answer."""

    def __init__(self, call: linux.SystemCall) -> None:
        super().__init__()
        self._folder, self.memory = call.folder, call.memory

    def open(self, path: str | bytes, flags: int, folder: int | None = None) -> int:
        self.callback(os.close, fd := os.open(path, flags, dir_fd=folder))
        return fd

    def file(self, fd: int, address: int = 0, flags: int = 0) -> str:
        """A name for the file that the call means. The file is held open, so no link can be swapped in later."""
        fd = ctypes.c_int(fd).value
        path = self.memory(address, 4096).partition(b"\0")[0] if address else b""
        if path.startswith(b"/proc/self/"):
            path = self._folder.encode() + path.removeprefix(b"/proc/self")
        held = self.open(f"{self._folder}/{'cwd' if fd == _CWD or path.startswith(b'/') else f'fd/{fd}'}", os.O_PATH)
        if path:
            held = self.open(path, os.O_PATH | (os.O_NOFOLLOW if flags & _NO_FOLLOW else 0), held)
        return f"/proc/self/fd/{held}"


class _Requests:
    """Answers the system calls that seccomp hands to the supervisor.

    Landlock does not govern modes, owners and times, knows a port but not its host, and cannot let one folder be listed
    without all those beneath it.
    """

    def __init__(self, listener: int, rules: dict[str, Any]) -> None:
        self._listener, self._port = listener, rules["port"]
        self._names = {number: name for name, number in rules["numbers"].items()}
        self._writable, self._listable = tuple(f"{path}/" for path in rules["writable"]), set(rules["listable"])

    def answer_one(self) -> None:
        linux.answer_one(self._listener, self._answer)

    def _answer(self, call: linux.SystemCall) -> int | None:
        with _Caller(call) as caller:
            return self._result(call, caller)

    def _result(self, call: linux.SystemCall, caller: _Caller) -> int | None:
        """The result of the call, or None to let the kernel make the call."""
        name, arguments = self._names[call.number], call.arguments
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
                    return call.give(caller.open(folder, os.O_RDONLY | os.O_DIRECTORY), third)
            return None
        file = caller.file(fd, address, {"utimensat": fourth, "fchownat": fifth, "lchown": _NO_FOLLOW}.get(name, 0))
        if not f"{os.readlink(file)}/".startswith(self._writable):  # noqa: PTH115
            raise OSError(errno.EACCES, "")
        if "chmod" in name:
            os.chmod(file, third & 0o777)  # noqa: PTH101
        elif name == "utimensat":
            times = caller.memory(third, 32).ljust(32, b"\0") if third else None
            linux.libc_call("utimensat", _CWD, file.encode(), times, 0)()
        return 0  # a workspace keeps no owners, so there is nothing to change

    def _is_the_proxy(self, address: bytes) -> bool:
        (family,), (port,) = struct.unpack_from("H", address), struct.unpack_from("!H", address, 2)
        if family == socket.AF_INET6:
            return port == self._port and address[8:24] == bytes(10) + b"\xff\xff" + _LOOPBACK
        return family == socket.AF_INET and port == self._port and address[4:8] == _LOOPBACK


def _confine(ruleset: int, rules: dict[str, Any]) -> int:
    """Confine this process, and return the descriptor on which seccomp asks about its calls."""
    linux.forbid_new_privileges()
    kept = _DAC_OVERRIDE if os.geteuid() == 0 else 0  # so that root can read what is granted, whoever owns it
    linux.libc_call("capset", struct.pack("Ii", _CAPABILITY_VERSION, 0), struct.pack("6I", kept, kept, 0, 0, 0, 0))()
    linux.landlock_call(ruleset)()
    return linux.load_with_listener(rules["program"], rules["numbers"]["seccomp"])


def _become_the_command(settings: dict[str, Any], link: socket.socket) -> NoReturn:
    stage = "sandbox"
    try:
        os.setsid()
        os.chdir(settings["folder"])
        for ignored in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(ignored, signal.SIG_DFL)
        if settings["in_workspace"]:
            os.umask(0o022)
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        for kind, limit in watching.resource_limits(settings["limits"]) if settings["limits"] else []:
            resource.setrlimit(kind, limit)
        if settings["ruleset"]:
            socket.send_fds(link, [b" "], [_confine(settings["ruleset"], settings["seccomp"])])
        stage = "command"
        os.execvpe(settings["program"], settings["arguments"], settings["variables"])
    except BaseException as error:
        link.sendall(json.dumps({"failure": [stage, getattr(error, "strerror", None) or str(error)]}).encode())
    finally:
        os._exit(127)


def main(control: socket.socket, settings: dict[str, Any]) -> None:
    for fd in filter(None, (control.fileno(), settings["ruleset"])):
        os.set_inheritable(fd, False)
    if sys.platform == "linux" and settings["in_workspace"]:  # orphans then come to this process, which ends them
        linux.libc_call("prctl", _PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)()
    watchdog = watching.Watchdog(control, settings["limits"], _TICK)
    link, far_end = socket.socketpair()
    if (pid := os.fork()) == 0:
        _become_the_command(settings, far_end)
    far_end.close()
    try:
        said, fds, _, _ = socket.recv_fds(link, 4096, 1)
        requests = {fd: _Requests(fd, settings["seccomp"]).answer_one for fd in fds}
        failure = (said + link.makefile("rb").read()).strip()
        answer = failure or json.dumps({"exit": watchdog.wait(pid, requests)}).encode()
    finally:
        watching.end_all(pid)
    with suppress(OSError):
        control.sendall(answer)
    os._exit(0)
