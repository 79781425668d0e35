"""Nudges and calls for a stand-in on their way: signed and relayed like chat, and rationed by seat."""

import os

from crypto import signing
from p2p import limits, wire
from p2p.core.statements import Signed, sign
from p2p.core.table import TableCore
from p2p.rates import Buckets
from p2p.recent import Recent
from p2p.rooms.clock import Clock
from p2p.rooms.room import Machine
from p2p.rooms.roster import Roster
from p2p.rooms.seat_refusals import NotAllowed
from p2p.seat_messages import Appeal, Appealed
from p2p.text import check_text
from rules.game import Seat
from rules.phrases import Refusal

__all__ = ["Appeals"]

_REMEMBERED = 1024


class Appeals:
    def __init__(self, core: TableCore, machine: Machine, roster: Roster, clock: Clock) -> None:
        self._core, self._log = core, core.ledger.log
        self._machine, self._roster, self._clock = machine, roster, clock
        self._seen = Recent[bytes, None](_REMEMBERED)
        burst, per_second = limits.APPEAL_RATE
        self._own_allowances = Buckets(limits.APPEAL_RATE)
        # One more than an honest machine takes, as two may appeal at the same moment.
        self._allowances = Buckets((burst + 1, per_second))

    def make(self, seat: Seat, by: Seat | str, now: float, *, for_stand_in: bool) -> Appeal:
        """Raises `Refusal`."""
        identity, step = self._machine.identity, self._core.shown.last.position.step
        appeal = Appeal(self._log.table, identity.key, os.urandom(16), step, seat, for_stand_in, by)
        self._check(appeal)
        if not self._own_allowances[seat, for_stand_in].take(now):
            raise Refusal(NotAllowed.JUST_ASKED())
        self._pass_on(sign(identity, appeal), b"")
        return appeal

    def hear(self, sender: bytes, signed: Signed, now: float) -> Appeal | None:
        """The appeal, if it is new, sound and within the seat's rate. Only seated machines may relay."""
        try:
            appeal = wire.decode(signed.payload, Appeal)
            self._check(appeal)
        except (wire.Malformed, Refusal):
            return None
        is_brought = sender == appeal.author or self._log.charter.peer_of(sender) is not None
        if not is_brought or signed.payload in self._seen or appeal.table != self._log.table:
            return None
        if not signing.verify(appeal.author, signed.payload, signed.signature):
            return None
        if not self._allowances[appeal.seat, appeal.for_stand_in].take(now):
            return None
        self._own_allowances[appeal.seat, appeal.for_stand_in].take(now)
        self._pass_on(signed, sender)
        return appeal

    def _check(self, appeal: Appeal) -> None:
        roster, by = self._roster, appeal.by
        is_awaited = appeal.seat in self._core.awaited() and appeal.step >= self._clock.turn_step
        if not (is_awaited and roster.is_a_persons(appeal.seat)):
            raise Refusal(NotAllowed.NOT_AWAITED())
        if isinstance(by, str):
            check_text(by, limits.NAME_CHARACTERS)
        elif not roster.speaks_for(appeal.author, by):
            raise Refusal(NotAllowed.PLAYERS_ONLY())
        if appeal.for_stand_in and (isinstance(by, str) or not roster.is_in_play(by)):
            raise Refusal(NotAllowed.PLAYERS_ONLY())

    def _pass_on(self, signed: Signed, sender: bytes) -> None:
        self._seen[signed.payload] = None
        for key in self._machine.mesh.linked:
            if key != sender:
                self._machine.mesh.send(key, Appealed(signed))
