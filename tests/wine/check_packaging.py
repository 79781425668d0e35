"""The party pack and the bundle, as a guest meets them."""

import json
import shutil
import time
from pathlib import PureWindowsPath

import pytest
from PIL import ImageStat

from make_pack import make_pack
from project import NAME, TITLE, VERSION
from tests.desktop.player import Player
from tests.desktop.programs import until
from tests.wine.laptop import CLONE, CLONES_PYTHON, HOME, PYTHON, emptied, on_disk

STICK = PureWindowsPath("C:/Stick für Gäste (A & B)")
LAUNCHER = STICK / "Play on Windows.bat"
MENU_ENTRY = HOME / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs" / f"{TITLE}.bat"
PROFILE = HOME / "AppData/Local/swedish-curtains"
WITH_PYTHON = {"WINEPATH": r"C:\python3.14"}


def double_click(laptop, name, path, *arguments, **settings):
    """Through the shell, so that a program without a console has no standard streams either."""
    command = laptop.command("start", "/wait", path, *arguments, cwd=path.parent, **settings)
    return laptop.programs.start(name, *command)


def see_the_window_and_close_it(laptop, name, seconds=0):
    player = Player(laptop.programs, laptop.display)
    laptop.find_window(TITLE)
    time.sleep(seconds)
    until(
        lambda: min(ImageStat.Stat(player.screenshot(name).crop((50, 170, 850, 400))).stddev) > 30, "the art"
    )
    player.press("alt+F4")
    until(lambda: not ImageStat.Stat(player.screenshot("closed")).sum[2], "an empty screen")


@pytest.fixture
def stick(set_up, tmp_path, monkeypatch):
    """It belongs to root, so the laptop's user cannot write to it."""
    monkeypatch.setattr("make_pack.DIST", tmp_path)
    make_pack.main(["--only=windows"], standalone_mode=False)
    for old in (STICK, HOME / ".swedish-curtains", PROFILE):
        shutil.rmtree(on_disk(old), ignore_errors=True)
    on_disk(MENU_ENTRY).unlink(missing_ok=True)
    shutil.move(tmp_path / f"{NAME}-{VERSION}-party-pack", on_disk(STICK))


def test_the_party_pack(stick, laptop):
    laptop.run("writing", "cmd", "/c", "mkdir", STICK / "new", status=1)
    assert "has no Python" in laptop.run("no-python", "cmd", "/c", "call", LAUNCHER, status=2)

    del laptop.environment["CURTAINS_PROFILE"]
    double_click(laptop, "launcher", LAUNCHER, **WITH_PYTHON)
    see_the_window_and_close_it(laptop, "1 from the stick")
    laptop.run("check", CLONES_PYTHON, "packaging/check.py", "program", LAUNCHER, **WITH_PYTHON)

    shutil.rmtree(on_disk(STICK))
    double_click(laptop, "menu", MENU_ENTRY)
    see_the_window_and_close_it(laptop, "2 from the menu")
    double_click(laptop, "record", MENU_ENTRY, CLONE / "tests/fixtures/colditz.curtains")
    see_the_window_and_close_it(laptop, "3 with a record", seconds=10)
    laptop.run("status", "cmd", "/c", "call", MENU_ENTRY, "verify", "nowhere", status=2)
    assert on_disk(PROFILE / "identity").exists() and not on_disk(PROFILE / "curtains.log").exists()


def test_the_bundle(laptop):
    activated = PYTHON.parent / "Library/bin"  # As by `conda activate`. The guest has no such path.
    laptop.run("build", CLONES_PYTHON, "packaging/make_bundle.py", seconds=1800, WINEPATH=activated)
    [archive] = on_disk(CLONE / "dist").glob("*-windows-amd64.zip")
    shutil.unpack_archive(archive, on_disk(emptied(HOME / "Downloads")))
    folder = HOME / "Downloads" / TITLE

    demo = laptop.run("demo", folder / "curtains.exe", "demo", "--json", cwd=HOME)
    assert json.loads(demo.splitlines()[-1])["verdict"] == "fair"
    double_click(laptop, "window", folder / f"{TITLE}.exe")
    see_the_window_and_close_it(laptop, "1 window")
    laptop.run("check", CLONES_PYTHON, "packaging/check.py", "program", folder / f"{TITLE}.exe")

    refused = double_click(laptop, "refusal", folder / f"{TITLE}.exe", "nowhere.curtains")
    laptop.find_window(TITLE)
    player = Player(laptop.programs, laptop.display)
    until(lambda: len(player.screenshot("2 refusal").getcolors(10**6)) > 50, "the box")
    player.press("Return")
    assert refused.wait(60) == 2
