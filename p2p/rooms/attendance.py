"""Who is at the seats of a running table: routes what people ask for, and adds the answers to its `Table`."""

import time
from collections.abc import Callable, Collection
from dataclasses import replace

from p2p import limits
from p2p.core.table import TableCore
from p2p.intents import (
    AnswerRequest,
    CallForStandIn,
    GiveBack,
    GiveUp,
    Intent,
    Nudge,
    Pause,
    Play,
    ShowDraft,
    StandIn,
    TakeSeat,
    WishForTimer,
)
from p2p.messages import LinkMessage
from p2p.rates import Buckets
from p2p.rooms.appeals import Appeals
from p2p.rooms.auto_moves import AutoMoves
from p2p.rooms.borrowing import Borrowing
from p2p.rooms.bulletins import Bulletins
from p2p.rooms.clock import milliseconds
from p2p.rooms.lending import Lending
from p2p.rooms.pauses import Pauses
from p2p.rooms.room import Machine, NotNow
from p2p.rooms.roster import Roster
from p2p.rooms.seat_refusals import NotAllowed
from p2p.rooms.sketches import Sketches
from p2p.rooms.stand_ins import StandIns
from p2p.seat_messages import (
    Appeal,
    Appealed,
    Borrow,
    Denial,
    Denied,
    Direct,
    Direction,
    Elapsed,
    Lent,
    Moved,
    News,
    Posted,
    SeatNote,
    Sketched,
    Spell,
)
from p2p.text import tell_apart, tidy
from p2p.updates import Nudged, Paused, StandInCall, Table, Trouble, Verdict
from rules.game import Move, Seat
from rules.phrases import Refusal
from rules.play import BadMove

__all__ = ["Attendance"]


