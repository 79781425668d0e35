"""The details of the events that a board acts out."""

from msgspec import Struct

from rules.colditz.state import Place
from rules.game import Card

__all__ = ["Moved", "Rolled", "Shown"]


class Rolled(Struct, frozen=True):
    dice: tuple[int, ...]


class Shown(Struct, frozen=True):
    """A card is turned face up."""

    card: Card


class Moved(Struct, frozen=True):
    number: int
    """A `Pow`, or a `Guard`."""
    places: tuple[Place, ...]
    """Every space of a walk, or only the two ends of a leap."""
    is_guard: bool = False
    leaps: bool = False
