"""What only the sharp Escape Officer does: waiting for the right roll, and sharing a kit."""

import pytest

from bots.bot import Level
from bots.colditz.courses import COURSES, courses_from, trail
from bots.colditz.planning import make_plan
from bots.colditz.position import Position
from bots.colditz.skill import SHARP
from bots.colditz.taste import favourite
from rules.colditz.actions import Discard, Forfeit
from rules.colditz.cards import CARDS
from rules.colditz.castle import CASTLE, SAFE
from rules.colditz.gear import Item
from rules.colditz.plan import Zone
from rules.colditz.state import DIE, Off
from rules.colditz.story import Told
from rules.colditz.words import CardName, RoomName
from tests.bots.colditz.driving import LAST_STEPS, OVER_THE_WALL, WALL, finish_turn, poised, zone_of
from tests.rules.colditz.scenario import EO, RIVAL, started

LAIR = [space for space in LAST_STEPS if space in SAFE]


def turn(table, mp):
    table.turn(EO, mp=mp)
    return finish_turn(table, Level.SHARP)


def plan(table):
    return make_plan(Position(table.view, SHARP))


def hidden(pows, **options):
    table = started(**options)
    return table, [table.put(space, index=index) for index, space in enumerate(LAIR[:pows])]


def test_two_pows_go_over_the_wall_on_one_set_of_ropes():
    table, pows = poised(mp=13, runners=2)
    finish_turn(table, Level.SHARP)
    assert [zone_of(table, pow) for pow in pows] == [Zone.OUTSIDE] * 2


def test_a_high_roll_takes_a_decoy_and_two_runners_rather_than_one_runner_far():
    table, pows = poised(mp=24, runners=3, spare=1)
    table.guard(WALL.inside)
    finish_turn(table, Level.SHARP)
    assert [zone_of(table, pow) for pow in pows].count(Zone.OUTSIDE) == 2


@pytest.mark.parametrize(("escaped", "runs"), [(0, False), (1, True)])
def test_late_in_the_game_the_ropes_are_spent_on_one_pow_only_if_he_wins_it(escaped, runs):
    table, pows = poised(mp=8, runners=2, rounds="15")
    for index in range(escaped):
        table.put(Off.ESCAPED, index=2 + index)
    finish_turn(table, Level.SHARP)
    assert any(zone_of(table, pow) is Zone.OUTSIDE for pow in pows) is runs


def test_a_cache_is_opened_for_the_decoy_to_forfeit():
    table, pows = poised(mp=12, runners=2)
    table.put(Off.ESCAPED, index=2)
    table.guard(WALL.inside)
    table.hold(CardName.KEY_CACHE)
    assert Forfeit in map(type, finish_turn(table, Level.SHARP))
    assert {zone_of(table, pow) for pow in pows} == {None, Zone.OUTSIDE}


def test_two_pows_in_hiding_reach_the_target_in_the_same_turn():
    table, _ = hidden(2)
    escaped = []
    for _ in range(2):
        turn(table, mp=12)
        escaped.append(table.state.count(EO, Off.ESCAPED))
    assert escaped == [0, 2]


def test_two_pows_stay_in_hiding_while_a_guard_is_near():
    table, pows = hidden(2)
    table.guard(LAST_STEPS[-4])
    turn(table, mp=7)
    assert [table.state.pows[pow] for pow in pows] == LAIR


def test_a_pow_stays_in_hiding_when_he_cannot_catch_up_with_the_kit():
    table, [waiter] = hidden(1)
    table.put(Off.ESCAPED, index=1)
    table.set(kit=False)
    table.turn(EO, mp=5)
    table.edit(lambda scene: scene.change_turn(kit_shared=True))
    finish_turn(table, Level.SHARP)
    assert table.state.pows[waiter] == LAIR[0]


def test_the_ropes_are_left_to_a_rival_who_is_ahead_with_them():
    table = started(mp=0)
    assert plan(table).needs == OVER_THE_WALL.gear
    table.equip(RIVAL, ropes=1)
    assert plan(table).needs.ropes < OVER_THE_WALL.gear.ropes


def test_a_card_too_many_costs_the_one_that_the_plan_does_not_use():
    table = started(mp=0)
    for name in (CardName.ROPE_CACHE, CardName.SPRINT, CardName.DIVERSION, CardName.STAFF_CAR):
        table.hold(name)
    discards = [action for action in finish_turn(table, Level.SHARP) if isinstance(action, Discard)]
    assert [CARDS[discard.card].name for discard in discards] == [CardName.STAFF_CAR]
    assert not table.told(Told.FOUND)


@pytest.mark.parametrize(("seats", "escapes"), [(3, 1), (6, 0)])
def test_one_of_two_pows_leaves_cover_alone_only_if_enough_stay_to_make_another_kit(seats, escapes):
    table, pows = hidden(2, seats=seats)
    table.guard(next(space for space in CASTLE.links[LAST_STEPS[-1]] if space not in LAST_STEPS))
    turn(table, mp=12)
    assert table.state.count(EO, Off.ESCAPED) == escapes
    assert table.state.pows[pows[0]] == LAIR[0]


def test_a_pow_in_hiding_makes_for_another_target_when_guards_ring_the_nearest():
    table, _ = hidden(1, rounds="9")
    table.put(Off.ESCAPED, index=1)
    for space in OVER_THE_WALL.doorstep:
        table.guard(space)
    turn(table, mp=36)
    assert table.state.count(EO, Off.ESCAPED) == 2


def test_a_runner_whose_nearest_targets_are_all_barred_sets_out_for_an_open_one():
    table = started()
    start = trail(OVER_THE_WALL, WALL.outside)[-4]
    pow, near = table.put(start), courses_from(start)
    for space in {space for course in near for space in course.doorstep}:
        table.guard(space)
    turn(table, mp=12)
    gains = (c.field[start] - c.field[table.state.pows[pow]] for c in COURSES[Zone.OUTSIDE] if c not in near)
    assert max(gains) == 12
    assert OVER_THE_WALL.field[table.state.pows[pow]] > OVER_THE_WALL.field[start]


def test_a_crew_in_a_poor_tunnel_does_not_hold_up_a_better_run():
    table, _ = poised(mp=0)
    canteen = next(tunnel for tunnel in CASTLE.tunnels if tunnel.name is RoomName.CANTEEN)
    table.dig(canteen)
    for index, space in enumerate(canteen.spaces[:2], 1):
        table.put(space, index=index)
    assert plan(table).course is OVER_THE_WALL


def test_a_taste_for_the_wire_gives_way_to_equipment_in_hand():
    table = started(mp=0)
    for face in DIE:
        table.set(first_roll=(face, face))
        if favourite(table.state, EO) is Item.CUTTERS:
            break
    assert plan(table).needs.cutters
    table.equip(ropes=2, passes=1)
    assert not plan(table).needs.cutters
