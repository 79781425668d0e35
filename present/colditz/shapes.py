"""The castle and all that stands on it, as shapes for a hand-held screen."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from present.colditz import layout
from present.colditz.display import Trail
from present.colditz.emblems import Emblem
from present.colditz.forecast import percent, risk_tone
from present.colditz.pawns import BUILDINGS, Pawn
from present.colditz.places import terrain_note
from present.picture import (
    NIGHT,
    Backdrop,
    Ink,
    Lettering,
    Plate,
    Point,
    Shape,
    Sprite,
    Stroke,
    Text,
    seat_ink,
)
from present.scene import Scene
from present.screen import Tone
from present.words import say, tr
from rules.colditz.castle import CASTLE, SPOTS, UNDERGROUND
from rules.colditz.events import Moved
from rules.colditz.plan import Cell, Space
from rules.colditz.state import SOLITARY, Off, Place, Pow, State

__all__ = [
    "CELL",
    "FIGURE",
    "FRINGE",
    "SIZE",
    "at",
    "bounds",
    "castle",
    "figure",
    "on_cell",
    "pawns",
    "risks",
    "traces",
    "tracks",
    "trail",
    "way",
]

CELL = 100
FRINGE = 3
"""How many cells of woods the castle's picture has on each side, beyond the board."""
FIGURE = 1.76
"""The side of a figure's art, in cells."""
_EARTH = "#d9a566"


def _units(point: Point, across: float = 0, down: float = 0) -> Point:
    """Whole numbers, which are short to send."""
    return round((point[0] + across + layout.MARGIN) * CELL), round((point[1] + down + layout.MARGIN) * CELL)


def on_cell(cell: Cell, across: float = 0, down: float = 0) -> Point:
    return _units(layout.centre(cell), across, down)


def at(space: Space, across: float = 0, down: float = 0) -> Point:
    return on_cell(SPOTS[space].cell, across, down)


def way(places: Iterable[Place]) -> tuple[Point, ...]:
    return tuple(_units(point) for point in map(layout.whereabouts, places) if point)


def bounds(points: Iterable[Point], cells: float) -> tuple[Point, Point]:
    """Two corners, with this much room around the points."""
    (across, down), room = zip(*points, strict=True), round(cells * CELL)
    return (min(across) - room, min(down) - room), (max(across) + room, max(down) + room)


SIZE = bounds(map(on_cell, CASTLE.terrain), layout.MARGIN)[1]


def castle() -> Backdrop:
    (width, height), woods = SIZE, 2 * FRINGE * CELL
    whole = Sprite("colditz/castle", (width / 2, height / 2), (width + woods, height + woods))
    return Backdrop(SIZE, (whole, *_names()), ground="colditz/darkness", closest=7 * CELL)


def _names() -> Iterator[Text]:
    for space, name in CASTLE.targets.items():
        x, y = at(space, down=1 if at(space)[1] < SIZE[1] - 2 * CELL else -1)
        inside = min(max(x, 2 * CELL), SIZE[0] - 2 * CELL)
        yield Text(say(name), (inside, y), 70, Tone.NOTE, Lettering.HALO, room=4 * CELL)
    for room, anchor, side in layout.room_labels():
        yield Text(say(room), _units(anchor, down=side * 0.26), 42, "#f4e8cb", Lettering.HALO, room=3 * CELL)
    for terrain in BUILDINGS.values():
        if note := terrain_note(terrain):
            yield Text(note.title, _units(layout.building_label(terrain)), 38, Tone.QUIET, Lettering.HALO)


def _tag(text: str, point: Point, ground: Ink) -> Iterator[Shape]:
    yield Plate(point, (28 + 27 * len(text), 56), ground, 28, NIGHT, 4)
    yield Text(text, point, 42, NIGHT)


