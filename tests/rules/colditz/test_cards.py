"""The Opportunity and Security cards that have no section of their own, and the interrupts."""

import pytest

from rules.colditz.actions import Allow, EndTurn, Interrupt, Play, Post
from rules.colditz.cards import ALARM_MP, SPRINT_MP, Deck
from rules.colditz.castle import APPEL, BESIDE_CAR, CASTLE, POSTS, POW_STOPS, SPOTS
from rules.colditz.gear import NOTHING, Gear, Item
from rules.colditz.plan import Zone
from rules.colditz.refusals import Refused
from rules.colditz.state import Off, Phase
from rules.colditz.story import Told
from rules.colditz.words import CardName, Way
from tests.rules.colditz.scenario import EO, RIVAL, ROOM, SO, lane, safe_area, started, stops

YARD, OUTER, OUTSIDE = lane(Zone.INNER, 1), lane(Zone.OUTER, 1), lane(Zone.OUTSIDE, 4)


@pytest.mark.parametrize("item", Item)
def test_a_cache_yields_its_equipment_before_or_after_the_roll(item):
    table = started()
    first, second = (table.card(CardName[f"{item.name}_CACHE"]) for _ in range(2))
    table.do(first)
    table.roll(3, 4)
    table.do(second)
    assert table.gear() == Gear.of(item, item)
    assert table.state.stocks[Deck.OPPORTUNITY].discards == (first.card, second.card)


@pytest.mark.parametrize(
    ("cell", "zone"), [(Off.INNER_SOLITARY, Zone.INNER), (Off.OUTER_SOLITARY, Zone.OUTER)]
)
def test_release_frees_a_pow_without_a_double(cell, zone):
    table = started()
    table.refuses(table.card(CardName.RELEASE, pow=table.pow()), Refused.NOT_IN_SOLITARY)
    table.do(table.card(CardName.RELEASE, pow=table.put(cell)))
    assert SPOTS[table.state.pows[table.pow()]].zone is zone


def test_move_freely_takes_an_inner_courtyard_pow_to_any_room_with_space():
    table = started()
    pow = table.put(OUTER[0])
    play = table.card(CardName.MOVE_FREELY, pow=pow, area=0)
    table.refuses(play, Refused.NOT_INNER)
    table.put(YARD[0])
    assert len({a.area for a in table.choices if isinstance(a, Play) and a.pow == pow}) == 16
    table.do(play)
    assert table.state.pows[pow] in stops(ROOM)
    table.refuses(table.card(CardName.MOVE_FREELY, pow=pow, area=16), Refused.CHOOSE_ROOM)


def test_hideaway_takes_a_pow_to_a_safe_area_of_his_own_courtyard():
    table = started()
    index = {zone: CASTLE.areas.index(safe_area(zone)) for zone in (Zone.INNER, Zone.OUTER, Zone.OUTSIDE)}
    pow, runner = table.put(OUTER[0]), table.put(OUTSIDE[0], index=1)
    table.refuses(table.card(CardName.HIDEAWAY, pow=pow, area=index[Zone.INNER]), Refused.CHOOSE_SAFE_AREA)
    table.refuses(
        table.card(CardName.HIDEAWAY, pow=runner, area=index[Zone.OUTSIDE]), Refused.CHOOSE_SAFE_AREA
    )
    play, spaces = (
        table.card(CardName.HIDEAWAY, pow=pow, area=index[Zone.OUTER]),
        safe_area(Zone.OUTER).spaces,
    )
    for n, space in enumerate(spaces):
        table.put(space, RIVAL, n)
    table.refuses(play, Refused.AREA_FULL)
    table.put(Off.INNER_SOLITARY, RIVAL)
    table.do(play)
    assert table.state.pows[pow] == spaces[0]


def test_diversion_keeps_a_guard_in_the_office_through_his_next_turn():
    table = started(2)
    table.refuses(table.card(CardName.DIVERSION, guard=0), Refused.GUARD_OFF_BOARD)
    table.do(table.card(CardName.DIVERSION, guard=table.guard(OUTER[0])))
    table.idle()
    assert (table.decider, table.state.guards[0]) == (SO, Off.OFFICE)
    table.idle()
    assert table.state.guards[0] == Off.BARRACKS


@pytest.mark.parametrize(
    ("seat", "name", "mp"), [(EO, CardName.SPRINT, SPRINT_MP), (SO, CardName.ALARM, ALARM_MP)]
)
def test_sprint_and_alarm_add_points_but_not_to_the_total_that_draws_a_card(seat, name, mp):
    table = started(turn=seat)
    table.do(table.card(name))
    table.refuses(Post(POSTS[0]) if seat == SO else table.walk(YARD), Refused.ROLL_FIRST)
    table.roll(2, 3)
    assert (table.state.turn.mp, len(table.state.mover.hand)) == (5 + mp, 1)


def test_the_staff_car_takes_a_pow_beside_it_with_a_kit_and_a_pass():
    table = started()
    play = table.card(CardName.STAFF_CAR, pow=table.pow())
    table.refuses(play, Refused.NOT_BY_CAR)
    table.put(min(BESIDE_CAR & POW_STOPS))
    table.refuses(play, Refused.NOT_HELD)
    table.set(gear=Gear(passes=1), kit=False)
    table.refuses(play, Refused.NO_KIT)
    table.set(kit=True)
    table.do(play)
    assert (table.state.count(EO, Off.ESCAPED), table.gear(), table.state.mover.kit) == (1, NOTHING, False)
    assert table.told(Told.ESCAPED)[0]["way"] is Way.CAR


