"""The lender's side of a loan: this machine goes on signing for a bot's seat, and somebody else plays it."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import count

from bots.bot import Level
from crypto.hashing import digest
from p2p import limits, wire
from p2p.core.table import TableCore
from p2p.core.tasks.moves import read_move
from p2p.core.view import Person, SeatRequest
from p2p.messages import SeatWish
from p2p.party_messages import person_id
from p2p.rates import Buckets
from p2p.rooms.room import Machine
from p2p.rooms.roster import Roster
from p2p.rooms.seat_refusals import NoLoan, denied
from p2p.rooms.seating import ids_of, seats_of
from p2p.seat_messages import Borrow, Denial, Denied, Lent, Moved, Reader
from p2p.store.loans import Loan, LoanFile, Loans
from p2p.text import check_text
from p2p.updates import Trouble
from rules.game import Card, Seat, Slot
from rules.phrases import Refusal

__all__ = ["Lending"]

GRACE_SECONDS = 8.0
"""How long a seat waits for a borrower whose link is lost."""
ANSWER_SECONDS = 60.0
# The cards are held back this long after a loan is announced. Whoever asks two lenders at once is found out.
_NOTICE_SECONDS = 0.5


@dataclass(slots=True)
class _Line:
    """How things stand with a borrower at another machine."""

    lost_at: float | None = None
    notice_ends: float | None = None
    shown: Mapping[Slot, Card] | None = None
    move: Moved | None = None
    """She may hear of a step before this machine does, so her move can have to wait."""
    made: Moved | None = None
    """She sends her last move again on every new link."""


class Lending:
    def __init__(
        self, core: TableCore, machine: Machine, roster: Roster, now: float, changed: Callable[[], None]
    ) -> None:
        self._core, self._charter = core, core.ledger.log.charter
        self._machine, self._roster, self._changed = machine, roster, changed
        self._file = LoanFile(machine.store.folder, core.ledger.log.table)
        stored = self._file.read()
        self.loans = {loan.seat: loan for loan in stored.lent if self.hosts(loan.seat)}
        self.readers = stored.readers
        self._lines = {seat: _Line(lost_at=now) for seat, loan in self.loans.items() if loan.key}
        self._requests: dict[Seat, tuple[Loan, float]] = {}
        self._allowances = Buckets(limits.SEAT_REQUEST_RATE)

    @property
    def requests(self) -> tuple[SeatRequest, ...]:
        return tuple(SeatRequest(seat, loan.person.name) for seat, (loan, _) in self._requests.items())

    def hosts(self, seat: Seat) -> bool:
        return seat in self._roster.bots_seats and self._roster.position.hosts[seat] == self._core.me

    def is_lent_to(self, key: bytes, seat: Seat) -> bool:
        return seat in self._lines and self.loans[seat].key == key

    def vacant(self, now: float) -> set[Seat]:
        """The seats whose borrowers have been out of reach for too long."""
        lost = ((seat, line.lost_at) for seat, line in self._lines.items())
        return {seat for seat, since in lost if since is not None and now - since >= GRACE_SECONDS}

    def lend_here(self, seat: Seat | None, name: str, tag: bytes, now: float) -> None:
        """To a new person at this machine. Raises `Refusal`."""
        person = Person(person_id(self._machine.identity.key, tag) if tag else self._id_here(name), name)
        if person.id in (*self._charter.particulars.people, *(one.person.id for one in self.loans.values())):
            raise denied(Denial.PLAYING)
        free = [one for one in self._roster.bots_seats if self.hosts(one) and self._roster.is_free(one)]
        if not (wanted := [one for one in free if seat in (None, one)]):
            raise Refusal(NoLoan.NONE_FREE() if seat is None else NoLoan.NOT_FREE())
        if not (unread := [one for one in wanted if not self._roster.has_read_another(person.id, one)]):
            raise denied(Denial.KNOWS_CARDS)
        if why := self._lend(Loan(unread[0], person, None), now):
            raise denied(why)

    def hear_request(self, key: bytes, asked: Borrow, now: float) -> None:
        seat = asked.seat
        if self.is_lent_to(key, seat):
            self._lines[seat].lost_at = self._lines[seat].shown = None
            return
        try:
            loan = Loan(seat, Person(person_id(key), check_text(asked.name, limits.NAME_CHARACTERS)), key)
        except Refusal:
            return
        if asked.again:
            self._deny(loan, Denial.TAKEN_BACK)
        elif seat in self._requests:
            self._deny(loan, None if self._requests[seat][0].key == key else Denial.ASKED_FOR)
        elif why := self._objection(loan) or (None if self._allowances[key].take(now) else Denial.TOO_OFTEN):
            self._deny(loan, why)
        else:
            self._withdraw(key)
            self._requests[seat] = (loan, now + ANSWER_SECONDS)
            if self._machine.habits.autopilot:
                self._telling_trouble(lambda: self.answer(seat, now, lend=True))

    def answer(self, seat: Seat, now: float, *, lend: bool) -> None:
        """Raises `Refusal`."""
        if seat not in self._requests:
            raise Refusal(NoLoan.NO_REQUEST())
        loan, _ = self._requests.pop(seat)
        why: Denial | None = Denial.DECLINED
        try:
            if lend:
                why = self._objection(loan) or self._lend(loan, now)
        finally:
            self._deny(loan, why)

    def hear_move(self, moved: Moved) -> None:
        if moved != self._lines[moved.seat].made:
            self._lines[moved.seat].move = moved

    def give_back(self, key: bytes, seat: Seat) -> None:
        self._withdraw(key)
        if self.is_lent_to(key, seat):
            self.end(seat, None)

    def end(self, seat: Seat, why: Denial | None) -> None:
        self._deny(self.loans.pop(seat), why)
        self._lines.pop(seat, None)
        self._telling_trouble(lambda: self._file.write(Loans(tuple(self.loans.values()), self.readers)))

    def unlink(self, key: bytes, now: float) -> None:
        self._withdraw(key)
        for seat, line in self._lines.items():
            if self.loans[seat].key == key and line.lost_at is None:
                line.lost_at = now

    def update(self, now: float) -> list[Seat]:
        """Returns the seats whose borrowers have just moved."""
        for seat, (loan, expires) in list(self._requests.items()):
            if now >= expires or not self._roster.is_free(seat):
                self._deny(loan, Denial.UNANSWERED if now >= expires else Denial.NOT_FREE)
                del self._requests[seat]
        for seat in [seat for seat in self.loans if not self.hosts(seat)]:
            self.end(seat, None)  # This machine has been dropped, as the borrower sees for herself.
        for seat in list(self._lines):
            self._show_cards(seat, now)
        self._note_players()
        return [seat for seat, line in self._lines.items() if line.move and self._make(line, line.move)]

    def _objection(self, loan: Loan) -> Denial | None:
        assert loan.key
        return self._roster.objection(loan.key, loan.seat) if self.hosts(loan.seat) else Denial.NOT_FREE

    def _lend(self, loan: Loan, now: float) -> Denial | None:
        """Stored first: whoever may have seen the cards must never be forgotten. Raises `Refusal`."""
        readers = tuple(dict.fromkeys((*self.readers, Reader(loan.person.id, loan.seat))))
        if len(readers) > limits.LOANS:
            return Denial.TOO_OFTEN
        loans = {**self.loans, loan.seat: loan}
        self._file.write(Loans(tuple(loans.values()), readers))
        self.loans, self.readers = loans, readers
        self._lines.pop(loan.seat, None)
        if loan.key:
            self._lines[loan.seat] = _Line(notice_ends=now + _NOTICE_SECONDS)
            asyncio.get_running_loop().call_later(_NOTICE_SECONDS, self._changed)
        self._note_players()
        return None

    def _id_here(self, name: str) -> bytes:
        """The id that she would have had in the lobby, as the last of this machine's people."""
        key, taken = self._machine.identity.key, {loan.person.id for loan in self.loans.values()}
        taken.update(self._charter.particulars.people)
        seats = seats_of(self._charter, key)
        ids = (ids_of(key, [*seats, *[SeatWish(name)] * twins])[-1] for twins in count(1))
        return next(one for one in ids if one not in taken)

    def _show_cards(self, seat: Seat, now: float) -> None:
        loan, line = self.loans[seat], self._lines[seat]
        if line.notice_ends is not None:
            if self._roster.has_read_another(loan.person.id, seat):
                self.end(seat, Denial.KNOWS_CARDS)
                return
            if now < line.notice_ends:
                return
            line.notice_ends = None
        if loan.key and line.lost_at is None and (faces := self._core.faces(seat)) != line.shown:
            line.shown = faces
            self._machine.mesh.send(loan.key, Lent(seat, tuple(faces.items())))

    def _make(self, line: _Line, moved: Moved) -> bool:
        core, seat = self._core, moved.seat
        node = core.ledger.log.nodes.get(moved.head)
        if line.shown is None or node is None or node.position.step > core.shown.last.position.step:
            return False
        state = node.position.state
        if state is core.shown.last.position.state and seat in core.deciding() and seat not in core.to_move():
            return False  # A vote is open, or this machine is still catching up.
        line.move = None
        try:
            core.play(seat, state, read_move(self._charter.game, moved.actions))
        except (wire.Malformed, Refusal):
            self._deny(self.loans[seat], Denial.MOVE)
            return False
        line.made = moved
        self._changed()
        return True

    def _note_players(self) -> None:
        """Once the record has named a borrower, it must name the bot when that is back."""
        noted = self._roster.position.players
        self._core.players = {seat: self._bot(seat) for seat in noted if self.hosts(seat)}
        for seat, loan in self.loans.items():
            self._core.lend(seat, loan.person)

    def _bot(self, seat: Seat) -> Person:
        plan, people = self._charter.seats[seat], self._charter.particulars.people
        heir = digest("heir", self._core.ledger.log.table, seat)[:16]
        return Person(people[seat] if plan.bot and people else heir, plan.name, plan.bot or Level.CASUAL)

    def _withdraw(self, key: bytes) -> None:
        self._requests = {seat: one for seat, one in self._requests.items() if one[0].key != key}

    def _deny(self, loan: Loan, why: Denial | None) -> None:
        if loan.key and why:
            self._machine.mesh.send(loan.key, Denied(loan.seat, why))

    def _telling_trouble(self, store: Callable[[], None]) -> None:
        try:
            store()
        except Refusal as refusal:
            self._machine.tell(Trouble(refusal.reason))
