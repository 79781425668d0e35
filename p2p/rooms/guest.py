"""A guest's side of a lobby: it asks for seats, and signs the charter only as it was shown."""

import asyncio
import os
from collections.abc import Collection

from msgspec.structs import replace

from p2p import wire
from p2p.admission import Admission, turned_away
from p2p.charter import Charter, SignedCharter, decode_charter, read_charter, sign_charter, table_id
from p2p.intents import Amend, ChooseRole, Intent, Lock, RemoveGuest, Sit, Stand, Start
from p2p.messages import Assent, Declined, Founded, LinkMessage, Plan, Propose, SeatWish, Why, Wish
from p2p.party_messages import Tidings
from p2p.rooms.room import Machine, NotNow, Party, Room
from p2p.rooms.seating import ids_of, lobby_of, reseat, seats_of
from p2p.store import TableData
from p2p.updates import Trouble
from rules.phrases import Message, Phrase, Refusal

# How long a machine that has signed looks for a game that may have begun, once the opener is out of reach.
_DOUBT_SECONDS = 15.0


class LobbyEnded(Phrase):
    OPENER_LEFT = "The table’s opener has gone."
    FOUL_PLAY = "The opener sent a plan that this machine did not agree to."
    NEVER_BEGAN = (
        "The table’s opener has gone, and nobody says that the game began. "
        "If the table turns up after all, go to it: your seat is kept."
    )


class Caution(Phrase):
    IN_DOUBT = (
        "The opener is out of reach, just as the game was starting. Asking the others whether it began."
    )
    HOST_AWAY = "The party’s host is out of reach. Looking for it."
    OLD_PROTOCOL = (
        "The opener has an older copy, so this table uses protocol {theirs}, which protects a result less "
        "well than protocol {ours}. They should upgrade."
    )