@pytest.mark.parametrize(("dice", "fate"), [((1, 2), OUTSIDE[4]), ((2, 2), Off.SHOT)])
def test_shoot_to_kill_loses_a_pow_outside_within_the_range_rolled(dice, fate):
    table = started(turn=SO)
    table.guard(OUTSIDE[0])
    play = table.card(CardName.SHOOT_TO_KILL, pow=table.put(OUTER[0]))
    table.refuses(play, Refused.NOT_OUTSIDE)
    table.put(OUTSIDE[4])
    table.do(play)
    table.dice(*dice)
    assert (table.state.pows[play.pow], table.state.guards[0], table.decider) == (fate, OUTSIDE[0], SO)


def test_room_search_arrests_a_pow_in_a_room_whose_officer_holds_equipment():
    table = started(turn=SO)
    play = table.card(CardName.ROOM_SEARCH, pow=table.put(YARD[0]))
    table.refuses(play, Refused.NOT_IN_ROOM)
    table.put(stops(ROOM)[0])
    table.refuses(play, Refused.NO_EQUIPMENT)
    table.equip(keys=1)
    table.do(play)
    assert (table.state.pows[play.pow], table.gear()) == (Off.INNER_SOLITARY, Gear(keys=1))


def test_confiscation_takes_a_chosen_item_but_never_the_kit_from_an_officer_with_a_pow_in_a_room():
    table = started(turn=SO)
    play = table.card(CardName.CONFISCATION, seat=EO, item=Item.KEY)
    table.refuses(play, Refused.NOBODY_IN_ROOM)
    table.put(stops(ROOM)[0])
    table.refuses(play, Refused.NOT_HELD)
    table.equip(keys=1)
    table.refuses(Play(play.slot, play.card, seat=EO), Refused.CHOOSE_ITEM)
    table.do(play)
    assert (table.state.supply, table.state.players[EO].kit) == (table.state.edition.piles, True)


def test_detain_arrests_an_inner_courtyard_pow_off_the_appel_without_equipment():
    table = started(turn=SO)
    play = table.card(CardName.DETAIN, pow=table.put(min(APPEL)))
    table.refuses(play, Refused.SHELTERED)
    table.put(OUTER[0])
    table.refuses(play, Refused.NOT_INNER)
    table.put(YARD[0])
    table.do(play)
    assert table.state.pows[play.pow] == Off.INNER_SOLITARY


@pytest.mark.parametrize(
    ("name", "zone"), [(CardName.DETAIN, Zone.INNER), (CardName.SHOOT_TO_KILL, Zone.OUTSIDE)]
)
def test_a_safe_area_protects_from_security_cards(name, zone):
    table = started(turn=SO)
    table.refuses(table.card(name, pow=table.put(safe_area(zone).spaces[0])), Refused.SHELTERED)


def arrest(table):
    table.put(OUTER[1])
    table.do(table.march(OUTER))


def shoot(table):
    table.guard(OUTSIDE[0])
    table.do(table.card(CardName.SHOOT_TO_KILL, pow=table.put(OUTSIDE[1])))
    table.dice(1, 1)


def detain(table):
    table.do(table.card(CardName.DETAIN, pow=table.put(YARD[0])))


def search_room(table):
    table.do(table.card(CardName.ROOM_SEARCH, pow=table.put(stops(ROOM)[0])))


def confiscate(table):
    table.put(stops(ROOM)[0])
    table.do(table.card(CardName.CONFISCATION, seat=EO, item=Item.KEY))


each_threat = pytest.mark.parametrize(
    ("threat", "name"),
    [
        (arrest, CardName.BRIBE),
        (shoot, CardName.TALISMAN),
        (detain, CardName.TALISMAN),
        (search_room, CardName.ADVANCE_WARNING),
        (confiscate, CardName.ADVANCE_WARNING),
    ],
)


def threatened(threat, *names):
    table = started(turn=SO, mp=9)
    table.equip(keys=1)
    held = {name: table.hold(name) for name in names}
    threat(table)
    return table, held


def unharmed(table):
    return table.state.pows[table.pow()] >= 0 and table.gear() == Gear(keys=1)


@each_threat
def test_an_interrupt_cancels_its_own_threats_and_cannot_be_interrupted(threat, name):
    table, held = threatened(threat, CardName.BRIBE, CardName.TALISMAN, CardName.ADVANCE_WARNING)
    table.hold(CardName.ALARM)
    right = Interrupt(*held.pop(name))
    assert table.choices == [right, Allow()]
    for wrong in held.values():
        table.refuses(Interrupt(*wrong), Refused.WRONG_INTERRUPT)
    table.refuses(EndTurn(), Refused.INTERRUPT_FIRST)
    table.do(right)
    assert unharmed(table)
    assert (table.state.phase, table.decider) == (Phase.TURN, SO)


@each_threat
def test_an_officer_is_asked_whenever_he_holds_any_card(threat, name):
    table, _ = threatened(threat, CardName.SPRINT)
    assert (table.decider, table.choices) == (EO, [Allow()])
    table.do(Allow())
    assert not unharmed(table)
    table, _ = threatened(threat)
    assert table.decider == SO
    assert not unharmed(table)


def test_a_bribed_guard_still_goes_to_the_office():
    table, held = threatened(arrest, CardName.BRIBE)
    table.do(Interrupt(*held[CardName.BRIBE]))
    assert (table.state.guards[0], table.state.pows[table.pow()]) == (Off.OFFICE, OUTER[1])
