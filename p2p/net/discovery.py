"""Finding machines by zeroconf. It says only where to call: whether anyone is there, TCP tells."""

import asyncio
import errno
import logging
import os
import re
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from zeroconf import (  # type: ignore[attr-defined]  # It keeps the first two, but not in `__all__`.
    DNSOutgoing,
    DNSQuestion,
    DNSQuestionType,
    IPVersion,
    ServiceStateChange,
    Zeroconf,
    current_time_millis,
)
from zeroconf import Error as ZeroconfError
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from p2p import limits
from p2p.messages import Address
from p2p.net.addresses import in_turns, is_nearby, is_usable
from p2p.net.interfaces import in_use, one_per_adapter
from p2p.net.sockets import can_bind
from p2p.recent import Recent

SERVICE = "_curtains._tcp.local."
TAG_BYTES = 4
"""A room or a key is announced by its first bytes."""

_RESOLVE_MILLISECONDS = 3000
_CONFIRM_SECONDS = 6.0
_VERSIONS = {4: IPVersion.V4Only, 6: IPVersion.V6Only}
_NAME = re.compile(r"[0-9a-f]+-(?P<table>(?:[0-9a-f]{8})?)\.")
_QUERY, _POINTER, _INTERNET = 0, 12, 1

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Announcement:
    key: bytes
    addresses: tuple[Address, ...]
    table: bytes | None = None
    """The tag of its table; empty if it has none to list; None from a copy that is too old to say."""
    heard: float = field(default_factory=time.monotonic, compare=False)


def read_announcement(
    txt: Mapping[bytes, bytes | None], hosts: Iterable[str], port: int | None, interface: str | None
) -> Announcement | None:
    """What a service record says, if it makes sense. Anyone on the LAN can publish anything."""
    return _read(txt, [host for host in hosts if is_nearby(host, interface)], port)


def _read(txt: Mapping[bytes, bytes | None], hosts: list[str], port: int | None) -> Announcement | None:
    try:
        key = bytes.fromhex((txt.get(b"key") or b"").decode("ascii"))
    except ValueError:
        return None
    if len(key) != 32 or not hosts or not port:
        return None
    return Announcement(key, tuple(Address(host, port) for host in hosts[: limits.ADDRESSES_PER_PEER]))


def addresses_in(announcements: Iterable[Announcement]) -> list[Address]:
    """The newest first, but IPv4 before IPv6 and those that need a link last, as they are harder to type."""
    newest = sorted(announcements, key=lambda one: -one.heard)
    merged = in_turns(one.addresses for one in newest)
    return sorted(merged, key=lambda one: ("%" in one.host or one.host.startswith("fe80:"), one.is_long))


@dataclass(slots=True)
class _Responder:
    """zeroconf for one version of IP. One for both would need a kind of socket that macOS lacks."""

    zeroconf: AsyncZeroconf
    hosts: list[str]
    browser: AsyncServiceBrowser | None = None
    own: AsyncServiceInfo | None = None

    @property
    def is_whole(self) -> bool:
        """The library only logs an address that it cannot use."""
        return len(self.zeroconf.zeroconf.engine.senders) >= len(self.hosts)

    async def close(self) -> None:
        if self.browser:
            await self.browser.async_cancel()
        await self.zeroconf.async_close()


