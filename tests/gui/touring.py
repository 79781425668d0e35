"""Opens the window's screens in one language, and prints all their text, less names, as a JSON list.

`python -m tests.gui.touring LOCALE FOLDER` needs a process of its own: pictures with words in them are
cached, and a text that is looked up on import must be seen to come too early.
"""

import json
import re
import sys
from pathlib import Path

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QPainter, QPainterPath, QTextDocumentFragment
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QListView, QTextEdit, QWidget

from gui.app import prepare
from gui.bot_names import bot_names
from gui.settings import Pace
from gui.table.frame import TableFrame
from gui.table.rulebook import Rulebook
from gui.window import Window
from p2p.net import discovery
from p2p.profile import Profile
from present.words import language_names, say, tr
from rules import brothers, colditz, left_behind
from tests.gui import staging
from tests.gui.colditz import staging as castle
from tests.gui.driving import click, controls, fill, front, mouse_down, mouse_up, pause, press, until
from tests.gui.left_behind import playing as yard
from tests.gui.players import lobby, seated
from tests.rules.colditz import positions

GAMES = (brothers.GAME, left_behind.GAME, colditz.GAME)
RECORDS = Path(__file__).parent.parent / "fixtures"
Key = Qt.Key
NAMES = ("Swedish Curtains", *(game.title.value for game in GAMES), *bot_names(()), *castle.NAMES)
NAMES += tuple(language_names().values())
"""Of the games, the languages and the people on the tour. They are the same in every language."""


def _texts(widget):
    yield from (widget.accessibleName(), widget.accessibleDescription(), widget.windowTitle())
    yield QTextDocumentFragment.fromHtml(widget.toolTip()).toPlainText()
    match widget:
        case QLabel() | QAbstractButton():
            yield widget.text()
        case QLineEdit():
            yield from (widget.text(), widget.placeholderText())
        case QTextEdit():
            yield from (*widget.toPlainText().splitlines(), widget.placeholderText())
        case QComboBox():
            yield from map(widget.itemText, range(widget.count()))
        case QListView():
            model = widget.model()
            yield from (model.index(row, 0).data() or "" for row in range(model.rowCount()))


class Tour:
    def __init__(self, window):
        self.window, self.seen = window, set()
        self.names = set(NAMES)
        self._overhear(QPainter, "drawText")
        self._overhear(QPainterPath, "addText")

    def _overhear(self, owner, method):
        original = getattr(owner, method)

        def paint(*arguments):
            self.seen.update(each for each in arguments if isinstance(each, str))
            return original(*arguments)

        setattr(owner, method, paint)

    def look(self):
        if isinstance(stage := self.window.replay or self.window.room, TableFrame):
            self.names.update((stage.table.charter.terms.name, *stage.table.charter.names))
        self.read(self.window)

    def read(self, part):
        pause(0)
        for widget in part.findChildren(QWidget):
            self.seen.update(_texts(widget))

    def without_names(self):
        names = "|".join(map(re.escape, sorted(self.names, key=len, reverse=True)))
        return sorted({re.sub(rf"\b(?:{names})\b", "_", text) for text in self.seen})

    def click(self, name, about=None):
        click(self.window, tr(name), about)

    def glance(self, name):
        """Open the sheet behind a button, and close it again."""
        self.click(name)
        until(lambda: front(self.window) is not self.window)
        self.dismiss()

    def dismiss(self):
        self.look()
        front(self.window).dismiss()

    def leave(self):
        self.look()
        self.click("Leave the table")
        until(lambda: self.window.room is None)

    def home(self):
        self.look()
        fill(self.window, tr("Your name"), "Kim")
        for name in ("Settings", "Join by address", "Past games"):
            self.glance(name)
        for game in GAMES:
            book = Rulebook(self.window, game)
            for tab in book.findChildren(QAbstractButton):
                if tab.isCheckable():
                    tab.click()
                    self.read(book)
            self.dismiss()

    def lobbies(self):
        for game in GAMES:
            self.click("Open a table", say(game.title))
            lobby(self.window)
            if game is left_behind.GAME:
                self.click("Add a bot")
                seated(self.window, 2)
                self.glance("Add a player here")
            self.leave()

    def tables(self):
        cards = staging.stage(self.window, bars=(3, 10, 5, 10, 0, 10)).cards
        mouse_down(cards)
        self.look()
        mouse_up(cards)
        self.leave()
        yard.stage(self.window)
        self.leave()
        castle.stage(self.window, positions.offering()[0])
        self.look()
        self.glance("Trade")
        press(self.window, Key.Key_1)
        self.look()
        self.glance("Legend")
        self.leave()
        castle.stage(self.window, positions.discarding()[0])
        self.click("Cards")
        self.leave()

    def lesson(self):
        self.click("Your first escape")
        self.click("Roll the dice")
        until(lambda: self.window.room.board.selection.mp)
        self.leave()

    def replays(self):
        for name in ("brothers", "left-behind", "colditz", "cheated"):
            self.window.open_record(RECORDS / f"{name}.curtains")
            until(lambda: self.window.replay)
            press(self.window, Key.Key_End)
            if name == "cheated":
                press(self.window, Key.Key_F2)
                self.dismiss()
            self.click("Show the result")
            until(lambda: controls(self.window, tr("Back to the replay")))
            self.look()
            self.click("Back to the replay")
            self.click("Close the replay")


def main(locale, folder):
    QLocale.setDefault(QLocale(locale))
    discovery.SERVICE = "_tour._tcp.local."  # Other tests' tables are not part of the tour.
    prepare()
    window = Window(Profile.claim(Path(folder)), "127.0.0.1")
    try:
        window.settings.pace, window.settings.muted = Pace.INSTANT, True
        window.resize(1280, 720)
        window.show()
        window.activateWindow()
        tour = Tour(window)
        for visit in (tour.home, tour.lobbies, tour.tables, tour.lesson, tour.replays):
            visit()
    finally:
        window.shut_down()
    print(json.dumps(tour.without_names()))


if __name__ == "__main__":
    main(*sys.argv[1:])
