"""Raw values, as text to scroll through and copy."""

from collections.abc import Iterable

from PySide6.QtGui import QFontDatabase, QTextOption
from PySide6.QtWidgets import QPlainTextEdit

from gui import theme
from present.proof import Value
from present.words import tr

__all__ = ["RawValues"]


class RawValues(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True)
        self.setAccessibleName(tr("Raw values"))
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        fixed.setPixelSize(theme.SMALL)
        self.setFont(fixed)

    def list(self, values: Iterable[Value]) -> None:
        lines = (f"{label}\n{text}" if text else f"\n— {label}" for label, text in values)
        self.setPlainText("\n".join(lines).lstrip())
