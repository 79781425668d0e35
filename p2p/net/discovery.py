"""Finding machines by zeroconf. It says only where to call: whether anyone is there, TCP tells."""

import asyncio
import logging
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from zeroconf import DNSQuestionType, InterfaceChoice, IPVersion, ServiceStateChange, Zeroconf
from zeroconf import Error as ZeroconfError
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from p2p import limits
from p2p.messages import Address
from p2p.net.addresses import is_nearby
from p2p.recent import Recent

SERVICE = "_curtains._tcp.local."
_RESOLVE_MILLISECONDS = 3000

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Announcement:
    key: bytes
    addresses: tuple[Address, ...]


def read_announcement(
    txt: Mapping[bytes, bytes | None], hosts: Iterable[str], port: int | None, interface: str | None
) -> Announcement | None:
    """What a service record says, if it makes sense. Anyone on the LAN can publish anything."""
    try:
        key = bytes.fromhex((txt.get(b"key") or b"").decode("ascii"))
    except ValueError:
        return None
    nearby = [host for host in hosts if is_nearby(host, interface)][: limits.ADDRESSES_PER_PEER]
    if len(key) != 32 or not nearby or not port:
        return None
    return Announcement(key, tuple(Address(host, port) for host in nearby))


class Discovery:
    """Raises `OSError` if multicast cannot be used at all."""

    def __init__(self, interface: str | None, on_change: Callable[[], None]) -> None:
        self._interface = interface
        self._on_change = on_change
        if interface and ":" in interface:
            raise OSError("IPv6")
        try:
            self._zeroconf = AsyncZeroconf(
                interfaces=[interface] if interface else InterfaceChoice.All, ip_version=IPVersion.V4Only
            )
        except RuntimeError as error:  # How the library says that there is no interface.
            raise OSError(str(error)) from None
        self.found = Recent[str, Announcement](limits.ANNOUNCEMENTS)
        self._resolving: dict[str, asyncio.Task[None]] = {}
        self._browser: AsyncServiceBrowser | None = None
        self._own: AsyncServiceInfo | None = None

    def addresses_of(self, key: bytes) -> list[Address]:
        """Newest first."""
        return [
            address for one in reversed(self.found.values()) if one.key == key for address in one.addresses
        ]

    async def browse(self) -> None:
        """Start asking, or start again: a browser soon stops, and misses what appeared during an outage."""
        if self._browser:
            await self._browser.async_cancel()
        # A unicast answer would reach just one of the programs that share port 5353 here, and often not us.
        self._browser = AsyncServiceBrowser(
            self._zeroconf.zeroconf, SERVICE, handlers=[self._changed], question_type=DNSQuestionType.QM
        )

    async def announce(self, key: bytes, addresses: tuple[Address, ...]) -> None:
        """Replace this machine's announcement; with no addresses, withdraw it.

        Each gets a new random name. So none needs probing, and no browser is left with an old version.
        """
        if self._own:
            old, self._own = self._own, None
            await self._zeroconf.async_unregister_service(old)
        if any(not address.is_long for address in addresses):
            name = os.urandom(8).hex()
            self._own = AsyncServiceInfo(
                SERVICE,
                f"{name}.{SERVICE}",
                port=addresses[0].port,
                properties={"key": key.hex()},
                server=f"{name}.local.",
                parsed_addresses=[address.host for address in addresses if not address.is_long],
            )
            await self._zeroconf.async_register_service(self._own, cooperating_responders=True)

    async def readdress(self) -> None:
        await self._zeroconf.async_update_interfaces()
        await self.browse()

    async def close(self) -> None:
        for task in self._resolving.values():
            task.cancel()
        if self._browser:
            await self._browser.async_cancel()
        await self._zeroconf.async_close()

    def _changed(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        if state_change is ServiceStateChange.Removed:
            if self.found.pop(name, None):
                self._on_change()
        elif name not in self._resolving and len(self._resolving) < limits.ANNOUNCEMENTS:
            task = self._resolving[name] = asyncio.create_task(self._resolve(name))
            task.add_done_callback(lambda _: self._resolving.pop(name))

    async def _resolve(self, name: str) -> None:
        try:
            info = AsyncServiceInfo(SERVICE, name)
            if not await info.async_request(self._zeroconf.zeroconf, _RESOLVE_MILLISECONDS):
                return
        except ZeroconfError as error:
            logger.info("Ignored an announcement: %a", error)
            return
        hosts = info.parsed_addresses(IPVersion.V4Only)
        announcement = read_announcement(info.properties, hosts, info.port, self._interface)
        if announcement and announcement != self.found.get(name):
            self.found[name] = announcement
            self._on_change()
