"""Who wins a board with perfect play."""

from dataclasses import dataclass

from bots.left_behind.solver import NEVER, solve
from rules.left_behind.board import Board, Square
from rules.left_behind.state import LIGHTS_OUT


@dataclass(frozen=True, slots=True)
class Verdict:
    moves: int | None
    """In how many moves the prisoner forces the exit. None if the guards hold."""
    openings: tuple[Square, ...]
    """The first moves with which he forces it."""
    whole_match: bool
    """Whether he can force the run back as well."""


def judge_board(board: Board) -> Verdict:
    solution, start, posts = solve(board), board.start, board.posts
    moves = solution.out.moves_needed(start, posts)
    return Verdict(
        None if moves == NEVER else moves,
        tuple(to for to in board.runs(start, posts) if posts in solution.out.beaten(to, LIGHTS_OUT - 1)),
        solution.out_and_back.moves_needed(start, posts) != NEVER,
    )
