"""The sharp player: drains its own window, and bars the windows that the others have drained most."""

from collections.abc import Sequence
from random import Random

from bots.brothers.turn import own_windows, play_turn
from rules.brothers.state import WINDOWS, State
from rules.game import Move, View


def sharp(view: View[State], chance: Random) -> Move:
    state, mine = view.state, own_windows(view)
    rivals = [seat for seat in state.playing if seat != view.seat]
    drained = [max(state.taken[seat][w] - state.added[seat][w] for seat in rivals) for w in WINDOWS]

    def source(bars: Sequence[int], allowed: Sequence[int]) -> int:
        return max(allowed, key=lambda w: (w in mine, bars[w], chance.random()))

    def target(bars: Sequence[int], allowed: Sequence[int]) -> int:
        return max(allowed, key=lambda w: (w not in mine, drained[w] - bars[w], chance.random()))

    return play_turn(view, source, target)
