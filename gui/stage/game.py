"""The stage during a game: the board, whose turn it is, the clock and the last few lines."""

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.canvas import LEFT, around, box, painting
from gui.art.lettering import write_wrapped
from gui.art.pieces import paint_badge
from gui.guided import GuidedBoard
from gui.look import find_look
from gui.settings import Pace, Settings
from gui.sound import Speaker
from gui.stage.enlarged import Enlarged
from gui.stage.telling import Telling
from gui.stage.units import in_units, scale_of
from gui.table.clock import Dial
from gui.table.director import Director
from gui.table.ending import standings
from gui.table.seats import Seats
from p2p.updates import Table
from present.proof import story_of, winners_cards
from present.screen import Screen, Tone

__all__ = ["GameView"]

_EDGE, _HEAD, _SIDE = 12, 72, 290
_STORY_SIZE = 21
_ENDING_WIDTH = 720
_SEAT_SCALE = 1.45
_ENDING_MS = 20_000
"""For so long the ending is up, before the story of the winner's cards is told again."""


class GameView(QWidget):
    changed = Signal()

    def __init__(self, table: Table, settings: Settings, speaker: Speaker) -> None:
        super().__init__()
        self.director = Director(table, settings, None, watching=True)
        self.board = self.director.board
        panels = self.board.panels if isinstance(self.board, GuidedBoard) else None
        self._seats = panels.seats if panels else Seats(len(table.charter.seats), compact=True)
        self._head = panels.head if panels else None
        self._dial = Dial()
        self._ending: QWidget | None = None
        self._ended_as: object = None
        self._settings = settings
        self.telling = Telling()
        self._revealed: object = None
        self._is_first_telling = False
        self._interval = QTimer(self, singleShot=True, interval=_ENDING_MS)
        self._interval.timeout.connect(self._tell)
        self.telling.finished.connect(self._told)
        for child in filter(None, (self.board, self._head, self._seats, self._dial, self.telling)):
            child.setParent(self)
        self.telling.hide()
        self.board.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.board.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        timeline = self.board.timeline
        timeline.moved_on.connect(lambda: speaker.play(timeline.noise) if timeline.noise else None)
        self.director.changed.connect(self._refresh)

    @property
    def headline(self) -> str:
        screen = self.director.screen
        banner = next((banner.text for banner in screen.status.banners), "")
        return screen.status.result or screen.status.notice or banner or screen.prompt.text

    @property
    def is_busy(self) -> bool:
        """Whether it is in the middle of something that should not be cut short."""
        is_unhurried = self._settings.pace is not Pace.INSTANT
        return self.board.timeline.running or (self._is_first_telling and is_unhurried)

    def _refresh(self) -> None:
        status, table = self.director.screen.status, self.director.table
        self._seats.refresh(status.seats)
        self._dial.draw(status.clock)
        self.setAccessibleName(self.headline)
        if status.result and not table.cheats and dict(table.opened) != self._ended_as:
            self._ended_as = dict(table.opened)
            ending = find_look(table.charter.game).ending(table) or standings(table)
            self._show_ending(Enlarged(ending, _ENDING_WIDTH))
        reveal = self.director.screen.reveal
        if reveal and reveal.dismiss != self._revealed:
            self._revealed, self._is_first_telling = reveal.dismiss, True
            self._tell()
        elif self.telling.chapter and (table.cheats or not (reveal or status.result)):
            self.telling.tell(())  # A vote has voided the win, or there is worse news.
        self.update()
        self.changed.emit()

    def _tell(self) -> None:
        table = self.director.table
        stories = (story_of(table, topic.subject) for topic in winners_cards(table) if not table.cheats)
        self._interval.stop()
        if told := [story for story in stories if story]:
            self.telling.tell(told)
            self._arrange()

    def _told(self) -> None:
        self._is_first_telling = False
        if self._ending:
            self._interval.start()
        self._arrange()
        self.changed.emit()

    def _show_ending(self, ending: QWidget) -> None:
        if self._ending:
            self._ending.deleteLater()
        self._ending = ending
        ending.setParent(self)
        if not self.telling.chapter:
            self._interval.start()
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """While a story is told, a game that goes on does so in the corner."""
        scale = scale_of(self.size())
        edge, head, side = (round(length * scale) for length in (_EDGE, _HEAD, _SIDE))
        left = self.width() - edge - side
        for widget in filter(None, (self.board, self._ending, self.telling)):
            widget.setGeometry(edge, head, left - 2 * edge, self.height() - head - edge)
        if isinstance(self.board, GuidedBoard):
            self.board.dress_for_stage(scale)
        top = head
        if self._head:
            self._head.setGeometry(left, head, side, self._head.height())
            top += self._head.height() + edge // 2
        self._seats.fit(round(self.height() * 0.56), scale * _SEAT_SCALE)
        self._seats.setGeometry(left, top, side, self._seats.sizeHint().height())
        self._dial.setFixedSize(head - edge, head - edge)
        self._dial.move(self.width() - head, edge // 2)
        is_telling = self.telling.chapter is not None
        if is_telling:
            top = self._seats.geometry().bottom() + edge
            self.board.setGeometry(left, top, side, min(side, self.height() - top - edge))
        self.telling.setVisible(is_telling)
        self.board.setVisible(not self._ending)
        if self._ending:
            self._ending.setVisible(not is_telling)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        screen = self.director.screen
        with painting(self) as painter:
            whole = in_units(painter, self.size())
            head = QRectF(_EDGE + 6, 0, whole.width() - _HEAD - 2 * _EDGE, _HEAD)
            if screen.prompt.seat is not None and self.headline == screen.prompt.text:
                badge = screen.scene.badge(screen.prompt.seat)
                paint_badge(painter, around(QPointF(head.left() + 22, head.center().y()), 44), badge)
                head.adjust(58, 0, 0, 0)
            colour = theme.BAD if screen.status.notice else theme.LAMP
            write_wrapped(painter, head, self.headline, 42, colour, LEFT, display=True)
            above = self.board if self.telling.chapter and not self._ending else self._seats
            top = above.geometry().bottom() / scale_of(self.size()) + _EDGE
            corner = whole.bottomRight() - QPointF(_EDGE, _EDGE)
            _paint_story(painter, QRectF(QPointF(corner.x() - _SIDE, top), corner), screen)


def _paint_story(painter: QPainter, rect: QRectF, screen: Screen) -> None:
    """As many of the latest lines as fit, the newest at the bottom."""
    if rect.height() < 2 * _STORY_SIZE:
        return
    box(painter, rect, theme.INK, theme.RADIUS)
    room, font = rect.adjusted(14, 10, -12, -10), theme.font(_STORY_SIZE)
    flags = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap
    painter.setFont(font)
    for age, line in enumerate(reversed(screen.story)):
        height = QFontMetricsF(font).boundingRect(room, flags, line.text).height()
        if height > room.height():
            break
        colour = theme.MIST if age and line.tone is Tone.PLAIN else theme.TONES[line.tone]
        painter.setPen(theme.tint(colour, 1))
        painter.drawText(room, flags, line.text)
        room.setBottom(room.bottom() - height - 9)
