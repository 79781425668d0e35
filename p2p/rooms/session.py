"""A started table on a real machine: feeds the core, and stores and sends what it returns, in that order."""

import asyncio
import time
from collections.abc import Collection
from dataclasses import replace
from functools import cached_property

from bots.bot import Level
from p2p.admission import Admission, Advert
from p2p.charter import Charter, decode_charter
from p2p.core.gossip import Row
from p2p.core.messages import Item, Status, Steps, Want
from p2p.core.secrets import PeerSecrets
from p2p.core.statements import Unproven
from p2p.intents import Intent, Leave, PlayOnWithout
from p2p.messages import Founded, Invite, LinkMessage
from p2p.record import Record
from p2p.rooms.attendance import Attendance
from p2p.rooms.room import Machine, NotNow, Party, Room
from p2p.rooms.seating import seats_of
from p2p.rooms.sequel import begin_sequel
from p2p.store import TableData, TableState
from p2p.store.replay import restore
from p2p.updates import Chat, Trouble, Verdict
from rules.phrases import Phrase, Refusal

_SAVE_SECONDS = 1.0
# Said in chat, which every copy shows, and recognised by its very words. So it must never be reworded.
_SEAT_LOST = "This machine has lost its secret for this table, and cannot play on."


class Lost(Phrase):
    LOOKING = "This machine has lost its secret for this table. It can only learn how the game went on."
    MINE = "This machine has lost its secret for this table, and cannot play on. The others have been told."
    THEIRS = "The machine of {name} has lost its secret for this table, and cannot play on."


