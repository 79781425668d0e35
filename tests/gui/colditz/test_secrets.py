"""Nothing on screen depends on a hand unless its owner is peeking."""

import pytest
from PySide6.QtTest import QTest

from rules.colditz.words import CardName
from tests.gui.colditz.players import Key, MouseUser
from tests.gui.colditz.staging import cards_on_show, stage
from tests.gui.driving import (
    click,
    click_on,
    controls,
    mouse_down,
    mouse_up,
    pause,
    press,
    reads,
    tab_to,
    until,
)
from tests.rules.colditz.positions import caught
from tests.rules.colditz.scenario import started


def holding(*names):
    scenario = started(mp=6)
    for name in names:
        scenario.hold(name)
    return scenario


@pytest.mark.parametrize(
    "scenario", [holding, lambda name: caught(name)[0]], ids=["in a turn", "asked to interrupt"]
)
def test_the_screen_is_the_same_whichever_card_is_held(open_window, scenario):
    window, looks = open_window(), []
    for name in (CardName.BRIBE, CardName.MOVE_FREELY):
        board = stage(window, scenario(name))
        until(lambda board=board: board.map.backdrop.sharp)
        looks.append((window.grab().toImage(), reads(window)))
        click(window, "Leave the table")
        until(lambda: window.room is None)
    assert looks[0] == looks[1]


def test_cards_show_only_while_space_or_the_mouse_is_held(open_window):
    window = open_window()
    board = stage(window, holding(CardName.SPRINT, CardName.BRIBE))
    assert not cards_on_show(board)

    QTest.keyPress(window.focusWidget(), Key.Key_Space)
    assert cards_on_show(board) == ["Sprint", "Bribe"]
    QTest.keyRelease(window.focusWidget(), Key.Key_Space)
    assert not cards_on_show(board)

    mouse_down(board.hand)
    pause(350)
    assert cards_on_show(board) == ["Sprint", "Bribe"]
    mouse_up(board.hand)
    assert not cards_on_show(board)


def test_an_opened_hand_closes_at_a_click_on_the_map(open_window):
    window = open_window()
    board = stage(window, holding(CardName.SPRINT))
    click(window, "Cards")
    assert cards_on_show(board) == ["Sprint"]
    click_on(board.map, board.map.pixel((20, 6)))
    assert not cards_on_show(board)


def test_a_card_is_aimed_only_for_as_long_as_its_owner_peeks(open_window):
    window = open_window()
    board = stage(window, holding(CardName.MOVE_FREELY))
    unlit = board.map.display
    click(window, "Cards")
    click(window, "Play", "Move Freely")
    assert board.scene.peeking and "Pick the POW to play the card on." in reads(window)

    press(window, Key.Key_Escape)

    assert not board.scene.peeking and "play the card" not in reads(window)
    assert board.map.display.lights == unlit.lights


def test_a_card_that_does_not_fit_says_why_and_has_no_button(open_window):
    window = open_window()
    scenario, _ = caught(CardName.TALISMAN)
    stage(window, scenario)
    MouseUser(window).button("Look for an interrupt")
    assert "That card does not stop this." in reads(window)
    assert not controls(window, "Interrupt")


def test_space_peeks_and_does_not_answer_even_on_a_button(open_window):
    window = open_window()
    board = stage(window, caught()[0])
    tab_to(window, "Let it happen")
    QTest.keyPress(window.focusWidget(), Key.Key_Space)
    assert cards_on_show(board) == ["Bribe"]
    QTest.keyRelease(window.focusWidget(), Key.Key_Space)
    assert not cards_on_show(board) and controls(window, "Let it happen")