class Discovery:
    """Raises `OSError` if multicast cannot be used at all."""

    def __init__(self, interface: str | None, on_change: Callable[[], None]) -> None:
        self._interface = interface
        self._on_change = on_change
        self.found = Recent[str, Announcement](limits.ANNOUNCEMENTS)
        self.far = Recent[str, Announcement](limits.ANNOUNCEMENTS)
        """Those with no nearby address, which must not be dialled."""
        self._unconfirmed: set[str] = set()
        self._purge: asyncio.TimerHandle | None = None
        self._resolving: dict[str, asyncio.Task[None]] = {}
        self._responders: dict[int, _Responder] = {}
        self._announced: tuple[bytes, tuple[Address, ...], bytes | None] = (b"", (), None)
        self._failure = self._start()
        if not self._responders:
            raise self._failure or OSError("no address can be used")

    @property
    def is_whole(self) -> bool:
        """Whether every adapter is served. If not, `mend` may help."""
        return self._failure is None and all(one.is_whole for one in self._responders.values())

    def addresses_of(self, key: bytes) -> list[Address]:
        return addresses_in(one for one in self.found.values() if one.key == key)

    async def browse(self) -> None:
        """Listen for announcements, and ask for them during the next 14 s."""
        for version, responder in self._responders.items():
            if responder.browser:
                await responder.browser.async_cancel()
            # A unicast answer would reach just one of the programs that share port 5353, and often not us.
            responder.browser = AsyncServiceBrowser(
                responder.zeroconf.zeroconf,
                SERVICE,
                handlers=[partial(self._changed, version)],
                question_type=DNSQuestionType.QM,
            )

    def ask(self) -> None:
        """Ask once more, for what appeared during an outage. Those who are known already keep quiet."""
        for responder in self._responders.values():
            zeroconf, query = responder.zeroconf.zeroconf, DNSOutgoing(_QUERY)
            query.add_question(DNSQuestion(SERVICE, _POINTER, _INTERNET))
            for known in zeroconf.cache.get_all_by_details(SERVICE, _POINTER, _INTERNET):
                query.add_answer_at_time(known, current_time_millis())
            zeroconf.async_send(query)

    async def announce(self, key: bytes, addresses: tuple[Address, ...], table: bytes | None = None) -> None:
        """Replace this machine's announcement; with no addresses, withdraw it.

        Each gets a new random name. So none needs probing, and no browser is left with an old version. The
        table's tag is part of the name, which older copies do not read; nor do they listen by IPv6.
        """
        self._announced = key, addresses, table
        server = os.urandom(6).hex()
        name = server if table is None else f"{server}-{table.hex()}"
        for version, responder in self._responders.items():
            if old := responder.own:
                responder.own = None
                await responder.zeroconf.async_unregister_service(old)
            if hosts := [one.host for one in addresses if one.is_long == (version == 6)]:
                responder.own = AsyncServiceInfo(
                    SERVICE,
                    f"{name}.{SERVICE}",
                    port=addresses[0].port,
                    properties={"key": key.hex()},
                    server=f"{server}.local.",
                    parsed_addresses=hosts,
                )
                await responder.zeroconf.async_register_service(responder.own, cooperating_responders=True)

    async def readdress(self, addresses: tuple[Address, ...] | None = None) -> None:
        """Start afresh, with new sockets, and announce these addresses in place of the last.

        The library's own update misses an adapter that was made anew with the same address. And on macOS,
        leaving the group by an address that has vanished ends another adapter's membership.
        """
        await self.close()
        self._unconfirmed = set(self.found)
        self._purge = asyncio.get_running_loop().call_later(_CONFIRM_SECONDS, self._forget_unconfirmed)
        self._failure = self._start()
        key, last, table = self._announced
        await self.browse()
        await self.announce(key, last if addresses is None else addresses, table)

    async def mend(self) -> None:
        """Try again the adapters that could not be served, and leave the others undisturbed."""
        before = len(self._responders)
        self._failure = self._start()
        for responder in self._responders.values():
            if not responder.is_whole:
                await responder.zeroconf.async_update_interfaces()
        if len(self._responders) > before:
            await self.browse()
            await self.announce(*self._announced)
        self.ask()

    async def close(self) -> None:
        for pending in (*self._resolving.values(), self._purge):
            if pending:
                pending.cancel()
        await asyncio.gather(*(responder.close() for responder in self._responders.values()))
        self._responders = {}

    def _start(self) -> OSError | None:
        """Add the responders that are missing, and return why one could not be."""
        # Multicast does not work on IPv6's loopback.
        owns = [own for own in in_use(self._interface) if can_bind(own) and own.host != "::1"]
        failure = None
        for version in _VERSIONS.keys() - self._responders.keys():
            # Linux lets a socket join twenty groups.
            adapters = one_per_adapter(owns, version)[: limits.ADDRESSES_PER_PEER]
            if hosts := [own.host for own in adapters]:
                try:
                    zeroconf = AsyncZeroconf(interfaces=hosts, ip_version=_VERSIONS[version])
                    self._responders[version] = _Responder(zeroconf, hosts)
                except OSError as error:
                    failure = error
                except RuntimeError as error:  # How the library says that an adapter has vanished.
                    failure = OSError(errno.ENODEV, str(error))
        return failure

    def _forget_unconfirmed(self) -> None:
        for label in self._unconfirmed:
            self.found.pop(label, None)
        self._on_change()

    def _changed(
        self, version: int, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        label = f"{version} {name}"
        if state_change is ServiceStateChange.Removed:
            self.far.pop(label, None)
            if self.found.pop(label, None):
                self._on_change()
        elif label not in self._resolving and len(self._resolving) < limits.ANNOUNCEMENTS:
            task = self._resolving[label] = asyncio.create_task(self._resolve(version, zeroconf, name, label))
            task.add_done_callback(lambda _: self._resolving.pop(label))

    async def _resolve(self, version: int, zeroconf: Zeroconf, name: str, label: str) -> None:
        try:
            info = AsyncServiceInfo(SERVICE, name)
            if not await info.async_request(zeroconf, _RESOLVE_MILLISECONDS):
                return
        except ZeroconfError as error:
            logger.info("Ignored an announcement: %a", error)
            return
        hosts = [one for one in info.parsed_addresses(_VERSIONS[version]) if is_usable(one, self._interface)]
        if announcement := read_announcement(info.properties, hosts, info.port, self._interface):
            if named := _NAME.match(name):
                announcement = replace(announcement, table=bytes.fromhex(named["table"]))
            if announcement != self.found.get(label) or label in self._unconfirmed:
                self._unconfirmed.discard(label)
                self.found[label] = announcement
                self._on_change()
        elif far := _read(info.properties, hosts, info.port):
            self.far[label] = far
