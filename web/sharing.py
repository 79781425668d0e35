"""Divides a machine's table among its phones and its own screen, so that each holds only its own cards."""

from collections.abc import Collection
from dataclasses import replace

from p2p.charter import Charter
from p2p.updates import Table
from rules.game import Seat
from web.guests import Entry, GuestBook

__all__ = ["for_laptop", "for_phone", "own_seats", "phone_seats", "seat_of"]


def seat_of(table: Table, book: GuestBook, entry: Entry) -> Seat | None:
    """The bot's seat that she has borrowed, or else her own."""
    return next(iter(_seats(table, book, entry)), None)


def phone_seats(table: Table, book: GuestBook) -> set[Seat]:
    return {seat for entry in book.contents.entries for seat in _seats(table, book, entry)}


def for_laptop(table: Table, book: GuestBook) -> Table:
    if not book.contents.entries:
        return table
    is_a_phones = any(_is_asking(table, entry) for entry in book.contents.entries)
    own = _only(table, set(table.mine) - phone_seats(table, book))
    return replace(own, asking=None if is_a_phones else table.asking)


def for_phone(table: Table, book: GuestBook, entry: Entry) -> Table:
    """Lending the laptop's bots to other machines, and its addresses, are the laptop's business."""
    seat = seat_of(table, book, entry)
    return replace(
        _only(table, () if seat is None else (seat,)),
        asking=table.asking if _is_asking(table, entry) else None,
        borrowable=table.borrowable if seat is None else (),
        absence=replace(table.absence, warned=table.absence.warned and seat in table.to_move),
        requests=(),
        lent=(),
        addresses=(),
    )


def own_seats(charter: Charter, book: GuestBook, entry: Entry) -> list[Seat]:
    """A game that goes on from another names no people, so there her claim counts."""
    origin, person = charter.particulars.origin, book.id_of(entry)
    if origin and entry.claim and entry.claim[0] == origin.table:
        return [entry.claim[1]]
    return [seat for seat, sitter in enumerate(charter.particulars.people) if sitter == person]


def _seats(table: Table, book: GuestBook, entry: Entry) -> list[Seat]:
    borrowed = [seat for seat in table.borrowed if entry.claim == (table.id, seat)]
    return [seat for seat in (*borrowed, *own_seats(table.charter, book, entry)) if seat in table.mine]


def _is_asking(table: Table, entry: Entry) -> bool:
    return table.asking is not None and entry.claim == (table.id, table.asking.seat)


def _only(table: Table, seats: Collection[Seat]) -> Table:
    to_move = tuple(seat for seat in table.to_move if seat in seats)
    return replace(
        table,
        mine=tuple(seat for seat in table.mine if seat in seats),
        faces={seat: faces for seat, faces in table.faces.items() if seat in seats},
        to_move=to_move,
        borrowed=tuple(seat for seat in table.borrowed if seat in seats),
        deadline=min((table.deadlines[seat] for seat in to_move if seat in table.deadlines), default=None),
    )
