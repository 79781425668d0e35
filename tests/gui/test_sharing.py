"""Share, and opening the page that it wrote."""

import shutil
from pathlib import Path

import pytest

from p2p.intents import Close
from p2p.profile import Profile
from p2p.store.received import read_record
from p2p.verify import verify_file
from tests.gui.driving import click, pick_file, reads, until
from tests.gui.players import table
from tests.gui.test_app import run
from tests.gui.test_fit import SMALLEST, assert_within_reach
from tests.gui.test_party import gather, play_briefly

FIXTURES = Path(__file__).parents[1] / "fixtures"


def replay_of(window, source):
    before = window.replay
    window.open_record(source)
    return until(lambda: window.replay is not before and window.replay)


def save_as(window, path):
    pick_file(window, path)
    until(lambda: f"Saved as {path.name}" in reads(window))
    click(window, "OK")


def test_the_page_of_a_replayed_file_opens_as_that_game(open_window, tmp_path):
    window, page = open_window(), tmp_path / "game.html"
    head = replay_of(window, FIXTURES / "brothers.curtains").table.frames[-1].head
    click(window, "Show the result")
    click(window, "Share")
    save_as(window, page)
    assert replay_of(window, page).table.frames[-1].head == head


def test_the_page_of_a_past_game_holds_the_profiles_record_of_it(open_window, tmp_path):
    profile = Profile(shutil.copytree(FIXTURES / "profile", tmp_path / "mine"))
    record = profile.record(profile.tables()[0].id)
    window = open_window(folder="mine", size=SMALLEST)
    replay_of(window, FIXTURES / "cheated.curtains")
    window.home.open_past()
    until(lambda: "Past games" in reads(window))
    assert_within_reach(window)
    click(window, "Share")
    save_as(window, tmp_path / "game.html")
    assert read_record(tmp_path / "game.html") == record


@pytest.mark.slow
@pytest.mark.parametrize(("button", "name"), [("Share", "game.html"), ("Save the record", "game.curtains")])
def test_a_table_that_closes_meanwhile_does_not_stop_its_saving(open_window, tmp_path, button, name):
    host, guest = gather(open_window, "Kim", "Sam")
    play_briefly(host, guest)
    played = table(guest).table.id
    click(guest, button)
    guest.room.asked.emit(Close())
    until(lambda: guest.room is None)
    save_as(guest, tmp_path / name)
    assert verify_file(tmp_path / name).table.id == played


@pytest.mark.slow
def test_the_command_opens_without_the_page_or_the_forger_and_then_shares(tmp_path, own_lan):
    script = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from curtains.main import main
from gui.app import prepare
from gui.window import Window
from tests.gui.driving import click, pick_file, until

def share():
    try:
        window = next(one for one in app.topLevelWidgets() if isinstance(one, Window))
        until(lambda: window.replay)
        click(window, "Show the result")
        print(sorted({"web.report", "p2p.forging"} & set(sys.modules)))
        click(window, "Share")
        pick_file(window, page)
        until(page.exists)
    finally:
        app.exit()

page, app = Path(sys.argv.pop()), prepare()
QTimer.singleShot(0, share)
main()
"""
    record, page = FIXTURES / "brothers.curtains", tmp_path / "game.html"
    assert run(script, "window", record, f"--profile={tmp_path}", "--interface=127.0.0.1", page) == "[]"
    assert read_record(page) == record.read_bytes()
