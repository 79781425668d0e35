"""What the Escape Officer does in positions that call for one thing."""

from itertools import product

import pytest

from bots.bot import Level
from bots.colditz.courses import COURSES, trail
from bots.colditz.planning import make_plan
from bots.colditz.position import Position
from bots.colditz.skill import CASUAL, SHARP
from rules.colditz import GAME
from rules.colditz.actions import (
    Accept,
    Allow,
    Decline,
    Defy,
    DoOrDie,
    Forfeit,
    Free,
    Interrupt,
    Offer,
    Report,
    RollDice,
    Stand,
)
from rules.colditz.castle import APPEL, BESIDE_CAR, CASTLE, POW_STOPS, SAFE, SPOTS
from rules.colditz.gear import Gear, Item
from rules.colditz.plan import Zone
from rules.colditz.state import DIE, Off, Phase
from rules.colditz.story import Told
from rules.colditz.tunnels import diggers
from rules.colditz.words import CardName, Component, RoomName, Way
from tests.bots.colditz.driving import (
    LAST_STEPS,
    LEVELS,
    OVER_THE_WALL,
    WALL,
    finish_turn,
    kinds,
    move,
    poised,
    room,
    zone_of,
)
from tests.rules.colditz.scenario import EO, RIVAL, SO, Table, beside, lane, rooms_for, started, stops


@pytest.mark.parametrize("level", LEVELS)
def test_a_pow_within_reach_of_a_target_escapes(level):
    table = started(mp=4)
    table.put(LAST_STEPS[-5])
    finish_turn(table, level)
    assert table.state.count(EO, Off.ESCAPED) == 1


def test_two_pows_share_a_kit_when_the_roll_covers_both():
    table = started(mp=7)
    table.put(LAST_STEPS[-4])
    table.put(LAST_STEPS[-5], index=1)
    finish_turn(table)
    assert table.state.count(EO, Off.ESCAPED) == 2


@pytest.mark.parametrize(("mp", "zone"), [(3, Zone.INNER), (14, Zone.OUTSIDE)])
@pytest.mark.parametrize("level", LEVELS)
def test_a_pow_at_the_window_waits_for_a_good_roll(level, mp, zone):
    table, [runner] = poised(mp)
    finish_turn(table, level)
    assert zone_of(table, runner) is zone


def test_a_decoy_takes_the_sentry_away_and_the_spare_card_is_forfeited():
    table, pows = poised(mp=17, runners=2, spare=1)
    table.guard(WALL.inside)
    assert Forfeit(Item.KEY) in finish_turn(table)
    assert table.told(Told.FORCED)
    assert {zone_of(table, pow) for pow in pows} == {None, Zone.OUTSIDE}


def test_two_sentries_take_two_decoys():
    table, pows = poised(mp=20, runners=3, spare=2)
    table.guard(OVER_THE_WALL.passages[0].outside)
    table.guard(WALL.inside)
    finish_turn(table)
    assert len(table.told(Told.FORCED)) == 2
    assert [zone_of(table, pow) for pow in pows].count(Zone.OUTSIDE) == 1


def test_a_diversion_takes_the_sentry_away():
    table, [runner] = poised(mp=13)
    sentry = table.guard(WALL.inside)
    table.hold(CardName.DIVERSION)
    assert finish_turn(table)[0].guard == sentry
    assert zone_of(table, runner) is Zone.OUTSIDE


@pytest.mark.parametrize(("level", "zone"), [(Level.CASUAL, Zone.INNER), (Level.SHARP, Zone.OUTSIDE)])
def test_only_a_sharp_officer_combines_a_sprint_with_a_diversion(level, zone):
    table, [runner] = poised(mp=3)
    table.put(Off.ESCAPED, index=1)
    table.guard(WALL.inside)
    table.hold(CardName.DIVERSION)
    table.hold(CardName.SPRINT)
    finish_turn(table, level)
    assert zone_of(table, runner) is zone


def test_a_cache_stays_hidden_until_the_run_needs_it():
    table, [runner] = poised(mp=2)
    table.equip(ropes=OVER_THE_WALL.gear.ropes - 1)
    table.hold(CardName.ROPE_CACHE)
    finish_turn(table)
    assert not table.told(Told.FOUND)
    table.turn(EO, mp=14)
    finish_turn(table)
    assert table.told(Told.FOUND)
    assert zone_of(table, runner) is Zone.OUTSIDE


def test_a_tunnel_is_opened_only_when_two_pows_can_get_in():
    table, index = started(mp=1), [tunnel.name for tunnel in CASTLE.tunnels].index(RoomName.CHAPEL)
    mouth = CASTLE.tunnels[index].entrance
    table.put(mouth)
    table.put(beside(mouth), index=1)
    table.hold(CardName.CHAPEL_TUNNEL)
    finish_turn(table)
    assert not table.told(Told.TUNNEL_OPENED)
    table.turn(EO, mp=5)
    finish_turn(table)
    assert table.state.digs[index]
    assert len(diggers(table.state, index)) == 2


def test_the_staff_car_is_driven_off():
    table = started(mp=2)
    table.put(min(BESIDE_CAR & POW_STOPS))
    table.equip(passes=1)
    table.hold(CardName.STAFF_CAR)
    finish_turn(table)
    assert table.told(Told.ESCAPED)[0]["way"] is Way.CAR


def test_the_second_kit_is_made_with_a_part_for_the_missing_component():
    table = started(mp=2)
    table.set(kit=False)
    for index, component in enumerate(c for c in Component if c is not Component.FOOD):
        table.put(stops(rooms_for(component)[0])[0], index=index)
    table.hold(CardName.FOOD_PART)
    finish_turn(table)
    assert table.state.players[EO].kit


