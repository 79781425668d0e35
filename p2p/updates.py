"""What the client tells a player. All of it is immutable, so it can cross to another thread."""

from dataclasses import dataclass, field
from typing import TypeAlias

from p2p.charter import Charter
from p2p.core.view import (
    Absence,
    Checked,
    Closing,
    Contribution,
    Finding,
    Frame,
    Paused,
    Person,
    SeatRequest,
    StandInCall,
    Table,
    Takeover,
    Verdict,
)
from rules.game import Seat
from rules.phrases import Message

__all__ = [
    "Absence",
    "Chat",
    "Checked",
    "Closed",
    "Closing",
    "Contribution",
    "Finding",
    "Frame",
    "Listing",
    "Lobby",
    "Nudged",
    "Paused",
    "Person",
    "SeatRequest",
    "StandInCall",
    "Table",
    "Tables",
    "Takeover",
    "Trouble",
    "Update",
    "Verdict",
    "Watcher",
]


@dataclass(frozen=True, slots=True)
class Listing:
    """A table on the LAN that has just answered."""

    room: bytes
    name: str
    game: str
    """A game's code, perhaps of one that this copy lacks."""
    taken: int
    seats: int
    locked: bool
    started: bool
    spectators: bool
    key: bytes
    address: str
    problem: Message | None = None
    """Why this copy cannot join: another version, or an unknown game."""


@dataclass(frozen=True, slots=True)
class Tables:
    tables: tuple[Listing, ...]


@dataclass(frozen=True, slots=True)
class Watcher:
    key: bytes
    name: str


@dataclass(frozen=True, slots=True)
class Lobby:
    charter: Charter
    """The plan so far. Its first peer is the opener."""
    me: int | None
    """This machine among the charter's peers, or None if it only watches."""
    fingerprint: str
    """The same on every machine that sees this very plan."""
    watchers: tuple[Watcher, ...]
    obstacle: Message | None
    """Why the game cannot start yet."""
    addresses: tuple[str, ...] = ()
    locked: bool = False
    invitation: str = ""
    """The opener's addresses and key, as one word that `Join` takes."""


@dataclass(frozen=True, slots=True)
class Chat:
    name: str
    text: str
    seated: bool
    """False for a spectator, whose name is only their own word."""
    mine: bool
    peer: int | None = field(default=None, compare=False)
    """The author among the charter's peers."""


@dataclass(frozen=True, slots=True)
class Nudged:
    """Somebody has reminded a seat that the table is waiting for it. Every machine is told."""

    seat: Seat
    by: str


@dataclass(frozen=True, slots=True)
class Trouble:
    """Something could not be done. Wherever the player was, they still are."""

    reason: Message
    error: BaseException | None = None
    """Set for a bug of ours, which has been logged."""
    seat: Seat | None = None
    """Set if it concerns one seat alone, as a refused move does. It may tell of that seat's cards."""


@dataclass(frozen=True, slots=True)
class Closed:
    """This machine is at no table now: as it asked, or for this reason. Also answers a failed `Join`."""

    reason: Message | None = None


Update: TypeAlias = Tables | Lobby | Table | Chat | Nudged | Trouble | Closed
