"""Arrests, forfeits and solitary."""

import pytest

from rules.colditz.actions import EndTurn, Forfeit, Free, Stand, Walk
from rules.colditz.arrest import lock_up, protection
from rules.colditz.castle import APPEL, CASTLE, INNER_POSTS, POW_STOPS, SPOTS
from rules.colditz.gear import NOTHING, Gear, Item
from rules.colditz.plan import Terrain, Zone, apart
from rules.colditz.refusals import Refused
from rules.colditz.solitary import STEPS_HOME
from rules.colditz.state import Off, Phase
from rules.colditz.walking import pow_routes
from rules.colditz.words import CardName
from tests.rules.colditz.scenario import EO, SO, approach, beside, lane, safe_area, started, through


@pytest.fixture
def table():
    return started(turn=SO, mp=20)


def catch(table, space):
    table.put(space)
    return table.march(approach(space))


def test_in_the_inner_courtyard_only_equipment_makes_a_pow_liable(table):
    march = catch(table, lane(Zone.INNER, 1)[0])
    table.hold(CardName.ROPE_CACHE)
    table.refuses(march, Refused.NO_EQUIPMENT)
    table.equip(keys=1)
    assert march in table.choices


def test_an_arrest_inside_means_inner_solitary_and_no_forfeit_and_the_guard_goes_to_the_office(table):
    table.equip(keys=1)
    assert not table.do(catch(table, lane(Zone.INNER, 1)[0]))
    assert (table.state.pows[table.pow()], table.gear()) == (Off.INNER_SOLITARY, Gear(keys=1))
    assert table.state.guards[0] == Off.OFFICE
    table.do(EndTurn())
    assert table.state.guards[0] == Off.BARRACKS


@pytest.mark.parametrize(
    ("space", "cell"),
    [
        (INNER_POSTS[0], Off.INNER_SOLITARY),
        (lane(Zone.OUTER, 1)[0], Off.OUTER_SOLITARY),
        (lane(Zone.OUTSIDE, 1)[0], Off.OUTER_SOLITARY),
    ],
)
def test_on_a_post_in_the_outer_courtyard_or_outside_a_pow_is_always_liable(table, space, cell):
    table.do(catch(table, space))
    assert table.state.pows[table.pow()] == cell


def test_nobody_is_arrested_on_the_appel_or_in_a_safe_area(table):
    table.equip(keys=1)
    table.refuses(catch(table, min(APPEL)), Refused.SHELTERED)
    assert protection(table.state, table.put(safe_area(Zone.OUTER).spaces[0])) is Refused.SHELTERED


def test_the_escape_officer_picks_the_card_to_forfeit_and_keeps_his_kit(table):
    table.equip(ropes=1, keys=1)
    assert table.do(catch(table, lane(Zone.OUTER, 1)[0]))
    assert (table.decider, table.choices) == (EO, [Forfeit(Item.ROPE), Forfeit(Item.KEY)])
    table.refuses(Forfeit(Item.PASS), Refused.NOT_HELD)
    table.refuses(EndTurn(), Refused.FORFEIT_FIRST)
    table.do(Forfeit(Item.KEY))
    assert (table.gear(), table.state.players[EO].kit, table.decider) == (Gear(ropes=1), True, SO)
    assert table.state.supply == table.state.edition.piles.minus(Gear(ropes=1))


def test_nobody_is_asked_to_forfeit_when_there_is_no_choice(table):
    table.equip(ropes=2)
    table.do(catch(table, lane(Zone.OUTSIDE, 1)[0]))
    assert (table.gear(), table.decider) == (Gear(ropes=1), SO)


@pytest.mark.parametrize(("ropes", "asked"), [(1, False), (2, True)])
def test_each_of_two_pows_taken_at_once_costs_a_card_and_only_a_real_choice_is_asked(table, ropes, asked):
    table.equip(ropes=ropes, keys=1)
    pows = [table.put(space, index=index) for index, space in enumerate(lane(Zone.OUTER, 1))]
    table.edit(lambda scene: lock_up(scene, *pows))
    assert (table.state.phase is Phase.FORFEIT) == asked
    if asked:
        table.do(Forfeit(Item.KEY))
    assert (table.gear(), table.decider) == (Gear(ropes=ropes - 1), SO)


@pytest.mark.parametrize(
    ("zone", "gear", "cell"),
    [(Zone.INNER, NOTHING, Off.INNER_SOLITARY), (Zone.OUTER, Gear(passes=1), Off.OUTER_SOLITARY)],
)
def test_a_pow_forces_an_arrest_by_stepping_onto_a_guard(zone, gear, cell):
    table, path = started(mp=3), lane(zone, 1)
    table.set(gear=gear)
    table.hold(CardName.BRIBE)
    guard = table.guard(path[1])
    table.do(table.walk(path))
    assert (table.state.pows[table.pow()], table.state.guards[guard]) == (cell, Off.OFFICE)
    assert (table.gear(), table.state.turn.mp, table.state.phase) == (NOTHING, 2, Phase.TURN)


def test_each_double_frees_one_pow_for_a_point_next_to_his_cell():
    table = started()
    inner, outer, third = (
        table.put(cell, index=index)
        for index, cell in enumerate((Off.INNER_SOLITARY, Off.OUTER_SOLITARY, Off.INNER_SOLITARY))
    )
    for dice in ((3, 3), (2, 2), (1, 2)):
        table.roll(*dice)
    table.refuses(Free(table.pow(index=3)), Refused.NOT_IN_SOLITARY)
    table.do(Free(inner), Free(outer))
    table.refuses(Free(third), Refused.NO_DOUBLE)
    assert table.state.turn.mp == 11
    for pow, ground, cells in (
        (inner, Terrain.INNER, Terrain.INNER_SOLITARY),
        (outer, Terrain.OUTER, Terrain.OUTER_SOLITARY),
    ):
        door, yard = CASTLE.cells(cells)[0], POW_STOPS.intersection(CASTLE.spaces(ground))
        assert table.state.pows[pow] in yard
        assert apart(door, SPOTS[table.state.pows[pow]].cell) == min(apart(door, SPOTS[s].cell) for s in yard)


def released():
    table = started(2)
    pow = table.put(Off.OUTER_SOLITARY)
    table.roll(6, 6)
    table.do(Stand(), Free(pow))
    return table, pow


def test_a_pow_from_outer_solitary_is_immune_while_he_heads_home_without_equipment():
    table, pow = released()
    table.do(EndTurn())
    table.roll(3, 4)
    space = table.state.pows[pow]
    table.refuses(table.march((beside(space), space)), Refused.HOMEWARD)
    table.equip(ropes=1)
    assert protection(table.state, pow) is None
    table.equip()
    table.do(EndTurn())
    table.roll(3, 4)
    routes = (route for route in pow_routes(table.state, pow, 2) if route.end not in table.state.guards)
    table.do(Walk(pow, next(r.path for r in routes if STEPS_HOME[r.end] < STEPS_HOME[space])), EndTurn())
    assert protection(table.state, pow) is Refused.HOMEWARD
    table.idle(2)
    assert protection(table.state, pow) is None


@pytest.mark.parametrize("barrier", [Terrain.DOOR, Terrain.GATE])
def test_a_pow_from_outer_solitary_passes_inward_for_nothing_but_not_out_again(barrier):
    (table, pow), path = released(), through(barrier)
    table.turn(EO, 30)
    table.do(table.walk(path[::-1]))
    table.refuses(Walk(pow, path), Refused.LACKS)
