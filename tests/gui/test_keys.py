"""The game's keys on other layouts, with the codes that each system gives Qt."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent

from gui.keys import key_of
from tests.gui.colditz import staging as castle
from tests.gui.driving import find, front, press
from tests.gui.staging import stage
from tests.rules.colditz import positions

PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
# Keys by their US caps, with their codes on Linux, Windows and macOS.
PLACES = {
    "1": (10, 0x02, 0x12),
    "2": (11, 0x03, 0x13),
    "5": (14, 0x06, 0x17),
    "6": (15, 0x07, 0x16),
    "0": (19, 0x0B, 0x1D),
    "-": (20, 0x0C, 0x1B),
    "E": (26, 0x12, 0x0E),
    "T": (28, 0x14, 0x11),
    "H": (43, 0x23, 0x04),
    "J": (44, 0x24, 0x26),
    "L": (46, 0x26, 0x25),
    "Z": (52, 0x2C, 0x06),
    "B": (56, 0x30, 0x0B),
    "M": (58, 0x32, 0x2E),
}


@pytest.fixture
def stroke(monkeypatch):
    def stroke(place, sign, modifiers=PLAIN, system="linux"):
        monkeypatch.setattr("gui.keys.sys", SimpleNamespace(platform=system))
        code = PLACES[place][("linux", "win32", "darwin").index(system)]
        native = (0, code) if system == "darwin" else (code, 0)
        return QKeyEvent(QEvent.Type.KeyPress, ord(sign.upper()), modifiers, *native, 0, sign)

    return stroke


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
@pytest.mark.parametrize(
    ("places", "signs", "modifiers", "meant"),
    [
        pytest.param("ETHLBM1", "уердиь1", PLAIN, "ETHLBM1", id="Russian"),
        pytest.param("ETH", "קאי", PLAIN, "ETH", id="Hebrew"),
        pytest.param("12560-M", "&é(-à),", PLAIN, "12560-,", id="AZERTY"),
        pytest.param("126", "126", SHIFT, "126", id="AZERTY with Shift"),
        pytest.param("HJ", "dh", PLAIN, "DH", id="Dvorak"),
        pytest.param("10", "+=", SHIFT, "+=", id="Swiss with Shift"),
    ],
)
def test_a_key_means_the_same_on_every_layout(stroke, system, places, signs, modifiers, meant):
    events = (stroke(place, sign, modifiers, system) for place, sign in zip(places, signs, strict=True))
    assert "".join(chr(key_of(event)) for event in events) == meant


def test_the_table_is_played_on_azerty_and_in_russian_while_the_chat_gets_what_was_typed(open_window, stroke):
    window = open_window()
    board = stage(window)
    window.room.chat.show()
    for place, sign in ("1&", "Tе", "Tе", "1&"):
        QCoreApplication.sendEvent(window.focusWidget(), stroke(place, sign))
    assert board.scene.draft.previous
    assert find(window, "Chat message").text() == "е&"
    board.setFocus()
    QCoreApplication.sendEvent(board, stroke("Z", "я", Qt.KeyboardModifier.ControlModifier))
    assert not board.scene.draft.previous


def test_the_castle_answers_to_russian_letters(open_window, stroke):
    window = open_window()
    castle.stage(window, positions.offering()[0])
    press(window, Qt.Key.Key_Escape)
    QCoreApplication.sendEvent(window.focusWidget(), stroke("L", "д"))
    assert front(window).accessibleName() == "Legend"
