"""Sets of guard line-ups as big integers, so that one operation moves a guard in all of them at once.

On a board of n squares, bit (a·n + b)·n + c stands for the guards on squares a, b and c. Moving one guard
one square, in every line-up of a set, is then a shift.
"""

from collections.abc import Iterable
from typing import TypeAlias

from rules.left_behind.board import Board, Guards, Square

Bits: TypeAlias = int


class Lineups:
    """All the ways to stand three guards on one board."""

    def __init__(self, board: Board) -> None:
        self._width, self._size = board.width, len(board.squares)
        self._strides = (self._size**2, self._size, 1)
        self._first = [self._with_guard_on_first_square(guard) for guard in range(3)]
        allowed = [self._where(guard, board.patrolled) for guard in range(3)]
        together = 0
        for square in board.patrolled:
            a, b, c = (self._where(guard, (square,)) for guard in range(3))
            together |= a & b | a & c | b & c
        self.all: Bits = allowed[0] & allowed[1] & allowed[2] & ~together
        # A shift past the edge of the board would land on another row, or move another guard.
        squares, last_row = board.squares, self._size - board.width
        inland = (
            [square for square in squares if square % board.width],
            [square for square in squares if (square + 1) % board.width],
            squares[board.width :],
            squares[:last_row],
        )
        self._inland = [[self._where(guard, part) for part in inland] for guard in range(3)]
        self._blocked = [self.all & ~self._one_step_from(self.all, guard) for guard in range(3)]

    def index(self, guards: Guards) -> int:
        a, b, c = guards
        return (a * self._size + b) * self._size + c

    def to_bytes(self, lineups: Bits) -> bytes:
        """The form in which one bit can be read without touching the rest."""
        return lineups.to_bytes(self._size**3 // 8 + 1, "little")

    def leaving_free(self, square: Square) -> Bits:
        a, b, c = (self._where(guard, (square,)) for guard in range(3))
        return self.all ^ self.all & (a | b | c)

    def confined_to(self, lineups: Bits) -> Bits:
        """The line-ups from which the guards, each moving in turn, cannot help ending in one of these."""
        others = self.all ^ lineups
        for guard in (2, 1, 0):
            others = self._one_step_from(others, guard) & self.all | others & self._blocked[guard]
        return self.all ^ others

    def _one_step_from(self, lineups: Bits, guard: int) -> Bits:
        column, row = self._strides[guard], self._strides[guard] * self._width
        has_left, has_right, has_above, has_below = self._inland[guard]
        beside = (lineups & has_left) >> column | (lineups & has_right) << column
        level = beside | lineups
        return beside | (level & has_above) >> row | (level & has_below) << row

    def _where(self, guard: int, squares: Iterable[Square]) -> Bits:
        lineups = 0
        for square in squares:
            lineups |= self._first[guard] << square * self._strides[guard]
        return lineups

    def _with_guard_on_first_square(self, guard: int) -> Bits:
        lineups = 1
        for other, stride in reversed(list(enumerate(self._strides))):
            if other != guard:
                lineups = sum(lineups << square * stride for square in range(self._size))
        return lineups
