"""The window on Qt's Windows platform, with real keys and clicks. The screenshots are for looking at."""

import time

import pytest
import zxingcpp

from gui.settings import Pace, Settings
from present.words import say
from rules.registry import FOLDERS, find_game
from tests.desktop.player import HEIGHT, WIDTH, Player, changes, peek, take_a_step
from tests.desktop.programs import until
from tests.wine.laptop import CLONES_PYTHON, hand_over, on_disk

BROTHERS = "Convict Brothers"


@pytest.fixture
def player(laptop):
    profile = on_disk(laptop.environment["CURTAINS_PROFILE"])
    settings = Settings(profile)
    settings.name, settings.pace, settings.tips = "Jörg", Pace.BRISK, False
    settings.save()
    hand_over(profile)
    player = Player(laptop.programs, laptop.display)
    player.game = laptop.programs.start(
        "game", *laptop.command(CLONES_PYTHON, "tests/wine/watched.py"), piped=True
    )
    player.listen_to(player.game)
    player.find("Open a table")
    yield player
    player.screenshot("last")
    (laptop.programs.logs / "heard.txt").write_text("\n".join(player.heard))
    for log in (laptop.programs.logs / "game.log", *profile.glob("*.log")):
        assert b"Traceback" not in log.read_bytes()


def test_a_whole_game_against_linux_and_its_record_saved(player, laptop, lan):
    player.screenshot("1 home")
    player.click("Open a table", BROTHERS)
    player.click("Bars on each window", role="SpinBox")
    player.press("ctrl+a", "4", "Return")
    guest = lan.play(2, "join", "--bot=random")
    player.hears("Host 2")
    player.click("Let phones in")
    player.find("QR code for phones")
    until(lambda: zxingcpp.read_barcodes(player.screenshot("2 lobby")), "a code that can be scanned")

    player.click("Start the game")
    player.hears("The secret cards are dealt")
    mine = peek(player, "3")
    until(lambda: take_a_step(player, mine) or lan.record(2).exists(), "the end", seconds=180)
    assert guest.result()["verdict"] == "fair"

    player.hears(r"\bwins?\b")
    player.press("Escape")
    player.click("Save the record")
    laptop.find_window("Save the record")
    player.screenshot("5 saving")
    player.press("Return")
    [saved] = until(lambda: list(on_disk(laptop.documents).glob("*.curtains")), "the record")
    assert saved.read_bytes() == lan.record(2).read_bytes()
    player.click("OK")
    laptop.find_window("Swedish Curtains")
    player.press("alt+F4")
    assert player.game.wait(60) == 0


@pytest.mark.parametrize("percent", [100, 150])
@pytest.mark.parametrize("game", FOLDERS)
def test_each_game_fits_the_screen(player, game):
    home = player.screenshot("1 home")
    player.click("Play against bots", say(find_game(game).title))
    player.hears("F3 tells the position")
    left, top, width, height = player.widgets()[0].box
    assert 0 <= left <= WIDTH - width and 0 <= top <= HEIGHT - height
    time.sleep(4)  # For the picture: the opening is acted out.
    changes(player, "2 table", home)
    player.fill_screen()
    time.sleep(1)
    player.screenshot("3 full screen")


def test_the_stage_opens_beside_the_window(player):
    player.click("Open a table", BROTHERS)
    player.click("Add a bot")
    lobby = player.screenshot("1 lobby")
    player.click("Stage for a TV")
    player.find("Stage – Swedish Curtains")
    time.sleep(2)
    changes(player, "2 stage", lobby)
