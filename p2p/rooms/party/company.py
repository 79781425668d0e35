"""The people and bots that one machine brings to a party, and what it tells the host about them."""

import os
from collections.abc import Iterable
from itertools import count

from msgspec.structs import replace

from p2p import limits
from p2p.admission import turned_away
from p2p.intents import ChooseRole, PickRole, Ready, RemovePerson, Sit, SitOut, Stand
from p2p.messages import Address, Why
from p2p.net.sockets import without_zone
from p2p.party_messages import Attendee, Bring, Device, Roll, name_tag, person_id
from p2p.rooms.party.roll import is_running, line_up
from p2p.rooms.room import NotNow
from p2p.text import tidy
from p2p.versions import find_rules
from rules.phrases import Refusal
from rules.setup import check_role

__all__ = ["Change", "Company"]

Change = Sit | Stand | ChooseRole | PickRole | Ready | SitOut | RemovePerson


class Company:
    def __init__(
        self, key: bytes, name: str, people: Iterable[Attendee] = (), *, stays: bool, stage: bool = False
    ) -> None:
        self.name = name
        self.stays = stays
        self.stage = stage
        self.people = tuple(people)
        self._key = key
        self._said: Bring | None = None
        self._games: tuple[bytes, ...] | None = None

    def change(self, intent: Change, roll: Roll) -> None:
        """Raises `Refusal`."""
        roles = find_rules(roll.terms.game, roll.rules).roles
        match intent:
            case Sit():
                self._add(intent, check_role(roles, intent.role), ready=not is_running(roll))
            case Stand(seat):
                self.change(RemovePerson(self._in_seat(seat, roll)), roll)
            case ChooseRole(seat, role):
                self.change(PickRole(self._in_seat(seat, roll), role), roll)
            case RemovePerson(person):
                gone = self._chosen(person)
                self.people = tuple(one for one in self.people if one not in gone)
            case PickRole(person, role):
                self._set(self._chosen(person), role=check_role(roles, role))
            case Ready(on, person):
                self._set(self._chosen(person), ready=on)
            case SitOut(on, person):
                self._set(self._chosen(person), sits_out=on)

    def include(self, name: str, roll: Roll) -> None:
        """Somebody who takes a seat over in mid-game is in the party for the next."""
        if self.stays and not self.stage and all(one.name != tidy(name) for one in self.people):
            self.change(Sit(name), roll)

    def named(self, person: bytes | None) -> str:
        return self.name if person is None else self._chosen(person)[0].name

    def bring(
        self, roll: Roll, addresses: Iterable[Address], *, in_lobby: bool, done: bytes | None, checked: int
    ) -> Bring:
        """The very same object for as long as there is nothing new to say."""
        if self._games is not None and self._games[-1:] != roll.games[-1:]:
            self._set(self.people, ready=False)
        self._games = roll.games
        if not self.stays:
            self._set(self.people, ready=in_lobby)
        last = self._said
        said = Bring(
            last.serial if last else 0,
            roll.room,
            last.nonce if last and last.room == roll.room else os.urandom(16),
            self.name,
            self.people,
            tuple(map(without_zone, addresses))[: limits.ADDRESSES_PER_MEMBER],
            self.stays,
            self.stage,
            in_lobby,
            done,
            checked if self.stays else limits.PARTY_GAMES,
        )
        if last is None or said != last:
            self._said = last = replace(said, serial=said.serial + 1)
        return last

    def _add(self, sit: Sit, role: str | None, *, ready: bool) -> None:
        name, tags = tidy(sit.name), {one.tag for one in self.people}
        tag = sit.tag if sit.tag is not None else self._tag_for(name, sit, tags)
        if len(tag) > 16:
            raise Refusal(NotNow.NOT_HERE())
        if tag in tags:
            self._set([one for one in self.people if one.tag == tag], name=name)
        elif len(self.people) >= limits.PEOPLE_PER_MACHINE:
            raise turned_away(Why.FULL)
        else:
            self.people += (Attendee(tag, name, sit.bot, role, sit.device, ready),)

    def _tag_for(self, name: str, sit: Sit, taken: set[bytes]) -> bytes:
        """The first person at the keyboard is the owner. Any other is known again by her name."""
        at_keyboard = not sit.bot and sit.device is Device.LAPTOP
        if at_keyboard and b"" not in taken and (name == self.name or not self._chosen(None)):
            return b""
        tags = (name_tag(name, bool(sit.bot), twin) for twin in count())
        return next(tag for tag in tags if tag not in taken)

    def _chosen(self, person: bytes | None) -> list[Attendee]:
        """That person, or with None, everybody at the keyboard."""
        if person is None:
            return [one for one in self.people if not one.bot and one.device is Device.LAPTOP]
        if found := [one for one in self.people if person_id(self._key, one.tag) == person]:
            return found
        raise Refusal(NotNow.NOT_YOUR_SEAT())

    def _set(self, chosen: Iterable[Attendee], **changes: object) -> None:
        tags = {one.tag for one in chosen}
        self.people = tuple(replace(one, **changes) if one.tag in tags else one for one in self.people)

    @staticmethod
    def _in_seat(seat: int, roll: Roll) -> bytes:
        if seat not in range(len(seated := line_up(roll))):
            raise Refusal(NotNow.NOT_YOUR_SEAT())
        return seated[seat].id
