"""Paints all that changes over the castle: names, tunnels, lights, trails, markers and pawns."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPixmap, QPolygonF, QTransform

from gui import theme
from gui.art.canvas import around, arrow, box, glow, grown, pen, picture, write
from gui.art.pieces import seat_colour
from gui.board import Scene
from gui.colditz.art.emblems import paint_emblem
from gui.colditz.art.figures import GUARD, Figure, guard_figure, marker_figure, pow_figure, prepare, stamp
from gui.colditz.art.lattice import centre, curve, hexagon, point, polygon, whereabouts
from gui.colditz.art.signs import EARTH, course, sign_of
from gui.colditz.art.sketch import oval, shape
from gui.colditz.camera import Camera
from gui.colditz.framing import WALLS
from gui.timeline import Timeline, span
from present.colditz import layout
from present.colditz.display import Display, Trail
from present.colditz.emblems import Emblem
from present.colditz.forecast import percent, risk_tone
from present.colditz.moments import act_of, mover, places_before
from present.colditz.pawns import BUILDINGS, Pawn, on_board
from present.colditz.places import terrain_note
from present.colditz.selection import Light
from present.words import say, tr
from rules.colditz.castle import CASTLE, UNDERGROUND
from rules.colditz.events import Moved
from rules.colditz.state import SOLITARY, Off, Place, State

_NAMES_FROM = 17
"""Pixels to the cell, below which the rooms' names would crowd the map."""
_DARK = "#0a0e18"
_PAWN_SIZE = 0.9
"""In cells. Neighbours just do not touch."""


def _free(painter: QPainter) -> None:
    glow(painter, QPointF(), 50, theme.LAMP, 0.72)
    painter.setPen(pen("#4a3410", 5))
    painter.setBrush(QColor("#ffe9b3"))
    painter.drawEllipse(QPointF(), 16, 16)


def _costly(painter: QPainter) -> None:
    painter.setPen(pen(_DARK, 6))
    painter.setBrush(QColor("#8fdcff"))
    painter.drawPath(shape(QPointF(), (0, -27), (27, 0), (0, 27), (-27, 0)))


def _ring(colour: str, width: float, painter: QPainter, size: float = 152) -> None:
    ring = oval(QPointF(0, -4), size)
    painter.fillPath(ring, theme.tint(colour, 0.35))
    painter.strokePath(ring, pen(_DARK, width + 6))
    painter.strokePath(ring, pen(colour, width))


LIGHTS: dict[Light, Figure] = {
    Light.FREE: _free,
    Light.COSTLY: _costly,
    Light.CHOICE: partial(_ring, theme.ACT, 14),
    Light.PERIL: partial(_ring, theme.BAD, 4),
    Light.READY: partial(_ring, theme.ACT, 9),
    Light.GOAL: partial(_ring, theme.GOOD, 14, size=104),
}


@lru_cache(maxsize=24)
def _pointer(angle: int) -> Figure:
    tip = QLineF.fromPolar(50, angle).p2()
    return partial(arrow, path=curve([-tip, tip]), colour=theme.LAMP, width=14)


@lru_cache(maxsize=16)
def _footprint(colour: str, size: int) -> Figure:
    def paint(painter: QPainter) -> None:
        painter.setPen(pen(_DARK, 4))
        painter.setBrush(QColor(colour))
        painter.drawEllipse(QPointF(), 12 * size, 12 * size)

    return paint


@lru_cache(maxsize=128)
def _lettering(text: str, size: int, ink: str, ground: str | None, density: float) -> QPixmap:
    """A few words on a pill, or outlined if there is no `ground`."""
    font = theme.font(size, bold=True, display=ground is None)
    metrics = QFontMetricsF(font)

    def paint(painter: QPainter, rect: QRectF) -> None:
        if ground:
            box(painter, grown(rect, -0.5), ground, rect.height() / 2, pen(_DARK))
            write(painter, rect, text, size, ink, bold=True)
            return
        letters = QPainterPath()
        letters.addText(4, metrics.ascent(), font, text)
        painter.strokePath(letters, pen(theme.tint(_DARK, 0.8), 3.5))
        painter.fillPath(letters, QColor(ink))

    return picture(QSizeF(metrics.horizontalAdvance(text) + 9, metrics.height()), density, paint)


