"""What the Security Officer makes of the POWs: who is running, and which courses are being prepared."""

from functools import cache
from typing import NamedTuple

from bots.colditz.atlas import INNER
from bots.colditz.courses import Course, courses_from, shortfall
from rules.colditz.castle import SPOTS, UNDERGROUND
from rules.colditz.plan import Space
from rules.colditz.state import Off, Pow, State
from rules.game import Seat

_WITHIN_A_ROLL = 9

# How much less a course matters when it depends on something that is not to be seen.
_NO_KIT = 0.4
_HIDDEN_CACHE = 0.25
_HIDDEN_CAR = 0.3


class Menace(NamedTuple):
    weight: float
    """1 for a first escape that could start at once."""
    pow: Pow
    course: Course


def is_leading(state: State, seat: Seat) -> bool:
    """Whether the seat's next escape would win."""
    return state.count(seat, Off.ESCAPED) > 0


def stakes(state: State, seat: Seat) -> float:
    return (2 if is_leading(state, seat) else 1) * (1 if state.players[seat].kit else _NO_KIT)


def at_large(state: State) -> list[Pow]:
    """The POWs who are beyond the inner courtyard and not on their way back, most dangerous first."""
    homeward = {walker.pow for walker in state.homeward}
    loose = (
        pow
        for pow, space in enumerate(state.pows)
        if space >= 0 and space not in INNER and space not in UNDERGROUND and pow not in homeward
    )
    return sorted(loose, key=lambda pow: -stakes(state, state.owners[pow]))


@cache
def _in_reach(space: Space) -> tuple[tuple[Course, float], ...]:
    """The courses that a POW on a space may be waiting to run, and how ready for each he looks."""
    if space in INNER and SPOTS[space].area is None:
        return ()
    found = []
    for course in courses_from(space):
        steps = max(0, course.field[space] - course.field[course.passages[0].inside]) if space in INNER else 0
        if steps <= _WITHIN_A_ROLL:
            found.append((course, (_HIDDEN_CAR if course.by_car else 1) / (1 + steps / 4)))
    return tuple(found)


def menaces(state: State) -> list[Menace]:
    """The courses that POWs have begun or stand ready for, with at most one card missing."""
    found = []
    for seat in state.officers:
        gear, weight = state.players[seat].gear, stakes(state, seat)
        for pow in state.on_board(seat):
            for course, readiness in _in_reach(state.pows[pow]):
                missing = sum(shortfall(course.needs(state, seat), gear))
                if missing < 2 and course.is_open(state):
                    found.append(Menace(weight * readiness * _HIDDEN_CACHE**missing, pow, course))
    return found
