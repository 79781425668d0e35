"""The opener's side of a lobby: it keeps the plan, and gathers the signatures that start the game."""

import asyncio
import os
from collections.abc import Iterable

from msgspec.structs import replace

from p2p import limits, wire
from p2p.admission import Admission, Advert, turned_away
from p2p.charter import (
    Charter,
    FullCharter,
    Particulars,
    Peer,
    SeatPlan,
    SignedCharter,
    Terms,
    sign_charter,
    signed_charter,
    spell_terms,
    table_id,
)
from p2p.intents import Amend, ChooseRole, Intent, Lock, RemoveGuest, Sit, Stand, Start
from p2p.messages import Assent, Declined, LinkMessage, Onlooker, Plan, Propose, SeatWish, Why, Wish
from p2p.rooms.room import Machine, NotNow, Party, Room
from p2p.rooms.seating import ids_of, lobby_of, reseat, tidy_passcode
from p2p.store import TableData
from p2p.text import check_text, tidy
from p2p.versions import rules_digest
from rules.phrases import Refusal
from rules.registry import find_game
from rules.setup import BadSetup

_SIGNING_SECONDS = 10.0


def tidy_terms(terms: Terms) -> Terms:
    timer = max(0, min(terms.timer, limits.TURN_TIMER_SECONDS))
    return spell_terms(replace(terms, name=tidy(terms.name, limits.TABLE_NAME_CHARACTERS), timer=timer))