class GuestLobby(Room):
    """Also where a machine waits for the charter of a game that has started already."""

    def __init__(
        self, machine: Machine, room: bytes, opener: bytes, party: Party, protocol: int = wire.PROTOCOL
    ) -> None:
        super().__init__(machine, room, party.name)
        self._party = party
        self._protocol = protocol
        self._room = room
        self._opener = opener
        self._passcode = party.passcode
        self._wish = Wish(os.urandom(16), party.name, party.seats)
        self._asked = {party.seats}
        self._shown: Charter | None = None
        self._plan: Plan | None = None
        self._signed: Charter | None = None
        self._table: bytes | None = None
        self._doubt: asyncio.TimerHandle | None = None

    @staticmethod
    def after_signing(machine: Machine, stored: TableData) -> "GuestLobby":
        """For a machine that stopped between signing a charter and seeing everyone else's signature."""
        charter = read_charter(stored.founding.charter)
        seats = seats_of(charter, machine.identity.key)
        party = Party(seats[0].name, seats, stored.passcode)
        lobby = GuestLobby(machine, charter.room, charter.peers[0].key, party, charter.protocol)
        lobby._signed, lobby._table = charter, table_id(stored.founding.charter)
        return lobby

    @property
    def charter(self) -> Charter | None:
        return self._shown

    def open(self) -> None:
        if self._signed:  # Otherwise there is nothing to show before the opener's first plan.
            self._begin_doubting()

    def close(self) -> None:
        self._stop_doubting()

    def _stop_doubting(self) -> None:
        if self._doubt:
            self._doubt.cancel()

    def door(self) -> Admission:
        signers = (peer.key for peer in self._signed.peers) if self._signed else ()
        members = frozenset((self._opener, *signers))
        return Admission(self._room, members, passcode=self._passcode, protocol=self._protocol)

    def wanted(self) -> Collection[bytes]:
        # Having signed, this machine may be part of a game that has begun, and any peer can say so.
        in_doubt = self._signed and self._opener not in self.mesh.linked
        return self.door().members - {self.key} if in_doubt else ()

    def link(self, key: bytes) -> None:
        if key == self._opener:
            self._stop_doubting()
            self.mesh.send(key, self._wish)

    def unlink(self, key: bytes) -> None:
        if key == self._opener and self._signed:
            self._begin_doubting()
        elif key == self._opener:
            self.machine.leave_room(LobbyEnded.OPENER_LEFT())

    def take(self, key: bytes, message: LinkMessage) -> None:
        try:
            match message:
                case Founded(founding):
                    self._begin(founding)
                case Tidings() if key == self._opener and self._protocol > 1 and not self._signed:
                    self.machine.join_party(key, message, self._party)
                case Plan() if key == self._opener:
                    self._show(message)
                case Propose(table) if key == self._opener:
                    self._sign(table)
                case Declined(why) if key == self._opener:
                    self._declined(why)
        except Refusal as refusal:
            self.machine.leave_room(refusal.reason)

    def do(self, intent: Intent) -> None:
        if isinstance(intent, Amend | Lock | RemoveGuest | Start):
            raise Refusal(NotNow.OPENER_ONLY())
        if not isinstance(intent, Sit | Stand | ChooseRole) or not self._shown:
            raise Refusal(NotNow.NOT_HERE())
        if self._signed:
            raise Refusal(NotNow.STARTING())
        self._ask(replace(self._wish, seats=reseat(self._shown, self.key, intent)))

    def _ask(self, wish: Wish) -> None:
        self._wish = wish
        self._asked.add(wish.seats)
        self.mesh.send(self._opener, wish)

    def _begin_doubting(self) -> None:
        self.machine.tell(Trouble(Caution.IN_DOUBT()))
        self._doubt = asyncio.get_running_loop().call_later(
            _DOUBT_SECONDS, self._give_up, LobbyEnded.NEVER_BEGAN()
        )

    def _give_up(self, reason: Message) -> None:
        """The table is no longer listed. Its spare stays, with the seed, in case it began after all."""
        try:
            if self._table:
                self.machine.store.discard_unstarted(self._table)
        except Refusal as refusal:
            reason = refusal.reason
        self.machine.leave_room(reason)

    def _declined(self, why: Why) -> None:
        if why is Why.NO_TABLE:
            self._give_up(LobbyEnded.OPENER_LEFT())
            return
        if self._shown is None or why in (Why.REMOVED, Why.NO_SPECTATORS):
            raise turned_away(why)
        self._wish = replace(self._wish, seats=seats_of(self._shown, self.key))
        self.machine.tell(Trouble(turned_away(why).reason))

    def _show(self, plan: Plan) -> None:
        lobby = lobby_of(plan, self.key, self.mesh.addresses_of(self._opener)[:1])
        charter = lobby.charter
        given = seats_of(charter, self.key)
        is_here = (charter.protocol, charter.room, charter.peers[0].key) == (
            self._protocol,
            self._room,
            self._opener,
        )
        if not is_here or not any(_grants(given, asked) for asked in self._asked):
            raise Refusal(LobbyEnded.FOUL_PLAY())
        me, people = charter.peer_of(self.key), charter.particulars.people
        mine = tuple(one for one, seat in zip(people, charter.seats, strict=False) if seat.peer == me)
        if people and (mine != ids_of(self.key, given) or len(set(people)) < len(people)):
            raise Refusal(LobbyEnded.FOUL_PLAY())
        is_first = self._shown is None
        self._plan, self._shown, self._passcode = plan, charter, plan.passcode
        if self._table:
            # The start was called off. One charter is signed for a nonce, so the next needs a new one.
            self.machine.store.discard_unstarted(self._table)
            self._signed = self._table = None
            self._ask(replace(self._wish, nonce=os.urandom(16)))
        self.machine.tell(lobby)
        if is_first and charter.protocol < wire.PROTOCOL:
            self.machine.tell(Trouble(Caution.OLD_PROTOCOL(theirs=charter.protocol, ours=wire.PROTOCOL)))

    def _sign(self, table: bytes) -> None:
        if self._signed or not self._plan or table != table_id(self._plan.charter):
            return
        charter = read_charter(self._plan.charter)
        me = charter.peer_of(self.key)
        if me is None or charter.peers[me].nonce != self._wish.nonce:
            return
        contacts = self.mesh.contacts([self._opener])
        self.machine.store.put(
            TableData(SignedCharter(self._plan.charter, ()), os.urandom(32), self._passcode, contacts)
        )
        self._signed, self._table = charter, table
        self.mesh.send(self._opener, Assent(sign_charter(self.machine.identity, table)))

    def _begin(self, founding: SignedCharter) -> None:
        room, table = decode_charter(founding.charter).room, table_id(founding.charter)
        if room != self._room or self._table not in (None, table):
            raise Refusal(LobbyEnded.FOUL_PLAY())
        # The seed, if this profile has one for the table, is in the store. Without it, it can only watch.
        self.machine.sit_down(TableData(founding, None, self._passcode), self.name)


def _grants(given: tuple[SeatWish, ...], asked: tuple[SeatWish, ...]) -> bool:
    """A role may have been left to the lot, as happens when the opener changes the game."""
    return len(given) == len(asked) and all(
        got in (wish, replace(wish, role=None)) for got, wish in zip(given, asked, strict=True)
    )
