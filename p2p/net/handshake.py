"""How a link begins: the listener greets, the caller proves its key, and both prove any passcode."""

import asyncio
import os
import socket
import ssl
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from socket import gaierror
from typing import Annotated

from msgspec import Meta

from crypto import signing
from crypto.hashing import frame
from p2p import limits, wire
from p2p.admission import Admission, Advert, FullAdvert, TurnedAway, turned_away
from p2p.causes import Cause, explain
from p2p.messages import Address, Declined, Why
from p2p.net import tls
from p2p.net.link import Link, secure, without_delay
from p2p.net.passcode import Exchange, Throttle, as_heard
from p2p.net.sockets import aim, family_of, on_links
from p2p.versions import check_protocol
from p2p.wire import Bytes16, Bytes32, Bytes64, Count, Plain, Port, Tagged
from rules.phrases import Message, Refusal

_Short = Annotated[bytes, Meta(max_length=64)]
# Just past the first repeat of a lost SYN. Later repeats come ever more slowly, so it is better to dial anew.
_CONNECT_SECONDS = 1.2
# The likeliest addresses start first, which mostly spares the others a handshake.
_HEAD_STARTS = (0.0, 0.05, 0.1, 0.15)


class Greeting(Tagged, frozen=True, tag="greeting"):
    """The one message whose shape no later protocol may change, so that a mismatch can be explained."""

    protocol: Count
    name: str
    details: bytes


class Details(Plain, frozen=True):
    nonce: Bytes32
    poster: Advert | None


class _FullDetails(Details, frozen=True):
    poster: FullAdvert | None


class Hello(Tagged, frozen=True, tag="hello"):
    key: Bytes32
    signature: Bytes64
    room: Bytes16
    port: Port
    watch: bool


class Follow(Tagged, frozen=True, tag="follow"):
    """In place of a hello: a list asks to be greeted again whenever the table changes."""


class Unchanged(Tagged, frozen=True, tag="unchanged"):
    """To a follower: the last greeting still holds."""


class Challenge(Tagged, frozen=True, tag="challenge"):
    exchange: _Short


class Response(Tagged, frozen=True, tag="response"):
    exchange: _Short
    confirmation: _Short


class Welcome(Tagged, frozen=True, tag="welcome"):
    confirmation: _Short = b""


@dataclass(frozen=True, slots=True)
class Call:
    """A connection on which the listener has spoken, and the caller not yet."""

    link: Link
    address: Address
    key: bytes
    greeting: Greeting

    def details(self) -> Details:
        check_protocol(self.greeting.protocol)
        try:
            return wire.decode(
                self.greeting.details, Details if self.greeting.protocol == 1 else _FullDetails
            )
        except wire.Malformed:
            raise Refusal(TurnedAway.GARBLED(address=str(self.address))) from None


async def race(addresses: Iterable[Address], pin: bytes | None, interface: str | None) -> Call:
    """The first of these addresses to answer. Raises the first one's `Refusal` if none does."""

    async def call_after(place: int, address: Address) -> Call:
        await asyncio.sleep(_HEAD_STARTS[min(place, len(_HEAD_STARTS) - 1)])
        return await _call(address, pin, interface)

    runners = dict.fromkeys(one for address in addresses for one in on_links(address, interface))
    tries = [asyncio.create_task(call_after(*runner)) for runner in enumerate(runners)]
    winner = None

    def discard(attempt: asyncio.Task[Call]) -> None:
        if not attempt.cancelled() and attempt.exception() is None and attempt.result() is not winner:
            attempt.result().link.abort()

    try:
        pending = set(tries)
        while pending and not winner:
            done, pending = await asyncio.wait(pending, return_when=asyncio.FIRST_COMPLETED)
            winner = next((attempt.result() for attempt in done if not attempt.exception()), None)
        return winner or tries[0].result()
    finally:
        for attempt in tries:
            attempt.cancel()
            attempt.add_done_callback(discard)


async def _call(address: Address, pin: bytes | None, interface: str | None) -> Call:
    """Connect and hear the greeting. With a pin, only that key's holder will do. Raises `Refusal`."""
    link = None
    try:
        sock = await _connect(address, interface)
        async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
            link = await secure(sock, tls.caller_context())
            key = tls.key_of(link.certificate)
            if pin not in (None, key):
                raise Refusal(TurnedAway.IMPOSTOR(address=str(address)))
            return Call(link, address, key, await link.receive(Greeting))
    except BaseException as error:
        if link:
            link.abort()
        raise _explained(error, address) from None


async def _connect(address: Address, interface: str | None) -> socket.socket:
    """Raises `OSError`, also when false announcements have used up the descriptors for a moment."""
    sock = socket.socket(family_of(address.host))
    try:
        target = aim(without_delay(sock), address, interface)
        async with asyncio.timeout(_CONNECT_SECONDS):
            await asyncio.get_running_loop().sock_connect(sock, target)
    except BaseException:
        sock.close()
        raise
    return sock


