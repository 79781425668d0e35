"""Calling at another machine's table: where to dial, and being let in."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from p2p.admission import TurnedAway, turned_away
from p2p.intents import Sit
from p2p.messages import Address, Why
from p2p.net.addresses import resolve
from p2p.net.destination import read_destination
from p2p.net.directory import listing_of
from p2p.net.handshake import Call
from p2p.net.mesh import Mesh
from p2p.net.search import Search
from p2p.rooms.guest import GuestLobby
from p2p.rooms.room import Machine, Party
from p2p.rooms.seating import wish_for
from p2p.updates import Listing
from rules.phrases import Refusal
from rules.registry import find_game

__all__ = ["knock", "locate"]


async def locate(table: Listing | str, search: Search, mesh: Mesh) -> tuple[Sequence[Address], bytes | None]:
    """The addresses to dial, and the key that must answer, if one is known."""
    if isinstance(table, str):
        destination = read_destination(table)
        found = await search.find(destination)
        if not isinstance(found, Listing):
            # An invitation outlives its addresses, if the opener is announced at new ones.
            announced = mesh.addresses_of(destination.key) if destination.key else []
            return [*found, *announced], destination.key
        table = found
    return [*await resolve(table.address), *mesh.addresses_of(table.key)], table.key


async def knock(machine: Machine, call: Call, party: Party, is_own: Callable[[bytes], bool]) -> GuestLobby:
    """`is_own` says whether this machine has sat in a room. Raises `Refusal`, and then hangs up."""
    try:
        listing = listing_of(call)
        if listing is None:
            raise turned_away(Why.NO_TABLE)
        if listing.problem:
            raise Refusal(listing.problem)
        is_back = listing.locked and is_own(listing.room)
        if listing.locked and not (listing.started or party.passcode or is_back):
            raise turned_away(Why.PASSCODE_NEEDED)
        game = find_game(listing.game)
        seats = tuple(wish_for(Sit(seat.name, seat.bot, seat.role), game) for seat in party.seats)
        proved = await machine.mesh.enter(call, listing.room, party.passcode, watch=not seats)
        if party.passcode and not (proved or is_back or (listing.started and seats)):
            raise Refusal(TurnedAway.NOT_LOCKED())
    except BaseException:
        call.link.abort()
        raise
    return GuestLobby(machine, listing.room, call.key, replace(party, seats=seats), call.greeting.protocol)
