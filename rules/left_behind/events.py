"""The details of the events that a board acts out."""

from dataclasses import dataclass

from rules.game import Seat
from rules.left_behind.board import Square
from rules.left_behind.state import State

__all__ = ["RoundBegun", "Stride"]


@dataclass(frozen=True, slots=True)
class Stride:
    guard: int | None
    """Counted from 0. None is the prisoner."""
    source: Square
    target: Square

    def piece_in(self, state: State) -> Square:
        return state.prisoner if self.guard is None else state.guards[self.guard]


@dataclass(frozen=True, slots=True)
class RoundBegun:
    number: int
    prisoner_seat: Seat
