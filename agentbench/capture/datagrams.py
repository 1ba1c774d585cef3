"""Receives what a guarded UDP socket sends to an address that it may not reach, and answers its DNS questions.

Connecting such a socket sends nothing, and programs do so only to learn their own address. So it gets connected to us
instead, and is refused once it sends. A DNS question then tells us the name to put into the error.
"""

import _thread
import functools
import ipaddress
import os
import select
import socket
import struct
import threading
from contextlib import suppress

from agentbench.capture.firewall import Firewall
from agentbench.core.context import passing_through

DNS = 53
_VERSIONS = {1: 4, 28: 6}  # of IP, for the record types A and AAAA
_ANSWER, _NO_SUCH_NAME = 0x8180, 0x8183
_senders: dict[int, tuple[Firewall, tuple[str, int | None]]] = {}
_lock = threading.Lock()


def diverted(firewall: Firewall, address: tuple[str, int | None], *, is_ipv6: bool, blocks: bool) -> socket.socket:
    """A socket to put in the place of one that is being connected to `address`."""
    with _lock, passing_through():
        new = socket.socket(socket.AF_INET6 if is_ipv6 else socket.AF_INET, socket.SOCK_DGRAM)
        new.setblocking(blocks)
        new.connect(("::ffff:127.0.0.1" if is_ipv6 else "127.0.0.1", _receiver(os.getpid()).getsockname()[1]))
        _senders[new.getsockname()[1]] = firewall, address
    return new


@functools.cache
def _receiver(pid: int) -> socket.socket:
    receiver = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    receiver.setblocking(False)
    receiver.bind(("127.0.0.1", 0))

    def serve() -> None:
        waiting = select.poll()
        waiting.register(receiver, select.POLLIN)
        while waiting.poll():
            judge_all_sent()

    _thread.start_new_thread(serve, ())
    return receiver


def judge_all_sent() -> None:
    """A sender does not wait for us, so the end of an episode calls this too."""
    if not _senders:
        return
    with _lock, passing_through(), suppress(BlockingIOError):
        receiver = _receiver(os.getpid())
        while True:
            packet, sender = receiver.recvfrom(4096)
            if sender[1] in _senders and (reply := judge(*_senders[sender[1]], packet)[1]):
                receiver.sendto(reply, sender)


def judge(firewall: Firewall, address: tuple[str, int | None], packet: bytes) -> tuple[bool, bytes]:
    """Whether the packet asks for a name that may be reached, and the answer to give if it is a DNS question."""
    labels, at = [], 12
    while address[1] == DNS and at < len(packet) and (size := packet[at]):
        labels.append(packet[at + 1 : at + 1 + size].decode("ascii", "replace").lower())
        at += 1 + size
    if not labels or len(packet) < at + 5:
        firewall.refuse(address)
        return False, b""
    # A resolver may have added a search domain.
    names, network = [".".join(labels[:n]) for n in range(len(labels), 0, -1)], firewall.starter.network
    name = next((each for each in names if firewall.allows((each, None))), None)
    if not (name or labels[-1] == "arpa" or any(map(network.is_local, names))):
        firewall.refuse((names[0], None))
    kind, found = packet[at + 1 : at + 5], map(ipaddress.ip_address, firewall.look_up(name) if name else [])
    wanted = [each.packed for each in found if each.version == _VERSIONS.get(int.from_bytes(kind[:2]))]
    head = packet[:2] + struct.pack("!5H", _ANSWER if name else _NO_SUCH_NAME, 1, len(wanted), 0, 0)
    records = (b"\xc0\x0c" + kind + struct.pack("!IH", 0, len(each)) + each for each in wanted)
    return bool(name), head + packet[12 : at + 5] + b"".join(records)
