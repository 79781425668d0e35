"""The look of the window: a prison at night. Every colour, gap and typeface of the frame is chosen here."""

from functools import cache
from pathlib import Path

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from present.screen import Tone

NIGHT = "#0a111f"
INK = "#101a2d"
SLATE = "#19263e"
RAISED = "#253654"
LINE = "#33476b"
DIM = "#647594"
MIST = "#9eadc8"
PAPER = "#eef2f9"
LAMP = "#ffd98a"
PARCHMENT = "#f4e8cb"
ACT = "#ff8a2b"
"""Means "act now", and nothing else."""
GOOD = "#62d3a4"
PINE = "#17724e"
"""`GOOD`, on parchment."""
BAD = "#ff7b82"
TONES = {Tone.PLAIN: PAPER, Tone.QUIET: MIST, Tone.ACT: ACT, Tone.NOTE: LAMP, Tone.GOOD: GOOD, Tone.BAD: BAD}
SEATS = ("#5db4f5", "#f585ab", "#74d491", "#eed862", "#b298f7", "#d5e0ec")
MORE_SEATS = ("#f0705f", "#4fd6d0", "#e383ee", "#8a96ff", "#b9e35a", "#c9a27a")
"""For a party of more than six."""

GAP = 8
PAD = 16
RADIUS = 12

SMALL = 12
BODY = 14
LEAD = 17
HEADING = 22

_DISPLAY = ["Georgia", "Noto Serif", "DejaVu Serif"]
_ART = (Path(__file__).parent / "art").as_posix()


def tint(colour: str | QColor, opacity: float) -> QColor:
    tinted = QColor(colour)
    tinted.setAlphaF(min(1.0, max(0.0, opacity)))
    return tinted


@cache
def font(size: int = BODY, *, bold: bool = False, display: bool = False) -> QFont:
    """The system's own face, or the serif one for headings. The size is in pixels."""
    chosen = QFont(QApplication.font())
    if display:
        chosen.setFamilies(_DISPLAY)
        chosen.setStyleHint(QFont.StyleHint.Serif)
    chosen.setPixelSize(size)
    chosen.setBold(bold or display)
    return chosen


