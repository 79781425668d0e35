"""Who probably holds whom, judged from the bars that each seat has taken and added."""

from collections.abc import Mapping, Sequence
from itertools import chain, combinations, permutations
from math import exp, prod
from typing import TypeAlias

from bots.brothers.turn import own_windows
from rules.brothers.state import State
from rules.game import Seat, View

Hand: TypeAlias = tuple[int, ...]
Suspicion: TypeAlias = dict[Hand, float]
"""The chance of each hand that one seat may hold."""

_TELL = 1.5
"""How much one bar drained from a window adds to the log-odds that it is the seat's own."""
_BLUFFING = 0.05
"""The chance that a seat's moves mean nothing, which keeps any false trail from being believed outright."""


def drained(state: State, seat: Seat) -> list[int]:
    """For each window, how many more bars the seat has taken from it than it has put there."""
    return [taken - added for taken, added in zip(state.taken[seat], state.added[seat], strict=True)]


def suspect(view: View[State]) -> dict[Seat, Suspicion]:
    """What a player makes of her rivals."""
    state = view.state
    return weigh(
        state, {seat: drained(state, seat) for seat in state.playing if seat != view.seat}, own_windows(view)
    )


def weigh(state: State, drains: Mapping[Seat, Sequence[int]], seen: Hand = ()) -> dict[Seat, Suspicion]:
    """Weigh every deal to these seats that is still possible, so that what one holds, another does not.

    An onlooker has `seen` no card but those that are turned up.
    """
    rivals = list(drains)
    size = len(state.hands[rivals[0]])
    unknown = [window for window in state.open_windows if window not in seen]
    hands = [hand for hand in combinations(unknown, size) if not _ruled_out(state, hand)]
    fits = [_fit(drains[seat], hands) for seat in rivals]
    weights = [dict.fromkeys(hands, 0.0) for _ in rivals]
    total = 0.0
    for deal in permutations(hands, len(rivals)):
        if size > 1 and len(set(chain(*deal))) < size * len(deal):
            continue
        weight = prod(fit[hand] for fit, hand in zip(fits, deal, strict=True))
        total += weight
        for held, hand in zip(weights, deal, strict=True):
            held[hand] += weight
    return {
        seat: {hand: weight / total for hand, weight in held.items()}
        for seat, held in zip(rivals, weights, strict=True)
    }


def _ruled_out(state: State, hand: Hand) -> bool:
    """Whoever held this hand would have had to turn it up already."""
    return set(hand) <= (state.emptied if len(hand) == 1 else state.empty)


def _fit(drain: Sequence[int], hands: Sequence[Hand]) -> dict[Hand, float]:
    """How well each hand explains what one seat has done."""
    scores = {hand: sum(drain[window] for window in hand) for hand in hands}
    best = max(scores.values())
    odds = {hand: exp(_TELL * (score - best)) for hand, score in scores.items()}
    total = sum(odds.values())
    return {hand: (1 - _BLUFFING) * odd / total + _BLUFFING / len(hands) for hand, odd in odds.items()}
