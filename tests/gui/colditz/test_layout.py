"""The room that the map has, the panels beside it, and what the camera and the stage show."""

import pytest
from PySide6.QtCore import QRect

from gui.colditz.art.lattice import point
from gui.settings import Settings
from gui.sound import Speaker
from gui.stage.game import GameView
from present.colditz.pawns import Pawn
from present.colditz.taps import Call
from present.stage import for_spectators
from rules.colditz.castle import CASTLE, POW_STOPS, SPOTS, TARGETS, UNDERGROUND
from rules.colditz.plan import Obstacle
from rules.colditz.words import CardName
from tests.gui.colditz.players import Key, MouseUser
from tests.gui.colditz.staging import stage
from tests.gui.driving import click, controls, find, pause, press, until
from tests.gui.players import next_to_move, table
from tests.present.colditz.staging import table_of
from tests.rules.colditz.scenario import RIVAL, crossing, started


def sees(board, space):
    return board.map.camera.seen_clearly.contains(point(space))


@pytest.fixture
def against_bots(open_window):
    window = open_window(size=(1366, 768))
    click(window, "Play against bots", "Escape from Colditz")
    next_to_move(window)
    return window


def test_the_map_has_most_of_a_laptops_window_and_the_hand_lies_open_against_bots(against_bots):
    board = table(against_bots).board
    assert board.map.width() * board.map.height() >= 0.7 * 1366 * 768
    assert board.map.camera.scale >= 25
    assert board.hand.accessibleDescription() == ", ".join(held.name for held in board.shown.hand) != ""


def test_the_chat_stays_folded_until_it_is_wanted_and_counts_what_was_missed(against_bots):
    window, screen = against_bots, table(against_bots)
    assert screen.story.isVisible() and not screen.chat.isVisible()
    press(window, Key.Key_T)
    assert screen.chat.field.hasFocus()
    click(window, "Halt!")
    until(lambda: "Halt!" in find(screen.chat, "Chat").toPlainText())

    tab = next(one for one in controls(window, "Chat") if not screen.chat.isAncestorOf(one))
    tab.click()
    screen.chat.heard.emit()
    assert not screen.chat.isVisible() and tab.text() == "Chat · 1"
    tab.click()
    assert screen.chat.isVisible() and tab.text() == "Chat"


def test_holdings_are_spelt_out_and_only_what_is_held_is_shown(open_window):
    scenario = started(mp=3)
    scenario.equip(RIVAL, ropes=2, keys=1)
    scenario.hold(CardName.SPRINT, RIVAL)
    card = stage(open_window(), scenario).holdings.cards[RIVAL]
    assert [one.label for one in card.held] == ["2× Rope", "Key", "Kit", "1 card"]


def test_the_view_widens_to_all_that_is_lit_unless_the_player_has_taken_it_over(open_window):
    scenario, flag = started(mp=30), min(TARGETS)
    scenario.set(kit=True)
    scenario.equip(cutters=1)
    pow = scenario.put(crossing(Obstacle.WIRE).inside)
    person = MouseUser(open_window())
    board = stage(person.window, scenario)
    assert not sees(board, flag)
    person.pawn(pow)
    assert SPOTS[flag].cell in board.selection.lights and sees(board, flag)

    press(person.window, Key.Key_Escape, Key.Key_Plus, Key.Key_Plus)
    own_view = board.map.camera.seen
    board.tap(Call(Pawn(pow)))
    assert board.map.camera.seen == own_view
    click(person.window, "Follow the action")
    assert sees(board, flag)


def test_a_pow_in_a_tunnel_shows_beside_the_guard_above_him(open_window):
    below = next(one for one in sorted(UNDERGROUND) if CASTLE.space_at.get(SPOTS[one].cell) in POW_STOPS)
    window, looks = open_window(), []
    for index in (0, 1):
        scenario = started(mp=0)
        scenario.do(scenario.card(CardName[f"{CASTLE.tunnels[SPOTS[below].tunnel].name.name}_TUNNEL"]))
        scenario.put(below, RIVAL, index)
        scenario.guard(CASTLE.space_at[SPOTS[below].cell])
        board = stage(window, scenario)
        until(lambda board=board: board.map.backdrop.sharp)
        looks.append(board.map.grab(QRect(board.map.frame(SPOTS[below].cell))).toImage())
        click(window, "Leave the table")
        until(lambda: window.room is None)
    assert looks[0] != looks[1], "His number can be read."


def test_the_stage_shows_the_map_large_with_the_dice_and_the_holdings(qapp, tmp_path):
    settings = Settings(tmp_path)
    settings.muted = True
    view = GameView(
        for_spectators(table_of(started(6, mp=5))), settings, Speaker(tmp_path, settings, settings)
    )
    view.resize(1920, 1080)
    view.show()
    pause(0)
    board = view.board
    assert board.map.size() == board.size() and board.map.camera.scale >= 34
    assert board.dice.isVisible() and board.dice.height() >= 140
    assert all(card.isVisible() and card.height() >= 80 for card in board.holdings.cards)
    view.close()
