"""The profile's tables from the command line: damage stays where it is, and tables can be forgotten."""

import io
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from benchmarks._lan import CURTAINS
from p2p.profile import Profile
from rules.phrases import Refusal

FIXTURES = Path(__file__).parents[1] / "fixtures"
SOLO = ["host", "--peers=1", "--bots=2", "--option=bars=2", "--port=0", "--json"]


@pytest.fixture
def folder(own_lan):
    return Path(os.environ["CURTAINS_PROFILE"])


@pytest.fixture
def saved(folder):
    """The id of an unfinished table that the first release stored."""
    shutil.copytree(FIXTURES / "profile", folder)
    return Profile(folder).tables()[0].id.hex()


def listed(curtains):
    status, result = curtains("games", "--json")
    assert status == 0
    return {game["table"]: game for game in result["games"]}


def flip(folder, table, column, index):
    where = "rows WHERE number = 1 AND table_id" if column == "data" else "tables WHERE id"
    with closing(sqlite3.connect(folder / "tables.sqlite")) as db, db:
        query = f"SELECT rowid, CAST({column} AS BLOB) FROM {where} = ?"
        rowid, data = db.execute(query, (bytes.fromhex(table),)).fetchone()
        data = bytearray(data)
        data[index] ^= 0x80 if column == "verdict" else 1
        value = "CAST(? AS TEXT)" if column == "verdict" else "?"
        db.execute(f"UPDATE {where.split()[0]} SET {column} = {value} WHERE rowid = ?", (data, rowid))


@pytest.mark.parametrize(
    ("column", "index"),
    [
        ("founding", 0),
        ("founding", 4),
        ("founding", 30),
        ("founding", -1),
        ("seed", 0),
        ("data", -1),
        ("verdict", 0),
    ],
)
def test_a_flipped_bit_loses_one_game_and_lists_it_as_damaged(
    curtains, folder, saved, tmp_path, column, index
):
    bad, good = (curtains(*SOLO)[1]["table"] for _ in range(2))
    flip(folder, bad, column, index)
    games = listed(curtains)
    assert {table: game["verdict"] for table, game in games.items()} == {
        bad: "damaged",
        good: "fair",
        saved: "unfinished",
    }
    assert [table for table, game in games.items() if game["problem"]] == [bad]
    assert "other games are not affected" in curtains("games")[1]
    assert curtains("games", "--export", good, tmp_path / "record")[0] == 0
    assert curtains("resume", "--json")[1]["verdict"] == "fair"
    assert curtains("games", "--forget", bad)[0] == 0
    assert set(listed(curtains)) == {good, saved}


def test_no_flipped_bit_in_the_file_does_more_than_a_clear_refusal(curtains, folder):
    tables = {bytes.fromhex(curtains(*SOLO)[1]["table"]) for _ in range(3)}
    path, chance, survivors = folder / "tables.sqlite", Random(0), []
    whole = path.read_bytes()
    used = [index for index, byte in enumerate(whole[: 4 * 4096]) if byte]
    for index in chance.sample(used, 150):
        for stale in folder.glob("tables.sqlite-*"):
            stale.unlink()
        path.write_bytes(
            whole[:index] + bytes([whole[index] ^ 1 << chance.randrange(8)]) + whole[index + 1 :]
        )
        try:
            games = Profile(folder).tables(thorough=True)
        except Refusal:
            games = []
        survivors.append(len(tables & {saved.id for saved in games if not saved.problem}))
    assert survivors.count(2) > 20
    assert sum(count >= 2 for count in survivors) > 100


def test_a_broken_page_costs_the_games_on_it_and_no_others(curtains, folder, tmp_path):
    # The second game is long enough that its last page holds nothing of the first.
    first, second = (curtains(*SOLO, f"--option=bars={bars}")[1]["table"] for bars in (2, 40))
    path = folder / "tables.sqlite"
    with closing(sqlite3.connect(path)) as db:
        query = "SELECT data FROM rows WHERE table_id = ? ORDER BY number DESC"
        [data] = db.execute(query, (bytes.fromhex(second),)).fetchone()
    whole = bytearray(path.read_bytes())
    page = whole.index(data[-64:]) // 4096 * 4096
    assert bytes.fromhex(first) not in whole[page : page + 4096]
    whole[page] = 0xFF
    path.write_bytes(whole)
    third = curtains(*SOLO)[1]["table"]
    verdicts = {table: game["verdict"] for table, game in listed(curtains).items()}
    assert verdicts == {first: "fair", second: "damaged", third: "fair"}
    assert len(list(folder.glob("damaged-*.sqlite"))) == 1


