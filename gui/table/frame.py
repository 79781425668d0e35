"""What a live table and a replay have in common: the board among the seats, the story and the top bar."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from gui import theme
from gui.art.icons import Icon
from gui.art.scenery import paint_emblem
from gui.board import Board
from gui.guided import GuidedBoard
from gui.look import find_look
from gui.preferences import Preferences
from gui.services import Services
from gui.table.rulebook import Rulebook
from gui.table.seats import Seats
from gui.table.sidebar import Fold, Panels, Sidebar
from gui.table.story import StoryPanel
from gui.widgets.basic import Button, Kind, Label, Line, Picture
from gui.widgets.chat import ChatPanel
from gui.widgets.layout import column, row
from p2p.updates import Table
from present.fingerprint import table_words
from present.options import choice_name
from present.words import say, tr
from rules.setup import Option

_TOP_BAR = 62
_TALK = 340
"""The least height that the story and the chat are left, where they share a column with the seats."""
_NARROW = 1024
"""Below this width there is room for only one column beside the board."""
_SIDEBAR = 228
_LAPTOP = 1366
"""Up to this width, the sidebar leaves all that it can to the board."""


class TableFrame(QWidget):
    def __init__(self, services: Services, table: Table, board: Board[Any]) -> None:
        super().__init__()
        self.services = services
        self.table = table
        self.game = table.charter.game
        self.look = find_look(self.game)
        self.board = board
        self._panels = board.panels if isinstance(board, GuidedBoard) else None
        self._sidebar: Sidebar | None = None
        self.seats = self._panels.seats if self._panels else Seats(len(table.charter.seats), self.look.wide)
        self.story = StoryPanel(headed=not self._panels)
        self.shield = Button("", self.open_fair_play)
        self.arena = QWidget()
        """Holds the board, and whatever covers it."""
        self.centre = QWidget()
        self._rules = Button(tr("Rules"), self.open_rules, Kind.QUIET, Icon.BOOK)
        self._small_print: QWidget | None = None
        self._roll_call, self._talk = QWidget(self), QWidget(self)
        self._roll_call_column, self._talk_column = column(on=self._roll_call), column(on=self._talk)
        self.first_focus: QWidget = board

    def arrange(
        self, tools: Sequence[QWidget], headers: Sequence[QWidget], footer: QWidget, aside: QWidget | None
    ) -> None:
        """Lay the screen out, with `headers` above the board, `footer` below it and `tools` in the top bar.

        `aside` goes under the story.
        """
        top = row(
            Picture(paint_emblem, 30, 30),
            Label(say(self.game.title), 19, theme.LAMP, display=True),
            4,
            (Line(self.table.charter.terms.name, colour=theme.MIST), 1),
            self.shield,
            self._rules,
            *tools,
            Button(tr("Settings"), self._open_settings, Kind.QUIET, Icon.SLIDERS, bare=True),
            gap=6,
        )
        column(self.board, on=self.arena)
        column(*headers, (self.arena, 1), footer, on=self.centre)
        self.show_checks()
        if self._panels:
            self._arrange_wide(self._panels, top, footer, aside)
            return
        self._talk_column.addWidget(self.story, 5)
        if aside:
            self._talk_column.addWidget(aside, 4)
        self._small_print = self._facts()
        self._roll_call_column.addStretch(1)
        self._roll_call_column.addWidget(self._small_print)
        body = row(self._roll_call, (self.centre, 1), self._talk, gap=10)
        self._place_seats(stacked=False)
        column(top, (body, 1), on=self, pad=10).setContentsMargins(10, 8, 10, 10)

    def _arrange_wide(self, panels: Panels, top: QLayout, footer: QWidget, aside: QWidget | None) -> None:
        """The chat folds away with the story. A coach must stay in sight, and has a column to himself."""
        folds = [Fold(tr("Story"), self.story, is_open=True)]
        if isinstance(aside, ChatPanel):
            folds.append(Fold(tr("Chat"), aside, is_open=False))
            aside.heard.connect(folds[-1].notify)
        elif aside:
            self._talk_column.addWidget(aside)
            self._talk_column.addStretch(1)
        self._roll_call.hide()
        self._talk.setVisible(bool(self._talk_column.count()))
        self._sidebar = Sidebar(panels, folds, self.board)
        footer.setFixedHeight(54)
        if layout := self.centre.layout():
            layout.setSpacing(4)
        body = row(self._talk, (self.centre, 1), self._sidebar, gap=5)
        column(top, (body, 1), on=self, gap=3).setContentsMargins(5, 3, 5, 5)

    def unfold(self, panel: QWidget) -> bool:
        """Returns whether it is in sight now."""
        if self._sidebar:
            self._sidebar.unfold(panel)
        return panel.isVisible()

    def show_checks(self) -> None:
        if self.table.cheats:
            self.shield.relabel(tr("Cheat caught"), Icon.SHIELD_BROKEN, theme.BAD)
        else:
            text = tr("Fair play: {count} checked").format(count=len(self.table.frames))
            self.shield.relabel(text, Icon.SHIELD, theme.GOOD)

    def open_rules(self) -> None:
        Rulebook(self, self.game)

    def open_fair_play(self) -> None:
        from gui.table.fair_play import FairPlaySheet

        if self.shield.isVisible():
            FairPlaySheet(self, self.table, self.services)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        match event.key():
            case Qt.Key.Key_F1:
                self.open_rules()
            case Qt.Key.Key_F2:
                self.open_fair_play()
            case _:
                event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        growth = max(0.9, min(1.7, (self.width() / 1280) ** 0.6))
        narrow = self.width() < _NARROW
        self._rules.abridge(narrow)
        if self._sidebar:
            self._sidebar.setFixedWidth(int(_SIDEBAR * max(1.0, min(1.7, self.width() / _LAPTOP))))
            self._talk.setFixedWidth(int(236 * growth))
            return
        stacked = narrow or self.look.wide
        self._place_seats(stacked)
        self._roll_call.setFixedWidth(int(196 * growth))
        self._talk.setFixedWidth(int(272 * growth))
        room = self.height() - _TOP_BAR - (_TALK if stacked else 0)
        self.seats.fit(room, max(1.0, growth))
        if self._small_print:
            self._small_print.setVisible(
                self.height() > self.seats.sizeHint().height() + self._small_print.sizeHint().height() + 76
            )

    def _place_seats(self, stacked: bool) -> None:
        """Above the story, or in a column of their own."""
        place = self._talk_column if stacked else self._roll_call_column
        if place.indexOf(self.seats) < 0:
            place.insertWidget(0, self.seats)
        self._roll_call.setVisible(not stacked)

    def _open_settings(self) -> None:
        Preferences(self, self.services.settings)

    def _facts(self) -> QWidget:
        """The terms and the fingerprint, in small print."""
        values = dict(self.table.charter.terms.options)
        facts = [
            (say(option.label), _shown(option, values[option.key]))
            for option in self.game.options
            if option.key in values
        ]
        if self.board.scene.proved:
            facts.append((tr("Table fingerprint"), table_words(self.table.id)))
        whole = QWidget()
        pairs = (
            column(Line(name, 11, theme.DIM), Label(value, theme.SMALL, theme.MIST, wrap=True), gap=0)
            for name, value in facts
        )
        column(*pairs, on=whole, gap=5, pad=4)
        return whole


def _shown(option: Option, value: str) -> str:
    if isinstance(option.allowed, range):
        return value
    chosen = next((choice for choice in option.allowed if choice.value == value), None)
    return choice_name(chosen) if chosen else tr("From a file")
