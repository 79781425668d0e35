"""Reads a castle from its file, and works out what the plan leaves unsaid: zones, walkways and links."""

from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise

import msgspec

from rules.colditz.gear import Item
from rules.colditz.plan import (
    Area,
    Castle,
    Cell,
    Crossing,
    Obstacle,
    Space,
    Spot,
    Terrain,
    Tunnel,
    Zone,
    around,
)
from rules.colditz.words import Component, RoomName, TargetName

_SCENERY = frozenset("#Ox~^%HBC12V")
_BARRIERS = (Terrain.DOOR, Terrain.GATE)
_DOORWAYS = (Terrain.DOORWAY, *_BARRIERS)
_GROUND = {Zone.INNER: Terrain.INNER, Zone.OUTER: Terrain.OUTER, Zone.OUTSIDE: Terrain.OUTSIDE}


class _Room(msgspec.Struct, forbid_unknown_fields=True):
    letter: str
    name: str
    makes: str


class _Target(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    at: Cell


class _Crossing(msgspec.Struct, forbid_unknown_fields=True):
    obstacle: str
    inside: Cell
    outside: Cell


class _File(msgspec.Struct, forbid_unknown_fields=True):
    plan: str
    rooms: list[_Room]
    targets: list[_Target]
    crossings: list[_Crossing]
    tunnels: dict[str, list[Cell]]


def survey(text: str) -> Castle:
    file = msgspec.toml.decode(text, type=_File)
    lines = enumerate(file.plan.splitlines())
    marks = {(x, y): mark for y, line in lines for x, mark in enumerate(line) if mark != " "}
    shown = {
        mark: Terrain.ROOM if mark.islower() and mark != "x" else Terrain(mark) for mark in {*marks.values()}
    }
    terrain = {cell: shown[mark] for cell, mark in marks.items()}
    cells = [cell for cell, mark in marks.items() if mark not in _SCENERY]
    space_at = {cell: space for space, cell in enumerate(cells)}
    kinds = [terrain[cell] for cell in cells]

    def joined(a: Cell, b: Cell) -> bool:
        return b in space_at and (marks[a] == marks[b] or not terrain[a] is terrain[b] is Terrain.ROOM)

    links = [[space_at[near] for near in around(cell) if joined(cell, near)] for cell in cells]
    zones = _zones(kinds, links)
    doorways = [space for space, kind in enumerate(kinds) if kind in _DOORWAYS]
    walkways = {near for space in doorways for near in (space, *links[space])}

    areas = [
        _room(room, [space_at[cell] for cell in cells if marks[cell] == room.letter]) for room in file.rooms
    ]
    areas += _safe_areas(kinds, links, zones)
    area_of = {space: index for index, area in enumerate(areas) for space in area.spaces}
    spots = [
        Spot(cell, kinds[space], zones[space], space in walkways, area_of.get(space))
        for space, cell in enumerate(cells)
    ]

    crossings = [
        Crossing(Obstacle[c.obstacle], space_at[c.inside], space_at[c.outside]) for c in file.crossings
    ]
    steps = [(crossing.inside, crossing.outside) for crossing in crossings]
    crossing_at = {ends: index for index, (a, b) in enumerate(steps) for ends in ((a, b), (b, a))}
    tunnels: list[Tunnel] = []
    for name, (first, *course, last) in file.tunnels.items():
        below = tuple(range(len(spots), len(spots) + len(course)))
        spots += [Spot(cell, Terrain.TUNNEL, Zone.TUNNEL, tunnel=len(tunnels)) for cell in course]
        links += [[] for _ in course]
        tunnels.append(Tunnel(RoomName[name], space_at[first], below, space_at[last]))
        steps += pairwise((space_at[first], *below, space_at[last]))
    for a, b in steps:
        links[a].append(b)
        links[b].append(a)

    return Castle(
        terrain,
        tuple(spots),
        space_at,
        tuple(areas),
        tuple(crossings),
        tuple(tunnels),
        {space_at[target.at]: TargetName[target.name] for target in file.targets},
        tuple(map(tuple, links)),
        crossing_at,
    )


def _flood(seeds: Iterable[Space], links: list[list[Space]], enters: Callable[[Space], bool]) -> set[Space]:
    found = set(seeds)
    edge = found
    while edge:
        edge = {near for near in {near for space in edge for near in links[space]} - found if enters(near)}
        found |= edge
    return found


def _zones(kinds: list[Terrain], links: list[list[Space]]) -> dict[Space, Zone]:
    """Each zone spreads from its plain ground up to the barriers, which the innermost zone claims."""
    zones: dict[Space, Zone] = {}
    for zone, ground in reversed(_GROUND.items()):
        seeds = [
            space
            for space, kind in enumerate(kinds)
            if kind is ground or (kind is Terrain.BRIDGE and zone is Zone.OUTSIDE)
        ]
        within = _flood(seeds, links, lambda space: kinds[space] not in _BARRIERS)
        zones.update({near: zone for space in within for near in (space, *links[space])})
    return zones


def _room(room: _Room, spaces: list[Space]) -> Area:
    makes = Item[room.makes] if room.makes in Item.__members__ else Component[room.makes]
    return Area(tuple(spaces), Zone.INNER, RoomName[room.name], makes)


def _safe_areas(kinds: list[Terrain], links: list[list[Space]], zones: Mapping[Space, Zone]) -> list[Area]:
    areas: list[Area] = []
    for space, kind in enumerate(kinds):
        if kind is Terrain.SAFE and not any(space in area.spaces for area in areas):
            spaces = _flood([space], links, lambda near: kinds[near] is Terrain.SAFE)
            areas.append(Area(tuple(sorted(spaces)), zones[space]))
    return areas
