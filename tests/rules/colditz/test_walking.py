"""How POWs move, and the equipment that it takes."""

import pytest

from rules.colditz.actions import Surrender, Walk
from rules.colditz.castle import CASTLE, PLAIN_LINKS, POW_STOPS, SPOTS
from rules.colditz.gear import NOTHING, Gear
from rules.colditz.plan import Obstacle, Terrain, Zone, around
from rules.colditz.refusals import Refused
from rules.colditz.state import Off
from rules.colditz.story import Told
from tests.rules.colditz.scenario import EO, RIVAL, SO, approach, crossing, lane, started, through


@pytest.mark.parametrize("seat", [EO, RIVAL, SO])
def test_every_pawn_blocks_the_way(seat):
    table, path = started(mp=9), lane(Zone.INNER, 2)
    table.guard(path[1]) if seat == SO else table.put(path[1], seat, 1)
    table.refuses(table.walk(path), Refused.BLOCKED)
    if seat != SO:
        table.refuses(table.walk(path[:2]), Refused.OCCUPIED)


def test_a_path_is_unbroken_and_starts_at_the_pawn():
    table, (a, b, c) = started(mp=9), lane(Zone.INNER, 2)
    pow = table.put(a)
    for path in ((), (a,), (b, c), (a, b, a)):
        table.refuses(Walk(pow, path), Refused.BAD_PATH)
    for path in ((a, c), (a, -1), (a, 2**40, b)):
        table.refuses(Walk(pow, path), Refused.NOT_ADJACENT)


def test_a_thin_wall_parts_neighbouring_rooms():
    pairs = (
        (space, CASTLE.space_at[cell])
        for space in CASTLE.spaces(Terrain.ROOM)
        for cell in around(SPOTS[space].cell)
        if CASTLE.terrain[cell] is Terrain.ROOM
    )
    table = started(mp=9)
    path = next((a, b) for a, b in pairs if SPOTS[a].area != SPOTS[b].area)
    table.refuses(table.walk(path), Refused.NOT_ADJACENT)


def test_nobody_stops_in_or_before_a_doorway():
    path = approach(CASTLE.spaces(Terrain.DOORWAY, Zone.INNER)[-1])
    for way in (path, path[:-1]):
        table = started(mp=9)
        table.refuses(table.walk(way), Refused.WALKWAY)
        table = started(turn=SO, mp=9)
        table.refuses(table.march(way), Refused.WALKWAY)


def test_a_pow_crosses_a_searchlight_but_never_stops_in_it():
    lights = CASTLE.spaces(Terrain.SEARCHLIGHT)
    sides = {light: [near for near in PLAIN_LINKS[light] if near in POW_STOPS] for light in lights}
    light, (before, after, *_) = max(sides.items(), key=lambda item: len(item[1]))
    table = started(mp=2)
    table.refuses(table.walk((before, light)), Refused.SEARCHLIGHT)
    table.do(table.walk((before, light, after)))
    assert table.state.pows[table.pow()] == after


@pytest.mark.parametrize(("barrier", "item"), [(Terrain.DOOR, "keys"), (Terrain.GATE, "passes")])
def test_a_key_or_pass_admits_one_pow_once_and_returns_to_its_pile(barrier, item):
    table, path = started(mp=30), through(barrier)
    table.set(gear=Gear(1, 1, 1, 1)._replace(**{item: 0}))
    table.refuses(table.walk(path), Refused.LACKS)
    table.equip(**{item: 1})
    table.do(table.walk(path))
    assert (table.gear(), table.state.supply) == (NOTHING, table.state.edition.piles)
    table.refuses(Walk(table.pow(), path[::-1]), Refused.LACKS)


@pytest.mark.parametrize(
    ("obstacle", "short", "needed"),
    [
        (Obstacle.SHORT_DROP, Gear(cutters=1), Gear(ropes=1)),
        (Obstacle.LONG_DROP, Gear(ropes=1), Gear(ropes=2)),
        (Obstacle.WIRE, Gear(ropes=2), Gear(cutters=1)),
    ],
)
def test_a_crossing_takes_its_equipment_once_and_is_marked_for_that_nation(obstacle, short, needed):
    table, way = started(mp=9), crossing(obstacle)
    path = (way.inside, way.outside)
    table.set(gear=short)
    table.refuses(table.walk(path), Refused.LACKS)
    table.set(gear=needed)
    table.do(table.walk(path))
    assert (table.gear(), table.state.markers[CASTLE.crossings.index(way)]) == (NOTHING, EO)
    table.put(Off.INNER_SOLITARY)
    table.do(table.walk(path, index=1))
    assert table.state.pows[table.pow(index=1)] == way.outside


def test_another_nation_pays_in_full_and_replaces_the_marker():
    table, way = started(mp=9), crossing(Obstacle.LONG_DROP)
    index = table.mark(way, RIVAL)
    table.equip(ropes=1)
    table.refuses(table.walk((way.inside, way.outside)), Refused.LACKS)
    table.equip(ropes=2)
    table.do(table.walk((way.inside, way.outside)))
    assert (table.gear(), table.state.markers[index]) == (NOTHING, EO)


def test_drops_are_one_way_and_cut_wire_is_not():
    table, drop, wire = started(mp=9), crossing(Obstacle.SHORT_DROP), crossing(Obstacle.WIRE)
    table.mark(drop)
    table.mark(wire)
    table.equip(ropes=2)
    table.refuses(table.walk((drop.outside, drop.inside)), Refused.ONE_WAY)
    table.do(table.walk((wire.outside, wire.inside)))
    assert table.told(Told.WALKED)[-1]["path"] == (wire.outside, wire.inside)


def test_only_a_pow_with_no_way_back_or_on_may_surrender():
    table = started()
    pow = table.put(lane(Zone.INNER, 1)[0])
    table.refuses(Surrender(pow), Refused.NOT_STRANDED)
    table.put(lane(Zone.OUTSIDE, 1)[0])
    table.refuses(Surrender(pow), Refused.NOT_STRANDED)
    table.set(kit=False)
    assert Surrender(pow) in table.choices
    table.put(lane(Zone.OUTER, 1)[0])
    table.equip(cutters=1)
    table.refuses(Surrender(pow), Refused.NOT_STRANDED)
    table.equip()
    table.do(Surrender(pow))
    assert table.state.pows[pow] == Off.OUTER_SOLITARY
