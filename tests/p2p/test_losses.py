"""Machines that lose their files, or come back too late."""

import asyncio
import shutil
import subprocess
import sys

import pytest

from p2p.intents import Close, GiveUp, Leave, Play, PlayOnWithout, Resume, Start
from p2p.messages import Assent
from p2p.record import Record
from p2p.rooms.guest import Caution, LobbyEnded
from p2p.rooms.session import Lost
from p2p.store.spare import Spare
from p2p.updates import Checked, Closed, Table, Trouble, Verdict
from tests.p2p.machines import start_game, until
from tests.p2p.test_session import ENOUGH_BARS, no_caps, quick_absence  # noqa: F401

pytestmark = pytest.mark.usefixtures("no_caps")


def database_files(folder):
    return list(folder.glob("tables.sqlite*"))


def put_back(files, folder):
    for path in database_files(folder):
        path.unlink()
    for name, data in files.items():
        (folder / name).write_bytes(data)


def copy_of_database(one):
    """By another process, as opening the file in this one would drop SQLite's locks."""
    copy = one.profile.folder.with_name("copy")
    copy.mkdir()
    subprocess.run([sys.executable, "-c", _COPY, one.profile.folder, copy], check=True)
    return {path.name: path.read_bytes() for path in database_files(copy) if not path.name.endswith("-shm")}


_COPY = "import shutil, sys; shutil.copytree(*sys.argv[1:], dirs_exist_ok=True)"


async def three_people(machine):
    """The one to move comes first."""
    players = [machine(name, None) for name in ("one", "two", "three")]
    await start_game(*players, bars=ENOUGH_BARS)
    mover = await until(lambda: next((one for one in players if one.last(Table).to_move), None))
    for one in players:
        await one.sees(Table, lambda table: len(table.frames) == len(mover.last(Table).frames))
    return sorted(players, key=lambda one: one is not mover)


@pytest.mark.parametrize("loss", ["an older copy", "a cut tail", "no database"])
async def test_no_loss_in_the_database_makes_a_machine_move_twice(machine, loss):
    mover, witness, ignorant = await three_people(machine)
    table, folder = mover.last(Table).id, mover.profile.folder
    await ignorant.stop()
    files = copy_of_database(mover)
    seat, step, move = mover.first_legal_move()
    mover.submit(Play(seat, step, move))
    head = (await witness.sees(Table, lambda table: len(table.frames) > step + 1)).frames[step + 1].head
    if loss == "a cut tail":
        length = len(files["tables.sqlite-wal"])
        shutil.rmtree(folder.with_name("copy"))
        files = copy_of_database(mover)
        files["tables.sqlite-wal"] = files["tables.sqlite-wal"][: length + 100]
    await asyncio.gather(mover.stop(), witness.stop())
    put_back({} if loss == "no database" else files, folder)

    again = [machine(one.name) for one in (mover, ignorant)]
    for one in again:
        one.submit(Resume(table))
    told = await again[1].sees(Table, lambda table: len(table.frames) > step + 1)
    assert told.frames[step + 1].head == head
    again.append(machine(witness.name))
    again[-1].submit(Resume(table))
    assert [(await one.finished()).verdict for one in again] == [Verdict.FAIR] * 3


async def test_a_spare_that_is_cut_anywhere_gives_a_start_of_its_rows(machine):
    mover, *_ = await three_people(machine)
    table = mover.last(Table).id
    await mover.stop()
    [path] = (mover.profile.folder / "spares").iterdir()
    data, spare = path.read_bytes(), Spare(mover.profile.folder, table)
    whole, counts = spare.read().rows, set()
    for length in range(0, len(data), 37):
        path.write_bytes(data[:length] + bytes(9))
        rows = kept.rows if (kept := spare.read()) else []
        assert rows == whole[: len(rows)]
        counts.add(len(rows))
    assert counts >= set(range(len(whole)))
    again = machine(mover.name, None)
    again.submit(Resume(table))
    await again.sees(Table, lambda table: table.to_move)
    assert spare.read().rows[: len(whole)] == whole


async def test_a_player_whose_database_is_gone_joins_again_and_has_her_seat(machine):
    host, guest = machine("host"), machine("guest", None)
    await start_game(host, guest, bars="6")
    await guest.sees(Table, lambda table: table.to_move)
    await guest.stop()
    put_back({}, guest.profile.folder)
    guest = machine("guest")
    assert (await guest.join(host)).me == 1
    assert (await guest.finished()).verdict is Verdict.FAIR


@pytest.mark.usefixtures("quick_absence")
@pytest.mark.parametrize("loss", ["all files", "forgotten, and an old database put back"])
async def test_a_player_without_her_seed_tells_everyone_and_can_be_dropped(machine, loss):
    host, guest, unlucky = machine("host"), machine("guest"), machine("unlucky", None)
    await start_game(host, guest, unlucky, bars=ENOUGH_BARS)
    table = (await unlucky.sees(Table, lambda table: table.to_move)).id
    await unlucky.stop()
    folder = unlucky.profile.folder
    if loss == "all files":
        put_back({}, folder)
        shutil.rmtree(folder / "spares")
    else:
        files = {path.name: path.read_bytes() for path in database_files(folder)}
        unlucky.profile.forget(table)
        put_back(files, folder)
    unlucky = machine("unlucky")
    await unlucky.join(host)
    assert (await unlucky.sees(Closed)).reason.code is Lost.MINE
    assert [saved.resumable for saved in unlucky.profile.tables()] == [False]
    for one in (host, guest):
        assert (await one.sees(Trouble)).reason == Lost.THEIRS(name="unlucky")
        await one.sees(Table, lambda table: table.absence.lost == {2})
        one.submit(PlayOnWithout(frozenset({2})))
    assert (await host.finished()).verdict is Verdict.FAIR


