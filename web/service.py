"""Starts and stops the server, one change at a time, and knows the address at which phones find it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from p2p.messages import Address
from p2p.net.addresses import own_hosts
from rules.phrases import Message, Refusal
from web.gate import open_port

if TYPE_CHECKING:
    from web.house import House

__all__ = ["Service"]

_ADDRESS_CHECK_SECONDS = 5.0


class Service:
    def __init__(self, interface: str | None, port: int | None, changed: Callable[[], None]) -> None:
        self.origin = ""
        """Such as `http://192.168.1.5:47880`, while the server runs."""
        self.problem: Message | None = None
        self._interface, self._port, self._changed = interface, port, changed
        self._task: asyncio.Task[None] | None = None
        self._superseded = asyncio.Event()

    def run(self, house: "House | None") -> None:
        """Serve this house from now on, or nobody."""
        self._superseded.set()
        self._superseded = asyncio.Event()
        self.origin, self.problem = "", None
        self._task = asyncio.create_task(self._after(self._task, house, self._superseded))
        self._changed()

    async def settled(self) -> None:
        if self._task:
            await self._task

    async def _after(
        self, before: asyncio.Task[None] | None, house: "House | None", stop: asyncio.Event
    ) -> None:
        if before:
            await asyncio.wait([before])
        try:
            if house and not stop.is_set():
                await self._serve(house, stop)
        except Refusal as refusal:
            self.problem = refusal.reason
            self._changed()

    async def _serve(self, house: "House", stop: asyncio.Event) -> None:
        from web.certificate import server_context
        from web.server import Server

        book = house.book
        with open_port(self._interface, self._port, book.contents.port) as port:
            number, secure = port.getsockname()[1], book.contents.secure
            book.change(on=True, port=number)
            context = server_context(book.certificate_file, own_hosts(self._interface)) if secure else None
            server = Server(house, port, context)
            try:
                while not stop.is_set():
                    hosts = sorted(own_hosts(self._interface), key=lambda host: ":" in host)
                    self.origin = f"{'https' if secure else 'http'}://{Address(hosts[0], number)}"
                    self._changed()
                    with suppress(TimeoutError):
                        await asyncio.wait_for(stop.wait(), _ADDRESS_CHECK_SECONDS)
            finally:
                house.close()
                await server.close()
