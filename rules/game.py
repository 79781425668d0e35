"""The one interface behind which every game sits.

A state is immutable and holds no secret: a face-down card is only a slot number. The state says what it
waits for, and a dealer (the cryptographic table, or the seeded plain one) supplies the answer.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeAlias, TypeVar

import msgspec

from rules.phrases import Message, Phrase
from rules.setup import Option, Role, Setup

Seat: TypeAlias = int
Slot: TypeAlias = int
"""A place for one face-down card. The rules number slots, and never use a number twice."""
Card: TypeAlias = int
"""A physical card: an index into `Game.cards`."""
Fact: TypeAlias = "int | str | Sequence[Fact] | None"


class Action(msgspec.Struct, frozen=True, array_like=True, forbid_unknown_fields=True, tag=str.lower):
    """The smallest thing a seat can do. Spell out its tag on the wire, so that the class can be renamed.

    Only the types of its fields have been checked when it reaches the rules; the values are hostile.
    """


class Resign(Action, frozen=True, tag="resign"):
    """Give up. Every game accepts it as a whole move, in any decision that is not automatic."""


Move: TypeAlias = tuple[Action, ...]


@dataclass(frozen=True, slots=True)
class Face:
    """What is printed on a physical card. Several cards may share a name."""

    deck: str
    name: Phrase


@dataclass(frozen=True, slots=True)
class Claim:
    """One of these slots of the mover shows one of these cards. With one of each, it turns the card up."""

    slots: tuple[Slot, ...]
    cards: tuple[Card, ...]

    @property
    def reveals(self) -> bool:
        return len(self.slots) == len(self.cards) == 1

    def holds(self, faces: Mapping[Slot, Card]) -> bool:
        return any(faces.get(slot) in self.cards for slot in self.slots)


@dataclass(frozen=True, slots=True)
class Decide:
    """All of these seats move, in any order.

    Each move is judged against this state alone and then all are applied in seat order, so no seat's legal
    move may make another's illegal. When `automatic`, each seat has exactly one legal action, which its
    machine plays unasked. Only public facts may make a decision automatic.
    """

    seats: tuple[Seat, ...]
    automatic: bool = False


@dataclass(frozen=True, slots=True)
class Roll:
    """Dice are rolled, each given by its faces. A `lot` settles who starts or plays which role."""

    dice: tuple[range, ...]
    lot: bool = False


@dataclass(frozen=True, slots=True)
class Pile:
    """Cards of one deck, none of them face down at present, and as many new slots to hide them in."""

    cards: tuple[Card, ...]
    slots: tuple[Slot, ...]


@dataclass(frozen=True, slots=True)
class Shuffle:
    piles: tuple[Pile, ...]


@dataclass(frozen=True, slots=True)
class Deal:
    """Each slot, which nobody holds, is shown to its seat alone."""

    slots: tuple[tuple[Slot, Seat], ...]


@dataclass(frozen=True, slots=True)
class Over:
    """The game has ended, and every seat has a place."""


Waiting: TypeAlias = Decide | Roll | Shuffle | Deal | Over

S = TypeVar("S")


@dataclass(frozen=True, slots=True)
class Outcome(Generic[S]):
    """The next state, and what happened on the way."""

    state: S
    events: tuple[Message, ...] = ()
    claims: tuple[Claim, ...] = ()
    """What the action asserts about hidden cards. The rules derive these; the dealer has them proved."""
    ends_move: bool = True
    """False when the seat must add another action. Anything that others must answer ends the move."""


@dataclass(frozen=True, slots=True)
class View(Generic[S]):
    """All that a player, human or bot, is given: the public state, and the cards in its own slots."""

    state: S
    seat: Seat
    faces: Mapping[Slot, Card]
    against_people: bool = False
    """Tells a bot that a person plays some other seat."""


class Game(ABC, Generic[S]):
    """A game's rules. Methods raise `Refusal` for what is not allowed, and nothing else."""

    code: str
    version: int
    """Goes up with any change to what is legal. `as_of` gives the older ones."""
    title: Phrase
    seats: range
    action_types: tuple[type[Action], ...]
    """Every kind of action but `Resign`."""
    options: tuple[Option, ...] = ()
    roles: tuple[Role, ...] = ()
    cards: tuple[Face, ...] = ()
    later_options: tuple[Option, ...] = ()
    """Those that only later versions offer. `start` is given their defaults."""

    def as_of(self, version: int) -> Self:
        """An older version: the same code, which may switch on `version`. Extend this to swap data too."""
        older = copy(self)
        older.version = version
        older.options = tuple(option for option in self.options if option.since <= version)
        older.later_options = tuple(option for option in self.options if option.since > version)
        older.roles = tuple(role for role in self.roles if role.since <= version)
        return older

    def facts(self) -> Sequence[Fact]:
        """The numbers and boards that this version is played by, free of names and wording.

        Every charter holds a digest of them, so for a released version they must never change.
        """
        return ()

    @abstractmethod
    def start(self, setup: Setup) -> Outcome[S]:
        """The opening state. Each option is present and has passed `Option.check`; each role exists."""

    @abstractmethod
    def waiting(self, state: S) -> Waiting: ...

    @abstractmethod
    def actions(self, view: View[S]) -> Sequence[Action]:
        """The legal next actions of a deciding seat, without `Resign`. Never empty."""

    @abstractmethod
    def act(self, state: S, seat: Seat, action: Action) -> Outcome[S]:
        """Apply one action of a seat that `waiting` names."""

    @abstractmethod
    def rolled(self, state: S, values: tuple[int, ...]) -> Outcome[S]: ...

    def dealt(self, state: S) -> Outcome[S]:
        """Go on after the awaited `Shuffle` or `Deal`. A game without cards never waits for either."""
        return Outcome(state)

    @abstractmethod
    def abandon(self, state: S, seat: Seat) -> Outcome[S]:
        """The machine of a seat without a place is gone. This can happen whatever the state waits for.

        If the seat still has no place afterwards, a bot plays it; otherwise nothing more is dealt to it.
        Nobody can prove its cards now. If the game `deals_again`, its hand must be emptied: the dealer
        shuffles all slots that nobody holds afresh, these included, so they may return to their piles.
        """

    @abstractmethod
    def places(self, state: S) -> tuple[int | None, ...]:
        """Each seat's place: 1 for a winner, None while it plays. A place never changes."""

    def hand(self, state: S, seat: Seat) -> tuple[Slot, ...]:
        """The slots in front of a seat."""
        return ()

    def deals_again(self, state: S) -> bool:
        """Whether any card may yet be shuffled or dealt. Once false, it stays false."""
        return False

    def role(self, state: S, seat: Seat) -> Phrase | None:
        """What the seat plays as, once that is settled."""
        return None


AnyGame: TypeAlias = Game[Any]
