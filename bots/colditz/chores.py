"""The work inside the walls: walking to rooms and back from solitary, digging, and making things."""

from collections.abc import Sequence
from functools import cache

from bots.colditz.assignment import Assignment, Goal
from bots.colditz.atlas import (
    BARRIERS,
    FREE,
    HAVENS,
    INNER,
    ON_FOOT,
    Field,
    approach,
    farthest,
    measure,
    walk_to,
    with_steps,
)
from bots.colditz.planning import Plan
from bots.colditz.position import Position
from rules.colditz.actions import Make, MakeKit, Surrender, Walk
from rules.colditz.cards import CARDS, Effect
from rules.colditz.castle import CASTLE, POSTS, POW_STOPS, SPOTS, UNDERGROUND
from rules.colditz.gear import Item
from rules.colditz.plan import Links, Space, Zone
from rules.colditz.tunnels import CREW, diggers
from rules.colditz.walking import is_stranded
from rules.colditz.workshop import assemblies
from rules.game import Action

_GATES_IN = with_steps(
    FREE,
    (step for gate in BARRIERS & INNER for near in ON_FOOT[gate] for step in ((gate, near), (near, gate))),
)
HOME = Goal(measure(POW_STOPS & INNER, _GATES_IN), _GATES_IN)
_STUCK = 6
"""A POW who gets nowhere with so many points is not worth waiting for."""


def make_kit(at: Position) -> Action | None:
    if at.player.kit:
        return None
    kits = (action for action in assemblies(at.state, at.seat) if isinstance(action, MakeKit))
    return min(kits, key=lambda kit: len(kit.pows), default=None)


def make_equipment(at: Position, errands: Sequence[Assignment]) -> Action | None:
    """The first card lays every POW in the courtyard open to arrest, so it waits until all are in place."""
    at_work = [errand for errand in errands if errand.goal.makes is not None and not _steps_left(at, errand)]
    for item in Item if len(at_work) > 1 else ():
        crew = [pow for pow, goal, _ in at_work if goal.makes is item]
        if len(crew) > 1 and at.state.supply[item]:
            if not any(at.player.gear) and (under_way := _under_way(at, errands)):
                return walk(at, under_way) or (Make(item, (crew[0], crew[1])) if at.mp >= _STUCK else None)
            return Make(item, (crew[0], crew[1]))
    return None


def _steps_left(at: Position, errand: Assignment) -> int:
    return errand.goal.field[at.men[errand.pow]]


def _under_way(at: Position, errands: Sequence[Assignment]) -> list[Assignment]:
    """The errands of POWs who are still needed in a room, or are in the open."""
    return [
        errand
        for errand in errands
        if _steps_left(at, errand)
        and (
            at.men[errand.pow] not in HAVENS
            or (errand.urgent and SPOTS[at.men[errand.pow]].area != errand.goal.room)
        )
    ]


@cache
def _way_down(index: int) -> tuple[Field, Links]:
    tunnel = CASTLE.tunnels[index]
    field = bytearray(walk_to(tunnel.entrance))
    for space in tunnel.spaces:
        field[space] = 0
    return bytes(field), with_steps(FREE, zip((tunnel.entrance, *tunnel.spaces), tunnel.spaces, strict=False))


def _crew_walks(at: Position, index: int) -> list[Walk]:
    """The walks that would complete a tunnel's crew in this turn, or none if that cannot be done."""
    short = max(0, CREW - len(diggers(at.state, index)))
    field, links = _way_down(index)
    vacant = [space for space in CASTLE.tunnels[index].spaces if space not in at.taken]
    nearest = sorted((field[space], pow) for pow, space in at.men.items() if space in INNER)[:short]
    walks, blocked, mp = [], set(at.blocked), at.mp
    for (_, pow), space in zip(nearest, vacant, strict=False):
        if path := approach(at.men[pow], field, links, blocked, mp).get(space):
            walks.append(Walk(pow, path))
            blocked.discard(path[0])
            mp -= len(path) - 1
    return walks if len(walks) == short else []


def dig(at: Position, plan: Plan) -> Action | None:
    """Open the planned tunnel once a crew can get into it, and see that the crew does."""
    if plan.course is None or (index := plan.course.tunnel) is None or not (walks := _crew_walks(at, index)):
        return None
    if at.state.digs[index]:
        return walks[0]
    cards = (play for play in at.cards(Effect.TUNNEL) if CARDS[play.card].tunnel == index)
    return next(cards, None) if at.player.kit and not any(plan.lacks) else None


def danger(at: Position, space: Space) -> float:
    """What ending the turn on a space is likely to cost, in movement points."""
    if space in INNER and not any(at.player.gear) and space not in POSTS:
        return 0
    return at.arrest_cost * at.watch.risk(space)


def _step(at: Position, errand: Assignment) -> Walk | None:
    """The best that the turn's points can do for an errand."""
    start, field = at.men[errand.pow], errand.goal.field
    paths = approach(start, field, errand.goal.links, at.blocked, at.mp)
    stops = UNDERGROUND if start in UNDERGROUND else POW_STOPS
    best, least = None, field[start] + danger(at, start)
    for end in paths:
        promising = field[end] < least and end in stops and end not in at.taken
        if promising and (cost := field[end] + danger(at, end)) < least:
            best, least = end, cost
    return None if best is None else Walk(errand.pow, paths[best])


def walk(at: Position, errands: Sequence[Assignment]) -> Action | None:
    """Get POWs out of harm's way, and then see to the errands.

    While equipment is held the open courtyard is dangerous, so walks that can be finished come first.
    """
    if not at.mp:
        return None

    def order(errand: Assignment) -> tuple[bool, bool, bool, int]:
        steps = _steps_left(at, errand)
        safe = danger(at, at.men[errand.pow]) < 2
        if any(at.player.gear):
            return safe, steps > at.mp, not errand.urgent, -steps
        return safe, not errand.urgent, steps > at.mp, -steps

    pending = sorted((errand for errand in errands if _steps_left(at, errand)), key=order)
    return next(filter(None, (_step(at, errand) for errand in pending)), None)


def come_home(at: Position) -> Action | None:
    """A POW out of outer solitary walks back in. One who has no way on or back gives himself up."""
    for pow in at.homeward:
        paths = approach(at.men[pow], HOME.field, HOME.links, at.blocked, at.mp)
        if path := farthest(paths, HOME.field, POW_STOPS - at.taken):
            return Walk(pow, path)
    for pow, space in at.men.items():
        if SPOTS[space].zone is Zone.OUTER and not any(at.means) and is_stranded(at.state, pow):
            return Surrender(pow)
    return None
