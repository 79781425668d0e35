"""The port that phones call: it counts connections before a byte is read, and ends those that idle."""

import asyncio
import logging
import socket
import ssl
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from p2p.net.listener import listen
from rules.phrases import Refusal
from web import limits

__all__ = ["Gate", "open_port"]

_USUAL_PORTS = range(47880, 47890)
_HANDSHAKE_SECONDS = 10.0
_PAUSE_SECONDS = 0.1

logger = logging.getLogger(__name__)


def open_port(interface: str | None, wanted: int | None, before: int | None) -> socket.socket:
    """The wanted port or a `Refusal`. Otherwise, if it is free, the one that the phones still know."""
    if wanted is not None:
        return listen(interface, wanted)
    for port in (before, *_USUAL_PORTS) if before else _USUAL_PORTS:
        with suppress(Refusal):
            return listen(interface, port)
    return listen(interface, 0)


class Gate:
    def __init__(
        self, port: socket.socket, protocol: Callable[[], asyncio.Protocol], context: ssl.SSLContext | None
    ) -> None:
        self._port = port
        self._protocol = protocol
        self._context = context
        self._callers: dict[socket.socket, str] = {}
        self._deadlines: dict[asyncio.BaseTransport, asyncio.TimerHandle] = {}
        self._tasks: set[asyncio.Task[None]] = {asyncio.create_task(self._accept())}

    def keep(self, transport: asyncio.BaseTransport | None) -> None:
        """Let a connection stay for as long as it likes."""
        if transport in self._deadlines:
            self._deadlines.pop(transport).cancel()

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)
        self._port.close()
        for transport in list(self._deadlines):
            self._end(transport)

    async def _accept(self) -> None:
        self._port.setblocking(False)
        while True:
            try:
                sock, (host, *_) = await asyncio.get_running_loop().sock_accept(self._port)
            except OSError as error:  # Such as too many open files, which passes.
                logger.info("A phone's call could not be taken: %r", error)
                await asyncio.sleep(_PAUSE_SECONDS)
                continue
            if self._has_room_for(host):
                self._callers[sock] = host
                self._tasks.add(task := asyncio.create_task(self._serve(sock)))
                task.add_done_callback(self._tasks.discard)
            else:
                sock.close()
            await asyncio.sleep(0)  # In a flood, accepting would never have to wait.

    def _has_room_for(self, host: str) -> bool:
        self._callers = {sock: caller for sock, caller in self._callers.items() if sock.fileno() >= 0}
        hosts = list(self._callers.values())
        return len(hosts) < limits.CONNECTIONS and hosts.count(host) < limits.CONNECTIONS_PER_ADDRESS

    async def _serve(self, sock: socket.socket) -> None:
        loop, patience = asyncio.get_running_loop(), _HANDSHAKE_SECONDS if self._context else None
        try:
            transport, _ = await loop.connect_accepted_socket(
                self._protocol, sock, ssl=self._context, ssl_handshake_timeout=patience
            )
        except OSError:  # As when a browser first sees the certificate.
            sock.close()
        else:
            self._deadlines[transport] = loop.call_later(limits.CONNECTION_SECONDS, self._end, transport)

    def _end(self, transport: asyncio.BaseTransport) -> None:
        self.keep(transport)
        cast(asyncio.Transport, transport).abort()
