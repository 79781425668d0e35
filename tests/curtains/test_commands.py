import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks._lan import CURTAINS
from p2p.profile import Profile
from rules.registry import FOLDERS

FIXTURES = Path(__file__).parents[1] / "fixtures"
REPORT = {
    "verdict",
    "game",
    "table",
    "head",
    "steps",
    "machines",
    "signed_by_me",
    "seats",
    "rolls",
    "dropped",
    "cheats",
    "versions",
    "closed",
    "goes_on_from",
    "problem",
}
SOLO = ["host", "--game=Brothers", "--peers=1", "--bots=2", "--option=bars=2", "--port=0"]
WAITS = (1.5, 5, 30)
"""Seconds to listen to the LAN, each tried only if a busy machine has heard nothing in the one before."""


@pytest.mark.parametrize(
    "game",
    [
        ["--game=brothers"],
        ["--game=left-behind", "--option=rounds=1"],
        ["--game=colditz", "--peers=6", "--option=rounds=3"],
    ],
    ids=list(FOLDERS),
)
def test_the_demo_ends_fair(curtains, game, tmp_path):
    status, report = curtains("demo", *game, "--record", tmp_path / "record", "--json")
    assert (status, report["verdict"], set(report)) == (0, "fair", REPORT)
    assert report["machines"] == len({seat["peer"] for seat in report["seats"]}) >= 3
    assert curtains("verify", tmp_path / "record", "--json") == (0, report | {"signed_by_me": False})


def test_without_a_display_the_demo_is_played(monkeypatch):
    if sys.platform != "linux":
        pytest.skip("only Linux can lack a display")
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    done = subprocess.run(CURTAINS, capture_output=True, text=True)
    assert done.returncode == 0
    assert "display" in done.stderr
    assert "Fair:" in done.stdout


def test_a_game_is_listed_exported_and_known_as_ones_own(curtains, tmp_path):
    _, played = curtains(*SOLO, "--name", "[red]Zoë", "--record", tmp_path / "played", "--json")
    assert [seat["name"] for seat in played["seats"]] == ["[red]Zoë", "Bot 1", "Bot 2"]
    assert set(played["rolls"]) <= set(range(6))
    _, listed = curtains("games", "--json")
    assert [(game["table"], game["verdict"]) for game in listed["games"]] == [(played["table"], "fair")]
    assert listed["games"][0]["winners"] == [seat["name"] for seat in played["seats"] if seat["place"] == 1]
    assert curtains("games", "--export", played["table"][:6].upper(), tmp_path / "exported")[0] == 0
    assert (tmp_path / "exported").read_bytes() == (tmp_path / "played").read_bytes()
    status, text = curtains("verify", tmp_path / "exported")
    assert status == 0
    assert "this profile is among the signers" in text.splitlines()[0]
    assert "[red]Zoë" in text
    assert "legal play and nothing more" in text


