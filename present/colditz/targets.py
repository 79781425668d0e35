"""The lit cells as a list, worded so that each can be chosen without looking at the map."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto

from present.colditz import forecast
from present.colditz.pawns import standing_on
from present.colditz.places import place_name, product_name
from present.colditz.selection import Light, Selection
from present.colditz.taps import Call, Pick
from present.screen import Target, Tone
from present.words import tr
from rules.colditz.castle import CASTLE, SPOTS, TARGETS
from rules.colditz.paths import Route
from rules.colditz.plan import Cell
from rules.colditz.state import Phase

__all__ = ["Kind", "Site", "targets"]


class Kind(IntEnum):
    """In the order of the list."""

    ADVISED = auto()
    DECISIVE = auto()
    """An escape, or an arrest."""
    AREA = auto()
    COSTLY = auto()
    OPEN = auto()
    PAWN = auto()
    ANSWER = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Site(Target):
    """A target on the map. Its label is its name and its detail."""

    kind: Kind
    cells: tuple[Cell, ...]
    name: str
    detail: str


def _site(tap: Pick | Call, kind: Kind, cells: tuple[Cell, ...], tone: Tone, *words: str) -> Site:
    name, *rest = filter(None, words)
    label, detail = " · ".join((name, *rest)), " · ".join(rest)
    return Site(tap, label, tone, kind=kind, cells=cells, name=name, detail=detail)


def targets(selection: Selection, names: Sequence[str]) -> tuple[Site, ...]:
    """Within each kind of destination, the nearest come first."""
    sites = list(_answers(selection, names))
    if selection.deciding and selection.state.phase is Phase.TURN and not selection.asking:
        sites += (*_destinations(selection), *_pawns(selection))
    return tuple(sorted(sites, key=lambda site: site.kind))


def _kind(light: Light, route: Route) -> Kind:
    if light is Light.GOAL:
        return Kind.ADVISED
    if light is Light.CHOICE or route.end in TARGETS:
        return Kind.DECISIVE
    if SPOTS[route.end].area is not None:
        return Kind.AREA
    return Kind.COSTLY if light is Light.COSTLY else Kind.OPEN


def _destinations(selection: Selection) -> Iterator[Site]:
    if not (pawn := selection.picked):
        return
    arrivals = forecast.Arrivals(selection.state, pawn)
    for cell, (route, *_) in selection.routes.items():
        if selection.affordable(cell) and not selection.choices_on(cell):
            remark, area = arrivals.by(route) or forecast.Remark("", Tone.NOTE), SPOTS[route.end].area
            product = "" if pawn.is_guard or area is None else product_name(CASTLE.areas[area])
            words = place_name(cell), forecast.price(route), remark.brief or remark.text, product
            yield _site(Pick(cell), _kind(selection.lights[cell], route), (cell,), remark.tone, *words)


def _pawns(selection: Selection) -> Iterator[Site]:
    state = selection.state
    tone = Tone.ACT if selection.mp and not selection.owns(selection.picked) else Tone.QUIET
    for pawn in selection.own_pawns:
        if pawn != selection.picked:
            cell, chance = pawn.cell(state), None if pawn.is_guard else selection.dangers.get(pawn.number)
            risk = tr("{percent}% risk").format(percent=forecast.percent(chance)) if chance else ""
            yield _site(Call(pawn), Kind.PAWN, (cell,), tone, pawn.name(state), place_name(cell), risk)


def _answers(selection: Selection, names: Sequence[str]) -> Iterator[Site]:
    state = selection.state
    for cell, choice in {choice.cells[0]: choice for choice in selection.choices if choice.cells}.items():
        here = standing_on(state, cell) if len(choice.cells) == 1 else []
        deed = "" if any(pawn.name(state) == choice.label for pawn in here) else choice.label
        who = (pawn.full_name(state, names) for pawn in here)
        yield _site(Pick(cell), Kind.ANSWER, choice.cells, Tone.ACT, *who, place_name(cell), deed)
