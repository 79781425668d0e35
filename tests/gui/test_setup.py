"""The home screen's ways into a game: with friends, at one machine, and against bots."""

import pytest

from bots.bot import Level
from gui.widgets.basic import Button, Kind
from present.languages import speaking
from present.words import tr
from tests.gui.driving import click, controls, fill, front, press, reads, until
from tests.gui.players import BROTHERS, Key, choose, lobby, table
from tests.gui.test_fit import SMALLEST, assert_within_reach

LEFT_BEHIND, COLDITZ = "No Man Left Behind", "Escape from Colditz"
SET_UP = "Choose side, seats and length"


def test_the_orange_buttons_and_the_enter_key_lead_to_friends(open_window):
    window = open_window()
    orange = [one for one in window.home.findChildren(Button) if one.property("kind") == Kind.ACT]
    assert [one.accessibleName() for one in orange if one.isVisible()] == ["Open a table"] * 3
    press(window, Key.Key_Return)
    assert lobby(window).lobby.charter.names == ("Kim",)


def test_a_game_against_bots_takes_a_side_seats_a_length_and_a_level(open_window):
    window = open_window()
    click(window, SET_UP, COLDITZ)
    choose(window, "Your side", "Security Officer")
    choose(window, "Players", "4")
    choose(window, "Bots", "Random bot")
    fill(window, "Rounds", "7")
    click(window, "Start the game")
    charter = table(window).table.charter
    assert [(seat.bot, seat.role) for seat in charter.seats] == [
        (None, "security"),
        *[(Level.RANDOM, None)] * 3,
    ]
    assert dict(charter.terms.options)["rounds"] == "7"


@pytest.mark.parametrize("way_in", [SET_UP, "Open a table"])
def test_the_short_game_comes_first_and_other_lengths_say_whom_they_favour(open_window, way_in):
    window = open_window()
    click(window, way_in, COLDITZ)
    until(lambda: "ends after 20 rounds" in reads(window))
    [scenario] = controls(window, "Scenario")
    assert (scenario.currentIndex(), scenario.currentText()) == (0, "Short (house rule)")
    choose(window, "Scenario", "Classic")
    until(lambda: "20 rounds" not in reads(window))
    assert "favour" not in reads(window)
    [rounds] = controls(window, "Rounds")
    rounds.setValue(30)
    until(lambda: "So few rounds favour the Security Officer." in reads(window))


def test_a_player_chooses_her_nation(open_window):
    window = open_window()
    click(window, SET_UP, COLDITZ)
    choose(window, "Your side", "Polish Escape Officer")
    click(window, "Start the game")
    state = until(lambda: (state := table(window).table.frames[-1].state).pows and state)
    assert (state.players[0].nation.name, state.short) == ("POLISH", True)


def test_whoever_chooses_the_guards_gets_a_bot_as_the_prisoner(open_window):
    window = open_window()
    click(window, SET_UP, LEFT_BEHIND)
    choose(window, "Your side", "Guards")
    click(window, "Start the game")
    state = until(lambda: (state := table(window).table.frames[-1].state).guard_seats and state)
    assert (state.prisoner_seat, set(state.guard_seats)) == (1, {0})


def test_pass_and_play_seats_the_named_people_here_and_bots_in_the_rest(open_window):
    window = open_window()
    click(window, "Pass and play", BROTHERS)
    assert not controls(window, "Player 3")
    choose(window, "Players", "3")
    click(window, "Start the game")
    assert "at least two people" in reads(window)
    fill(window, "Player 3", " Rusty ")
    press(window, Key.Key_Return)
    game = table(window).table
    assert (game.charter.names, game.mine) == (("Kim", "Knuckles", "Rusty"), (0, 2))


def test_sides_that_the_rules_refuse_keep_the_sheet_open_with_what_was_typed(open_window):
    window = open_window()
    click(window, "Pass and play", COLDITZ)
    fill(window, "Player 2", "Sam")
    for number in (1, 2):
        choose(window, f"Player {number}’s side", "Security Officer")
    click(window, "Start the game")
    assert "Security Officer" in reads(window)
    choose(window, "Player 1’s side", "Escape Officer")
    click(window, "Start the game")
    assert [(seat.name, seat.role) for seat in table(window).table.charter.seats] == [
        ("Kim", "escape"),
        ("Sam", "security"),
    ]


@pytest.mark.parametrize("language", ["en", "de"])
def test_both_sheets_fit_the_smallest_window(open_window, language):
    with speaking(language):
        window = open_window(size=SMALLEST)
        for name, game, seats in (("Pass and play", COLDITZ, "6"), (SET_UP, LEFT_BEHIND, "4")):
            click(window, tr(name), game)
            choose(window, tr("Players"), seats)
            assert_within_reach(window)
            front(window).dismiss()
