"""The home screen, the lobby, and what the window remembers."""

from uuid import uuid4

import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtTest import QTest

from gui.look import find_look
from gui.settings import Pace, Settings
from present.words import say
from rules.phrases import Refusal
from rules.registry import FOLDERS, find_game
from tests.gui.driving import (
    click,
    controls,
    fill,
    find,
    front,
    pause,
    pick_file,
    press,
    reads,
    tab_to,
    until,
)
from tests.gui.players import BROTHERS, Key, choose, choose_game, lobby, open_table, seated, set_term, table


def join_by_address(guest, host, button="Join"):
    click(guest, "Join by address")
    fill(guest, "Address", lobby(host).lobby.addresses[0])
    click(guest, button)


def test_playing_without_a_name_asks_for_one_and_then_goes_on(open_window):
    window = open_window("")
    click(window, "Play against bots", BROTHERS)
    set_term(window, "Name", "  ")
    assert "Please type something visible." in reads(window)
    set_term(window, "Name", " Zoë ")
    assert table(window).table.charter.names[0] == window.settings.name == "Zoë"


def test_a_double_click_starts_one_game(open_window):
    window = open_window()
    QTest.mouseDClick(
        window.windowHandle(),
        Qt.MouseButton.LeftButton,
        pos=find(window, "Play against bots", BROTHERS).mapTo(window, QPoint(9, 9)),
    )
    click(window, "Save for later")
    click(window, "Past games")
    find(window, "Save the record")
    assert len(controls(window, "Save the record")) == 1


def test_name_settings_and_size_are_remembered(open_window):
    window = open_window("", folder="mine")
    fill(window, "Your name", "O'Neil, “Zoë” 🎲")
    click(window, "Settings")
    choose(window, "Pace", "Brisk")
    click(window, "Done")
    window.resize(1150, 650)
    window.close()

    again = open_window(None, folder="mine", size=None)

    assert find(again, "Your name").text() == "O'Neil, “Zoë” 🎲"
    assert again.settings.pace is Pace.BRISK
    assert again.height() == 650


def test_mangled_settings_read_as_their_defaults(qapp, tmp_path):
    (tmp_path / "window.ini").write_bytes(b"[General]\npace=warp\nname=a,b\ngeometry=7\n\xff\x00=\n")
    settings = Settings(tmp_path)
    assert (settings.pace, settings.name, settings.geometry.isEmpty()) == (Pace.NORMAL, "", True)


@pytest.mark.parametrize("code", FOLDERS)
def test_every_game_has_a_card_and_rules_whose_pages_all_open(open_window, code):
    window, game = open_window(), find_game(code)
    click(window, "Rules", say(game.title))
    for page in find_look(game).rules():
        click(window, page.title)
        window.grab()
        assert page.paragraphs[0] in reads(window)
    click(window, "Keys")
    assert "Full screen" in reads(window)


def test_a_sheet_keeps_the_focus_until_escape_gives_it_back(open_window):
    window = open_window()
    tab_to(window, "Settings")
    press(window, Key.Key_Return)
    for _ in range(9):
        press(window, Key.Key_Tab)
        assert front(window).isAncestorOf(window.focusWidget()) and front(window) is not window
    press(window, Key.Key_Escape)
    assert window.focusWidget() is find(window, "Settings")


def test_the_network_check_reports_what_it_finds(open_window):
    window = open_window()
    click(window, "Check the network")
    find(window, "Check again")
    until(lambda: "127.0.0.1" in reads(window))


def test_a_bad_address_is_explained(open_window):
    window = open_window()
    click(window, "Join by address")
    fill(window, "Address", "127.0.0.1:port")
    press(window, Key.Key_Return)
    until(lambda: "is not an address" in reads(window))


def test_a_wrong_passcode_is_refused_clearly_and_the_right_one_admits(open_window):
    host, guest = open_window("Kim"), open_window("Sam")
    open_table(host, "Locked")
    set_term(host, "Passcode", "sesame")
    until(lambda: lobby(host).lobby.locked)
    join_by_address(guest, host)
    set_term(guest, "Passcode", "barley")
    until(lambda: "That is not the table’s passcode." in reads(guest))
    assert len(lobby(host).lobby.charter.seats) == 1
    set_term(guest, "Passcode", "sesame")
    seated(guest, 2)


def test_guests_see_the_terms_change_and_are_told_when_removed(open_window):
    host, guest = open_window("Kim"), open_window("Sam")
    open_table(host, "Short stay")
    join_by_address(guest, host)
    seated(guest, 2)
    choose(host, "Turn timer", "30 seconds a move")
    until(lambda: lobby(guest).lobby.charter.terms.timer == 30)
    click(guest, "Add a bot")
    until(lambda: "Casual bot · On Sam’s machine" in reads(host))

    click(host, "Remove Sam")
    click(host, "Remove")

    until(lambda: "The table’s opener has removed you." in reads(guest))
    seated(host, 1)
    assert not controls(host, "Start the game")


def test_the_lobby_is_built_from_the_options_and_roles_of_whichever_game_is_chosen(open_window, tmp_path):
    window, game = open_window("Kim"), find_game("left-behind")
    open_table(window, "Changeable")
    choose_game(window, say(game.title))
    choose(window, "Kim’s role", say(game.roles[-1].label))
    until(lambda: lobby(window).lobby.charter.seats[0].role == game.roles[-1].code)
    assert all(controls(window, say(option.label)) for option in game.options)

    (tmp_path / "board.txt").write_bytes(b"\x89PNG")
    with pytest.raises(Refusal) as refused:
        next(option for option in game.options if option.read_file).read_file(b"\x89PNG")
    click(window, "Use a file…")
    pick_file(window, tmp_path / "board.txt")
    until(lambda: str(refused.value) in reads(window))


def test_a_table_leaves_the_list_when_it_closes(open_window):
    host, guest, name = open_window("Kim"), open_window("Sam"), uuid4().hex
    open_table(host, name)
    find(guest, "Join", name)
    click(host, "Leave the table")
    until(lambda: not controls(guest, "Join", name))


def test_no_screen_needs_more_room_than_the_smallest_window(open_window):
    window = open_window("W" * 32, size=(1024, 580))
    needed = [window.home.minimumSizeHint()]
    open_table(window, "W" * 48)
    for count in range(2, 7):
        click(window, "Add a bot")
        seated(window, count)
    needed.append(window.room.minimumSizeHint())
    click(window, "Start the game")
    find(window, "Save for later")
    pause()
    needed.append(window.room.minimumSizeHint())
    assert all(size.boundedTo(QSize(1024, 580)) == size for size in needed), needed
