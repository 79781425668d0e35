"""Finding out why others cannot see or reach this machine, by trying what the game itself does."""

import asyncio
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from p2p.causes import explain
from p2p.net import handshake
from p2p.net.addresses import DEFAULT_PORT, check_interface, own_hosts
from p2p.net.beacon import BEACON_PORT
from p2p.net.discovery import Announcement, addresses_in
from p2p.net.interfaces import Kind, Own, every_address, in_use, read_ip
from p2p.net.listener import listen
from p2p.net.sockets import can_bind, without_zone
from p2p.net.survey import Heard, hears_own_broadcast, hears_own_multicast, listen_around
from rules.phrases import Message, Phrase, Plural, Refusal

_LISTEN_SECONDS = 1.5
_MOST_SHOWN = 4


class Found(Phrase):
    ADDRESS = "This machine is at {addresses}. Guests who see no table can join by that address."
    LOOPBACK = (
        "Only {addresses} is in use, which other machines cannot reach. Connect to the party’s network."
    )
    SELF_ASSIGNED = "{address} is a self-assigned address: no router answered. All guests need one like it."
    VIRTUAL = Plural(
        "These look like VPN or virtual adapters: {names}. A VPN can hide the LAN, so try without it.",
        one="This looks like a VPN or a virtual adapter: {names}. A VPN can hide the LAN, so try without it.",
        blank="names",
    )
    VPN_ONLY = (
        "{address} is a VPN’s address, and most VPNs carry no announcements. Join by address or invitation."
    )
    IPV6_ONLY = (
        "This network gave no IPv4 address. Guests need IPv6, and a copy that is new enough to use it."
    )
    PORT_FREE = "The usual port, TCP {port}, is free."
    PORT_BUSY = (
        "The usual port, TCP {port}, is taken, perhaps by another copy. The game will use a nearby one."
    )
    DENIED = (
        "Multicast cannot be sent from {address}. {cause} On macOS, allow the game under System Settings, "
        "Privacy & Security, Local Network. Elsewhere, look at the firewall."
    )
    NO_MULTICAST = (
        "Discovery cannot start. {cause} Another program may hold UDP port 5353, or too many virtual "
        "networks may be up. Joining by address still works."
    )
    HEARS_ITSELF = "This machine hears its own announcement."
    DEAF = "This machine does not hear its own announcement. A firewall may be blocking UDP port 5353."
    NO_BROADCAST = "This machine does not hear its own broadcast. A firewall may be blocking UDP port {port}."
    BROADCAST_ONLY = (
        "The game at {address} is heard by broadcast only: the network drops multicast, or a firewall blocks "
        "UDP port 5353. Tables are still listed, except by older copies."
    )
    FAR = (
        "A game is announced at {address}, a public address outside this machine’s network, which is never "
        "called unasked. If you know that machine, join by its address."
    )
    OTHER_SUBNET = (
        "A game is announced at {address}, on another subnet than this machine, and does not answer. Unless "
        "a router joins the two, give both machines addresses in one subnet, or turn IPv6 on."
    )
    REACHED = "The game at {address} is announced, and answers."
    UNREACHED = (
        "A game is announced at {address} but does not answer. Its firewall may block incoming connections, "
        "the access point may isolate its clients, or it has just been closed. Try hosting on this machine."
    )
    ALONE = (
        "No other machine’s table is announced. If one is open, the access point may isolate its clients or "
        "drop multicast and broadcast: try its address, a phone’s hotspot or a cable."
    )
    FIREWALL = "This machine cannot test its own firewall from outside. To allow the game: {how}"
    ON_WINDOWS = "in Windows Security, allow it through the firewall, and mark the network as private."
    ON_MACOS = "accept incoming connections when asked, and allow Local Network access."
    ON_LINUX = "open TCP port {port} and UDP ports {port} and 5353, for example with ufw or firewall-cmd."


@dataclass(frozen=True, slots=True)
class Diagnosis:
    ok: bool | None
    """None for a hint."""
    message: Message


def diagnose(interface: str | None) -> tuple[Diagnosis, ...]:
    """Blocks for two to five seconds."""
    try:
        check_interface(interface)
    except Refusal as refusal:
        return (Diagnosis(False, refusal.reason),)
    owns = [own for own in in_use(interface) if can_bind(own)]
    how = {"win32": Found.ON_WINDOWS, "darwin": Found.ON_MACOS}.get(sys.platform, Found.ON_LINUX)
    return (
        *_addresses(owns, interface),
        _port(interface),
        *(asyncio.run(_discovery(owns, interface)) if owns else ()),
        Diagnosis(None, Found.FIREWALL(how=how(port=DEFAULT_PORT))),
    )


