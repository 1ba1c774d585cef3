"""What can be done about a child's connections without a seccomp listener: Landlock, and proxy variables."""

import base64
import functools
import os
import re
import secrets
import select
import socket
import socketserver
import sys
import threading
import weakref
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from agentbench.capture.firewall import Firewall
from agentbench.capture.routes import PROXIES
from agentbench.core.context import OWN_THREAD, passing_through

_firewalls: dict[bytes, Firewall] = {}
"""By the credentials that a child has for the proxy."""
_lock = threading.Lock()


def proxy_variables(firewall: Firewall) -> dict[str, str]:
    """Lead a child's requests to other hosts to a proxy that applies the firewall."""
    credentials = f"agentbench:{secrets.token_hex(16)}"
    with _lock:
        _firewalls[base64.b64encode(credentials.encode())] = firewall
        url = f"http://{credentials}@127.0.0.1:{_proxy_port(os.getpid())}"
    variables = dict.fromkeys(("http_proxy", "https_proxy", "all_proxy"), url) | {"no_proxy": "127.0.0.1,localhost,::1"}
    return variables | {name.upper(): value for name, value in variables.items()} | {"NODE_USE_ENV_PROXY": "1"}


@functools.cache
def _proxy_port(pid: int) -> int:
    server = socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Request)
    server.daemon_threads = True
    PROXIES.add(server.socket.getsockname())
    threading.Thread(target=server.serve_forever, name=f"{OWN_THREAD}firewall", daemon=True).start()
    return server.server_address[1]


class _Request(socketserver.StreamRequestHandler):
    rbufsize = 0

    def handle(self) -> None:
        with suppress(OSError, ValueError), passing_through():
            method, target, version = self.rfile.readline().decode("latin-1").split()
            head = b""
            while (line := self.rfile.readline()).strip():
                head += line
            given = re.search(rb"(?im)^proxy-authorization: basic (\S+)\r\n", head)
            if not (given and (firewall := _firewalls.get(given[1]))):
                self.wfile.write(b"HTTP/1.1 407 Who is it\r\nProxy-Authenticate: Basic\r\nConnection: close\r\n\r\n")
                return
            url = urlsplit(f"//{target}" if method == "CONNECT" else target)
            firewall.of(" from a child process").check(address := (url.hostname or "", url.port or 80))
            with socket.create_connection(address) as server:
                if method == "CONNECT":
                    self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
                else:  # the next request on this connection could be for another host
                    first = f"{method} {target.partition(url.netloc)[2] or '/'} {version}\r\nConnection: close\r\n"
                    server.sendall(first.encode("latin-1") + head.replace(given[0], b"") + b"\r\n")
                other = {server: self.request, self.request: server}
                while data := (ready := select.select(list(other), [], [])[0][0]).recv(65536):
                    other[ready].sendall(data)


def confinement(firewall: Firewall) -> Callable[[], None] | None:
    """A function that holds its thread to the TCP ports that it may need. Landlock knows no hosts, and is silent.

    The child may yet start servers, so the ports that Linux hands out stay open, unless a stranger listens there.
    """
    live = {port for _, port in (*firewall.live, *PROXIES)}
    if sys.platform != "linux" or None in live:
        return None
    import py_landlock

    from agentbench.core import linux

    try:
        if py_landlock.get_abi_version() < 4:
            return None
    except py_landlock.LandlockError:
        return None
    served = {each.laddr.port for each in psutil.net_connections("tcp") if each.laddr and not each.raddr}
    own = set(filter(firewall.starter.network.servers.has, served))
    ruleset = _last_ruleset(frozenset(filter(None, live | own)), frozenset(served - own))

    def confine() -> None:
        linux.forbid_new_privileges()
        linux.landlock_call(ruleset.fd)()

    return confine


class _Ruleset:
    def __init__(self, allowed: frozenset[int], refused: frozenset[int]) -> None:
        from py_landlock import AccessNet, NetPortAttr, RulesetAttr, add_rule, create_ruleset

        self.fd = create_ruleset(RulesetAttr(0, AccessNet.CONNECT_TCP, 0))
        weakref.finalize(self, os.close, self.fd)
        first, last = map(int, Path("/proc/sys/net/ipv4/ip_local_port_range").read_text().split())
        for port in set(range(first, last + 1)) - refused | allowed:
            add_rule(self.fd, NetPortAttr(AccessNet.CONNECT_TCP, port))


_last_ruleset = functools.lru_cache(1)(_Ruleset)  # thousands of rules take a while
