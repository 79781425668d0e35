"""An Escape Officer's plan: which course to take, what to make for it, and which POW does what."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from bots.colditz.atlas import AREA_STOPS, FREE, INNER, ROOMS, Field, measure, walk_to
from bots.colditz.courses import COURSES, Course, Passage
from bots.colditz.position import Position
from bots.colditz.watch import Watch
from rules.colditz.cards import CARDS, Effect
from rules.colditz.castle import CASTLE, SPOTS, UNDERGROUND
from rules.colditz.gear import NOTHING, Gear, Item
from rules.colditz.plan import Links, Space, Zone
from rules.colditz.state import Off, Pow
from rules.colditz.tunnels import CREW
from rules.colditz.words import Component
from rules.colditz.workshop import stand_ins

Product: TypeAlias = Item | Component

_LEAST_HOPE = 0.15
"""Added to every course's chance, since the Guards will have moved by the time it is run."""
_FROM_APPEL = 7


class Job(NamedTuple):
    """Somewhere for one POW to be."""

    field: Field
    links: Links = FREE
    room: int | None = None


class Errand(NamedTuple):
    pow: Pow
    job: Job


@dataclass(frozen=True, slots=True)
class Plan:
    course: Course | None
    needs: Gear
    lacks: Gear
    cost: float
    """The movement points to be spent for each escape that can be expected."""


@cache
def _rooms(product: Product, kind: type) -> tuple[Job, ...]:
    rooms = (room for room in ROOMS if CASTLE.areas[room].makes is product)
    return tuple(Job(walk_to(*AREA_STOPS[room]), room=room) for room in rooms)


def _workplaces(product: Product) -> tuple[Job, ...]:
    return _rooms(product, type(product))


@cache
def _steps_to_make(item: Item) -> Field:
    return bytes(map(min, *(job.field for job in _workplaces(item))))


@cache
def _stage(course: Course, space: Space) -> Job:
    if course.tunnel is None:
        return Job(walk_to(space), room=SPOTS[space].area if SPOTS[space].area in ROOMS else None)
    links = Course(course.passages[:1], course.goals).links
    return Job(measure([space], links), links)


@lru_cache(maxsize=8)
def _prospects(watch: Watch) -> tuple[tuple[Course, float], ...]:
    """For each way through the walls, its most promising course and that course's chance."""
    best: dict[tuple[tuple[Passage, ...], bool], tuple[Course, float]] = {}
    for course in COURSES[Zone.INNER]:
        chance, way = watch.promise(course, course.stages[0]), (course.passages, course.by_car)
        if way not in best or chance > best[way][1]:
            best[way] = course, chance
    return tuple(best.values())


def tunnels_at_hand(at: Position) -> set[int]:
    """The tunnels that are open, or that the seat can open."""
    held = {CARDS[play.card].tunnel for play in at.cards(Effect.TUNNEL)}
    return held.union(index for index, dig in enumerate(at.state.digs) if dig)


def make_plan(at: Position, means: Gear | None = None) -> Plan:
    """The course with the best chance for the work that it still takes. Work done keeps a plan steady."""
    state, means = at.state, means or at.means
    inside = [space for space in at.men.values() if space in INNER]
    below = {SPOTS[space].tunnel for space in at.men.values() if space in UNDERGROUND}
    tunnels, has_car, supply = tunnels_at_hand(at), at.card(Effect.STAFF_CAR), state.supply
    first = [sum(sorted([*map(_steps_to_make(item).__getitem__, inside), 20, 20])[:2]) for item in Item]
    best = Plan(None, NOTHING, NOTHING, float("inf"))
    for course, chance in _prospects(at.watch):
        if course.by_car and not has_car:
            continue
        if course.tunnel is None:
            stage = walk_to(course.stages[0])
            work = min([stage[space] for space in inside], default=20)
        elif course.tunnel in below:
            work = 0
        elif course.tunnel in tunnels and (len(inside) >= CREW or state.digs[course.tunnel]):
            work = sum(sorted(map(_stage(course, course.stages[0]).field.__getitem__, inside))[:CREW]) // 2
        else:
            continue
        if below and course.tunnel not in below:
            continue
        work += course.field[course.stages[0]]
        if work >= best.cost * (chance + _LEAST_HOPE):
            continue
        needs = course.needs(state, at.seat)
        lacks = Gear._make(
            [need - held if need > held else 0 for need, held in zip(needs, means, strict=True)]
        )
        work += sum(
            [steps + 2 * _FROM_APPEL * (n - 1) + 4 for steps, n in zip(first, lacks, strict=True) if n]
        )
        if (cost := work / (chance + _LEAST_HOPE)) < best.cost and supply.covers(lacks):
            best = Plan(course, needs, lacks, cost)
    return best


