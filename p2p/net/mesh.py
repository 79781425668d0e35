"""The links of one machine: answering, dialling and keeping alive."""

import asyncio
import time
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from typing import Protocol

from crypto.signing import Identity
from p2p import limits, wire
from p2p.admission import Admission, TurnedAway
from p2p.messages import Address, Contact, Contacts, LinkMessage, for_protocol
from p2p.net import handshake, tls
from p2p.net.addresses import own_hosts
from p2p.net.book import AddressBook
from p2p.net.followers import Followers
from p2p.net.handshake import Call, Follow
from p2p.net.interfaces import every_address
from p2p.net.link import Link
from p2p.net.listener import Listener, listen
from p2p.net.passcode import Throttle
from p2p.net.sockets import without_zone
from p2p.net.stragglers import Stragglers
from p2p.rates import Bucket
from p2p.recent import Recent
from rules.phrases import Refusal

_PING_SECONDS = 1.0
_DOUBT_SECONDS = 2.5
"""After this much silence a second link is tried, as TCP is slow to notice that a cable is back."""
_DEAD_SECONDS = 10.0
_REDIAL_SECONDS = 0.3
_DECLINED_SECONDS = 1.0
"""A member that is running, but has not resumed yet, costs a whole handshake each time."""
_BYTES_PER_MESSAGE = 8 * limits.KIB


class Tenant(Protocol):
    """The room that the links serve."""

    def door(self) -> Admission: ...

    def wanted(self) -> Collection[bytes]:
        """The keys to dial."""

    def link(self, key: bytes) -> None:
        """There is a new link with this key, perhaps beside or in place of another."""

    def unlink(self, key: bytes) -> None: ...

    def receive(self, key: bytes, message: LinkMessage) -> None: ...


