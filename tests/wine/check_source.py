"""The README's two commands."""

import json
import os
import shutil
import signal

import pytest

from rules.registry import FOLDERS
from tests.desktop.programs import until
from tests.lan.games import ROLL
from tests.wine.laptop import CLONE, PYTHON, ROOT, hand_over, on_disk


@pytest.mark.parametrize("game", FOLDERS)
def test_the_demo_is_fair_and_linux_agrees(laptop, lan, game):
    record = laptop.documents / "Spiel für drei.curtains"
    said = laptop.run("demo", PYTHON, "run.py", "demo", f"--game={game}", f"--record={record}", "--json")
    report = json.loads(said.splitlines()[-1])
    assert report["verdict"] == "fair"
    assert lan.run(2, "verify", str(on_disk(record))).result() == report | {"signed_by_me": False}


def test_ctrl_c_lets_the_game_save_and_report(laptop):
    table = "--peers=1", "--bots=2", "--option=bars=200", "--pace=0.1"
    game = laptop.programs.start("host", *laptop.command(PYTHON, "run.py", "host", *table, "--json"))
    until(lambda: ROLL in laptop.programs.log("host"), "a roll")
    os.killpg(game.pid, signal.SIGINT)  # Wine makes a Ctrl-C of it, for each program of the console.
    assert game.wait(60) == 3
    assert json.loads(laptop.programs.log("host").splitlines()[-1])["verdict"] == "unfinished"


def test_the_quick_tests(laptop):
    laptop.run("tests", PYTHON, "run.py", "test", "-rfEs", "--durations=10", seconds=3000)


def test_the_slow_tests(laptop):
    """But for those that need Chromium, of which there is none for Windows here."""
    shutil.copytree(ROOT / "build/release", on_disk(CLONE / "build/release"))
    hand_over(on_disk(CLONE / "build"))
    chosen = "-m", "slow", "-k", "not browser and not scans_the_lobby"
    laptop.run("tests", PYTHON, "run.py", "test", *chosen, "-rfEs", "--durations=10", seconds=3000)
