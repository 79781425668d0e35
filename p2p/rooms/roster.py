"""Who plays each seat right now and who may borrow one, by the log and the bulletins that it bears out."""

from collections.abc import Mapping

from p2p.core.position import Position
from p2p.core.table import TableCore
from p2p.core.view import Person
from p2p.party_messages import person_id
from p2p.seat_messages import Denial, News, SeatNote
from rules.game import Seat

__all__ = ["Roster"]


class Roster:
    def __init__(self, core: TableCore, news: Mapping[int, News]) -> None:
        self._core = core
        self._charter = core.ledger.log.charter
        self._news = news
        self.refresh()

    def refresh(self) -> None:
        self.position: Position = self._core.shown.last.position
        hosts, plans = self.position.hosts, self._charter.seats
        self.places = self.position.game.places(self.position.state)
        self.notes: Mapping[Seat, SeatNote] = {
            note.seat: note
            for author, news in self._news.items()
            for note in news.seats
            if hosts[note.seat] == author
        }
        self.bots_seats = [seat for seat, plan in enumerate(plans) if plan.bot or hosts[seat] != plan.peer]
        """Whether lent or not."""
        self.borrowers: Mapping[Seat, Person] = {
            seat: Person(note.borrower.id, note.borrower.name)
            for seat, note in self.notes.items()
            if note.borrower and seat in self.bots_seats
        }

    @property
    def players(self) -> Mapping[Seat, Person]:
        """For a seat that has finished, the record has the last word."""
        done = {seat: one for seat, one in self.position.players.items() if self.places[seat] is not None}
        return {**self.borrowers, **done}

    def is_a_persons(self, seat: Seat) -> bool:
        return seat in self.borrowers or seat not in self.bots_seats

    def is_in_play(self, seat: Seat) -> bool:
        return seat in range(len(self.places)) and self.places[seat] is None

    def speaks_for(self, key: bytes, seat: Seat) -> bool:
        """Whether this machine hosts the seat, or has borrowed it."""
        if seat not in range(len(self.places)):
            return False
        is_host = self._charter.peers[self.position.hosts[seat]].key == key
        return is_host or (seat in self.borrowers and self.borrowers[seat].id == person_id(key))

    def is_free(self, seat: Seat) -> bool:
        is_unlent = seat not in self.borrowers or self.notes[seat].vacant
        return seat in self.bots_seats and self.is_in_play(seat) and is_unlent

    def objection(self, key: bytes, seat: Seat) -> Denial | None:
        """Why the seat's machine would not lend it to this other one."""
        position, person = self.position, person_id(key)
        held = [other for other, one in self.borrowers.items() if one.id == person]
        if not (self.is_free(seat) or (seat in held and self.is_in_play(seat))):
            return Denial.NOT_FREE
        if (peer := self._charter.peer_of(key)) is not None:
            if not position.is_dropped(peer):
                return Denial.PLAYING
            if any(hidden.peer == peer for hidden in position.cards.slots.values()):
                return Denial.KNOWS_CARDS
        if any(other != seat for other in held):
            return Denial.PLAYING
        return Denial.KNOWS_CARDS if self.has_read_another(person, seat) else None

    def has_read_another(self, person: bytes, seat: Seat) -> bool:
        """A dropped lender's word still counts, and the record outlasts any bulletin."""
        read = {one.seat for news in self._news.values() for one in news.readers if one.person == person}
        read.update(one.seat for one in self._core.shown.takeovers if one.person.id == person)
        return bool(self.position.game.cards and read - {seat})