class Mesh:
    """Both ends may dial at once, so a key has up to two links: the latest in each direction."""

    def __init__(
        self,
        identity: Identity,
        interface: str | None,
        port: int | None,
        announced: Callable[[bytes], Iterable[Address]],
    ) -> None:
        self._identity = identity
        self._interface = interface
        self._announced = announced
        context, sock = tls.listener_context(identity), listen(interface, port)
        self.port: int = sock.getsockname()[1]
        self.hosts = own_hosts(interface)
        self._listener = Listener(sock, context, self._answer)
        self._throttle = Throttle()
        self.stragglers = Stragglers()
        self._tenant: Tenant | None = None
        self._followers = Followers(self.door)
        self._links: dict[bytes, dict[bool, Link]] = {}
        self.hung_up = Recent[bytes, None](limits.ANNOUNCEMENTS)
        """The keys whose last link was closed from the other end."""
        self._closing: set[Link] = set()
        self._dialling: dict[bytes, asyncio.Task[None]] = {}
        self._book = AddressBook(interface, announced)

    @property
    def addresses(self) -> tuple[Address, ...]:
        """Where this machine listens, the likeliest to be reached first."""
        return tuple(Address(host, self.port) for host in self.hosts)

    @property
    def linked(self) -> Collection[bytes]:
        return tuple(self._links)

    @property
    def sought(self) -> list[bytes]:
        """The wanted keys that have no link, or only a doubtful one."""
        return [key for key in (self._tenant.wanted() if self._tenant else ()) if self._is_missing(key)]

    @property
    def _reached(self) -> dict[bytes, Address]:
        return self._book.met

    def door(self) -> Admission | None:
        return self._tenant.door() if self._tenant else None

    async def answer_calls(self) -> None:
        await self._listener.run()

    def house(self, tenant: Tenant) -> None:
        """Serve this room from now on, with the links that there are."""
        self._tenant = tenant

    def vacate(self) -> None:
        """Hang up on everyone, and forget them."""
        self._tenant = None
        for task in self._dialling.values():
            task.cancel()
        for key in self.linked:
            self.hang_up(key)
        self._dialling, self._book = {}, AddressBook(self._interface, self._announced)

    def close(self) -> None:
        """Give up the port, once `answer_calls` has ended, and hang up on those who are not of the room."""
        self._listener.close()
        self._followers.close()
        self.stragglers.close()

    async def drain(self) -> None:
        """Wait until the links that were hung up have sent their last."""
        await asyncio.gather(*(link.closed for link in self._closing))

    def hang_up(self, key: bytes) -> None:
        self._book.forget(key)
        for link in self._links.pop(key, {}).values():
            self._retire(link)

    def send(self, key: bytes, message: LinkMessage) -> None:
        if self._tenant and (links := self._links.get(key)):
            message = for_protocol(self._tenant.door().protocol, message)
            max(links.values(), key=lambda link: link.heard).send(message)

    def remember(self, contacts: Iterable[Contact], source: bytes = b"") -> None:
        """What a member says; or with no source, what `contacts` gave for storing."""
        if source:
            self._book.hear(contacts, source)
        else:
            self._book.restore(contacts)

    def suggest(self, addresses: Iterable[Address]) -> None:
        """Try addresses that a person gave, public ones too, for every wanted key until the room is left."""
        self._book.suggest(addresses)
        self.tend()

    def addresses_of(self, key: bytes) -> list[Address]:
        return self._book.addresses_of(key)

    def contacts(self, keys: Iterable[bytes]) -> tuple[Contact, ...]:
        """Where these keys listen, for storing."""
        return tuple(Contact(key, address) for key in keys for address in self._book.worth_storing(key))

    def share_contacts(self) -> None:
        members = self._tenant.door().members if self._tenant else frozenset()
        own = (Contact(self._identity.key, address) for address in self.addresses)
        others = (Contact(key, without_zone(at)) for key, at in self._reached.items() if key in members)
        message = Contacts((*own, *others))
        for key in self.linked:
            self.send(key, message)

    def readdress(self, hosts: tuple[str, ...]) -> None:
        """This machine's addresses have changed, which kills the links that used an old one."""
        self.hosts = hosts
        present = {*hosts, *(own.local_host for own in every_address())}
        for link in self._all_links():
            if link.local_host not in present:
                link.abort()
        self.share_contacts()

    def tend(self) -> None:
        """Ping, give up on dead links, and dial whoever is wanted. To be called often."""
        now = time.monotonic()
        for link in self._all_links():
            if now - link.heard > _DEAD_SECONDS:
                link.abort()
            elif now - link.sent > _PING_SECONDS:
                link.send_frame(b"")
        self._followers.tend()
        for key in self.sought:
            if key not in self._dialling or self._dialling[key].done():
                self._dialling[key] = asyncio.create_task(self._redial(key))

    async def call(self, addresses: Iterable[Address], pin: bytes | None) -> Call:
        return await handshake.race(addresses, pin, self._interface)

    async def enter(self, call: Call, room: bytes, passcode: str, *, watch: bool) -> bool:
        """Finish a call's handshake. Returns whether the listener proved the passcode."""
        return await handshake.enter(call, self._identity, room, self.port, passcode, watch)

    def adopt(self, key: bytes, link: Link, address: Address, *, dialled: bool) -> None:
        """Put a link whose handshake is done to use."""
        assert self._tenant
        self.hung_up.pop(key, None)
        links = self._links.setdefault(key, {})
        if dialled in links:
            self._retire(links[dialled])
        links[dialled] = link
        self._book.meet(key, address, dialled=dialled)
        link.closed.add_done_callback(lambda _: self._lose(key, dialled, link))
        self._tenant.link(key)
        link.serve(partial(self._deliver, key, Bucket(limits.GUEST_MESSAGE_RATE)))

    async def _answer(self, link: Link) -> None:
        def crowded() -> bool:
            door = self.door()
            return sum(not (door and door.knows(key)) for key in self._links) >= limits.SPECTATORS

        def remembers(hello: handshake.Hello) -> bool:
            return self.stragglers.admit(link, hello.key, hello.room)

        hello = await handshake.answer(
            link, self._identity.key, self.door, crowded, self._throttle, remembers
        )
        if hello is None:
            self._retire(link)
        elif isinstance(hello, Follow):
            self._followers.admit(link)
        elif self._tenant and hello.room in self._tenant.door().rooms:
            self.adopt(hello.key, link, Address(link.remote_host, hello.port), dialled=False)

    async def _redial(self, key: bytes) -> None:
        if self._tenant and (addresses := self.addresses_of(key)):
            admission = self._tenant.door()
            try:
                await self._dial(key, addresses, admission.rooms, admission.passcode)
            except Refusal as refusal:
                if refusal.reason.code is not TurnedAway.UNREACHABLE:
                    await asyncio.sleep(_DECLINED_SECONDS)
            await asyncio.sleep(_REDIAL_SECONDS)

    async def _dial(
        self, key: bytes, addresses: Sequence[Address], rooms: Sequence[bytes], passcode: str
    ) -> None:
        """A machine that is not at the party may still be at its table."""
        call = await self.call(addresses, key)
        if not self._is_missing(key):
            call.link.abort()
            return
        try:
            await self.enter(call, rooms[0], passcode, watch=True)
        except Refusal as refusal:
            if refusal.reason.code is not TurnedAway.NO_TABLE or len(rooms) == 1:
                raise
            await self._dial(key, addresses, rooms[1:], passcode)
        else:
            self.adopt(key, call.link, call.address, dialled=True)

    def _deliver(self, key: bytes, allowance: Bucket, frame: bytes) -> None:
        if self._tenant is None:
            return
        is_member = key in self._tenant.door().members
        if not is_member and not allowance.take(time.monotonic(), 1 + len(frame) / _BYTES_PER_MESSAGE):
            raise wire.Malformed("too many messages")
        message: LinkMessage = wire.decode(frame, LinkMessage)
        if not isinstance(message, Contacts):
            self._tenant.receive(key, message)
        elif is_member:
            self.remember(message.contacts, key)
            self.tend()

    def _lose(self, key: bytes, dialled: bool, link: Link) -> None:
        links = self._links.get(key, {})
        if links.get(dialled) is not link:
            return
        del links[dialled]
        if not links and self._tenant:
            del self._links[key]
            if link.was_hung_up:
                self.hung_up[key] = None
            if key not in self._tenant.door().members:
                self._book.forget(key)
            self._tenant.unlink(key)

    def _retire(self, link: Link) -> None:
        self._closing.add(link)
        link.closed.add_done_callback(lambda _: self._closing.discard(link))
        link.close()

    def _is_missing(self, key: bytes) -> bool:
        now = time.monotonic()
        return all(now - link.heard > _DOUBT_SECONDS for link in self._links.get(key, {}).values())

    def _all_links(self) -> list[Link]:
        return [link for links in self._links.values() for link in links.values()]
