"""The list of past games: damaged ones, too new ones, and forgetting."""

import shutil
from contextlib import closing
from hashlib import sha256
from pathlib import Path

from p2p import wire
from p2p.charter import SignedCharter
from p2p.profile import Profile
from p2p.record import FORMAT, MAGIC
from p2p.store import TableData
from tests.gui.driving import click, controls, find, reads, until

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_unreadable_games_are_listed_beside_the_rest_and_any_can_be_forgotten(open_window, tmp_path):
    profile = Profile(shutil.copytree(FIXTURES / "profile", tmp_path / "mine"))
    [saved] = profile.tables()
    with closing(profile.open_store()) as store:
        for charter in (b"no charter", wire.encode([99])):
            store.put(TableData(SignedCharter(charter, ()), None, ""))
    window = open_window(folder="mine")
    resume = find(window, f"Resume “{saved.name}”")
    click(window, "Past games")
    click(window, "Why?")
    assert "needs a newer copy" in reads(window)
    click(window, "OK")
    assert "Damaged" in reads(window)

    click(window, "Forget", saved.name)
    assert "You could never return" in reads(window)
    click(window, "Forget")
    until(lambda: not controls(window, "Resume") and not resume.isVisible())
    assert [bool(one.problem) for one in profile.tables()] == [True, True]


def test_a_record_of_a_later_copy_is_not_called_damaged(open_window, tmp_path):
    content = MAGIC + (FORMAT + 1).to_bytes(2)
    (tmp_path / "new.curtains").write_bytes(content + sha256(content).digest())
    window = open_window()
    window.open_record(tmp_path / "new.curtains")
    until(lambda: "This record needs a newer copy" in reads(window))
