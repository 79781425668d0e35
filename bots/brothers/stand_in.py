"""The stand-in for an absent person: it looks at her convicts only to break out, so its bars tell nothing."""

from collections.abc import Sequence
from random import Random

from bots.brothers.suspicion import drained
from bots.brothers.turn import play_turn
from rules.brothers.state import State
from rules.game import Move, View

_CLEAR_LEAD = 2


def stand_in(view: View[State], chance: Random) -> Move:
    """Carries on the trail that everyone has seen her lay, true or false. Without one, it lays none."""
    state, drain = view.state, drained(view.state, view.seat)
    trail = _trail(drain, len(state.hands[view.seat]))
    rivals = [drained(state, seat) for seat in state.playing if seat != view.seat]

    def source(bars: Sequence[int], allowed: Sequence[int]) -> int:
        # The last bar stays: if the trail is false, taking it would free a rival.
        begun = [window for window in trail if bars[window] > 1]
        window = min(
            begun or allowed, key=lambda one: (bars[one] == 1, drain[one], -bars[one], chance.random())
        )
        drain[window] += 1
        return window

    def target(bars: Sequence[int], allowed: Sequence[int]) -> int:
        def danger(window: int) -> tuple[bool, int, float]:
            return window not in trail, max(one[window] for one in rivals) - bars[window], chance.random()

        return max(allowed, key=danger)

    return play_turn(view, source, target)


def _trail(drain: Sequence[int], convicts: int) -> list[int]:
    """The windows, at most one for each of her convicts, that she has drained clearly more than the rest."""
    ranked = sorted(range(len(drain)), key=lambda window: -drain[window])
    rest = max(0, drain[ranked[convicts]])
    return [window for window in ranked[:convicts] if drain[window] - rest >= _CLEAR_LEAD]
