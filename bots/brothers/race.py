"""The chance of getting out before every rival, if the game were a plain race from here.

In this model each seat drains its own windows by its roll, and the others put a few bars back between its
turns. That is crude, but it ranks moves well: it knows when to run, whom to block, and by how much.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from operator import mul

from bots.brothers.suspicion import Hand, Suspicion
from rules.brothers.state import DIE

_TURNS = 12
_MOST_BARS = 50
_LONGEST_RACE = 12
"""A race whose leader needs more bars than this is judged as if everyone had that much less to go."""
_SETBACK = (0.35, 0.3, 0.2, 0.15)
"""The chance that the others put back 0, 1, 2 or 3 bars between two turns of a seat."""


class Race:
    def __init__(self, mine: Hand, rivals: Iterable[Suspicion], bars: Sequence[int]) -> None:
        self._mine, self._rivals = mine, list(rivals)
        self._hands = {mine, *(hand for rival in self._rivals for hand in rival)}
        self._head_start = max(0, min(_bars_of(hand, bars) for hand in self._hands) - _LONGEST_RACE)

    def chance(self, bars: Sequence[int]) -> float:
        """If my turn ends with these bars. Every rival then has a turn before my next one."""
        to_go = {hand: min(_bars_of(hand, bars) - self._head_start, _MOST_BARS) for hand in self._hands}
        first: Iterable[float] = _out_on_turn(to_go[self._mine])
        for rival in self._rivals:
            by_turn = zip(*(_still_inside(to_go[hand]) for hand in rival), strict=True)
            first = map(mul, first, [sum(map(mul, rival.values(), inside)) for inside in by_turn])
        return sum(first)


def _bars_of(hand: Hand, bars: Sequence[int]) -> int:
    return sum(bars[window] for window in hand)


@cache
def _out_on_turn(bars: int) -> tuple[float, ...]:
    """For a seat that has just moved, the chance of getting out on each of its next turns."""
    inside = [1.0, *(_inside_after_setback(bars, turns) for turns in range(1, _TURNS + 1))]
    return tuple(inside[turn] - inside[turn + 1] for turn in range(_TURNS))


@cache
def _still_inside(bars: int) -> tuple[float, ...]:
    """For a seat that is about to roll, the chance of not being out after each of its next turns."""
    return tuple(_inside(bars, turns) for turns in range(1, _TURNS + 1))


@cache
def _inside(bars: int, turns: int) -> float:
    if not turns:
        return 1.0
    return sum(_inside_after_setback(bars - number, turns - 1) for number in DIE if number < bars) / len(DIE)


@cache
def _inside_after_setback(bars: int, turns: int) -> float:
    return sum(chance * _inside(bars + setback, turns) for setback, chance in enumerate(_SETBACK))