def _figure_of(scene: Scene[State], pawn: Pawn) -> Figure:
    numeral = pawn.numeral(scene.state)
    return (
        guard_figure(numeral) if pawn.is_guard else pow_figure(scene.badge(pawn.seat(scene.state)), numeral)
    )


def prepare_pawns(scene: Scene[State], camera: Camera) -> Iterator[None]:
    """Draws them for the camera's scale, a few at a time: all at once they would hold up a frame."""
    for count, pawn in enumerate(on_board(scene.state), 1):
        prepare(_figure_of(scene, pawn), camera.scale * _PAWN_SIZE, camera.density)
        if count % 6 == 0:
            yield


class Overlay:
    """Lives for one paint. It is `rough` while the scale is changing."""

    def __init__(
        self,
        painter: QPainter,
        camera: Camera,
        scene: Scene[State],
        timeline: Timeline,
        rough: bool,
        magnification: float,
    ) -> None:
        self._rough = rough
        self._magnification = magnification
        self._painter = painter
        self._camera = camera
        self._scene = scene
        self._state = scene.state
        self._badge = scene.badge
        self._timeline = timeline
        self._cell = camera.scale
        self._in_reach = grown(camera.view, 2 * camera.scale)
        self._to_screen = QTransform(camera.scale, 0, 0, camera.scale, camera.origin.x(), camera.origin.y())

    def paint_ground(self, display: Display) -> None:
        """All that neither the pointer nor the progress of a beat changes."""
        painter = self._painter
        self._tunnels()
        if not self._rough:
            self._tracks(display)
        lit: dict[Light, list[QPointF]] = defaultdict(list)
        for cell, light in display.lights.items():
            lit[light].append(centre(cell))
        for light, centres in lit.items():
            stamp(
                painter,
                LIGHTS[light],
                self._to_screen.map(QPolygonF(centres)).toList(),
                self._cell,
                rough=self._rough,
            )
        self._names()
        self._markers()
        self._fallen(display)

    def paint(self, display: Display, dragged_to: QPointF | None) -> None:
        painter, camera = self._painter, self._camera
        for room in display.rooms:
            sign = camera.to_screen(sign_of(room))
            glow(painter, sign, self._cell * 2, theme.GOOD, 0.45)
            painter.strokePath(oval(sign, self._cell * 1.6), pen(theme.GOOD, 2.5))
        if display.pointer:
            outline = self._to_screen.map(polygon(hexagon(0.6)).translated(centre(display.pointer)))
            painter.strokePath(outline, pen(_DARK, 4))
            painter.strokePath(outline, pen(theme.PAPER, 2))
        for trail in display.trails:
            self._trail(trail)
        self._pawns(display, dragged_to)
        for trail in display.trails:
            if trail.label:
                halfway = point(trail.path[len(trail.path) // 2])
                self._write(
                    camera.to_screen(halfway) + QPointF(0, self._cell / 2 + 9),
                    trail.label,
                    12,
                    _DARK,
                    theme.TONES[trail.tone],
                )

    def _stamp(self, figure: Figure, at: QPointF, size: float) -> None:
        if self._in_reach.contains(at):
            stamp(self._painter, figure, (at,), size, rough=self._rough)

    def _write(self, at: QPointF, text: str, size: int, ink: str, ground: str | None = None) -> None:
        if not self._in_reach.contains(at):
            return
        words = _lettering(text, round(size * self._magnification), ink, ground, self._camera.density)
        extent, view = words.deviceIndependentSize(), self._camera.view
        rect = around(at, extent.width(), extent.height())
        if view.contains(at):
            rect.moveLeft(max(2, min(rect.left(), view.right() - rect.width() - 2)))
        self._painter.drawPixmap(rect.topLeft().toPoint(), words)

    def _names(self) -> None:
        to_screen, size = self._camera.to_screen, 11 if self._cell < 36 * self._magnification else 14
        for space, name in CASTLE.targets.items():
            flag, drop = to_screen(point(space)), QPointF(0, self._cell * 0.6 + 8)
            if not self._camera.view.contains(flag):
                self._signpost(flag, say(name), size + 1)
                continue
            under_buttons = (flag + drop).y() + size > self._camera.clear.bottom()
            self._write(flag - drop if under_buttons else flag + drop, say(name), size + 1, theme.LAMP)
        for room, anchor, side in layout.room_labels() if self._cell >= _NAMES_FROM else ():
            at = to_screen(QPointF(*anchor)) + QPointF(0, side * size * 0.6)
            self._write(at, say(room), size, theme.PARCHMENT)
        for terrain in BUILDINGS.values() if self._cell >= _NAMES_FROM else ():
            if note := terrain_note(terrain):
                self._write(
                    to_screen(QPointF(*layout.building_label(terrain))), note.title, size - 1, theme.MIST
                )

    def _signpost(self, flag: QPointF, name: str, size: int) -> None:
        """At the view's edge, for a target beyond it. Close up, it would stand among the rooms."""
        if not grown(self._camera.seen, 1).contains(WALLS):
            return
        edge = 14 * self._magnification
        room = self._camera.clear.adjusted(edge, edge, -edge, -edge)
        tip = QPointF(
            max(room.left(), min(flag.x(), room.right())), max(room.top(), min(flag.y(), room.bottom()))
        )
        angle = 15 * round(QLineF(self._camera.clear.center(), flag).angle() / 15) % 360
        stamp(self._painter, _pointer(angle), (tip,), 1.2 * edge)
        below = 1.3 * edge if tip.y() < room.center().y() else -1.3 * edge
        self._write(tip + QPointF(0, below), name, size, theme.LAMP)

    def _tracks(self, display: Display) -> None:
        """A walk leaves its track once it has been shown."""
        unseen = [*map(act_of, (self._timeline.current, *self._timeline.upcoming))]
        prints: dict[Figure, list[QPointF]] = defaultdict(list)
        for walk in (walk for walk in display.tracks if walk not in unseen):
            seat = None if walk.is_guard else self._state.owners[walk.number]
            colour = theme.PAPER if seat is None else seat_colour(self._badge(seat))
            first, *later = steps = [point(space) for space in walk.places]
            prints[_footprint(colour, 2)].append(first)
            prints[_footprint(colour, 1)] += (*later[:-1], *((one + two) / 2 for one, two in pairwise(steps)))
        for figure, places in prints.items():
            at = self._to_screen.map(QPolygonF(places)).toList()
            stamp(self._painter, figure, at, self._cell, rough=self._rough)

    def _fallen(self, display: Display) -> None:
        for pow, space in display.fallen.items():
            at, size = self._camera.to_screen(point(space)), self._cell
            self._painter.setOpacity(0.6)
            self._stamp(self._figure(Pawn(pow)), at, size * 0.85)
            self._painter.setOpacity(1)
            paint_emblem(self._painter, around(at, size * 1.5), Emblem.SIGHTS, theme.BAD, 1.6)

    def _tunnels(self) -> None:
        for tunnel, dig in zip(CASTLE.tunnels, self._state.digs, strict=True):
            if dig:
                path = self._to_screen.map(course(tunnel))
                self._painter.strokePath(path, pen(theme.BAD if dig.discovered else EARTH, self._cell * 0.66))
                self._painter.strokePath(path, pen("#2a1c10", self._cell * 0.52))
                for space in tunnel.spaces:
                    at = self._camera.to_screen(point(space))
                    self._painter.fillPath(oval(at, self._cell * 0.2), QColor(EARTH))
                if dig.discovered:
                    at = self._camera.to_screen(point(tunnel.exit)) + QPointF(0, self._cell * 0.5 + 8)
                    self._write(at, tr("Discovered"), 10, _DARK, theme.BAD)

    def _markers(self) -> None:
        for crossing, seat in zip(CASTLE.crossings, self._state.markers, strict=True):
            if seat is not None:
                marker = marker_figure(self._badge(seat))
                for end in (crossing.inside, crossing.outside):
                    self._stamp(marker, self._camera.to_screen(point(end)), self._cell * 0.85)

    def _trail(self, trail: Trail) -> None:
        painter, width = self._painter, max(2.5, self._cell * 0.11)
        points = [self._camera.to_screen(point(space)) for space in trail.path]
        if len(points) == 1:
            points.insert(0, points[0] - QPointF(0, 2 * self._cell))
        points[-1] += (points[-2] - points[-1]) * 0.25
        if trail.covered is None:
            arrow(painter, curve(points, self._cell / 2), theme.TONES[trail.tone], width)
            return
        beyond = curve(points[trail.covered :], self._cell / 2)
        painter.strokePath(beyond, pen(theme.tint(_DARK, 0.6), width + 2))
        painter.strokePath(beyond, pen(theme.BAD, width * 0.8, Qt.PenStyle.DotLine))
        if trail.covered:
            arrow(painter, curve(points[: trail.covered + 1], self._cell / 2), theme.TONES[trail.tone], width)

    def _figure(self, pawn: Pawn) -> Figure:
        return _figure_of(self._scene, pawn)

    def _pawns(self, display: Display, dragged_to: QPointF | None) -> None:
        painter, to_screen = self._painter, self._camera.to_screen
        places = places_before(self._state, [*map(act_of, self._timeline.upcoming)])
        travel = act if isinstance(act := act_of(self._timeline.current), Moved) else None
        if travel:
            del places[mover(travel)]
        size = self._cell * _PAWN_SIZE
        standing = {pawn: to_screen(point(place)) for pawn, place in places.items() if place >= 0}
        for pawn in sorted(standing, key=lambda pawn: (places[pawn] in UNDERGROUND, places[pawn])):
            below = places[pawn] in UNDERGROUND
            if below:
                standing[pawn] += QPointF(*layout.aside(places[pawn], places.values())) * self._cell
                box(
                    painter,
                    around(standing[pawn], self._cell * 1.05),
                    "#2a1c10",
                    self._cell * 0.52,
                    pen(EARTH, 1.5),
                )
            if pawn != display.picked:
                self._stamp(self._figure(pawn), standing[pawn], size * (0.85 if below else 1))
        self._indoors(places, size)
        if display.picked in standing:
            at = standing[display.picked]
            glow(painter, at, self._cell * 1.7, theme.PAPER, 0.7)
            painter.strokePath(oval(at, self._cell * 1.45), pen(theme.PAPER, 2))
            self._stamp(self._figure(display.picked), at if dragged_to is None else dragged_to, size * 1.2)
        for pow, chance in () if self._timeline.running else display.dangers.items():
            text = tr("{percent}%").format(percent=percent(chance))
            at = standing[Pawn(pow)] - QPointF(0, size * 0.85 + 6 * self._magnification)
            self._write(at, text, 10, _DARK, theme.TONES[risk_tone(chance)])
        if travel:
            self._travel(travel, size)

    def _indoors(self, places: dict[Pawn, Place], size: float) -> None:
        """POWs sit in solitary for all to see. Guards off duty are only counted."""
        counts = Counter(places.values())
        for building in (*SOLITARY, Off.BARRACKS, Off.OFFICE):
            if not counts[building] or (heart := whereabouts(building)) is None:
                continue
            at = self._camera.to_screen(heart)
            if building not in SOLITARY:
                self._stamp(GUARD, at - QPointF(size * 0.4, 0), size * 0.9)
                self._write(at + QPointF(size * 0.2 + 7, 0), str(counts[building]), 12, _DARK, theme.PAPER)
                continue
            inmates = [pawn for pawn, place in places.items() if place == building]
            for pawn, (offset, cells) in zip(inmates, layout.huddle(len(inmates)), strict=True):
                self._stamp(self._figure(pawn), at + QPointF(*offset) * self._cell, cells * self._cell)

    def _travel(self, travel: Moved, size: float) -> None:
        points = [at for place in travel.places if (at := whereabouts(place)) is not None]
        progress = span(self._timeline.progress)
        if len(points) == 1:
            self._painter.setOpacity(1 - progress)
            at, lift = points[0], progress
        else:
            step, share = divmod(min(progress, 0.9999) * (len(points) - 1), 1)
            at = points[int(step)] * (1 - share) + points[int(step) + 1] * share
            lift = math.sin(share * math.pi) * (1.6 if travel.leaps else 0.16)
            behind = self._to_screen.map(curve([*points[: int(step) + 1], at + QPointF(0, 1e-3)]))
            if not travel.leaps:
                self._painter.strokePath(behind, pen(theme.tint(theme.PAPER, 0.5), self._cell * 0.14))
        glow(self._painter, self._camera.to_screen(at), self._cell * 1.5, theme.LAMP, 0.5)
        self._stamp(
            self._figure(mover(travel)),
            self._camera.to_screen(at - QPointF(0, lift)),
            size * 1.15,
        )
        self._painter.setOpacity(1)
