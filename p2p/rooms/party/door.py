"""Whom a party's machine lets in, and what it tells the lists of tables."""

from p2p.admission import Admission, FullAdvert
from p2p.party_messages import Roll
from p2p.rooms.party.roll import draw_up, is_running

__all__ = ["admission"]


def admission(roll: Roll, key: bytes, table: Admission | None) -> Admission:
    """For this machine, given the terms of the table that it is at."""
    banned = frozenset(roll.banned)
    known = frozenset(one.key for one in roll.members) - banned
    players = table.members if table else frozenset()
    if not (table and table.poster):  # While a game is on, the host has no say in who comes back to it.
        players &= known
    return Admission(
        roll.party,
        players | ({roll.host} - banned),
        roll.terms.name,
        _advert(roll, key, table),
        roll.passcode,
        banned,
        known=known,
        table_room=table.room if table else None,
        is_party=True,
    )


def _advert(roll: Roll, key: bytes, table: Admission | None) -> FullAdvert | None:
    """The host answers for the party, and during a game so does every machine at the table."""
    terms, running = roll.terms, is_running(roll)
    if running and table and (poster := table.poster):
        game, rules, taken, seats = poster.game, poster.rules, poster.taken, poster.seats
    elif roll.host == key and not roll.ended:
        plan = draw_up(roll)
        game, rules, taken, seats = terms.game, roll.rules, len(plan.seats), plan.game.seats[-1]
        if roll.machines and not roll.games:
            seats = min(seats, taken + max(0, roll.machines - len(plan.peers)))
    else:
        return None
    return FullAdvert(
        roll.party, game, rules, taken, seats, bool(roll.passcode), running, terms.spectators, True
    )
