"""What confined code may do: the Landlock ruleset for files, and the seccomp program for everything else."""

import errno
import functools
import mimetypes
import os
import socket
import sys
import sysconfig
from pathlib import Path
from typing import Any

_SYSTEM_READABLE = (
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/etc/ld.so.cache",
    "/usr/share/zoneinfo",
    "/dev/urandom",
)

# Absent on purpose: sockets, new processes, signals, and whatever changes a file's mode, owner or times, which
# Landlock does not govern. For modes and times, see `file_modes`.
_SYSCALLS = """
    read write readv writev pread64 pwrite64 lseek close close_range dup dup2 dup3 pipe pipe2 fsync fdatasync ftruncate
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat getdents getdents64
    getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 symlink symlinkat
    sendfile copy_file_range fadvise64 msync flock umask statfs fstatfs getgroups
    brk mmap munmap mremap mprotect madvise mbind membarrier futex set_robust_list set_tid_address rseq
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigtimedwait sigaltstack restart_syscall alarm setitimer getitimer pause
    clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times getrusage getrlimit
    poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2 sendto recvfrom getsockname
    getpid gettid getppid getuid geteuid getgid getegid uname sysinfo getrandom getcpu sched_yield sched_getaffinity
    exit exit_group
"""
_SERVERS_OWN = ("kill", "wait4", "setpgid", "prctl", "recvmsg", "chmod", "fchmodat", "utimensat")
_CLONE_THREAD = 0x10000


def unavailable() -> str | None:
    """Why this system cannot confine code; None if it can."""
    if sys.platform != "linux":
        return "Landlock and seccomp exist only on Linux"
    import py_landlock

    try:
        py_landlock.get_abi_version()
        seccomp_programs()
    except (py_landlock.LandlockError, RuntimeError, OSError) as error:
        return str(error)
    return None


@functools.cache
def seccomp_programs() -> tuple[bytes, bytes]:
    """One for the server, which its children inherit; and one with which a child gives up what only the server needs.

    The kernel compiles a program each time it is loaded, so the one loaded for every job is kept short.
    """
    import fcntl
    import termios

    import pyseccomp
    from pyseccomp import ALLOW, EQ, ERRNO, MASKED_EQ, NE, Arg

    refuse = ERRNO(errno.EPERM)
    server, child = pyseccomp.SyscallFilter(refuse), pyseccomp.SyscallFilter(ALLOW)

    def add(name: str, *conditions: Arg, to: Any = server, action: int = ALLOW) -> None:
        if (number := pyseccomp.resolve_syscall(pyseccomp.Arch.NATIVE, name)) >= 0:
            to.add_rule(action, number, *conditions)

    for name in (*_SYSCALLS.split(), *_SERVERS_OWN, "clone", "prlimit64"):
        add(name)
    for name, flags in (("open", 1), ("openat", 2)):
        # Before Linux 6.2, Landlock lets a file that is opened for reading be truncated.
        add(name, Arg(flags, MASKED_EQ, os.O_TRUNC, 0))
        for mode in (os.O_WRONLY, os.O_RDWR):
            add(name, Arg(flags, MASKED_EQ, os.O_ACCMODE | os.O_TRUNC, mode | os.O_TRUNC))
    add("clone3", action=ERRNO(errno.ENOSYS))  # its flags cannot be read here; libc then falls back on clone
    add("socketpair", Arg(0, EQ, socket.AF_UNIX), Arg(1, MASKED_EQ, 0xF, socket.SOCK_STREAM))  # asyncio needs one
    for command in (fcntl.F_DUPFD, fcntl.F_DUPFD_CLOEXEC, fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_SETFL):
        add("fcntl", Arg(1, EQ, command))
    for command in (fcntl.F_GETLK, fcntl.F_SETLK, fcntl.F_SETLKW):  # sqlite locks its files
        add("fcntl", Arg(1, EQ, command))
    for name in ("listxattr", "llistxattr", "flistxattr"):  # `shutil.copy2` goes on only after this error
        add(name, action=ERRNO(errno.ENOTSUP))
    for request in (termios.TCGETS, termios.FIONBIO, termios.FIOCLEX, termios.FIONCLEX):
        add("ioctl", Arg(1, EQ, request))
    add("landlock_restrict_self")

    for name in _SERVERS_OWN:
        add(name, to=child, action=refuse)
    add("clone", Arg(0, MASKED_EQ, _CLONE_THREAD, 0), to=child, action=refuse)  # threads, but no processes
    add("prlimit64", Arg(2, NE, 0), to=child, action=refuse)  # reading limits, but not setting them
    return compiled(server), compiled(child)


def compiled(rules: Any) -> bytes:
    # Not a temporary file: on a full disk, the failure would pass for a system that cannot confine code.
    read_end, write_end = os.pipe()
    with os.fdopen(read_end, "rb") as reader:
        with os.fdopen(write_end, "wb") as writer:
            rules.export_bpf(writer)  # a few KB, which any pipe holds
        return reader.read()


def allow(ruleset: Any, path: Path, access: Any) -> None:
    """Add a rule to a Landlock ruleset, if the path exists."""
    from py_landlock import AccessFs, PathBeneathAttr, add_rule

    try:
        fd = os.open(path, os.O_PATH)
    except OSError:
        return
    try:
        on_files = AccessFs.READ_FILE | AccessFs.WRITE_FILE | AccessFs.TRUNCATE | AccessFs.EXECUTE
        add_rule(ruleset, PathBeneathAttr(access if path.is_dir() else access & on_files, fd))
    finally:
        os.close(fd)


def landlock_ruleset(scratch: Path, packages: list[str]) -> int:
    """A ruleset's file descriptor: read Python's own files and system libraries, write in `scratch`."""
    from py_landlock import AccessFs, RulesetAttr, create_ruleset, get_abi_version
    from py_landlock.abi import get_supported_fs

    handled = get_supported_fs(get_abi_version())
    ruleset = create_ruleset(RulesetAttr(handled_access_fs=handled))
    stdlib = Path(sysconfig.get_path("stdlib"))
    allow(ruleset, stdlib, AccessFs.READ_DIR)
    readable = [
        *(path for path in stdlib.iterdir() if path.name not in ("site-packages", "dist-packages")),
        *Path(sys.base_prefix, "lib").glob("*.so*"),
        *map(Path, (*_SYSTEM_READABLE, *mimetypes.knownfiles, *packages)),
    ]
    for path in readable:
        allow(ruleset, path, AccessFs.READ_FILE | AccessFs.READ_DIR)
    allow(ruleset, Path(os.devnull), handled & ~AccessFs.EXECUTE)
    allow(ruleset, scratch, handled & ~AccessFs.EXECUTE)
    return int(ruleset)
