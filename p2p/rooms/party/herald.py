"""Telling the player and the disk about a party, each only when there is news."""

import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from p2p.messages import Address
from p2p.party_messages import Bring, Presence, Roll
from p2p.rooms.guest import Caution
from p2p.rooms.party.company import Company
from p2p.rooms.party.picture import picture
from p2p.rooms.party.results import Results
from p2p.rooms.party.roll import member_of
from p2p.rooms.room import Machine
from p2p.store.party import KeptParty, keep_party
from p2p.updates import Lobby, Party, Trouble
from rules.phrases import Message, Refusal

__all__ = ["Herald"]


class Herald:
    def __init__(self, machine: Machine, folder: Path, company: Company, results: Results) -> None:
        self._machine, self._mesh, self._key = machine, machine.mesh, machine.identity.key
        self._folder = folder
        self._company = company
        self._results = results
        self._shown: object = None
        self._kept: object = None
        self._party: Party | None = None
        self._lobby: Lobby | None = None
        self.was_admitted = False
        """Whether a host has had this machine on its roll."""

    def show(self, roll: Roll, *, hears_host: bool, in_lobby: bool) -> None:
        """A machine that comes back after a crash is shown the party as it was, while it looks for a host."""
        member, stays = member_of(roll, self._key), self._company.stays
        self.was_admitted |= hears_host and member is not None and member.presence is Presence.HERE
        if not (self.was_admitted or (stays and member and not hears_host)):
            return
        addresses = self._addresses_of_host(roll)
        if (gist := (roll, addresses, hears_host, in_lobby, self._results.revision)) == self._shown:
            return
        self._shown, had_host = gist, not (self._party and self._party.host_is_away)
        self._party = party = picture(roll, self._key, addresses, self._results, hears_host=hears_host)
        if stays:
            self._machine.tell(party)
        elif in_lobby and had_host and party.host_is_away:
            self._machine.tell(Trouble(Caution.HOST_AWAY()))
        before, self._lobby = self._lobby, party.lobby if in_lobby else None
        if self._lobby not in (None, before):
            self._machine.tell(party.lobby)

    def take_leave(self, reason: Message) -> None:
        """For this machine the party is over, though it is still at a table."""
        if self._party and self._company.stays:
            self._machine.tell(replace(self._party, ended=True))
            self._machine.tell(Trouble(reason))

    def keep(self, roll: Roll, said: Bring, *, left: bool) -> None:
        if not (self.was_admitted and self._company.stays):
            return
        machines = [
            (one.key, one.said.addresses, one.reachable, one.presence is Presence.GONE)
            for one in roll.members
        ]
        people = [structs.replace(one, ready=False) for one in said.people]
        gist = (
            left,
            roll.host,
            roll.games,
            roll.passcode,
            roll.terms,
            roll.banned,
            roll.ended,
            machines,
            people,
        )
        if gist != self._kept:
            self._kept, contacts = gist, self._mesh.contacts({roll.host} - {self._key})
            with suppress(Refusal):  # Without it, the party can still be joined like any other.
                keep_party(self._folder, KeptParty(roll, said, contacts, left, int(time.time())))

    def _addresses_of_host(self, roll: Roll) -> tuple[Address, ...]:
        """First the one at which this machine reaches it."""
        if roll.host == self._key:
            return self._mesh.addresses
        host = member_of(roll, roll.host)
        told = host.said.addresses if host else ()
        return tuple(dict.fromkeys((*self._mesh.addresses_of(roll.host)[:1], *told)))
