"""How Guards move."""

import pytest

from rules.colditz.actions import EndTurn, March, Post, Recall
from rules.colditz.castle import APPEL, CASTLE, INNER_POSTS, MOUTHS, OUTER_POSTS, SAFE, SPOTS
from rules.colditz.plan import Obstacle, Terrain, Zone
from rules.colditz.refusals import Refused
from rules.colditz.state import Off
from tests.rules.colditz.scenario import (
    EO,
    SO,
    TARGET,
    approach,
    beside,
    crossing,
    lane,
    safe_area,
    started,
    through,
)


@pytest.fixture
def table():
    return started(turn=SO, mp=30)


def test_a_guard_from_the_barracks_takes_a_vacant_post_for_one_point_and_walks_on(table):
    post = OUTER_POSTS[0]
    table.put(INNER_POSTS[0])
    table.refuses(Post(INNER_POSTS[0]), Refused.OCCUPIED)
    table.do(Post(post), March(0, (post, beside(post))), Post(post))
    assert (table.state.guards[:2], table.state.turn.mp) == ((beside(post), post), 27)


def test_a_recalled_guard_waits_in_the_office_until_the_turn_ends(table):
    spaces = lane(Zone.INNER, 7) + lane(Zone.OUTER, 6)
    for space in (OUTER_POSTS[0], *spaces):
        table.guard(space)
    table.refuses(Recall(1), Refused.NOT_ON_POST)
    table.do(Recall(0))
    assert (table.state.guards[0], table.state.turn.mp) == (Off.OFFICE, 29)
    table.refuses(Post(OUTER_POSTS[0]), Refused.BARRACKS_EMPTY)
    table.do(EndTurn())
    assert table.state.guards[0] == Off.BARRACKS


def test_guards_are_blocked_like_any_pawn(table):
    path = lane(Zone.OUTER, 2)
    table.guard(path[1])
    march = table.march(path)
    table.refuses(march, Refused.BLOCKED)
    table.refuses(March(march.guard, path[:2]), Refused.OCCUPIED)


@pytest.mark.parametrize("barrier", [Terrain.DOOR, Terrain.GATE])
def test_guards_pass_doors_and_inspection_points_freely(table, barrier):
    path = through(barrier)
    table.do(table.march(path))
    assert table.state.guards[0] == path[-1]


@pytest.mark.parametrize("space", [min(APPEL), TARGET, max(MOUTHS)])
def test_no_guard_stops_on_the_appel_a_target_or_a_tunnel_mouth(table, space):
    table.refuses(table.march(approach(space)), Refused.GUARD_NO_STOP)


def test_a_guard_enters_a_room_only_where_a_marker_is(table):
    window = crossing(Obstacle.SHORT_DROP, Zone.INNER)
    march = table.march(approach(window.inside))
    table.refuses(march, Refused.GUARD_NO_ENTRY)
    index = table.mark(window)
    table.do(March(march.guard, march.path, (index,)))
    table.do(March(march.guard, march.path[::-1]))
    table.refuses(march, Refused.GUARD_NO_ENTRY)


def test_a_guard_passes_through_a_safe_area_only_where_a_marker_is_and_never_stops(table):
    table.refuses(table.march(approach(safe_area(Zone.OUTER).spaces[0])), Refused.GUARD_NO_ENTRY)
    way = next(way for way in CASTLE.crossings if way.outside in SAFE)
    table.mark(way)
    march = table.march((way.inside, way.outside))
    table.refuses(march, Refused.GUARD_NO_STOP)
    table.do(March(march.guard, (way.inside, *approach(way.outside)[::-1])))
    assert SPOTS[table.state.guards[march.guard]].zone is SPOTS[way.outside].zone


@pytest.mark.parametrize("obstacle", [Obstacle.SHORT_DROP, Obstacle.WIRE])
def test_a_guard_follows_a_marker_outward_only(table, obstacle):
    way = crossing(obstacle)
    march = table.march((way.inside, way.outside))
    table.refuses(march, Refused.GUARD_NO_MARKER)
    table.mark(way)
    table.do(march)
    table.refuses(March(march.guard, march.path[::-1]), Refused.GUARD_OUTWARD)


def test_a_guard_may_remove_a_marker_that_he_passes_or_leave_it(table):
    wire, drop = crossing(Obstacle.WIRE), crossing(Obstacle.SHORT_DROP)
    near, far = table.mark(wire), table.mark(drop)
    march = table.march(approach(wire.inside))
    table.refuses(March(march.guard, march.path, (far,)), Refused.NOT_PASSED)
    table.do(march)
    assert table.state.markers[near] == EO
    lifting = March(march.guard, (wire.inside, wire.outside), (near,))
    assert lifting in table.choices
    table.do(lifting)
    assert (table.state.markers[near], table.state.markers[far]) == (None, EO)
