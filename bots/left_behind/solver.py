"""The exact solution of a board: from every position, how many moves the prisoner needs against best play.

It works backwards from the goal, one move of the prisoner at a time, for all line-ups of the guards at once.
The clock needs no place in a position: he wins exactly when the moves he needs are no more than he has left.
"""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from threading import Lock

from bots.left_behind.lineups import Bits, Lineups
from rules.left_behind.board import Board, Guards, Square
from rules.left_behind.state import LIGHTS_OUT

NEVER = LIGHTS_OUT + 1
"""The moves needed for a goal that cannot be forced before lights out."""


@dataclass(frozen=True, slots=True)
class LineupSet:
    _lineups: Lineups
    _bits: bytes

    def __contains__(self, guards: Guards) -> bool:
        byte, bit = divmod(self._lineups.index(guards), 8)
        return bool(self._bits[byte] >> bit & 1)


class Table:
    """What the prisoner can force on the way to one goal."""

    def __init__(self, board: Board, lineups: Lineups, goal: Square, welcome: Bits) -> None:
        """Solve for reaching `goal` while the guards stand in one of the `welcome` line-ups."""
        self._lineups, self._goal, self._welcome = lineups, goal, welcome
        counts = _count_moves(board, lineups, goal, welcome)
        self._digits: dict[Square, list[bytes]] = {}
        while counts:
            square, digits = counts.popitem()
            self._digits[square] = [lineups.to_bytes(digit) for digit in digits]
            _let_others_run()

    def moves_needed(self, prisoner: Square, guards: Guards) -> int:
        """With the prisoner to move: in how many moves he can force the goal, or `NEVER`."""
        byte, bit = divmod(self._lineups.index(guards), 8)
        count = 0
        for digit in reversed(self._digits[prisoner]):
            count = 2 * count + (digit[byte] >> bit & 1)
        return count or NEVER

    def beaten(self, prisoner: Square, moves: int) -> LineupSet:
        """The line-ups that lose when he has just arrived here, with so many moves left."""
        return LineupSet(self._lineups, self._lineups.to_bytes(self._beaten(prisoner, moves)))

    def then(self, board: Board, stop: Square) -> "Table":
        """The table for the leg before this one: reaching `stop` in such a way that this leg is won too."""
        return Table(board, self._lineups, stop, self._beaten(stop, LIGHTS_OUT))

    def _beaten(self, prisoner: Square, moves: int) -> Bits:
        if prisoner == self._goal:
            return self._welcome
        # Compare every count with `moves`, from the lowest binary digit up.
        digits = [int.from_bytes(digit, "little") for digit in self._digits[prisoner]]
        moves = min(moves, 2 ** len(digits) - 1)
        won = too_slow = 0
        for place, digit in enumerate(digits):
            won |= digit
            too_slow = too_slow & digit if moves >> place & 1 else too_slow | digit
        return self._lineups.confined_to(won ^ too_slow)


@dataclass(frozen=True, slots=True)
class Solution:
    out: Table
    """To the exit, which takes the round."""
    back: Table
    """After the call, to the starting square, which takes the match."""
    out_and_back: Table
    """To the exit, arriving so that the run back cannot be stopped either."""

    @classmethod
    def of(cls, board: Board) -> "Solution":
        lineups = Lineups(board)
        back = Table(board, lineups, board.start, lineups.all)
        return cls(Table(board, lineups, board.exit, lineups.all), back, back.then(board, board.exit))


_solving = Lock()
_remembered = lru_cache(maxsize=2)(Solution.of)


def solve(board: Board) -> Solution:
    """Slow only the first time for a board. Any thread may ask: the second waits for the first."""
    with _solving:
        return _remembered(board)


def _count_moves(board: Board, lineups: Lineups, goal: Square, welcome: Bits) -> dict[Square, list[Bits]]:
    """For each square, the moves needed in binary: one set of line-ups for each digit, lowest first."""
    free = {square: lineups.leaving_free(square) for square in board.distances(goal)}
    digits: dict[Square, list[Bits]] = {square: [] for square in free}
    won = dict.fromkeys(free.keys() - {goal}, 0)
    # Only what the last pass changed can win anything new.
    beaten = {goal: welcome}
    for count in range(1, LIGHTS_OUT + 1):
        earlier, beaten = beaten, {}
        for square, known in won.items():
            now = known | _one_run_from(earlier, square, board.lanes[square], free)
            if now != known:
                won[square] = now
                _write(digits[square], count, now ^ known)
                # No won line-up has a guard on the prisoner's square, so a capture never counts as beaten.
                beaten[square] = lineups.confined_to(now)
                _let_others_run()
        if not beaten:
            break
    return digits


def _one_run_from(
    beaten: Mapping[Square, Bits],
    square: Square,
    lanes: Sequence[Sequence[Square]],
    free: Mapping[Square, Bits],
) -> Bits:
    """The line-ups in which the prisoner can go from this square to one where they are beaten."""
    wins, hemmed_in = 0, beaten.get(square, 0)
    for lane in lanes:
        along = 0
        for target in reversed(lane):
            if target in beaten:
                along |= beaten[target]
            along &= free[target]
        wins |= along
        hemmed_in ^= hemmed_in & free[lane[0]]
    return (wins | hemmed_in) & free[square]


def _write(digits: list[Bits], count: int, lineups: Bits) -> None:
    digits += [0] * (count.bit_length() - len(digits))
    for place in range(count.bit_length()):
        if count >> place & 1:
            digits[place] |= lineups


def _let_others_run() -> None:
    """Hand over the interpreter's lock. Left alone, a window would wait 5 ms for it at every event."""
    time.sleep(0)
