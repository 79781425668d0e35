"""Each seat's chance of first place with every card on the table, from many quick games that are played out.

In those, each seat drains its own windows, and puts most of the bars on whichever rival is nearest to
getting out. They use the same rolls for every position, so the answer never varies, and the difference
between two positions is not one of luck.
"""

import time
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import cycle
from math import comb
from random import Random

from bots.brothers.suspicion import Hand
from rules.brothers.state import CAP, DIE
from rules.game import Seat

__all__ = ["first_out"]

_GAMES = 500
_TURNS = 250
"""A game that takes longer is not counted."""
_AIM = 0.7
"""The share of the moved bars that land on the leading rival. The others land where they do no harm."""
_LONGEST_RACE = 20
"""A race whose leader needs more bars than this is judged as if everyone had that much less to go."""
_OUT_OF_SIGHT = 10**6


def first_out(hands: Mapping[Seat, Hand], bars: Sequence[int], mover: Seat) -> dict[Seat, float]:
    """Once this seat's turn has ended with these bars."""
    to_go = {seat: sum(bars[window] for window in hand) for seat, hand in hands.items()}
    if freed := [seat for seat in hands if not to_go[seat]]:
        return {seat: float(seat == mover if mover in freed else seat in freed) for seat in hands}
    head_start = max(0, min(to_go.values()) - _LONGEST_RACE)
    order = sorted(hands, key=lambda seat: (seat <= mover, seat))
    return dict(zip(order, _race(tuple(to_go[seat] - head_start for seat in order)), strict=True))


@lru_cache(maxsize=1000)
def _race(to_go: tuple[int, ...]) -> tuple[float, ...]:
    """For seats in the order of their turns. Each starts with half a win, as only a freed seat is certain."""
    wins = [0.5] * len(to_go)
    for game, rolls in enumerate(_rolls()):
        if not game % 50:
            time.sleep(0)  # Hands the interpreter's lock to a window that waits for it.
        bars = list(to_go)
        for seat, (number, blocks) in zip(cycle(range(len(bars))), rolls):
            if (left := bars[seat] - number) <= 0:
                wins[seat] += 1
                break
            bars[seat] = _OUT_OF_SIGHT
            for _ in range(blocks):
                bars[bars.index(min(bars))] += 1
            bars[seat] = left
    return tuple(count / sum(wins) for count in wins)


@cache
def _rolls() -> list[list[tuple[int, int]]]:
    """For each game and turn: the number rolled, and how many of its bars block a rival."""
    turns = {(CAP, 0): 1.0} | {
        (number, hits): comb(number - 1, hits) * _AIM**hits * (1 - _AIM) ** (number - 1 - hits)
        for number in DIE
        for hits in range(number)
    }
    chance = Random(0)
    return [chance.choices(list(turns), list(turns.values()), k=_TURNS) for _ in range(_GAMES)]