async def enter(
    call: Call, identity: signing.Identity, room: bytes, port: int, passcode: str, watch: bool
) -> bool:
    """The caller's side. Returns whether the listener proved the passcode. Raises `Refusal`."""
    link = call.link
    try:
        async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
            signature = identity.sign(_vouching(identity.key, call.key, call.details().nonce))
            link.send(Hello(identity.key, signature, room, port, watch))
            reply = await link.receive(Welcome | Declined | Challenge)
            if isinstance(reply, Challenge):
                await _respond(
                    link, reply, as_heard(passcode, call.greeting.protocol), identity.key, call.key
                )
            elif isinstance(reply, Declined):
                raise turned_away(reply.why)
            return isinstance(reply, Challenge)
    except BaseException as error:
        link.abort()
        raise _explained(error, call.address) from None


async def _respond(link: Link, challenge: Challenge, passcode: str, caller: bytes, listener: bytes) -> None:
    if not passcode:
        raise turned_away(Why.PASSCODE_NEEDED)
    exchange = Exchange(passcode, caller, listener, calling=True)
    exchange.finish(challenge.exchange)
    link.send(Response(exchange.message, exchange.confirmation()))
    reply = await link.receive(Welcome | Declined)
    if isinstance(reply, Declined):
        raise turned_away(reply.why)
    if not exchange.is_confirmed_by(reply.confirmation):
        raise turned_away(Why.WRONG_PASSCODE)


def greeting_for(door: Admission | None, nonce: bytes) -> Greeting:
    details = wire.encode(Details(nonce, door.poster if door else None))
    # A machine that is at no table greets in the protocol that every copy speaks.
    protocol = door.protocol if door else wire.OLDEST_PROTOCOL
    return Greeting(protocol, door.name if door and door.poster else "", details)


async def answer(
    link: Link,
    me: bytes,
    door: Callable[[], Admission | None],
    crowded: Callable[[], bool],
    throttle: Throttle,
    remembers: Callable[[Hello], bool] = lambda hello: False,
) -> Hello | Follow | None:
    """The listener's side. Returns the hello of a caller that has been let in, or a list's request.

    `remembers` says whether a caller who asks for some other room played at a past table of that name.
    """
    nonce = os.urandom(32)
    link.send(greeting_for(door(), nonce))
    first: Hello | Follow = await link.receive(Hello | Follow)
    if isinstance(first, Follow):
        return first
    hello = first
    if hello.key == me or not signing.verify(hello.key, _vouching(hello.key, me, nonce), hello.signature):
        raise wire.Malformed("the caller does not hold its key")

    def objection() -> Why | None:
        if (now := door()) is None:
            return Why.NO_TABLE
        why = now.objection(hello.key, hello.room, watch=hello.watch)
        return why or (Why.CROWDED if not now.knows(hello.key) and crowded() else None)

    terms = door()
    if (terms is None or hello.room not in terms.rooms) and remembers(hello):
        link.send(Welcome())
        return hello
    reply: Welcome | Why = objection() or Welcome()
    if isinstance(reply, Welcome) and terms and terms.passcode and not terms.knows(hello.key):
        reply = await _challenge(link, as_heard(terms.passcode, terms.protocol), hello.key, me, throttle)
        reply = objection() or reply
    link.send(reply if isinstance(reply, Welcome) else Declined(reply))
    return hello if isinstance(reply, Welcome) else None


async def _challenge(
    link: Link, passcode: str, caller: bytes, me: bytes, throttle: Throttle
) -> Welcome | Why:
    if not throttle.allows(link.remote_host, time.monotonic()):
        return Why.TOO_MANY_TRIES
    exchange = Exchange(passcode, caller, me, calling=False)
    link.send(Challenge(exchange.message))
    response: Response = await link.receive(Response)
    exchange.finish(response.exchange)
    if not exchange.is_confirmed_by(response.confirmation):
        return Why.WRONG_PASSCODE
    throttle.refund(link.remote_host)
    return Welcome(exchange.confirmation())


def _vouching(caller: bytes, listener: bytes, nonce: bytes) -> bytes:
    """Naming the listener keeps it from passing the signature on to a third machine."""
    return frame("hello", caller, listener, nonce)


def _explained(error: BaseException, address: Address) -> BaseException:
    if isinstance(error, wire.Malformed):
        return Refusal(TurnedAway.GARBLED(address=str(address)))
    if isinstance(error, OSError):
        return Refusal(TurnedAway.UNREACHABLE(address=str(address), cause=_why_unreached(error)))
    return error


def _why_unreached(error: OSError) -> Message:
    if isinstance(error, gaierror):
        return Cause.NO_SUCH_HOST()
    return Cause.OTHER_PROGRAM() if isinstance(error, ssl.SSLError) else explain(error)
