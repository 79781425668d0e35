"""The link messages of a party. None of them is part of a table's log, and protocol 1 has none."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from msgspec import Meta

from bots.bot import Level
from crypto.hashing import digest
from p2p import limits
from p2p.charter import Terms
from p2p.places import Address, Passcode
from p2p.wire import Bytes16, Bytes32, Count, Plain, Tagged

__all__ = [
    "Attendee",
    "Bring",
    "Device",
    "Goodbye",
    "Mark",
    "Member",
    "PartyMessage",
    "Presence",
    "RecordPart",
    "Roll",
    "Tidings",
    "WantRecord",
    "name_tag",
    "person_id",
]


class Device(StrEnum):
    LAPTOP = "laptop"
    PHONE = "phone"


class Presence(StrEnum):
    HERE = "here"
    EXPECTED = "expected"
    """It was here under the last host, and has had no time to report to the new one."""
    AWAY = "away"
    """Out of reach, and expected back."""
    GONE = "gone"


class Attendee(Plain, frozen=True):
    """A person or a bot, as its machine declares it."""

    tag: Annotated[bytes, Meta(max_length=16)]
    """Tells those of one machine apart. The machine's owner has the empty one."""
    name: str
    bot: Level | None = None
    role: str | None = None
    device: Device = Device.LAPTOP
    ready: bool = False
    sits_out: bool = False


class Bring(Tagged, frozen=True, tag="bring"):
    """A machine to the host: all that it has to say of itself. Each replaces the last."""

    serial: Count
    room: Bytes16
    """That of the next table, for which the nonce is fresh."""
    nonce: Bytes16
    name: str
    people: Annotated[tuple[Attendee, ...], Meta(max_length=limits.PEOPLE_PER_MACHINE)]
    addresses: Annotated[tuple[Address, ...], Meta(max_length=limits.ADDRESSES_PER_MEMBER)]
    stays: bool
    """False for a program that knows of single games only."""
    stage: bool
    in_lobby: bool
    done: Bytes32 | None
    """The party's latest table, once this machine has no more to play there."""
    checked: Count = 0
    """How many of the party's results it holds."""


class Member(Plain, frozen=True):
    key: Bytes32
    said: Bring
    presence: Presence = Presence.HERE
    reachable: bool = False
    """Whether it has answered a call."""
    seated: bool = False
    """Whether it signed the charter of the party's latest table."""


class Mark(Plain, frozen=True):
    """What a party remembers of a person. Her badge is its place in the roll."""

    person: Bytes16
    last_game: Count = 0
    games: Count = 0


class Roll(Plain, frozen=True):
    """A party as its host keeps it. Every machine holds a copy, so that another can take over."""

    party: Bytes16
    host: Bytes32
    terms: Terms
    rules: Count
    rules_digest: Bytes32
    passcode: Passcode
    room: Bytes16
    """That of the next table. Every attempt to start gets a new one."""
    members: Annotated[tuple[Member, ...], Meta(max_length=limits.PARTY_MACHINES)] = ()
    marks: Annotated[tuple[Mark, ...], Meta(max_length=limits.PARTY_PEOPLE)] = ()
    games: Annotated[tuple[Bytes32, ...], Meta(max_length=limits.PARTY_GAMES)] = ()
    banned: Annotated[tuple[Bytes32, ...], Meta(max_length=limits.PARTY_BANS)] = ()
    planned: Count = 0
    """How many games the first host meant to play, or 0."""
    machines: Count = 0
    """With so many ready, the first game starts unasked. 0 is never."""
    takeovers: Count = 0
    starting: bool = False
    proposed: Bytes32 | None = None
    """The table for which signatures are wanted."""
    ended: bool = False


class Tidings(Tagged, frozen=True, tag="tidings"):
    """From the host, the roll itself. From any other machine, what it last heard."""

    serial: Count
    roll: Roll
    hears_host: bool


class Goodbye(Tagged, frozen=True, tag="goodbye"):
    """The sender leaves the party on purpose."""


class WantRecord(Tagged, frozen=True, tag="want record"):
    table: Bytes32
    offset: Count


class RecordPart(Tagged, frozen=True, tag="record part"):
    """With a size of 0, the sender has no finished record of that table."""

    table: Bytes32
    offset: Count
    size: Annotated[int, Meta(ge=0, le=limits.RECORD_BYTES)]
    data: Annotated[bytes, Meta(max_length=limits.RECORD_PART_BYTES)]


PartyMessage: TypeAlias = Bring | Tidings | Goodbye | WantRecord | RecordPart


def name_tag(name: str, is_bot: bool, twin: int) -> bytes:
    """Somebody besides the owner is known again by her name. `twin` tells equal names apart."""
    return digest("person", name.encode(), is_bot, twin)[:16]


def person_id(key: bytes, tag: bytes = b"") -> bytes:
    """Bound to the machine's key, so that nobody can play under another's id."""
    return (digest("person", key, tag) if tag else digest("person", key))[:16]
