"""The link messages about who is at a seat. None of them is part of the log, or of protocol 1."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from msgspec import Meta

from p2p import limits
from p2p.core.statements import Signed
from p2p.core.view import Person
from p2p.wire import Bytes16, Bytes32, Count, Plain, Tagged

__all__ = [
    "Appeal",
    "Appealed",
    "Borrow",
    "Bulletin",
    "Denial",
    "Denied",
    "Direct",
    "Direction",
    "Elapsed",
    "Lent",
    "Moved",
    "News",
    "Posted",
    "Reader",
    "SeatMessage",
    "SeatNote",
    "Sketch",
    "Sketched",
    "Spell",
]

Milliseconds: TypeAlias = Annotated[int, Meta(ge=0, le=limits.ELAPSED_SECONDS * 1000)]


class Spell(Plain, frozen=True):
    """A pause or a call for a stand-in. It holds no time: each machine times it from its first sight."""

    id: Bytes16
    by: Count
    """The seat of whoever asked for it."""


class SeatNote(Plain, frozen=True):
    seat: Count
    borrower: Person | None = None
    vacant: bool = False
    """The borrower is out of reach, so somebody else may ask for the seat."""
    stand_in: bool = False
    resigning: bool = False
    call: Spell | None = None


class Reader(Plain, frozen=True):
    """Somebody who has been lent a seat at some time, and so has seen its cards."""

    person: Bytes16
    seat: Count


class News(Plain, frozen=True):
    """All that a machine has to say about the seats that it hosts."""

    seats: Annotated[tuple[SeatNote, ...], Meta(max_length=limits.PEERS)] = ()
    readers: Annotated[tuple[Reader, ...], Meta(max_length=limits.LOANS)] = ()
    pause: Spell | None = None
    ended: Annotated[tuple[Bytes16, ...], Meta(max_length=limits.PEERS)] = ()
    """The pauses of others that this machine has ended."""


class Bulletin(Tagged, frozen=True, tag="curtains/seats"):
    """It replaces those of its author with lower serials."""

    table: Bytes32
    author: Count
    serial: Count
    news: News


class Posted(Tagged, frozen=True, tag="posted"):
    signed: Signed
    """A `Bulletin`."""


class Appeal(Tagged, frozen=True, tag="curtains/appeal"):
    """A nudge, or a call for a stand-in, to a seat that is awaited at this step."""

    table: Bytes32
    author: Bytes32
    nonce: Bytes16
    step: Count
    seat: Count
    for_stand_in: bool
    by: Count | str
    """The author's own seat, or the name of one who only watches."""


class Appealed(Tagged, frozen=True, tag="appealed"):
    signed: Signed
    """An `Appeal`."""


class Sketch(Tagged, frozen=True, tag="curtains/sketch"):
    """How far somebody has come with her move at this head. It replaces those with lower serials."""

    table: Bytes32
    author: Bytes32
    head: Bytes32
    seat: Count
    serial: Count
    actions: Annotated[bytes, Meta(max_length=limits.SKETCH_BYTES)]


class Sketched(Tagged, frozen=True, tag="sketched"):
    signed: Signed
    """A `Sketch`."""


class Elapsed(Tagged, frozen=True, tag="elapsed"):
    """On a new link: how long the sender's clocks have run, so that a latecomer's show the same."""

    head: Bytes32
    turn: Milliseconds
    move: Milliseconds
    spells: Annotated[tuple[tuple[Bytes16, Milliseconds], ...], Meta(max_length=2 * limits.PEERS)]


class Borrow(Tagged, frozen=True, tag="borrow"):
    """To a seat's machine. With `again`, the sender holds the seat already, and is back on a new link."""

    seat: Count
    name: str
    again: bool


class Lent(Tagged, frozen=True, tag="lent"):
    """To the borrower alone: each slot that the seat has been dealt, with its card."""

    seat: Count
    faces: tuple[tuple[Count, Count], ...]


class Moved(Tagged, frozen=True, tag="moved"):
    """The borrower's move for the state at this head, encoded as in the log."""

    seat: Count
    head: Bytes32
    actions: Annotated[bytes, Meta(max_length=limits.BORROWED_MOVE_BYTES)]


class Direction(StrEnum):
    GIVE_UP = "give up"
    GIVE_BACK = "give back"
    STAND_IN = "stand in"
    TAKE_BACK = "take back"
    PAUSE = "pause"
    GO_ON = "go on"


class Direct(Tagged, frozen=True, tag="direct"):
    """What else a borrower has the seat's machine do. `GIVE_BACK` also withdraws a request."""

    seat: Count
    direction: Direction


class Denial(StrEnum):
    """`p2p.rooms.seat_refusals` has the words."""

    NOT_FREE = "not free"
    PLAYING = "playing"
    KNOWS_CARDS = "knows cards"
    ASKED_FOR = "asked for"
    DECLINED = "declined"
    UNANSWERED = "unanswered"
    TOO_OFTEN = "too often"
    TAKEN_BACK = "taken back"
    MOVE = "move"
    PAUSE = "pause"


class Denied(Tagged, frozen=True, tag="denied"):
    """To a borrower. All but `MOVE` and `PAUSE` mean that the seat is not hers."""

    seat: Count
    why: Denial


SeatMessage: TypeAlias = Posted | Appealed | Sketched | Elapsed | Borrow | Lent | Moved | Direct | Denied
