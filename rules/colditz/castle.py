"""The castle that the game is played in, and the landmarks that the rules ask about."""

from importlib.resources import files

from rules.colditz.plan import Links, Space, Terrain, Zone, apart, around
from rules.colditz.survey import survey
from rules.colditz.words import Where
from rules.phrases import Message

CASTLE = survey(files("rules.colditz").joinpath("castle.toml").read_text(encoding="utf-8"))
SPOTS = CASTLE.spots
SPACES = range(len(SPOTS))

APPEL = frozenset(CASTLE.spaces(Terrain.APPEL))
SAFE = frozenset(CASTLE.spaces(Terrain.SAFE))
SHELTER = APPEL | SAFE
UNDERGROUND = frozenset(CASTLE.spaces(Terrain.TUNNEL))
TARGETS = frozenset(CASTLE.targets)
INNER_POSTS = CASTLE.spaces(Terrain.POST, Zone.INNER)
OUTER_POSTS = CASTLE.spaces(Terrain.POST, Zone.OUTER)
POSTS = INNER_POSTS + OUTER_POSTS
MOUTHS = frozenset(mouth for tunnel in CASTLE.tunnels for mouth in (tunnel.entrance, tunnel.exit))
BESIDE_CAR = frozenset(
    CASTLE.space_at[near]
    for cell in CASTLE.cells(Terrain.CAR)
    for near in around(cell)
    if near in CASTLE.space_at
)

_STOPS = frozenset(space for space in SPACES if not SPOTS[space].walkway)
POW_STOPS = _STOPS.difference(CASTLE.spaces(Terrain.SEARCHLIGHT))
GUARD_STOPS = _STOPS - SHELTER - TARGETS - MOUTHS


def _ranks() -> tuple[Space, ...]:
    """Every other line of the Appel area, so that an empty lane runs past each POW."""
    top = min(SPOTS[space].cell[1] for space in APPEL)
    return tuple(space for space in sorted(APPEL) if (SPOTS[space].cell[1] - top) % 2 == 0)


def _nearest(ground: Terrain, cells: Terrain) -> tuple[Space, ...]:
    door = CASTLE.cells(cells)[0]
    stops = POW_STOPS.intersection(CASTLE.spaces(ground))
    return tuple(sorted(stops, key=lambda space: (apart(door, SPOTS[space].cell), space)))


RANKS = _ranks()
"""Where POWs start, and where they return to."""
BY_INNER_SOLITARY = _nearest(Terrain.INNER, Terrain.INNER_SOLITARY)
BY_OUTER_SOLITARY = _nearest(Terrain.OUTER, Terrain.OUTER_SOLITARY)


def _is_plain(here: Space, there: Space) -> bool:
    a, b = SPOTS[here], SPOTS[there]
    return (
        b.terrain not in (Terrain.DOOR, Terrain.GATE, Terrain.TARGET)
        and b.area in (None, a.area)
        and b.tunnel == a.tunnel
        and (here, there) not in CASTLE.crossing_at
    )


PLAIN_LINKS: Links = tuple(tuple(b for b in CASTLE.links[a] if _is_plain(a, b)) for a in SPACES)
"""The steps that any pawn may take for nothing, which are nearly all. Searches check only the others."""
CHECKED_LINKS: Links = tuple(tuple(b for b in CASTLE.links[a] if b not in PLAIN_LINKS[a]) for a in SPACES)

_WHERE = {
    Terrain.APPEL: Where.APPEL,
    Terrain.SAFE: Where.SAFE,
    Terrain.POST: Where.POST,
}


def where(space: Space) -> Message:
    spot = SPOTS[space]
    if spot.tunnel is not None:
        return Where.TUNNEL(name=CASTLE.tunnels[spot.tunnel].name)
    if name := CASTLE.targets.get(space) or (spot.area is not None and CASTLE.areas[spot.area].name):
        return Where.NAMED(name=name)
    return _WHERE.get(spot.terrain, Where[spot.zone.name])()
