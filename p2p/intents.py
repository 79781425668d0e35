"""What a player can ask of the client. What cannot be done comes back as a `Trouble` update."""

from dataclasses import dataclass, field
from typing import TypeAlias

from bots.bot import Level
from p2p.charter import Terms
from p2p.record import Record
from p2p.updates import Device, Listing, Table
from rules.game import Move, Seat


@dataclass(frozen=True, slots=True)
class Browse:
    """Start or stop sending `Tables` updates."""

    on: bool = True


@dataclass(frozen=True, slots=True)
class Sit:
    """Add a seat that this machine hosts: a person at this keyboard, or a bot.

    At a party it adds somebody for the next game, at any time.
    """

    name: str
    bot: Level | None = None
    role: str | None = None
    device: Device = Device.LAPTOP
    tag: bytes | None = None
    """Up to 16 bytes, from which `person_id` gives her id at a party. A known one is only renamed."""


@dataclass(frozen=True, slots=True)
class Open:
    """Open a lobby with these seats. `at_once` starts the game with them, and keeps it off the LAN's list."""

    terms: Terms
    seats: tuple[Sit, ...]
    passcode: str = field(default="", repr=False)
    at_once: bool = False
    machines: int | None = None
    """Start unasked when this many machines, this one included, have sat down."""
    stay: bool = False
    """Open a party, which outlives its games and its host, and be told `Party` updates."""
    games: int = 0
    """How many the party is to play. Only passed on, for whichever machine is its host."""


@dataclass(frozen=True, slots=True)
class Join:
    """Go to a listed table, or to a typed name, address or invitation. With `watch`, take no seat."""

    table: Listing | str
    name: str
    role: str | None = None
    passcode: str = field(default="", repr=False)
    watch: bool = False
    stay: bool = False
    """If it is a party: stay from game to game, wait for a seat if need be, and be told `Party` updates."""
    stage: bool = False
    """Be listed as the party's stage."""


@dataclass(frozen=True, slots=True)
class Rejoin:
    """Go back to the party that this profile was last at, and to its game if that is unfinished."""


@dataclass(frozen=True, slots=True)
class Resume:
    """Return to a stored table."""

    table: bytes
    record: Record | None = field(default=None, repr=False)
    """A record of it, from which to learn what this machine has missed."""
    at: tuple[str, ...] = ()
    """Addresses at which to look for the other machines too, each as for `Seek`."""
    stay: bool = False
    """If it is the latest game of this profile's party, return to the party too."""


@dataclass(frozen=True, slots=True)
class Seek:
    """Look for the table's missing machines at a typed address too. Their keys are checked as ever."""

    address: str


@dataclass(frozen=True, slots=True)
class Close:
    """Stop joining, leave the lobby, or save the game for later. Answered by `Closed`."""


@dataclass(frozen=True, slots=True)
class Stand:
    """Give up a seat of this machine in the lobby."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class ChooseRole:
    """For a seat of this machine, in the lobby. None leaves it to the lot."""

    seat: Seat
    role: str | None


@dataclass(frozen=True, slots=True)
class Amend:
    """The opener changes the terms."""

    terms: Terms


@dataclass(frozen=True, slots=True)
class Lock:
    """The opener sets the passcode for those yet to come; an empty one removes it."""

    passcode: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class RemoveGuest:
    """The opener sends a machine, seated or watching, away for good."""

    key: bytes


@dataclass(frozen=True, slots=True)
class Start:
    """The opener starts the game. At a party, that makes the people at its keyboard ready."""

    anyway: bool = False
    """Leave out those who are not ready, rather than refuse."""


@dataclass(frozen=True, slots=True)
class Ready:
    """For a party's next game: a person of this machine, or with None, all at its keyboard."""

    on: bool = True
    person: bytes | None = None


@dataclass(frozen=True, slots=True)
class SitOut:
    """Stay at the party, and take no seat until further notice. `person` is as for `Ready`."""

    on: bool = True
    person: bytes | None = None


@dataclass(frozen=True, slots=True)
class PickRole:
    """Like `ChooseRole`, for a person or a bot of this machine at a party, seated or not."""

    person: bytes
    role: str | None


@dataclass(frozen=True, slots=True)
class RemovePerson:
    """Take a person or a bot of this machine out of the party. A game under way is not affected."""

    person: bytes


@dataclass(frozen=True, slots=True)
class EndParty:
    """The host ends the evening. Everybody keeps the standings before them until they `Close`."""


@dataclass(frozen=True, slots=True)
class Play:
    """A complete move, for the state of the frame with this step number."""

    seat: Seat
    step: int
    move: Move


