"""Labels, buttons, fields, panels and pictures in the theme's dress."""

from collections.abc import Callable
from enum import StrEnum
from typing import Literal
from unicodedata import bidirectional

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QIcon,
    QKeyEvent,
    QPaintEvent,
    QPalette,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QFrame,
    QLabel,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QStyle,
    QStyleOptionButton,
    QWidget,
)

from gui import theme
from gui.art.canvas import CENTRE, Paint, painting, picture
from gui.art.icons import Icon, icon, paint_icon
from gui.art.pieces import paint_badge
from gui.widgets.tooltips import plain_tip
from rules.game import Seat

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def shrunk(font: QFont, text: str, width: int, least: int) -> QFont:
    """The largest size of a font, down to `least` pixels, at which a text is no wider than this."""
    font = QFont(font)
    while font.pixelSize() > least and QFontMetrics(font).horizontalAdvance(text) >= width:
        font.setPixelSize(font.pixelSize() - 1)
    return font


class Label(QLabel):
    """Plain text, wrapped over several lines if `wrap` is set."""

    def __init__(
        self,
        text: str = "",
        size: int = theme.BODY,
        colour: str = theme.PAPER,
        *,
        bold: bool = False,
        display: bool = False,
        wrap: bool = False,
        centred: bool = False,
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setFont(theme.font(size, bold=bold, display=display))
        self.set_colour(colour)
        self.setWordWrap(wrap)
        if wrap:
            self.setMinimumWidth(1)  # One endless word must not widen the window.
        if centred:
            self.setAlignment(CENTRE)

    def setText(self, text: str) -> None:
        # Qt would lay out a whole sentence from the right if it began with an Arabic or Hebrew name.
        from_the_right = any(bidirectional(character) in ("R", "AL") for character in text)
        super().setText("\u200e" + text if from_the_right else text)

    def set_colour(self, colour: str) -> None:
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.WindowText, QColor(colour))
        self.setPalette(palette)


class Line(Label):
    """One line that is cut short where it would not fit, and then shown whole in a tooltip."""

    def minimumSizeHint(self) -> QSize:
        return QSize(20, self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.text()) + 2, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        self.setToolTip("" if shown == self.text() else plain_tip(self.text()))
        with painting(self) as painter:
            painter.drawText(self.rect(), self.alignment() | Qt.AlignmentFlag.AlignAbsolute, shown)


class Headline(Line):
    """Is set smaller before it is cut short, so that a long name does not push the verb out."""

    def __init__(self, text: str, size: int) -> None:
        super().__init__(text, size, theme.LAMP, display=True)
        self._full = self.font()
        self.setFixedHeight(self.fontMetrics().height())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def setText(self, text: str) -> None:
        super().setText(text)
        if self.isVisible():
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self.setFont(shrunk(self._full, self.text(), self.width(), theme.LEAD))


def caption(text: str) -> Label:
    """The small heading of a panel."""
    label = Line(text, theme.SMALL, theme.MIST, bold=True)
    font = label.font()
    font.setCapitalization(font.Capitalization.AllUppercase)
    font.setLetterSpacing(font.SpacingType.AbsoluteSpacing, 1.1)
    label.setFont(font)
    return label


def _restyle(widget: QWidget, selector: str, value: str) -> None:
    """The style sheet does not notice by itself that a property has changed."""
    if widget.property(selector) != value:
        widget.setProperty(selector, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


class Kind(StrEnum):
    PLAIN = "plain"
    ACT = "act"
    QUIET = "quiet"
    DANGER = "danger"
    CHIP = "chip"


_INKS = {Kind.ACT: theme.NIGHT, Kind.QUIET: theme.MIST, Kind.CHIP: theme.MIST}


class Button(QPushButton):
    """Answers to Enter as well as Space, and leaves the focus where it is when clicked.

    With `bare`, only the icon is shown, and the text becomes its tooltip and accessible name.
    """

    def __init__(
        self,
        text: str,
        then: Callable[[], object] | None = None,
        kind: Kind = Kind.PLAIN,
        shape: Icon | None = None,
        *,
        bare: bool = False,
    ) -> None:
        super().__init__()
        self._bare = bare
        self.setProperty("kind", kind.value)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setIconSize(QSize(18, 18))
        self.relabel(text, shape)
        if then:
            self.clicked.connect(lambda: then())

    def relabel(self, text: str, shape: Icon | None = None, colour: str | None = None) -> None:
        self._shape = shape
        self.setAccessibleName(text)
        if self._bare:
            self.setToolTip(plain_tip(text))
        else:
            self.setText((" " if shape else "") + text.replace("&", "&&"))
        if shape:
            self.setIcon(icon(shape, colour or self._ink))

    def abridge(self, bare: bool) -> None:
        """Show only the icon, or the text too."""
        if bare != self._bare:
            self._bare = bare
            self.setText("")
            self.setToolTip("")
            self.relabel(self.accessibleName(), self._shape)

    @property
    def _ink(self) -> str:
        return _INKS.get(self.property("kind"), theme.PAPER)

    def dress(self, kind: Kind) -> None:
        """An icon takes the new ink at the next `relabel`."""
        _restyle(self, "kind", kind.value)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(90, 1000))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Short of room, as in a small window and a long-winded language, lose icon, size, then letters."""
        if self._bare or self.width() >= self.sizeHint().width():
            super().paintEvent(event)
            return
        blank, text, room = QStyleOptionButton(), self.accessibleName(), self.width() - 14
        self.initStyleOption(blank)
        blank.icon, blank.text = QIcon(), ""
        with painting(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, blank, painter, self)
            painter.setFont(shrunk(self.font(), text, room, theme.SMALL - 1))
            painter.setPen(QColor(self._ink if self.isEnabled() else theme.DIM))
            shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
            painter.drawText(self.rect(), CENTRE, shown)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


class Field(QLineEdit):
    """A line to type in, which takes no more than `limit` characters however much is pasted."""

    def __init__(self, name: str, limit: int, placeholder: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMaxLength(limit)
        self.setAcceptDrops(False)  # A dropped record is for the window.
        self.setPlaceholderText(placeholder)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (*ENTER, Qt.Key.Key_Backspace):
            event.accept()  # These would otherwise go on to confirm or undo a move.


Dress = Literal["plain", "raised", "vacant", "sheet", "note", "act", "bad"]


class Panel(QFrame):
    def __init__(self, dress: Dress = "plain") -> None:
        super().__init__()
        self.setProperty("panel", dress)

    def dress(self, dress: Dress) -> None:
        _restyle(self, "panel", dress)


class Picture(QWidget):
    """Vector art, painted again only when its size or the screen's density changes."""

    def __init__(self, paint: Paint, width: int | None = None, height: int | None = None) -> None:
        super().__init__()
        self._paint = paint
        self._cached: tuple[QSize, float, QPixmap] | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        if width:
            self.setFixedWidth(width)
        if height:
            self.setFixedHeight(height)

    def redraw(self, paint: Paint | None = None) -> None:
        self._paint = paint or self._paint
        self._cached = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            size, density = self.size(), painter.deviceTransform().m11()  # The stage enlarges widgets too.
            if not self._cached or self._cached[:2] != (size, density):
                self._cached = (size, density, picture(size, density, self._paint))
            painter.drawPixmap(0, 0, self._cached[2])


def badge(seat: Seat, size: int = 24) -> Picture:
    return Picture(lambda painter, rect: paint_badge(painter, rect, seat), size, size)


def sign(shape: Icon, colour: str = theme.MIST, size: int = 18) -> Picture:
    return Picture(lambda painter, rect: paint_icon(painter, rect, shape, colour), size, size)
