"""Which of the game's keys was pressed, on any keyboard layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

__all__ = ["is_undo", "key_of"]

_DIGITS = "1234567890"
_LAST_LATIN = 0x24F


def _row(first: int, caps: str) -> dict[int, str]:
    return dict(enumerate(caps, start=first))


# What a US keyboard has at each place: by PC scan code, and by the Mac's key code, which is a place too.
_PC = _row(2, _DIGITS + "-") | _row(16, "QWERTYUIOP") | _row(30, "ASDFGHJKL") | _row(44, "ZXCVBNM")
_MAC = _row(0, "ASDFHGZXCV") | _row(11, "BQWERYT123465=97-80]OU[IP") | _row(37, "LJ'K;\\,/NM")
_XKB_OFFSET = 8


def key_of(event: QKeyEvent) -> int:
    """The key as the layout names it, but by its place where the layout hides or lacks what we need.

    Latin letters keep their names wherever they lie, so that H is the key marked H.
    """
    key, cap = event.key(), _us_cap(event)
    if not cap or key >= Qt.Key.Key_Escape or Qt.Key.Key_0 <= key <= Qt.Key.Key_9:
        return key
    plain = not event.modifiers() & Qt.KeyboardModifier.ShiftModifier
    # AZERTY's minus is on the 6, so the bracket beside its 0 stands in for it.
    on_digit_row = cap in _DIGITS or (cap == "-" and key == Qt.Key.Key_ParenRight)
    return ord(cap) if (plain and on_digit_row) or (cap.isalpha() and key > _LAST_LATIN) else key


def is_undo(event: QKeyEvent) -> bool:
    return QKeyEvent(event.type(), key_of(event), event.modifiers()).matches(QKeySequence.StandardKey.Undo)


def _us_cap(event: QKeyEvent) -> str | None:
    if sys.platform == "darwin":
        return _MAC.get(event.nativeVirtualKey())
    return _PC.get(event.nativeScanCode() - (0 if sys.platform == "win32" else _XKB_OFFSET))
