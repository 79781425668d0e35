"""The window under Wayland. The screenshots are for looking at; what they must show is checked too."""

import re
import sys

import pytest

from gui.settings import Pace
from tests.desktop.player import HEIGHT, WIDTH, changes, peek, take_a_step
from tests.desktop.programs import OUTPUT, until

BROTHERS = "Convict Brothers"


def test_a_whole_game_with_a_guest_who_pastes_the_invitation(desktop, programs, lan):
    desktop.open_game(pace=Pace.BRISK)
    desktop.screenshot("1 home")
    desktop.fill_screen()

    plain, settings = desktop.screenshot("2 full screen"), desktop.find("Settings")
    desktop.hover(settings)
    desktop.find("Settings", role="tool tip")
    changes(desktop, "3 tooltip", plain, (WIDTH - 200, sum(settings.box[1::2]) + 2, WIDTH, 160))

    desktop.click("Open a table", BROTHERS)
    desktop.click("Bars on each window", role="spin button")
    desktop.press("ctrl+a", "3", "Return")
    closed, (left, top, width, height) = desktop.screenshot("4 lobby"), desktop.find(".*", "Turn timer").box
    desktop.click(".*", "Turn timer")
    changes(desktop, "5 drop-down", closed, (left, top + height + 10, left + width, top + height + 60))
    desktop.press("Escape")
    desktop.click(".*", "Play until")
    desktop.click("The first winner", role="list item")
    desktop.find("The first winner", "Play until")

    desktop.click("Copy the invitation")
    invitation = until(lambda: programs.call("wl-paste", "--no-newline", check=False), "the clipboard")
    guest = lan.play(2, "join", invitation, "--bot=casual")
    desktop.hears("Host 2")
    desktop.click("Start the game")
    desktop.hears("The secret cards are dealt")
    mine = peek(desktop, "6")

    table = desktop.screenshot("7 rules")
    desktop.answer_to("F1", BROTHERS)
    changes(desktop, "7 rules", table, (0, 0, 40, 40))
    desktop.press("Escape")
    until(lambda: take_a_step(desktop, mine) or lan.record(2).exists(), "the end", seconds=180)
    desktop.hears(r"\bwins?\b")
    desktop.press("Escape")
    desktop.find("Save the record")
    desktop.screenshot("8 ending")
    desktop.press("F11")
    until(lambda: desktop.widgets()[0].box[2] < WIDTH, "the window to be back")
    assert guest.result()["verdict"] == "fair"


def test_the_stage_fills_the_other_monitor_and_both_windows_belong_to_the_menu_entry(desktop, programs):
    desktop.open_game(WAYLAND_DEBUG="client")
    desktop.fill_screen()
    desktop.click("Open a table", BROTHERS)
    empty = desktop.screenshot("stage", monitor=1)
    desktop.click("Stage for a TV")
    assert desktop.find("Stage – Swedish Curtains").box[2] == WIDTH
    for corner in ((0, 0, 9, 9), (WIDTH - 9, HEIGHT - 9, WIDTH, HEIGHT)):
        changes(desktop, "stage", empty, corner, monitor=1)
    desktop.click("Add a bot")
    desktop.click("Start the game")
    desktop.hears("You rolled")
    desktop.screenshot("stage with a game", monitor=1)

    # A desktop takes the icon from the menu entry that is named after the window's app id.
    programs.call("sh", OUTPUT.parents[1] / "packaging" / "add-to-menu.sh")
    [entry] = (programs.folder / ".local" / "share" / "applications").iterdir()
    assert re.findall(r'set_app_id\("(.*)"\)', programs.log("game")) == [entry.stem] * 2


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ("LD_LIBRARY_PATH={folder}", "sudo apt install libwayland-cursor0"),
        ("WAYLAND_DISPLAY=gone", "The Wayland display 'gone' does not answer."),
    ],
    ids=["library", "compositor"],
)
def test_what_is_missing_is_named_and_qt_does_not_abort(desktop, programs, fault, said):
    (programs.folder / "libwayland-cursor.so.0").touch()
    command = ("env", fault.format(folder=programs.folder), sys.executable, "-m", "curtains", "stage")
    assert programs.start("stage", *command).wait(60) == 2
    assert said in programs.log("stage")