async def test_an_old_database_of_a_finished_game_is_not_played_from(machine):
    players = await three_people(machine)
    mover, table = players[0], players[0].last(Table).id
    files = copy_of_database(mover)
    for one in players:
        one.submit(GiveUp(one.last(Table).me))
    for one in players:
        await one.finished()
    await mover.stop()
    put_back(files, mover.profile.folder)
    again = machine(mover.name)
    again.submit(Resume(table))
    ended = await again.finished()
    assert (ended.verdict, ended.me) == (Verdict.FAIR, None)


async def finished_without(machine):
    host, guest, sleeper = machine("host"), machine("guest"), machine("sleeper", None)
    await start_game(host, guest, sleeper, bars=ENOUGH_BARS)
    await sleeper.sees(Table, lambda table: table.to_move)
    await sleeper.stop()
    for one in (host, guest):
        await one.sees(Table, lambda table: table.absence.away == {2})
        one.submit(PlayOnWithout(frozenset({2})))
    await guest.finished()
    ended = await host.finished()
    await guest.stop()
    return host, ended


@pytest.mark.usefixtures("quick_absence")
@pytest.mark.parametrize("where", ["at home", "in another lobby"])
async def test_any_running_machine_tells_a_dropped_one_the_end(machine, where):
    host, ended = await finished_without(machine)
    host.submit(Close())
    if where == "in another lobby":
        await host.open()
    sleeper = machine("sleeper")
    sleeper.submit(Resume(ended.id))
    told = await sleeper.finished()
    assert (told.frames[-1].head, told.dropped) == (ended.frames[-1].head, ended.dropped)
    assert not host.client.mesh.linked
    assert [(saved.verdict, saved.resumable) for saved in sleeper.profile.tables()] == [(Verdict.FAIR, False)]


@pytest.mark.usefixtures("quick_absence")
async def test_a_past_table_is_told_to_its_members_only(machine):
    host, ended = await finished_without(machine)
    host.submit(Close())
    recall, room = host.client.mesh.stragglers.recall, ended.charter.room
    assert recall(ended.charter.peers[2].key, room)
    assert not recall(machine("stranger").key, room)
    assert not recall(ended.charter.peers[2].key, ended.charter.peers[2].nonce)


@pytest.mark.usefixtures("quick_absence")
async def test_a_record_teaches_the_end_with_nobody_there(machine):
    host, ended = await finished_without(machine)
    record = host.record()
    await host.stop()
    sleeper = machine("sleeper")
    sleeper.submit(Resume(ended.id, Record.from_bytes(record)))
    await sleeper.finished()
    await sleeper.stop()
    assert sleeper.profile.record(ended.id) == record


async def signing(machine, monkeypatch):
    """A guest has signed, and the opener has not heard it."""
    host, guest = machine("host"), machine("guest")
    await host.open(bars="2")
    await guest.join(host)
    sent, send = [], guest.client.mesh.send
    monkeypatch.setattr(
        guest.client.mesh,
        "send",
        lambda key, one: sent.append(one) if type(one) is Assent else send(key, one),
    )
    host.submit(Start())
    await until(lambda: sent)
    assert guest.profile.tables()
    return host, guest


async def test_a_guest_who_signed_is_told_that_the_opener_quit(machine, monkeypatch):
    host, guest = await signing(machine, monkeypatch)
    await host.stop()
    assert (await guest.sees(Closed)).reason.code is LobbyEnded.OPENER_LEFT
    assert guest.profile.tables() == []


async def test_a_guest_who_signed_gives_up_on_an_opener_that_died(machine, monkeypatch):
    monkeypatch.setattr("p2p.rooms.guest._DOUBT_SECONDS", 0.1)
    host, guest = await signing(machine, monkeypatch)
    monkeypatch.setattr(host.client._room, "close", lambda: None)
    await host.stop()
    assert (await guest.sees(Closed)).reason.code is LobbyEnded.NEVER_BEGAN
    assert guest.last(Trouble).reason.code is Caution.IN_DOUBT
    assert guest.profile.tables() == []


async def test_a_guest_who_gave_up_has_her_seat_if_the_game_began_after_all(machine, monkeypatch):
    monkeypatch.setattr("p2p.rooms.guest._DOUBT_SECONDS", 0.1)
    host, guest = machine("host"), machine("guest")
    await host.open(bars="2")
    await guest.join(host)
    monkeypatch.setattr(guest.client._room, "_begin", lambda founding: None)
    host.submit(Start())
    table = (await host.sees(Table)).id
    await host.stop()
    assert (await guest.sees(Closed)).reason.code is LobbyEnded.NEVER_BEGAN
    host = machine("host")
    host.submit(Resume(table))
    assert (await guest.join(host, watch=True)).me == 1
    assert (await guest.finished()).verdict is Verdict.FAIR


async def test_a_machine_that_has_signed_off_can_leave_for_good(machine):
    players = await three_people(machine)
    players[0].submit(GiveUp(players[0].last(Table).me))
    await players[0].sees(
        Table, lambda table: any(frame.checked is Checked.FAREWELL for frame in table.frames)
    )
    players[0].submit(Leave())
    assert [saved.resumable for saved in players[0].profile.tables()] == [False]
