"""The evening's big moment: he climbs out, the card flips, and the seal comes down on it."""

import math
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from gui import theme
from gui.art.canvas import around, box, glow, pen, saved, write
from gui.art.pieces import paint_badge, paint_seal
from gui.brothers.cells import SIZE, paint_rope
from gui.brothers.faces import paint_card, paint_runner
from gui.brothers.wall import Wall
from gui.timeline import span
from present.brothers.moments import Escape
from present.scene import Scene
from present.words import tr
from rules.brothers.state import State

OUT_AT = 0.06
"""How far into the moment the cell is empty."""


def paint_escape(painter: QPainter, wall: Wall, escape: Escape, progress: float, scene: Scene[State]) -> None:
    stays_up = escape.wins and scene.proved
    lights = span(progress, 0, 0.08) - (0 if stays_up else span(progress, 0.95, 1))
    dark = 0.4 * lights + 0.42 * span(progress, 0.4, 0.5) * lights
    box(painter, wall.rect, theme.tint(theme.NIGHT, dark), theme.RADIUS / wall.scale)
    if OUT_AT <= progress < 0.5:
        for convict in escape.convicts:
            _paint_climb(painter, wall, convict, progress)
    if progress > 0.42:
        with saved(painter):
            painter.setOpacity(min(lights, span(progress, 0.42, 0.48)))
            _paint_proof(painter, wall, escape, progress, scene)


def _paint_climb(painter: QPainter, wall: Wall, convict: int, progress: float) -> None:
    window, ground = wall.centre(convict), wall.yard.top() + 14
    sill = window + QPointF(0, SIZE / 2)
    paint_rope(painter, sill, (ground + 40 - sill.y()) * span(progress, OUT_AT, 0.14))
    run = span(progress, 0.33, 0.52)
    x = window.x() + (wall.rect.width() + 120 - window.x()) * run
    y = window.y() + 30 + (ground - window.y() - 30) * span(progress, 0.14, 0.33)
    hop = 26 * math.sin(math.pi * span(progress, OUT_AT, 0.14)) + (
        9 * abs(math.sin(progress * 90)) if run else 0
    )
    glow(painter, QPointF(x, y), 190, theme.LAMP, 0.55)
    paint_runner(painter, QPointF(x, y - hop), convict, progress * 42, climbing=not run)


def _paint_proof(painter: QPainter, wall: Wall, escape: Escape, progress: float, scene: Scene[State]) -> None:
    middle, count = wall.rect.center() + QPointF(0, 6), len(escape.convicts)
    glow(painter, middle, 330, theme.LAMP, 0.4)
    if escape.wins:
        _paint_confetti(painter, middle, max(0.0, progress - 0.56) / 0.44)
    for index, convict in enumerate(escape.convicts):
        card = around(middle + QPointF(250 * (index - (count - 1) / 2), 0), 230, 322)
        paint_card(painter, card, convict, span(progress, 0.5, 0.6))
    title = tr("{name} wins!") if escape.wins else tr("{name} is through!")
    paint_badge(painter, around(middle - QPointF(0, 272), 40), scene.badge(escape.seat))
    write(
        painter,
        around(middle - QPointF(0, 216), 780, 66),
        title.format(name=scene.names[escape.seat]),
        46,
        theme.LAMP,
        display=True,
    )
    if scene.proved and progress > 0.65:
        stamped = span(progress, 0.65, 0.7)
        painter.setOpacity(painter.opacity() * stamped)
        seal = around(middle + QPointF(125 * count + 16, 34), 138 * (1 + 1.6 * (1 - stamped)))
        paint_seal(painter, seal, tr("CHECKED"))
        proof = tr("This machine has checked the proof: it is the very card that was dealt.")
        write(painter, around(middle + QPointF(0, 204), 780, 30), proof, 19)


def _paint_confetti(painter: QPainter, middle: QPointF, time: float) -> None:
    if not 0 < time < 1:
        return
    scatter = Random(5)
    for index in range(70):
        angle, speed = scatter.uniform(0, math.tau), scatter.uniform(200, 560)
        out = speed * (1 - (1 - time) ** 3)
        spot = middle + QPointF(math.cos(angle) * out, math.sin(angle) * out * 0.75 + 130 * time**2)
        painter.setPen(pen(theme.tint(theme.SEATS[index % len(theme.SEATS)], 1 - span(time, 0.8)), 5))
        painter.drawLine(spot, spot + QPointF(math.cos(index + 14 * time), math.sin(index + 9 * time)) * 8)
