"""The listening port, which strangers cannot clog."""

import asyncio
import socket
import ssl
from collections.abc import Awaitable, Callable

from p2p import limits, wire
from p2p.causes import explain
from p2p.net.addresses import DEFAULT_PORT
from p2p.net.link import Link, secure, without_delay
from p2p.net.sockets import endpoint, family_of, host_of, local_host
from rules.phrases import Phrase, Refusal

_NEIGHBOURING_PORTS = 8
_BACKLOG = 256


class BadPort(Phrase):
    TAKEN = "Cannot listen on port {port}. {cause}"


def listen(interface: str | None, port: int | None) -> socket.socket:
    """On the given port; or on the usual one, which firewall rules and typed addresses assume, if free."""
    ports = [*range(DEFAULT_PORT, DEFAULT_PORT + _NEIGHBOURING_PORTS), 0] if port is None else [port]
    for choice in ports:
        try:
            return _bind(interface, choice)
        except OSError as error:
            why = explain(error)
    raise Refusal(BadPort.TAKEN(port=ports[0], cause=why))


def _bind(interface: str | None, port: int) -> socket.socket:
    if interface:
        host = local_host(interface)
        return socket.create_server(endpoint(host, port), family=family_of(host), backlog=_BACKLOG)
    # Some systems would give us the port for both versions, and leave IPv4's calls with its holder.
    sock = socket.create_server(("", port), backlog=_BACKLOG)
    if not socket.has_dualstack_ipv6():
        return sock
    with sock:
        port = sock.getsockname()[1]
    return socket.create_server(("", port), family=socket.AF_INET6, dualstack_ipv6=True, backlog=_BACKLOG)


class Listener:
    def __init__(
        self, sock: socket.socket, context: ssl.SSLContext, answer: Callable[[Link], Awaitable[None]]
    ):
        self._sock = sock
        self._context = context
        self._answer = answer
        self._handshakes: dict[asyncio.Task[None], str] = {}

    async def run(self) -> None:
        """Cancelling this closes the port. After an error it is still open, and this can be run again."""
        self._sock.setblocking(False)
        try:
            while True:
                await self._accept()
        except asyncio.CancelledError:
            self.close()
            raise

    def close(self) -> None:
        for task in self._handshakes:
            task.cancel()
        self._sock.close()

    async def _accept(self) -> None:
        try:
            sock, name = await asyncio.get_running_loop().sock_accept(self._sock)
        except OSError:
            await asyncio.sleep(0.1)  # Out of descriptors, or the caller has gone already.
            return
        host = host_of(name)
        self._make_room(host)
        task = asyncio.create_task(self._shake_hands(sock))
        self._handshakes[task] = host
        task.add_done_callback(lambda done: self._handshakes.pop(done, None))
        # Lets the task begin and own its socket, and keeps a flood of callers from starving the game.
        await asyncio.sleep(0)

    def _make_room(self, host: str) -> None:
        """Drop the oldest, not the newest: an honest handshake is over in moments, and an idle one never."""
        rivals = [task for task, other in self._handshakes.items() if other == host]
        if len(rivals) < limits.HANDSHAKES_PER_ADDRESS:
            rivals = list(self._handshakes) if len(self._handshakes) >= limits.HANDSHAKES else []
        if rivals:
            rivals[0].cancel()
            del self._handshakes[rivals[0]]

    async def _shake_hands(self, sock: socket.socket) -> None:
        try:
            without_delay(sock)
        except OSError:  # How macOS says that the caller has gone.
            sock.close()
            return
        link = None
        try:
            async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
                link = await secure(sock, self._context)
                await self._answer(link)
        except BaseException as error:
            if link:
                link.abort()
            if not isinstance(error, OSError | wire.Malformed):
                raise
