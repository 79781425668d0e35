"""What each kind of place and of equipment is called and what it means, for captions and the legend."""

from functools import cache
from typing import NamedTuple

from present.words import say, tr
from rules.colditz.castle import CASTLE, SPOTS
from rules.colditz.gear import Item
from rules.colditz.plan import Area, Cell, Obstacle, Space, Terrain, Zone, apart
from rules.colditz.words import Component
from rules.phrases import Phrase

__all__ = [
    "Note",
    "crossing_at",
    "item_name",
    "landmark",
    "note_on",
    "obstacle_note",
    "place_name",
    "product_name",
    "terrain_note",
]


class Note(NamedTuple):
    title: str
    meaning: str


def item_name(item: Item) -> str:
    """As a heading, where `Item.label` is for the middle of a sentence."""
    return {
        Item.ROPE: tr("Rope"),
        Item.KEY: tr("Key"),
        Item.PASS: tr("Pass"),
        Item.CUTTERS: tr("Wire cutters"),
    }[item]


def terrain_note(terrain: Terrain) -> Note | None:
    """None for mere scenery, and for rooms, which have names of their own."""
    match terrain:
        case Terrain.INNER:
            title = tr("Inner courtyard")
            meaning = tr("Arrests only if the POW’s side holds equipment.")
        case Terrain.OUTER:
            title = tr("Outer courtyard")
            meaning = tr("Any POW can be arrested, and forfeits equipment.")
        case Terrain.OUTSIDE:
            title = tr("Outside")
            meaning = tr("Guards can give chase, and shoot.")
        case Terrain.BRIDGE:
            title = tr("Bridge")
            meaning = tr("The way over the moat.")
        case Terrain.APPEL:
            title = tr("Appel area")
            meaning = tr("POWs line up here, safe from arrest.")
        case Terrain.POST:
            title = tr("Guard post")
            meaning = tr("Guards come on here from the Barracks, for 1 MP.")
        case Terrain.SAFE:
            title = tr("Safe area")
            meaning = tr("Safe from arrest and from Security cards.")
        case Terrain.SEARCHLIGHT:
            title = tr("Searchlight")
            meaning = tr("POWs may cross, but not stop.")
        case Terrain.DOORWAY:
            title = tr("Walkway")
            meaning = tr("Nobody may stop in or before a doorway.")
        case Terrain.DOOR:
            title = tr("Locked door")
            meaning = tr("Takes a key for each POW.")
        case Terrain.GATE:
            title = tr("Inspection point")
            meaning = tr("Takes a pass for each POW.")
        case Terrain.TARGET:
            title = tr("Target")
            meaning = tr("A POW who gets here with an Escape Kit is free.")
        case Terrain.TUNNEL:
            title = tr("Tunnel")
            meaning = tr("Opened by its card. Two POWs must stay inside.")
        case Terrain.BARRACKS:
            title = tr("Barracks")
            meaning = tr("Guards wait here for a post.")
        case Terrain.OFFICE:
            title = tr("Commander’s office")
            meaning = tr("A Guard reports here after an arrest.")
        case Terrain.INNER_SOLITARY | Terrain.OUTER_SOLITARY:
            title = tr("Solitary")
            meaning = tr("A double and 1 MP free one POW.")
        case Terrain.CAR:
            title = tr("Staff car")
            meaning = tr("A way out with its card, a kit and a pass.")
        case _:
            return None
    return Note(title, meaning)


def obstacle_note(obstacle: Obstacle) -> Note:
    match obstacle:
        case Obstacle.SHORT_DROP:
            title = tr("30 ft drop")
            meaning = tr("Takes a rope. There is no way back up.")
        case Obstacle.LONG_DROP:
            title = tr("60 ft drop")
            meaning = tr("Takes two ropes. There is no way back up.")
        case Obstacle.WIRE:
            title = tr("Weak spot in the wire")
            meaning = tr("Takes wire cutters.")
    return Note(title, meaning)


def room_note(room: Area) -> Note:
    if isinstance(room.makes, Component):
        meaning = tr("One POW here supplies a part of the Escape Kit: {product}.")
    else:
        meaning = tr("Two POWs in rooms with this sign make {product}.")
    product = room.makes.label if isinstance(room.makes, Item) else room.makes
    return Note(say(room.name or ""), meaning.format(product=say(product or "")))


def product_name(area: Area) -> str:
    """Empty for a safe area."""
    return item_name(area.makes) if isinstance(area.makes, Item) else say(area.makes or "")


def crossing_at(cell: Cell) -> int | None:
    """The crossing whose sign lies on this cell of wall or wire."""
    for index, crossing in enumerate(CASTLE.crossings):
        (ax, ay), (bx, by) = SPOTS[crossing.inside].cell, SPOTS[crossing.outside].cell
        if abs(ax + bx - 2 * cell[0]) <= 2 and ay + by == 2 * cell[1] and cell not in CASTLE.space_at:
            return index
    return None


def note_on(cell: Cell) -> Note | None:
    if (crossing := crossing_at(cell)) is not None:
        return obstacle_note(CASTLE.crossings[crossing].obstacle)
    space = CASTLE.space_at.get(cell)
    for tunnel in CASTLE.tunnels:
        below = space is None and any(SPOTS[under].cell == cell for under in tunnel.spaces)
        if (below or space in (tunnel.entrance, tunnel.exit)) and (note := terrain_note(Terrain.TUNNEL)):
            return note._replace(title=tr("{name} tunnel").format(name=say(tunnel.name)))
    terrain = CASTLE.terrain.get(cell, Terrain.WOODS)
    if space is None:
        return terrain_note(terrain)
    spot = SPOTS[space]
    if spot.area is not None and terrain is Terrain.ROOM:
        return room_note(CASTLE.areas[spot.area])
    plain = terrain not in (Terrain.DOOR, Terrain.GATE, Terrain.BRIDGE)
    note = terrain_note(Terrain.DOORWAY if spot.walkway and plain else terrain)
    return note._replace(title=say(CASTLE.targets[space])) if note and space in CASTLE.targets else note


@cache
def landmark(cell: Cell) -> Phrase:
    """The nearest room, or for those outside the nearest target."""
    space = CASTLE.space_at.get(cell)
    if space is not None and SPOTS[space].zone is Zone.OUTSIDE:
        named: dict[Space, Phrase] = dict(CASTLE.targets)
    else:
        named = {space: area.name for area in CASTLE.areas if area.name for space in area.spaces}
    return named[min(named, key=lambda space: apart(cell, SPOTS[space].cell))]


def place_name(cell: Cell) -> str:
    """For a list, in which one stretch of courtyard must be told from another."""
    note, near = note_on(cell), say(landmark(cell))
    if not note or note.title == near:
        return near
    return tr("{place} near {landmark}").format(place=note.title, landmark=near)
