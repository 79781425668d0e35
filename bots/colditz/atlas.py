"""Distances in the empty castle, each measured once, and a quick search that follows them among pawns."""

from collections.abc import Callable, Container, Iterable, Mapping
from functools import cache
from typing import TypeAlias

from rules.colditz.castle import CASTLE, POW_STOPS, SHELTER, SPACES, SPOTS, TARGETS, UNDERGROUND
from rules.colditz.opportunity import ROOMS
from rules.colditz.paths import Path
from rules.colditz.plan import Links, Space, Terrain, Zone

Field: TypeAlias = bytes
"""For each space, the steps from it to some goal."""
FAR = 255
"""In a field: there is no way."""
_DETOUR = 3
"""How many steps a pawn will waste to get round others."""

BARRIERS = frozenset(CASTLE.spaces(Terrain.DOOR) + CASTLE.spaces(Terrain.GATE))
INNER = frozenset(space for space in SPACES if SPOTS[space].zone is Zone.INNER)
OUTSIDE = frozenset(space for space in SPACES if SPOTS[space].zone is Zone.OUTSIDE)
AREA_STOPS = tuple(tuple(space for space in area.spaces if space in POW_STOPS) for area in CASTLE.areas)
HAVENS = frozenset(space for room in ROOMS for space in AREA_STOPS[room]) | SHELTER & INNER
"""Where a POW can wait in the inner courtyard with no Guard able to reach him."""
LAIRS = SHELTER & OUTSIDE


def _links(allowed: Callable[[Space, Space], bool]) -> Links:
    return tuple(tuple(there for there in CASTLE.links[here] if allowed(here, there)) for here in SPACES)


ON_FOOT = _links(lambda *ends: ends not in CASTLE.crossing_at and UNDERGROUND.isdisjoint(ends))
"""Every step but those over a wall or under it."""
FREE = _links(lambda here, there: there in ON_FOOT[here] and BARRIERS.isdisjoint((here, there)))
"""The steps that cost a POW nothing."""
BEAT = _links(lambda here, there: there in ON_FOOT[here] and SPOTS[there].area is None)
"""The steps that a Guard may always take."""


def with_steps(links: Links, steps: Iterable[tuple[Space, Space]]) -> Links:
    """The links with some more steps, each one way."""
    more = list(links)
    for here, there in steps:
        more[here] += (there,)
    return tuple(more)


def measure(goals: Iterable[Space], links: Links) -> Field:
    """The field of some goals. It spreads from them, so a one-way step must be linked backwards."""
    field = bytearray([FAR]) * len(SPOTS)
    edge, steps = set(goals), 0
    while edge:
        for space in edge:
            field[space] = steps
        edge = {there for here in edge for there in links[here] if field[there] == FAR}
        steps += 1
    return bytes(field)


@cache
def walk_to(*goals: Space) -> Field:
    """For a POW who uses no equipment."""
    return measure(goals, FREE)


_INTO_AREAS = _links(
    lambda here, there: there in ON_FOOT[here] and SPOTS[here].area in (None, SPOTS[there].area)
)


@cache
def march_to(goal: Space) -> Field:
    """For a Guard, who may start or end in a room or safe area, but takes no short cut through one."""
    area = SPOTS[goal].area
    own = () if area is None else CASTLE.areas[area].spaces
    return measure([goal], with_steps(_INTO_AREAS, ((here, there) for here in own for there in BEAT[here])))


def approach(
    start: Space, field: Field, links: Links, blocked: Container[Space], mp: int
) -> dict[Space, Path]:
    """Shortest paths to the spaces within `mp` that lie on the way down a field, nearest first.

    A path may end on a blocked space or a target, but does not go on from there.
    """
    paths: dict[Space, Path] = {start: (start,)}
    edge, longest = [start], field[start] + _DETOUR
    for steps in range(1, mp + 1):
        ahead = []
        for here in edge:
            path = paths[here]
            for there in links[here]:
                if there not in paths and steps + field[there] <= longest:
                    paths[there] = (*path, there)
                    if there not in blocked and there not in TARGETS:
                        ahead.append(there)
        edge = ahead
    del paths[start]
    return paths


def farthest(paths: Mapping[Space, Path], field: Field, stops: Container[Space]) -> Path | None:
    """The path that leads farthest down a field to one of the stops, if any gains ground."""
    gaining = (path for end, path in paths.items() if end in stops and field[end] < field[path[0]])
    return min(gaining, key=lambda path: field[path[-1]], default=None)
