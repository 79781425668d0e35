"""The host's part in a party: it keeps the roll, and gathers the signatures that start each game."""

import asyncio
import os
import time
from collections.abc import Callable, Collection
from contextlib import suppress

from msgspec.structs import replace

from p2p import limits, wire
from p2p.charter import Charter, SignedCharter, Terms, signed_charter, table_id
from p2p.intents import Amend, EndParty, Lock, RemoveGuest, Start
from p2p.messages import Declined, Why
from p2p.party_messages import Bring, Mark, Member, Presence, Roll, person_id
from p2p.rooms.host import tidy_terms
from p2p.rooms.party.roll import (
    NoStart,
    check_bring,
    draw_up,
    entrants,
    is_running,
    line_up,
    member_of,
    obstacle,
    plays_now,
    present,
)
from p2p.rooms.room import Machine, NotNow
from p2p.rooms.seating import tidy_passcode
from p2p.updates import Trouble
from p2p.versions import rules_digest
from rules.phrases import Refusal
from rules.registry import find_game
from rules.setup import BadSetup

__all__ = ["Keeper", "Order", "first_roll"]

Order = Amend | Lock | RemoveGuest | Start | EndParty

_SIGNING_SECONDS = 10.0
_REPORT_SECONDS = 4.0
_PROBE_PAUSES = (0.0, 2.0, 10.0, 30.0)
"""A firewall may be waiting for its owner's click."""


def first_roll(key: bytes, terms: Terms, passcode: str, planned: int, machines: int) -> Roll:
    terms = tidy_terms(terms)
    game, party, room = find_game(terms.game), os.urandom(16), os.urandom(16)
    return Roll(
        party,
        key,
        terms,
        game.version,
        rules_digest(game),
        passcode,
        room,
        planned=planned,
        machines=machines,
    )


