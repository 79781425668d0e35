"""Share, and opening the page that it wrote."""

import shutil
from dataclasses import replace
from pathlib import Path

from gui.table.sharing import share
from p2p.profile import Profile
from p2p.store.received import read_record
from p2p.verify import verify
from tests.gui.driving import click, pick_file, reads, until
from web.report import page_of

FIXTURES = Path(__file__).parents[1] / "fixtures"


def replay_of(window, source):
    before = window.replay
    window.open_record(source)
    return until(lambda: window.replay is not before and window.replay)


def share_as(window, replay, table, path):
    share(replay, replace(replay.services, write_page=page_of), table)
    pick_file(window, path)
    until(lambda: "Page saved" in reads(window) or "not saved" in reads(window))


def test_the_page_of_a_replayed_file_opens_as_that_game(open_window, tmp_path):
    window, page = open_window(), tmp_path / "game.html"
    replay = replay_of(window, FIXTURES / "brothers.curtains")
    table = replay.table
    share_as(window, replay, table, page)
    assert "Saved as game.html" in reads(window)
    click(window, "OK")
    assert replay_of(window, page).table.frames[-1].head == table.frames[-1].head


def test_the_page_of_a_table_holds_the_profiles_record_of_it(open_window, tmp_path):
    profile = Profile(shutil.copytree(FIXTURES / "profile", tmp_path / "mine"))
    record = profile.record(profile.tables()[0].id)
    window = open_window(folder="mine")
    replay = replay_of(window, FIXTURES / "cheated.curtains")
    share_as(window, replay, verify(record).table, tmp_path / "game.html")
    assert read_record(tmp_path / "game.html") == record
