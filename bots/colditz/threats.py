"""What the Security Officer makes of the POWs: who is running, and which courses are being prepared."""

from functools import cache
from typing import NamedTuple

from bots.colditz.atlas import INNER
from bots.colditz.courses import Course, courses_from
from bots.colditz.position import Position
from rules.colditz.castle import SPOTS
from rules.colditz.plan import Space
from rules.colditz.state import Off, Pow
from rules.game import Seat

_WITHIN_A_ROLL = 9


class Menace(NamedTuple):
    weight: float
    pow: Pow
    course: Course


def stakes(at: Position, seat: Seat) -> float:
    """How much an escape by this seat matters: its second ends the game."""
    state = at.state
    return (at.skill.leader if state.count(seat, Off.ESCAPED) else 1) * (
        1 if state.players[seat].kit else 0.4
    )


def menaces(at: Position) -> list[Menace]:
    """The courses that POWs have begun or stand ready for. Missing equipment may yet come from a Cache."""
    state, found = at.state, []
    for seat in state.officers:
        gear, weight = state.players[seat].gear, stakes(at, seat)
        for pow in state.on_board(seat):
            space = state.pows[pow]
            for course, steps in _near(space):
                if course.by_car or (course.tunnel is not None and not state.digs[course.tunnel]):
                    continue
                lacks = sum(
                    [
                        need - held
                        for need, held in zip(course.needs(state, seat), gear, strict=True)
                        if need > held
                    ]
                )
                if lacks < 2:
                    found.append(Menace(weight * 0.25**lacks / (1 + steps / 4), pow, course))
    return found


@cache
def _near(space: Space) -> tuple[tuple[Course, int], ...]:
    """The courses that could start from a space, each with the steps to where it leaves the inner courtyard."""
    if space not in INNER:
        return tuple((course, 0) for course in courses_from(space))
    if SPOTS[space].area is None:
        return ()
    starts = ((c, c.field[space] - c.field[c.passages[0].inside]) for c in courses_from(space))
    return tuple((course, max(0, steps)) for course, steps in starts if steps <= _WITHIN_A_ROLL)