class Keeper:
    def __init__(
        self, machine: Machine, roll: Roll, changed: Callable[[], None], hang_up: Callable[[bytes], None]
    ) -> None:
        """Takes a new roll, its own after a restart, or another host's. Everybody must report afresh."""
        self._machine, self._mesh, self._key = machine, machine.mesh, machine.identity.key
        self._changed, self._hang_up = changed, hang_up
        self._heard: dict[bytes, int] = {}
        self._probes: dict[bytes, asyncio.Task[None]] = {}
        self._signatures: dict[bytes, bytes] = {}
        self._signing_ends = 0.0
        self.roll = replace(roll, host=self._key, takeovers=roll.takeovers + (roll.host != self._key))
        for member in present(roll):
            self._amend(member.key, presence=Presence.EXPECTED)
        self._expected_until = time.monotonic() + _REPORT_SECONDS
        self._draw_afresh()

    def close(self) -> None:
        for probe in self._probes.values():
            probe.cancel()

    def wanted(self) -> Collection[bytes]:
        """One of those who are away may be hosting the others."""
        away = (
            member for member in self.roll.members if member.presence in (Presence.EXPECTED, Presence.AWAY)
        )
        return [member.key for member in away if member.said.stays and not self.roll.ended]

    def yields_to(self, rival: Roll) -> bool:
        """Of two hosts of one party, exactly one gives way. With most machines behind it, it never does."""

        def rank(roll: Roll) -> tuple[bool, int, int, int, bytes]:
            here, expected = (
                len(present(roll)),
                sum(one.presence is not Presence.GONE for one in roll.members),
            )
            return here > 1 and 2 * here > expected, len(roll.games), here, -roll.takeovers, roll.host

        return not rank(self.roll)[0] and rank(rival) > rank(self.roll)

    def link(self, key: bytes) -> None:
        self._heard.pop(key, None)  # It may have restarted.

    def lose(self, key: bytes, *, for_good: bool = False) -> None:
        """A machine that came for one game has left, once its program has."""
        self._heard.pop(key, None)
        if (member := member_of(self.roll, key)) and member.presence is not Presence.GONE:
            is_gone = for_good or (not member.said.stays and key in self._mesh.hung_up)
            self._amend(key, presence=Presence.GONE if is_gone else Presence.AWAY)

    def hear(self, key: bytes, said: Bring) -> Why | None:
        """Enter what a machine says of itself, or return why not."""
        if said.serial < self._heard.get(key, 0):
            return None
        try:
            check_bring(said)
        except Refusal:
            return Why.REMOVED
        old = member_of(self.roll, key)
        member = (
            replace(old, said=said, presence=Presence.HERE)
            if old
            else Member(key, said, reachable=key == self._key)
        )
        if key in self.roll.banned:
            return Why.REMOVED
        if (roll := _with_member(self.roll, member)) is None:
            return Why.FULL if said.people else Why.CROWDED
        if why := _objection(roll, member, old):
            return why
        self.roll, self._heard[key] = roll, said.serial
        if not member.reachable and (old is None or old.presence is not Presence.HERE):
            self._probe(key)
        return None

    def do(self, order: Order) -> None:
        """Raises `Refusal`."""
        if self.roll.starting:
            raise Refusal(NotNow.STARTING())
        match order:
            case Amend(terms):
                terms = tidy_terms(terms)
                game = find_game(terms.game)
                self.roll = replace(
                    self.roll, terms=terms, rules=game.version, rules_digest=rules_digest(game)
                )
            case Lock(passcode):
                self._lock(tidy_passcode(passcode))
            case RemoveGuest(key):
                # The last to say that it is playing may be lying, and would hold up the party for good.
                playing = [one.key for one in present(self.roll) if plays_now(self.roll, one)]
                if key == self._key or (key in playing and len(playing) > 1):
                    raise Refusal(NotNow.NOT_HERE())
                self.ban(key)
            case Start(anyway):
                self._start(anyway)
            case EndParty():
                self.roll = replace(self.roll, ended=True)

    def ban(self, key: bytes) -> None:
        if key not in self.roll.banned and key != self._key:
            self.roll = replace(self.roll, banned=(*self.roll.banned, key)[-limits.PARTY_BANS :])
            self.lose(key, for_good=True)
            self.turn_away(key, Why.REMOVED)

    def turn_away(self, key: bytes, why: Why) -> None:
        self._mesh.send(key, Declined(why))
        if (member := member_of(self.roll, key)) is None or member.presence is not Presence.HERE:
            self._hang_up(key)
        elif why is Why.REMOVED:
            self.ban(key)

    def give_up_expecting(self) -> None:
        for member in self.roll.members:
            if member.presence is Presence.EXPECTED and time.monotonic() > self._expected_until:
                self.lose(member.key)

    def assent(self, key: bytes, signature: bytes) -> None:
        if self.roll.proposed and signed_charter(key, self.roll.proposed, signature):
            self._signatures[key] = signature

    def advance(self) -> SignedCharter | None:
        """Bring a start one step nearer, or call it off. Returns the charter once all have signed it."""
        roll = self.roll
        if not roll.starting and roll.machines and not roll.games:
            with suppress(Refusal):
                if len(draw_up(roll).peers) >= roll.machines:
                    self._start(anyway=False)
        if not (roll := self.roll).starting:
            return None
        plan = draw_up(roll)
        charter, keys = wire.encode(plan), [peer.key for peer in plan.peers]
        if obstacle(roll) or roll.proposed not in (None, table_id(charter)):
            self._call_off(())
        elif self._signatures.keys() >= set(keys):
            self.note_game(plan, table_id(charter))
            return SignedCharter(charter, tuple(self._signatures[key] for key in keys))
        elif time.monotonic() > self._signing_ends:
            stale = [one.member.key for one in line_up(roll) if one.member.said.room != roll.room]
            self._call_off(set(keys).difference(self._signatures) if roll.proposed else stale)
        elif roll.proposed is None and all(one.member.said.room == roll.room for one in line_up(roll)):
            self.roll = replace(roll, proposed=table_id(charter))
            self._changed()
        return None

    def note_game(self, charter: Charter, table: bytes) -> None:
        """A game of the party has begun."""
        roll, people = self.roll, charter.particulars.people
        games = (*roll.games, table)[-limits.PARTY_GAMES :]
        marks = tuple(
            Mark(mark.person, len(games), mark.games + 1) if mark.person in people else mark
            for mark in roll.marks
        )
        members = tuple(replace(one, seated=charter.peer_of(one.key) is not None) for one in roll.members)
        self.roll = replace(roll, games=games, marks=marks, members=members)
        self._draw_afresh()

    def _start(self, anyway: bool) -> None:
        roll = self.roll
        if (waiting := [one.said.name for one in line_up(roll) if not one.is_ready]) and not anyway:
            raise Refusal(obstacle(roll) or NoStart.NOT_READY(names=tuple(waiting)))
        if reason := obstacle(starting := replace(roll, starting=True)):
            raise Refusal(reason)
        self.roll, self._signatures = starting, {}
        self._signing_ends = time.monotonic() + _SIGNING_SECONDS

    def _call_off(self, silent: Collection[bytes]) -> None:
        for key in silent:
            self._hang_up(key)
        self._draw_afresh()
        self._machine.tell(Trouble(NoStart.CALLED_OFF()))
        self._changed()

    def _draw_afresh(self) -> None:
        """A machine signs one charter for a nonce, and a new room asks each for a new one."""
        self.roll = replace(self.roll, room=os.urandom(16), starting=False, proposed=None)

    def _lock(self, passcode: str) -> None:
        """Whoever has left is not shown, so the host could not remove it first. It is forgotten instead."""
        roll, members = self.roll, self.roll.members
        if passcode not in ("", roll.passcode):
            members = tuple(
                one
                for one in members
                if one.presence is not Presence.GONE or (one.seated and is_running(roll))
            )
        self.roll = replace(roll, passcode=passcode, members=members)

    def _amend(self, key: bytes, **changes: object) -> None:
        members = tuple(replace(one, **changes) if one.key == key else one for one in self.roll.members)
        self.roll = replace(self.roll, members=members)

    def _probe(self, key: bytes) -> None:
        async def call_back() -> None:
            for pause in _PROBE_PAUSES:
                await asyncio.sleep(pause)
                with suppress(Refusal):
                    if addresses := self._mesh.addresses_of(key):
                        (await self._mesh.call(addresses, key)).link.abort()
                        self._amend(key, reachable=True)
                        self._changed()
                        return

        if key not in self._probes:
            self._probes[key] = asyncio.create_task(call_back())
            self._probes[key].add_done_callback(lambda _: self._probes.pop(key))


