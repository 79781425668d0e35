"""What the prisoner can force from any position, and the move that leaves it at its best for the mover."""

from enum import IntEnum
from random import Random

from bots.left_behind.sharp import sharp
from bots.left_behind.sight import own_part, replies
from bots.left_behind.solver import solve
from rules.game import Move, View
from rules.left_behind.board import Guards
from rules.left_behind.state import LIGHTS_OUT, Phase, State

__all__ = ["Prize", "mend", "prize"]


class Prize(IntEnum):
    NOTHING = 0
    ROUND = 1
    MATCH = 2
    """By the call and the run back."""


def prize(state: State) -> Prize:
    """Within a round, against the best defence. It waits for `solve`."""
    if state.phase is Phase.EXIT:
        is_sure = state.guards in solve(state.board).back.beaten(state.prisoner, LIGHTS_OUT)
        return Prize.MATCH if is_sure else Prize.ROUND
    if state.phase is Phase.PRISONER:
        return _against(state, state.guards)
    return min(_against(state, lineup) for lineup in replies(state.board, state.guards, state.guard))


def mend(state: State, played: Guards) -> Move:
    """A best move. For guards, that is a capture, or else the one nearest to where they were `played`."""
    if state.phase is not Phase.GUARDS:
        return sharp(View(state, state.turn, {}), Random(0))

    def cost(lineup: Guards) -> tuple[Prize, bool, int]:
        changes = sum(one != other for one, other in zip(lineup, played, strict=True))
        return _against(state, lineup), state.prisoner not in lineup, changes

    return own_part(state, min(replies(state.board, state.guards, state.guard), key=cost))


def _against(state: State, lineup: Guards) -> Prize:
    """With the prisoner to move."""
    solution = solve(state.board)
    whole = solution.back if state.called else solution.out_and_back
    if whole.moves_needed(state.prisoner, lineup) <= state.moves_left:
        return Prize.MATCH
    if not state.called and solution.out.moves_needed(state.prisoner, lineup) <= state.moves_left:
        return Prize.ROUND
    return Prize.NOTHING
