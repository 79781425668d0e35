"""The most that any player can win at four seats against three scatterers, even knowing every card.

Scatterers never react, so the best player takes each bar from its own window and chooses only where to put
it. Every numbered turn lowers the total on the four windows that matter, so the recursion ends.
"""

from functools import cache
from typing import TypeAlias

from rules.brothers.state import DIE, WINDOWS

Bars: TypeAlias = tuple[int, ...]
"""The bars of each seat's window. Seat 0 is the best player."""

_SEATS = range(4)
_ONE_FACE = 1 / len(DIE)


def ceiling(bars: int) -> float:
    chance = sum(_before_roll((bars,) * len(_SEATS), starter) for starter in _SEATS) / len(_SEATS)
    for function in (_before_roll, _after_number, _placing):
        function.cache_clear()
    return chance


@cache
def _before_roll(bars: Bars, seat: int) -> float:
    # Caps change nothing but the turn, so any number of them sums to a geometric series.
    ahead = sum(_after_number(bars, (seat + caps) % len(_SEATS)) * _ONE_FACE ** (caps + 1) for caps in _SEATS)
    return ahead / (1 - _ONE_FACE ** len(_SEATS))


@cache
def _after_number(bars: Bars, seat: int) -> float:
    """The chances after each of the five numbers, added up."""
    return sum(
        float(seat == 0) if number >= bars[seat] else _placing(_plus(bars, seat, -number), seat, number - 1)
        for number in DIE[1:]
    )


@cache
def _placing(bars: Bars, seat: int, in_hand: int) -> float:
    if not in_hand:
        return _before_roll(bars, (seat + 1) % len(_SEATS))
    held = [_placing(_plus(bars, other, 1), seat, in_hand - 1) for other in _SEATS if other != seat]
    if seat == 0:
        return max(held)
    unheld = len(WINDOWS) - len(_SEATS)
    return (sum(held) + unheld * _placing(bars, seat, in_hand - 1)) / (len(WINDOWS) - 1)


def _plus(bars: Bars, seat: int, change: int) -> Bars:
    return (*bars[:seat], bars[seat] + change, *bars[seat + 1 :])