@dataclass(frozen=True, slots=True)
class GiveUp:
    """Resign now if the seat is to move, and otherwise as soon as it is."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class PlayOnWithout:
    """Vote to drop these machines for as long as they hold the table up. Naming none means waiting."""

    peers: frozenset[int]


@dataclass(frozen=True, slots=True)
class Leave:
    """Leave the game for good, so that the others play on without this machine. Answered by `Closed`.

    If too few of them are here, or with `closing`, the table is closed instead, and nobody wins it.
    A machine that stays at a party with others goes back to its lobby, and is answered by `Lobby`.
    """

    closing: bool = False


@dataclass(frozen=True, slots=True)
class FinishAlone:
    """Close the table, and go on from its last step against bots, in a new game of this machine alone."""

    level: Level = Level.CASUAL


@dataclass(frozen=True, slots=True)
class PlayOn:
    """Go on from a step of any table against bots, in a new game of this machine alone."""

    table: Table = field(repr=False)
    """As a record or a game has shown it. This machine need not have been there."""
    step: int
    seat: Seat
    name: str
    level: Level = Level.CASUAL
    leave: bool = False
    """Leave the party or lobby that this machine is at. Without this, being at one is a refusal."""
    stay: bool = False
    """As for `Open`, if a `PlayAgain` follows."""


@dataclass(frozen=True, slots=True)
class WishForTimer:
    """Ask for another turn timer, or for none with 0. It holds once every machine asks for the same."""

    seconds: int


@dataclass(frozen=True, slots=True)
class TakeSeat:
    """Ask to play a bot's seat at a running table, or with None any. The seat's machine lends it."""

    seat: Seat | None
    name: str
    tag: bytes = b""
    """For a person at the seat's own machine: as she gave it to `Sit`, so that the game counts for her."""


@dataclass(frozen=True, slots=True)
class AnswerRequest:
    """Lend a bot's seat of this machine to whoever has asked for it, or refuse."""

    seat: Seat
    lend: bool


@dataclass(frozen=True, slots=True)
class GiveBack:
    """Return a borrowed seat to its bot."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class ShowDraft:
    """Let the table watch a move in the making, as far as it names no card. It is never refused."""

    seat: Seat
    step: int
    move: Move


@dataclass(frozen=True, slots=True)
class Nudge:
    """Ring the machine of somebody whom the table is waiting for."""

    seat: Seat
    by: Seat | None = None
    """Which of this machine's seats asks. By default, its first."""


@dataclass(frozen=True, slots=True)
class Pause:
    """Stop every clock at the table, or start them again. Anyone who plays may do either."""

    on: bool = True
    by: Seat | None = None


@dataclass(frozen=True, slots=True)
class StandIn:
    """Have a bot play one's own seat for now. Off takes the seat back, or objects to a call for that."""

    seat: Seat
    on: bool = True


@dataclass(frozen=True, slots=True)
class CallForStandIn:
    """Ask that a bot play for somebody else, unless she objects within a few seconds."""

    seat: Seat
    by: Seat | None = None


@dataclass(frozen=True, slots=True)
class Say:
    text: str
    person: bytes | None = None
    """At a party: which of this machine's people speaks."""


@dataclass(frozen=True, slots=True)
class SetPace:
    """How long this machine's bots pause before each move."""

    seconds: float
    by_game: bool = False
    """Shorten it in a game whose turns take several moves."""


@dataclass(frozen=True, slots=True)
class PlayAgain:
    """After the end, open a new lobby on the same terms.

    Everyone still at the table, but for cheats, is brought along and gets a `Lobby` update unasked: players
    with their seats, and spectators as watchers who may `Sit`.

    At a party it only takes this machine back to the lobby. Those who `stay` are never brought along.
    """


LobbyIntent: TypeAlias = Sit | Stand | ChooseRole | Amend | RemoveGuest | Start
PartyIntent: TypeAlias = Ready | SitOut | PickRole | RemovePerson | EndParty
SeatIntent: TypeAlias = TakeSeat | AnswerRequest | GiveBack | Nudge | Pause | StandIn | CallForStandIn
TableIntent: TypeAlias = Play | ShowDraft | GiveUp | PlayOnWithout | FinishAlone | WishForTimer | SeatIntent
Intent: TypeAlias = (
    Browse
    | Open
    | Join
    | Rejoin
    | Resume
    | Seek
    | Close
    | Lock
    | Leave
    | Say
    | SetPace
    | PlayAgain
    | PlayOn
    | LobbyIntent
    | PartyIntent
    | TableIntent
)
