"""The castle's structure: what it has, what can be reached, and that no way out skips its equipment."""

from collections import Counter
from itertools import pairwise

import pytest

from rules.colditz import castle
from rules.colditz.castle import APPEL, CASTLE, POW_STOPS, SPACES, SPOTS, TARGETS
from rules.colditz.gear import NOTHING, Item
from rules.colditz.outlook import ways_out
from rules.colditz.paths import spread
from rules.colditz.plan import Obstacle, Terrain, Zone, apart, around
from rules.colditz.walking import pow_toll
from rules.colditz.words import Component, RoomName, TargetName
from tests.rules.colditz.scenario import started, stops

ROOMS = [area for area in CASTLE.areas if area.name]
MIDDLE = min(APPEL, key=lambda a: sum(apart(SPOTS[a].cell, SPOTS[b].cell) for b in APPEL))


def free(here, there):
    return NOTHING


def on_foot(here, there):
    return None if (here, there) in CASTLE.crossing_at or SPOTS[there].tunnel is not None else NOTHING


def patches(spaces):
    left, found = set(spaces), []
    while left:
        patch = left & set(spread(free, {min(left): 0}, blocked=set(SPACES) - left))
        found.append(patch)
        left -= patch
    return found


def test_the_plan_is_a_whole_lattice():
    width, height = max(x for x, _ in CASTLE.terrain), max(y for _, y in CASTLE.terrain)
    assert set(CASTLE.terrain) == {(x, y) for y in range(height + 1) for x in range(y % 2, width + 1, 2)}


def test_the_castle_has_all_its_parts():
    assert 500 <= len(SPOTS) <= 900
    assert len(APPEL) == 37
    assert len(CASTLE.spaces(Terrain.DOOR)) == len(CASTLE.spaces(Terrain.GATE)) == 3
    assert len(patches(CASTLE.spaces(Terrain.BRIDGE))) == 2
    assert len(patches(CASTLE.spaces(Terrain.SEARCHLIGHT))) == 4
    assert 7 <= len(CASTLE.areas) - len(ROOMS) <= 10
    assert len(castle.INNER_POSTS) >= 5
    assert len(castle.OUTER_POSTS) >= 7
    assert set(CASTLE.spaces(Terrain.POST)) == set(castle.POSTS) <= castle.GUARD_STOPS
    assert set(CASTLE.spaces(Terrain.TARGET)) == TARGETS
    assert Counter(CASTLE.targets.values()) == Counter(TargetName)
    assert {crossing.obstacle for crossing in CASTLE.crossings} == set(Obstacle)
    assert set(CASTLE.terrain.values()) == set(Terrain) - {Terrain.TUNNEL}
    assert {SPOTS[space].zone for space in castle.BESIDE_CAR & POW_STOPS} == {Zone.OUTER}
    assert len(castle.RANKS) >= 20


def test_two_rooms_make_each_thing():
    assert Counter(room.name for room in ROOMS) == Counter(RoomName)
    assert Counter((type(room.makes), room.makes) for room in ROOMS) == {
        (type(product), product): 2 for product in (*Item, *Component)
    }


@pytest.mark.parametrize("room", ROOMS, ids=lambda room: room.name.name)
def test_a_room_is_one_piece_a_fair_walk_from_the_appel_with_space_to_work(room):
    assert len(patches(room.spaces)) == 1
    assert len(stops(room)) >= 3
    table = started()
    steps = spread(pow_toll(table.state, table.pow()), {MIDDLE: 0})
    assert 8 <= min(steps[space] for space in stops(room)) <= 16


def test_every_space_can_be_reached():
    assert set(spread(free, {MIDDLE: 0})) == set(SPACES)


def test_guards_can_walk_to_every_stop_in_the_open():
    def toll(here, there):
        return on_foot(here, there) if SPOTS[there].area is None and there not in TARGETS else None

    in_the_open = {s for s in castle.GUARD_STOPS if SPOTS[s].area is None and SPOTS[s].tunnel is None}
    assert in_the_open <= set(spread(toll, {castle.POSTS[0]: 0}))


def test_zones_meet_only_at_doors_inspection_points_crossings_and_tunnels():
    for here in SPACES:
        for there in CASTLE.links[here]:
            if SPOTS[here].zone is not SPOTS[there].zone and (here, there) not in CASTLE.crossing_at:
                assert {SPOTS[here].terrain, SPOTS[there].terrain} & {
                    Terrain.DOOR,
                    Terrain.GATE,
                    Terrain.TUNNEL,
                }


@pytest.mark.parametrize(("start", "zone"), [(MIDDLE, Zone.INNER), (castle.OUTER_POSTS[0], Zone.OUTER)])
def test_no_pow_leaves_a_courtyard_empty_handed(start, zone):
    table = started()
    assert {SPOTS[space].zone for space in spread(pow_toll(table.state, table.pow()), {start: 0})} == {zone}


def test_there_are_many_ways_out_and_each_takes_at_least_two_cards():
    table = started()
    routes = ways_out(table.state, table.put(MIDDLE))
    assert len(routes) >= 5
    assert min(sum(route.spent) for route in routes) == 2
    assert {item for route in routes for item in route.spent.kinds} == set(Item)


@pytest.mark.parametrize("crossing", CASTLE.crossings)
def test_a_crossing_jumps_one_wall_or_fence_outward(crossing):
    inside, outside = SPOTS[crossing.inside], SPOTS[crossing.outside]
    assert (inside.zone, outside.zone) in ((Zone.INNER, Zone.OUTER), (Zone.OUTER, Zone.OUTSIDE))
    jumped = {CASTLE.terrain[cell] for cell in set(around(inside.cell)) & set(around(outside.cell))}
    assert (Terrain.WIRE if crossing.obstacle is Obstacle.WIRE else Terrain.WALL) in jumped


def test_three_tunnels_of_different_length_lead_out_of_their_rooms():
    assert len({len(tunnel.spaces) for tunnel in CASTLE.tunnels}) == 3
    for tunnel in CASTLE.tunnels:
        assert CASTLE.areas[SPOTS[tunnel.entrance].area].name is tunnel.name
        assert SPOTS[tunnel.exit].zone is not Zone.INNER
        course = (tunnel.entrance, *tunnel.spaces, tunnel.exit)
        assert all(apart(SPOTS[a].cell, SPOTS[b].cell) == 1 for a, b in pairwise(course))


def test_the_nearest_target_is_a_run_away_from_every_way_through_the_perimeter():
    to_target = spread(on_foot, dict.fromkeys(TARGETS, 0))
    last_steps = [
        there
        for here in SPACES
        for there in CASTLE.links[here]
        if SPOTS[here].zone is Zone.OUTER and SPOTS[there].zone is Zone.OUTSIDE
    ]
    assert all(10 <= 1 + to_target[space] <= 30 for space in last_steps)
