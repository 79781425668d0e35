"""Finding machines by UDP broadcast, where multicast DNS does not get through.

A signal names no address: its sender is wherever it came from. Nothing is ever sent to that source, only to
the whole link, so a forged signal cannot turn this machine against a third.
"""

import asyncio
import hashlib
import logging
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any

from msgspec import Meta

from p2p import limits, wire
from p2p.messages import Address
from p2p.net import discovery
from p2p.net.addresses import DEFAULT_PORT, is_nearby, is_usable
from p2p.net.discovery import TAG_BYTES, Announcement
from p2p.net.interfaces import Kind, Own, one_per_adapter, read_ip
from p2p.net.sockets import ANY_LINK, endpoint, family_of, host_of, join_group, shared_port
from p2p.recent import Recent
from p2p.wire import Bytes32, Plain, Port

__all__ = ["ALL_NODES", "BEACON_PORT", "Beacon", "Sender", "Signal", "broadcast", "read_signal"]

BEACON_PORT = DEFAULT_PORT
ALL_NODES = "ff02::1"
"""IPv6's stand-in for broadcast."""

_SIGNAL_BYTES = 256
_FORGET_SECONDS = 60.0
_Tag = Annotated[bytes, Meta(max_length=TAG_BYTES)]

logger = logging.getLogger(__name__)


class Sender(Plain, frozen=True):
    key: Bytes32
    port: Port
    table: _Tag
    """Empty if it has none to list."""


class Signal(Plain, frozen=True):
    sender: Sender | None
    """None from a program that only looks."""
    wants_tables: bool = False
    wants_keys: Annotated[tuple[_Tag, ...], Meta(max_length=limits.PEERS)] = ()
    """The beginnings of the keys that should answer. An empty one asks everybody."""

    def asks(self, me: Sender) -> bool:
        return (self.wants_tables and bool(me.table)) or me.key.startswith(self.wants_keys)


def _prefix() -> bytes:
    """Sets our datagrams apart from other programs', as the service's name does in zeroconf."""
    return hashlib.sha256(discovery.SERVICE.encode()).digest()[:4]


def read_signal(datagram: bytes) -> Signal | None:
    prefix = _prefix()
    if len(datagram) <= _SIGNAL_BYTES and datagram.startswith(prefix):
        with suppress(wire.Malformed):
            return wire.decode(datagram.removeprefix(prefix), Signal)
    return None


def broadcast(own: Own, datagram: bytes) -> None:
    """Send to the whole link of one address, by a new socket, which cannot be stale. Raises `OSError`."""
    with socket.socket(family_of(own.host), socket.SOCK_DGRAM) as sock:
        sock.setblocking(False)
        sock.bind(endpoint(own.local_host, 0))
        if own.ip.version == 6:
            sock.sendto(datagram, (ALL_NODES, BEACON_PORT, 0, own.index))
            return
        # All ones reaches the link's other subnets too. But macOS sends that by its first adapter only.
        is_directed = own.kind is Kind.LOOPBACK or sys.platform == "darwin"
        everyone = str(own.address.network.broadcast_address) if is_directed else "255.255.255.255"
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        sock.sendto(datagram, (everyone, BEACON_PORT))


class Beacon(asyncio.DatagramProtocol):
    def __init__(self, interface: str | None, on_signal: Callable[[Signal], None]) -> None:
        self._interface = interface
        self._on_signal = on_signal
        self.found = Recent[tuple[bytes, str], Announcement](limits.ANNOUNCEMENTS)
        self._owns: list[Own] = []
        self._ears: dict[int, asyncio.BaseTransport] = {}

    @property
    def is_whole(self) -> bool:
        """Whether it listens by every version of IP in use. If not, `mend` may help."""
        return all(own.ip.version in self._ears for own in self._owns)

    async def readdress(self, owns: list[Own]) -> None:
        """Use these addresses from now on, with new sockets."""
        self.close()
        outward = [own for own in owns if own.kind is not Kind.LOOPBACK] or owns
        ipv4 = [own for own in outward if own.ip.version == 4]
        most = limits.ADDRESSES_PER_PEER
        self._owns = ipv4[:most] + one_per_adapter(outward, 6)[:most]
        await self.mend()

    async def mend(self) -> None:
        for version in {own.ip.version for own in self._owns} - self._ears.keys():
            try:
                sock = shared_port(socket.AF_INET if version == 4 else socket.AF_INET6, BEACON_PORT)
            except OSError as error:
                logger.info("The beacon cannot listen: %s", error)
                continue
            for own in self._owns:
                if own.ip.version == version == 6:
                    with suppress(OSError):  # Not every adapter has multicast.
                        join_group(sock, ALL_NODES, own)
            loop = asyncio.get_running_loop()
            self._ears[version], _ = await loop.create_datagram_endpoint(lambda: self, sock=sock)

    def send(self, signal: Signal) -> None:
        datagram = _prefix() + wire.encode(signal)
        for own in self._owns:
            with suppress(OSError):  # Tunnels and unplugged adapters refuse. The doctor reports the rest.
                broadcast(own, datagram)

    def forget_the_silent(self) -> bool:
        """Returns whether there were any."""
        since = time.monotonic() - _FORGET_SECONDS
        silent = [label for label, one in self.found.items() if one.heard < since]
        for label in silent:
            del self.found[label]
        return bool(silent)

    def close(self) -> None:
        for ear in self._ears.values():
            ear.close()
        self._ears = {}

    def datagram_received(self, data: bytes, source: tuple[Any, ...]) -> None:
        if (signal := read_signal(data)) and (host := self._dialable(host_of(source))):
            if sender := signal.sender:
                label = sender.key, host
                self.found.pop(label, None)  # So that it counts as the newest.
                self.found[label] = Announcement(sender.key, (Address(host, sender.port),), sender.table)
            self._on_signal(signal)

    def error_received(self, exc: Exception) -> None:
        """On Windows, asyncio reads no more from a socket after an error."""
        self.close()

    def _dialable(self, host: str) -> str | None:
        """A source can be forged, so one that is not nearby is looked for on the link, and nowhere else."""
        ip, zone = read_ip(host), host.partition("%")[2]
        if ip is None or not is_usable(host, self._interface):
            return None
        if zone:
            return host if any(zone == str(own.index) for own in self._owns) else None
        if self._interface:
            is_near = any(ip in own.address.network for own in self._owns)
        else:
            is_near = is_nearby(host, None)
        return host if is_near else host + ANY_LINK
