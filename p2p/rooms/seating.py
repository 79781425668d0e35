"""What the opener's and the guests' sides of a lobby share: changing one's seats, and showing the plan."""

from collections.abc import Iterable
from itertools import chain, count

from msgspec.structs import replace

from p2p import limits
from p2p.charter import Charter, decode_charter, fingerprint, table_id
from p2p.intents import ChooseRole, Sit, Stand
from p2p.messages import Address, Plan, SeatWish
from p2p.net.invitation import Invitation
from p2p.party_messages import name_tag, person_id
from p2p.rooms.room import NotNow
from p2p.text import check_text, printable, tidy
from p2p.updates import Lobby, Watcher
from rules.game import AnyGame
from rules.phrases import Refusal
from rules.setup import check_role


def wish_for(sit: Sit, game: AnyGame) -> SeatWish:
    return SeatWish(tidy(sit.name), sit.bot, check_role(game.roles, sit.role))


def tidy_passcode(typed: str) -> str:
    return tidy(typed, limits.PASSCODE_CHARACTERS) if typed.strip() else ""


def seats_of(charter: Charter, key: bytes) -> tuple[SeatWish, ...]:
    peer = charter.peer_of(key)
    return tuple(SeatWish(seat.name, seat.bot, seat.role) for seat in charter.seats if seat.peer == peer)


def ids_of(key: bytes, seats: Iterable[SeatWish]) -> tuple[bytes, ...]:
    """Who sits in one machine's seats, by ids that outlast a game. Its first person may change her name."""
    ids: list[bytes] = []
    owner = person_id(key)
    for seat in seats:
        named = (person_id(key, name_tag(seat.name, bool(seat.bot), twin)) for twin in count())
        ids.append(next(one for one in chain(() if seat.bot else (owner,), named) if one not in ids))
    return tuple(ids)


def reseat(charter: Charter, key: bytes, intent: Sit | Stand | ChooseRole) -> tuple[SeatWish, ...]:
    """The seats that a machine wants after one change."""
    peer = charter.peer_of(key)
    numbers = [number for number, seat in enumerate(charter.seats) if seat.peer == peer]
    seats = dict(zip(numbers, seats_of(charter, key), strict=True))
    if isinstance(intent, Sit):
        return (*seats.values(), wish_for(intent, charter.game))
    if intent.seat not in seats:
        raise Refusal(NotNow.NOT_YOUR_SEAT())
    if isinstance(intent, Stand):
        del seats[intent.seat]
    else:
        seats[intent.seat] = replace(seats[intent.seat], role=check_role(charter.game.roles, intent.role))
    return tuple(seats.values())


def lobby_of(plan: Plan, key: bytes, addresses: Iterable[Address]) -> Lobby:
    """A plan as it is shown. Raises `Refusal` for one that no honest opener would send."""
    charter = decode_charter(plan.charter)
    charter.check_plan()
    obstacle = None
    try:
        charter.opening()
    except Refusal as refusal:
        obstacle = refusal.reason
    watchers = tuple(Watcher(one.key, check_text(one.name, limits.NAME_CHARACTERS)) for one in plan.watchers)
    shown, addresses = fingerprint(table_id(plan.charter)), tuple(addresses)
    return Lobby(
        charter,
        charter.peer_of(key),
        shown,
        watchers,
        obstacle,
        tuple(map(str, addresses)),
        bool(plan.passcode),
        str(Invitation(charter.peers[0].key, addresses)) if addresses else "",
        printable(plan.passcode),
    )
