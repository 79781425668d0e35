import json
import os
import shutil
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import pytest

from p2p.charter import SignedCharter, Terms
from p2p.intents import Open, Play, Resume, Sit
from p2p.profile import BadProfile, Profile
from p2p.store import BadStore, TableData
from p2p.store.safe import Mended
from p2p.updates import Closed, Lobby, Table, Trouble, Verdict
from rules.phrases import Refusal, word
from tests.p2p.core.machines import found
from tests.p2p.machines import start_game, until


async def paused(machine):
    """Two people at a table, the one to move first."""
    players = [machine("host", None), machine("guest", None)]
    await start_game(*players, bars="6")
    await until(lambda: any(one.last(Table).to_move for one in players))
    players.sort(key=lambda one: not one.last(Table).to_move)
    await players[1].sees(Table, lambda table: len(table.frames) == len(players[0].last(Table).frames))
    return players


def database(one):
    return one.profile.folder / "tables.sqlite"


async def finish(machine, *stopped):
    again = [machine(one.name) for one in stopped]
    for one in again:
        one.submit(Resume(one.profile.tables()[0].id))
    return {(await one.finished()).verdict for one in again}


def fill_disk(db):
    """SQLite's own quota, which fails exactly as a full disk does."""
    db.execute("CREATE TABLE ballast (data BLOB)")
    db.execute(
        "CREATE TRIGGER grow BEFORE INSERT ON rows BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END"
    )
    db.execute("PRAGMA max_page_count = 1")


@pytest.mark.parametrize(
    ("spoil", "why"),
    [(fill_disk, BadStore.FULL), (lambda db: db.execute("PRAGMA query_only = ON"), BadStore.UNWRITABLE)],
)
async def test_a_move_that_cannot_be_stored_is_never_sent_and_the_game_resumes(machine, spoil, why):
    mover, other = await paused(machine)
    steps = len(other.last(Table).frames)
    spoil(mover.client.store._db)
    mover.submit(Play(*mover.first_legal_move()))
    reason = (await mover.sees(Closed)).reason
    assert reason.code is why
    assert str(database(mover)) in word(reason)
    await until(lambda: not other.client.mesh.linked)
    assert len(other.last(Table).frames) == steps
    for one in (mover, other):
        await one.stop()
    assert await finish(machine, mover, other) == {Verdict.FAIR}


each_damage = pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM rows WHERE number = (SELECT max(number) FROM rows)",
        "DELETE FROM rows WHERE number = 2",
        "UPDATE rows SET data = substr(data, 1, 40) WHERE number = 1",
        "UPDATE rows SET data = CAST(substr(data, 1, length(data) - 8) || zeroblob(8) AS BLOB)",
        "UPDATE tables SET seed = zeroblob(32)",
        "UPDATE tables SET founding = 'text'",
        "DROP TABLE rows",
        None,
    ],
)


def spoil_database(one, damage):
    if damage:
        with closing(sqlite3.connect(database(one))) as db, db:
            db.execute(damage)
    else:
        database(one).write_bytes(b"not a database" * 500)
    return database(one).read_bytes()


@each_damage
async def test_a_damaged_table_without_its_spare_is_named_and_left_as_it_is(machine, damage):
    mover, _ = await paused(machine)
    table = mover.last(Table).id
    await mover.stop()
    shutil.rmtree(mover.profile.folder / "spares")
    before = spoil_database(mover, damage)
    again = machine(mover.name)
    again.submit(Resume(table))
    await again.stop()
    if damage:
        assert again.last(Closed).reason.code is BadStore.TABLE_DAMAGED
        assert database(mover).read_bytes() == before
    else:
        assert again.last(Trouble).reason.code is Mended.SET_ASIDE
        assert [path.read_bytes() for path in mover.profile.folder.glob("damaged-*")] == [before]


@each_damage
async def test_a_damaged_table_is_mended_from_its_spare(machine, damage):
    mover, other = await paused(machine)
    for one in (mover, other):
        await one.stop()
    spoil_database(mover, damage)
    assert [saved.resumable for saved in mover.profile.tables(thorough=True)] == [True]
    assert await finish(machine, mover, other) == {Verdict.FAIR}
    assert [saved.verdict for saved in mover.profile.tables(thorough=True)] == [Verdict.FAIR]


