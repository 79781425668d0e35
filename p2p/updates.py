"""What the client tells a player. All of it is immutable, so it can cross to another thread."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeAlias

from bots.bot import Level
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
from p2p.party_messages import Device
from rules.game import Seat
from rules.phrases import Message

if TYPE_CHECKING:
    from p2p.standings import Standings

__all__ = [
    "Absence",
    "Chat",
    "Checked",
    "Closed",
    "Closing",
    "Contribution",
    "Device",
    "Finding",
    "Frame",
    "Guest",
    "Listing",
    "Lobby",
    "Nudged",
    "Party",
    "Paused",
    "Person",
    "SeatRequest",
    "StandInCall",
    "Station",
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
    mine: bool = False
    """Whether this profile has a seat there, or is of the party. It is let back in without a passcode."""
    party: bool = False
    """Whether whoever joins to `stay` is let in even if it is full or playing, to wait for a seat."""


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
    passcode: str = field(default="", repr=False)


@dataclass(frozen=True, slots=True)
class Station:
    """A machine of a party. One without guests only watches."""

    key: bytes
    name: str
    away: bool = False
    stage: bool = False
    playing: bool = False
    in_lobby: bool = True
    """False while it is at a table, or still looks at the end of one."""
    lacks_results: bool = False
    """Whether it has checked fewer of the party's games than this machine."""


@dataclass(frozen=True, slots=True)
class Guest:
    """A person or a bot at a party."""

    id: bytes
    """As in a charter's people, and in the standings."""
    name: str
    """For showing: equal names are told apart."""
    badge: int
    station: bytes
    device: Device = Device.LAPTOP
    bot: Level | None = None
    role: str | None = None
    ready: bool = True
    sits_out: bool = False
    """By her own choice."""
    seat: Seat | None = None
    """Hers in the next game, as things stand."""
    is_owner: bool = False
    """Whether her machine goes by her name."""


@dataclass(frozen=True, slots=True)
class Party:
    """The evening. Told at every change, in the lobby and at a table alike, to those who asked to `stay`."""

    id: bytes
    me: bytes
    """The key of this machine."""
    host: bytes
    lobby: Lobby
    """The next game, and how to get in. Its charter may have no seat yet, and none for the host."""
    stations: tuple[Station, ...]
    guests: tuple[Guest, ...]
    standings: "Standings"
    """Of the results, with each person under her badge."""
    games: tuple[bytes, ...] = ()
    """The id of every table that has begun, in order."""
    results: tuple[Table, ...] = field(default=(), repr=False)
    """Those that have ended, as far as this machine has checked them."""
    planned: int = 0
    """How many games the first host meant to play, or 0."""
    playing: bool = False
    starting: bool = False
    ended: bool = False

    @property
    def host_is_away(self) -> bool:
        return self.station(self.host).away

    def station(self, key: bytes) -> Station:
        return next((one for one in self.stations if one.key == key), Station(key, "?", away=True))


@dataclass(frozen=True, slots=True)
class Chat:
    name: str
    text: str
    seated: bool
    """False for a spectator, whose name is only their own word."""
    mine: bool
    peer: int | None = field(default=None, compare=False)
    """The author among the charter's peers."""
    author: bytes = field(default=b"", compare=False)
    """At a party: the key of the author's machine."""
    person: bytes | None = field(default=None, compare=False)
    badge: int | None = field(default=None, compare=False)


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


Update: TypeAlias = Tables | Lobby | Party | Table | Chat | Nudged | Trouble | Closed
