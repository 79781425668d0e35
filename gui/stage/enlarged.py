"""Shows a widget that was made for a desk as large as the stage needs it."""

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gui.widgets.basic import Picture

__all__ = ["Enlarged"]


class Enlarged(Picture):
    def __init__(self, widget: QWidget, width: int) -> None:
        """The widget is laid out at this width, and must not change."""
        super().__init__(self._paint_widget)
        self._widget, self._width = widget, width
        self.setAccessibleName(widget.accessibleName())
        widget.setParent(self)
        widget.hide()
        widget.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)

    def _paint_widget(self, painter: QPainter, rect: QRectF) -> None:
        scale = rect.width() / self._width
        self._widget.resize(self._width, round(rect.height() / scale))
        painter.scale(scale, scale)
        self._widget.render(painter, QPoint(), renderFlags=QWidget.RenderFlag.DrawChildren)
