"""What every room has: the machine that it is on, its links, and its chat."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from bots.bot import Level
from crypto.signing import Identity
from p2p.admission import Admission
from p2p.charter import Charter
from p2p.intents import Intent
from p2p.messages import Invite, LinkMessage, Said, SeatWish
from p2p.net.mesh import Mesh
from p2p.party_messages import Tidings
from p2p.rooms.chat import Chatter
from p2p.store import Store, TableData
from p2p.updates import Chat, Update
from rules.phrases import Message, Phrase

if TYPE_CHECKING:
    from p2p.rooms.session import Session


class NotNow(Phrase):
    NOT_HERE = "That cannot be done at this moment."
    OPENER_ONLY = "Only the table’s opener can do that."
    NOT_YOUR_SEAT = "That seat belongs to another machine."
    LAST_SEAT = "The opener must keep a seat."
    STARTING = "The game is starting."


@dataclass(slots=True)
class Autoplay:
    """How this machine plays when nobody is at the keyboard."""

    autopilot: Level | None = None
    """The bot that plays the seats of people too."""
    pace: float = 0.0
    drop_after: float | None = None
    drop_stalled: float | None = None
    pace_by_game: bool = False
    by_hand: Callable[[Charter], Collection[int]] = lambda _charter: ()
    """The seats that the autopilot leaves to people, such as those on phones."""


@dataclass(frozen=True, slots=True)
class Party:
    """Who this machine brings to a table."""

    name: str
    seats: tuple[SeatWish, ...]
    passcode: str = field(default="", repr=False)
    id: bytes | None = None
    """That of the games that it has played so far this evening."""
    stays: bool = False
    stage: bool = False


class Machine(Protocol):
    """The client, as a room sees it."""

    identity: Identity
    habits: Autoplay

    @property
    def mesh(self) -> Mesh: ...

    @property
    def store(self) -> Store: ...

    def tell(self, update: Update) -> None: ...

    def sit_down(self, table: TableData, name: str) -> None:
        """Go from a lobby to its table."""

    def set_table(self, table: TableData, name: str) -> "Session":
        """Store a table that begins, and make its room. Raises `Refusal`."""

    def join_party(self, introducer: bytes, tidings: Tidings, party: Party) -> None:
        """What was taken for a table is a party."""

    def keep_table_only(self) -> None:
        """Leave the party, and stay at its table."""

    def follow(self, invite: Invite, party: Party) -> None:
        """Go from a finished table to the lobby of the next game."""

    def leave_room(self, reason: Message | None = None) -> None: ...

    def report_bug(self, error: BaseException) -> None: ...

    def stop_for(self, error: Exception) -> None:
        """Leave the room because of a refusal, or of a bug of ours."""


class Room(ABC):
    def __init__(self, machine: Machine, room: bytes, name: str) -> None:
        self.machine = machine
        self.mesh = machine.mesh
        self.key = machine.identity.key
        self.name = name
        self._chatter = Chatter(machine.identity, room)

    @property
    @abstractmethod
    def charter(self) -> Charter | None: ...

    @abstractmethod
    def open(self) -> None:
        """The machine has come into this room."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def door(self) -> Admission: ...

    def wanted(self) -> Collection[bytes]:
        return ()

    @abstractmethod
    def link(self, key: bytes) -> None: ...

    @abstractmethod
    def unlink(self, key: bytes) -> None: ...

    @abstractmethod
    def take(self, key: bytes, message: LinkMessage) -> None:
        """Any message but chat. One that has no place in this room is ignored."""

    @abstractmethod
    def do(self, intent: Intent) -> None:
        """Raises `Refusal`."""

    def receive(self, key: bytes, message: LinkMessage) -> None:
        try:
            if not isinstance(message, Said):
                self.take(key, message)
            elif self.charter and (line := self._chatter.hear(key, message, self.charter)):
                self.hear(line)
                self.broadcast(message, but=(key,))
        except Exception as error:  # Whatever a peer sends, the other links must live on.
            self.machine.report_bug(error)

    def hear(self, line: Chat) -> None:
        self.machine.tell(line)

    def say(self, text: str) -> None:
        if self.charter:
            message, line = self._chatter.say(self.name, text, self.charter)
            self.hear(line)
            self.broadcast(message)

    def broadcast(self, message: LinkMessage, but: Collection[bytes] = ()) -> None:
        for key in self.mesh.linked:
            if key not in but:
                self.mesh.send(key, message)


Habits = Autoplay  # As released.
