"""Versions side by side: raising any of them strands nothing, and what is too new is never called damaged."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from hashlib import sha256
from importlib import import_module

import pytest

from p2p import record, wire
from p2p.charter import SignedCharter, sign_charter, table_id
from p2p.profile import Profile
from p2p.record import MAGIC, Record
from p2p.store import TableData, database
from rules.brothers.words import Label
from rules.registry import FOLDERS, find_game
from rules.setup import YES_OR_NO, Option
from tests.p2p.core.machines import found, identity
from tests.release.pinned import FIXTURES, ask, assert_every_fixture_opens_whole

SOLO = ["host", "--peers=1", "--bots=2", "--option=bars=2", "--port=0"]

pytestmark = pytest.mark.usefixtures("own_lan")


@contextmanager
def raised(*kinds):
    """As the next release might: each game gains an option, and the database a column."""
    with pytest.MonkeyPatch.context() as patch:
        if "protocol" in kinds:
            patch.setattr(wire, "PROTOCOL", wire.PROTOCOL + 1)
        if "record" in kinds:
            patch.setattr(record, "FORMAT", record.FORMAT + 1)
        if "database" in kinds:
            patch.setattr(database, "FORMAT", database.FORMAT + 1)
            patch.setattr(
                database, "_MIGRATIONS", (*database._MIGRATIONS, ("ALTER TABLE tables ADD COLUMN more",))
            )
        for code, folder in FOLDERS.items() if "rules" in kinds else ():
            old = find_game(code)
            option = Option("more", Label.BARS, "no", YES_OR_NO, since=old.version + 1)
            newer = type("Newer", (type(old),), {"version": option.since, "options": (option, *old.options)})
            patch.setattr(import_module(f"rules.{folder}"), "GAME", newer())
        yield


def test_with_every_version_raised_every_fixture_opens_whole(tmp_path):
    with raised("protocol", "record", "database", "rules"):
        assert_every_fixture_opens_whole(tmp_path)


@pytest.mark.parametrize("kind", ["protocol", "record", "database", "rules"])
def test_an_old_table_is_finished_by_its_own_versions_and_a_new_one_takes_the_newest(tmp_path, kind):
    folder = shutil.copytree(FIXTURES / "profile", tmp_path / "profile")
    with raised(kind):
        old, new = ask("resume", "--record", tmp_path / "old"), ask(*SOLO)
        assert old["versions"] == {"protocol": 1, "rules": 1}
        assert new["versions"] == {"protocol": wire.PROTOCOL, "rules": find_game("brothers").version}
        assert [game["verdict"] for game in ask("games")["games"]] == ["fair", "fair"]
        with closing(sqlite3.connect(folder / "tables.sqlite")) as db:
            assert db.execute("PRAGMA user_version").fetchone() == (database.FORMAT,)
    assert (tmp_path / "old").read_bytes().startswith(MAGIC + b"\0\1")
    assert ask("verify", tmp_path / "old") == old


def test_looking_at_an_old_profile_leaves_it_to_its_own_release(tmp_path):
    folder = shutil.copytree(FIXTURES / "profile", tmp_path / "profile")
    ask("games", "--export", ask("games")["games"][0]["table"], tmp_path / "record")
    with closing(sqlite3.connect(folder / "tables.sqlite")) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (1,)


@pytest.mark.parametrize("kind", ["protocol", "rules"])
def test_a_later_copys_game_needs_a_newer_copy_and_hides_no_other(tmp_path, kind):
    ours = ask(*SOLO)["table"]
    with raised(kind):
        theirs = ask(*SOLO, "--record", tmp_path / "record")["table"]
    games = ask("games")["games"]
    assert [(game["table"], game["verdict"]) for game in games] == [(theirs, None), (ours, "fair")]
    assert "needs a newer copy" in games[0]["problem"]
    for arguments in (
        ["verify", tmp_path / "record"],
        ["resume", theirs],
        ["resume", tmp_path / "record"],
        ["games", "--export", theirs, tmp_path / "out"],
    ):
        assert "needs a newer copy" in ask(*arguments, status=2)["error"]


def test_a_later_database_needs_a_newer_copy_and_hides_no_other_profile(tmp_path):
    with raised("database"):
        ask(*SOLO)
    before = (tmp_path / "profile" / "tables.sqlite").read_bytes()
    for arguments in (["games"], SOLO):
        assert "needs a newer copy" in ask(*arguments, status=2)["error"]
    shutil.copytree(FIXTURES / "profile", tmp_path / "profile" / "guest-1")
    listed = ask("games")
    assert len(listed["games"]) == 1
    assert "needs a newer copy" in listed["problems"][0]
    assert (tmp_path / "profile" / "tables.sqlite").read_bytes() == before


def test_a_later_record_format_needs_a_newer_copy(tmp_path):
    content = MAGIC + (record.FORMAT + 1).to_bytes(2) + b"any layout"
    (tmp_path / "record").write_bytes(content + sha256(content).digest())
    assert "needs a newer copy" in ask("verify", tmp_path / "record", status=2)["error"]


@pytest.mark.parametrize(
    "change",
    [
        lambda parts: [parts[0] + 1, *parts[1:3], "other terms", parts[4], "and", "more"],
        lambda parts: [*parts[:3], ["Test", "a-fourth-game"], *parts[4:]],
    ],
    ids=["a charter of another shape", "an unknown game"],
)
def test_a_strange_charter_is_too_new_if_it_is_signed_and_otherwise_damaged(tmp_path, change):
    founding = found(2, game="brothers")
    charter = wire.encode(change(wire.decode(founding.charter, list)))
    signed = SignedCharter(
        charter, tuple(sign_charter(identity(peer), table_id(charter)) for peer in range(2))
    )
    for file, strange in (("signed", signed), ("changed", SignedCharter(charter, founding.signatures))):
        (tmp_path / file).write_bytes(Record(strange, (), (), ()).to_bytes())
    assert "needs a newer copy" in ask("verify", tmp_path / "signed", status=2)["error"]
    assert ask("verify", tmp_path / "changed", status=1)["verdict"] == "damaged"
    profile = Profile.claim(tmp_path / "profile")
    with closing(profile.open_store()) as database:
        database.put(TableData(signed, None, ""))
    assert [game["verdict"] for game in ask("games")["games"]] == [None]
