"""The legend. Its pictures are cut from the map itself, so they cannot disagree with it."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QWidget

from gui import theme
from gui.art.canvas import Paint, box, rounded
from gui.colditz.art.castle import paint_excerpt
from gui.colditz.art.figures import GUARD, Figure, marker_figure, paint_figure, pow_figure
from gui.colditz.art.lattice import centre, clusters, middle, point
from gui.colditz.art.signs import sign_of
from gui.colditz.overlay import LIGHTS
from gui.widgets.basic import Label, Line, Picture
from gui.widgets.layout import Scroller, column, row
from gui.widgets.sheet import Sheet
from present.colditz.places import Note, obstacle_note, terrain_note
from present.colditz.selection import Light
from present.words import tr
from rules.colditz.castle import CASTLE, SPOTS
from rules.colditz.gear import Item
from rules.colditz.plan import Cell, Obstacle, Terrain
from rules.colditz.plan import around as neighbours
from rules.colditz.words import Component

_SIZE = 54
_COLUMNS = 3
_SHOWN_WHOLE = (Terrain.BARRACKS, Terrain.OFFICE, Terrain.INNER_SOLITARY, Terrain.SAFE, Terrain.SEARCHLIGHT)


def _example(terrain: Terrain) -> QPointF:
    """The place of this kind with the least else around it."""

    def company(cell: Cell) -> int:
        beside = (CASTLE.space_at.get(near) for near in neighbours(cell))
        kin = sum(
            space is not None and SPOTS[space].terrain is terrain and not SPOTS[space].walkway
            for space in beside
        )
        nearby = (CASTLE.terrain.get(far) for near in neighbours(cell) for far in neighbours(near))
        return 100 * kin + sum(kind in (terrain, Terrain.INNER) for kind in nearby)

    if terrain is Terrain.TUNNEL:
        return point(CASTLE.tunnels[0].exit)
    if terrain in _SHOWN_WHOLE:
        return middle([centre(cell) for cell in next(clusters(CASTLE.cells(terrain)))])
    return centre(max(CASTLE.cells(terrain), key=company))


def _paint_piece(painter: QPainter, rect: QRectF, figure: Figure) -> None:
    box(painter, rect, theme.SLATE, 6)
    paint_figure(painter, figure, rect.center() + QPointF(0, 3), rect.width() * 0.58)


def entries() -> Iterator[tuple[Note, Paint]]:
    def excerpt(at: QPointF) -> Paint:
        return rounded(partial(paint_excerpt, at=at, cells_high=2.5), 6)

    def room(kind: type) -> Paint:
        return excerpt(sign_of(next(area for area in CASTLE.areas if isinstance(area.makes, kind))))

    def piece(figure: Figure) -> Paint:
        return partial(_paint_piece, figure=figure)

    for terrain in Terrain:
        if (note := terrain_note(terrain)) and terrain is not Terrain.OUTER_SOLITARY:
            yield note, excerpt(_example(terrain))
    for obstacle in Obstacle:
        crossing = next(crossing for crossing in CASTLE.crossings if crossing.obstacle is obstacle)
        yield obstacle_note(obstacle), excerpt(middle([point(crossing.inside), point(crossing.outside)]))
    for title, meaning, paint in (
        (
            tr("Room with a round sign"),
            tr("Two POWs make a rope, a key, a pass or wire cutters."),
            room(Item),
        ),
        (
            tr("Room with a square sign"),
            tr("Food, documents, compass and disguise make a kit."),
            room(Component),
        ),
        (
            tr("POW"),
            tr("A percentage over his head is his risk of arrest."),
            piece(pow_figure(1, 1)),
        ),
        (
            tr("Guard"),
            tr("Arrests a POW by stepping onto him."),
            piece(GUARD),
        ),
        (
            tr("Escape Attempt marker"),
            tr("That side’s POWs cross for nothing. So do Guards."),
            piece(marker_figure(1)),
        ),
        (
            tr("Within reach"),
            tr("The picked pawn can move here."),
            piece(LIGHTS[Light.FREE]),
        ),
        (
            tr("Within reach, at a price"),
            tr("Getting here spends equipment."),
            piece(LIGHTS[Light.COSTLY]),
        ),
    ):
        yield Note(title, meaning), paint


class Legend(Sheet):
    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner, tr("Legend"), width=1040)
        inside = QWidget()
        grid = QGridLayout(inside)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(6)
        grid.setHorizontalSpacing(14)
        for index, (note, paint) in enumerate(entries()):
            words = column(
                None,
                Line(note.title, 13, bold=True),
                Label(note.meaning, 12, theme.MIST, wrap=True),
                None,
                gap=0,
            )
            grid.addLayout(row(Picture(paint, _SIZE, _SIZE), (words, 1), gap=10), *divmod(index, _COLUMNS))
            grid.setColumnStretch(index % _COLUMNS, 1)
        scroller = Scroller(inside)
        self.fit_height(scroller, 560)
        self.body.addWidget(scroller)
        self.open(scroller)
