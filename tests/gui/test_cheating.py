"""The sheet on which a doubter tries to cheat."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gui.table.cheating import CheatingSheet
from gui.table.ending import Ending
from p2p.profile import Profile
from tests.gui.driving import click, controls, find, press, reads, tab_to, until
from tests.gui.players import choose
from tests.p2p.core import machines
from tests.p2p.core.party import Party

FIXTURES = Path(__file__).parents[1] / "fixtures"


def open_sheet(window, path):
    window.open_record(path)
    replay = until(lambda: window.replay)
    CheatingSheet(replay, replay.services, replay.table)
    until(lambda: "Fair" in reads(window))


def test_a_player_is_convicted_by_her_own_forgery_and_nothing_is_kept(open_window, tmp_path, monkeypatch):
    window = open_window(folder="mine")
    usual, mine = machines.identity, Profile(tmp_path / "mine").identity
    monkeypatch.setattr(machines, "identity", lambda number: mine if number == 1 else usual(number))
    (path := tmp_path / "game.curtains").write_bytes(Party(3, game="brothers", bars=3).wait(3)[0].record())
    open_sheet(window, path)
    files = {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()}

    click(window, "Stack the deck")
    assert find(window, "Who cheats").currentText() == "As Seat 1, on this machine"
    click(window, "Goatee-Joe")
    click(window, "Shifty-eyed Harry")
    until(lambda: "Cheated" in reads(window))
    assert "“Shifty-eyed Harry” is sure to be on top" in reads(window)
    assert "Seat 1, at step 3: Its shuffle was not an honest one." in reads(window)
    assert files == {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()}


def test_a_strangers_record_teaches_signatures_by_keyboard_alone(open_window):
    window = open_window()
    open_sheet(window, FIXTURES / "left-behind.curtains")
    assert not controls(window, "Stack the deck")
    tab_to(window, "Resign")
    press(window, Qt.Key.Key_Return)
    until(lambda: "A signature does not fit its entry." in reads(window))
    assert "Damaged" in reads(window)


def test_whoever_borrowed_a_seat_is_named_at_the_end_and_as_its_cheat(open_window):
    window = open_window()
    open_sheet(window, Path(__file__).parents[2] / "docs" / "spec" / "records" / "brothers-lent.curtains")
    choose(window, "Who cheats", "As Guest 2, on another machine")
    click(window, "Goatee-Joe")
    until(lambda: "Only the machine of 李雷 can sign for Guest 2" in reads(window))
    press(window, Qt.Key.Key_Escape)
    click(window, "Show the result")
    told = window.findChild(Ending).findChildren(QWidget)
    words = " ".join(one.accessibleName() + one.accessibleDescription() for one in told)
    assert "Guest 0" in words and "O'Neil" not in words
