"""What can be tapped at a table of Colditz. Each is a small value that says the same on any screen."""

from dataclasses import dataclass
from enum import Enum, auto

from present.colditz.pawns import Pawn
from rules.colditz.plan import Cell
from rules.game import Move, Slot

__all__ = ["Call", "Choose", "Control", "Pick", "Use"]


@dataclass(frozen=True, slots=True)
class Pick:
    """A cell of the map, whatever is on it."""

    cell: Cell


@dataclass(frozen=True, slots=True)
class Call:
    """Answers the question with this pawn, or else selects him."""

    pawn: Pawn


@dataclass(frozen=True, slots=True)
class Choose:
    """A choice of the open question. It is not numbered, so a late tap cannot answer the next question."""

    label: str
    move: Move = ()


@dataclass(frozen=True, slots=True)
class Use:
    """Plays or discards the card in a slot, while its owner is peeking."""

    slot: Slot
    discards: bool = False


class Control(Enum):
    OPEN_HAND = auto()
    TRADE = auto()
    """Starts to put an offer together, one question at a time."""
    FOLLOW_HINT = auto()
    CANCEL = auto()
    """Drops the follow-up question, or else the selection."""
