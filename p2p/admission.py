"""Who may come in: what a machine says of its table to any caller, and whom it turns away."""

from dataclasses import dataclass, field

from p2p import wire
from p2p.messages import Why
from p2p.wire import Bytes16, Count, Plain
from rules.phrases import Phrase, Refusal


class TurnedAway(Phrase):
    NO_TABLE = "No such table is open on that machine."
    REMOVED = "The table’s opener has removed you."
    FULL = "Every seat at that table is taken."
    ROLE = "That role cannot be had at this table."
    STARTED = "That game has already started. You can still ask to watch it."
    NO_SPECTATORS = "That table lets no spectators in."
    CROWDED = "That table has all the spectators that it can take."
    PASSCODE_NEEDED = "That table needs a passcode."
    WRONG_PASSCODE = "That is not the table’s passcode."
    TOO_MANY_TRIES = "Too many wrong passcodes have been tried. Wait ten seconds."
    NOT_LOCKED = "That table has no passcode, so it may not be the one that you mean."
    IMPOSTOR = "The machine at {address} is not the one that was expected."
    UNREACHABLE = "Nothing answers at {address}. {cause}"
    GARBLED = "The machine at {address} does not speak this game’s protocol."
    BAD_ADDRESS = "“{address}” is not an address. Write it like 192.168.1.20 or 192.168.1.20:{port}."


def turned_away(why: Why) -> Refusal:
    return Refusal(TurnedAway[why.name]())


class Advert(Plain, frozen=True):
    """A table as it is described to anyone who calls."""

    room: Bytes16
    game: str
    rules: Count
    taken: Count
    seats: Count
    locked: bool
    started: bool
    spectators: bool


class FullAdvert(Advert, frozen=True):
    """An advert from protocol 2 on. A single table sends the short one."""

    party: bool = False


@dataclass(frozen=True, slots=True)
class Admission:
    """A room's terms of entry at one moment."""

    room: bytes
    members: frozenset[bytes] = frozenset()
    """Keys that come in unasked."""
    name: str = ""
    poster: Advert | None = None
    """None if nobody else may come in."""
    passcode: str = field(default="", repr=False)
    banned: frozenset[bytes] = frozenset()
    protocol: int = wire.PROTOCOL
    """That of the room's table, which all its links speak."""
    known: frozenset[bytes] = frozenset()
    """A party's machines. They come in unasked too, but stay within a stranger's limits."""
    table_room: bytes | None = None
    """That of a party's table, by which a machine asks that knows only the table."""
    is_party: bool = False

    @property
    def rooms(self) -> tuple[bytes, ...]:
        return (self.room, self.table_room) if self.table_room else (self.room,)

    def knows(self, key: bytes) -> bool:
        return key in self.members or key in self.known

    def objection(self, key: bytes, room: bytes, *, watch: bool) -> Why | None:
        """Why a caller may not come in, whatever passcode it has."""
        if room not in self.rooms:
            return Why.NO_TABLE
        if self.knows(key):
            return None
        if self.poster is None:
            return Why.NO_TABLE
        if key in self.banned:
            return Why.REMOVED
        if self.is_party:
            return None  # Whoever comes late waits for the next game.
        if not self.poster.spectators and (watch or self.poster.started):
            return Why.NO_SPECTATORS
        return Why.STARTED if self.poster.started and not watch else None


Poster = Advert  # As released.
Door = Admission  # As released.
