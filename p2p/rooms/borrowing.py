"""The borrower's side of a loan: she sees the seat's cards, and sends her moves to its machine."""

import asyncio
import time
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from p2p import limits, wire
from p2p.core.table import TableCore
from p2p.core.view import Person, SeatRequest
from p2p.party_messages import person_id
from p2p.rooms.auto_moves import think
from p2p.rooms.lending import ANSWER_SECONDS
from p2p.rooms.room import Machine
from p2p.rooms.roster import Roster
from p2p.rooms.seat_refusals import NoLoan, denied
from p2p.seat_messages import Borrow, Denial, Denied, Direct, Direction, Lent, Moved
from p2p.store.loans import Loan, LoanFile, Loans
from p2p.updates import Trouble
from rules.game import Card, Move, Seat, Slot, View
from rules.phrases import Message, Refusal
from rules.play import BadMove, check_claims, judge

__all__ = ["Borrowing"]

REACH_SECONDS = 10.0
"""How long the seat's machine is dialled before a request is given up."""
_LEAST_PACE = 1.5 / limits.GUEST_MESSAGE_RATE[1]


@dataclass(slots=True)
class _Request:
    loan: Loan
    expires: float


class Borrowing:
    def __init__(
        self, core: TableCore, machine: Machine, roster: Roster, changed: Callable[[], None]
    ) -> None:
        self._core, self._charter = core, core.ledger.log.charter
        self._machine, self._roster, self._changed = machine, roster, changed
        self._file = LoanFile(machine.store.folder, core.ledger.log.table)
        stored = self._file.read().borrowed
        self.loan = stored if stored and stored.seat < len(self._charter.seats) else None
        self.faces: Mapping[Slot, Card] = {}
        self._request: _Request | None = None
        self._sent: tuple[object, Moved] | None = None
        """Her last move, with the state that it is for."""
        self._job: tuple[object, asyncio.Task[None]] | None = None

    @property
    def seat(self) -> Seat | None:
        return self.loan.seat if self.loan else None

    @property
    def asking(self) -> SeatRequest | None:
        return SeatRequest(self._request.loan.seat, self._request.loan.person.name) if self._request else None

    def borrowable(self) -> tuple[Seat, ...]:
        roster, key = self._roster, self._machine.identity.key
        if self.loan or self._request or self._charter.protocol == 1:
            return ()
        return tuple(seat for seat in roster.bots_seats if not roster.objection(key, seat))

    def wanted(self) -> Collection[bytes]:
        """The lender; or with no link at all, anyone who can say what has become of it."""
        loan = self._request.loan if self._request else self.loan
        if not (loan and loan.key and self._roster.is_in_play(loan.seat)):
            return ()
        others = () if self._machine.mesh.linked else self._roster.position.active
        return {loan.key, *(self._charter.peers[peer].key for peer in others)}

    def ask(self, seat: Seat | None, name: str, now: float) -> None:
        """Raises `Refusal`."""
        key, linked = self._machine.identity.key, self._machine.mesh.linked
        if self.loan:
            raise denied(Denial.PLAYING)
        seats = self._roster.bots_seats if seat is None else [seat]
        objections = {one: self._roster.objection(key, one) for one in seats}
        if not (free := [one for one in seats if not objections[one]]):
            why = next((why for why in objections.values() if why and why is not Denial.NOT_FREE), None)
            raise Refusal(NoLoan.NONE_FREE()) if seat is None and not why else denied(why or Denial.NOT_FREE)
        self.give_back()
        plans, me = self._charter.seats, self._charter.peer_of(key)
        seat = min(free, key=lambda one: (plans[one].peer != me, self._host(one) not in linked))
        self._request = _Request(
            Loan(seat, Person(person_id(key), name), self._host(seat)), now + REACH_SECONDS
        )
        if self._host(seat) in linked:
            self.link(self._host(seat), now)
        self._machine.mesh.tend()

    def give_back(self) -> None:
        """Or withdraw the request. A lender that is out of reach finds her gone, which comes to the same."""
        if (loan := self._request.loan if self._request else self.loan) and loan.key:
            self._machine.mesh.send(loan.key, Direct(loan.seat, Direction.GIVE_BACK))
            self._end(None)

    def direct(self, direction: Direction) -> None:
        """Raises `Refusal`."""
        assert self.loan and self.loan.key
        if self.loan.key not in self._machine.mesh.linked:
            raise Refusal(self._unreachable(self.loan))
        self._machine.mesh.send(self.loan.key, Direct(self.loan.seat, direction))

    def is_awaited(self) -> bool:
        """Only once all her cards are here, as a deal can arrive before they do."""
        position = self._core.shown.last.position
        if self.loan is None or self.loan.seat not in self._core.awaited():
            return False
        has_moved = self._sent is not None and self._sent[0] is position.state
        hand = position.game.hand(position.state, self.loan.seat)
        return not has_moved and all(self._could_hold(slot) for slot in hand)

    def play(self, state: object, move: Move) -> None:
        """Raises `Refusal`. Without a link, the move waits for the next one."""
        position = self._core.shown.last.position
        if state is not position.state or not self.is_awaited():
            raise Refusal(BadMove.NOT_YOUR_TURN())
        assert self.loan and self.loan.key
        check_claims(judge(position.game, state, self.loan.seat, move), self._view(self.loan.seat))
        self._sent = (state, Moved(self.loan.seat, position.head, wire.encode(move)))
        self._machine.mesh.send(self.loan.key, self._sent[1])

    def link(self, key: bytes, now: float) -> None:
        if self._request and self._request.loan.key == key:
            self._request.expires = now + ANSWER_SECONDS + REACH_SECONDS
            self._machine.mesh.send(
                key, Borrow(self._request.loan.seat, self._request.loan.person.name, False)
            )
        elif self.loan and self.loan.key == key:
            self._machine.mesh.send(key, Borrow(self.loan.seat, self.loan.person.name, True))
            if self._sent and self._sent[0] is self._core.shown.last.position.state:
                self._machine.mesh.send(key, self._sent[1])

    def unlink(self, key: bytes, now: float) -> None:
        if self._request and self._request.loan.key == key:
            self._request.expires = now + REACH_SECONDS

    def hear(self, key: bytes, message: Lent | Denied) -> None:
        """Only from the machine that she asked, and only about that seat."""
        loan = self._request.loan if self._request else self.loan
        if loan is None or (loan.key, loan.seat) != (key, message.seat):
            return
        if isinstance(message, Lent):
            self.faces = {slot: card for slot, card in message.faces if card < len(self._charter.game.cards)}
            if self._request:
                self._request = None
                self._keep(loan)
        elif message.why in (Denial.MOVE, Denial.PAUSE):
            self._sent = None if message.why is Denial.MOVE else self._sent
            self._machine.tell(Trouble(denied(message.why).reason, seat=loan.seat))
        else:
            self._end(denied(message.why).reason)

    def update(self, now: float) -> None:
        if self._request and now >= self._request.expires:
            loan = self._request.loan
            is_linked = loan.key in self._machine.mesh.linked
            self.give_back()
            self._machine.tell(Trouble(NoLoan.UNANSWERED() if is_linked else self._unreachable(loan)))
        if self.loan and self._has_lost_its_lender(self.loan):
            self._ask_the_heir(self.loan, now)
        state = self._core.shown.last.position.state
        plays = self.loan and self._machine.habits.autopilot and self.is_awaited()
        if self._job and not (plays and self._job[0] is state):
            self.stop()
        if plays and not self._job:
            self._job = (state, asyncio.create_task(self._autoplay()))

    def stop(self) -> None:
        if self._job:
            self._job[1].cancel()
            self._job = None

    def _has_lost_its_lender(self, loan: Loan) -> bool:
        lender = self._charter.peer_of(loan.key or b"")
        return lender is None or (
            self._roster.position.is_dropped(lender) and self._host(loan.seat) != loan.key
        )

    def _ask_the_heir(self, loan: Loan, now: float) -> None:
        self._end(NoLoan.LENDER_GONE())
        if loan.seat in self.borrowable():
            self.ask(loan.seat, loan.person.name, now)

    async def _autoplay(self) -> None:
        level, due = (
            self._machine.habits.autopilot,
            time.monotonic() + max(self._machine.habits.pace, _LEAST_PACE),
        )
        if self.loan is None or level is None:
            return
        view = self._view(self.loan.seat)
        move = await think(self._machine, self._charter.game, level, view)
        await asyncio.sleep(due - time.monotonic())
        if view.state is self._core.shown.last.position.state and self.is_awaited():
            self.play(view.state, move)
            self._changed()

    def _view(self, seat: Seat) -> View[object]:
        state = self._core.shown.last.position.state
        faces = {
            slot: self.faces[slot] for slot in self._charter.game.hand(state, seat) if slot in self.faces
        }
        others = (other for other in range(len(self._charter.seats)) if other != seat)
        return View(state, seat, faces, any(map(self._roster.is_a_persons, others)))

    def _could_hold(self, slot: Slot) -> bool:
        """The lender could lie about a card, but a card of another deck would upset the rules."""
        position = self._core.shown.last.position
        hidden, card = position.cards.slots.get(slot), self.faces.get(slot)
        return card is not None and (hidden is None or position.game.cards[card].deck == hidden.deck)

    def _host(self, seat: Seat) -> bytes:
        return self._charter.peers[self._roster.position.hosts[seat]].key

    def _unreachable(self, loan: Loan) -> Message:
        return NoLoan.UNREACHABLE(name=self._charter.peer_name(self._roster.position.hosts[loan.seat]))

    def _end(self, why: Message | None) -> None:
        self._request, self._sent, self.faces = None, None, {}
        if self.loan:
            self._keep(None)
        if why:
            self._machine.tell(Trouble(why))

    def _keep(self, loan: Loan | None) -> None:
        self.loan = loan
        try:
            self._file.write(Loans(readers=self._file.read().readers, borrowed=loan))
        except Refusal as refusal:
            self._machine.tell(Trouble(refusal.reason))
