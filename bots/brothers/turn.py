"""What every Convict Brothers bot does alike: break out when it can, or else handle one bar after another."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from rules.brothers.state import WINDOWS, BreakOut, Remove, Shift, State
from rules.game import Action, Move, View

WITHIN_REACH = 5
"""A window with no more bars than this can be cleared by one roll."""

Pick: TypeAlias = Callable[[Sequence[int], Sequence[int]], int]
"""Given the bars on every window and the windows allowed, choose one."""


def own_windows(view: View[State]) -> tuple[int, ...]:
    return tuple(view.faces[slot] for slot in view.state.hands[view.seat])


def play_turn(view: View[State], source: Pick, target: Pick) -> Move:
    """A whole turn, in which `source` says where each bar comes from and `target` where it goes."""
    state, mine = view.state, own_windows(view)
    bars = list(state.bars)
    if sum(bars[window] for window in mine) <= state.number:
        return (BreakOut(mine),)
    move: list[Action] = []
    while len(move) < state.number and any(bars):
        origin = source(bars, [window for window in WINDOWS if bars[window]])
        bars[origin] -= 1
        if move:
            goal = target(bars, [window for window in state.open_windows if window != origin])
            bars[goal] += 1
            move.append(Shift(origin, goal))
        else:
            move.append(Remove(origin))
    return tuple(move)


def bars_after(state: State, move: Move) -> list[int]:
    """The bars on each window once the move's bars have been removed and shifted."""
    bars = list(state.bars)
    for action in move:
        match action:
            case Remove(window):
                bars[window] -= 1
            case Shift(source, target):
                bars[source] -= 1
                bars[target] += 1
    return bars
