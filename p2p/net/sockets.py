"""Between hosts as text and the system's sockets, for both versions of IP.

A host may end in `%` and an adapter's index, its zone. It is then dialled on that link only, never through a
router. A zone means nothing to another machine, so none is ever sent.
"""

import errno
import os
import socket
import struct
import sys
from contextlib import suppress
from ipaddress import IPv6Address
from typing import Any

from p2p.messages import Address
from p2p.net.interfaces import Own, in_use, one_per_adapter, read_ip

__all__ = [
    "ANY_LINK",
    "aim",
    "can_bind",
    "endpoint",
    "family_of",
    "host_of",
    "join_group",
    "local_host",
    "on_links",
    "shared_port",
    "without_zone",
]

ANY_LINK = "%0"
_LINKS_TRIED = 4


def family_of(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def endpoint(host: str, port: int) -> tuple[Any, ...]:
    bare, _, zone = host.partition("%")
    return (bare, port, 0, int(zone or 0)) if ":" in bare else (bare, port)


def host_of(name: tuple[Any, ...] | None) -> str:
    """The host in a socket's address. macOS gives none for a connection that was reset at once."""
    ip = read_ip(name[0]) if name else None
    if name and isinstance(ip, IPv6Address):
        return f"{ip}%{name[3]}" if ip.is_link_local else str(ip.ipv4_mapped or ip)
    return str(ip or "")


def local_host(interface: str) -> str:
    """What to bind for `--interface`."""
    return next((own.local_host for own in in_use(interface)), interface.partition("%")[0])


def can_bind(own: Own) -> bool:
    try:
        with socket.socket(family_of(own.host), socket.SOCK_DGRAM) as sock:
            sock.bind(endpoint(own.local_host, 0))
    except OSError:
        return False
    return True


def shared_port(family: socket.AddressFamily, port: int) -> socket.socket:
    """A UDP socket that hears what is sent to the whole link, beside other programs. Raises `OSError`."""
    sock = socket.socket(family, socket.SOCK_DGRAM)
    try:
        sock.setblocking(False)
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if sys.platform != "win32":
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        if family == socket.AF_INET6:
            sock.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
        sock.bind(("", port))
    except OSError:
        sock.close()
        raise
    return sock


def join_group(sock: socket.socket, group: str, own: Own) -> None:
    """Hear a multicast group on the adapter of this address. Raises `OSError`."""
    packed = socket.inet_pton(sock.family, group)
    if own.ip.version == 4:
        sock.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, packed + own.ip.packed)
    else:
        sock.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_JOIN_GROUP, packed + struct.pack("@I", own.index))


def without_zone(address: Address) -> Address:
    return Address(address.host.partition("%")[0], address.port)


def on_links(address: Address, interface: str | None) -> list[Address]:
    """The address itself; or if it needs a link, and names none of ours, one for each of the likeliest."""
    bare, _, zone = address.host.partition("%")
    ip = read_ip(bare)
    if ip is None or not (zone or (ip.version == 6 and ip.is_link_local)):
        return [address]
    links = [own.index for own in one_per_adapter(in_use(interface), ip.version) if not own.ip.is_loopback]
    if zone in map(str, links):
        return [address]
    return [Address(f"{bare}%{index}", address.port) for index in links[:_LINKS_TRIED] or [0]]


def aim(sock: socket.socket, address: Address, interface: str | None) -> tuple[Any, ...]:
    """Ready a socket for dialling, and return what to connect it to. Raises `OSError`."""
    if interface:
        if family_of(interface) != sock.family:
            raise OSError(errno.ENETUNREACH, os.strerror(errno.ENETUNREACH))
        sock.bind(endpoint(local_host(interface), 0))
    if zone := address.host.partition("%")[2]:
        _keep_to_link(sock, int(zone))
    return endpoint(address.host, address.port)


def _keep_to_link(sock: socket.socket, index: int) -> None:
    """No router forwards a packet that has one hop to live."""
    if sock.family == socket.AF_INET6:
        sock.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_UNICAST_HOPS, 1)
        return
    sock.setsockopt(socket.IPPROTO_IP, socket.IP_TTL, 1)
    if sys.platform == "linux":
        # Together, these look for the host on the link even where the routes send its subnet to a router.
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_DONTROUTE, 1)
        with suppress(PermissionError):  # Before Linux 5.7, only root may.
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, socket.if_indextoname(index).encode())