class Session(Room):
    def __init__(self, machine: Machine, stored: TableData, name: str) -> None:
        """Raises `Refusal` for a founding that the core does not accept, or for damaged rows."""
        key = machine.identity.key
        me = decode_charter(stored.founding.charter).peer_of(key)
        player = PeerSecrets(me, machine.identity, stored.seed) if me is not None and stored.seed else None
        try:
            self.core = restore(stored, player, time.monotonic())
        except Unproven as error:
            raise machine.store.damage(error) from None
        self._charter = charter = self.core.ledger.log.charter
        chat_room = charter.particulars.party or charter.room
        super().__init__(machine, chat_room, name if me is None else seats_of(charter, key)[0].name)
        self.core.drop_after = machine.habits.drop_after
        self.core.drop_stalled = machine.habits.drop_stalled
        self._given_up = False
        self._seatless = me if player is None else None
        """This machine's place in the charter, if it has one but no seed to play it with."""
        self._lost: set[int] = set()
        self._passcode = stored.passcode
        self._keys = [peer.key for peer in charter.peers]
        self._attendance = Attendance(self.core, machine, self.name, self._pump_soon)
        self._saved_rows = len(stored.rows)
        self._unsaved: list[Row] = []
        self._saved_at = time.monotonic()
        self._contacts, self._contacts_due = stored.contacts, self._saved_at
        self._told: object = None
        self._wake: asyncio.Handle | None = None
        self._closed = False

    @property
    def charter(self) -> Charter:
        return self._charter

    @property
    def party(self) -> Party:
        """Who this machine would bring to another game."""
        return Party(
            self.name, seats_of(self._charter, self.key), self._passcode, self._charter.particulars.party
        )

    @property
    def cheats(self) -> list[bytes]:
        return [
            self._keys[proof.finding.peer] for proof in self.core.ledger.log.exhibits(self.core.shown.last)
        ]

    @property
    def has_ended(self) -> bool:
        return self.core.shown.verdict is not Verdict.UNFINISHED

    @property
    def table_id(self) -> bytes:
        return self.core.ledger.log.table

    @property
    def is_over(self) -> bool:
        """Whether this machine has no more to play here."""
        core = self.core
        return (
            core.me is None or self.has_ended or core.is_out or self._given_up or core.waiting.is_hopeless()
        )

    def learn(self, record: Record) -> None:
        self.core.learn(record.rows())
        self._pump_soon()

    def open(self) -> None:
        if self._seatless is not None and not self.has_ended:
            self.machine.tell(Trouble(Lost.LOOKING()))
        for key in self.mesh.linked:
            self.link(key)
        self._pump_soon()

    def close(self) -> None:
        """Raises `Refusal` if the last rows cannot be stored."""
        was_closed, self._closed = self._closed, True
        self._attendance.stop()
        if self._wake:
            self._wake.cancel()
        if not was_closed:
            self._save()

    def door(self) -> Admission:
        return self._admissions[self.has_ended or self.core.is_out or self.core.waiting.is_hopeless()]

    @cached_property
    def _admissions(self) -> tuple[Admission, Admission]:
        """During the game, and after it."""
        charter, terms, members = self._charter, self._charter.terms, frozenset(self._keys)
        seats, locked = len(charter.seats), bool(self._passcode)
        advert = Advert(charter.room, terms.game, charter.rules, seats, seats, locked, True, terms.spectators)
        listed = self.core.me is not None and (terms.spectators or len(members) > 1)
        shut = Admission(charter.room, members, passcode=self._passcode, protocol=charter.protocol)
        return replace(shut, name=terms.name, poster=advert) if listed else shut, shut

    def wanted(self) -> Collection[bytes]:
        core = self.core
        peers = set(core.shown.last.position.active)
        if core.shown.verdict is Verdict.FAIR:
            peers -= core.ledger.final_keys.keys()
        if core.is_out or (core.me is None and not set(self._keys).isdisjoint(self.mesh.linked)):
            return self._attendance.wanted()
        return {self._keys[peer] for peer in peers} - {self.key}

    def link(self, key: bytes) -> None:
        if key not in self._keys and not self._charter.terms.spectators:
            return  # A machine of the party that sits this game out.
        self.mesh.send(key, Founded(self.core.ledger.log.founding))
        self.mesh.share_contacts()
        self._contacts_due = time.monotonic()
        self._lost -= {self._charter.peer_of(key)}
        self.core.link(key, time.monotonic())
        self._attendance.link(key)
        self._pump_soon()

    def unlink(self, key: bytes) -> None:
        self.core.unlink(key, time.monotonic())
        self._attendance.unlink(key)
        self._pump_soon()

    def take(self, key: bytes, message: LinkMessage) -> None:
        if isinstance(message, Item | Status | Want | Steps):
            self.core.receive(key, message, time.monotonic())
            self._pump_soon()
        elif isinstance(message, Invite) and self.has_ended and not self.machine.habits.autopilot:
            honest = set(self._keys).difference(self.cheats)
            if key in honest and message.opener in honest - {self.key} and message.addresses:
                self.broadcast(message, but=(key, message.opener, *self.cheats))
                self.machine.follow(message, self.party)
        else:
            self._attendance.take(key, message)

    def hear(self, line: Chat) -> None:
        if line.text != _SEAT_LOST or line.peer is None:
            super().hear(line)
        elif not line.mine:
            self._lost.add(line.peer)
            self.machine.tell(Trouble(Lost.THEIRS(name=line.name)))

    def do(self, intent: Intent) -> None:
        match intent:
            case PlayOnWithout(peers):
                self.core.play_on_without(peers)
            case Leave(closing):
                if self.depart(closing=closing):
                    self.machine.leave_room()
            case _:
                self._attendance.do(intent)
        self._pump_soon()

    def depart(self, *, closing: bool) -> bool:
        """Sign off for good. False if that could not be stored, and the room has been left over it."""
        self._given_up = True
        self._attendance.depart()
        # All that protocol 1 can sign is a notice, which would hand the game to whoever has vanished.
        if self._charter.protocol > 1 or not (closing or self._leaving_closes(time.monotonic())):
            self.core.leave(closing=closing)
        self._pump()
        return not self._closed

    def sequel(self, level: Level) -> TableData:
        """The game as it stands, for this machine alone. Raises `Refusal`."""
        core, last = self.core, self.core.shown.last
        if core.me is None:
            raise Refusal(NotNow.NOT_HERE())
        hosted = [seat for seat, host in enumerate(last.position.hosts) if host == core.me]
        known = {slot: card for seat in hosted for slot, card in core.view(seat).faces.items()}
        people = [
            seat for seat, plan in enumerate(self._charter.seats) if plan.peer == core.me and not plan.bot
        ]
        return begin_sequel(self.machine.identity, last, people, known, level)

    def _leaving_closes(self, now: float) -> bool:
        core = self.core
        return core.me in core.shown.last.position.active and not core.waiting.could_go_on_without_me(now)

    def _pump_soon(self) -> None:
        """Pump soon, once for all that arrives together."""
        if not self._closed and (self._wake is None or isinstance(self._wake, asyncio.TimerHandle)):
            if self._wake:
                self._wake.cancel()
            self._wake = asyncio.get_running_loop().call_soon(self._pump)

    def _pump(self) -> None:
        if self._wake:
            self._wake.cancel()
        now = time.monotonic()
        try:
            effects = self.core.advance(now)
            self._unsaved += effects.rows
            # Others' entries can be fetched again, so they wait for the next write that must happen.
            if effects.durable or (
                self._unsaved and (self.has_ended or now - self._saved_at > _SAVE_SECONDS)
            ):
                self._save()
        except Exception as error:
            # What the core has signed is not on disk, so none of it may ever leave this machine.
            self._closed = True
            self.machine.stop_for(error)
            return
        for key, message in effects.sends:
            self.mesh.send(key, message)
        self._wake = asyncio.get_running_loop().call_later(self.core.deadline - now, self._pump)
        self._attendance.update()
        self._tell(now)
        if (
            self._seatless in self.core.shown.last.position.active
            and self.core.caught_up
            and not self.has_ended
        ):
            # While it stayed it would count as present, and so could not be voted out.
            self.say(_SEAT_LOST)
            self.machine.leave_room(Lost.MINE())

    def _save(self) -> None:
        core, position = self.core, self.core.shown.last.position
        winners = tuple(seat for seat, place in enumerate(position.game.places(position.state)) if place == 1)
        resumable = not self.is_over or self._attendance.is_borrowing
        now = time.monotonic()
        if self._closed or now >= self._contacts_due:  # Sorting them out would hold up every move.
            self._contacts = self.mesh.contacts(key for key in self._keys if key != self.key)
            self._contacts_due = now + _SAVE_SECONDS
        self.machine.store.append(
            core.ledger.log.table,
            self._saved_rows,
            self._unsaved,
            self._contacts,
            TableState(core.shown.verdict, winners, resumable),
        )
        self._saved_rows += len(self._unsaved)
        self._unsaved, self._saved_at = [], now

    def _tell(self, now: float) -> None:
        table = self._attendance.table(now)
        lost, closes = table.absence.away & self._lost, not self.has_ended and self._leaving_closes(now)
        absence = replace(table.absence, lost=lost, leaving_closes=closes)
        table = replace(table, absence=absence, addresses=tuple(map(str, self.mesh.addresses)))
        gist = (self.core.shown.last, replace(table, frames=()))
        if gist != self._told:
            self._told = gist
            self.machine.tell(table)
