"""The ways out of a table in the terminal, between real processes."""

import os
import shutil
import signal
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="sends SIGINT")

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def table(spawn, tmp_path):
    """Starts a game whose last machine never moves, and gives its processes and their profile flags."""

    def start(machines, *flags):
        name, profiles = os.urandom(6).hex(), [f"--profile={tmp_path / str(n)}" for n in range(machines)]
        opening = ["host", f"--peers={machines}", f"--table={name}", "--option=bars=11", "--port=0"]
        players = [spawn(*opening, "--name=P0", profiles[0], *flags)]
        players[0].says("is open at")
        address = next(line for _, line in players[0].lines if "open at" in line)
        for n in range(1, machines):
            slow = ["--pace=600"] if n == machines - 1 else flags
            players.append(spawn("join", address.split()[-1], f"--name=P{n}", profiles[n], *slow))
            players[0].says(f"P{n}.")
        for player in players:
            player.says(f"P{machines - 1} rolls ")
        return players, profiles

    return start


def stop(player):
    player.popen.send_signal(signal.SIGINT)
    return player.result()


def test_the_survivor_of_two_closes_the_table_and_the_other_gains_nothing(
    table, spawn, curtains, tmp_path, monkeypatch
):
    monkeypatch.setattr("curtains.leave._LOOKING_SECONDS", 0.5)
    (survivor, vanished), profiles = table(2)
    vanished.kill()
    survivor.says("too few are here")
    survivor.says("`curtains leave`")
    stop(survivor)
    status, closed = curtains("leave", profiles[0], "--play-on", "--record", tmp_path / "closed", "--json")
    assert (status, closed["verdict"], closed["dropped"]) == (3, "unfinished", [])
    assert closed["closed"] == {"name": "P0", "step": closed["steps"], "waiting_for": ["P1"]}

    status, back = curtains(
        "resume", tmp_path / "closed", profiles[1], "--record", tmp_path / "back", "--json"
    )
    assert (status, back["closed"]) == (3, closed["closed"])
    assert [game["resumable"] for game in curtains("games", profiles[1], "--json")[1]["games"]] == [False]
    status, text = curtains("verify", tmp_path / "closed", tmp_path / "back")
    assert status == 3
    assert "P0 called the game off" in text

    status, alone = curtains("resume", profiles[0], "--json")
    assert (status, alone["machines"], alone["goes_on_from"]) == (
        0,
        1,
        {key: closed[key] for key in ("table", "head")},
    )
    assert alone["rolls"][: len(closed["rolls"])] == closed["rolls"]
    verdicts = {
        game["table"]: game["verdict"] for game in curtains("games", profiles[0], "--json")[1]["games"]
    }
    assert verdicts == {closed["table"]: "unfinished", alone["table"]: "fair"}


def test_a_machine_leaves_and_the_others_go_on(table, curtains):
    players, profiles = table(3)
    stop(players[2])
    players[0].says("`curtains resume --drop-after")
    status, left = curtains("leave", profiles[2], "--json")
    assert (status, left["closed"]) == (3, None)
    ended = players[0].result()
    assert (ended["verdict"], [(one["name"], one["reason"]) for one in ended["dropped"]]) == (
        "fair",
        [("P2", "It left the game.")],
    )
    assert "no unfinished table" in curtains("leave", profiles[2], "--json")[1]["error"]


def test_a_majority_drops_a_machine_that_never_moves(table):
    players, _ = table(3, "--drop-stalled=4")
    for report in (player.result() for player in players):
        assert [one["name"] for one in report["dropped"]] == ["P2"]
    assert players[0].popen.returncode == 0


def test_a_table_of_protocol_1_is_given_up_without_a_notice(curtains, tmp_path, monkeypatch, own_lan):
    monkeypatch.setattr("curtains.leave._LOOKING_SECONDS", 0.1)
    shutil.copytree(FIXTURES / "release-1/profiles/brothers-deal/machine-0", tmp_path / "profile")
    status, text = curtains("leave")
    assert status == 3
    assert "signed nothing" in text
    assert [game["resumable"] for game in curtains("games", "--json")[1]["games"]] == [False]


def test_records_of_different_tables_are_not_checked_together(curtains):
    status, result = curtains(
        "verify", FIXTURES / "brothers.curtains", FIXTURES / "dropped.curtains", "--json"
    )
    assert status == 2
    assert "different tables" in result["error"]