def test_verify_names_the_winner_the_card_and_the_checks_without_loading_qt():
    code = "import sys, curtains.main as m; m.run(sys.argv[1:])"
    code += "; assert not {'PySide6', 'zeroconf'} & set(sys.modules)"
    command = [sys.executable, "-X", "utf8", "-c", code, "verify", FIXTURES / "brothers.curtains"]
    text = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    assert "but not this profile" in text.splitlines()[0]
    assert "won, and proved holding" in text
    assert "3 × A machine shuffled" in text


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "empty"), (b"\xff\xd8\xff\xe0 JFIF", "JPEG picture"), (b"CURTAINS\0\2" + bytes(40), "checksum")],
)
def test_verify_names_what_is_wrong_with_a_file(curtains, tmp_path, content, cause):
    (tmp_path / "file").write_bytes(content)
    status, report = curtains("verify", tmp_path / "file", "--json")
    assert (status, report["verdict"], set(report)) == (1, "damaged", REPORT)
    assert cause in report["problem"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["verify", "."], "is a folder"),
        (["verify", "no\x1bwhere"], "cannot be read"),
        (["verfy"], "No such command"),
        (["demo", "--game=chess"], "no game called"),
        (["demo", "--peers=7"], "2 to 6 seats"),
        (["demo", "--option=bars"], "KEY=VALUE"),
        (["demo", "--option=bars=0"], "from 1 to"),
        (["demo", "--option=colour=red"], "no option"),
        (["host", "--peers=2", "--role=prisoner"], "no roles"),
        (["host", "--peers=2", "--name=a\x1b[31m"], "Control characters"),
        (["host", "--peers=2", "--table=" + "x" * 100_000], "at most 48"),
        (["host", "--peers=2", "--interface=wifi"], "not an IPv4 address of this machine"),
        (["host", "--peers=2", "--record=nowhere/at/all"], "folder does not exist"),
        (["join", "127.0.0.1:0"], "not an address"),
        (["resume"], "no unfinished table"),
        (["games", "--export", "abc", "file"], "No table has an id"),
        (["simulate", "--players=casual,clever", "--games=1"], "clever"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_wrong_usage_is_status_2_with_its_cause(curtains, arguments, cause):
    status, result = curtains(*arguments, "--json")
    assert (status, list(result)) == (2, ["error"])
    assert cause in result["error"]
    assert "\x1b" not in result["error"]


def test_simulate_repeats_for_a_seed_and_counts_wins_in_the_players_order(curtains):
    arguments = ["simulate", "--game=brothers", "--players=RANDOM, sharp", "--games=30", "--seed=5", "--json"]
    (_, first), (_, second) = curtains(*arguments), curtains(*arguments)
    assert first["games"] == 30
    assert first["wins"] == second["wins"]
    assert first["wins"][1] > first["wins"][0]


def test_a_locked_table_is_listed_and_joined_by_its_name(curtains, spawn):
    name = f"Table {os.urandom(4).hex()}"
    host = spawn("host", "--peers=2", "--bots=1", f"--table={name}", "--passcode=rope", "--option=bars=2")
    host.says("is open at 127.0.0.1:")
    listed = (curtains("tables", f"--wait={seconds}", "--json")[1]["tables"] for seconds in WAITS)
    [table] = next(filter(None, ([one for one in tables if one["name"] == name] for tables in listed)))
    assert table | {"address": ""} == {
        "name": name,
        "game": "brothers",
        "address": "",
        "taken": 2,
        "seats": 3,
        "locked": True,
        "started": False,
    }
    assert (
        "not the table’s passcode"
        in curtains("join", table["address"], "--passcode=wire", "--json")[1]["error"]
    )
    status, report = curtains("join", name.upper(), "--passcode=rope", "--json")
    assert (status, report["head"]) == (0, host.result()["head"])


@pytest.mark.skipif(os.name == "nt", reason="sends SIGINT")
def test_an_interrupted_game_is_saved_and_cannot_be_resumed_twice(curtains, spawn):
    first = spawn(*SOLO, "--pace=600")
    first.says(" rolls ")
    status, result = curtains("resume", "--json")
    assert status == 2
    assert "in use by another copy" in result["error"]
    first.popen.send_signal(signal.SIGINT)
    saved = first.result()
    assert (first.popen.returncode, saved["verdict"]) == (3, "unfinished")
    assert all(seat["place"] is None and seat["cards"] == [None] for seat in saved["seats"])
    status, report = curtains("resume", "--json")
    assert (status, report["table"]) == (0, saved["table"])


def test_the_doctor_says_that_loopback_reaches_nobody(curtains, own_lan, monkeypatch):
    for seconds in WAITS:
        monkeypatch.setattr("p2p.doctor._LISTEN_SECONDS", seconds)
        checks = {check["check"]: check["ok"] for check in curtains("doctor", "--json")[1]["checks"]}
        if "hears_itself" in checks:
            break
    assert (checks["loopback"], checks["hears_itself"]) == (False, True)


def test_a_game_goes_on_where_discovery_cannot_start(curtains, monkeypatch):
    def refuse(**_):
        raise OSError(98, "Address already in use")

    monkeypatch.setattr("p2p.net.discovery.AsyncZeroconf", refuse)
    status, text = curtains(*SOLO)
    assert status == 0
    assert "Joining by address works" in text


def test_a_bug_shows_no_traceback_but_is_logged(curtains, monkeypatch):
    monkeypatch.setattr("curtains.headless.report_on", lambda *_: 1 / 0)
    status, text = curtains(*SOLO)
    assert status == 2
    assert "ZeroDivisionError" in text
    assert "Traceback" not in text
    assert "Traceback" in Profile(Path(os.environ["CURTAINS_PROFILE"])).log_file.read_text(encoding="utf-8")
