"""Finding out why others cannot see or reach this machine, by trying what the game itself does."""

import asyncio
import errno
import os
import re
import socket
import sys
from collections.abc import Iterator
from dataclasses import dataclass

from crypto.signing import Identity
from p2p.files import cause
from p2p.messages import Address
from p2p.net import handshake
from p2p.net.addresses import DEFAULT_PORT, adapters, check_interface, own_hosts
from p2p.net.discovery import Announcement, Discovery
from p2p.net.listener import listen
from rules.phrases import Message, Phrase, Refusal

_MULTICAST = ("224.0.0.251", 5353)
_EMPTY_QUERY = bytes(12)
_LISTEN_SECONDS = 1.5
_VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|vbox|virtualbox|vmnet|vmware|virbr|hyper-v|u?tun|wintun|tap|wg|wireguard"
    r"|tailscale|zerotier",
    re.IGNORECASE,
)


class Found(Phrase):
    ADDRESS = "This machine is at {addresses}. Guests who see no table can join by that address."
    LOOPBACK = (
        "Only {addresses} is in use, which other machines cannot reach. Connect to the party’s network."
    )
    SELF_ASSIGNED = "{address} is a self-assigned address: no router answered. All guests need one like it."
    VIRTUAL = "These look like VPN or virtual adapters: {names}. A VPN can hide the LAN, so try without it."
    PORT_FREE = "The usual port, TCP {port}, is free."
    PORT_BUSY = (
        "The usual port, TCP {port}, is taken, perhaps by another copy. The game will use a nearby one."
    )
    DENIED = (
        "Multicast cannot be sent from {address}: {cause}. On macOS, allow the game under System Settings, "
        "Privacy & Security, Local Network. Elsewhere, look at the firewall."
    )
    NO_MULTICAST = (
        "Discovery cannot start: {cause}. Another program may hold UDP port 5353, or too many virtual "
        "networks may be up. Joining by address still works."
    )
    HEARS_ITSELF = "This machine hears its own announcement."
    DEAF = "This machine does not hear its own announcement. A firewall may be blocking UDP port 5353."
    REACHED = "The game at {address} is announced, and answers."
    UNREACHED = (
        "A game is announced at {address} but does not answer. Its firewall may block incoming connections, "
        "the access point may isolate its clients, or it has just been closed. Try hosting on this machine."
    )
    ALONE = (
        "No other machine’s table is announced. If one is open, the access point may isolate its clients or "
        "drop multicast: try its address, a phone’s hotspot or a cable."
    )
    FIREWALL = "This machine cannot test its own firewall from outside. To allow the game: {how}"
    ON_WINDOWS = "in Windows Security, allow it through the firewall, and mark the network as private."
    ON_MACOS = "accept incoming connections when asked, and allow Local Network access."
    ON_LINUX = "open TCP port {port} and UDP port 5353, for example with ufw or firewall-cmd."


@dataclass(frozen=True, slots=True)
class Diagnosis:
    ok: bool | None
    """None for a hint."""
    message: Message


def diagnose(interface: str | None) -> tuple[Diagnosis, ...]:
    """Blocks for about two seconds."""
    try:
        check_interface(interface)
    except Refusal as refusal:
        return (Diagnosis(False, refusal.reason),)
    hosts = own_hosts(interface)
    how = {"win32": Found.ON_WINDOWS, "darwin": Found.ON_MACOS}.get(sys.platform, Found.ON_LINUX)
    return (
        *_addresses(hosts, interface),
        _port(interface),
        *_sending(hosts),
        *asyncio.run(_discovery(hosts, interface)),
        Diagnosis(None, Found.FIREWALL(how=how(port=DEFAULT_PORT))),
    )


def _addresses(hosts: tuple[str, ...], interface: str | None) -> Iterator[Diagnosis]:
    if all(host.startswith("127.") for host in hosts):
        yield Diagnosis(False, Found.LOOPBACK(addresses=hosts))
    else:
        yield Diagnosis(True, Found.ADDRESS(addresses=hosts))
    if hosts[0].startswith("169.254."):
        yield Diagnosis(None, Found.SELF_ASSIGNED(address=hosts[0]))
    virtual = tuple(dict.fromkeys(name for name, _ in adapters() if _VIRTUAL.match(name)))
    if virtual and not interface:
        yield Diagnosis(None, Found.VIRTUAL(names=virtual))


def _port(interface: str | None) -> Diagnosis:
    try:
        listen(interface, DEFAULT_PORT).close()
    except Refusal:
        return Diagnosis(None, Found.PORT_BUSY(port=DEFAULT_PORT))
    return Diagnosis(True, Found.PORT_FREE(port=DEFAULT_PORT))


def _sending(hosts: tuple[str, ...]) -> Iterator[Diagnosis]:
    """zeroconf only logs a failed send, and a denied permission shows in no other way."""
    for host in (host for host in hosts if ":" not in host):
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sock:
            try:
                sock.bind((host, 0))
                sock.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton(host))
                sock.sendto(_EMPTY_QUERY, _MULTICAST)
            except OSError as error:
                if error.errno != errno.EADDRNOTAVAIL:
                    yield Diagnosis(False, Found.DENIED(address=host, cause=cause(error)))


async def _discovery(hosts: tuple[str, ...], interface: str | None) -> list[Diagnosis]:
    try:
        discovery = Discovery(interface, lambda: None)
    except OSError as error:
        return [Diagnosis(False, Found.NO_MULTICAST(cause=cause(error)))]
    key = Identity(os.urandom(32)).key
    try:
        await discovery.browse()
        await discovery.announce(key, tuple(Address(host, DEFAULT_PORT) for host in hosts))
        await asyncio.sleep(_LISTEN_SECONDS)
        found = list(discovery.found.values())
    finally:
        await discovery.close()
    others = [one for one in found if one.key != key]
    echo = (
        Diagnosis(True, Found.HEARS_ITSELF()) if len(others) < len(found) else Diagnosis(False, Found.DEAF())
    )
    reached = await asyncio.gather(*(_reach(one, interface) for one in others))
    return [echo, *(reached or [Diagnosis(None, Found.ALONE())])]


async def _reach(announcement: Announcement, interface: str | None) -> Diagnosis:
    try:
        call = await handshake.race(announcement.addresses, announcement.key, interface)
    except Refusal:
        return Diagnosis(False, Found.UNREACHED(address=str(announcement.addresses[0])))
    call.link.abort()
    return Diagnosis(True, Found.REACHED(address=str(call.address)))