def _with_member(roll: Roll, member: Member) -> Roll | None:
    """With a badge for each of its people. To make room, those who have left are forgotten."""
    members = [member if one.key == member.key else one for one in roll.members]
    members += [] if member in members else [member]
    absent = [one for kind in (Presence.GONE, Presence.AWAY) for one in members if one.presence is kind]
    while (
        len(members) > limits.PARTY_MACHINES
        or sum(len(one.said.people) for one in members) > limits.PARTY_PEOPLE
    ):
        if not absent:
            return None
        members.remove(absent.pop(0))
    listed = {person_id(one.key, person.tag) for one in members for person in one.said.people}
    marks = list(roll.marks)
    for person in (person_id(member.key, one.tag) for one in member.said.people):
        if all(mark.person != person for mark in marks):
            badge = _free_badge(marks, listed)
            marks[badge : badge + 1] = [Mark(person)]
    return replace(roll, members=tuple(members), marks=tuple(marks))


def _free_badge(marks: list[Mark], listed: set[bytes]) -> int:
    """Whoever has played keeps hers for the standings, for as long as there are others to give."""
    spare = [badge for badge, mark in enumerate(marks) if mark.person not in listed]
    unused = [badge for badge in spare if not marks[badge].games]
    return unused[0] if unused else len(marks) if len(marks) < limits.PARTY_PEOPLE else spare[0]


def _objection(roll: Roll, member: Member, old: Member | None) -> Why | None:
    """A machine that came for one game cannot wait for its turn, so it gets its seats or a refusal."""
    said, is_new = member.said, old is None or old.presence is Presence.GONE
    if is_new and not (said.people or said.stage or roll.terms.spectators or member.key == roll.host):
        return Why.NO_SPECTATORS
    if said.stays or member.seated or len(said.people) <= (0 if is_new or not old else len(old.said.people)):
        return None
    plan = draw_up(roll)
    willing = [one for one in entrants(roll) if one.member in present(roll) and not one.said.sits_out]
    if len(willing) > plan.game.seats[-1] or (
        not roll.games and len(plan.peers) > (roll.machines or limits.PEERS)
    ):
        return Why.FULL
    if is_new and any(one.role for one in said.people):
        try:
            plan.opening()
        except Refusal as refusal:
            return None if refusal.reason.code is BadSetup.SEAT_COUNT else Why.ROLE
    return None
