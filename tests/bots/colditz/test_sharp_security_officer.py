"""What only the sharp Security Officer does: bearing down on a leader, and backing up his Appels."""

import pytest

from bots.bot import Level
from bots.colditz.atlas import INNER, OUTSIDE
from bots.colditz.deployment import gravest
from rules.colditz.actions import Recall, RollDice, Stand
from rules.colditz.cards import CARDS, Deck
from rules.colditz.castle import CASTLE, GUARD_STOPS, INNER_POSTS
from rules.colditz.plan import Zone
from rules.colditz.state import Off, Phase
from rules.colditz.words import CardName, Component, RoomName
from tests.bots.colditz.driving import OVER_THE_WALL, finish_turn, kinds, move, room
from tests.rules.colditz.scenario import RIVAL, SO, beside, lane, rooms_for, started, stops


def leader_at_work(**options):
    """Two of his three POWs are in rooms, and he has an Appel to fear."""
    table = started(seats=6, turn=SO, **options)
    table.put(Off.ESCAPED)
    kitchens = stops(rooms_for(Component.FOOD)[0])
    table.hold(CardName.APPEL)
    return table, [table.put(space, index=index) for index, space in enumerate(kitchens[:2], 1)]


@pytest.mark.parametrize("watched", [True, False])
def test_the_appel_is_kept_until_a_search_would_find_somebody(watched):
    table, pows = leader_at_work(rounds="7")
    if watched:
        table.guard(beside(table.state.pows[pows[0]]))
    move(table, Level.SHARP)
    assert (table.state.phase is Phase.APPEL) is watched


def test_with_an_appel_in_hand_a_guard_is_posted_near_the_leader():
    table, _ = leader_at_work(mp=1)
    finish_turn(table, Level.SHARP)
    assert set(INNER_POSTS) & set(table.state.guards)


@pytest.mark.parametrize(("level", "arrested"), [(Level.CASUAL, False), (Level.SHARP, True)])
def test_a_leader_is_arrested_before_a_rivals_exit_is_manned(level, arrested):
    table, yard = started(turn=SO, mp=1), lane(Zone.INNER, 1)
    table.equip(RIVAL, ropes=OVER_THE_WALL.gear.ropes)
    table.put(OVER_THE_WALL.stages[0], RIVAL)
    table.put(Off.ESCAPED, index=1)
    table.equip(keys=1)
    pow = table.put(yard[0])
    table.guard(yard[1])
    finish_turn(table, level)
    assert (table.state.pows[pow] == Off.INNER_SOLITARY) is arrested


@pytest.mark.parametrize(("level", "answer"), [(Level.CASUAL, RollDice()), (Level.SHARP, Stand())])
def test_a_low_double_is_kept_for_its_card_even_with_a_full_hand(level, answer):
    table = started(turn=SO)
    for name in (CardName.ALARM, CardName.DETAIN, CardName.SHOOT_TO_KILL):
        table.hold(name)
    table.roll(1, 1)
    assert move(table, level) == (answer,)


def test_an_idle_guard_is_recalled_before_the_barracks_run_out():
    table, far_away = started(turn=SO, mp=1), sorted(OUTSIDE & GUARD_STOPS)
    table.guard(INNER_POSTS[0])
    while table.state.guards.count(Off.BARRACKS) > 2:
        table.guard(far_away.pop(0))
    assert Recall in kinds(finish_turn(table, Level.SHARP))
    assert INNER.isdisjoint(table.state.guards)


def test_a_guard_who_is_posted_to_make_an_arrest_is_not_recalled():
    table, far_away = started(turn=SO, mp=2), sorted(OUTSIDE & GUARD_STOPS)
    table.equip(keys=1)
    pow = table.put(next(space for space in CASTLE.links[INNER_POSTS[0]] if space in GUARD_STOPS))
    while table.state.guards.count(Off.BARRACKS) > 3:
        table.guard(far_away.pop(0))
    finish_turn(table, Level.SHARP)
    assert table.state.pows[pow] == Off.INNER_SOLITARY


def test_the_staff_car_is_no_menace_while_its_card_lies_in_the_discards():
    table = started(turn=SO)
    table.equip(ropes=2, passes=1)
    table.put(stops(room(RoomName.DORMITORY))[0])
    assert any(menace.course.by_car for menace in gravest(table.state))
    car = next(card for card, printed in enumerate(CARDS) if printed.name is CardName.STAFF_CAR)
    table.edit(lambda scene: scene.discard(Deck.OPPORTUNITY, car))
    assert not any(menace.course.by_car for menace in gravest(table.state))