async def test_a_database_that_cannot_be_written_is_found_before_a_lobby_is_entered(machine):
    host, guest = machine("host"), machine("guest")
    await host.open()
    guest.client.store._db.execute("PRAGMA query_only = ON")
    assert (await guest.join(host)).reason.code is BadStore.UNWRITABLE
    guest.submit(Open(Terms("Mine", "brothers"), (Sit("guest"),)))
    assert [closed.reason.code for closed in guest.all(Closed)] == [BadStore.UNWRITABLE] * 2


async def test_one_unreadable_table_keeps_nobody_from_a_new_one(machine):
    host, guest = machine("host"), machine("guest")
    for one in (host, guest):
        one.client.store.put(TableData(SignedCharter(b"no charter", ()), None, ""))
    host.submit(Open(Terms("Mine", "brothers"), (Sit("host"),)))
    assert isinstance(await guest.join(host), Lobby)


def test_a_database_from_a_later_version_is_refused_with_both_numbers(tmp_path):
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as db:
        db.execute("PRAGMA user_version = 9")
    with pytest.raises(Refusal, match=r"format 9.*up to 2"):
        Profile(tmp_path).tables()


async def test_a_second_writer_that_got_past_the_lock_stops_before_it_sends(machine, monkeypatch):
    mover, other = await paused(machine)
    table = mover.last(Table).id
    mover.client._room._save()
    monkeypatch.setattr(Profile, "lock", lambda profile: True)
    twin = machine(mover.name, None)
    twin.submit(Resume(table))
    await twin.sees(Table, lambda table: table.to_move)
    seat, step, move = twin.first_legal_move()
    mover.submit(Play(seat, step, move))
    mover.client._room._pump()  # Now, as the twin may already be due to run first.
    twin.client.core.give_up(seat)
    twin.client._room._pump_soon()
    assert (await twin.sees(Closed)).reason.code is BadStore.TWICE
    assert not (await other.sees(Table, lambda table: len(table.frames) > step + 1)).cheats


def test_no_commit_is_lost_when_this_process_and_another_look_at_the_database(tmp_path):
    def tables_seen_by_another_process():
        command = [sys.executable, "-m", "curtains", "games", "--json", f"--profile={tmp_path}"]
        return len(json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["games"])

    profile = Profile.claim(tmp_path)
    with closing(profile.open_store()) as store:
        for number in (1, 2):
            store.put(TableData(found(2, number, "brothers"), bytes(32), ""))
            assert len(profile.tables()) == tables_seen_by_another_process() == number


def test_a_second_copy_takes_a_guest_profile_with_its_own_key(tmp_path):
    first, second = Profile.claim(tmp_path), Profile.claim(tmp_path)
    assert (first.guest, second.guest) == (False, True)
    assert first.key != second.key
    second.release()
    assert Profile.claim(tmp_path).key == second.key


@pytest.mark.skipif(os.name == "nt", reason="Windows protects a user's folders by other means")
def test_only_its_owner_can_read_a_profile(tmp_path):
    profile = Profile.claim(tmp_path / "new")
    with closing(profile.open_store()):
        paths = [profile.folder, *profile.folder.iterdir()]
        assert len(paths) >= 4
        assert not any(stat.S_IMODE(path.stat().st_mode) & 0o077 for path in paths)


def test_a_profile_that_cannot_be_made_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Refusal) as refusal:
        Profile.claim(tmp_path / "file" / "profile")
    assert refusal.value.reason.code is BadProfile.UNUSABLE


def test_a_damaged_identity_is_never_replaced(tmp_path):
    Profile.claim(tmp_path).release()
    damaged = (tmp_path / "identity").read_bytes()[:-1]
    (tmp_path / "identity").write_bytes(damaged)
    with pytest.raises(Refusal) as refusal:
        _ = Profile.claim(tmp_path).key
    assert refusal.value.reason.code is BadProfile.IDENTITY
    assert (tmp_path / "identity").read_bytes() == damaged
