"""The seats of this machine that a stand-in plays, and how long anyone's calls for one have run."""

from collections.abc import Mapping

from p2p import limits
from p2p.rooms.clock import Clock
from p2p.rooms.roster import Roster
from p2p.seat_messages import Spell
from rules.game import Seat

__all__ = ["StandIns"]


class StandIns:
    def __init__(self, roster: Roster, clock: Clock) -> None:
        self._roster, self._clock = roster, clock
        self.seats: set[Seat] = set()
        self.calls: dict[Seat, Spell] = {}
        """Those for this machine's seats."""
        self._began: dict[bytes, float] = {}
        """In playing time, for the calls of every machine."""

    def call(self, seat: Seat, spell: Spell) -> None:
        if seat not in self.seats:
            self.calls.setdefault(seat, spell)

    def begin(self, seat: Seat) -> None:
        self.calls.pop(seat, None)
        self.seats.add(seat)

    def end(self, seat: Seat) -> None:
        """She is there."""
        self.calls.pop(seat, None)
        self.seats.discard(seat)

    def answer_calls(self, now: float) -> None:
        reading = self._clock.read(now)
        for seat, spell in list(self.calls.items()):
            if reading >= self._began.get(spell.id, reading) + limits.OBJECTION_SECONDS:
                self.begin(seat)

    def time_calls(self, now: float) -> None:
        calls = (note.call for note in self._roster.notes.values() if note.call)
        self._began = {call.id: self._began.get(call.id, self._clock.read(now)) for call in calls}

    def due(self, call: Spell) -> float:
        return self._clock.when(self._began[call.id] + limits.OBJECTION_SECONDS)

    def elapsed(self, now: float) -> dict[bytes, float]:
        return {call: self._clock.read(now) - began for call, began in self._began.items()}

    def set_back(self, elapsed: Mapping[bytes, float], now: float) -> None:
        """Never a call to this machine: nobody may shorten its person's time to object."""
        for call in (self._began.keys() & elapsed.keys()) - {own.id for own in self.calls.values()}:
            self._began[call] = min(self._began[call], self._clock.read(now) - elapsed[call])
