"""The live list of the LAN's tables, made by calling each announced machine and reading its greeting."""

import asyncio
from collections.abc import Callable, Collection

from p2p import limits
from p2p.net.addresses import check_interface
from p2p.net.discovery import Announcement, Discovery
from p2p.net.handshake import Call, race
from p2p.text import printable
from p2p.updates import Listing, Tables
from p2p.versions import find_rules
from rules.phrases import Refusal

_POLL_SECONDS = 1.5
_SLOWEST_POLL_SECONDS = 12.0


def listing_of(call: Call) -> Listing | None:
    """What a machine's greeting offers, if anything."""
    name, address = printable(call.greeting.name, limits.TABLE_NAME_CHARACTERS), str(call.address)
    try:
        poster = call.details().poster
    except Refusal as refusal:
        return Listing(call.key[:16], name, "", 0, 0, False, False, False, call.key, address, refusal.reason)
    if poster is None:
        return None
    game, problem = printable(poster.game, limits.NAME_CHARACTERS), None
    try:
        find_rules(game, poster.rules)
    except Refusal as refusal:
        problem = refusal.reason
    taken, seats = min(poster.taken, limits.PEERS), min(poster.seats, limits.PEERS)
    flags = poster.locked, poster.started, poster.spectators
    return Listing(poster.room, name, game, taken, seats, *flags, call.key, address, problem)


class Directory:
    def __init__(self, interface: str | None, tell: Callable[[Tables], None]) -> None:
        self._interface = interface
        self._tell = tell
        self._polls: dict[Announcement, asyncio.Task[None]] = {}
        self._listings: dict[Announcement, Listing] = {}
        self.latest = Tables(())

    def watch(self, announcements: Collection[Announcement]) -> None:
        """Poll exactly these from now on."""
        for gone in self._polls.keys() - announcements:
            self._polls.pop(gone).cancel()
            self._note(gone, None)
        for new in set(announcements) - self._polls.keys():
            self._polls[new] = asyncio.create_task(self._poll(new))

    def stop(self) -> None:
        for task in self._polls.values():
            task.cancel()

    async def _poll(self, announcement: Announcement) -> None:
        pause = _POLL_SECONDS
        while True:
            try:
                call = await race(announcement.addresses, announcement.key, self._interface)
            except Refusal:
                # A killed machine stays announced for twenty minutes.
                self._note(announcement, None)
                pause = min(1.5 * pause, _SLOWEST_POLL_SECONDS)
            else:
                call.link.abort()
                self._note(announcement, listing_of(call))
                pause = _POLL_SECONDS
            await asyncio.sleep(pause)

    def _note(self, announcement: Announcement, listing: Listing | None) -> None:
        if listing:
            self._listings[announcement] = listing
        else:
            self._listings.pop(announcement, None)
        # Every peer of a started table answers for it, and one of them is enough.
        rooms = {(one.room, one.started or one.key): one for one in reversed(self._listings.values())}
        tables = Tables(tuple(sorted(rooms.values(), key=lambda one: (one.started, one.name, one.room))))
        if tables != self.latest:
            self.latest = tables
            self._tell(tables)


async def list_tables(interface: str | None, seconds: float) -> tuple[Listing, ...]:
    """Look for a while, with no identity and no port of our own."""
    check_interface(interface)
    directory = Directory(interface, lambda tables: None)
    discovery: Discovery = Discovery(interface, lambda: directory.watch(discovery.found.values()))
    try:
        await discovery.browse()
        await asyncio.sleep(seconds)
    finally:
        await discovery.close()
        directory.stop()
    return directory.latest.tables
