"""The Landlock ruleset and the seccomp program of a process that may start others.

Any tool has to work, so this seccomp program lists what is refused. Calls that Landlock cannot judge go to the warden.
"""

import errno
import functools
import os
import socket
from dataclasses import dataclass

from agentbench.environments import rules
from agentbench.environments.workspaces.grants import Grants
from agentbench.environments.workspaces.orders import Filter

_ASKED = "chmod fchmod fchmodat chown fchown lchown fchownat utimensat"
_REFUSED = {
    errno.EPERM: """utime utimes futimesat listen keyctl add_key request_key mq_open mq_unlink
        shmget shmat shmctl semget semop semtimedop semctl msgget msgsnd msgrcv msgctl""",
    errno.ENOTSUP: "setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr",
    errno.ENOSYS: "io_uring_setup openat2",
}
# fchmodat2, setxattrat, removexattrat and file_setattr. An older libseccomp lacks their names; the numbers are the same
# on every architecture.
_NEW_CALLS = (452, 463, 466, 469)
# FS_IOC_SETFLAGS, FS_IOC_SETVERSION, FS_IOC_FSSETXATTR and FS_IOC_ENABLE_VERITY need only a right to read.
_ATTRIBUTE_REQUESTS = (0x40086602, 0x40087602, 0x401C5820, 0x40806685)
_INT = 0xFFFFFFFF


@dataclass(frozen=True)
class Confinement:
    grants: Grants
    port: int | None = None
    """The one on 127.0.0.1 to which it may connect."""

    def ruleset(self) -> int:
        """A file descriptor."""
        import py_landlock
        from py_landlock import AccessFs, AccessNet, abi

        version = py_landlock.get_abi_version()
        files, network = abi.get_supported_fs(version), abi.get_supported_net(version) & AccessNet.CONNECT_TCP
        ruleset = py_landlock.create_ruleset(py_landlock.RulesetAttr(files, network, abi.get_supported_scope(version)))
        for path in self.grants.read:
            rules.allow(ruleset, path, AccessFs.READ_FILE | AccessFs.READ_DIR | AccessFs.EXECUTE)
        for path in self.grants.write:
            rules.allow(ruleset, path, files & ~(AccessFs.MAKE_CHAR | AccessFs.MAKE_BLOCK))
        if self.port and network:
            py_landlock.add_rule(ruleset, py_landlock.NetPortAttr(network, self.port))
        return int(ruleset)

    def filter(self) -> Filter:
        program, numbers = _seccomp(connects=self.port is not None, lists=bool(self.grants.listable))
        return {
            "program": program.hex(),
            "numbers": numbers,
            "writable": [str(path) for path in self.grants.write if not path.is_char_device()],
            "listable": [str(path) for path in self.grants.listable],
            "port": self.port,
        }


@functools.cache
def _seccomp(*, connects: bool, lists: bool) -> tuple[bytes, dict[str, int]]:
    """The program, and the numbers of the calls that the warden makes or answers."""
    import pyseccomp
    from py_landlock import get_abi_version
    from pyseccomp import EQ, ERRNO, GT, MASKED_EQ, Arg

    program, denied = pyseccomp.SyscallFilter(pyseccomp.ALLOW), ERRNO(errno.EACCES)
    notify = 0x7FC00000  # SCMP_ACT_NOTIFY

    def number(name: str) -> int:
        return int(pyseccomp.resolve_syscall(pyseccomp.Arch.NATIVE, name))

    def add(action: int, name: str, *conditions: Arg) -> None:
        if number(name) >= 0:
            program.add_rule(action, number(name), *conditions)

    for name in _ASKED.split():
        add(notify, name)
    for code, names in _REFUSED.items():
        for name in names.split():
            add(ERRNO(code), name)
    for new in _NEW_CALLS:
        program.add_rule(ERRNO(errno.ENOSYS), new)
    for request in _ATTRIBUTE_REQUESTS:
        add(denied, "ioctl", Arg(1, MASKED_EQ, _INT, request))
    for kind in set(range(16)) - {socket.SOCK_STREAM, socket.SOCK_SEQPACKET}:  # a datagram pair can send anywhere
        add(denied, "socketpair", Arg(1, MASKED_EQ, 0xF, kind))
    if connects:
        add(notify, "connect")
        add(denied, "socket", Arg(0, GT, socket.AF_INET6))
        add(denied, "socket", Arg(2, GT, socket.IPPROTO_TCP))
        for family in set(range(socket.AF_INET6)) - {socket.AF_INET}:
            add(denied, "socket", Arg(0, EQ, family))
        for kind in set(range(16)) - {socket.SOCK_STREAM}:
            add(denied, "socket", Arg(1, MASKED_EQ, 0xF, kind))
        for name, flags in (("sendto", 3), ("sendmsg", 2), ("sendmmsg", 3)):  # this flag connects too
            add(denied, name, Arg(flags, MASKED_EQ, socket.MSG_FASTOPEN, socket.MSG_FASTOPEN))
    else:
        add(denied, "socket")
    governs_truncation = get_abi_version() >= 3
    if not governs_truncation:
        add(denied, "truncate")
    for name, flags in (("open", 1), ("openat", 2)):
        if lists:
            add(notify, name, Arg(flags, MASKED_EQ, os.O_DIRECTORY | os.O_TRUNC | os.O_PATH, os.O_DIRECTORY))
        if not governs_truncation:
            add(denied, name, Arg(flags, MASKED_EQ, os.O_ACCMODE | os.O_TRUNC, os.O_RDONLY | os.O_TRUNC))
    return rules.compiled(program), {
        name: number(name) for name in (*_ASKED.split(), "connect", "open", "openat", "seccomp")
    }
