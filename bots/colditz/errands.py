"""Which POW should be where: in rooms for a kit and equipment, or at the start of a course."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache

from bots.colditz.assignment import Assignment, Goal, Job, assign
from bots.colditz.atlas import AREA_STOPS, HAVENS, INNER, measure, walk_to
from bots.colditz.courses import Course, opened
from bots.colditz.forecast import crew_of
from bots.colditz.planning import Plan, Product, lasting_watch, prospects, rooms_for
from bots.colditz.position import Position
from bots.colditz.taste import favourite
from rules.colditz.cards import CARDS
from rules.colditz.castle import CASTLE, SPOTS, UNDERGROUND
from rules.colditz.gear import Gear, Item
from rules.colditz.opportunity import ROOMS
from rules.colditz.plan import Space
from rules.colditz.state import Off
from rules.colditz.tunnels import CREW, diggers
from rules.colditz.words import Component
from rules.colditz.workshop import stand_ins

_SPARES, _THRIFTY_SPARES = 4, 2
"""How many cards are made beyond those that the plan uses."""
_MANY_HANDS = 6
_CROWD = 4
"""The most POWs who wait in one tunnel."""
COVER = Goal(walk_to(*sorted(HAVENS)))


@lru_cache(maxsize=None, typed=True)
def _work_on(product: Product) -> Job:
    return tuple(Goal(walk_to(*AREA_STOPS[room]), room=room, makes=product) for room in rooms_for(product))


@cache
def _wait_on(space: Space, course: Course) -> Job:
    if space in UNDERGROUND:
        links = opened(course.passages[:1])
        return (Goal(measure([space], links), links),)
    return (Goal(walk_to(space), room=SPOTS[space].area if SPOTS[space].area in ROOMS else None),)


def _kit_jobs(at: Position) -> list[Job]:
    """One for each component that a POW must fetch. The farthest are left to parts and waivers."""
    spared: list[Component] = []
    if at.player.parts or at.state.waivers(at.seat):
        named = {CARDS[card].component for card in at.player.parts}

        def steps(component: Component) -> int:
            return min((goal.field[s] for goal in _work_on(component) for s in at.men.values()), default=0)

        for component in sorted(Component, key=lambda c: (c not in named, -steps(c))):
            if stand_ins(at.state, at.seat, [*spared, component]) is not None:
                spared.append(component)
    return [_work_on(component) for component in Component if component not in spared]


def _spare_item(at: Position, plan: Plan) -> Item | None:
    """What else to make, to have something to forfeit or trade, and to open other courses."""
    planned, supply = at.means.plus(plan.lacks), at.state.supply.minus(plan.lacks)
    spares = _THRIFTY_SPARES if at.skill.thrifty and len(at.men) < _MANY_HANDS else _SPARES
    if sum(planned) >= sum(plan.needs) + plan.decoys + spares:
        return None

    rivals = {seat: favourite(at.state, seat) for seat in at.state.officers if seat != at.seat}
    sought = {
        item for seat, item in rivals.items() if item is not None and not at.state.players[seat].gear[item]
    }

    def bother(item: Item) -> float:
        """The walk for the next two POWs, more for a card in surplus, and less for one that a rival seeks."""
        walks = sorted(min(goal.field[space] for goal in _work_on(item)) for space in at.men.values())
        busy = 2 * plan.lacks[item]
        surplus = planned[item] - plan.needs[item]
        wanted = item in sought and not surplus
        return sum([*walks, 9, 9][busy : busy + 2]) + 8 * (surplus + (item is Item.ROPE)) - 12 * wanted

    return min((item for item in Item if supply[item] > 0), key=bother, default=None)


def _with_forfeits(at: Position, plan: Plan) -> tuple[Plan, list[Item]]:
    """The plan, lacking also a card for each of its decoys to forfeit, and all its cards in order of need."""
    items = list(plan.lacks.items)
    for _ in range(sum(plan.needs) + plan.decoys - sum(at.means.plus(plan.lacks))):
        if (item := _spare_item(at, plan)) is not None:
            items.append(item)
            plan = replace(plan, lacks=Gear.of(*items))
    return plan, items


def _runner_jobs(at: Position, course: Course, crew: int | None = None) -> list[Job]:
    """Places for those who will run: a runner and his decoys, or a tunnel's crew and one to leave it."""
    sentries = len(at.watch.guards & course.narrows)
    places, count = course.stages, crew or 1 + max(1, sentries)
    if course.tunnel is not None:
        others = sum(at.state.owners[pow] != at.seat for pow in diggers(at.state, course.tunnel))
        count = min(max(CREW + 1, crew or 0), max(0, _CROWD - others))
        if not at.state.digs[course.tunnel]:
            entrance = CASTLE.tunnels[course.tunnel].entrance
            room = next(stops for stops in AREA_STOPS if entrance in stops)
            places = tuple(sorted(room, key=walk_to(entrance).__getitem__))
    own = set(at.men.values())
    return [_wait_on(space, course) for space in places if space in own or space not in at.taken][:count]


def _other_starts(at: Position, planned: Course) -> list[Job]:
    """A place at the start of each other course that the equipment allows, in case it falls open."""
    others = {
        course.passages[0]: course
        for course, _ in prospects(lasting_watch(at.state))
        if course.tunnel is None and not course.by_car and at.means.covers(course.gear)
    }
    others.pop(planned.passages[0], None)
    return [job for course in others.values() for job in _runner_jobs(at, course)[:1]]


def errands(at: Position, plan: Plan) -> list[Assignment]:
    """Most urgent first. A task is taken on only if there are POWs for all of its jobs."""
    idle = {pow: space for pow, space in at.men.items() if space in INNER}
    below = {pow: space for pow, space in at.men.items() if space in UNDERGROUND}
    if plan.course and plan.course.tunnel is None:
        below = {}  # They stay where they are, and hold the tunnel up.
    crew = crew_of(plan.course, plan.runners, plan.decoys) if plan.course else 0
    runners = _runner_jobs(at, plan.course, crew if at.skill.thrifty else None) if plan.course else []
    underground, runners = runners[: len(below)], runners[len(below) :]
    needed = max(0, crew - len(below)) if at.skill.thrifty else crew
    found = assign(at, below, underground, urgent=True)
    plan, items = _with_forfeits(at, plan)

    def staff(tasks: Sequence[Sequence[Job]], *, urgent: bool) -> None:
        jobs: list[Job] = []
        for task in tasks:
            if len(jobs) + len(task) <= len(idle):
                jobs += task
        found.extend(assign(at, idle, jobs, urgent=urgent))

    kit = [] if at.player.kit else [_kit_jobs(at)]
    equipment = [[_work_on(item)] * 2 for item in items]
    staff([*kit, *equipment, *([job] for job in runners[:needed])], urgent=True)
    if idle:
        # Equipment lays POWs open to arrest, which is not worth it when only a kit is missing.
        spare = None if at.skill.thrifty and not (plan.course or at.player.kit) else _spare_item(at, plan)
        extras = [[job] for job in runners[needed:]] + ([] if spare is None else [[_work_on(spare)] * 2])
        if plan.course and at.skill.combines:
            extras += [[job] for job in _other_starts(at, plan.course)]
        # The second kit is laid out in advance, to be made the moment that the first is spent.
        is_first = at.player.kit and not at.state.count(at.seat, Off.ESCAPED) and plan.runners == 1
        if is_first and at.skill.combines:
            extras += [[job] for job in _kit_jobs(at)]
        staff(extras, urgent=False)
    return found + [Assignment(pow, COVER, urgent=False) for pow in idle]
