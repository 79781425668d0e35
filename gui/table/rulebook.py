"""The sheet behind F1: a game's rules, page by page, and the keys."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from gui import theme
from gui.look import Page, find_look
from gui.widgets.basic import Button, Kind, Label, Picture
from gui.widgets.layout import Scroller, column, refill, row
from gui.widgets.sheet import Sheet
from present.words import say, tr, tr_as
from rules.game import AnyGame


class Rulebook(Sheet):
    def __init__(self, owner: QWidget, game: AnyGame) -> None:
        super().__init__(owner, say(game.title), width=880)
        self._look = find_look(game)
        self._pages = self._look.rules()
        titles = [*(page.title for page in self._pages), tr("Keys")]
        self._tabs = [
            Button(title, partial(self._turn_to, index), Kind.QUIET) for index, title in enumerate(titles)
        ]
        for tab in self._tabs:
            tab.setCheckable(True)
            tab.setStyleSheet("text-align: left")
            tab.setMinimumWidth(170)
        self._text = Scroller()
        self.fit_height(self._text, 450)
        self._text.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.body.addLayout(row(column(*self._tabs, None, gap=2), (self._text, 1), gap=22))
        self._index = 0
        self._turn_to(0)
        self.open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {
            Qt.Key.Key_Down: 1,
            Qt.Key.Key_Right: 1,
            Qt.Key.Key_Up: -1,
            Qt.Key.Key_Left: -1,
        }
        if event.key() in steps:
            self._turn_to((self._index + steps[event.key()]) % len(self._tabs))
        elif event.key() == Qt.Key.Key_F1:
            self.dismiss()
        else:
            super().keyPressEvent(event)

    def _turn_to(self, index: int) -> None:
        self._index = index
        for position, tab in enumerate(self._tabs):
            tab.setChecked(position == index)
        refill(
            self._text.items, [self._page(self._pages[index]) if index < len(self._pages) else self._keys()]
        )
        self._text.verticalScrollBar().setValue(0)

    @staticmethod
    def _page(page: Page) -> QWidget:
        whole = QWidget()
        art = [Picture(page.art, height=150)] if page.art else []
        paragraphs = [Label(paragraph, 15, wrap=True) for paragraph in page.paragraphs]
        column(*art, Label(page.title, 19, display=True), *paragraphs, on=whole, gap=11)
        return whole

    def _keys(self) -> QWidget:
        whole = QWidget()
        grid = QGridLayout(whole)
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(24)
        grid.setVerticalSpacing(9)
        keys = (
            *self._look.keys(),
            *([(tr("Space, held"), tr("Peek at your cards"))] if self._look.secrets else []),
            (tr("Enter"), tr("Confirm your move, or skip ahead to it")),
            (tr("Backspace"), tr_as("what a key does", "Undo")),
            (tr_as("key", "Escape"), tr("Close a tip, or go back to the board")),
            ("H", tr("A hint, in games against bots")),
            ("T", tr("Chat")),
            ("M", tr("Sound on or off")),
            ("F1", tr("Rules")),
            ("F2", tr("Fair play")),
            ("F3", tr("A screen reader says the position")),
            ("F11", tr("Full screen")),
        )
        for line, (key, meaning) in enumerate(keys):
            grid.addWidget(Label(key, colour=theme.LAMP, bold=True), line, 0)
            grid.addWidget(Label(meaning, wrap=True), line, 1)
        return whole