class HostedLobby(Room):
    def __init__(
        self, machine: Machine, terms: Terms, party: Party, machines: int | None, banned: Iterable[bytes] = ()
    ) -> None:
        """With `machines`, the game starts as soon as that many have sat down."""
        self._room = os.urandom(16)
        super().__init__(machine, self._room, party.name)
        self._terms = tidy_terms(terms)
        self._passcode = party.passcode
        self._party = party.id or os.urandom(16)
        self._machines = machines
        self._banned = set(banned)
        self._wishes = {self.key: Wish(os.urandom(16), party.name, party.seats)}
        self._signatures: dict[bytes, bytes] | None = None
        self._signing_ends: asyncio.TimerHandle | None = None
        self._charter = self._draw_up(self._wishes)
        if machines == 1:
            self._charter.opening()

    @property
    def charter(self) -> Charter:
        return self._charter

    def open(self) -> None:
        self._replan()

    def close(self) -> None:
        self._stop_waiting()
        if self._signatures is not None and len(self._signatures) < len(self._charter.peers):
            self.broadcast(Declined(Why.NO_TABLE))  # Those who have signed need not wonder if it began.

    def _stop_waiting(self) -> None:
        if self._signing_ends:
            self._signing_ends.cancel()

    def door(self) -> Admission:
        charter, terms = self._charter, self._terms
        taken, seats = len(charter.seats), charter.game.seats[-1]
        if self._machines:
            seats = min(seats, taken + self._machines - len(charter.peers))
        advert = Advert(
            self._room, terms.game, charter.rules, taken, seats, bool(self._passcode), False, terms.spectators
        )
        # Guests are no members yet: they stay within a stranger's limits until the game starts.
        return Admission(self._room, frozenset(), terms.name, advert, self._passcode, frozenset(self._banned))

    def link(self, key: bytes) -> None:
        pass  # A guest speaks first.

    def unlink(self, key: bytes) -> None:
        if key in self._wishes and key not in (self._signatures or ()):
            self._forget(key)

    def take(self, key: bytes, message: LinkMessage) -> None:
        match message:
            case Wish():
                self._consider(key, message)
            case Assent(signature) if self._signatures is not None and self._charter.peer_of(key) is not None:
                if signed_charter(key, table_id(wire.encode(self._charter)), signature):
                    self._signatures[key] = signature
                    self._found_if_signed()

    def do(self, intent: Intent) -> None:
        if self._signatures is not None:
            raise Refusal(NotNow.STARTING())
        match intent:
            case Sit() | Stand() | ChooseRole():
                self._take_seats(reseat(self._charter, self.key, intent))
            case Amend(terms):
                self._terms = tidy_terms(terms)
                self._replan()
            case Lock(passcode):
                self._lock(tidy_passcode(passcode))
            case RemoveGuest(key) if key != self.key:
                self._banned.add(key)
                self._dismiss(key, Why.REMOVED)
            case Start():
                self._propose()
            case _:
                raise Refusal(NotNow.NOT_HERE())

    def _lock(self, passcode: str) -> None:
        """A caller that has sent no wish is not shown, so the opener could not remove it first."""
        self._passcode = passcode
        if passcode:
            for key in set(self.mesh.linked).difference(self._wishes):
                self._dismiss(key, Why.PASSCODE_NEEDED)
        self._replan()

    def _take_seats(self, seats: tuple[SeatWish, ...]) -> None:
        if not seats:
            raise Refusal(NotNow.LAST_SEAT())
        wish = replace(self._wishes[self.key], seats=seats)
        if why := self._objection(self.key, wish):
            raise turned_away(why)
        self._wishes[self.key] = wish
        self._replan()

    def _consider(self, key: bytes, wish: Wish) -> None:
        try:
            for name in (wish.name, *(seat.name for seat in wish.seats)):
                check_text(name, limits.NAME_CHARACTERS)
        except Refusal:
            self._dismiss(key, Why.REMOVED)
            return
        old = self._wishes.get(key)
        if self._signatures is not None and (old is None or not old.seats):
            if wish.seats:
                self.mesh.send(key, Declined(Why.STARTED))
            else:
                self._wishes[key] = wish
            return
        if why := self._objection(key, wish):
            self.mesh.send(key, Declined(why))
        else:
            self._wishes[key] = wish
            self._replan()

    def _objection(self, key: bytes, wish: Wish) -> Why | None:
        old = self._wishes.get(key)
        if len(wish.seats) <= (len(old.seats) if old else 0):
            return None
        charter = self._draw_up({**self._wishes, key: wish})
        if len(charter.seats) > charter.game.seats[-1] or len(charter.peers) > (
            self._machines or limits.PEERS
        ):
            return Why.FULL
        if old is None and any(seat.role for seat in wish.seats):
            try:
                charter.opening()
            except Refusal as refusal:
                return None if refusal.reason.code is BadSetup.SEAT_COUNT else Why.ROLE
        return None

    def _dismiss(self, key: bytes, why: Why) -> None:
        self.mesh.send(key, Declined(why))
        self.mesh.hang_up(key)
        self._forget(key)

    def _forget(self, key: bytes) -> None:
        wish = self._wishes.pop(key, None)
        if wish and (wish.seats or self._signatures is None):
            self._replan()

    def _draw_up(self, wishes: dict[bytes, Wish]) -> Charter:
        game = find_game(self._terms.game)
        roles = {role.code for role in game.roles}
        seated = {key: wish for key, wish in wishes.items() if wish.seats}
        seats = (
            SeatPlan(seat.name, peer, seat.bot, seat.role if seat.role in roles else None)
            for peer, wish in enumerate(seated.values())
            for seat in wish.seats
        )
        peers = tuple(Peer(key, wish.nonce) for key, wish in seated.items())
        people = tuple(one for key, wish in seated.items() for one in ids_of(key, wish.seats))
        given = Particulars(rules_digest(game), self._party, people)
        return FullCharter(wire.PROTOCOL, game.version, self._room, self._terms, peers, tuple(seats), given)

    def _replan(self) -> None:
        if self._signatures is not None:
            self._call_off()
        self._charter = self._draw_up(self._wishes)
        watchers = tuple(Onlooker(key, wish.name) for key, wish in self._wishes.items() if not wish.seats)
        plan = Plan(wire.encode(self._charter), watchers, self._passcode)
        for key in self._wishes:
            self.mesh.send(key, plan)
        lobby = lobby_of(plan, self.key, self.mesh.addresses)
        self.machine.tell(lobby)
        if len(self._charter.peers) == self._machines and lobby.obstacle is None:
            self._propose()

    def _propose(self) -> None:
        self._charter.opening()
        table = table_id(wire.encode(self._charter))
        self._signatures = {self.key: sign_charter(self.machine.identity, table)}
        self._signing_ends = asyncio.get_running_loop().call_later(_SIGNING_SECONDS, self._give_up_on_signers)
        for peer in self._charter.peers:
            self.mesh.send(peer.key, Propose(table))
        self._found_if_signed()

    def _call_off(self) -> None:
        """The opener's signature has not left this machine, so its nonce is still fresh."""
        self._stop_waiting()
        self._signatures = None
        present = {self.key, *self.mesh.linked}
        self._wishes = {key: wish for key, wish in self._wishes.items() if key in present}

    def _give_up_on_signers(self) -> None:
        for peer in self._charter.peers:
            if peer.key not in (self._signatures or ()):
                self.mesh.hang_up(peer.key)
        self._replan()

    def _found_if_signed(self) -> None:
        peers = self._charter.peers
        if self._signatures is None or len(self._signatures) < len(peers):
            return
        if not self._terms.spectators:
            for key in set(self.mesh.linked).difference(self._signatures):
                self._dismiss(key, Why.NO_SPECTATORS)
        founding = SignedCharter(
            wire.encode(self._charter), tuple(self._signatures[peer.key] for peer in peers)
        )
        self.machine.sit_down(TableData(founding, os.urandom(32), self._passcode), self.name)
