"""Whole games of Convict Brothers, played through the real widgets of real windows."""

from uuid import uuid4

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from p2p.updates import Verdict
from present.fingerprint import in_words
from tests.gui.driving import click, controls, fill, find, pause, press, reads, tab_to, type_text, until
from tests.gui.players import (
    BROTHERS,
    Key,
    choose,
    lobby,
    move_by_keyboard,
    move_by_mouse,
    next_to_move,
    open_table,
    play_out,
    seated,
    table,
)


def winner(window):
    shown = table(window).table
    return shown.charter.names[shown.charter.game.places(shown.frames[-1].state).index(1)]


def test_a_name_and_one_click_start_a_game_that_is_played_out_by_mouse(open_window):
    window = open_window("")
    type_text(window, "Zoë")
    click(window, "Play against bots", BROTHERS)
    assert table(window).table.charter.names[0] == "Zoë"

    play_out(window, move=move_by_mouse)

    find(window, "Play again")
    assert table(window).table.verdict is Verdict.FAIR
    assert f"{winner(window)} wins!" in reads(window)
    assert "The game was fair." in reads(window)


def test_a_whole_game_and_the_next_lobby_need_only_the_keyboard(open_window):
    window = open_window("")
    type_text(window, "Kim")
    tab_to(window, "Open a table", BROTHERS)
    press(window, Key.Key_Return)
    tab_to(window, "Bars on each window")
    press(window, Key.Key_Down, Key.Key_Down, Key.Key_Down)
    for count in (2, 3):
        tab_to(window, "Add a bot")
        press(window, Key.Key_Return)
        seated(window, count)
    tab_to(window, "Start the game")
    press(window, Key.Key_Return)
    assert table(window).table.frames[0].state.bars == (7,) * 6

    play_out(window, move=move_by_keyboard)

    assert table(window).table.verdict is Verdict.FAIR
    find(window, "Play again")
    press(window, Key.Key_Return, Key.Key_Space)
    pause(50)
    assert "The game was fair." in reads(window)
    tab_to(window, "Play again")
    press(window, Key.Key_Return)
    seated(window, 3)


def test_two_windows_play_a_listed_table_while_a_late_spectator_watches(open_window):
    name = f"Party {uuid4().hex[:8]}"
    host, guest, spectator = open_window("Kim"), open_window(""), open_window("李雷")
    open_table(host, name, bars=6)
    type_text(guest, "Kim")
    click(guest, "Join", name)
    seated(host, 2)
    until(lambda: lobby(guest).lobby.fingerprint == lobby(host).lobby.fingerprint)
    assert in_words(lobby(host).lobby.fingerprint) in reads(guest)
    assert not controls(guest, "Start the game") and not controls(guest, "Table name")
    click(host, "Start the game")
    move_by_mouse(next_to_move(host, guest))

    until(lambda: "Playing" in reads(spectator))
    click(spectator, "Watch", name)
    click(spectator, "I saw that.")
    until(lambda: "李雷 (watching): I saw that." in reads(guest))
    board = table(spectator).board
    assert (board.scene.seat, board.scene.faces, board.card_rects) == (None, {}, [])
    play_out(host, guest)

    everyone = (host, guest, spectator)
    until(
        lambda: all(f"{winner(host)} wins!" in reads(each) and "was fair" in reads(each) for each in everyone)
    )
    assert len({table(each).table.frames[-1].head for each in everyone}) == 1
    assert table(host).table.charter.names == ("Kim", "Kim (2)")

    for each in (guest, host):
        click(each, "Play again")
    spectator.open_party()
    click(spectator, "Back to the lobby")
    lobby(spectator)
    click(spectator, "Take a seat")
    for each in everyone:
        seated(each, 3)


def test_people_at_one_machine_see_their_cards_only_after_the_curtain(open_window):
    window = open_window("Kim")
    open_table(window, "Sofa", bars=8)
    choose(window, "Play until", "The first winner")
    click(window, "Add a player here")
    fill(window, "Name", "Ольга")
    click(window, "Continue")
    seated(window, 2)
    click(window, "Start the game")
    screen, handed_to = table(window), []

    while not screen.director.ended:
        until(lambda: screen.director.ended or screen.board.scene.draft or controls(window, "I am ready"))
        if controls(window, "I am ready"):
            assert screen.board.scene.seat is None
            name = screen.table.charter.names[screen.table.to_move[0]]
            assert f"Pass the machine to {name}" in reads(window)
            handed_to.append(name)
            click(window, "I am ready")
        if screen.board.scene.draft:
            move_by_mouse(window)

    assert set(handed_to) == {"Kim", "Ольга"}
    assert screen.table.verdict is Verdict.FAIR


def test_a_space_that_is_still_held_neither_lifts_the_curtain_nor_shows_the_next_card(open_window):
    window = open_window("Kim")
    open_table(window, "Sofa")
    click(window, "Add a player here")
    fill(window, "Name", "Lee")
    click(window, "Continue")
    seated(window, 2)
    click(window, "Start the game")
    ready, board = find(window, "I am ready"), table(window).board

    def space(kind, *, repeating):
        event = QKeyEvent(kind, Qt.Key.Key_Space, Qt.KeyboardModifier.NoModifier, " ", repeating)
        QApplication.sendEvent(window.focusWidget(), event)

    assert ready.hasFocus()
    for repeating in (False, True, True, False):
        space(QEvent.Type.KeyPress, repeating=repeating)
        space(QEvent.Type.KeyRelease, repeating=repeating)
    assert ready.isVisible()
    press(window, Qt.Key.Key_Return)
    space(QEvent.Type.KeyPress, repeating=True)
    assert board.scene.draft and not board.scene.faces
    space(QEvent.Type.KeyPress, repeating=False)
    assert board.scene.faces
