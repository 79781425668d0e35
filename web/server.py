"""HTTP for phones: the page's files and its WebSocket, both only under the party's token."""

import asyncio
import logging
import re
import socket
import ssl
import time
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, hdrs, web

from p2p.messages import Address
from p2p.net.sockets import host_of
from p2p.rates import Buckets
from web import limits, messages
from web.files import find_file
from web.gate import Gate
from web.guests import new_token, phone_of
from web.house import House
from web.outbox import Outbox

__all__ = ["Server"]

_TOKEN = re.compile(r"[\w-]{22}", re.ASCII)
_COOKIE_SECONDS = 7 * 24 * 3600
_KEEP_ALIVE_SECONDS = 2.0
_CLOSING_SECONDS = 1.0
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src {socket}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "Server": "curtains",
    "X-Content-Type-Options": "nosniff",
}

# aiohttp quotes a request that it cannot parse, token and all.
_unheard = logging.Logger("aiohttp")
_unheard.addHandler(logging.NullHandler())


class Server:
    def __init__(self, house: House, port: socket.socket, context: ssl.SSLContext | None) -> None:
        self._house = house
        self._cookie = house.book.contents.cookie + ("-s" if context else "")
        self._requests = Buckets(limits.REQUEST_RATE_PER_ADDRESS)
        self._sockets = 0
        self._http = web.Server(
            self._answer, access_log=None, logger=_unheard, keepalive_timeout=_KEEP_ALIVE_SECONDS
        )
        self._gate = Gate(port, self._http, context)

    async def close(self) -> None:
        await self._gate.close()
        await self._http.shutdown(_CLOSING_SECONDS)

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        try:
            return await self._route(request)
        except Exception as error:
            asyncio.get_running_loop().call_exception_handler(
                {"message": "A phone's request", "exception": error}
            )
            raise

    async def _route(self, request: web.BaseRequest) -> web.StreamResponse:
        token, slash, name = request.path.removeprefix("/").partition("/")
        own = request.cookies.get(self._cookie, "")
        own = own if _TOKEN.fullmatch(own) else new_token()
        if not self._requests[request.remote].take(time.monotonic()):
            return _refusal(429)
        if request.method != hdrs.METH_GET or request.headers.get(hdrs.HOST) != _own_address(request):
            return _refusal(403)
        if not self._house.book.admits(token, phone_of(own)):
            return _refusal(404)
        if not slash:
            return web.Response(status=308, headers=_HEADERS | {"Location": f"/{token}/"})
        if name == "socket":
            return await self._converse(request, token, phone_of(own))
        response = _file(request, name or "index.html")
        if not name:
            response.set_cookie(
                self._cookie,
                own,
                max_age=_COOKIE_SECONDS,
                httponly=True,
                samesite="Lax",
                secure=request.secure,
            )
        return response

    async def _converse(self, request: web.BaseRequest, token: str, phone: bytes) -> web.StreamResponse:
        socket = web.WebSocketResponse(
            timeout=_CLOSING_SECONDS,
            heartbeat=limits.HEARTBEAT_SECONDS,
            compress=False,  # The outbox packs what may be packed.
            max_msg_size=limits.MESSAGE_BYTES,
        )
        is_ours = request.headers.get(hdrs.ORIGIN) == f"{request.scheme}://{request.host}"
        if not is_ours or not socket.can_prepare(request):
            return _refusal(403)
        # Those who have a seat must get back in, however many strangers stand at the door.
        if self._sockets >= limits.SOCKETS and not self._house.book.on_phone(phone):
            return _refusal(503)
        transport = request.transport
        self._sockets += 1
        try:
            await socket.prepare(request)
            self._gate.keep(transport)
            await self._carry(socket, token, phone)
        finally:
            self._sockets -= 1
            if transport:
                asyncio.get_running_loop().call_later(_CLOSING_SECONDS, transport.abort)
        return socket

    async def _carry(self, socket: web.WebSocketResponse, token: str, phone: bytes) -> None:
        outbox = Outbox()
        writer = asyncio.create_task(_write(socket, outbox))
        visitor = self._house.open(token, phone, outbox)
        try:
            async for frame in socket:
                if not visitor.allowance.take(time.monotonic()):
                    await socket.close(code=WSCloseCode.POLICY_VIOLATION)
                elif frame.type is WSMsgType.TEXT and (message := messages.read(frame.data)):
                    async with visitor.effort.spent():
                        self._house.guarded(visitor.receive, outbox, message)
        finally:
            writer.cancel()
            self._house.shut(phone, outbox)


async def _write(socket: web.WebSocketResponse, outbox: Outbox) -> None:
    with suppress(ConnectionError):
        while message := await outbox.next_message():
            await (socket.send_str(message) if isinstance(message, str) else socket.send_bytes(message))
        await socket.close(code=WSCloseCode.GOING_AWAY)


def _own_address(request: web.BaseRequest) -> str:
    """No name is taken for it, so that no other site can point its own name here."""
    name = request.get_extra_info("sockname", ("", 0))
    address = str(Address(host_of(name).partition("%")[0], name[1]))
    return address.removesuffix(":443" if request.secure else ":80")


def _refusal(status: int) -> web.Response:
    response = web.Response(status=status, headers=_HEADERS)
    response.force_close()
    return response


def _file(request: web.BaseRequest, name: str) -> web.Response:
    if not (file := find_file(name)):
        return _refusal(404)
    headers = _HEADERS | {"Content-Type": file.kind}
    if name.startswith("art/"):
        headers["Cache-Control"] = "private, max-age=86400"
    # Safari before 16 does not count a WebSocket as 'self'.
    headers["Content-Security-Policy"] = _POLICY.format(
        socket=f"'self' {'wss' if request.secure else 'ws'}://{request.host}"
    )
    if file.gzipped and "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
        return web.Response(body=file.gzipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=file.data, headers=headers)
