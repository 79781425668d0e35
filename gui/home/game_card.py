"""A game's card on the home screen."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent

from gui import theme
from gui.art.canvas import rounded
from gui.art.icons import Icon
from gui.look import find_look
from gui.widgets.basic import Button, Kind, Label, Line, Panel, Picture
from gui.widgets.layout import column, row
from present.words import say, tr
from rules.game import AnyGame


class GameCard(Panel):
    play_wanted = Signal()
    table_wanted = Signal()
    extra_wanted = Signal()
    rules_wanted = Signal()

    def __init__(self, game: AnyGame) -> None:
        super().__init__()
        look, title = find_look(game), say(game.title)
        self.setAccessibleName(title)
        self.play = Button(tr("Play against bots"), self.play_wanted.emit, Kind.ACT)
        host = Button(tr("Open a table"), self.table_wanted.emit)
        rules = Button(tr("Rules"), self.rules_wanted.emit, Kind.QUIET, Icon.BOOK, bare=True)
        for button in (self.play, host, rules):
            button.setAccessibleDescription(title)
        players = tr("{low} to {high} players").format(low=game.seats[0], high=game.seats[-1])
        self._pitch = pitch = Label(look.pitch(), 13, theme.MIST, wrap=True)
        pitch.setFixedHeight(3 * pitch.fontMetrics().lineSpacing())
        pitch.setAlignment(Qt.AlignmentFlag.AlignTop)
        art = Picture(rounded(look.paint_cover))
        art.setMinimumHeight(90)
        if extra := look.extra():
            column(None, row(Button(extra.label, self.extra_wanted.emit, shape=Icon.BULB)), on=art, pad=8)
        self._title = Label(title, display=True, wrap=True)
        words = column(self._title, Line(players, theme.SMALL, theme.LAMP), pitch, gap=1)
        words.setContentsMargins(4, 2, 4, 0)
        column((art, 1), words, self.play, row((host, 1), rules, gap=4), on=self, gap=7, pad=10)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._title.setFont(theme.font(max(15, min(24, self.width() // 13)), display=True))
        # In a narrow card the pitch would stop in mid-sentence, so it gives its room to the title.
        narrow = self.width() < 200
        self._title.setMinimumHeight((2 if narrow else 1) * self._title.fontMetrics().lineSpacing())
        self._pitch.setVisible(not narrow)
