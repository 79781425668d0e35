"""Which addresses this machine gives out, and which from others are worth dialling."""

import asyncio
import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Interface, IPv6Address, ip_network
from itertools import chain, zip_longest

from p2p import limits
from p2p.admission import TurnedAway
from p2p.messages import Address
from p2p.net.interfaces import SHARED_RANGE, Kind, every_address, in_use, read_ip
from p2p.net.sockets import host_of
from p2p.text import printable
from rules.phrases import Phrase, Refusal

DEFAULT_PORT = 47611
LOOPBACK = "127.0.0.1"

_PRIVATE = tuple(map(ip_network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7", "fe80::/10")))
_WITH_PORT = re.compile(r"(?:\[(?P<long>[^\]]*:[^\]]*)\]|(?P<short>[^:\[\]]+))(?::(?P<port>[0-9]{1,5}))?")


class BadInterface(Phrase):
    NOT_HERE = "“{address}” is not an IPv4 address of this machine. It has: {choices}."
    NOT_HERE_IPV6 = "“{address}” is not an IPv6 address of this machine. It has: {choices}."


def adapters() -> list[tuple[str, IPv4Interface]]:
    """Each IPv4 address with its network, and the name of its adapter."""
    return [(own.adapter, own.address) for own in every_address() if isinstance(own.address, IPv4Interface)]


def own_hosts(interface: str | None) -> tuple[str, ...]:
    """What to announce, best first. There is no telling for sure which network the guests share."""
    if interface:
        return (str(read_ip(interface)),)
    hosts: dict[object, str] = {}
    for own in in_use(None):
        if own.kind is not Kind.LOOPBACK:
            # An adapter collects temporary IPv6 addresses in one network, and any of them will do.
            hosts.setdefault((own.index, own.address.network) if own.ip.version == 6 else own.ip, own.host)
    return tuple(dict.fromkeys(hosts.values()))[: limits.ADDRESSES_PER_PEER] or (LOOPBACK,)


def check_interface(interface: str | None) -> None:
    if interface and not in_use(interface):
        hosts = tuple(own.host for own in every_address())
        missing = BadInterface.NOT_HERE_IPV6 if ":" in interface else BadInterface.NOT_HERE
        raise Refusal(missing(address=printable(interface), choices=hosts))


def is_private(host: str) -> bool:
    """Whether a host is out of the internet's reach, wherever this machine may be."""
    ip = read_ip(host)
    return ip is not None and ((ip.version == 4 and ip.is_loopback) or any(ip in one for one in _PRIVATE))


def is_usable(host: str, interface: str | None) -> bool:
    """Whether a host is an address that could be dialled at all, given `--interface`."""
    ip, chosen = read_ip(host), read_ip(interface or "")
    if ip is None or ip.is_multicast or ip.is_unspecified or (ip.is_reserved and not ip.is_loopback):
        return False
    return chosen is None or (ip.version == chosen.version and ip.is_loopback == chosen.is_loopback)


def is_nearby(host: str, interface: str | None) -> bool:
    """Whether hearsay may make us dial a host: it must not send us out to the internet."""
    ip = read_ip(host)
    if ip is None or "%" in host or not is_usable(host, interface):
        return False
    if is_private(host) or ip.is_loopback:
        return is_private(host) or bool(interface)
    # A VPN's /32 says nothing of its network. Without one, the shared range leads to the internet provider.
    return any(
        ip in own.address.network or (own.kind is Kind.VPN and own.ip in SHARED_RANGE and ip in SHARED_RANGE)
        for own in (in_use(interface) if interface else every_address())
    )


def in_turns(lists: Iterable[Iterable[Address]]) -> list[Address]:
    """As many as are worth racing, taking from each list in turn, so that none can crowd out another."""
    merged = dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*lists))))
    return list(merged)[: 2 * limits.ADDRESSES_PER_PEER]


async def resolve(typed: str) -> list[Address]:
    """The addresses for `HOST`, `HOST:PORT` or `[HOST]:PORT`, where the host is a name or an IP address."""
    bad = Refusal(TurnedAway.BAD_ADDRESS(address=printable(typed, 60), port=DEFAULT_PORT))
    host, port = typed.strip(), DEFAULT_PORT
    if parts := _WITH_PORT.fullmatch(host):
        host, port = parts["long"] or parts["short"], int(parts["port"] or port)
    if not 0 < port < 65536:
        raise bad
    if literal := _literal(host):
        return [Address(literal, port)]
    if not parts or parts["long"]:
        raise bad
    try:
        found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, ValueError):
        raise bad from None
    hosts = dict.fromkeys(host_of(entry[4]) for entry in found)
    return [Address(one, port) for one in sorted(hosts, key=lambda one: ":" in one)]


def _literal(host: str) -> str | None:
    """An IP address in its usual spelling. A zone that was copied from another machine means any link."""
    ip, zone = read_ip(host), host.partition("%")[2]
    if ip is None or not (re.fullmatch(r"[\w.-]+", zone) or "%" not in host):
        return None
    if isinstance(ip, IPv6Address):
        ip = ip.ipv4_mapped or ip
    if not zone:
        return str(ip)
    index = next((own.index for own in every_address() if zone in (own.adapter, str(own.index))), 0)
    return f"{ip}%{index}"
