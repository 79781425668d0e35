"""The short game, and what the options say of themselves."""

import pytest

from rules.colditz import GAME
from rules.colditz.actions import MakeKit
from rules.colditz.refusals import Refused
from rules.colditz.short_game import HEAD_START
from rules.colditz.words import Component
from rules.phrases import word
from rules.setup import check_options, offered_options
from tests.rules.colditz.scenario import EO, SO, Table, rooms_for, started, stops

pytestmark = pytest.mark.parametrize("version", [2], indirect=True)


def test_it_lasts_twenty_rounds_or_as_many_fewer_as_are_agreed():
    assert (Table(scenario="short").state.round, Table(scenario="short", rounds="9").state.round) == (20, 9)


@pytest.mark.parametrize("seats", GAME.seats)
def test_every_escape_officer_starts_with_the_same_equipment_and_no_pile_is_empty(seats):
    state = Table(seats, scenario="short").state
    assert {state.players[seat].gear for seat in state.officers} == {HEAD_START[seats]}
    assert min(state.supply) > 0
    assert not any(any(player.gear) for player in Table(seats).state.players)


def test_a_new_kit_takes_any_one_component():
    table = started(scenario="short")
    table.set(kit=False)
    crew = (table.put(stops(rooms_for(Component.COMPASS)[0])[0]),)
    table.refuses(MakeKit(()), Refused.KIT_LACKS)
    table.do(MakeKit(crew))
    assert table.state.mover.kit


@pytest.mark.parametrize(("seat", "mp"), [(EO, 7), (SO, 5)])
def test_an_escape_officer_adds_two_points_once_a_turn_and_still_draws_by_his_dice(seat, mp):
    table = started(turn=seat, scenario="short")
    table.roll(1, 1)
    table.roll(1, 2)
    assert (table.state.turn.mp, len(table.state.mover.hand)) == (mp, 1)


def test_the_window_offers_it_first_as_a_house_rule_and_the_default_stays_classic():
    first = GAME.options[0].allowed[0]
    assert (first.value, first.house_rule) == ("short", True)
    assert offered_options(GAME.options)["scenario"] == "short"
    assert check_options(GAME.options, {})["scenario"] == "classic"


@pytest.mark.parametrize(
    ("scenario", "rounds", "said"),
    [
        ("classic", 50, None),
        ("classic", 30, "favour the Security Officer"),
        ("classic", 80, "favour the Escape Officers"),
        ("short", 20, None),
        ("short", 10, "favour the Security Officer"),
        ("short", 50, "ends after 20 rounds"),
    ],
)
def test_other_numbers_of_rounds_say_whom_they_favour(scenario, rounds, said):
    [option] = (option for option in GAME.options if option.key == "rounds")
    note = option.note({"scenario": scenario, "rounds": str(rounds)})
    assert said in word(note) if said else note is None
