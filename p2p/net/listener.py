"""The listening port, which strangers cannot clog."""

import asyncio
import socket
import ssl
from collections.abc import Awaitable, Callable

from p2p import limits, wire
from p2p.files import cause
from p2p.net.addresses import DEFAULT_PORT
from p2p.net.link import Link, without_delay
from rules.phrases import Phrase, Refusal

_NEIGHBOURING_PORTS = 8


class BadPort(Phrase):
    TAKEN = "Cannot listen on port {port}: {cause}."


def listen(interface: str | None, port: int | None) -> socket.socket:
    """On the given port; or on the usual one, which firewall rules and typed addresses assume, if free."""
    ports = [*range(DEFAULT_PORT, DEFAULT_PORT + _NEIGHBOURING_PORTS), 0] if port is None else [port]
    for choice in ports:
        try:
            return socket.create_server((interface or "", choice), backlog=256)
        except OSError as error:
            why = cause(error)
    raise Refusal(BadPort.TAKEN(port=ports[0], cause=why))


class Listener:
    def __init__(
        self, sock: socket.socket, context: ssl.SSLContext, answer: Callable[[Link], Awaitable[None]]
    ):
        self._sock = sock
        self._context = context
        self._answer = answer
        self._handshakes: dict[asyncio.Task[None], str] = {}

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        self._sock.setblocking(False)
        try:
            while True:
                try:
                    sock, (host, _) = await loop.sock_accept(self._sock)
                except OSError:
                    await asyncio.sleep(0.1)  # Out of descriptors, or the caller has gone already.
                    continue
                self._make_room(host)
                task = asyncio.create_task(self._shake_hands(sock))
                self._handshakes[task] = host
                task.add_done_callback(lambda done: self._handshakes.pop(done, None))
                # Lets the task begin and own its socket, and keeps a flood of callers from starving the game.
                await asyncio.sleep(0)
        finally:
            for task in self._handshakes:
                task.cancel()
            self._sock.close()

    def _make_room(self, host: str) -> None:
        """Drop the oldest, not the newest: an honest handshake is over in moments, and an idle one never."""
        rivals = [task for task, other in self._handshakes.items() if other == host]
        if len(rivals) < limits.HANDSHAKES_PER_ADDRESS:
            rivals = list(self._handshakes) if len(self._handshakes) >= limits.HANDSHAKES else []
        if rivals:
            rivals[0].cancel()
            del self._handshakes[rivals[0]]

    async def _shake_hands(self, sock: socket.socket) -> None:
        loop, link = asyncio.get_running_loop(), None
        try:
            async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
                _, link = await loop.connect_accepted_socket(Link, without_delay(sock), ssl=self._context)
                await self._answer(link)
        except BaseException as error:
            if link:
                link.abort()
            else:
                sock.close()
            if not isinstance(error, OSError | wire.Malformed):
                raise
