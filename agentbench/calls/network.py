"""What an episode may really reach: what the user has named as `live`, and the servers that the run has started."""

import mmap
import os
import re
import socket
from collections.abc import Callable
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import Any

import psutil

from agentbench.cassettes.service_request import LOOPBACK
from agentbench.core.cancellation import Cause, Problem

SocketAddress = tuple[str, int | None] | str
"""A host with its port, if that is known, or the path of a Unix socket."""
ANYWHERE = "anywhere!"
"""For a run that keeps no cassette, and for the imports of plain tests."""
_HOST_AND_PORT = re.compile(r"(?:\[([\da-f:.]+)\]|((?:\*\.)?[\w.-]+))(?::(\d{1,5}))?")


def parse_live(entry: str) -> SocketAddress:
    if entry.startswith(("/", "@", "~/", "./", "../")):
        return _real_path(entry)
    if found := _HOST_AND_PORT.fullmatch(entry.strip().lower()):
        return _canonical(found[1] or found[2]), int(found[3]) if found[3] else None
    raise ValueError(
        f"should be a host, `host:port`, `[::1]:port` or the path of a Unix socket, not `{entry}`. "
        "Leave out any scheme and path."
    )


def shown_address(address: SocketAddress) -> str:
    """The address as `live` takes it."""
    if isinstance(address, str):
        return address.replace("\0", "@")
    host, port = address
    return (f"[{host}]" if ":" in host else host) + (f":{port}" if port else "")


def _canonical(host: str) -> str:
    return "localhost" if LOOPBACK.fullmatch(host := host.lower().rstrip(".")) else host


def _real_path(path: str) -> str:
    return f"@{path[1:]}" if path.startswith(("\0", "@")) else os.path.realpath(os.path.expanduser(path))  # noqa: PTH111


def _served(connections: list[Any]) -> set[int | str]:
    """The ports and paths at which these sockets wait for others."""
    waiting = (each for each in connections if each.laddr and (each.family == socket.AF_UNIX or not each.raddr))
    return {_real_path(each.laddr) if isinstance(each.laddr, str) else each.laddr.port for each in waiting}


def _served_by(process: psutil.Process) -> set[int | str]:
    with suppress(psutil.Error, OSError):  # the process has ended, or the system does not tell
        return _served(process.net_connections("all"))
    return set()


class OwnServers:
    """Finds the servers of this process and its descendants, apart from those that were there before the run."""

    def __init__(self) -> None:
        self._process = psutil.Process()
        # After `service & exec pytest`, the service is a child of ours.
        self._older_children = set(self._process.children(recursive=True))
        self._older = _served_by(self._process)
        self.names: dict[str, set[str]] = {}
        """The names that were looked up to get each IP address."""
        self.adopted: set[psutil.Process] = set()
        """Processes of the run that may have left their parent, as a daemon does."""
        self.unreported: Problem | None = None
        """A child's connection that was refused while no episode ran."""

    def has(self, port_or_path: int | str) -> bool:
        if port_or_path in self._older:  # of which a fork has a copy
            return False
        if port_or_path in _served_by(self._process):
            return True
        self.adopted -= {each for each in self.adopted.copy() if not each.is_running()}
        for child in self.adopted.union(self._process.children(recursive=True)) - self._older_children:
            if port_or_path in _served_by(child):
                with suppress(psutil.Error):
                    return self._older_children.isdisjoint(child.parents())
        return False


class Network:
    def __init__(self, live: tuple[str, ...], servers: OwnServers) -> None:
        self.is_open, self.servers = ANYWHERE in live, servers
        self.live = [] if self.is_open else list(map(parse_live, live))
        self.unanswered: dict[int | str | None, Problem | None] = {}
        """The local ports and paths that were tried while nothing listened. A server of the run may yet start there."""
        self.unguarded: str | None = None
        """Why the kernel could not ask us about the connections of a child."""
        self.pid, self.refused_in_fork = os.getpid(), mmap.mmap(-1, 1024)
        """Where the kernel does not guard a fork, the fork writes its refusal into this shared memory."""
        self.last_checks: list[Callable[[], None]] = []
        """These cancel the episode for what can only be seen at its end."""

    def may_reach(self, address: SocketAddress) -> bool:
        if self.is_open:
            return True
        if isinstance(address, str):
            if is_own := self.servers.has(path := _real_path(address)):
                self.unanswered[path] = None
            return is_own or path in self.live
        host, port = _canonical(address[0]), address[1]
        names = {host, *self.servers.names.get(host, ())}
        for pattern, wanted in (entry for entry in self.live if not isinstance(entry, str)):
            if (None in (wanted, port) or wanted == port) and any(fnmatchcase(name, pattern) for name in names):
                return True
        if is_own := self.is_local(host) and port is not None and self.servers.has(port):
            self.unanswered[port] = None
        return is_own

    def note_lookup(self, name: str, addresses: list[str]) -> None:
        for address in addresses:
            self.servers.names.setdefault(_canonical(address), set()).add(_canonical(name))

    def is_local(self, host: str) -> bool:
        return _canonical(host) in ("localhost", socket.gethostname().lower())

    def is_unused(self, address: SocketAddress) -> bool:
        """Whether this is a local port at which nothing listens, so that trying it reaches nobody."""
        if isinstance(address, str) or not self.is_local(address[0]):
            return False
        with suppress(psutil.AccessDenied):  # as on macOS
            return address[1] not in _served(psutil.net_connections("inet"))
        return False

    def problem(self) -> Problem | None:
        """At the end of the episode: the first port that was tried, and at which no server of the run came up."""
        for check in self.last_checks:
            check()
        if sentence := self.refused_in_fork[:].rstrip(b"\0"):
            return Problem(Cause.CONNECTION, sentence.decode(errors="replace"))
        earlier, self.servers.unreported = self.servers.unreported, None
        tried = self.unanswered.copy().items()
        return earlier or next((each for port, each in tried if each and not self.servers.has(port or 0)), None)
