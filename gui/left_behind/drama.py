"""The big moments: the capture, the escape, the call, the homecoming, lights out and a new round."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from gui import theme
from gui.art.canvas import NO_PEN, Colour, around, box, fade, glow, grown, pen, saved, write
from gui.art.lettering import write_wrapped
from gui.left_behind import plan
from gui.left_behind.figures import Mood, paint_guard, paint_prisoner
from gui.left_behind.layout import Layout
from gui.left_behind.marks import ALARM
from gui.timeline import span
from present.left_behind import turning_points
from present.story import actor
from present.words import tr
from rules.left_behind.events import RoundBegun
from rules.left_behind.state import State
from rules.left_behind.words import Told
from rules.phrases import Message, Phrase


def headline(code: Phrase | None) -> tuple[str, str]:
    """What a round's turning point is called, and its colour."""
    title, tone = turning_points.headline(code)
    return title, theme.TONES[tone]


def paint_rays(
    painter: QPainter, centre: QPointF, radius: float, colour: Colour, count: int, turn: float
) -> None:
    light = QRadialGradient(centre, radius)
    light.setColorAt(0, theme.tint(colour, 0.7))
    light.setColorAt(1, theme.tint(colour, 0))
    painter.setPen(NO_PEN)
    painter.setBrush(light)
    for ray in range(count):
        painter.drawPie(
            around(centre, 2 * radius), int(16 * (turn + 360 * ray / count)), 16 * min(40, 180 // count)
        )


def paint_cage(painter: QPainter, centre: QPointF) -> None:
    bars = [QLineF(x, -58, x, 46).translated(centre) for x in (-44, -22, 0, 22, 44)]
    rails = [QLineF(-48, y, 48, y).translated(centre) for y in (-58, 46)]
    for lines, width in ((bars, 3), (rails, 7)):
        for colour, extra in ((theme.NIGHT, 3), ("#c3cee2", 0)):
            painter.setPen(pen(colour, width + extra))
            painter.drawLines(lines)


def paint_friends(painter: QPainter, centre: QPointF, progress: float = 1) -> None:
    """The prisoner among the men he came back for, who jump up one by one."""
    for index, (x, y) in enumerate(((-48, -52), (48, -52), (-88, 8), (88, 8))):
        if size := span(progress, 0.08 + 0.07 * index, 0.2 + 0.07 * index):
            jump = 16 * abs(math.sin(progress * 5 * math.pi + index))
            paint_prisoner(painter, centre + QPointF(x, y - jump), 0.85 * size, Mood.GLAD)
    paint_prisoner(painter, centre, 1 + 0.3 * span(progress, 0, 0.15), Mood.GLAD)


def paint_event(
    painter: QPainter, layout: Layout, state: State, event: Message, progress: float, names: Sequence[str]
) -> None:
    """Over a plan on which the guards are drawn, and the prisoner is not."""
    strength = span(progress, 0, 0.12) - span(progress, 0.9, 1)
    if isinstance(event.detail, RoundBegun):
        title, colour = tr("Round {number}").format(number=event.detail.number), theme.LAMP
        middle = layout.arena.center().y()
    else:
        with layout.on_plan(painter):
            _paint_scene(painter, state, event.code, progress, strength)
        title, colour = headline(event.code)
        spot = layout.cell(state.prisoner).center().y()
        middle = spot + (200 if spot < layout.arena.center().y() else -200)
    band = around(QPointF(layout.arena.center().x(), middle), layout.arena.width(), 116)
    text = turning_points.meaning(event.code).format(name=names[actor(event) or 0])
    _paint_banner(painter, band, title, text, colour, strength)


def _paint_scene(painter: QPainter, state: State, code: Phrase, progress: float, strength: float) -> None:
    board = state.board
    here, walled = plan.centre(board, state.prisoner), grown(plan.floor(board), plan.RIM)
    dark = QRadialGradient(here, 260)
    dark.setColorAt(0.35, theme.tint("#03060d", 0.8 * strength if code is Told.LIGHTS_OUT else 0))
    dark.setColorAt(1, theme.tint("#03060d", (0.9 if code is Told.LIGHTS_OUT else 0.6) * strength))
    box(painter, walled, dark, 16)
    with saved(painter):
        painter.setClipRect(walled)
        painter.setOpacity(strength)
        if code is Told.CALLED:
            paint_rays(painter, here, 1100, ALARM, 4, -300 * progress)
        elif code in (Told.ESCAPED, Told.RETURNED):
            paint_rays(painter, here, 520, theme.LAMP, 12, -40 * progress)
        elif code is Told.CAUGHT:
            glow(painter, here, 210, ALARM, 0.8)
    match code:
        case Told.CAUGHT:
            shake = 7 * math.sin(60 * progress) * (1 - span(progress, 0.2, 0.6))
            aside = (1 if here.x() < walled.center().x() else -1) * 82 * span(progress, 0, 0.12)
            paint_guard(painter, here + QPointF(aside, 0), state.guards.index(state.prisoner))
            paint_prisoner(painter, here + QPointF(shake, 0), mood=Mood.AGHAST)
            with saved(painter):
                painter.setOpacity(span(progress, 0.05, 0.12))
                paint_cage(painter, here - QPointF(0, 170 * (1 - span(progress, 0.05, 0.2) ** 2)))
        case Told.ESCAPED:
            gone, jump = span(progress, 0.5, 0.85), 22 * abs(math.sin(progress * 6 * math.pi))
            with saved(painter):
                painter.setOpacity(1 - gone)
                away = (plan.way_out(board) or QPointF()) * 110 * gone
                paint_prisoner(painter, here + away - QPointF(0, jump), 1.15, Mood.GLAD)
        case Told.RETURNED:
            paint_friends(painter, here, progress)
        case Told.CALLED:
            paint_prisoner(painter, here, 1 + 0.3 * strength, Mood.GLAD)
        case _:
            with saved(painter):
                painter.setOpacity(1 - 0.8 * strength)
                paint_prisoner(painter, here, mood=Mood.AGHAST)
            for x in (-8.5, 8.5):
                box(painter, around(here + QPointF(x, -17), 13), "white", 7)
                box(painter, around(here + QPointF(x + 3 * math.sin(14 * progress), -17), 5), theme.NIGHT, 3)


def _paint_banner(
    painter: QPainter, band: QRectF, title: str, text: str, colour: str, strength: float
) -> None:
    def across(ink: QColor) -> tuple[QColor, ...]:
        return (theme.tint(ink, 0), *[ink] * 7, theme.tint(ink, 0))

    with saved(painter):
        painter.setOpacity(strength)
        box(painter, band, fade(band.topLeft(), band.topRight(), *across(theme.tint(theme.NIGHT, 0.94))))
        for y in (band.top(), band.bottom() - 2):
            rule = QRectF(band.left(), y, band.width(), 2)
            box(painter, rule, fade(band.topLeft(), band.topRight(), *across(QColor(colour))))
        words = band.adjusted(44, 8, -44, -8).translated(40 * (1 - strength), 0)
        write(painter, words.adjusted(0, 0, 0, -40), title, 40, colour, display=True)
        write_wrapped(painter, words.adjusted(0, 58, 0, 0), text, 16, theme.PAPER)