def test_a_double_frees_a_pow():
    table = started()
    pow = table.put(Off.INNER_SOLITARY)
    table.roll(4, 4)
    assert move(table) == (RollDice(),)
    table.dice(1, 2)
    assert Free(pow) in finish_turn(table)


def test_a_low_double_is_kept_for_its_card_unless_a_pow_is_running():
    for place, answer in ((min(APPEL), Stand()), (LAST_STEPS[3], RollDice())):
        table = started()
        table.put(place)
        table.roll(1, 1)
        assert move(table) == (answer,)


def test_with_equipment_in_hand_no_pow_is_left_in_the_open():
    for mp in range(2, 13):
        table = started(mp=mp)
        table.equip(keys=1)
        finish_turn(table)
        places = [table.state.pows[pow] for pow in table.state.on_board(EO)]
        assert all(place in APPEL or SPOTS[place].area is not None for place in places)


def test_hideaway_saves_a_pow_who_is_stuck_beside_a_guard():
    table, path = started(mp=0), lane(Zone.OUTER, 1)
    pow = table.put(path[0])
    table.guard(path[1])
    table.equip(cutters=1)
    table.hold(CardName.HIDEAWAY)
    finish_turn(table)
    assert table.state.pows[pow] in SAFE


@pytest.mark.parametrize(("zone", "answer"), [(Zone.OUTSIDE, Interrupt), (Zone.INNER, Allow)])
def test_a_bribe_is_kept_for_a_runner(zone, answer):
    table, path = started(turn=SO, mp=1), lane(zone, 1)
    table.put(path[1])
    table.equip(keys=1)
    table.hold(CardName.BRIBE)
    table.do(table.march(path))
    assert kinds(move(table)) == [answer]


@pytest.mark.parametrize(("watched", "answer"), [(True, Report), (False, Defy)])
def test_the_appel_is_defied_only_out_of_the_guards_range(watched, answer):
    table, [runner] = poised(mp=0)
    if watched:
        table.guard(beside(table.state.pows[runner]))
    table.turn(SO)
    table.do(table.card(CardName.APPEL))
    assert kinds(move(table))[0] is answer


@pytest.mark.parametrize(
    ("give", "take", "answer"),
    [((Item.PASS,), (), Accept), ((), (Item.ROPE,), Decline)],
    ids=["gift", "plea"],
)
def test_a_gift_is_taken_and_a_needed_rope_is_kept(give, take, answer):
    table, _ = poised(mp=0)
    table.equip(RIVAL, passes=1)
    table.turn(RIVAL)
    table.do(Offer(EO, give, take))
    assert kinds(move(table)) == [answer]


def test_a_trade_that_suits_both_is_offered_now_and_then_and_never_twice_in_a_turn():
    offers = 0
    for seed in range(12):
        table, _ = poised(mp=0)
        table.equip(ropes=OVER_THE_WALL.gear.ropes - 1, cutters=2)
        table.equip(RIVAL, ropes=2, keys=1)
        table.put(stops(room(RoomName.CELLAR))[0], RIVAL)
        table.turn(EO)
        if kinds(move(table, seed=seed)) == [Offer]:
            offers += 1
            assert table.state.trade.take == Gear(ropes=1)
            table.do(Decline())
            assert move(table, seed=seed) == (RollDice(),)
    assert 0 < offers < 12


@pytest.mark.parametrize(
    ("version", "card", "rounds", "dashes"),
    [
        (1, CardName.SEVEN_ROLLS, "50", True),
        (1, CardName.FOUR_ROLLS, "50", False),
        (2, CardName.SEVEN_ROLLS, "50", False),
        (2, CardName.FOUR_ROLLS, "1", True),
    ],
)
def test_do_or_die_is_played_when_it_is_safe_or_nothing_is_left_to_lose(
    version, card, rounds, dashes, monkeypatch
):
    monkeypatch.setattr(Table, "game", GAME.as_of(version))
    table = started(rounds=rounds, do_or_die="yes")
    table.put(Off.ESCAPED)
    table.hold(card)
    assert (kinds(move(table)) == [DoOrDie]) is dashes
    assert table.state.phase is (Phase.DASH_ROLL if dashes else Phase.MOVEMENT_ROLL)


def test_every_planned_course_can_be_walked_for_the_equipment_that_it_lists():
    for course in COURSES[Zone.INNER]:
        path = trail(course, course.stages[0])
        table = started(mp=len(path))
        table.set(gear=course.gear)
        if course.tunnel is not None:
            table.dig(CASTLE.tunnels[course.tunnel])
        table.do(table.walk(path))
        if course.by_car:
            table.do(table.card(CardName.STAFF_CAR, pow=table.pow()))
        assert (table.state.count(EO, Off.ESCAPED), table.gear()) == (1, Gear())


@pytest.mark.parametrize("skill", [CASUAL, SHARP])
def test_the_first_roll_decides_which_way_out_an_officer_prepares(skill):
    table, last_walls = started(mp=0), set()
    for roll in product(DIE, DIE):
        table.set(first_roll=roll)
        last_walls.update(make_plan(Position(table.view, skill)).course.passages[-1].needs.kinds)
    assert last_walls >= {Item.ROPE, Item.CUTTERS, Item.PASS}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("seat", "crew"), [(EO, 3), (RIVAL, 4)])
def test_nobody_joins_a_crew_that_is_big_enough(level, seat, crew):
    table, tunnel = started(mp=3), CASTLE.tunnels[0]
    table.dig(tunnel)
    for index, space in enumerate(tunnel.spaces[-crew:]):
        table.put(space, seat, index)
    table.guard(beside(tunnel.exit))
    table.put(tunnel.entrance, index=4)
    finish_turn(table, level)
    assert len(diggers(table.state, 0)) <= crew
