"""Which course an Escape Officer prepares for, and what he still lacks for it."""

from dataclasses import dataclass
from functools import cache, lru_cache
from math import inf
from typing import TypeAlias

from bots.colditz.atlas import AREA_STOPS, INNER, OUTSIDE, Field, walk_to
from bots.colditz.courses import COURSES, Course, Passage, shortfall, trail
from bots.colditz.position import Position
from bots.colditz.running import lair_chance
from bots.colditz.watch import MEAN_ROLL, Watch, watch_of
from rules.colditz.cards import CARDS, SPRINT_MP, Effect
from rules.colditz.castle import CASTLE, SPOTS, UNDERGROUND
from rules.colditz.gear import NOTHING, Gear, Item
from rules.colditz.opportunity import ROOMS
from rules.colditz.outlook import odds
from rules.colditz.plan import Zone
from rules.colditz.state import Off, State
from rules.colditz.tunnels import CREW
from rules.colditz.words import Component

Product: TypeAlias = Item | Component

_BIG_ROLL = 12
_ROLLS_TO_WAIT_FOR = (8, 10, 12, 14, 16, 19)
_CORKED = 0.7
"""What is left of a course's chance while a Guard stands in its narrows."""

# All in movement points.
_TRIP = 12
"""To a room, for a POW who has something else to finish first."""
_WASTE = 4
"""Lost to awkward rolls in making one card."""
_FORFEIT = 15
"""To make the card that a decoy's arrest will cost."""
_RUN = 20


@dataclass(frozen=True, slots=True)
class Plan:
    course: Course | None = None
    needs: Gear = NOTHING
    lacks: Gear = NOTHING
    cost: float = inf
    """The movement points to be spent for each escape that can be expected."""


def rooms_for(product: Product) -> list[int]:
    return [room for room in ROOMS if CASTLE.areas[room].makes is product]


@cache
def _to_workshop(item: Item) -> Field:
    return walk_to(*(space for room in rooms_for(item) for space in AREA_STOPS[room]))


def lasting_watch(state: State) -> Watch:
    """Guards in the courtyards come and go, so plans reckon only with the posts and the Guards outside."""
    return watch_of(state, (Off.BARRACKS, *(space for space in state.guards if space in OUTSIDE)))


@lru_cache(maxsize=64)
def prospects(watch: Watch) -> tuple[tuple[Course, float], ...]:
    """For each way through the walls, its most promising course and that course's chance."""
    best: dict[tuple[tuple[Passage, ...], bool], tuple[Course, float]] = {}
    for course in COURSES[Zone.INNER]:
        way = course.passages, course.by_car
        chance = watch.promise(course, course.stages[0], _BIG_ROLL)
        if way not in best or chance > best[way][1]:
            best[way] = course, chance
    return tuple(best.values())


def _usable_tunnels(at: Position) -> set[int | None]:
    """With None for the courses above ground. POWs who are down a tunnel are not abandoned."""
    if below := {SPOTS[space].tunnel for space in at.men.values() if space in UNDERGROUND}:
        return below
    held = (CARDS[play.card].tunnel for play in at.cards(Effect.TUNNEL) if len(at.men) >= CREW)
    return {None, *held, *(index for index, dig in enumerate(at.state.digs) if dig)}


def _rough_cost(at: Position, course: Course, chance: float, work: int) -> float:
    """No course is written off, since cards may turn up and Guards may leave."""
    hope = 0.1 + chance * (_CORKED if at.watch.decoy_steps(course) else 1)
    return (work + _TRIP + course.field[course.stages[0]]) / hope


@lru_cache(maxsize=1024)
def _waits(watch: Watch, course: Course, handicap: int) -> tuple[tuple[float, float], ...]:
    """For each roll that one might hold out for: the points lost in waiting, and the chance that it gives."""
    path = trail(course, course.stages[0])

    def chance(mp: int) -> float:
        reached = path[: max(0, mp) + 1]
        if reached[-1] not in OUTSIDE and reached[-1] not in course.goals:
            return 0
        return max(watch.chance(course, reached[-1]), *(lair_chance(watch, course, s) for s in reached))

    return tuple((MEAN_ROLL / odds(roll), chance(roll - handicap)) for roll in _ROLLS_TO_WAIT_FOR)


def _reckoned_cost(at: Position, course: Course, watch: Watch, work: int, *, has_spare: bool) -> float:
    start = walk_to(course.stages[0] if course.tunnel is None else course.passages[0].inside)
    work += _RUN + min([start[space] for space in at.men.values() if space in INNER], default=0)
    handicap = at.watch.decoy_steps(course)
    if handicap and at.card(Effect.DIVERSION):
        handicap = 0
    elif handicap and not has_spare:
        work += _FORFEIT
    handicap -= SPRINT_MP * len(at.cards(Effect.SPRINT))
    return min([(work + wait) / (0.03 + chance) for wait, chance in _waits(watch, course, handicap)])


def make_plan(at: Position) -> Plan:
    """The course with the best chance for the work that it still takes. Work done keeps a plan steady."""
    state, supply, watch = at.state, at.state.supply, lasting_watch(at.state)
    tunnels, has_car = _usable_tunnels(at), at.card(Effect.STAFF_CAR)
    inside = [space for space in at.men.values() if space in INNER]
    trips = [sorted(map(_to_workshop(item).__getitem__, inside)) + [_TRIP] * 8 for item in Item]
    best = Plan()
    for course, chance in prospects(watch):
        if course.tunnel not in tunnels or (course.by_car and not has_car):
            continue
        needs = course.needs(state, at.seat)
        lacks = shortfall(needs, at.means)
        if not supply.covers(lacks):
            continue
        work = sum([sum(trips[item][: 2 * count]) + _WASTE * count for item, count in enumerate(lacks)])
        if at.skill.reckons_rolls:
            cost = _reckoned_cost(at, course, watch, work, has_spare=not needs.covers(at.means))
        else:
            cost = _rough_cost(at, course, chance, work)
        if cost < best.cost:
            best = Plan(course, needs, lacks, cost)
    return best
