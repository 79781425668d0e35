"""A scrolling column of short lines, for the story and the chat."""

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QResizeEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextImageFormat,
)
from PySide6.QtWidgets import QTextEdit

from gui import theme
from gui.art.canvas import picture
from gui.art.pieces import paint_badge
from rules.game import Seat

LINES = 400
_BADGE = 12


class Journal(QTextEdit):
    """Keeps its newest line in view, unless the reader has scrolled back."""

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setReadOnly(True)
        self.setFont(theme.font(13))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(40)
        self.document().setMaximumBlockCount(LINES)
        self.document().setDocumentMargin(0)
        self._following = True
        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.verticalScrollBar().rangeChanged.connect(self._grew)

    def sizeHint(self) -> QSize:
        return QSize(200, 60)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFont(theme.font(max(13, min(20, self.width() // 20))))
        super().resizeEvent(event)

    def add(
        self,
        text: str,
        colour: str = theme.PAPER,
        *,
        seat: Seat | None = None,
        speaker: str = "",
        gap: int = 3,
    ) -> None:
        """Append a line, after a seat's badge and a speaker's name if they are given."""
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        block = QTextBlockFormat()
        block.setTopMargin(gap)
        block.setLeftMargin(_BADGE + 5)
        block.setTextIndent(0 if seat is None else -_BADGE - 5)
        block.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        if self.document().isEmpty():
            cursor.setBlockFormat(block)
        else:
            cursor.insertBlock(block)
        if seat is not None:
            cursor.insertImage(self._badge(seat))
        style = QTextCharFormat()
        if speaker:
            style.setForeground(QColor(theme.LAMP))
            cursor.insertText(f"{speaker}: ", style)
        style.setForeground(QColor(colour))
        cursor.insertText(text, style)

    def _badge(self, seat: Seat) -> QTextImageFormat:
        name, kind = QUrl(f"badge:{seat}"), QTextDocument.ResourceType.ImageResource
        size = QSize(_BADGE + 5, _BADGE)
        art = picture(
            size, self.devicePixelRatioF(), lambda p, rect: paint_badge(p, rect.adjusted(0, 0, -5, 0), seat)
        )
        self.document().addResource(kind, name, art)
        image = QTextImageFormat()
        image.setName(name.toString())
        image.setWidth(size.width())
        image.setHeight(size.height())
        image.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        return image

    def _scrolled(self, value: int) -> None:
        self._following = value >= self.verticalScrollBar().maximum() - 4

    def _grew(self, _: int, maximum: int) -> None:
        if self._following:
            self.verticalScrollBar().setValue(maximum)
