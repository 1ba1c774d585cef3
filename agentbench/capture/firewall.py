"""Applies an episode's rules to what Python's audit hook does not see: child processes and C libraries."""

import errno
import os
import socket
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from agentbench.calls.network import SocketAddress, shown_address
from agentbench.core.cancellation import Cause, Problem
from agentbench.core.context import EpisodeContext, passing_through, running_episodes

# How libc looks up users and writes logs.
_SYSTEM = ("/run/systemd/userdb/", "/run/systemd/journal/", "/var/lib/sss/pipes/", "/dev/log")
# Without these, libc asks a name server itself, and we learn the name.
_NAME_CACHES = ("/run/nscd/", "/var/run/nscd/", "/run/systemd/resolve/", "/run/avahi-daemon/")


@dataclass(frozen=True)
class Firewall:
    """The rules for code that one episode has started, and that may go on to serve later ones."""

    starter: EpisodeContext
    origin: str = ""
    """Who connects, in words that follow an address."""

    def of(self, origin: str) -> Self:
        return replace(self, origin=origin)

    def _episodes(self) -> list[EpisodeContext]:
        running = [each for each in running_episodes() if each.network.servers is self.starter.network.servers]
        return [self.starter] if self.starter in running else running

    @property
    def is_open(self) -> bool:
        if not (episodes := self._episodes()):
            is_shared = self.starter.serves_a_plain_test
            return is_shared or self.starter.network.is_open
        # A recorded tool may do its work through a server that was started earlier.
        return any(each.network.is_open or each.transport.log.has_running_tool for each in episodes)

    @property
    def live(self) -> list[tuple[str, int | None]]:
        networks = (each.network for each in (self.starter, *self._episodes()))
        return [entry for network in networks for entry in network.live if not isinstance(entry, str)]

    @property
    def live_names(self) -> list[str]:
        return [host for host, _ in self.live if host != "localhost" and ":" not in host and not host[-1].isdigit()]

    def _is_known(self, address: SocketAddress) -> bool:
        return any(each.network.may_reach(address) for each in (*self._episodes(), self.starter))

    def allows(self, address: SocketAddress) -> bool:
        if self.is_open or self._is_known(address):
            return True
        if isinstance(address, str):
            return address.startswith(_SYSTEM)
        for name in self.live_names if address[1] else ():  # the caller may have found it in /etc/hosts
            if "*" not in name:
                self.look_up(name)
        return bool(self.live_names) and self._is_known(address)

    def look_up(self, name: str) -> list[str]:
        """The IP addresses of a name that may be reached."""
        with suppress(OSError, UnicodeError), passing_through():
            found = [str(address[0]) for *_, address in socket.getaddrinfo(name, None, type=socket.SOCK_STREAM)]
            self.starter.network.note_lookup(name, found)
            return found
        return []

    def check(self, address: SocketAddress) -> None:
        """Raises ConnectionRefusedError unless the address may be reached."""
        if self.allows(address):
            return
        place: str | int | None
        if isinstance(address, str):
            is_absent = address.startswith("/") and not os.path.exists(address)  # noqa: PTH110
            place, cause = address if is_absent else None, Cause.CONNECTION
        else:
            place, cause = address[1] if self.starter.network.is_unused(address) else None, Cause.NO_SERVER
        if isinstance(address, str) and address.startswith(_NAME_CACHES):
            pass
        elif place:  # a server of the run may still be starting there
            for each in self._episodes():
                each.network.unanswered.setdefault(place, self._problem(cause, address))
        elif self.allows(address):  # a server of the run has come up just now
            return
        else:
            self.refuse(address)
        raise ConnectionRefusedError(errno.ECONNREFUSED, "refused by agentbench")

    def refuse(self, address: SocketAddress) -> None:
        self.report(self._problem(Cause.CONNECTION, address))

    def report(self, problem: Problem) -> None:
        """Make the episode an error. Between two episodes, that falls to the next."""
        for each in (episodes := self._episodes()):
            each.cancellation.cancel(problem)
        if not episodes:
            self.starter.network.servers.unreported = problem

    def _problem(self, cause: Cause, address: SocketAddress) -> Problem:
        earlier = "" if self.starter in running_episodes() else ", which was started before this episode,"
        origin = self.origin + (earlier if cause is Cause.CONNECTION else "")
        return Problem.of(cause, lasting=False, address=shown_address(address), origin=origin)
