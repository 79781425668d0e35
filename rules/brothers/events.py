"""The details of the events that a board acts out."""

from dataclasses import dataclass

from rules.game import Seat

__all__ = ["BarMoved", "Cleared", "Emptied", "Freed", "Rolled"]


@dataclass(frozen=True, slots=True)
class Rolled:
    seat: Seat
    number: int


@dataclass(frozen=True, slots=True)
class BarMoved:
    """To another window, or with no target out of the game."""

    seat: Seat
    source: int
    target: int | None


@dataclass(frozen=True, slots=True)
class Emptied:
    """Everyone is asked whether these windows free them."""

    windows: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Cleared:
    """A break-out takes all that is left on these windows."""

    seat: Seat
    windows: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Freed:
    seat: Seat
    windows: tuple[int, ...]
