"""What the Security Officer does in positions that call for one thing."""

import pytest

from bots.bot import Level
from bots.colditz.atlas import OUTSIDE
from bots.colditz.courses import trail
from bots.colditz.patrols import EXITS
from rules.colditz.actions import Defy, March, Post, Recall, RollDice, Search
from rules.colditz.castle import CASTLE, GUARD_STOPS
from rules.colditz.gear import Item
from rules.colditz.outlook import guard_reach
from rules.colditz.plan import Zone
from rules.colditz.state import Off, Phase
from rules.colditz.story import Told
from rules.colditz.words import CardName, Component
from tests.bots.colditz.driving import LEVELS, OVER_THE_WALL, finish_turn, kinds, move
from tests.rules.colditz.scenario import EO, RIVAL, SO, Table, beside, lane, rooms_for, started, stops

WINDOW, WALL = OVER_THE_WALL.passages
ROAD = trail(OVER_THE_WALL, WALL.outside)[2:]


def threatened(mp):
    """A POW waits at the Sick Bay's window with the ropes for the north wall."""
    table = started(turn=SO, mp=mp)
    table.equip(ropes=OVER_THE_WALL.gear.ropes)
    return table, table.put(WINDOW.inside)


@pytest.mark.parametrize("level", LEVELS)
def test_a_runner_is_arrested_before_an_easier_catch_in_the_courtyard(level):
    table, yard = started(turn=SO, mp=4), lane(Zone.INNER, 1)
    runner = table.put(ROAD[4])
    table.guard(ROAD[0])
    table.put(yard[0], RIVAL)
    table.equip(RIVAL, keys=1)
    table.guard(yard[1])
    finish_turn(table, level)
    assert table.state.pows[runner] == Off.OUTER_SOLITARY


@pytest.mark.parametrize(("mp", "sounded"), [(2, True), (5, False)])
def test_the_alarm_is_sounded_only_when_it_makes_the_arrest(mp, sounded):
    table = started(turn=SO, mp=mp)
    runner = table.put(ROAD[5])
    table.guard(ROAD[0])
    table.hold(CardName.ALARM)
    finish_turn(table)
    assert table.state.pows[runner] == Off.OUTER_SOLITARY
    assert bool(table.told(Told.FASTER)) is sounded


def test_a_runner_out_of_reach_is_chased_and_then_shot_at():
    table = started(turn=SO, mp=3)
    table.put(ROAD[5])
    guard = table.guard(ROAD[0])
    table.hold(CardName.SHOOT_TO_KILL)
    finish_turn(table)
    assert guard_reach(table.state)[ROAD[5]] == 2
    assert table.state.guards[guard] != ROAD[0]
    assert table.state.phase is Phase.SHOT_ROLL


def test_a_threatened_exit_is_manned_before_nearer_ones():
    table, _ = threatened(mp=8)
    finish_turn(table)
    assert WALL.inside in table.state.guards


@pytest.mark.parametrize(("level", "manned"), [(Level.CASUAL, False), (Level.SHARP, True)])
def test_only_a_sharp_officer_also_waits_under_the_window(level, manned):
    table, _ = threatened(mp=20)
    finish_turn(table, level)
    assert (WINDOW.outside in table.state.guards) is manned


def test_the_starting_posts_differ_from_game_to_game():
    openings = {frozenset(move(Table(), seed=seed)) for seed in range(10)}
    assert len(openings) > 7


@pytest.mark.parametrize("level", LEVELS)
def test_with_every_station_manned_a_guard_still_walks_his_round(level):
    table = started(turn=SO)
    for _ in range(12):
        table.turn(SO, mp=36)
        table.put(stops(rooms_for(Component.FOOD)[0])[0])
        assert {March, Post} & set(kinds(finish_turn(table, level)))


def test_in_quiet_times_every_exit_gets_a_guard():
    table = started(turn=SO, mp=36)
    finish_turn(table)
    assert set(EXITS) <= set(table.state.guards)


def test_a_marker_is_lifted():
    table = started(turn=SO, mp=9)
    index = table.mark(CASTLE.crossings[WINDOW.crossing])
    finish_turn(table)
    assert table.state.markers[index] is None


def test_confiscation_takes_what_the_run_needs():
    table, _ = threatened(mp=0)
    table.equip(ropes=OVER_THE_WALL.gear.ropes, keys=1)
    table.hold(CardName.CONFISCATION)
    assert finish_turn(table)[0].item is Item.ROPE


@pytest.mark.parametrize("card", [CardName.ROOM_SEARCH, CardName.DETAIN])
def test_a_pow_who_is_ready_to_run_is_seized(card):
    table, pow = threatened(mp=0)
    table.hold(card)
    finish_turn(table)
    assert table.state.pows[pow] == Off.INNER_SOLITARY


def test_an_open_tunnel_is_discovered():
    table = started()
    table.do(table.card(CardName.CHAPEL_TUNNEL))
    table.turn(SO, mp=0)
    table.hold(CardName.CHAPEL_DISCOVERED)
    finish_turn(table)
    assert table.told(Told.TUNNEL_DISCOVERED)


@pytest.mark.parametrize(("watched", "answer"), [(True, Search()), (False, RollDice())])
def test_a_leader_at_work_is_called_to_the_appel_and_searched_for_if_he_is_in_range(watched, answer):
    table = started(seats=6, turn=SO)
    table.put(Off.ESCAPED)
    for index, component in enumerate(list(Component)[:2], 1):
        pow = table.put(stops(rooms_for(component)[0])[0], index=index)
    if watched:
        table.guard(beside(table.state.pows[pow]))
    table.hold(CardName.APPEL)
    move(table)
    assert (table.state.phase, table.decider) == (Phase.APPEL, EO)
    table.do(Defy())
    assert move(table) == (answer,)


@pytest.mark.parametrize("level", LEVELS)
def test_no_guard_is_posted_only_to_be_recalled(level):
    table, far_away = started(turn=SO, mp=2), sorted(OUTSIDE & GUARD_STOPS)
    while table.state.guards.count(Off.BARRACKS) > 2:
        table.guard(far_away.pop(0))
    actions = kinds(finish_turn(table, level))
    assert Post in actions
    assert Recall not in actions


def test_a_guard_keeps_to_the_road_that_a_hidden_pow_is_waiting_for():
    table = started(turn=SO, mp=0)
    table.put(WALL.outside)
    guard = table.guard(ROAD[-2])
    for _ in range(4):
        table.turn(SO, mp=12)
        finish_turn(table, Level.SHARP)
        assert OVER_THE_WALL.field[table.state.guards[guard]] < len(ROAD)
