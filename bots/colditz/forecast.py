"""A sharp Escape Officer's chance of winning in the rounds that are left, if he prepares for some course.

The model is small: do the work, wait for a roll that is high enough, and run. The escapes that are still
wanted after that must be made from scratch. Time is counted in movement points.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp, log1p
from typing import NamedTuple

from bots.colditz.atlas import INNER, OUTSIDE, Field, measure, walk_to
from bots.colditz.courses import Course, opened, trail
from bots.colditz.position import Position
from bots.colditz.running import lair_chance
from bots.colditz.watch import MEAN_ROLL, Watch
from rules.colditz.cards import SPRINT_MP, Effect
from rules.colditz.castle import UNDERGROUND
from rules.colditz.outlook import odds
from rules.colditz.tunnels import CREW
from rules.colditz.words import Component

_FROM_SCRATCH = {1: (110, 150), 2: (140, 200)}
"""For so many escapes: the least time that they take, and the mean of what comes on top."""
TRIP = 12
"""To a room, for a POW who has something else to finish first."""
_FORFEIT = 20
"""To make the card that a decoy's arrest will cost."""
_KIT = 30
_RUN = 20
_DOUBLE = 40
"""The wait for a double, to free a POW who is needed."""
_SETBACKS = 1.3
"""How much the Security cards lengthen a wait."""
_HIGHEST_ROLL = 24
"""Nobody holds out for more."""


class Forecast(NamedTuple):
    hope: float
    runners: int
    decoys: int


class _Attempt(NamedTuple):
    """With `mp` to spend on them, so many runners get away with this chance."""

    runners: int
    mp: int
    chance: float


@lru_cache(maxsize=1024)
def _attempts(watch: Watch, course: Course) -> tuple[_Attempt, ...]:
    """One for each roll that is clearly better than a lower one, and one for two POWs into a safe area."""
    alone, together, best = [], [], 0.0
    for mp, space in enumerate(trail(course, course.stages[0])[: _HIGHEST_ROLL + 1]):
        if space in OUTSIDE or space in course.goals:
            by_waiting = lair_chance(watch, course, space)
            if (chance := max(by_waiting, watch.chance(course, space))) > best + 0.1:
                alone.append(_Attempt(1, mp, best := chance))
            if by_waiting:
                # The first goes a step further to make room, and the second starts a step behind.
                together.append(_Attempt(2, 2 * mp + 2, by_waiting))
    return (*alone, *together[:1])


def _sentries(at: Position, course: Course) -> list[int]:
    """The steps to each Guard whom a decoy must take away. The outer walls are always taken to be manned."""
    field, stage = course.field, course.stages[0]
    walls = {p.inside for p in course.passages if p.crossing is not None and p.inside not in INNER}
    steps = sorted(max(1, field[stage] - field[space]) for space in at.watch.guards & course.narrows | walls)
    return steps[: max(0, len(steps) - len(at.cards(Effect.DIVERSION)))]


@cache
def _to_stage(course: Course) -> Field:
    if course.tunnel is None:
        return walk_to(course.stages[0])
    return measure(course.stages[:1], opened(course.passages[:1]))


def crew_of(course: Course, runners: int, decoys: int) -> int:
    return max(runners + decoys, 0 if course.tunnel is None else CREW)


def _slack(time: float, work: float) -> float:
    """The time that is left after some work, blurred so that being a little short still leaves some hope."""
    blur = 3 + 0.15 * work
    over = (time - work) / blur
    return blur * (max(over, 0) + log1p(exp(-abs(over))))


def from_scratch(escapes: int, time: float) -> float:
    """The chance of making so many escapes in time, with nothing prepared."""
    if escapes <= 0:
        return 1
    least, mean = _FROM_SCRATCH[escapes]
    return 1 - exp(-_slack(time, least) / mean)


def time_to_prepare(at: Position) -> float:
    return at.rounds_left * (MEAN_ROLL + at.extra_mp) - _RUN


def _hope(at: Position, attempt: _Attempt, sentries: Sequence[int], work: float) -> float:
    roll = attempt.mp + sum(sentries) + len(sentries) - at.extra_mp - SPRINT_MP * len(at.cards(Effect.SPRINT))
    if not odds(roll):
        return 0
    stay = len(at.men) - len(at.outside) - attempt.runners - len(sentries)
    slack = _slack(time_to_prepare(at), work + _DOUBLE * max(0, -stay))
    wait = _SETBACKS * MEAN_ROLL / odds(roll)
    later = slack - min(wait, slack / 2)
    short_for_a_kit = max(0, len(Component) - at.kit_shortcuts - stay)
    if_away = from_scratch(at.escapes_wanted - attempt.runners, later - _DOUBLE * short_for_a_kit)
    if_caught = from_scratch(at.escapes_wanted, later)
    return (1 - exp(-slack / wait)) * (attempt.chance * if_away + (1 - attempt.chance) * if_caught)


def forecast(at: Position, course: Course, watch: Watch, work: float, spares: int) -> Forecast:
    """The best use of a course, given the work that its equipment takes and the cards that are to spare."""
    sentries, field = _sentries(at, course), _to_stage(course)
    work += _FORFEIT * max(0, len(sentries) - spares) + _KIT * (not at.player.kit)
    trips = sorted(field[space] for space in at.men.values() if space in INNER or space in UNDERGROUND)
    best = Forecast(0, 1, len(sentries))
    for attempt in _attempts(watch, course):
        if attempt.runners <= at.escapes_wanted:
            crew = crew_of(course, attempt.runners, len(sentries))
            walks = sum(trips[:crew]) + TRIP * max(0, crew - len(trips))
            if (hope := _hope(at, attempt, sentries, work + walks)) > best.hope:
                best = Forecast(hope, attempt.runners, len(sentries))
    return best
