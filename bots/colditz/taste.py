"""The way out that an Escape Officer fancies, so that no two games take the same course."""

from functools import cache
from random import Random

from bots.colditz.courses import Course
from rules.colditz.gear import Item
from rules.colditz.plan import Obstacle
from rules.colditz.state import Off, State
from rules.game import Seat

__all__ = ["fancies", "favourite", "is_headstrong", "is_overused"]

_WEIGHTS = {Item.ROPE: 1.1, Item.CUTTERS: 4.5, Item.PASS: 3.8}
"""By what gets a POW past the outer wall. Ropes succeed most often, so they are tried least."""


@cache
def _drawn(first_roll: tuple[int, ...], seat: Seat, escaped: int) -> Item:
    [item] = Random(f"{first_roll} {seat} {escaped}").choices(list(_WEIGHTS), list(_WEIGHTS.values()))
    return item


def favourite(state: State, seat: Seat) -> Item | None:
    """What a seat would like to pass the outer wall with. A taste lasts until its next escape."""
    roll = state.players[seat].first_roll
    return _drawn(roll, seat, state.count(seat, Off.ESCAPED)) if roll else None


def fancies(state: State, seat: Seat, course: Course) -> bool:
    """A tunnel or the car is a windfall, and always welcome."""
    item = favourite(state, seat)
    return item is None or course.tunnel is not None or course.by_car or course.passages[-1].needs[item] > 0


def is_headstrong(state: State, seat: Seat) -> bool:
    """After a first roll of a double, even a sharp officer begins with what he fancies, whatever the odds."""
    return len(set(state.players[seat].first_roll)) == 1


def is_overused(state: State, seat: Seat, course: Course) -> bool:
    """The long drop off the outer wall is the best way out, so it is kept for those who fancy a rope."""
    by_the_wall = not course.by_car and course.passages[-1].needs == Obstacle.LONG_DROP.value
    return by_the_wall and favourite(state, seat) not in (None, Item.ROPE)
