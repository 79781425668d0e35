"""A machine's whole presence on the LAN: its links, its announcement and its list of tables, kept fresh."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress

from crypto.signing import Identity
from p2p.files import cause
from p2p.messages import Address
from p2p.net.addresses import check_interface, own_hosts
from p2p.net.directory import Directory
from p2p.net.discovery import Discovery
from p2p.net.mesh import Mesh
from p2p.updates import Tables, Trouble, Update
from rules.phrases import Phrase

_TEND_SECONDS = 0.25
_ADAPTER_SECONDS = 1.0
_BROWSE_SECONDS = 10.0

logger = logging.getLogger(__name__)


class NoDiscovery(Phrase):
    UNAVAILABLE = "Tables cannot be found or announced on this machine ({cause}). Joining by address works."


class Network:
    def __init__(
        self, identity: Identity, interface: str | None, port: int | None, tell: Callable[[Update], None]
    ) -> None:
        """Raises `Refusal` if it cannot listen."""
        check_interface(interface)
        self._key = identity.key
        self._interface = interface
        self._tell = tell
        self.mesh = Mesh(identity, interface, port, self._announced)
        self._discovery = self._start_discovery()
        self._directory: Directory | None = None
        self._visible = False
        self._stirred = asyncio.Event()
        self._tasks = [asyncio.create_task(job) for job in (self.mesh.answer_calls(), self._keep_fresh())]

    def list_tables(self, on: bool) -> None:
        if self._directory:
            self._directory.stop()
        self._directory = Directory(self._interface, self._tell) if on else None
        if on:
            self._tell(Tables(()))
        self._found_more()

    def be_visible(self, visible: bool) -> None:
        self._visible = visible
        self._stirred.set()

    async def close(self) -> None:
        self.list_tables(False)
        self.mesh.vacate()
        self.mesh.stragglers.close()
        for task in self._tasks:
            task.cancel()
        closing = [self._discovery.close()] if self._discovery else []
        await asyncio.gather(*self._tasks, *closing, self.mesh.drain(), return_exceptions=True)

    def _start_discovery(self, *, quietly: bool = False) -> Discovery | None:
        try:
            return Discovery(self._interface, self._found_more)
        except OSError as error:
            if not quietly:
                self._tell(Trouble(NoDiscovery.UNAVAILABLE(cause=cause(error))))
            return None

    def _announced(self, key: bytes) -> list[Address]:
        return self._discovery.addresses_of(key) if self._discovery else []

    def _found_more(self) -> None:
        if self._directory and self._discovery:
            self._directory.watch([one for one in self._discovery.found.values() if one.key != self._key])
        self.mesh.tend()

    async def _keep_fresh(self) -> None:
        announced: tuple[Address, ...] = ()
        next_look = next_browse = 0.0
        while True:
            self._stirred.clear()
            now = time.monotonic()
            try:
                if now >= next_look:
                    next_look = now + _ADAPTER_SECONDS
                    await self._follow_adapters()
                wanted = self.mesh.addresses if self._visible else ()
                if self._discovery and wanted != announced:
                    announced = wanted
                    await self._discovery.announce(self._key, wanted)
                if self._discovery and now >= next_browse:
                    next_browse = now + _BROWSE_SECONDS
                    await self._discovery.browse()
            except (OSError, RuntimeError) as error:  # An adapter can vanish at any moment.
                logger.warning("Discovery failed: %s", error)
            self.mesh.tend()
            with suppress(TimeoutError):
                async with asyncio.timeout(_TEND_SECONDS):
                    await self._stirred.wait()

    async def _follow_adapters(self) -> None:
        if (hosts := own_hosts(self._interface)) == self.mesh.hosts:
            return
        self.mesh.readdress(hosts)
        if self._discovery:
            await self._discovery.readdress()
        else:
            self._discovery = self._start_discovery(quietly=True)
