"""The live list of the LAN's tables, made by calling each machine that announces one, and following it."""

import asyncio
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from functools import partial

from p2p import limits, wire
from p2p.admission import FullAdvert
from p2p.messages import Declined
from p2p.net.addresses import check_interface
from p2p.net.discovery import Announcement, addresses_in
from p2p.net.finder import Finder
from p2p.net.handshake import Call, Follow, Greeting, Unchanged, race
from p2p.net.jobs import keep_running, patience, wait_for_news
from p2p.rates import Bucket
from p2p.text import printable
from p2p.updates import Listing, Tables
from p2p.versions import find_rules
from rules.phrases import Refusal

_POLL_SECONDS = 1.5
_SILENT_SECONDS = 3.5
_PING_SECONDS = 20.0
_REST_SECONDS = 0.1
"""Between two calls, so that nobody can keep this machine busy."""


def listing_of(call: Call) -> Listing | None:
    """What a machine's greeting offers, if anything."""
    name, address = printable(call.greeting.name, limits.TABLE_NAME_CHARACTERS), str(call.address)
    try:
        advert = call.details().poster
    except Refusal as refusal:
        return Listing(call.key[:16], name, "", 0, 0, False, False, False, call.key, address, refusal.reason)
    if advert is None:
        return None
    game, problem = printable(advert.game, limits.NAME_CHARACTERS), None
    try:
        find_rules(game, advert.rules)
    except Refusal as refusal:
        problem = refusal.reason
    taken, seats = min(advert.taken, limits.PEERS), min(advert.seats, limits.PEERS)
    is_party = isinstance(advert, FullAdvert) and advert.party
    flags = advert.locked, advert.started, advert.spectators
    return Listing(advert.room, name, game, taken, seats, *flags, call.key, address, problem, party=is_party)


@dataclass(slots=True)
class _Lead:
    """A machine that is said to have a table."""

    announcements: list[Announcement]
    news: asyncio.Event = field(default_factory=asyncio.Event)
    listing: Listing | None = None
    spare_for: bytes | None = None
    """The room of a started table that another of its machines answers for."""

    @property
    def heard(self) -> float:
        return max(one.heard for one in self.announcements)


class Directory:
    def __init__(self, interface: str | None, tell: Callable[[Tables], None]) -> None:
        self._interface = interface
        self._tell = tell
        self._leads: dict[tuple[bytes, bytes | None], _Lead] = {}
        self._tasks: dict[tuple[bytes, bytes | None], asyncio.Task[None]] = {}
        self.latest = Tables(())

    def watch(self, announcements: Collection[Announcement]) -> None:
        """Follow exactly these from now on, but for those that say that they have no table."""
        claims: dict[tuple[bytes, bytes | None], list[Announcement]] = {}
        for one in announcements:
            if one.table != b"":
                claims.setdefault((one.key, one.table), []).append(one)
        for gone in self._leads.keys() - claims.keys():
            self._tasks.pop(gone).cancel()
            self._note(self._leads.pop(gone), None)
        for claim, group in claims.items():
            if lead := self._leads.get(claim):
                before, lead.announcements = lead.heard, group
                if lead.heard > before:
                    lead.news.set()
            else:
                self._leads[claim] = _Lead(group)
                self._tasks[claim] = keep_running(partial(self._pursue, self._leads[claim]))

    def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    async def _pursue(self, lead: _Lead) -> None:
        answered = time.monotonic()
        while True:
            lead.news.clear()
            try:
                call = await race(
                    addresses_in(lead.announcements), lead.announcements[0].key, self._interface
                )
            except Refusal:
                # A killed machine stays announced for twenty minutes.
                self._note(lead, None)
                pause: float | None = patience(time.monotonic() - answered)
            else:
                try:
                    pause = await self._read(lead, call)
                finally:
                    call.link.abort()
                answered = time.monotonic()
            await asyncio.sleep(_REST_SECONDS)
            await wait_for_news(lead.news, pause)
            while lead.spare_for and self._is_answered_for(lead.spare_for, lead):
                lead.news.clear()
                await lead.news.wait()

    async def _read(self, lead: _Lead, call: Call) -> float | None:
        """List what a machine offers, for as long as it tells. Returns when to call again without news."""
        is_listed = self._take(lead, call)
        if lead.announcements[0].table is None:
            return _POLL_SECONDS  # An older copy cannot be followed.
        if not is_listed:
            return None
        call.link.send(Follow())
        allowance = Bucket(limits.FOLLOWED_MESSAGE_RATE)
        try:
            while allowance.take(time.monotonic()):
                async with asyncio.timeout(_SILENT_SECONDS):
                    message = await call.link.receive(Greeting | Unchanged | Declined)
                if isinstance(message, Declined):
                    break
                if isinstance(message, Greeting) and not self._take(lead, replace(call, greeting=message)):
                    return None
                if time.monotonic() - call.link.sent > _PING_SECONDS:
                    call.link.send_frame(b"")
        except TimeoutError:
            return 0.0  # It may only be busy, or have moved. The next call will tell.
        except (ConnectionError, wire.Malformed):
            self._note(lead, None)
        return _POLL_SECONDS

    def _take(self, lead: _Lead, call: Call) -> bool:
        """Note a greeting, and return whether it is listed. One machine is enough for a started table."""
        listing = listing_of(call)
        if listing and listing.started and self._is_answered_for(listing.room, lead):
            self._note(lead, None)
            lead.spare_for = listing.room
        else:
            lead.spare_for = None
            self._note(lead, listing)
        return lead.listing is not None

    def _is_answered_for(self, room: bytes, but: _Lead) -> bool:
        listings = (lead.listing for lead in self._leads.values() if lead is not but)
        return any(one and one.started and one.room == room for one in listings)

    def _note(self, lead: _Lead, listing: Listing | None) -> None:
        if listing == lead.listing:
            return
        lead.listing = listing
        for other in self._leads.values():
            if other.spare_for:
                other.news.set()
        # A machine can be announced twice, as when it was killed and has come back.
        rooms = {(one.room, one.key): one for other in self._leads.values() if (one := other.listing)}
        tables = Tables(tuple(sorted(rooms.values(), key=lambda one: (one.started, one.name, one.room))))
        if tables != self.latest:
            self.latest = tables
            self._tell(tables)


async def list_tables(interface: str | None, seconds: float) -> tuple[Listing, ...]:
    """Look for a while, with no identity and no port of our own."""
    check_interface(interface)
    directory = Directory(interface, lambda tables: None)
    finder: Finder = Finder(interface, lambda: directory.watch(finder.announcements()))
    finder.want_tables(True)
    looking = keep_running(finder.run)
    try:
        await asyncio.sleep(seconds)
        return directory.latest.tables
    finally:
        looking.cancel()
        await asyncio.wait([looking])
        await finder.close()
        directory.stop()
