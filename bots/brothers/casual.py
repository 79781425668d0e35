"""The casual player: works on its own window, fibs now and then, and usually spots a window running low."""

from collections.abc import Sequence
from random import Random

from bots.brothers.turn import WITHIN_REACH, own_windows, play_turn
from rules.brothers.state import State
from rules.game import Move, View

_FIBS = 0.35
_NOTICES = 0.7


def casual(view: View[State], chance: Random) -> Move:
    mine = own_windows(view)

    def source(bars: Sequence[int], allowed: Sequence[int]) -> int:
        own = [window for window in allowed if window in mine]
        harmless = [window for window in allowed if window not in mine and bars[window] > WITHIN_REACH + 1]
        return chance.choice(harmless if harmless and chance.random() < _FIBS else own or allowed)

    def target(bars: Sequence[int], allowed: Sequence[int]) -> int:
        others = [window for window in allowed if window not in mine] or allowed
        low = [window for window in others if bars[window] <= WITHIN_REACH]
        return chance.choice(low if low and chance.random() < _NOTICES else others)

    return play_turn(view, source, target)
