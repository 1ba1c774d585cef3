"""Lets confined code change the mode and times of its own files, as `shutil.copy` does.

Landlock does not govern these calls, so seccomp refuses them. The code asks the fork server, which makes the change in
the scratch folder only.
"""

import _thread
import errno
import os
import posix
import struct
import time
from contextlib import suppress
from typing import Any

ASK_FD, REPLY_FD = 4, 5
_REQUEST = struct.Struct("?qq4000s")  # whether times are set; a mode or two times; the path. One atomic pipe write.
_lock = _thread.allocate_lock()


def _ask(path: Any, dir_fd: int | None, follow_symlinks: bool, facts: tuple[bool, int, int]) -> None:
    target = f"/proc/self/fd/{path}" if isinstance(path, int) else os.fsdecode(path)
    target = target if dir_fd is None else os.path.join(f"/proc/self/fd/{dir_fd}", target)  # noqa: PTH118
    if not follow_symlinks and os.path.islink(target):  # noqa: PTH114
        return
    with _lock:
        os.write(ASK_FD, _REQUEST.pack(*facts, os.fsencode(os.path.realpath(target))))
        failure = os.read(REPLY_FD, 1)[0]
    if failure:
        raise OSError(failure, os.strerror(failure), path)


def _chmod(path: Any, mode: int, *, dir_fd: int | None = None, follow_symlinks: bool = True) -> None:
    _ask(path, dir_fd, follow_symlinks, (False, mode, 0))


def _utime(
    path: Any,
    times: tuple[float, float] | None = None,
    *,
    ns: tuple[int, int] | None = None,
    dir_fd: int | None = None,
    follow_symlinks: bool = True,
) -> None:
    accessed, modified = ns or [round(seconds * 10**6) * 1000 for seconds in times or [time.time()] * 2]
    _ask(path, dir_fd, follow_symlinks, (True, accessed, modified))


def route_to_server() -> None:
    vars(os).update(chmod=_chmod, fchmod=_chmod, utime=_utime)


def serve_request(asked: int, reply: int, scratch: str) -> None:
    request = os.read(asked, _REQUEST.size).ljust(_REQUEST.size, b"\0")
    for_times, first, second, path = _REQUEST.unpack(request)
    failure = 0
    try:
        # Held open from the test to the change, so that no link can be swapped in between.
        held = f"/proc/self/fd/{(fd := os.open(path.partition(bytes(1))[0], os.O_PATH))}"
        try:
            if not os.readlink(held).startswith(f"{scratch}/"):  # noqa: PTH115
                failure = errno.EACCES
            elif for_times:
                posix.utime(held, ns=(first, second))
            else:
                posix.chmod(held, first & 0o777)
        finally:
            os.close(fd)
    except OSError as error:
        failure = error.errno or errno.EIO
    with suppress(BlockingIOError):
        os.write(reply, bytes([failure]))
