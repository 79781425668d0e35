"""A table as its core shows it. All of it is immutable; `p2p.updates` offers it to the layers above."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from bots.bot import Level
from p2p.charter import Charter
from p2p.text import tell_apart
from p2p.wire import Bytes16, Plain
from rules.game import Card, Move, Seat, Slot, View
from rules.phrases import Message, Phrase

__all__ = [
    "Absence",
    "Answer",
    "Checked",
    "Closing",
    "Contribution",
    "Finding",
    "Frame",
    "Paused",
    "Person",
    "SeatRequest",
    "StandInCall",
    "Table",
    "Takeover",
    "Verdict",
]


class Checked(Phrase):
    """The kinds of step in a table's log, each as what a machine makes sure of before accepting it."""

    CHARTER = "Every machine signed the same charter."
    KEYS = "Each machine proved that it knows its part of the card key, and sealed its first dice."
    SEALS = "The remaining machines sealed fresh dice."
    SHUFFLE = "A machine shuffled, and proved that no card was added, lost or changed."
    DEAL = "The other machines unlocked cards for their holder alone, and proved that they did it right."
    ROLL = "Each machine opened the value that it had sealed before, and together they made the roll."
    MOVE = "The move is legal."
    CLAIM = "The move is legal, and what it says about hidden cards is proved."
    BLIND = "Each machine disguised the cards for rebuilding the deck, and proved it."
    STRIKE = "The cards still in hands were struck from the new deck, without showing them."
    FAREWELL = "A machine whose seats have finished signed off."
    VOTE = "The machines that play on all signed the same vote."
    RETOLD = "A step of the game that this one goes on from was retold, and the rules allow it."


@dataclass(frozen=True, slots=True)
class Contribution:
    """One machine's signed part in a step."""

    peer: int
    payload: bytes
    signature: bytes


@dataclass(frozen=True, slots=True)
class Answer:
    """What a step gave the rules. After a shuffle or a deal, that is nothing."""

    moves: tuple[Move, ...] = ()
    """In seat order."""
    dice: tuple[int, ...] = ()
    abandoned: tuple[Seat, ...] = ()


@dataclass(frozen=True, slots=True)
class Frame:
    """The game after one step of the log. Many steps are cryptography alone, and have no events."""

    step: int
    head: bytes
    state: Any
    events: tuple[Message, ...]
    checked: Checked
    contributions: tuple[Contribution, ...]
    dice: tuple[tuple[range, int], ...] = ()
    """The faces and the value of each die of a turn that this step rolled. Lots are left out."""
    timed: frozenset[Seat] = frozenset()
    """The seats whose moves in this step the turn timer made."""
    stood_in: frozenset[Seat] = frozenset()
    """The seats whose moves in this step a stand-in made."""
    answer: Answer = Answer()


class Verdict(StrEnum):
    FAIR = "fair"
    UNFINISHED = "unfinished"
    CHEATED = "cheated"
    DAMAGED = "damaged"


@dataclass(frozen=True, slots=True)
class Finding:
    """A machine that was dropped, or caught cheating."""

    peer: int
    step: int
    reason: Message


class Person(Plain, frozen=True):
    """Whoever plays a seat, as its machine declares it. The id outlasts the game."""

    id: Bytes16
    name: str
    bot: Level | None = None


@dataclass(frozen=True, slots=True)
class Takeover:
    """From the move at this step on, somebody else played a seat."""

    seat: Seat
    person: Person
    step: int


@dataclass(frozen=True, slots=True)
class SeatRequest:
    """Somebody asks to play a bot's seat. The name is only her own word."""

    seat: Seat
    name: str


@dataclass(frozen=True, slots=True)
class Paused:
    """Every clock stands still. Moves can still be made."""

    by: str
    since: float
    """The `time.monotonic()` at which the clocks stopped: while paused, read them against this, not now."""
    until: float
    """When the pause runs out, if nobody has ended it."""


@dataclass(frozen=True, slots=True)
class StandInCall:
    """A bot is about to play for somebody, unless she moves or objects."""

    by: str
    due: float
    """As a `time.monotonic()`."""


@dataclass(frozen=True, slots=True)
class Closing:
    """A machine has given up waiting, for good. Unless a majority goes on without it, nobody wins."""

    peer: int
    step: int
    waiting_for: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Absence:
    """Who is missing, and what can be done about it."""

    away: frozenset[int] = frozenset()
    """Machines that are still needed, and have been silent for some seconds."""
    can_play_on: bool = False
    """Whether the machines that are here would be enough without them."""
    needed: int = 0
    """How many would be enough."""
    voters: frozenset[int] = frozenset()
    """The machines, perhaps this one among them, that have voted to play on without someone."""
    indispensable: bool = False
    """Whether too few would be left to play on if this machine left."""
    lost: frozenset[int] = frozenset()
    """Those of the absent that have said that they can never play again."""
    stalled: frozenset[int] = frozenset()
    """Other machines that are here, but have kept the table waiting for so long that they may be dropped."""
    warned: bool = False
    """Whether this machine is about to count as stalled, or others are voting to drop it."""
    hopeless: bool = False
    """Whether so many have closed the table that it could not go on even if all the rest came back."""
    leaving_closes: bool = False
    """Whether too few others are here now to go on, so that leaving would close the table."""


