"""The frame around a game: leaving and returning, absences, cheats, the timer, tips and records."""

import threading

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDropEvent
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from gui import theme
from gui.sound import Sound, Speaker
from gui.table import clock
from p2p.updates import Verdict
from p2p.verify import verify_file
from tests.gui.cheating import loaded_dice
from tests.gui.driving import (
    click,
    click_on,
    controls,
    fill,
    find,
    mouse_down,
    mouse_up,
    pick_file,
    press,
    reads,
    until,
)
from tests.gui.players import (
    Key,
    choose,
    lobby,
    move_by_mouse,
    next_to_move,
    open_table,
    seated,
    table,
)


def against_bots(window):
    """With so many bars that no luck ends the game before the test does."""
    open_table(window, "Against bots", bars=40)
    click(window, "Add a bot")
    click(window, "Start the game")
    assert next_to_move(window)
    return window


def gather(host, *guests):
    open_table(host, "Gathering", bars=40)
    for count, guest in enumerate(guests, 2):
        click(guest, "Join by address")
        fill(guest, "Address", lobby(host).lobby.addresses[0])
        press(guest, Key.Key_Return)
        seated(host, count)


def drop(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    window.dropEvent(
        QDropEvent(
            QPointF(), Qt.DropAction.CopyAction, data, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
        )
    )


def test_closing_mid_game_asks_first_leaves_no_thread_and_loses_nothing(open_window):
    threads = set(threading.enumerate())
    window = against_bots(open_window(folder="mine"))
    move_by_mouse(window)
    next_to_move(window)
    head = table(window).table.frames[-1].head
    window.close()
    click(window, "Cancel")
    assert window.isVisible()
    window.close()
    click(window, "Save and quit")
    assert not window.isVisible()
    until(lambda: set(threading.enumerate()) <= threads)

    again = open_window(folder="mine")
    click(again, "Resume “Against bots”")

    assert next_to_move(again)
    assert table(again).table.frames[-1].head == head
    assert "Kim takes a bar" in reads(again)


def test_a_resigned_game_can_be_exported_checked_and_replayed_elsewhere(open_window, tmp_path):
    window, record = against_bots(open_window()), tmp_path / "game.curtains"
    move_by_mouse(window)
    click(window, "Resign")
    click(window, "Resign")
    click(window, "Save the record")
    assert table(window).table.frames[-1].state.places == (2, 1)
    pick_file(window, record)
    click(window, "OK")
    click(window, "Leave the table")
    click(window, "Past games")
    until(lambda: "Won by " in reads(window))
    click(window, "Check and replay")
    until(lambda: "This machine signed it." in reads(window))
    slider = window.replay.slider
    click_on(slider)
    assert abs(slider.value() - slider.maximum() / 2) <= 1
    click(window, "Close the replay")
    find(window, "Check and replay")

    stranger = open_window("Sam")
    drop(stranger, record)
    until(lambda: "Fair: everything checks." in reads(stranger))
    assert "This machine did not sign it" in reads(stranger)
    board = stranger.replay.board
    assert board.scene.state.bars == (40,) * 6
    press(stranger, Key.Key_Space)
    until(lambda: "starts, by lot." in reads(stranger))
    press(stranger, Key.Key_Space, Key.Key_End)
    assert 1 in board.scene.state.places and len(board.scene.faces) >= 3
    press(stranger, Key.Key_Home)
    assert "wins!" not in find(stranger, "Story").toPlainText()
    press(stranger, Key.Key_Escape)

    record.write_bytes(record.read_bytes()[:-40])
    click(stranger, "Past games")
    click(stranger, "Open a record…")
    pick_file(stranger, record)
    until(lambda: "This record is damaged" in reads(stranger))


def test_a_replay_never_calls_on_the_player_to_act(open_window):
    def shows_orange(seats):
        """On a line down the cards that crosses their edges, and no text."""
        image = seats.grab().toImage()
        colours = (image.pixelColor(image.width() * 3 // 4, y) for y in range(image.height()))
        return any(abs(colour.hue() - QColor(theme.ACT).hue()) < 5 for colour in colours)

    window = against_bots(open_window())
    assert shows_orange(table(window).seats)
    click(window, "Resign")
    click(window, "Resign")
    click(window, "Replay")
    replay = until(lambda: window.replay)
    for _ in range(replay.slider.maximum()):
        press(window, Key.Key_Right)
        assert not shows_orange(replay.seats)


def test_dropping_a_folder_names_the_cause(open_window, tmp_path):
    window = open_window()
    drop(window, tmp_path)
    until(lambda: "The record cannot be read" in reads(window))
    assert "folder" in reads(window)


def test_the_rest_play_on_without_an_absent_machine_which_is_told_on_its_return(open_window):
    host, guest, absent = open_window("Kim"), open_window("Sam"), open_window("Lou")
    gather(host, guest, absent)
    click(host, "Start the game")
    click(absent, "Save for later")
    click(absent, "Save and go")
    find(host, "Lou, Away")
    click(host, "Wait")
    assert "Waiting for Lou." in reads(host)

    click(host, "Play on without them")
    until(lambda: "For playing on so far: Kim." in reads(guest))
    click(guest, "Play on without them")

    until(lambda: "Lou has left the game." in reads(host))
    assert next_to_move(host, guest)
    click(absent, "Resume “Gathering”")
    until(lambda: "The others voted to play on without it." in reads(absent))
    assert not controls(absent, "Resign")


def test_one_of_two_machines_is_told_why_it_must_wait_until_the_other_resumes(open_window):
    host, guest = open_window("Kim"), open_window("Sam")
    gather(host, guest)
    click(host, "Start the game")
    click(guest, "Save for later")
    click(guest, "Save and go")
    until(lambda: "takes 2 machines and too few are here" in reads(host))
    assert not controls(host, "Play on without them")
    click(guest, "Resume “Gathering”")
    until(lambda: "too few" not in reads(host))
    assert next_to_move(host, guest)
    assert not controls(host, "Hint") and not controls(guest, "Hint")


def test_a_cheat_is_named_with_evidence_and_left_out_of_the_next_game(open_window, tmp_path):
    host, cheat = open_window("Kim"), open_window("Mallory")
    gather(host, cheat)
    with loaded_dice(lobby(host).lobby.charter.peers[1].key):
        click(host, "Start the game")
        click(host, "Save the evidence")
    assert "Caught cheating: Mallory" in reads(host) and "not the one that it had sealed" in reads(host)
    pick_file(host, tmp_path / "evidence")
    click(host, "OK")
    assert verify_file(tmp_path / "evidence.curtains", []).verdict is Verdict.CHEATED
    click(host, "New game without them")
    assert lobby(host).lobby.charter.names == ("Kim",)


def test_the_turn_chimes_and_the_timer_warns_and_at_last_confirms_a_finished_move(open_window, monkeypatch):
    cues, alerts = [], []
    monkeypatch.setattr(Speaker, "play", lambda _, cue: cues.append(cue))
    monkeypatch.setattr(QApplication, "alert", alerts.append)
    window = open_window()
    open_table(window, "Timed", bars=40)
    choose(window, "Turn timer", "300 seconds a move")
    click(window, "Add a bot")
    click(window, "Start the game")
    move_by_mouse(next_to_move(window), confirm=False)
    screen = table(window)
    scene, deadline = screen.board.scene, screen.table.deadline
    assert (cues, alerts) == ([Sound.TURN], [window])

    monkeypatch.setattr(clock, "monotonic", lambda: deadline - 9)
    until(lambda: "Time is running out." in reads(window))
    assert cues == [Sound.TURN, Sound.HURRY] and screen.board.scene.draft

    monkeypatch.setattr(clock, "monotonic", lambda: deadline - 0.5)
    until(lambda: len(screen.table.frames) > scene.shown + 1)
    assert screen.table.frames[scene.shown + 1].events == scene.draft.events


def test_the_fair_play_sheet_counts_the_checks_and_shows_the_signed_values(open_window):
    window = against_bots(open_window())
    press(window, Key.Key_F2)
    assert "proved that no card was added" in reads(window)
    assert "One machine hosts all the seats" in reads(window)
    click(window, "Show the raw values")
    last, values = table(window).table.frames[-1], find(window, "Raw values")
    assert isinstance(values, QPlainTextEdit)
    assert (
        last.head.hex() in values.toPlainText()
        and last.contributions[0].signature.hex() in values.toPlainText()
    )


def test_each_tip_is_shown_once_and_they_can_be_switched_off(open_window):
    window = against_bots(open_window(folder="mine", tips=True))
    assert "You must free both of these." in reads(window)
    mouse_down(table(window).board.cards)
    mouse_up(table(window).board.cards)
    assert "You must free" not in reads(window)

    again = against_bots(open_window(None, folder="mine"))

    assert "You must free" not in reads(again)
    click(again, "No more tips")
    move_by_mouse(again, confirm=False)
    assert not controls(again, "Got it")


def test_enter_in_the_chat_confirms_no_move(open_window):
    window = against_bots(open_window())
    move_by_mouse(window, confirm=False)
    draft = table(window).board.scene.draft
    press(window, Key.Key_T, Key.Key_H, Key.Key_Space, Key.Key_Backspace, Key.Key_Return)
    until(lambda: "Kim: h" in reads(window))
    assert table(window).board.scene.draft is draft
