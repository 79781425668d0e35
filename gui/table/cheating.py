"""The sheet on which a doubter tries to cheat, on a copy of a finished game, and is refused."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from gui import theme
from gui.art.canvas import CENTRE, box, grown, painting, pen
from gui.art.figures import paint_figure
from gui.art.icons import Icon, paint_icon
from gui.records import progress_on
from gui.services import Services
from gui.widgets.basic import Button, Kind, Label, Panel, caption, sign
from gui.widgets.choice import Chooser
from gui.widgets.layout import Flow, Scroller, column, refill, row
from gui.widgets.sheet import Sheet
from gui.workers import in_background
from p2p.forging import Attempt, Forger, Result, Trick
from p2p.updates import Table
from present.cheating import Wish, author_name, invitation, ruling_on, trick_name, truth_of, wishes
from present.picture import Figure, Sprite
from present.screen import Tone
from present.words import say, tr
from rules.phrases import Refusal

__all__ = ["CheatingSheet"]

_TILE = QSize(126, 124)
_SMALL_TILE = QSize(93, 104)
_FEW = 6
_TALL_WINDOW = 600


class CheatingSheet(Sheet):
    def __init__(self, owner: QWidget, services: Services, table: Table) -> None:
        """Opens itself. The table is this profile's, or that of the record which is being replayed."""
        super().__init__(owner, tr("Try to cheat"), width=920)
        self._table, self._charter = table, table.charter
        self._forger: Forger | None = None
        self._is_busy = False
        self._next: tuple[Attempt, int] | None = None
        self._wanted: tuple[Attempt, int] | None = None
        self._tricks, self._author, self._ask = row(gap=4), row(), column(gap=2)
        self._wishes, self._ruling = Scroller(), Scroller(gap=8)
        self._bar = QProgressBar(textVisible=False)
        self._progress = progress_on(self._bar)
        self._panel = Panel("raised")
        column((self._ruling, 1), self._bar, on=self._panel, pad=14)
        self._ruling.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # To scroll it by keys, in a small window.
        self._ruling.setAccessibleName(tr("The verifier says"))
        main = QWidget()
        choosing = column(self._author, self._ask, (self._wishes, 1), gap=10)
        column(row(self._tricks, None), (row((choosing, 1), (self._panel, 1), gap=18), 1), on=main, gap=10)
        self.fit_height(main, 420)
        promise = tr("This works on a copy, with the real verifier. No forgery is ever saved or sent.")
        self.body.addWidget(main)
        self.body.addLayout(row(sign(Icon.LOCK), (Label(promise, theme.SMALL, theme.MIST, wrap=True), 1)))
        self._wait(tr("Every signature, shuffle, roll and move is being checked again."))
        self.open()
        record, profile = services.record_of(table.id), services.profile
        in_background(
            self, lambda: Forger(record(), profile.identity, self._progress), self._begin, self._refused
        )

    def _begin(self, forger: Forger) -> None:
        self._forger, tabs = forger, []
        for trick in (trick for trick in Trick if any(one.trick is trick for one in forger.attempts)):
            attempts = sorted((one for one in forger.attempts if one.trick is trick), key=self._nearness)
            tabs.append(Button(trick_name(trick), partial(self._choose_trick, attempts), Kind.QUIET))
            self._tricks.addWidget(tabs[-1])
        _one_at_a_time(tabs)
        if tabs:
            tabs[0].click()
            tabs[0].setFocus()
        else:
            self._show_untouched(tr("This game ended before there was anything to cheat at."))

    def _nearness(self, attempt: Attempt) -> tuple[bool, bool]:
        """The people at this machine come first."""
        return not attempt.has_key, self._charter.seats[attempt.seat].bot is not None

    def _choose_trick(self, attempts: list[Attempt]) -> None:
        authors = ((one, author_name(self._table, one)) for one in attempts)
        chooser = Chooser(tr("Who cheats"), authors, attempts[0], self._choose_author)
        refill(self._author, [chooser])
        self._choose_author(attempts[0])

    def _choose_author(self, attempt: Attempt) -> None:
        self._wanted = self._next = None
        truth = truth_of(self._charter, attempt)
        lines = [Label(invitation(attempt), 15, bold=True, wrap=True)]
        refill(self._ask, lines + ([Label(truth, 13, theme.MIST, wrap=True)] if truth else []))
        offered = wishes(self._charter, attempt)
        is_roomy = len(offered) <= _FEW and self.height() >= _TALL_WINDOW
        tiles = [_WishTile(wish, _TILE if is_roomy else _SMALL_TILE) for wish in offered]
        _one_at_a_time(tiles)
        for tile in tiles:
            tile.clicked.connect(partial(self._try, attempt, tile.wish.value))
        refill(self._wishes.items, [Flow(tiles, gap=6)])
        self._show_untouched(tr("That is the copy as it stands. Pick what you want instead, and see."))

    def _try(self, attempt: Attempt, wish: int, *_: object) -> None:
        """One at a time, as a long game takes seconds. Of the clicks meanwhile, the last one counts."""
        self._wanted = self._next = attempt, wish
        self._wait(tr("The altered copy is being checked from its first step."))
        self._run_next()

    def _run_next(self) -> None:
        if self._forger and self._next and not self._is_busy:
            work = partial(self._forger.attempt, *self._next, self._progress)
            self._next, self._is_busy = None, True
            in_background(self, work, self._done, self._refused)

    def _done(self, result: Result) -> None:
        self._is_busy = False
        if self._wanted == (result.attempt, result.wish):
            self._next = None
            self._show_ruling(result)
        self._run_next()

    def _show_ruling(self, result: Result) -> None:
        ruling = ruling_on(self._table, result)
        is_refused = ruling.tone is Tone.BAD
        finding = Panel("plain")
        column(Label(ruling.finding, bold=True, wrap=True), on=finding, pad=10)
        parts = [
            Label(ruling.deed, 13, theme.MIST, wrap=True),
            _heading(Icon.SHIELD_BROKEN if is_refused else Icon.WARNING, ruling.verdict, ruling.tone),
            finding,
            Label(ruling.meaning, wrap=True),
        ]
        self._show(parts + ([Label(ruling.caveat, 13, theme.LAMP, wrap=True)] if ruling.caveat else []))
        self._panel.dress("bad" if is_refused else "raised")

    def _show_untouched(self, text: str) -> None:
        self._show([_heading(Icon.SHIELD, tr("Fair"), Tone.GOOD), Label(text, colour=theme.MIST, wrap=True)])

    def _wait(self, text: str) -> None:
        self._show([Label(text, colour=theme.MIST, wrap=True)])
        self._bar.setValue(0)
        self._bar.show()

    def _refused(self, refusal: Refusal) -> None:
        self._is_busy = False
        self._show([Label(say(refusal.reason), colour=theme.BAD, wrap=True)])

    def _show(self, parts: list[QWidget]) -> None:
        self._bar.hide()
        self._panel.dress("raised")
        refill(self._ruling.items, parts)


