"""The stand-in for an absent person: it looks at her convicts only to break out, so its bars tell nothing."""

from collections.abc import Sequence
from random import Random

from bots.brothers.suspicion import drained
from bots.brothers.turn import play_turn
from rules.brothers.state import WINDOWS, State
from rules.game import Move, View

_READY = 2
"""Most rolls clear a window with so few bars. If it is not hers, taking more would only help a rival."""


def stand_in(view: View[State], chance: Random) -> Move:
    """Plays as an onlooker would: it works on the window most likely to be hers, and then on the next."""
    state, drain = view.state, drained(view.state, view.seat)
    rivals = [drained(state, seat) for seat in state.playing if seat != view.seat]
    claimed = [max(0, *(one[window] for one in rivals)) for window in WINDOWS]

    def source(bars: Sequence[int], allowed: Sequence[int]) -> int:
        def promise(window: int) -> tuple[bool, bool, int, float]:
            return bars[window] > 1, bars[window] > _READY, drain[window] - claimed[window], chance.random()

        window = max(allowed, key=promise)
        drain[window] += 1
        return window

    def target(bars: Sequence[int], allowed: Sequence[int]) -> int:
        def danger(window: int) -> tuple[bool, int, float]:
            return claimed[window] >= drain[window], claimed[window] - bars[window], chance.random()

        return max(allowed, key=danger)

    return play_turn(view, source, target)
