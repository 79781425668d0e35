"""A plain search through the game interface, which shares nothing with the solver but the rules."""

from functools import cache
from itertools import permutations

from msgspec.structs import replace

from rules.game import View
from rules.left_behind import GAME
from rules.left_behind.state import Call, Phase
from rules.play import begin

SMALL = {
    "nook": "#P#.X\n#1...\n2.#G#\n#3..#",
    "overrun": "B1#..\nPG.X.\n2#...\n3G.##",
    "two legs": "2##GX\nP.#G#\nG#3B#\nBB1B.",
}
"""Between them: grass, diagonals, hemmed-in pieces, an exit that can be overrun, and runs back."""


@cache
def opening(board):
    return begin(GAME, ["prisoner", None], {"board": board, "rounds": "1"}).state


def positions(board, called=False):
    """Every position with the prisoner to move."""
    state = replace(opening(board), phase=Phase.PRISONER, called=called)
    squares = sorted(state.board.distances(state.board.start).keys() - {state.goal})
    for guards in permutations(sorted(state.board.patrolled), 3):
        for prisoner in squares:
            if prisoner not in guards and state.board.runs(prisoner, guards):
                yield replace(state, prisoner=prisoner, guards=guards)


@cache
def prisoner_wins(state, must_call=False, /):
    """Whether he wins a match of one round against any defence. He calls at the exit only if he must."""
    if state.phase is Phase.OVER:
        return state.places[0] == 1
    if state.phase is Phase.EXIT:
        return not must_call or prisoner_wins(GAME.act(state, 0, Call()).state)
    wanted = state.phase is Phase.PRISONER
    for action in GAME.actions(View(state, state.turn, {})):
        if prisoner_wins(GAME.act(state, state.turn, action).state, must_call) == wanted:
            return wanted
    return not wanted