def _one_at_a_time(buttons: Sequence[Button]) -> None:
    """In a `QButtonGroup`, Tab would reach only one of them."""

    def mark(chosen: Button, *_: object) -> None:
        for button in buttons:
            button.setChecked(button is chosen)

    for button in buttons:
        button.setCheckable(True)
        button.clicked.connect(partial(mark, button))


def _heading(shape: Icon, verdict: str, tone: Tone) -> QWidget:
    whole, colour = QWidget(), theme.TONES[tone]
    words = column(caption(tr("The verifier says")), Label(verdict, 24, colour, display=True), gap=0)
    row(sign(shape, colour, 42), (words, 1), on=whole, gap=10)
    return whole


class _WishTile(Button):
    """A picture above its name."""

    def __init__(self, wish: Wish, size: QSize) -> None:
        super().__init__(wish.label)
        self.wish, self._size = wish, size

    def sizeHint(self) -> QSize:
        return self._size

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, label = grown(QRectF(self.rect()), -1), self.wish.label
        side = whole.height() - 42
        edge = theme.LAMP if self.hasFocus() else theme.BAD if self.isChecked() else theme.RAISED
        with painting(self) as painter:
            box(painter, whole, theme.RAISED if self.underMouse() else theme.SLATE, 10, pen(edge, 2))
            _paint_art(painter, QRectF(whole.center().x() - side / 2, 8, side, side), self.wish.art)
            below, flags = whole.adjusted(3, side + 8, -3, -2), CENTRE | Qt.TextFlag.TextWordWrap
            for size in range(theme.BODY if self._size == _TILE else theme.SMALL - 1, 7, -1):
                painter.setFont(theme.font(size, bold=True))
                if below.contains(painter.boundingRect(below, flags, label)):
                    break
            painter.setPen(theme.PAPER)
            painter.drawText(below, flags, label)


def _paint_art(painter: QPainter, rect: QRectF, art: str) -> None:
    if icon := art.partition("table/icon-")[2]:
        paint_icon(painter, rect, Icon[icon.upper()], theme.LAMP)
    else:
        paint_figure(painter, rect, Figure((100, 100), (Sprite(art, (50, 50), (100, 100)),)))
