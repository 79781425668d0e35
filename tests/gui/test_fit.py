"""Full tables and long names in small windows: nothing overlaps, and what matters stays readable."""

import json
import os
import subprocess
import sys
from itertools import combinations
from random import Random

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect, QSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLayout, QLineEdit, QScrollArea

from gui.colditz.hand import Spread
from gui.stage.window import StageWindow
from gui.widgets.basic import Headline
from present.screen import Offer
from rules.colditz import GAME
from rules.colditz.castle import POSTS, SPOTS
from rules.plain_dealer import PlainDealer
from rules.play import begin
from tests.gui import staging
from tests.gui.colditz import staging as castle
from tests.gui.colditz.staging import seat
from tests.gui.driving import click, controls, find, front, pause, until
from tests.gui.left_behind import playing
from tests.gui.players import seated, table
from tests.rules.colditz import positions

SMALLEST = (900, 440)


def place(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def assert_within_reach(window):
    """Each control can be scrolled wholly into the window, where a click on its middle hits it."""
    pause(0)
    kinds = (QAbstractButton, QComboBox, QLineEdit)
    found = [each for kind in kinds for each in front(window).findChildren(kind) if each.isVisible()]
    assert found
    for control in found:
        for scroller in window.findChildren(QScrollArea):
            if scroller.isAncestorOf(control):
                scroller.ensureWidgetVisible(control)
        hit = window.childAt(place(control).center())
        assert window.rect().contains(place(control)), control.accessibleName()
        assert hit is control or control.isAncestorOf(hit), control.accessibleName()
        assert control.height() >= control.fontMetrics().height(), control.accessibleName()


def test_the_home_screen_and_its_sheets_fit_the_smallest_window(open_window):
    window = open_window(size=SMALLEST)
    assert window.size().toTuple() == SMALLEST
    assert_within_reach(window)
    for name in ("Settings", "Join by address", "Past games", "Rules"):
        click(window, name)
        until(lambda: front(window) is not window)
        assert_within_reach(window)
        front(window).dismiss()


def test_an_open_sheet_shrinks_with_the_window(open_window):
    window = open_window()
    click(window, "Rules")
    window.resize(*SMALLEST)
    pause(0)
    assert window.rect().contains(place(front(window).card))


@pytest.mark.parametrize("stage", [staging.stage, playing.stage], ids=["brothers", "left behind"])
def test_the_smallest_window_shows_the_whole_prompt_beside_its_buttons(open_window, stage):
    window = open_window()
    stage(window)
    for size in (SMALLEST, (1280, 720), SMALLEST):
        window.resize(*size)
        assert_within_reach(window)
        sentence = window.room.prompt.sentence
        assert sentence.heightForWidth(sentence.width()) <= sentence.height()
        assert window.room.seats.isVisible()


@pytest.mark.parametrize("position", [positions.offering, positions.discarding, positions.defying])
def test_cards_trades_and_the_legend_fit_the_smallest_window(open_window, position):
    window = open_window(size=SMALLEST)
    board = castle.stage(window, position()[0])
    assert_within_reach(window)
    for name in ("Trade", "Legend"):
        if controls(window, name):
            click(window, name)
            assert_within_reach(window)
            front(window).dismiss()
    if controls(window, "Cards"):
        click(window, "Cards")
        pause(0)
        assert place(board).contains(place(board.findChild(Spread)))


def test_a_score_of_choices_all_stay_on_a_small_board(open_window):
    window = open_window(size=SMALLEST)
    board = castle.stage(window, positions.walking()[0])
    board.choices.present([Offer(number, f"Knuckles {number}: wire cutters") for number in range(20)], {})
    assert all(board.rect().contains(button.geometry()) for button in board.choices.buttons)


def test_the_window_opens_no_larger_than_a_small_screen(tmp_path):
    screen = {"name": "small", "x": 0, "y": 0, "width": 910, "height": 480, "logicalDpi": 96}
    (tmp_path / "screens.json").write_text(json.dumps({"screens": [screen]}))
    script = """
from pathlib import Path
from gui.app import prepare
from gui.window import Window
from p2p.profile import Profile

prepare()
window = Window(Profile.claim(Path("profile")), "127.0.0.1")
window.show()
print(*window.size().toTuple())
window.shut_down()
"""
    small = {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json", "PYTHONPATH": os.pathsep.join(sys.path)}
    said = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=os.environ | small)
    assert tuple(map(int, said.split())) == SMALLEST


@pytest.mark.parametrize("size", [SMALLEST, (1024, 580), (1280, 650), (1280, 720)])
def test_six_seats_of_colditz_leave_every_panel_its_own_room(open_window, size):
    window = open_window(size=size)
    click(window, "Open a table", "Escape from Colditz")
    for count in range(2, 7):
        click(window, "Add a bot")
        seated(window, count)
    assert_within_reach(window)
    click(window, "Start the game")
    screen = table(window)

    screen.unfold(screen.chat)
    pause(0)
    board, chat = screen.board, find(screen.chat, "Chat")
    ledger = board.holdings.parentWidget().parentWidget()
    panels = [screen.story, screen.chat, board.dice, ledger, board.ways, board.own, board.map]
    for first, second in combinations(filter(lambda panel: panel.isVisible(), panels), 2):
        assert not place(first).intersects(place(second)), (first, second)
    assert_within_reach(window)
    assert chat.height() >= (2 if size == SMALLEST else 3) * chat.fontMetrics().height()
    assert controls(window, "Halt!")


def test_a_long_name_does_not_push_the_verb_out_of_the_headline(open_window):
    name = "Maximiliane von Hohenzollern"
    window = open_window(size=SMALLEST)
    playing.stage(window, (name, "Rusty"), options={"board": playing.WALLED_OFF, "rounds": "1"})
    playing.run_to(window, "g1")
    playing.run_to(window, "g3")
    click(window, "Escape")
    click(window, "Confirm")
    find(window, "Done")
    pause(0)

    headline = window.findChild(Headline)
    assert headline.text() == f"{name} wins!"
    assert headline.fontMetrics().horizontalAdvance(headline.text()) <= headline.width()


def test_the_tip_about_posting_guards_hides_no_post(open_window):
    window = open_window(tips=True)
    board = seat(window, PlainDealer(GAME, begin(GAME, ["security", "escape"], {}), Random(1)), person=0)
    find(window, "Got it")
    pause(0)
    for post in POSTS:
        assert window.childAt(board.map.mapTo(window, board.map.pixel(SPOTS[post].cell))) is board.map


@pytest.mark.parametrize("control", ["Game", "Rounds"])
def test_scrolling_over_a_term_does_not_change_it(open_window, control):
    window = open_window(size=SMALLEST)
    click(window, "Open a table", playing.TITLE)
    term = find(window, control)
    pause(0)
    before = term.currentText() if control == "Game" else term.text()

    QTest.wheelEvent(window.windowHandle(), QPointF(place(term).center()), QPoint(0, -120))

    assert (term.currentText() if control == "Game" else term.text()) == before


@pytest.mark.parametrize("size", [SMALLEST, (911, 512)])
def test_no_window_asks_windows_for_more_height_than_it_is_given(open_window, size):
    """Only there, Qt makes a window as tall as its wrapped texts would like, even in full screen."""

    def granted(window):
        return (
            QLayout.closestAcceptableSize(window, QSize(*size))
            if window.hasHeightForWidth()
            else QSize(*size)
        )

    window = open_window()
    assert granted(window).toTuple() == size
    click(window, "Open a table", "Convict Brothers")
    click(window, "Stage for a TV")
    [stage] = [
        one for one in QApplication.topLevelWidgets() if isinstance(one, StageWindow) and one.isVisible()
    ]
    click(window, "Add a bot")
    click(window, "Start the game")
    until(lambda: stage.game)
    assert granted(window).toTuple() == granted(stage).toTuple() == size
