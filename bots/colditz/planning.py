"""Which course an Escape Officer prepares for, and what he still lacks for it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from math import inf
from typing import TypeAlias

from bots.colditz.atlas import AREA_STOPS, INNER, OUTSIDE, Field, walk_to
from bots.colditz.courses import COURSES, Course, Passage, shortfall
from bots.colditz.forecast import TRIP, forecast
from bots.colditz.position import Position
from bots.colditz.taste import fancies, is_headstrong, is_overused
from bots.colditz.watch import Watch, watch_of
from rules.colditz.cards import CARDS, Effect
from rules.colditz.castle import CASTLE, SPOTS, UNDERGROUND
from rules.colditz.gear import NOTHING, Gear, Item
from rules.colditz.opportunity import ROOMS
from rules.colditz.plan import Zone
from rules.colditz.state import Off, State
from rules.colditz.tunnels import CREW, diggers
from rules.colditz.words import Component
from rules.colditz.workshop import makes
from rules.game import Seat

Product: TypeAlias = Item | Component

_BIG_ROLL = 12
_CORKED = 0.7
"""What is left of a course's chance while a Guard stands in its narrows."""
_WASTE = 4
"""The movement points lost to awkward rolls in making one card."""
_SCARCE = 12
"""What a casual officer adds for each rope, since their pile is the first to run out."""
_DISTASTE = 0.75
"""What a sharp officer makes of his chance by a course that he does not fancy."""
_MOST_ROPES = max(course.gear.ropes for course in COURSES[Zone.INNER])


@dataclass(frozen=True, slots=True)
class Plan:
    course: Course | None = None
    needs: Gear = NOTHING
    lacks: Gear = NOTHING
    cost: float = inf
    """To a casual officer, the movement points for each escape. To a sharp one, the chance of not winning."""
    runners: int = 1
    decoys: int = 0

    @property
    def hope(self) -> float:
        """A sharp officer's chance of winning."""
        return max(0, 1 - self.cost)


def rooms_for(product: Product) -> list[int]:
    return [room for room in ROOMS if CASTLE.areas[room].makes is product]


@cache
def _to_workshop(item: Item) -> Field:
    return walk_to(*(space for room in rooms_for(item) for space in AREA_STOPS[room]))


def lasting_watch(state: State, *, bold: bool = False) -> Watch:
    """Guards in the courtyards come and go, so plans reckon only with the posts and the Guards outside."""
    return watch_of(state, (Off.BARRACKS, *(space for space in state.guards if space in OUTSIDE)), bold=bold)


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
    """With None for the courses above ground. POWs who are down a tunnel rule out the others.

    Only a thrifty officer plans a run above ground while they wait there, or on the tunnel of a rival.
    """
    if below := {SPOTS[space].tunnel for space in at.men.values() if space in UNDERGROUND}:
        return {None, *below} if at.skill.thrifty else below
    held = (CARDS[play.card].tunnel for play in at.cards(Effect.TUNNEL) if len(at.men) >= CREW)
    dug = (
        index
        for index, dig in enumerate(at.state.digs)
        if dig and (at.skill.thrifty or not diggers(at.state, index))
    )
    return {None, *held, *dug}


def _rough_cost(at: Position, course: Course, chance: float, work: int) -> float:
    """No course is written off, since cards may turn up and Guards may leave."""
    hope = 0.1 + chance * (_CORKED if at.watch.decoy_steps(course) else 1)
    return (work + TRIP + course.field[course.stages[0]]) / hope


def _spoken_for(state: State, seat: Seat) -> Gear:
    """The ropes that a rival is well on the way to taking. The pile is too small for two to want the most."""

    def stake(officer: Seat) -> int:
        player = state.players[officer]
        return 2 * player.gear.ropes + sum(makes(state, pow) is Item.ROPE for pow in player.pows)

    if (leader := max(state.officers, key=stake)) == seat:
        return NOTHING
    return Gear(ropes=min(state.supply.ropes, max(0, _MOST_ROPES - state.players[leader].gear.ropes)))


def _shuns(at: Position, course: Course) -> bool:
    """A casual officer keeps to his taste. A sharp one at most begins by it, and shuns the overused."""
    has_begun = any(at.player.gear) or len(at.men) < len(at.player.pows)
    if at.skill.combines and (has_begun or not is_headstrong(at.state, at.seat)):
        return is_overused(at.state, at.seat, course)
    return not fancies(at.state, at.seat, course)


def _plans(at: Position, *, fancied: bool) -> Iterator[Plan]:
    """If `fancied`, nothing is made for a course that he shuns, nor is it a casual officer's first."""
    state, watch = at.state, lasting_watch(at.state, bold=at.skill.combines)
    supply = state.supply.minus(_spoken_for(state, at.seat)) if at.skill.thrifty else state.supply
    tunnels, has_car = _usable_tunnels(at), at.card(Effect.STAFF_CAR)
    is_wilful = not (at.skill.combines or state.count(at.seat, Off.ESCAPED))
    inside = [space for space in at.men.values() if space in INNER]
    trips = [sorted(map(_to_workshop(item).__getitem__, inside)) + [TRIP] * 8 for item in Item]
    for course, chance in prospects(watch):
        if course.tunnel not in tunnels or (course.by_car and not has_car):
            continue
        needs = course.needs(state, at.seat)
        lacks = shortfall(needs, at.means)
        if not supply.covers(lacks):
            continue
        if fancied and (any(lacks) or is_wilful) and _shuns(at, course):
            continue
        work = sum([sum(trips[item][: 2 * count]) + _WASTE * count for item, count in enumerate(lacks)])
        if at.skill.reckons_rolls:
            hope, runners, decoys = forecast(at, course, watch, work, sum(at.means.beyond(needs)))
            yield Plan(course, needs, lacks, 1 - hope, runners, decoys)
        else:
            yield Plan(course, needs, lacks, _rough_cost(at, course, chance, work + _SCARCE * lacks.ropes))


def _reluctance(at: Position, plan: Plan) -> float:
    """A plan's cost, raised if a sharp officer would have to make equipment against his taste."""
    if (
        at.skill.reckons_rolls
        and plan.course
        and any(plan.lacks)
        and not fancies(at.state, at.seat, plan.course)
    ):
        return 1 - _DISTASTE * plan.hope
    return plan.cost


def make_plan(at: Position) -> Plan:
    """The course with the best chance for the work that it still takes. Work done keeps a plan steady."""
    if at.skill.reckons_rolls and not at.escapes_wanted:
        return Plan()
    plans = list(_plans(at, fancied=True)) or _plans(at, fancied=False)
    return min(plans, key=lambda plan: _reluctance(at, plan), default=Plan())
