"""When a POW makes a run for it, and how far he goes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import count
from typing import NamedTuple

from bots.colditz.atlas import INNER, LAIRS, OUTSIDE, approach
from bots.colditz.courses import COURSES, Course, courses_from, trail
from bots.colditz.position import Position
from bots.colditz.watch import Watch
from rules.colditz.cards import Effect
from rules.colditz.castle import POW_STOPS, SHELTER, SPOTS, TARGETS, UNDERGROUND
from rules.colditz.escape import is_kitted
from rules.colditz.paths import Path
from rules.colditz.plan import Space, Zone
from rules.colditz.state import Pow

_GOOD_ROLL = 10
_CLOSING_ROUNDS = 12
_POWS_TRIED = 2

# Chances of an escape.
_SLIM, _LEAST, _ENOUGH = 0.1, 0.2, 0.4
_AFTER_A_BRIBE = 0.4
"""For a POW who is caught outside, and buys off that Guard."""
_FROM_A_LAIR, _FROM_A_WATCHED_LAIR = 0.9, 0.22

_BEYOND = POW_STOPS - INNER - UNDERGROUND
_LAST_DASH = 11
"""The farthest that a safe area outside may be from a target, to be worth waiting in."""


class Run(NamedTuple):
    chance: float
    pow: Pow
    path: Path
    course: Course


def is_committed(at: Position, pow: Pow) -> bool:
    """Whether a POW is out in the open, with nothing to gain by waiting."""
    space = at.men[pow]
    if space in UNDERGROUND:
        return at.watch.risk(space) > 1 / 3
    return space not in INNER and space not in SHELTER and pow not in at.homeward


@cache
def _within(space: Space, mp: int) -> tuple[Course, ...]:
    """The courses on which `mp` takes a POW beyond the inner courtyard."""
    if space not in INNER and space not in UNDERGROUND:
        return courses_from(space)
    return tuple(c for c in courses_from(space) if c.field[space] - c.field[c.passages[0].outside] <= mp)


def roads(at: Position, space: Space) -> tuple[Course, ...]:
    """From outside to the nearest targets. If all are barred, a sharp officer adds one that is open."""
    near = courses_from(space)
    if not (at.skill.combines and all(map(at.watch.bars, near))):
        return near
    farther = (course for course in COURSES[Zone.OUTSIDE] if not at.watch.bars(course))
    return (*near, *sorted(farther, key=lambda course: course.field[space])[:1])


def starts(at: Position, mp: int) -> Iterator[tuple[Pow, Course]]:
    """Each POW with each course that he could set out on, or go on with. Those who lie low are left out."""
    state, kitted = at.state, is_kitted(at.state, at.seat)
    has_car = kitted and at.card(Effect.STAFF_CAR)
    for pow, space in at.men.items():
        if at.skill.lies_low and space in LAIRS:
            continue
        courses = roads(at, space) if space in OUTSIDE else _within(space, mp)
        for course in courses if kitted or at.skill.lies_low or is_committed(at, pow) else ():
            usable = course.is_open(state) and (has_car or not course.by_car)
            if usable and at.means.covers(course.needs(state, at.seat)):
                yield pow, course


def _stops(at: Position, start: Space, course: Course) -> list[Path]:
    """The paths to a POW's best stops along a course: the two farthest, and the farthest in shelter."""
    field = course.field
    paths = approach(start, field, course.links, at.blocked, at.mp)
    barred = at.blocked if is_kitted(at.state, at.seat) else at.blocked | TARGETS
    stops = [end for end in paths if field[end] < field[start] and end in _BEYOND and end not in barred]
    if start in SHELTER and start not in INNER:
        stops = [end for end in stops if SPOTS[end].area != SPOTS[start].area]
    stops.sort(key=field.__getitem__)
    return [paths[end] for end in stops[:2] + [end for end in stops[2:] if end in SHELTER][:1]]


