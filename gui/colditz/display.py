"""What the map shows on top of the castle, apart from the game's state."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from gui import theme
from gui.colditz.forecast import Remark
from gui.colditz.pawns import Pawn
from rules.colditz.paths import Path
from rules.colditz.plan import Area, Cell
from rules.colditz.state import Pow


class Light(Enum):
    FREE = auto()
    """The picked pawn can get there for movement points alone."""
    COSTLY = auto()
    """Only by spending equipment."""
    CHOICE = auto()
    """Clicking there answers the open question, makes an arrest, or picks the pawn of a hint."""
    PERIL = auto()
    """The picked POW can walk into the Guard there."""
    READY = auto()
    """The pawn there can be moved."""
    GOAL = auto()
    """The hint or the coach would send the picked pawn there."""


class Trail(NamedTuple):
    path: Path
    colour: str = theme.PAPER
    covered: int | None = None
    """If the dice do not cover it all, how many of its steps they do."""
    label: str = ""


class Caption(NamedTuple):
    cell: Cell
    title: str
    remarks: tuple[Remark, ...]
    trivial: bool = False
    """It names open ground or the picked pawn, so only the keyboard's cursor needs it."""

    @property
    def text(self) -> str:
        return "\n".join((self.title, *(remark.text for remark in self.remarks)))


@dataclass(frozen=True, slots=True)
class Display:
    lights: Mapping[Cell, Light] = field(default_factory=dict)
    dangers: Mapping[Pow, float] = field(default_factory=dict)
    picked: Pawn | None = None
    trails: tuple[Trail, ...] = ()
    rooms: tuple[Area, ...] = ()
    """Those whose signs are ringed, as they make what the player is looking at."""
    pointer: Cell | None = None
    caption: Caption | None = None
