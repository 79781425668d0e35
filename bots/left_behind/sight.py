"""What a player sees on the board without solving it."""

from collections.abc import Iterator

from rules.game import Move
from rules.left_behind.board import Board, Guards, Square
from rules.left_behind.state import Go, State


def apart(board: Board, one: Square, other: Square) -> int:
    """How many steps of a guard lie between two squares, if no wall is in the way."""
    across, down = board.offset(one, other)
    return max(abs(across), abs(down))


def threatened(board: Board, square: Square, guards: Guards) -> bool:
    return any(square in board.beats[guard] for guard in guards)


def safe_runs(board: Board, prisoner: Square, guards: Guards) -> list[Square]:
    return [square for square in board.runs(prisoner, guards) if not threatened(board, square, guards)]


def moved(guards: Guards, guard: int, target: Square) -> Guards:
    return (*guards[:guard], target, *guards[guard + 1 :])


def replies(board: Board, guards: Guards, first: int = 0) -> list[Guards]:
    """Every line-up in which the guards' turn can end, when guard `first` is next to move."""
    lineups = [guards]
    for guard in range(first, len(guards)):
        lineups = [
            moved(lineup, guard, target)
            for lineup in lineups
            for target in board.steps(lineup, guard) or [lineup[guard]]
        ]
    return lineups


def own_part(state: State, lineup: Guards) -> Move:
    """The deciding seat's move towards a line-up: up to the next seat's guard, or the capture."""
    return tuple(_own_steps(state, lineup))


def _own_steps(state: State, lineup: Guards) -> Iterator[Go]:
    for guard in range(state.guard, len(lineup)):
        if lineup[guard] == state.guards[guard]:
            continue  # Hemmed in, so the rules pass for it.
        if state.guard_seats[guard] != state.turn:
            return
        yield Go(lineup[guard])
        if lineup[guard] == state.prisoner:
            return
