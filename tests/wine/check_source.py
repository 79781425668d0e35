"""The README's two commands."""

import json

import pytest

from rules.registry import FOLDERS
from tests.wine.laptop import PYTHON, on_disk


@pytest.mark.parametrize("game", FOLDERS)
def test_the_demo_is_fair_and_linux_agrees(laptop, lan, game):
    record = laptop.documents / "Spiel für drei.curtains"
    said = laptop.run("demo", PYTHON, "run.py", "demo", f"--game={game}", f"--record={record}", "--json")
    report = json.loads(said.splitlines()[-1])
    assert report["verdict"] == "fair"
    assert lan.run(2, "verify", str(on_disk(record))).result() == report | {"signed_by_me": False}


def test_the_quick_tests(laptop):
    laptop.run("tests", PYTHON, "run.py", "test", "-rfEs", "--durations=10", seconds=3000)