@pytest.mark.parametrize("name", ["identity", "tables.sqlite"])
def test_a_damaged_guest_profile_hinders_nothing(curtains, folder, saved, name):
    main, guest = Profile.claim(folder), Profile.claim(folder)
    guest.release()
    (guest.folder / name).write_bytes(b"damaged" * 999)
    assert curtains(*SOLO)[0] == 0
    (guest.folder / name).write_bytes(b"damaged" * 999)
    main.release()
    assert saved in listed(curtains)
    assert curtains("verify", FIXTURES / "brothers.curtains")[0] == 0
    assert curtains("resume", "--json")[1]["table"] == saved


def test_an_unfinished_table_is_forgotten_only_after_asking(curtains, folder, saved, monkeypatch):
    for answer in ("", "n\n"):
        monkeypatch.setattr("sys.stdin", io.StringIO(answer))
        status, text = curtains("games", "--forget", saved[:6])
        assert (status, set(listed(curtains))) == (2, {saved})
        assert "--yes" in text
    monkeypatch.setattr("sys.stdin", io.StringIO("y\n"))
    assert curtains("games", "--forget", saved[:6])[0] == 0
    assert listed(curtains) == {}


def test_forgetting_leaves_no_seed_behind(curtains, folder, saved):
    with closing(Profile(folder).open_safe_store(print)) as store:
        seed = store.load(bytes.fromhex(saved)).seed
    assert curtains("games", "--forget", saved, "--yes", "--json") == (0, {"table": saved, "forgotten": True})
    assert not any(seed in path.read_bytes() for path in folder.rglob("*") if path.is_file())


def test_a_table_in_use_is_not_forgotten(curtains, folder, saved):
    profile = Profile.claim(folder)
    assert "in use" in curtains("games", "--forget", saved, "--yes", "--json")[1]["error"]
    profile.release()


def test_resuming_from_a_record_learns_its_steps(curtains, folder, saved, tmp_path):
    other = shutil.copytree(folder, tmp_path / "other")
    _, played = curtains("resume", f"--profile={other}", "--record", tmp_path / "record", "--json")
    assert curtains("resume", tmp_path / "record", "--json") == (0, played)
    (tmp_path / "cut").write_bytes((tmp_path / "record").read_bytes()[:-1])
    assert "cut short" in curtains("resume", tmp_path / "cut", "--json")[1]["error"]
    assert "No table" in curtains("resume", FIXTURES / "colditz.curtains", "--json")[1]["error"]


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["host", "--peers=1", "--bots=2", "--option=bars=200", "--port=0", "--pace=0.1"], 3),
        pytest.param(
            ["host", "--peers=2", "--port=0"],
            2,
            marks=pytest.mark.skipif(os.name == "nt", reason="Windows shows a closed pipe only to a write"),
        ),
        (["demo", "--peers=2", "--option=bars=2"], 0),
        (["verify", FIXTURES / "brothers.curtains"], 0),
        (["verify", "nowhere"], 2),
    ],
    ids=["host", "an empty lobby", "demo", "verify", "an error"],
)
def test_a_command_whose_reader_has_gone_ends_with_its_true_status(arguments, status):
    with subprocess.Popen(
        [*CURTAINS, *arguments], stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        try:
            if arguments[0] == "host":
                process.stdout.readline(), process.stdout.readline(), process.stdout.readline()
            process.stdout.close()
            assert process.wait(120) == status
        finally:
            process.kill()


def test_a_flipped_row_of_the_first_release_is_mended_from_its_spare(curtains, folder, saved):
    with closing(Profile(folder).open_safe_store(print)) as store:
        store.probe()
        store.load(bytes.fromhex(saved))
    flip(folder, saved, "data", -1)
    assert curtains("resume", "--json")[1]["verdict"] == "fair"


def test_a_schema_that_is_no_longer_text_costs_no_game_in_play(curtains, folder, saved):
    finished = curtains(*SOLO)[1]["table"]
    with closing(Profile(folder).open_safe_store(print)) as store:
        store.load(bytes.fromhex(saved))
    path = folder / "tables.sqlite"
    path.write_bytes(path.read_bytes().replace(b"CREATE TABLE rows", b"CREATE T\xc1BLE rows"))
    assert curtains("resume", "--json")[1]["verdict"] == "fair"
    assert {table: game["verdict"] for table, game in listed(curtains).items()} == {
        saved: "fair",
        finished: "damaged",
    }
