"""A move in the making, shown to the table as it grows. It binds nobody, and is no part of the log."""

import time
from collections.abc import Mapping
from typing import NamedTuple

from crypto import signing
from p2p import limits, wire
from p2p.core.statements import Signed, sign
from p2p.core.table import TableCore
from p2p.core.tasks.moves import read_move
from p2p.rates import Buckets
from p2p.rooms.room import Machine
from p2p.rooms.roster import Roster
from p2p.seat_messages import Sketch, Sketched
from rules.game import Move, Seat
from rules.play import public_part

__all__ = ["Sketches"]

# A machine that had yet to reach the sketch's step, or to come to the table, has dropped it.
_REPEAT_SECONDS = 2.0


class _Kept(NamedTuple):
    sketch: Sketch
    signed: Signed
    move: Move


class Sketches:
    def __init__(self, core: TableCore, machine: Machine, roster: Roster) -> None:
        self._core, self._log = core, core.ledger.log
        self._machine, self._roster = machine, roster
        self._kept: _Kept | None = None
        self._is_unsent = False
        self._repeat_at = 0.0
        burst, per_second = limits.SKETCH_RATE
        self._sending = Buckets(limits.SKETCH_RATE)
        self._hearing = Buckets((2 * burst, per_second))

    @property
    def drafts(self) -> Mapping[Seat, Move]:
        kept = self._current()
        return {kept.sketch.seat: kept.move} if kept and kept.move else {}

    def make(self, seat: Seat, step: int, move: Move) -> None:
        """Only its public part is kept. One that comes too late is dropped without a word."""
        position, identity, kept = self._roster.position, self._machine.identity, self._current()
        if step != position.step or not self._is_drafting(identity.key, seat, position.head):
            return
        move = public_part(position.game, position.state, seat, move)
        if len(actions := wire.encode(move)) <= limits.SKETCH_BYTES:
            # By the wall clock, so that it outbids what this machine sent before a restart.
            serial = max(time.time_ns() // 10**6, kept.sketch.serial + 1 if kept else 0)
            sketch = Sketch(self._log.table, identity.key, position.head, seat, serial, actions)
            self._kept, self._is_unsent = _Kept(sketch, sign(identity, sketch), move), True

    def hear(self, sender: bytes, signed: Signed, now: float) -> bool:
        """True if it was news. Only seated machines may relay."""
        try:
            sketch = wire.decode(signed.payload, Sketch)
            if not self._is_news(sender, sketch):
                return False
            if not signing.verify(sketch.author, signed.payload, signed.signature):
                return False
            if not self._hearing[sketch.seat].take(now):
                return False
            position = self._roster.position
            move = read_move(position.game, sketch.actions)
        except wire.Malformed:
            return False
        if public_part(position.game, position.state, sketch.seat, move) != move:
            return False
        self._kept, self._is_unsent = _Kept(sketch, signed, move), True
        return True

    def pass_on(self, now: float) -> None:
        """Beyond the rate the latest waits, so a flurry is thinned out and the last word arrives."""
        kept, charter, mesh = self._current(), self._log.charter, self._machine.mesh
        if not kept or charter.protocol == 1 or not (self._is_unsent or now >= self._repeat_at):
            return
        author = kept.sketch.author
        may_send = self._core.me is not None or author == self._machine.identity.key
        if may_send and self._sending[kept.sketch.seat].take(now):
            self._is_unsent, self._repeat_at = False, now + _REPEAT_SECONDS
            for key in mesh.linked:
                if key != author and (charter.terms.spectators or charter.peer_of(key) is not None):
                    mesh.send(key, Sketched(kept.signed))

    def _current(self) -> _Kept | None:
        kept = self._kept
        stands = kept and self._is_drafting(kept.sketch.author, kept.sketch.seat, kept.sketch.head)
        return kept if stands else None

    def _is_drafting(self, key: bytes, seat: Seat, head: bytes) -> bool:
        """Where several seats decide at once, none may see what another is about to do."""
        roster, is_awaited = self._roster, self._core.deciding() == self._core.awaited() == (seat,)
        is_hers = is_awaited and roster.is_a_persons(seat) and roster.speaks_for(key, seat)
        return is_hers and head == self._core.shown.last.position.head

    def _is_news(self, sender: bytes, sketch: Sketch) -> bool:
        kept = self._current()
        return (
            sketch.table == self._log.table
            and (sender == sketch.author or self._log.charter.peer_of(sender) is not None)
            and self._is_drafting(sketch.author, sketch.seat, sketch.head)
            and not (kept and sketch.serial <= kept.sketch.serial)
        )
