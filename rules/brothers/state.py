"""The public facts of a game of Convict Brothers, and what a seat can do."""

from enum import Enum, auto

import msgspec

from rules.game import Action, Seat, Slot

WINDOWS = range(6)
DIE = range(6)
CAP = 0


class Remove(Action, frozen=True, tag="remove"):
    """Take a bar out of the game: the first action of a turn."""

    window: int


class Shift(Action, frozen=True, tag="shift"):
    """Move one bar to another window."""

    source: int
    target: int


class BreakOut(Action, frozen=True, tag="breakout"):
    """Take out all the bars of one's own convicts and turn up the cards, named in the order of the hand."""

    convicts: tuple[int, ...]


class Reveal(Action, frozen=True, tag="reveal"):
    """Answer an empty window: it frees me, and these are my cards."""

    convicts: tuple[int, ...]


class Stay(Action, frozen=True, tag="stay"):
    """Answer an empty window: a convict of mine is still behind bars."""


class Phase(Enum):
    SHUFFLE = auto()
    DEAL = auto()
    LOT = auto()
    ROLL = auto()
    MOVE = auto()
    ANSWER = auto()
    OVER = auto()


class State(msgspec.Struct, frozen=True):
    phase: Phase
    bars: tuple[int, ...]
    hands: tuple[tuple[Slot, ...], ...]
    places: tuple[int | None, ...]
    until_first: bool
    taken: tuple[tuple[int, ...], ...]
    """For each seat and window, the bars that the seat has taken from it in the whole game."""
    added: tuple[tuple[int, ...], ...]
    """Likewise, the bars that it has put there."""
    turn: Seat = 0
    number: int = CAP
    """What the die shows."""
    spent: int = 0
    """How many bars have been handled in this turn."""
    closed: frozenset[int] = frozenset()
    """The windows of revealed convicts."""
    asked: frozenset[int] = frozenset()
    """The windows that were already empty when the turn began."""
    answering: tuple[Seat, ...] = ()
    freed: tuple[Seat, ...] = ()
    """The seats that have revealed in this turn, and await their places."""
    next_place: int = 1
    emptied: frozenset[int] = frozenset()
    """The windows that have ever been empty at the start of a turn, and so free nobody on their own."""

    @property
    def playing(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place is None)

    @property
    def open_windows(self) -> tuple[int, ...]:
        return tuple(window for window in WINDOWS if window not in self.closed)

    @property
    def barred(self) -> tuple[int, ...]:
        return tuple(window for window in WINDOWS if self.bars[window])

    @property
    def empty(self) -> frozenset[int]:
        return frozenset(window for window in self.open_windows if not self.bars[window])