_STYLE = f"""
QToolTip {{ background: {PARCHMENT}; color: {INK}; border: none; padding: 5px; }}
QFrame[panel="plain"] {{ background: {INK}; border: 1px solid {SLATE}; border-radius: {RADIUS}px; }}
QFrame[panel="raised"] {{ background: {SLATE}; border: 1px solid {RAISED}; border-radius: {RADIUS}px; }}
QFrame[panel="vacant"] {{ border: 1px dashed {RAISED}; border-radius: {RADIUS}px; }}
QFrame[panel="sheet"] {{ background: {INK}; border: 1px solid {LINE}; border-radius: 16px; }}
QFrame[panel="note"] {{ background: {PARCHMENT}; border-radius: {RADIUS}px; }}
QFrame[panel="act"] {{ background: #2c2526; border: 1px solid {ACT}; border-radius: {RADIUS}px; }}
QFrame[panel="bad"] {{ background: #33202f; border: 1px solid {BAD}; border-radius: {RADIUS}px; }}

QPushButton {{
    background: {RAISED}; color: {PAPER}; border: 2px solid transparent; border-radius: 9px;
    padding: 6px 13px; font-weight: 600; outline: none;
}}
QPushButton:hover {{ background: {LINE}; }}
QPushButton:pressed {{ background: {SLATE}; }}
QPushButton[kind="act"] {{ background: {ACT}; color: #211000; }}
QPushButton[kind="act"]:hover {{ background: #ffa355; }}
QPushButton[kind="act"]:pressed {{ background: #e2741a; }}
QPushButton[kind="danger"] {{ background: #55293a; color: #ffd3d6; }}
QPushButton[kind="danger"]:hover {{ background: #73334a; }}
QPushButton[kind="quiet"] {{ background: transparent; color: {MIST}; padding: 6px 8px; }}
QPushButton[kind="quiet"]:hover, QPushButton[kind="quiet"]:checked {{ background: {RAISED}; color: {PAPER}; }}
QPushButton[kind="chip"] {{
    background: {SLATE}; color: {MIST}; font-size: {SMALL}px; font-weight: 400; padding: 2px 6px;
}}
QPushButton[kind="chip"]:hover, QPushButton[kind="chip"]:checked {{
    background: {LINE}; color: {PAPER}; }}
QPushButton[kind]:disabled {{ background: rgba(100, 117, 148, 28); color: {DIM}; }}
QPushButton[kind]:focus {{ border-color: {LAMP}; }}

QLineEdit, QComboBox, QSpinBox {{
    background: {NIGHT}; color: {PAPER}; border: 1px solid {LINE}; border-radius: 8px; padding: 6px 10px;
    selection-background-color: {LINE}; selection-color: {PAPER}; placeholder-text-color: {DIM};
}}
QLineEdit:focus, QComboBox:focus, QSpinBox:focus {{ border-color: {LAMP}; }}
QLineEdit:disabled, QComboBox:disabled, QSpinBox:disabled {{
    background: transparent; border-color: {RAISED}; color: {MIST};
}}
QComboBox {{ combobox-popup: 0; }}
QComboBox::drop-down {{ border: none; width: 26px; }}
QComboBox::down-arrow, QSpinBox::down-arrow {{ image: url("{_ART}/down.svg"); width: 12px; height: 12px; }}
QSpinBox::up-arrow {{ image: url("{_ART}/up.svg"); width: 12px; height: 12px; }}
QSpinBox::up-button, QSpinBox::down-button {{ border: none; width: 26px; }}
QComboBox::down-arrow:disabled, QSpinBox::down-arrow:disabled, QSpinBox::up-arrow:disabled {{ image: none; }}
QComboBox QAbstractItemView {{ background: {SLATE}; border: 1px solid {LINE}; }}
QCheckBox {{ spacing: 9px; outline: none; }}
QCheckBox:focus {{ color: {LAMP}; }}
QCheckBox::indicator {{
    width: 18px; height: 18px; border: 1px solid {DIM}; border-radius: 5px; background: {NIGHT};
}}
QCheckBox::indicator:checked {{ image: url("{_ART}/tick.svg"); }}

QTextEdit, QPlainTextEdit, QListView, QScrollArea {{ background: transparent; border: none; outline: none; }}
QListView::item {{ padding: 5px; border-radius: 6px; }}
QListView::item:selected {{ background: {RAISED}; color: {LAMP}; }}
QScrollBar {{ background: transparent; border: none; }}
QScrollBar:vertical {{ width: 10px; }}
QScrollBar:horizontal {{ height: 10px; }}
QScrollBar::handle {{ background: {LINE}; border-radius: 3px; margin: 2px; min-height: 28px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QSlider {{ min-height: 22px; }}
QSlider::groove:horizontal {{ height: 6px; background: {RAISED}; border-radius: 3px; }}
QSlider::sub-page:horizontal {{ background: {LAMP}; border-radius: 3px; }}
QSlider::handle:horizontal {{ background: {PAPER}; width: 18px; margin: -6px 0; border-radius: 9px; }}
QSlider::handle:horizontal:focus {{ background: {LAMP}; }}
QFileDialog QToolButton {{ background: {MIST}; border-radius: 5px; padding: 3px; }}
QProgressBar {{ background: {RAISED}; border: none; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {LAMP}; border-radius: 3px; }}
"""


def apply(app: QApplication) -> None:
    if app.styleSheet() == _STYLE:
        return
    app.setStyle("Fusion")
    palette = QPalette(QColor(RAISED), QColor(NIGHT))
    role = QPalette.ColorRole
    for part, colour in (
        (role.WindowText, PAPER),
        (role.Text, PAPER),
        (role.ButtonText, PAPER),
        (role.Base, INK),
        (role.Highlight, LINE),
        (role.HighlightedText, PAPER),
        (role.PlaceholderText, DIM),
    ):
        palette.setColor(part, QColor(colour))
    app.setPalette(palette)
    app.setFont(font())
    app.setStyleSheet(_STYLE)
