"""How POWs move: doors, inspection points, drops, wire, markers, searchlights and walkways."""

from collections.abc import Iterator
from itertools import pairwise

from rules.colditz import arrest, escape, tunnels
from rules.colditz.actions import Surrender, Walk
from rules.colditz.castle import CASTLE, POW_STOPS, SPOTS, TARGETS, where
from rules.colditz.events import Moved
from rules.colditz.gear import NOTHING, Gear, Item
from rules.colditz.paths import ANY_DISTANCE, Ground, Path, Route, Toll, blockers, explore, follow
from rules.colditz.plan import Obstacle, Space, Terrain, Zone
from rules.colditz.refusals import Refused, require
from rules.colditz.scene import StateEdit, own_pow, space_of, swap
from rules.colditz.state import Pow, State
from rules.colditz.story import Told
from rules.colditz.words import Way

_BARRIERS = {Terrain.DOOR: Gear.of(Item.KEY), Terrain.GATE: Gear.of(Item.PASS)}


def pow_toll(state: State, pow: Pow, *, with_kit: bool = False) -> Toll:
    """What each step costs this POW. `with_kit` supposes that he has a kit, whether he has or not."""
    seat = state.owners[pow]
    homeward = any(walker.pow == pow for walker in state.homeward)

    def toll(here: Space, there: Space) -> Gear | Refused:
        spot = SPOTS[there]
        if (index := CASTLE.crossing_at.get((here, there))) is not None:
            crossing = CASTLE.crossings[index]
            if there == crossing.inside and crossing.obstacle is not Obstacle.WIRE:
                return Refused.ONE_WAY
            return NOTHING if state.markers[index] == seat else crossing.obstacle.value
        if (tunnel := SPOTS[here].tunnel if spot.tunnel is None else spot.tunnel) is not None:
            if not (dig := state.digs[tunnel]):
                return Refused.TUNNEL_CLOSED
            shut = not dig.through and CASTLE.tunnels[tunnel].exit in (here, there)
            return Refused.TUNNEL_UNFINISHED if shut else NOTHING
        if spot.terrain is Terrain.TARGET:
            return NOTHING if with_kit or escape.is_kitted(state, seat) else Refused.NO_KIT
        if homeward and spot.zone is Zone.INNER and SPOTS[here].zone is Zone.OUTER:
            return NOTHING
        return _BARRIERS.get(spot.terrain, NOTHING)

    return toll


def pow_ground(state: State, pow: Pow) -> Ground:
    """A POW stops on a vacant space, or walks into a Guard."""
    stops = POW_STOPS.difference(state.pows).union(state.guards)
    return Ground(pow_toll(state, pow), stops, blockers(state), state.owner(pow).gear)


def pow_routes(state: State, pow: Pow, mp: int) -> Iterator[Route]:
    """Everywhere that a POW on the board can go for `mp`, with each different outlay of equipment."""
    return explore(pow_ground(state, pow), state.pows[pow], mp)


def walk(scene: StateEdit, action: Walk) -> None:
    state, seat, path = scene.state, scene.seat, action.path
    pow = own_pow(state, seat, action.pow)
    ground = pow_ground(state, pow)
    spent = follow(ground, space_of(state, pow), path)
    end = path[-1]
    require(end not in state.pows, Refused.OCCUPIED)
    require(end in ground.stops, Refused.WALKWAY if SPOTS[end].walkway else Refused.SEARCHLIGHT)
    scene.spend_mp(len(path) - 1)

    scene.put_pow(pow, end)
    scene.tell(Told.WALKED, seat, where=where(end), pow=pow, path=path, detail=Moved(pow, path))
    if any(spent):
        scene.lose(seat, spent)
        scene.tell(Told.USED, seat, items=spent.labels)
    _leave_traces(scene, pow, path)
    tunnels.break_through(scene)
    if end in state.guards:
        arrest.force(scene, pow, state.guards.index(end))
    elif end in TARGETS:
        escape.spend_kit(scene)
        escape.get_away(scene, pow, scene.state.ways[pow] or Way.GATE)


def _leave_traces(scene: StateEdit, pow: Pow, path: Path) -> None:
    """Mark the crossings that were paid for, and note how the POW got outside."""
    for here, there in pairwise(path):
        index = CASTLE.crossing_at.get((here, there))
        if index is not None and scene.state.markers[index] != scene.seat:
            scene.change(markers=swap(scene.state.markers, index, scene.seat))
            scene.tell(Told.MARKED, scene.seat, crossing=index)
        if SPOTS[there].zone is Zone.OUTSIDE and SPOTS[here].zone is not Zone.OUTSIDE:
            if index is None:
                way = Way.TUNNEL if SPOTS[here].zone is Zone.TUNNEL else Way.GATE
            else:
                way = Way.WIRE if CASTLE.crossings[index].obstacle is Obstacle.WIRE else Way.ROPE
            scene.change(ways=swap(scene.state.ways, pow, way))


def is_stranded(state: State, pow: Pow) -> bool:
    """Whether a POW beyond the inner courtyard could not leave his zone, even with no pawn in his way."""
    space = state.pows[pow]
    zone = SPOTS[space].zone
    if zone not in (Zone.OUTER, Zone.OUTSIDE):
        return False
    ground = Ground(pow_toll(state, pow), POW_STOPS, purse=state.owner(pow).gear)
    ends = (route.end for route in explore(ground, space, ANY_DISTANCE))
    return not any(end in TARGETS or SPOTS[end].zone is not zone for end in ends)


def surrender(scene: StateEdit, action: Surrender) -> None:
    pow = own_pow(scene.state, scene.seat, action.pow)
    space_of(scene.state, pow)
    require(is_stranded(scene.state, pow), Refused.NOT_STRANDED)
    scene.tell(Told.SURRENDERED, scene.seat, pow=pow)
    arrest.lock_up(scene, pow)
