"""One TLS connection, cut into frames: a four-byte length, then that much msgpack. An empty one is a ping."""

import asyncio
import socket
import ssl
import time
from collections.abc import Callable
from typing import Any, cast

from p2p import limits, wire
from p2p.net.sockets import host_of

_PREFIX_BYTES = 4
_CLOSING_SECONDS = 0.5
_HANG_UP = b"\xc0"
"""msgpack's nil. Protocol 1 takes it for a malformed message, and so cuts the link too."""


def take_frame(buffer: bytearray, most: int) -> bytes | None:
    """Remove the first whole frame from a buffer. One that is too long is refused by its prefix alone."""
    if len(buffer) < _PREFIX_BYTES:
        return None
    length = int.from_bytes(buffer[:_PREFIX_BYTES])
    if length > most:
        raise wire.Malformed(f"a frame of {length} bytes, where at most {most} fit")
    end = _PREFIX_BYTES + length
    if len(buffer) < end:
        return None
    frame = bytes(buffer[_PREFIX_BYTES:end])
    del buffer[:end]
    return frame


class Link(asyncio.Protocol):
    """Frames are awaited one by one during the handshake, and pushed to a callback after `serve`."""

    def __init__(self) -> None:
        self.heard = self.sent = time.monotonic()
        self.was_hung_up = False
        """Whether the other end closed it, as a program does that stops."""
        self._is_made = self._is_given_up = self._is_closing = False
        self._most = limits.FRAME_BYTES
        self._buffer = bytearray()
        self._woken = asyncio.Event()
        self._on_frame: Callable[[bytes], None] | None = None
        self.closed: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._is_made = True
        self.local_host = host_of(transport.get_extra_info("sockname"))
        self.remote_host = host_of(transport.get_extra_info("peername"))
        self.certificate: bytes = transport.get_extra_info("ssl_object").getpeercert(binary_form=True) or b""

    def connection_lost(self, error: Exception | None) -> None:
        if not self.closed.done():
            self.was_hung_up = not self._is_given_up and (error is None or isinstance(error, ConnectionError))
            self.closed.set_result(None)
        self._woken.set()

    def data_received(self, data: bytes) -> None:
        self.heard = time.monotonic()
        self._buffer += data
        if self._on_frame:
            self._deliver(self._on_frame)
            return
        self._woken.set()
        if len(self._buffer) > 2 * limits.HANDSHAKE_FRAME_BYTES:
            self._transport.pause_reading()

    async def receive(self, kind: Any) -> Any:
        """The next handshake message. Raises `Malformed` or `ConnectionError`."""
        while (frame := take_frame(self._buffer, limits.HANDSHAKE_FRAME_BYTES)) is None:
            if self.closed.done():
                raise ConnectionResetError("the connection was closed")
            self._woken.clear()
            self._transport.resume_reading()
            await self._woken.wait()
        if frame == _HANG_UP:
            self._cut()
            raise ConnectionResetError("the connection was closed")
        return wire.decode(frame, kind)

    def serve(self, on_frame: Callable[[bytes], None], most: int = limits.FRAME_BYTES) -> None:
        """From now on, hand every frame to a callback. If that raises `Malformed`, the link is cut."""
        self._on_frame, self._most = on_frame, most
        if not self.closed.done():
            self._transport.resume_reading()
        self._deliver(on_frame)

    def send(self, message: object) -> None:
        self.send_frame(wire.encode(message))

    def send_frame(self, frame: bytes) -> None:
        if self._is_closing or self.closed.done() or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > limits.UNSENT_BYTES:
            self.abort()
            return
        self.sent = time.monotonic()
        self._transport.write(len(frame).to_bytes(_PREFIX_BYTES) + frame)

    @property
    def unsent(self) -> int:
        return 0 if self.closed.done() else self._transport.get_write_buffer_size()

    def close(self) -> None:
        """Ask the other end to hang up once it has read all. The deadline is for a cut cable.

        TLS's own goodbye would not do. Whatever crosses it is an error, at which asyncio drops the frames
        that are still queued: on Windows, all but the first of those that were sent together.
        """
        self.send_frame(_HANG_UP)
        self._is_closing, self._on_frame = True, lambda frame: None
        asyncio.get_running_loop().call_later(_CLOSING_SECONDS, self.abort)

    def abort(self) -> None:
        self._is_given_up = True
        self._cut()

    def _cut(self) -> None:
        self._buffer.clear()
        if self._is_made and not self.closed.done():
            self._transport.abort()

    def _deliver(self, on_frame: Callable[[bytes], None]) -> None:
        try:
            while self._on_frame is on_frame and (frame := take_frame(self._buffer, self._most)) is not None:
                if frame == _HANG_UP:
                    self._cut()
                elif frame:
                    on_frame(frame)
        except wire.Malformed:
            self.abort()


async def secure(sock: socket.socket, context: ssl.SSLContext) -> Link:
    """Run TLS over a connected socket, which is asyncio's to close from now on, even if this is cancelled.

    Closing it behind asyncio's back would leave its number registered, and spoil the next socket to get it.
    """
    loop, link = asyncio.get_running_loop(), Link()
    try:
        if context.protocol == ssl.PROTOCOL_TLS_SERVER:
            await loop.connect_accepted_socket(lambda: link, sock, ssl=context)
        else:
            await loop.create_connection(lambda: link, sock=sock, ssl=context, server_hostname="")
    except BaseException:
        link.abort()  # If the handshake had just ended, asyncio would wait 30 s for a polite goodbye.
        raise
    return link


def without_delay(sock: socket.socket) -> socket.socket:
    """asyncio leaves Nagle's algorithm on for a socket that it is handed, which costs 40 ms a reply."""
    sock.setblocking(False)
    sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return sock
