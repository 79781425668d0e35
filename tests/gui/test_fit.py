"""Full tables and long names in small windows: nothing overlaps, and what matters stays readable."""

from itertools import combinations
from random import Random

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect
from PySide6.QtTest import QTest

from gui.table.seats import SeatCard
from gui.widgets.basic import Headline
from rules.colditz import GAME
from rules.colditz.castle import POSTS, SPOTS
from rules.plain_dealer import PlainDealer
from rules.play import begin
from tests.gui.colditz.staging import seat
from tests.gui.driving import click, controls, find, pause
from tests.gui.left_behind import playing
from tests.gui.players import seated, table

SMALLEST = (1024, 580)


def place(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


@pytest.mark.parametrize("size", [SMALLEST, (1280, 650), (1280, 720)])
def test_six_seats_of_colditz_leave_every_panel_its_own_room(open_window, size):
    window = open_window(size=size)
    click(window, "Open a table", "Escape from Colditz")
    for count in range(2, 7):
        click(window, "Add a bot")
        seated(window, count)
    click(window, "Start the game")
    screen = table(window)
    pause(0)

    board, chat = screen.board, find(window, "Chat")
    panels = [*screen.findChildren(SeatCard), screen.story, screen.chat, board.dice, board.holdings]
    panels += [board.ways, board.own]
    for first, second in combinations(filter(lambda panel: panel.isVisible(), panels), 2):
        assert not place(first).intersects(place(second)), (first, second)
    assert chat.height() >= 3 * chat.fontMetrics().height()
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