def kit_components(at: Position) -> list[Component]:
    """The components of the next kit that POWs must fetch. The farthest are left to parts and waivers."""
    inside = [space for space in at.men.values() if space in INNER]

    def steps(component: Component) -> int:
        return min((job.field[space] for job in _workplaces(component) for space in inside), default=0)

    if not at.player.parts and not at.state.count(at.seat, Off.SHOT):
        return list(Component)
    named = {CARDS[card].component for card in at.player.parts}
    spared: list[Component] = []
    for component in sorted(Component, key=lambda c: (c not in named, -steps(c))):
        if stand_ins(at.state, at.seat, [*spared, component]) is not None:
            spared.append(component)
    return [component for component in Component if component not in spared]


def spare_item(at: Position, plan: Plan) -> Item | None:
    """What idle POWs might make, to open other courses and to have something to forfeit."""
    extra = at.means.plus(plan.lacks)
    if sum(extra) >= sum(plan.needs) + at.skill.spare:
        return None
    supply = at.state.supply.minus(plan.lacks)
    return min(
        (item for item in Item if supply[item] > 0),
        key=lambda item: extra[item] - (item is Item.ROPE),
        default=None,
    )


def _stages(at: Position, course: Course) -> list[list[Job]]:
    """Places for the POWs who will run."""
    own = set(at.men.values())
    if course.tunnel is not None and not at.state.digs[course.tunnel]:
        entrance = CASTLE.tunnels[course.tunnel].entrance
        room = SPOTS[entrance].area
        assert room is not None, "A tunnel starts in a room."
        places = sorted(AREA_STOPS[room], key=walk_to(entrance).__getitem__)
        return [
            [Job(walk_to(space), room=room)] for space in places if space in own or space not in at.taken
        ][:CREW]
    crew = at.skill.crew if course.tunnel is None else max(CREW, at.skill.crew)
    return [[_stage(course, space)] for space in course.stages if space in own or space not in at.taken][
        :crew
    ]


def errands(at: Position, plan: Plan) -> list[Errand]:
    """Who should be where, most urgent first. A task is taken on only if there are POWs for all of it."""
    kit = [_workplaces(component) for component in kit_components(at)]
    tasks: list[Sequence[Sequence[Job]]] = [] if at.player.kit else [kit]
    tasks += [[_workplaces(item)] * 2 for item in plan.lacks.items]
    diggers = {pow: space for pow, space in at.men.items() if space in UNDERGROUND}
    crawls: list[Errand] = []
    if plan.course:
        stages = _stages(at, plan.course)
        crawls = _assign(at, diggers, stages[: len(diggers)]) if plan.course.tunnel is not None else []
        tasks += [[stage] for stage in stages[len(crawls) :]]
    if (item := spare_item(at, plan)) is not None:
        tasks.append([_workplaces(item)] * 2)
    if at.skill.foresight and at.player.kit and not at.state.count(at.seat, Off.ESCAPED):
        tasks += [[job] for job in kit]
    idle = {pow: space for pow, space in at.men.items() if space in INNER}
    wanted: list[Sequence[Job]] = []
    for task in tasks:
        if len(wanted) + len(task) <= len(idle):
            wanted += task
    return crawls + _assign(at, idle, wanted)


def _assign(at: Position, men: Mapping[Pow, Space], wanted: Sequence[Sequence[Job]]) -> list[Errand]:
    """Fill each place, which has one or two jobs to choose from, shortest walks first."""
    walks = sorted(
        (job.field[space], rank, pow, choice)
        for rank, jobs in enumerate(wanted)
        for choice, job in enumerate(jobs)
        for full in [job.room is not None and at.taken.issuperset(AREA_STOPS[job.room])]
        for pow, space in men.items()
        if not full or SPOTS[space].area == job.room
    )
    filled: dict[int, Errand] = {}
    busy = set()
    for _, rank, pow, choice in walks:
        if rank not in filled and pow not in busy:
            filled[rank] = Errand(pow, wanted[rank][choice])
            busy.add(pow)
    return [filled[rank] for rank in sorted(filled)]
