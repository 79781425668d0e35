"""This machine's IPv4 addresses, and which addresses from others are worth dialling."""

import asyncio
import socket
from ipaddress import IPv4Address, IPv4Interface

import ifaddr

from p2p import limits
from p2p.admission import TurnedAway
from p2p.messages import Address
from p2p.text import printable
from rules.phrases import Phrase, Refusal

DEFAULT_PORT = 47611
LOOPBACK = "127.0.0.1"


class BadInterface(Phrase):
    NOT_HERE = "“{address}” is not an IPv4 address of this machine. It has: {choices}."


def adapters() -> list[tuple[str, IPv4Interface]]:
    """Each IPv4 address with its network, and the name of its adapter."""
    return [
        (adapter.nice_name, IPv4Interface(f"{ip.ip}/{ip.network_prefix}"))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]


def own_hosts(interface: str | None) -> tuple[str, ...]:
    """What to announce: every address but loopback, as there is no telling which one the guests share."""
    if interface:
        return (interface,)
    # Self-assigned ones go last: Windows gives them to unplugged adapters too.
    ips = sorted((own.ip for _, own in adapters() if not own.ip.is_loopback), key=lambda ip: ip.is_link_local)
    hosts = dict.fromkeys(map(str, ips))
    return tuple(hosts)[: limits.ADDRESSES_PER_PEER] or (LOOPBACK,)


def check_interface(interface: str | None) -> None:
    hosts = tuple(str(own.ip) for _, own in adapters())
    if interface and interface not in hosts and not _is_loopback(interface):
        raise Refusal(BadInterface.NOT_HERE(address=printable(interface), choices=hosts))


def is_nearby(host: str, interface: str | None) -> bool:
    """Whether hearsay may make us dial a host: it must not send us out to the internet."""
    try:
        ip = IPv4Address(host)
    except ValueError:
        return False
    if interface and _is_loopback(interface):
        return ip.is_loopback
    if ip.is_multicast or ip.is_unspecified or ip.is_reserved:
        return False
    return (ip.is_private and not ip.is_link_local) or any(ip in own.network for _, own in adapters())


async def resolve(typed: str) -> list[Address]:
    """The addresses for `HOST` or `HOST:PORT`."""
    host, colon, port = typed.strip().partition(":")
    bad = Refusal(TurnedAway.BAD_ADDRESS(address=printable(typed, 60), port=DEFAULT_PORT))
    if not host or (
        colon and not (port.isascii() and port.isdigit() and len(port) < 6 and 0 < int(port) < 65536)
    ):
        raise bad
    try:
        hosts = [str(IPv4Address(host))]
    except ValueError:
        try:
            found = await asyncio.get_running_loop().getaddrinfo(host, None, family=socket.AF_INET)
        except (OSError, ValueError):
            raise bad from None
        hosts = list(dict.fromkeys(str(entry[4][0]) for entry in found))
    return [Address(one, int(port) if colon else DEFAULT_PORT) for one in hosts]


def _is_loopback(host: str) -> bool:
    try:
        return IPv4Address(host).is_loopback
    except ValueError:
        return False
