"""Everything that travels over a link once its handshake is done, besides the table core's own messages."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from msgspec import Meta

from bots.bot import Level
from p2p import limits
from p2p.charter import SignedCharter
from p2p.core.messages import TableMessage
from p2p.core.statements import Signed
from p2p.party_messages import PartyMessage
from p2p.places import Address as Address
from p2p.places import Contact as Contact
from p2p.places import Passcode as Passcode
from p2p.seat_messages import SeatMessage
from p2p.wire import Bytes16, Bytes32, Bytes64, Plain, Tagged


class SeatWish(Plain, frozen=True):
    name: str
    bot: Level | None = None
    role: str | None = None


class Wish(Tagged, frozen=True, tag="wish"):
    """A guest to the opener: all the seats that it wants. With none, it watches under this name."""

    nonce: Bytes16
    name: str
    seats: Annotated[tuple[SeatWish, ...], Meta(max_length=limits.PEERS)]


class Onlooker(Plain, frozen=True):
    key: Bytes32
    name: str


class Plan(Tagged, frozen=True, tag="plan"):
    """The opener to its guests: the lobby as it stands."""

    charter: Annotated[bytes, Meta(max_length=limits.SIGNED_BYTES)]
    watchers: Annotated[tuple[Onlooker, ...], Meta(max_length=limits.SPECTATORS + limits.PEERS)]
    passcode: Passcode
    """Guests need it to let spectators in later."""


class Propose(Tagged, frozen=True, tag="propose"):
    """The opener asks for signatures on the last plan, which has this table id."""

    table: Bytes32


class Assent(Tagged, frozen=True, tag="assent"):
    signature: Bytes64


class Founded(Tagged, frozen=True, tag="founded"):
    """The first message on every link of a started table."""

    founding: SignedCharter


class Why(StrEnum):
    """Why a machine is turned away. `p2p.admission` has the words."""

    NO_TABLE = "no table"
    REMOVED = "removed"
    FULL = "full"
    ROLE = "role"
    STARTED = "started"
    NO_SPECTATORS = "no spectators"
    CROWDED = "crowded"
    PASSCODE_NEEDED = "passcode needed"
    WRONG_PASSCODE = "wrong passcode"
    TOO_MANY_TRIES = "too many tries"


class Declined(Tagged, frozen=True, tag="declined"):
    why: Why


class Contacts(Tagged, frozen=True, tag="contacts"):
    """Where the sender listens, and where it last reached the others."""

    contacts: Annotated[tuple[Contact, ...], Meta(max_length=limits.ADDRESSES_PER_PEER + limits.PEERS)]


class Said(Tagged, frozen=True, tag="said"):
    signed: Signed


class Invite(Tagged, frozen=True, tag="invite"):
    """After the end: a peer has opened a lobby for another game."""

    opener: Bytes32
    addresses: Annotated[tuple[Address, ...], Meta(max_length=limits.ADDRESSES_PER_PEER)]
    passcode: Passcode


LinkMessage: TypeAlias = (
    TableMessage
    | Wish
    | Plan
    | Propose
    | Assent
    | Founded
    | Declined
    | Contacts
    | Said
    | Invite
    | SeatMessage
    | PartyMessage
)


def for_protocol(protocol: int, message: LinkMessage) -> LinkMessage:
    """The message without what that protocol cannot carry. A long address would cut a link of protocol 1."""
    match message:
        case Contacts(contacts) if protocol == 1:
            return Contacts(tuple(one for one in contacts if not one.address.is_long))
        case Invite(opener, addresses, passcode) if protocol == 1:
            return Invite(opener, tuple(one for one in addresses if not one.is_long), passcode)
    return message
