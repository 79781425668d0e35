"""The panel beside the plan: the score, the moves left before lights out, and the key to the squares."""

from random import Random

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from gui import theme
from gui.art.canvas import LEFT, RIGHT, around, box, glow, grown, pen, write
from gui.art.icons import Icon, paint_icon
from gui.art.lettering import write_wrapped
from gui.art.pieces import paint_badge
from gui.left_behind import plan
from gui.left_behind.figures import paint_cuffs, paint_guard, paint_prisoner
from present.left_behind.speech import round_title, scores
from present.scene import Scene
from present.words import tr
from rules.left_behind.board import Tile
from rules.left_behind.state import LIGHTS_OUT, State

RUNNING_OUT = 8
"""With so few moves left, the lamp turns red."""
_GAP = 8
_CLOCK_HEIGHT = 158


def parts(panel: QRectF, state: State) -> tuple[QRectF, QRectF, QRectF]:
    """The places of the score, the lamp and the key."""
    score = QRectF(
        panel.left(), panel.top(), panel.width(), 48 + (30 * len(state.places) if state.swap else 84)
    )
    clock = QRectF(panel.left(), score.bottom() + _GAP, panel.width(), _CLOCK_HEIGHT)
    return score, clock, QRectF(clock.bottomLeft() + QPointF(0, _GAP), panel.bottomRight())


def _paint_card(painter: QPainter, rect: QRectF, edge: str = theme.RAISED) -> None:
    box(painter, rect, theme.tint(theme.INK, 0.92), theme.RADIUS, pen(edge))


def paint_score(painter: QPainter, rect: QRectF, state: State, scene: Scene[State]) -> None:
    _paint_card(painter, rect)
    heading = QRectF(rect.left() + 10, rect.top() + 8, rect.width() - 20, 28)
    write(painter, heading, round_title(state), 18, theme.LAMP, display=True)
    lines = scores(state, scene.names)
    height = (rect.height() - 48) / len(lines)
    for index, (name, score) in enumerate(lines):
        line = QRectF(rect.left() + 12, rect.top() + 40 + index * height, rect.width() - 26, height)
        icon = QPointF(line.left() + height * 0.42, line.center().y())
        if state.swap:
            paint_badge(painter, around(icon, 20), scene.badge(index))
        elif index:
            paint_guard(painter, icon, 0, 0.38)
        else:
            paint_prisoner(painter, icon, 0.38)
        digits = str(score)
        write(painter, line.adjusted(height, 0, -4 - 15 * len(digits), 0), name, 15, align=LEFT, bold=True)
        write(painter, line, digits, 20 if state.swap else 26, align=RIGHT, bold=True)


def paint_clock(painter: QPainter, rect: QRectF, state: State) -> None:
    """A lamp with a ray for each move that the prisoner has left."""
    _paint_card(painter, rect, theme.BAD if state.called else theme.RAISED)
    colour = theme.BAD if state.moves_left <= RUNNING_OUT else theme.LAMP
    middle = QPointF(rect.center().x(), rect.top() + 60)
    glow(painter, middle, 60, colour, 0.1 + 0.35 * state.moves_left / LIGHTS_OUT)
    for move in range(LIGHTS_OUT):
        ray = QLineF.fromPolar(48, 90 - 360 * move / LIGHTS_OUT).translated(middle)
        painter.setPen(pen(colour if move < state.moves_left else theme.RAISED, 3))
        painter.drawLine(ray.pointAt(0.8), ray.p2())
    write(painter, around(middle, 64), str(state.moves_left), 34, colour, bold=True)
    text = tr("Moves left before lights out")
    if state.called:
        text = tr("Moves left to get back to the bunk")
    write_wrapped(painter, rect.adjusted(22, 113, -22, -7), text, 13, theme.MIST)


def paint_key(painter: QPainter, rect: QRectF) -> None:
    _paint_card(painter, rect)
    lines = (
        (Tile.EXIT, tr("The exit: the prisoner’s goal")),
        (Tile.FLOOR, tr("Striped: closed to guards")),
        (Tile.BLUE, tr("Cells: no guards, diagonals allowed")),
        (Tile.GRASS, tr("Grass: he may run three from here")),
        (Tile.POST_1, tr("Posts: the guards start here")),
    )
    height = (rect.height() - 14) / len(lines)
    for index, (tile, text) in enumerate(lines):
        line = QRectF(rect.left() + 12, rect.top() + 7 + index * height, rect.width() - 20, height)
        swatch = around(QPointF(line.left() + 15, line.center().y()), 30)
        with plan.fitted(painter, around(QPointF(), plan.SQUARE), swatch):
            plan.paint_tile(painter, tile, tile is Tile.FLOOR, True, Random(1))
            if tile is Tile.EXIT:
                paint_cuffs(painter, QPointF())
        write_wrapped(painter, line.adjusted(39, 1, 0, -1), text, 12, theme.MIST, LEFT)


def paint_outlook(painter: QPainter, rect: QRectF, text: str) -> None:
    """What the solver foresees, in the key's place while there is a hint."""
    _paint_card(painter, rect, theme.LAMP)
    bulb = QPointF(rect.center().x(), rect.top() + 42)
    glow(painter, bulb, 40, theme.LAMP, 0.35)
    paint_icon(painter, around(bulb, 34), Icon.BULB, theme.LAMP)
    heading = around(bulb + QPointF(0, 40), rect.width() - 20, 24)
    write(painter, heading, tr("With best play"), 17, theme.LAMP, display=True)
    below = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
    write_wrapped(painter, grown(rect, -12).adjusted(0, 92, 0, 0), text, 15, theme.PAPER, below)
