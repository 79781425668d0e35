"""This machine's own addresses, the likeliest to be shared with the guests first."""

import logging
import re
import socket
from dataclasses import dataclass
from enum import IntEnum
from ipaddress import IPv4Address, IPv4Interface, IPv4Network, IPv6Address, IPv6Interface, ip_address
from typing import TypeAlias

import ifaddr

__all__ = ["IP", "SHARED_RANGE", "Kind", "Own", "every_address", "in_use", "one_per_adapter", "read_ip"]

IP: TypeAlias = IPv4Address | IPv6Address

SHARED_RANGE = IPv4Network("100.64.0.0/10")
"""Used by VPNs such as Tailscale, and by internet providers for their customers."""

_VPN = re.compile(
    r"^(u?tun|tap|wg|zt|ppp|ipsec|ham)(\d|\b)|^zt\w{8}$|wintun|wireguard|tailscale|zerotier|hamachi|vpn"
    r"|anyconnect|nordlynx",
    re.IGNORECASE,
)
_VIRTUAL = re.compile(
    r"^(docker|podman|br-|bridge|veth[0-9a-f]{6}|vethernet|vbox|vmnet|vmenet|virbr|vnet|vnic|lx[cd]br|cni"
    r"|awdl|llw|anpi)|virtual|vmware|hyper-v|bluetooth",
    re.IGNORECASE,
)
_WIDEST_PREFIX = {4: 8, 6: 48}
_ELSEWHERE = ("192.0.2.1", 9)

logger = logging.getLogger(__name__)


class Kind(IntEnum):
    """What an adapter seems to be."""

    ORDINARY = 0
    VPN = 1
    VIRTUAL = 2
    LOOPBACK = 3


@dataclass(frozen=True, slots=True)
class Own:
    """One address of this machine."""

    adapter: str
    index: int
    address: IPv4Interface | IPv6Interface
    kind: Kind

    @property
    def ip(self) -> IP:
        return self.address.ip

    @property
    def host(self) -> str:
        """As another machine would write it."""
        return str(self.ip)

    @property
    def local_host(self) -> str:
        """As this machine's sockets need it."""
        return f"{self.ip}%{self.index}" if self.ip.version == 6 and self.ip.is_link_local else self.host


def read_ip(host: str) -> IP | None:
    """The IP address in a host, without any `%zone`."""
    try:
        return ip_address(host.partition("%")[0])
    except ValueError:
        return None


def every_address() -> list[Own]:
    """In the system's order."""
    try:
        adapters = ifaddr.get_adapters()
    except (OSError, ValueError, AssertionError) as error:  # The last two for a netmask that it cannot read.
        logger.info("The adapters cannot be listed: %r", error)
        routed = _routed_ip()
        return [Own("", 0, _with_network(routed, 32), Kind.ORDINARY)] if routed else []
    return [
        Own(adapter.nice_name, adapter.index or 0, address, _kind(adapter.nice_name, address))
        for adapter in adapters
        for one in adapter.ips
        if (ip := read_ip(one.ip if isinstance(one.ip, str) else one.ip[0])) and not ip.is_unspecified
        for address in [_with_network(ip, one.network_prefix)]
    ]


def in_use(interface: str | None) -> list[Own]:
    """The addresses that the game may use, best first. With `--interface`, that one if it is there."""
    every = every_address()
    if interface:
        ip, zone = read_ip(interface), interface.partition("%")[2]
        chosen = [own for own in every if own.ip == ip and zone in ("", own.adapter, str(own.index))]
        if not chosen and isinstance(ip, IPv4Address) and ip.is_loopback:
            return [Own("", 0, _with_network(ip, 8), Kind.LOOPBACK)]
        return chosen[:1]
    routed = _routed_ip()
    ranked = sorted(every, key=lambda own: _rank(own, routed))
    # Every tunnel and container has a link-local address, and they come and go.
    lan = {own.index for own in ranked if own.kind is Kind.ORDINARY or own.ip == routed}
    return [own for own in ranked if not own.ip.is_link_local or own.index in lan or not lan]


def one_per_adapter(owns: list[Own], version: int) -> list[Own]:
    """Enough to send on every link once. IPv6 sends from its link-local address, which needs no router."""
    chosen: dict[int | str, Own] = {}
    for own in owns:
        adapter = own.index or own.adapter
        if own.ip.version == version and (adapter not in chosen or (version == 6 and own.ip.is_link_local)):
            chosen[adapter] = own
    return list(chosen.values())


def _with_network(ip: IP, prefix: int) -> IPv4Interface | IPv6Interface:
    """Windows gives 255 for an unknown prefix, and some VPNs 0, which would make the internet our network."""
    if not _WIDEST_PREFIX[ip.version] <= prefix <= ip.max_prefixlen:
        prefix = ip.max_prefixlen
    return IPv4Interface((int(ip), prefix)) if ip.version == 4 else IPv6Interface((int(ip), prefix))


def _kind(name: str, address: IPv4Interface | IPv6Interface) -> Kind:
    if address.ip.is_loopback or name == "lo0":  # macOS gives it a link-local address too.
        return Kind.LOOPBACK
    if _VPN.search(name) or (address.ip in SHARED_RANGE and address.network.num_addresses == 1):
        return Kind.VPN
    return Kind.VIRTUAL if _VIRTUAL.search(name) else Kind.ORDINARY


def _rank(own: Own, routed: IP | None) -> tuple[bool, ...]:
    # A virtual switch that holds the default route is the real adapter, shared with virtual machines.
    kind = Kind.ORDINARY if own.kind is Kind.VIRTUAL and own.ip == routed else own.kind
    return (
        kind is Kind.LOOPBACK,
        kind is Kind.VIRTUAL,
        own.ip.is_link_local,  # Windows gives these to unplugged adapters too.
        kind is Kind.VPN,
        own.ip.version == 6,
        own.ip != routed,
        own.ip.packed[-1] == 1,  # A machine is the router of its own virtual networks.
    )


def _routed_ip() -> IP | None:
    """The IPv4 address on the default route, if there is one. Connecting a UDP socket sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sock:
            sock.connect(_ELSEWHERE)
            return read_ip(sock.getsockname()[0])
    except OSError:
        return None
