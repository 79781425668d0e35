"""The seats of a table of Colditz, each with what it holds."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent

from gui import theme
from gui.art.canvas import LEFT, around, box, grown, painting, pen, write
from gui.art.icons import paint_icon
from gui.art.pieces import paint_badge
from gui.board import Scene
from gui.colditz.art.emblems import paint_emblem
from gui.table.seats import MARKS, Density, SeatCard, Seats
from gui.widgets.tooltips import plain_tip
from present.colditz import holdings
from present.colditz.emblems import Emblem
from present.colditz.holdings import Holding
from present.screen import Mark, SeatStatus, Tone
from rules.colditz.state import ESCAPES_TO_WIN, Off, State
from rules.game import Seat

__all__ = ["Holdings"]

_CHIP, _SIGN, _GAP, _TEXT = 18, 14, 3, 11
_GROUNDS = {Tone.NOTE: theme.PARCHMENT, Tone.GOOD: theme.GOOD, Tone.BAD: theme.BAD, Tone.QUIET: theme.MIST}


def _width(text: str, size: int = _TEXT) -> float:
    return QFontMetricsF(theme.font(size, bold=True)).horizontalAdvance(text)


def _chip_width(text: str) -> float:
    return _SIGN + 6 + (_width(text) + 4 if text else 0)


def _fitting(held: Sequence[Holding], room: float) -> list[str]:
    """Words where there is room, and from the last chip backwards mere counts where there is not."""
    texts = [one.label for one in held]
    for index in reversed(range(len(held))):
        if sum(_chip_width(text) + _GAP for text in texts) > room:
            texts[index] = str(held[index].number) if held[index].number > 1 else ""
    return texts


class HoldingsCard(SeatCard):
    def __init__(self) -> None:
        super().__init__()
        self.held: Sequence[Holding] = ()
        self._escaped: int | None = None

    def present(self, scene: Scene[State], seat: Seat) -> None:
        state = scene.state
        self.held = tuple(holdings.at_a_glance(state, seat))
        self._escaped = state.count(seat, Off.ESCAPED) if state.players[seat].pows else None
        self.setAccessibleDescription(holdings.summary(state, seat, scene.names[seat]))
        self._explain()

    def show_facts(self, facts: SeatStatus) -> None:
        super().show_facts(facts)
        self._explain()

    def _explain(self) -> None:
        self.setToolTip(plain_tip(f"{self.accessibleName()}\n{self.accessibleDescription()}"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (facts := self._facts):
            return
        rect = grown(QRectF(0, 0, self.width() / self._scale, self.height() / self._scale), -0.75)
        is_low = self._density is Density.ONE_LINE
        top = QRectF(7, rect.center().y() - 9 if is_low else 2, rect.width() - 11, 18)
        with painting(self) as painter:
            painter.scale(self._scale, self._scale)
            edge = pen(theme.TONES[facts.turn], 1.5) if facts.turn else pen(theme.SLATE)
            box(painter, rect, theme.RAISED if facts.turn else theme.INK, 9, edge)
            paint_badge(painter, around(QPointF(top.left() + 7, top.center().y()), 14), facts.badge)
            top.setLeft(top.left() + 19)
            top.setRight(self._paint_flags(painter, top))
            if is_low:
                self._paint_chips(painter, top.adjusted(62, 0, 0, 0))
                top.setWidth(60)
            else:
                self._paint_chips(painter, QRectF(5, rect.bottom() - _CHIP - 2.5, rect.width() - 7, _CHIP))
            self._paint_name(painter, top, facts)

    def _paint_name(self, painter: QPainter, rect: QRectF, facts: SeatStatus) -> None:
        if facts.mark and (facts.mark is not Mark.BOT or self._density is not Density.ONE_LINE):
            paint_icon(painter, around(QPointF(rect.right() - 8, rect.center().y()), 14), *MARKS[facts.mark])
            rect = rect.adjusted(0, 0, -18, 0)
        write(painter, rect, facts.name, 13, align=LEFT, bold=True)
        rest = rect.adjusted(_width(facts.name, 13) + 6, 1, 0, 0)
        fits = [
            text for text in (facts.summary, facts.summary.partition(" · ")[0]) if _width(text) < rest.width()
        ]
        if fits:
            write(painter, rest, fits[0], _TEXT, theme.TONES[facts.tone], align=LEFT)

    def _paint_flags(self, painter: QPainter, rect: QRectF) -> float:
        """One for each escape that a win takes. Returns where they begin."""
        if self._escaped is None:
            return rect.right()
        count = max(ESCAPES_TO_WIN, self._escaped)
        for index in range(count):
            disc = around(QPointF(rect.right() - 17 * (count - index) + 9, rect.center().y()), 15)
            is_out = index < self._escaped
            box(painter, disc, theme.GOOD if is_out else None, 7.5, None if is_out else pen(theme.LINE))
            paint_emblem(painter, grown(disc, -2.5), Emblem.FLAG, theme.NIGHT if is_out else theme.DIM, 2.6)
        return rect.right() - 17 * count

    def _paint_chips(self, painter: QPainter, rect: QRectF) -> None:
        texts = _fitting(self.held, rect.width())
        squeeze = min(1.0, rect.width() / max(1.0, sum(_chip_width(text) + _GAP for text in texts)))
        painter.save()
        painter.translate(rect.left(), rect.center().y())
        painter.scale(squeeze, squeeze)
        for one, text in zip(self.held, texts, strict=True):
            chip, is_quiet = QRectF(0, -_CHIP / 2, _chip_width(text), _CHIP), one.tone is Tone.QUIET
            ink = theme.PAPER if is_quiet else theme.NIGHT
            box(painter, chip, theme.LINE if is_quiet else _GROUNDS[one.tone], 6)
            paint_emblem(painter, around(QPointF(3 + _SIGN / 2, 0), _SIGN), one.emblem, ink, 2.5)
            write(painter, chip.adjusted(_SIGN + 6, 0, 4, 0), text, _TEXT, ink, align=LEFT, bold=True)
            painter.translate(chip.width() + _GAP, 0)
        painter.restore()


class Holdings(Seats):
    def __init__(self, scene: Scene[State]) -> None:
        self.cards = [HoldingsCard() for _ in scene.names]
        super().__init__(len(self.cards), compact=True, cards=self.cards)
        self.present(scene)

    def present(self, scene: Scene[State]) -> None:
        for seat, card in enumerate(self.cards):
            card.present(scene, seat)