class Attendance:
    def __init__(self, core: TableCore, machine: Machine, name: str, changed: Callable[[], None]) -> None:
        self._core, self._charter = core, core.ledger.log.charter
        self._machine, self._name, self._changed = machine, name, changed
        self._auto_moves = AutoMoves(core, machine, changed)
        self._clock = self._auto_moves.clock
        self._bulletins = Bulletins(core, machine)
        self._roster = roster = Roster(core, self._bulletins.news)
        self._lending = Lending(core, machine, roster, time.monotonic(), changed)
        self._borrowing = Borrowing(core, machine, roster, changed)
        self._appeals = Appeals(core, machine, roster, self._clock)
        self._sketches = Sketches(core, machine, roster)
        self._stand_ins = StandIns(roster, self._clock)
        self._pauses = Pauses(core.me, roster, self._bulletins.news)
        self._elapsed: tuple[int, Elapsed, float] | None = None
        """What a peer has said of its clocks and when, kept until this machine has reached that head."""
        self._put_off: list[TakeSeat] = []
        """Requests for seats, kept until this machine knows how the table stands."""
        self._allowances = Buckets(limits.GUEST_MESSAGE_RATE)

    @property
    def is_borrowing(self) -> bool:
        seat, shown = self._borrowing.seat, self._core.shown
        return seat is not None and self._roster.is_in_play(seat) and shown.verdict is Verdict.UNFINISHED

    def wanted(self) -> Collection[bytes]:
        """The machines to dial for the sake of a borrowed seat."""
        return self._borrowing.wanted()

    def link(self, key: bytes) -> None:
        if self._charter.protocol == 1:
            return
        now, position = time.monotonic(), self._core.shown.last.position
        self._bulletins.link(key)
        self._borrowing.link(key, now)
        if self._core.me in position.active:
            spells = (self._pauses.elapsed(now) | self._stand_ins.elapsed(now)).items()
            ages = tuple((spell, milliseconds(seconds)) for spell, seconds in spells)
            self._machine.mesh.send(key, Elapsed(position.head, *self._clock.elapsed(now), ages))

    def unlink(self, key: bytes) -> None:
        self._lending.unlink(key, time.monotonic())
        self._borrowing.unlink(key, time.monotonic())

    def take(self, key: bytes, message: LinkMessage) -> None:
        now, peer = time.monotonic(), self._charter.peer_of(key)
        is_admitted = peer is not None or self._charter.terms.spectators  # A party links others too.
        if self._charter.protocol == 1 or not (is_admitted and self._allowances[key].take(now)):
            return
        self._roster.refresh()
        match message:
            case Posted(signed) if peer is not None:
                self._bulletins.hear(key, signed)
            case Appealed(signed):
                self._heed(self._appeals.hear(key, signed, now), now)
            case Sketched(signed):
                if not self._sketches.hear(key, signed, now):
                    return
            case Elapsed() if peer is not None and peer in self._roster.position.active:
                self._elapsed = (peer, message, now)
            case Lent() | Denied():
                self._borrowing.hear(key, message)
            case Borrow():
                self._lending.hear_request(key, message, now)
            case Moved(seat) if self._lending.is_lent_to(key, seat):
                self._lending.hear_move(message)
            case Direct(seat, Direction.GIVE_BACK):
                self._lending.give_back(key, seat)
            case Direct(seat, direction) if self._lending.is_lent_to(key, seat):
                try:
                    self._direct(seat, direction, now)
                except Refusal:
                    self._machine.mesh.send(key, Denied(seat, Denial.PAUSE))
            case _:
                return
        self._post(now)
        self._changed()

    def do(self, intent: Intent) -> None:
        """Raises `Refusal`."""
        now, mine, borrowing = time.monotonic(), self._mine(), self._borrowing
        self._roster.refresh()
        match intent:
            case Play(seat, step, move) if seat in mine:
                self._play(seat, step, move)
            case ShowDraft(seat, step, move):
                if seat in mine:
                    self._sketches.make(seat, step, move)
            case GiveUp(seat) if seat in mine:
                self._direct(seat, Direction.GIVE_UP, now)
            case StandIn(seat, on) if seat in mine:
                self._direct(seat, Direction.STAND_IN if on else Direction.TAKE_BACK, now)
            case Pause(on):
                if isinstance(by := self._speaker(intent.by), str) or not self._roster.is_in_play(by):
                    raise Refusal(NotAllowed.PLAYERS_ONLY())
                self._direct(by, Direction.PAUSE if on else Direction.GO_ON, now)
            case Nudge(seat) | CallForStandIn(seat):
                is_call = isinstance(intent, CallForStandIn)
                by = self._speaker(intent.by, seat)
                self._heed(self._appeals.make(seat, by, now, for_stand_in=is_call), now)
            case TakeSeat() if self._is_catching_up():
                self._put_off.append(intent)
            case TakeSeat():
                self._take_seat(intent, now)
            case AnswerRequest(seat, lend):
                self._lending.answer(seat, now, lend=lend)
            case GiveBack(seat) if seat in self._lending.loans:
                self._lending.end(seat, Denial.TAKEN_BACK)
            case GiveBack(seat) if seat == (borrowing.asking.seat if borrowing.asking else borrowing.seat):
                borrowing.give_back()
            case WishForTimer(seconds):
                self._core.wish_for_timer(seconds)
            case _:
                raise Refusal(NotNow.NOT_HERE())
        self._post(now)

    def depart(self) -> None:
        """This machine is leaving for good."""
        self._borrowing.give_back()

    def update(self) -> None:
        """The core has advanced."""
        now, core = time.monotonic(), self._core
        self._roster.refresh()
        while self._put_off and not self._is_catching_up():
            try:
                self._take_seat(self._put_off.pop(0), now)
            except Refusal as refusal:
                self._machine.tell(Trouble(refusal.reason))
            self._post(now)
        for seat in self._lending.update(now):
            self._stand_ins.end(seat)
        self._stand_ins.answer_calls(now)
        # The others would drop this machine for its borrower's stalling, or for a stand-in that is paused.
        idle = {*self._lent(), *self._stand_ins.seats}.intersection(core.to_move())
        self._auto_moves.urgent = idle if idle and core.waiting.absence(now).warned else ()
        for seat in self._auto_moves.urgent:
            self._stand_ins.begin(seat)
        self._post(now)
        self._clock.update(now)
        self._set_clocks_back(now)
        self._auto_moves.lent = self._roster.borrowers
        self._auto_moves.stand_ins = self._stood_in()
        self._auto_moves.update()
        self._borrowing.update(now)

    def table(self, now: float) -> Table:
        roster, borrowing, mine = self._roster, self._borrowing, self._mine()
        table = self._core.table(mine, now)
        faces, to_move = table.faces, table.to_move
        if borrowing.seat in mine:
            faces, to_move = {mine[0]: borrowing.faces}, mine if borrowing.is_awaited() else ()
        here = (seat for seat, loan in self._lending.loans.items() if loan.key is None)
        table = replace(
            table,
            faces=faces,
            players=roster.players,
            borrowed=tuple(here) if borrowing.seat is None else (borrowing.seat,),
        )
        return table if table.verdict is not Verdict.UNFINISHED else self._in_play(table, to_move)

    def stop(self) -> None:
        self._auto_moves.stop()
        self._borrowing.stop()

    def _in_play(self, table: Table, to_move: tuple[Seat, ...]) -> Table:
        roster, clock, pause = self._roster, self._clock, self._pauses.current
        notes = [note for seat, note in sorted(roster.notes.items()) if roster.is_in_play(seat)]
        awaited, stand_ins, pace = self._core.awaited(), self._stood_in(), self._machine.habits.pace
        deadlines = {
            seat: deadline
            for seat in awaited
            if (deadline := clock.deadline(seat, pace))
            and roster.is_a_persons(seat)
            and seat not in stand_ins
        }
        to_move = tuple(seat for seat in to_move if seat not in stand_ins)
        here = (seat for seat in roster.bots_seats if self._lending.hosts(seat) and roster.is_free(seat))
        return replace(
            table,
            to_move=to_move,
            deadline=min((deadlines[seat] for seat in to_move if seat in deadlines), default=None),
            resigning=tuple(note.seat for note in notes if note.resigning),
            borrowable=tuple(here) if self._is_seated() else self._borrowing.borrowable(),
            lent=self._lent(),
            asking=self._borrowing.asking,
            requests=self._lending.requests,
            awaited=awaited,
            awaited_since=clock.turn_began if awaited else None,
            deadlines=deadlines,
            paused=Paused(table.names[pause.spell.by], clock.stopped_at or 0, pause.until) if pause else None,
            stand_ins=stand_ins,
            drafts=self._sketches.drafts,
            has_company=bool(self._machine.mesh.linked),
            stand_in_calls={
                note.seat: StandInCall(table.names[note.call.by], self._stand_ins.due(note.call))
                for note in notes
                if note.call
            },
        )

    def _mine(self) -> tuple[Seat, ...]:
        if (seat := self._borrowing.seat) is not None:
            return () if self._machine.habits.autopilot else (seat,)
        here = (seat for seat, loan in self._lending.loans.items() if loan.key is None)
        return tuple(sorted((*self._auto_moves.people, *here)))

    def _lent(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, loan in self._lending.loans.items() if loan.key)

    def _stood_in(self) -> frozenset[Seat]:
        notes = self._roster.notes.values()
        return frozenset(note.seat for note in notes if note.stand_in and self._roster.is_in_play(note.seat))

    def _is_seated(self) -> bool:
        return self._core.me in self._roster.position.active

    def _is_catching_up(self) -> bool:
        core = self._core
        if core.caught_up:
            return (
                not core.is_out and core.me is not None and core.ledger.log.best.position.is_dropped(core.me)
            )
        return any(self._charter.peer_of(key) is not None for key in self._machine.mesh.linked)

    def _speaker(self, wanted: Seat | None, to: Seat | None = None) -> Seat | str:
        """The seat in whose name this machine speaks to the table, or else a watcher's name."""
        if self._charter.protocol == 1:
            raise Refusal(NotAllowed.OLD_TABLE())
        if self._borrowing.seat is not None:
            return self._borrowing.seat
        roster, key = self._roster, self._machine.identity.key
        seats = [seat for seat in (*self._auto_moves.own, *self._mine()) if roster.speaks_for(key, seat)]
        seats = [seat for seat in seats if seat == wanted] or seats
        return min(seats, key=lambda seat: (not roster.is_in_play(seat), seat == to)) if seats else self._name

    def _play(self, seat: Seat, step: int, move: Move) -> None:
        if step not in range(len(self._core.shown.nodes)):
            raise Refusal(BadMove.NOT_YOUR_TURN())
        state = self._core.shown.nodes[step].position.state
        if seat == self._borrowing.seat:
            self._borrowing.play(state, move)
        else:
            self._core.play(seat, state, move)
            self._stand_ins.end(seat)

    def _take_seat(self, intent: TakeSeat, now: float) -> None:
        seat, name = intent.seat, tidy(intent.name)
        if self._is_seated() and (seat is None or self._lending.hosts(seat)):
            self._lending.lend_here(seat, name, intent.tag, now)
        elif self._charter.protocol == 1:
            raise Refusal(NotAllowed.OLD_TABLE())
        else:
            self._borrowing.ask(seat, name, now)

    def _direct(self, seat: Seat, direction: Direction, now: float) -> None:
        """Do what the person at a seat wants, wherever she is. Raises `Refusal` for one pause too many."""
        if seat == self._borrowing.seat:
            self._borrowing.direct(direction)
            return
        match direction:
            case Direction.GIVE_UP:
                self._core.give_up(seat)
            case Direction.STAND_IN:
                self._stand_ins.begin(seat)
            case Direction.TAKE_BACK:
                self._stand_ins.end(seat)
            case Direction.PAUSE if self._roster.is_in_play(seat):
                self._pauses.begin(seat, now)
            case Direction.GO_ON if self._roster.is_in_play(seat):
                self._pauses.end()

    def _heed(self, appeal: Appeal | None, now: float) -> None:
        if appeal is None:
            return
        seat, by = appeal.seat, appeal.by
        if not appeal.for_stand_in:
            names = self.table(now).names
            self._machine.tell(
                Nudged(seat, tell_apart([*names, by])[-1] if isinstance(by, str) else names[by])
            )
        elif isinstance(by, int) and (seat in self._auto_moves.people or seat in self._lending.loans):
            self._stand_ins.call(seat, Spell(appeal.nonce, by))

    def _post(self, now: float) -> None:
        """Tell the others how things stand here, and take in what all have said."""
        loans, stand_ins, pauses = self._lending.loans, self._stand_ins, self._pauses
        for seat in (stand_ins.seats | stand_ins.calls.keys()) - {*self._auto_moves.people}:
            if seat not in loans or self._roster.borrowers.get(seat) != loans[seat].person:
                stand_ins.end(seat)  # The seat has changed hands.
        vacant, resigning = self._lending.vacant(now), self._core.resigning
        notes = tuple(
            SeatNote(
                seat,
                loans[seat].person if seat in loans else None,
                seat in vacant,
                seat in vacant or seat in stand_ins.seats,
                seat in resigning,
                None if seat in vacant else stand_ins.calls.get(seat),
            )
            for seat in sorted({*loans, *stand_ins.seats, *stand_ins.calls, *resigning})
        )
        self._bulletins.post(News(notes, self._lending.readers, pauses.own, pauses.ended))
        self._bulletins.pass_on(now)
        self._roster.refresh()
        self._sketches.pass_on(now)
        pauses.update(now)
        self._clock.run(pauses.current is None, now)
        self._core.waiting.pause(pauses.current is not None, now)
        stand_ins.time_calls(now)

    def _set_clocks_back(self, now: float) -> None:
        """Others' word only changes what is shown. The turn timer of this machine's seats stays its own."""
        if self._elapsed is None:
            return
        (peer, said, heard_at), position = self._elapsed, self._roster.position
        spells = {spell: age / 1000 for spell, age in said.spells}
        self._pauses.set_back(spells, heard_at)
        self._stand_ins.set_back(spells, heard_at)
        if said.head == position.head:
            hosts = {position.hosts[seat] for seat in self._core.deciding()}
            is_believed = self._core.me not in hosts and (peer in hosts or not self._is_seated())
            self._clock.set_back(said.turn, said.move if is_believed else None, heard_at)
        if said.head in self._core.ledger.log.nodes:
            self._elapsed = None