def traces(scene: Scene[State]) -> Iterator[Shape]:
    """Open tunnels, and markers."""
    state = scene.state
    for tunnel, dig in zip(CASTLE.tunnels, state.digs, strict=True):
        if dig:
            course = way((tunnel.entrance, *tunnel.spaces, tunnel.exit))
            yield Stroke(course, Tone.BAD if dig.discovered else _EARTH, 66)
            yield Stroke(course, "#2a1c10", 52)
            yield from (Plate(point, (20, 20), _EARTH, 10) for point in course[1:-1])
            if dig.discovered:
                yield from _tag(tr("Discovered"), at(tunnel.exit, down=0.8), Tone.BAD)
    for crossing, seat in zip(CASTLE.crossings, state.markers, strict=True):
        if seat is not None:
            for end in (crossing.inside, crossing.outside):
                yield Sprite(f"colditz/marker-{scene.badge(seat)}", at(end), _square(0.85))


def tracks(scene: Scene[State], walks: Iterable[Moved], fallen: Mapping[Pow, Space]) -> Iterator[Shape]:
    """The others' walks since the viewer's last turn, and the POWs who were shot, where they fell."""
    for walk in walks:
        ink = Tone.PLAIN if walk.is_guard else seat_ink(scene.badge(scene.state.owners[walk.number]))
        yield Stroke(way(walk.places), ink, 9)
        yield Plate(at(walk.places[0]), (44, 44), ink, 22, NIGHT, 4)
    for pow, space in fallen.items():
        yield replace(figure(scene, Pawn(pow), at(space), 0.85), opacity=0.6)
        yield Sprite(f"colditz/{Emblem.SIGHTS}", at(space), (150, 150))


def trail(line: Trail) -> Iterator[Shape]:
    points = (
        way(line.path) if len(line.path) > 1 else (at(line.path[0], down=-2), at(line.path[0], down=-0.5))
    )
    yield Stroke(points, line.tone, 14, arrow=True)
    if line.label:
        yield from _tag(line.label, at(line.path[len(line.path) // 2], down=0.8), line.tone)


def _square(cells: float) -> Point:
    side = round(cells * FIGURE * CELL)
    return side, side


def figure(scene: Scene[State], pawn: Pawn, point: Point, cells: float = 1.1) -> Sprite:
    state = scene.state
    if pawn.is_guard:
        return Sprite(f"colditz/guard-{pawn.numeral(state)}", point, _square(cells), f"g{pawn.number}")
    art = f"colditz/pow-{scene.badge(pawn.seat(state))}-{pawn.numeral(state)}"
    return Sprite(art, point, _square(cells), f"p{pawn.number}")


def pawns(scene: Scene[State], places: Mapping[Pawn, Place], picked: Pawn | None) -> Iterator[Shape]:
    standing = [pawn for pawn, place in places.items() if place >= 0 and pawn != picked]
    for pawn in sorted(standing, key=lambda pawn: (places[pawn] in UNDERGROUND, places[pawn])):
        if places[pawn] in UNDERGROUND:
            point = at(places[pawn], *layout.aside(places[pawn], places.values()))
            yield Plate(point, (105, 105), "#2a1c10", 52, _EARTH, 6)
            yield figure(scene, pawn, point, 0.8)
        else:
            yield figure(scene, pawn, at(places[pawn]))
    for building in BUILDINGS:
        yield from _indoors(scene, building, [pawn for pawn, place in places.items() if place == building])
    if picked and places.get(picked, -1) >= 0:
        yield Plate(at(places[picked]), (150, 150), "#eef2f966", 75, Tone.PLAIN, 8)
        yield figure(scene, picked, at(places[picked]), 1.3)


def _indoors(scene: Scene[State], building: Off, inmates: Sequence[Pawn]) -> Iterator[Shape]:
    """POWs sit in solitary for all to see. Guards off duty are only counted."""
    if not inmates or not (heart := layout.whereabouts(building)):
        return
    if building in SOLITARY:
        for pawn, (offset, size) in zip(inmates, layout.huddle(len(inmates)), strict=True):
            yield figure(scene, pawn, _units(heart, *offset), size)
    else:
        yield Sprite("colditz/guard", _units(heart, -0.4), _square(1))
        yield from _tag(str(len(inmates)), _units(heart, 0.55), Tone.PLAIN)


def risks(state: State, dangers: Mapping[Pow, float]) -> Iterator[Shape]:
    for pow, chance in dangers.items():
        text = tr("{percent}%").format(percent=percent(chance))
        yield from _tag(text, at(state.pows[pow], down=-1.25), risk_tone(chance))
