"""A machine's whole presence on the LAN: its links, its announcement and its list of tables, kept fresh."""

import asyncio
import logging
from collections.abc import Callable

from crypto.signing import Identity
from p2p.causes import explain
from p2p.net.addresses import check_interface
from p2p.net.beacon import Sender
from p2p.net.directory import Directory
from p2p.net.finder import Finder
from p2p.net.jobs import keep_running, wait_for_news
from p2p.net.mesh import Mesh
from p2p.updates import Tables, Trouble, Update
from rules.phrases import Phrase

_TEND_SECONDS = 0.25
_ROOMLESS_SECONDS = 2.0

logger = logging.getLogger(__name__)


class NoDiscovery(Phrase):
    UNAVAILABLE = "Multicast cannot be used, so some tables may be missed. {cause} Joining by address works."


class Network:
    """The machine is always announced, so that those who played with it can find it by its key."""

    def __init__(
        self, identity: Identity, interface: str | None, port: int | None, tell: Callable[[Update], None]
    ) -> None:
        """Raises `Refusal` if it cannot listen."""
        check_interface(interface)
        self._interface = interface
        self._tell = tell
        self.mesh: Mesh = Mesh(identity, interface, port, lambda key: self._finder.addresses_of(key))
        me = Sender(identity.key, self.mesh.port, b"")
        self._finder: Finder = Finder(interface, self._found_more, me, self.mesh.readdress, self._warn)
        self._directory: Directory | None = None
        self._visible = False
        self._woken = asyncio.Event()
        self._tasks = [keep_running(job) for job in (self.mesh.answer_calls, self._finder.run, self._tend)]

    def list_tables(self, on: bool) -> None:
        if self._directory:
            self._directory.stop()
        self._directory = Directory(self._interface, self._tell) if on else None
        self._finder.want_tables(on)
        if on:
            self._tell(Tables(()))
        self._found_more()

    def be_visible(self, visible: bool) -> None:
        """Say whether lists should show the room's table, for as long as it has an advert."""
        self._visible = visible
        self._woken.set()

    async def close(self) -> None:
        self.list_tables(False)
        self.mesh.vacate()
        for task in self._tasks:
            # Timers run after the sockets. asyncio fails on a call just as `accept` ends.
            asyncio.get_running_loop().call_later(0, task.cancel)
        await asyncio.wait(self._tasks)
        self.mesh.close()
        await asyncio.gather(self._finder.close(), self.mesh.drain(), return_exceptions=True)

    def _warn(self, error: OSError) -> None:
        logger.warning("Discovery failed: %s", error)
        self._tell(Trouble(NoDiscovery.UNAVAILABLE(cause=explain(error))))

    def _found_more(self) -> None:
        if self._directory:
            self._directory.watch(self._finder.announcements())
        self.mesh.tend()

    async def _tend(self) -> None:
        while True:
            self._woken.clear()
            self.mesh.tend()
            admission = self.mesh.door()
            self._finder.offer(admission.poster if admission and self._visible else None)
            self._finder.want_keys(self.mesh.sought)
            await wait_for_news(self._woken, _TEND_SECONDS if admission else _ROOMLESS_SECONDS)
