"""A `Figure` as SVG elements, drawn as web/page/shapes.js draws it. The template writes and escapes them."""

from collections.abc import Iterator, Mapping
from math import atan2, degrees
from typing import NamedTuple
from unicodedata import combining, east_asian_width

from present.picture import NIGHT, Figure, Ink, Lettering, Plate, Point, Shape, Sprite, Stroke, Text
from web.report.art import Gallery, palette

__all__ = ["Element", "drawn"]

_TYPE_SIZE = 20
"""Browsers raise very small type, however much it is then enlarged."""
_NARROW, _WIDE = " .,:;'’!|()-Ifijlrt", "MWmw@%"


class Element(NamedTuple):
    tag: str
    attributes: Mapping[str, str | float | None]
    """One that is None is left out."""
    text: str = ""


def drawn(figure: Figure, gallery: Gallery) -> list[Element]:
    return [
        element._replace(attributes={name: _tidy(value) for name, value in element.attributes.items()})
        for shape in figure.shapes
        for element in _elements(shape, gallery)
    ]


def _elements(shape: Shape, gallery: Gallery) -> Iterator[Element]:
    match shape:
        case Sprite(art, at, size, turn=turn, opacity=opacity):
            turned = f"rotate({turn:g} {_pair(at)})" if turn else None
            looks = {"transform": turned, "opacity": opacity if opacity < 1 else None}
            yield Element("use", {"href": gallery.use(art), **_box(at, size), **looks})
        case Plate(at, size, fill, radius, edge, width):
            yield Element("rect", {**_box(at, size), "rx": radius or None, **_paint(fill, edge, width)})
        case Stroke():
            yield from _stroke(shape)
        case Text():
            yield _text(shape)


def _stroke(stroke: Stroke) -> Iterator[Element]:
    points, width = stroke.points, stroke.width
    if not points:
        return
    way = f"M{_pair(points[0])}{'Q' if stroke.curved else 'L'}" + "\n".join(map(_pair, points[1:] or points))
    dashes = f"{width * 0.6:.3g} {width * 2.2:.3g}" if stroke.dashed else None
    has_head = stroke.arrow and len(points) > 1
    for ink, extra in ((NIGHT, width * 0.6), (stroke.ink, 0))[not has_head :]:
        yield Element("path", {"d": way, "stroke-dasharray": dashes, **_paint("", ink, width + extra)})
        if has_head:
            (from_x, from_y), (x, y) = points[-2:]
            head = f"M{2.2 * width:g} 0L0 {1.4 * width:g}V{-1.4 * width:g}z"
            place = f"translate({_pair((x, y))}) rotate({degrees(atan2(y - from_y, x - from_x)):.1f})"
            yield Element("path", {"d": head, "transform": place, **_paint(ink, ink, extra)})


def _text(text: Text) -> Element:
    """The reader's typeface is not known, so a text that may be too long is also held to its room."""
    scale, length = text.size / _TYPE_SIZE, _TYPE_SIZE * sum(map(_letter_width, text.text))
    is_tight = 0 < text.room < length * scale
    attributes = {
        "class": "serif" if text.lettering is Lettering.SERIF else None,
        "transform": f"translate({_pair(text.at)}) scale({text.room / length if is_tight else scale:.3g})",
        "dy": "0.35em",
        "textLength": length if is_tight else None,
        "lengthAdjust": "spacingAndGlyphs" if is_tight else None,
        **_paint(text.ink, NIGHT if text.lettering is Lettering.HALO else "", _TYPE_SIZE / 5),
    }
    return Element("text", attributes, text.text)


def _letter_width(letter: str) -> float:
    """Roughly, in a broad bold face."""
    if combining(letter):
        return 0
    if letter in _WIDE or east_asian_width(letter) in "WF":
        return 1.05
    return 0.4 if letter in _NARROW else 0.76 if letter.isupper() else 0.67


def _box(at: Point, size: Point) -> dict[str, float]:
    return {"x": at[0] - size[0] / 2, "y": at[1] - size[1] / 2, "width": size[0], "height": size[1]}


def _paint(fill: Ink, edge: Ink, width: float) -> dict[str, str | float | None]:
    has_edge = bool(edge and width)
    return {
        "fill": _colour(fill) if fill else "none",
        "stroke": _colour(edge) if has_edge else None,
        "stroke-width": width if has_edge else None,
    }


def _colour(ink: Ink) -> str:
    return ink if ink.startswith("#") else palette()[ink]


def _pair(point: Point) -> str:
    return f"{_tidy(point[0])} {_tidy(point[1])}"


def _tidy(value: str | float | None) -> str | None:
    return value if value is None or isinstance(value, str) else f"{round(value, 2):g}"