def lair_chance(watch: Watch, course: Course, space: Space) -> float:
    """For a POW who waits on a space for a roll that takes him all the way: 0 unless he can wait safely."""
    if space not in LAIRS or course.field[space] > _LAST_DASH:
        return 0
    return _FROM_A_LAIR if watch.guards.isdisjoint(trail(course, space)) else _FROM_A_WATCHED_LAIR


def _chance(at: Position, pow: Pow, course: Course, end: Space) -> float | None:
    """None for a POW who has no kit, and so no business leaving his hiding place."""
    chance = at.watch.chance(course, end)
    if at.skill.lies_low:
        by_waiting = lair_chance(at.watch, course, end)
        if not at.player.kit and end not in TARGETS:
            return by_waiting or (chance / 2 if is_committed(at, pow) else None)
        chance = max(chance, by_waiting)
    elif not is_kitted(at.state, at.seat) and not is_committed(at, pow):
        return None
    return chance + (1 - chance) * _AFTER_A_BRIBE if end in OUTSIDE and at.card(Effect.BRIBE) else chance


def _finds_a_lair(at: Position, start: Space, course: Course) -> bool:
    """Other pawns aside."""
    return at.skill.lies_low and not LAIRS.isdisjoint(trail(course, start)[: at.mp + 1])


def _runs(at: Position, candidates: Iterable[tuple[Pow, Course]]) -> Iterator[Run]:
    for pow, course in candidates:
        start = at.men[pow]
        hopeless = start in INNER and not at.watch.promise(course, start, at.mp)
        for path in () if hopeless and not _finds_a_lair(at, start, course) else _stops(at, start, course):
            if (chance := _chance(at, pow, course, path[-1])) is not None:
                yield Run(chance, pow, path, course)


def _likely_starts(at: Position) -> list[tuple[Pow, Course]]:
    """An officer who thinks out combinations saves time by trying only the POWs nearest to each course."""
    candidates = list(starts(at, at.mp))
    if not at.skill.combines:
        return candidates
    candidates.sort(key=lambda candidate: candidate[1].field[at.men[candidate[0]]])
    tried: defaultdict[Course, Iterator[int]] = defaultdict(count)
    return [(pow, course) for pow, course in candidates if next(tried[course]) < _POWS_TRIED]


def _is_worth_it(at: Position, run: Run) -> bool:
    """A POW in hiding waits for a better roll, unless this one is good or time is short."""
    start = run.path[0]
    if not is_committed(at, run.pow):
        # An officer who reckons his rolls goes on to weigh the run against the wait.
        wanted = _SLIM if at.skill.reckons_rolls else _LEAST if at.rolled >= _GOOD_ROLL else _ENOUGH
        return run.chance >= wanted * min(1, at.rounds_left / _CLOSING_ROUNDS)
    if at.skill.lies_low and not at.player.kit and start in OUTSIDE and run.path[-1] not in SHELTER | TARGETS:
        return run.course is courses_from(start)[0]  # While his kit is made, he keeps to the nearest target.
    # With points left over from his move, he does not turn round for a farther goal that is no better.
    nearer = (
        c for pow, c in starts(at, at.mp) if pow == run.pow and c.field[start] < run.course.field[start]
    )
    return at.mp >= at.rolled or all(run.chance > at.watch.chance(course, start) for course in nearer)


def runs_to_lairs(at: Position) -> Iterator[Run]:
    """The moves that bring a POW from within the walls to a safe area near a target."""
    inside = ((pow, course) for pow, course in _likely_starts(at) if pow not in at.outside)
    runs = _runs(at, ((pow, course) for pow, course in inside if _finds_a_lair(at, at.men[pow], course)))
    return (run for run in runs if run.path[-1] in LAIRS and run.chance >= _FROM_A_LAIR)


def best_run(at: Position) -> Run | None:
    """The move with the best chance of ending in an escape, of those that are worth making."""
    runs = list(_runs(at, _likely_starts(at)))

    def order(run: Run) -> tuple[float, bool, int]:
        return -run.chance, at.skill.combines and at.watch.bars(run.course), run.course.field[run.path[-1]]

    runs.sort(key=order)
    return next((run for run in runs if _is_worth_it(at, run)), None)
