"""Experiments on the network, for the doctor. They announce nothing."""

import asyncio
import os
import socket
from collections.abc import Callable
from dataclasses import dataclass

from p2p.net.beacon import ALL_NODES, BEACON_PORT, Beacon, Signal, broadcast
from p2p.net.discovery import Announcement, Discovery
from p2p.net.interfaces import Own
from p2p.net.sockets import endpoint, family_of, join_group, shared_port

__all__ = ["Heard", "hears_own_broadcast", "hears_own_multicast", "listen_around"]

_MDNS_PORT = 5353
_MDNS_GROUPS = {4: "224.0.0.251", 6: "ff02::fb"}
_EVERYBODY = Signal(None, wants_keys=(b"",))
_ASKINGS = 3


@dataclass(frozen=True, slots=True)
class Heard:
    by_multicast: list[Announcement]
    by_broadcast: list[Announcement]
    far: list[Announcement]
    """Announced by multicast, at no address that hearsay may make us dial."""
    failure: OSError | None
    """Why zeroconf could not start."""


async def listen_around(interface: str | None, owns: list[Own], seconds: float) -> Heard:
    beacon, discovery, failure = Beacon(interface, lambda signal: None), None, None
    try:
        discovery = Discovery(interface, lambda: None)
    except OSError as error:
        failure = error
    try:
        await beacon.readdress(owns)
        if discovery:
            await discovery.browse()
        for _ in range(_ASKINGS):
            beacon.send(_EVERYBODY)
            await asyncio.sleep(seconds / _ASKINGS)
        found, far = (discovery.found, discovery.far) if discovery else ({}, {})
        if {one.key for one in beacon.found.values()} - {one.key for one in (*found.values(), *far.values())}:
            await asyncio.sleep(seconds)  # zeroconf can be the slower, and is not to be blamed for that.
        return Heard([*found.values()], [*beacon.found.values()], [*far.values()], failure)
    finally:
        beacon.close()
        if discovery:
            await discovery.close()


async def hears_own_multicast(own: Own, seconds: float) -> bool:
    """Raises `OSError` if it cannot be sent, which zeroconf would only log."""
    group = _MDNS_GROUPS[own.ip.version]

    def send(datagram: bytes) -> None:
        with socket.socket(family_of(own.host), socket.SOCK_DGRAM) as sock:
            sock.bind(endpoint(own.local_host, 0))
            if own.ip.version == 4:
                sock.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, own.ip.packed)
            sock.sendto(datagram, endpoint(f"{group}%{own.index}", _MDNS_PORT))

    with shared_port(family_of(own.host), _MDNS_PORT) as ear:
        join_group(ear, group, own)
        return await _echoes(ear, send, seconds)


async def hears_own_broadcast(own: Own, seconds: float) -> bool:
    try:
        with shared_port(family_of(own.host), BEACON_PORT) as ear:
            if own.ip.version == 6:
                join_group(ear, ALL_NODES, own)
            return await _echoes(ear, lambda datagram: broadcast(own, datagram), seconds)
    except OSError:
        return False


async def _echoes(ear: socket.socket, send: Callable[[bytes], None], seconds: float) -> bool:
    """The copy of what is sent by one adapter comes back in by that adapter, and so meets its firewall."""
    datagram = os.urandom(2) + bytes(10)  # As DNS, a query that asks nothing.
    send(datagram)
    try:
        async with asyncio.timeout(seconds):
            while await asyncio.get_running_loop().sock_recv(ear, 65536) != datagram:
                await asyncio.sleep(0)
    except TimeoutError:
        return False
    return True