def _addresses(owns: list[Own], interface: str | None) -> Iterator[Diagnosis]:
    hosts = own_hosts(interface)[:_MOST_SHOWN]
    if not owns or owns[0].kind is Kind.LOOPBACK:
        yield Diagnosis(False, Found.LOOPBACK(addresses=hosts))
        return
    yield Diagnosis(True, Found.ADDRESS(addresses=hosts))
    best = owns[0]
    if best.kind is Kind.VPN:
        yield Diagnosis(None, Found.VPN_ONLY(address=best.host))
    elif best.ip.version == 6 and not interface:
        yield Diagnosis(None, Found.IPV6_ONLY())
    elif best.ip.version == 4 and best.ip.is_link_local:
        yield Diagnosis(None, Found.SELF_ASSIGNED(address=best.host))
    others = (own for own in owns if own.kind in (Kind.VPN, Kind.VIRTUAL) and own.adapter != best.adapter)
    if names := tuple(dict.fromkeys(own.adapter for own in others)):
        yield Diagnosis(None, Found.VIRTUAL(names=names))


def _port(interface: str | None) -> Diagnosis:
    try:
        listen(interface, DEFAULT_PORT).close()
    except Refusal:
        return Diagnosis(None, Found.PORT_BUSY(port=DEFAULT_PORT))
    return Diagnosis(True, Found.PORT_FREE(port=DEFAULT_PORT))


async def _discovery(owns: list[Own], interface: str | None) -> list[Diagnosis]:
    best = owns[0]
    heard, multicast, hears_broadcast = await asyncio.gather(
        listen_around(interface, owns, _LISTEN_SECONDS),
        _multicast(best),
        hears_own_broadcast(best, _LISTEN_SECONDS),
    )
    if heard.failure:
        multicast = Diagnosis(False, Found.NO_MULTICAST(cause=explain(heard.failure)))
    is_on_lan = best.kind not in (Kind.LOOPBACK, Kind.VPN)
    findings = [] if best.kind is Kind.VPN else [multicast]
    if is_on_lan and not hears_broadcast:
        findings.append(Diagnosis(None if multicast.ok else False, Found.NO_BROADCAST(port=BEACON_PORT)))
    machines = _other_machines((*heard.by_multicast, *heard.by_broadcast), best)
    calls = await asyncio.gather(*(_reach(machine, owns, interface) for machine in machines.values()))
    findings += [one for one in calls if one.ok][:_MOST_SHOWN]
    findings += [one for one in calls if not one.ok][:_MOST_SHOWN]
    far = {one.key: str(one.addresses[0]) for one in heard.far if one.key not in machines}
    findings += [Diagnosis(False, Found.FAR(address=address)) for address in far.values()][:_MOST_SHOWN]
    if multicast.ok:  # Otherwise the fault is here, and the network is not to be blamed.
        findings += _lost_multicast(machines, heard)
        if not machines and not far and best.kind is not Kind.VPN:
            findings.append(Diagnosis(None, Found.ALONE()))
    return findings


async def _multicast(own: Own) -> Diagnosis:
    """Tried on the likeliest adapter alone, as an echo on loopback says nothing of the firewall."""
    try:
        is_heard = await hears_own_multicast(own, _LISTEN_SECONDS)
    except OSError as error:
        return Diagnosis(False, Found.DENIED(address=own.host, cause=explain(error)))
    return Diagnosis(True, Found.HEARS_ITSELF()) if is_heard else Diagnosis(False, Found.DEAF())


def _other_machines(announcements: Iterable[Announcement], best: Own) -> dict[bytes, list[Announcement]]:
    """Those with a table first. A copy on this machine proves nothing, unless loopback is all there is."""
    machines: dict[bytes, list[Announcement]] = {}
    for one in sorted(announcements, key=lambda one: one.table == b""):
        machines.setdefault(one.key, []).append(one)
    if best.kind is Kind.LOOPBACK:
        return {key: machine for key, machine in machines.items() if machine[0].table != b""}
    here = {own.ip for own in every_address()}
    return {
        key: machine
        for key, machine in machines.items()
        if any(read_ip(address.host) not in here for address in addresses_in(machine))
    }


def _lost_multicast(machines: dict[bytes, list[Announcement]], heard: Heard) -> list[Diagnosis]:
    lost = machines.keys() - {one.key for one in (*heard.by_multicast, *heard.far)}
    addresses = [without_zone(addresses_in(machine)[0]) for key, machine in machines.items() if key in lost]
    return [Diagnosis(None, Found.BROADCAST_ONLY(address=str(address))) for address in addresses[:1]]


async def _reach(machine: list[Announcement], owns: list[Own], interface: str | None) -> Diagnosis:
    addresses = addresses_in(machine)
    try:
        call = await handshake.race(addresses, machine[0].key, interface)
    except Refusal:
        # Its virtual networks may be numbered like ours.
        lan = [own.address.network for own in owns if own.kind is owns[0].kind]
        near = [one for one in addresses if (ip := read_ip(one.host)) and any(ip in net for net in lan)]
        finding = Found.UNREACHED if near else Found.OTHER_SUBNET
        # A machine that takes no calls can still be a guest.
        ok = None if near and machine[0].table == b"" else False
        return Diagnosis(ok, finding(address=str(without_zone((near or addresses)[0]))))
    call.link.abort()
    return Diagnosis(True, Found.REACHED(address=str(call.address)))
