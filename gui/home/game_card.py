"""A game's card on the home screen."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent

from gui import theme
from gui.art.canvas import rounded
from gui.art.icons import Icon
from gui.look import find_look
from gui.widgets.basic import Button, Kind, Label, Line, Panel, Picture
from gui.widgets.layout import column, row
from gui.widgets.tooltips import plain_tip
from present.words import say, tr, tr_count
from rules.game import AnyGame


class GameCard(Panel):
    play_wanted = Signal()
    setup_wanted = Signal()
    sharing_wanted = Signal()
    table_wanted = Signal()
    extra_wanted = Signal()
    more_wanted = Signal()
    rules_wanted = Signal()

    def __init__(self, game: AnyGame) -> None:
        super().__init__()
        look, title = find_look(game), say(game.title)
        self.setAccessibleName(title)
        self.host = Button(tr("Open a table"), self.table_wanted.emit, Kind.ACT, Icon.SIGNAL)
        self.host.setToolTip(plain_tip(tr("For friends on this network, each at a machine of their own")))
        share = Button(tr("Pass and play"), self.sharing_wanted.emit, shape=Icon.PERSON)
        share.setToolTip(plain_tip(tr("For friends who take turns at this machine")))
        play = Button(tr("Play against bots"), self.play_wanted.emit, shape=Icon.BOT)
        setup = Button(
            tr("Choose side, seats and length"), self.setup_wanted.emit, shape=Icon.SLIDERS, bare=True
        )
        rules = Button(tr("Rules"), self.rules_wanted.emit, Kind.QUIET, Icon.BOOK, bare=True)
        for button in (self.host, share, play, setup, rules):
            button.setAccessibleDescription(title)
        players = tr_count("{low} to {high} player", "{low} to {high} players", game.seats[-1])
        self._pitch = pitch = Label(look.pitch(), 13, theme.MIST, wrap=True)
        pitch.setFixedHeight(3 * pitch.fontMetrics().lineSpacing() + pitch.fontMetrics().descent())
        pitch.setAlignment(Qt.AlignmentFlag.AlignTop)
        art = Picture(rounded(look.paint_cover))
        art.setMinimumHeight(54)
        if extra := look.extra():
            lessons = row((Button(extra.label, self.extra_wanted.emit, shape=Icon.BULB), 1), gap=4)
            if extra.more:
                lessons.addWidget(
                    more := Button(tr("More lessons"), self.more_wanted.emit, shape=Icon.PLUS, bare=True)
                )
                more.setFixedWidth(32)
            column(None, lessons, on=art, pad=8)
        self._title = Label(title, display=True, wrap=True)
        seats = Line(players.format(low=game.seats[0], high=game.seats[-1]), theme.SMALL, theme.LAMP)
        words = column(self._title, seats, pitch, gap=1)
        words.setContentsMargins(4, 2, 4, 0)
        self._icons = (rules, setup)
        buttons = column(self.host, row((share, 1), rules, gap=4), row((play, 1), setup, gap=4), gap=5)
        self._column = column((art, 1), words, buttons, on=self, gap=7, pad=10)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._title.setFont(theme.font(max(15, min(24, self.width() // 13)), display=True))
        # In a narrow card the pitch would stop in mid-sentence, so it gives its room to the title.
        narrow = self.width() < 200
        self._title.setMinimumHeight((2 if narrow else 1) * self._title.fontMetrics().lineSpacing())
        self._pitch.setVisible(not narrow)
        pad = 6 if narrow else 10
        self._column.setContentsMargins(pad, pad, pad, pad)
        for button in self._icons:
            button.setFixedWidth(28 if narrow else 36)