@dataclass(frozen=True, slots=True)
class Table:
    """A game, live or read from a record."""

    charter: Charter
    id: bytes
    me: int | None
    """This machine among the charter's peers, or None for a spectator."""
    frames: Sequence[Frame]
    """From the opening state on. Later updates only add to it, unless a vote voids its last steps."""
    verdict: Verdict
    hosts: tuple[int, ...]
    """The machine that plays each seat now."""
    opened: Mapping[Slot, Card]
    """After the end: every card that was turned up or that the published keys open."""
    keys_awaited: frozenset[int]
    """After the end: the machines that have yet to publish their keys."""
    dropped: tuple[Finding, ...]
    cheats: tuple[Finding, ...]
    owing: frozenset[int] = frozenset()
    """The machines that the open step is waiting for."""
    absence: Absence = field(default_factory=Absence)
    mine: tuple[Seat, ...] = ()
    """The seats of the people at this machine, those that they have borrowed included."""
    faces: Mapping[Seat, Mapping[Slot, Card]] = field(default_factory=dict, repr=False)
    """For each of those seats, every card that it has been dealt."""
    to_move: tuple[Seat, ...] = ()
    """Those of them whose `Play` is awaited, in the last frame."""
    resigning: tuple[Seat, ...] = ()
    """The seats, of any machine, that have given up and will resign as soon as they are to move."""
    deadline: float | None = None
    """With a turn timer: the `time.monotonic()` at which the timer moves for the first of `to_move`."""
    addresses: tuple[str, ...] = ()
    """Where this machine listens, best first. Empty in a record."""
    closed: Closing | None = None
    takeovers: tuple[Takeover, ...] = ()
    timer: int = 0
    """The turn timer that holds now, in seconds. The machines can agree on another than the charter's."""
    timer_wishes: Mapping[int, int] = field(default_factory=dict)
    """The seconds that each machine still playing has asked for, where that is not the timer that holds."""
    players: Mapping[Seat, Person] = field(default_factory=dict)
    """Who plays a seat right now, where that may not be whom the charter names. See `names` and `bots`."""
    borrowable: tuple[Seat, ...] = ()
    """The seats for which this machine may send `TakeSeat` now."""
    borrowed: tuple[Seat, ...] = ()
    """The bots' seats on loan to people here, or to this machine's autoplay. `GiveBack` returns one."""
    lent: tuple[Seat, ...] = ()
    """This machine's bots' seats that people at other machines play. `GiveBack` takes one back."""
    asking: SeatRequest | None = None
    """This machine's `TakeSeat`, until it is answered or `GiveBack` withdraws it. A no is a `Trouble`."""
    requests: tuple[SeatRequest, ...] = ()
    """Those who wait for this machine's `AnswerRequest`, at most one a seat."""
    awaited: tuple[Seat, ...] = ()
    """Everyone's seats whose moves the table is waiting for."""
    awaited_since: float | None = None
    """The `time.monotonic()` at which their turn began, pauses left out. A turn can take several moves."""
    deadlines: Mapping[Seat, float] = field(default_factory=dict)
    """With a turn timer: when it moves for each awaited person, as a `time.monotonic()`."""
    paused: Paused | None = None
    stand_ins: frozenset[Seat] = frozenset()
    """The people's seats that a bot plays until they are back. Such a seat is in nobody's `to_move`."""
    stand_in_calls: Mapping[Seat, StandInCall] = field(default_factory=dict)
    drafts: Mapping[Seat, Move] = field(default_factory=dict)
    """The legal start of a move that somebody is making in the last frame. She may yet take it back."""
    has_company: bool = False
    """Whether any other machine is linked to this one, if only to watch."""

    @property
    def names(self) -> tuple[str, ...]:
        """The name of whoever plays each seat right now, with equal names told apart.

        The charter's people keep their labels, so a newcomer is the one who becomes `Kim (2)`.
        """
        names, plans = list(self.charter.names), self.charter.seats
        new = {seat: one.name for seat, one in self.players.items() if one.name != plans[seat].name}
        kept = [name for seat, name in enumerate(names) if seat not in new]
        for seat, name in zip(new, tell_apart([*kept, *new.values()])[len(kept) :], strict=True):
            names[seat] = name
        return tuple(names)

    @property
    def bots(self) -> tuple[Level | None, ...]:
        """For each seat, the bot that plays it right now, or None for a person. A stand-in does not count."""
        levels = [
            plan.bot or (None if host == plan.peer else Level.CASUAL)
            for plan, host in zip(self.charter.seats, self.hosts, strict=True)
        ]
        return tuple(
            self.players[seat].bot if seat in self.players else one for seat, one in enumerate(levels)
        )

    def seen_by(self, seat: Seat | None) -> "Table":
        """With the cards of this seat alone, or for a spectator with none."""
        return replace(self, faces={} if seat is None else {seat: self.faces[seat]})

    def view(self, seat: Seat, state: Any) -> View[Any]:
        """What a person's seat sees in one of the frames' states."""
        known = self.faces[seat]
        hand = self.charter.game.hand(state, seat)
        return View(state, seat, {slot: known[slot] for slot in hand if slot in known})
