"""The lit cells as a list, worded so that each can be chosen without looking at the map."""

from collections.abc import Iterator, Sequence

from present.colditz import forecast
from present.colditz.pawns import standing_on
from present.colditz.places import place_name
from present.colditz.selection import Light, Selection
from present.colditz.taps import Call, Pick
from present.screen import Target, Tone
from present.words import tr
from rules.colditz.castle import SPOTS, TARGETS
from rules.colditz.plan import Cell
from rules.colditz.state import Phase

__all__ = ["targets"]


def targets(selection: Selection, names: Sequence[str]) -> tuple[Target, ...]:
    """The picked pawn's destinations, then the player's other pawns, and the answers to the question."""
    moving = selection.deciding and selection.state.phase is Phase.TURN and not selection.asking
    return (*((*_destinations(selection), *_pawns(selection)) if moving else ()), *_answers(selection, names))


def _line(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _destinations(selection: Selection) -> Iterator[Target]:
    """Those that matter most come first, and within each kind the nearest."""

    def rank(cell: Cell) -> tuple[bool, ...]:
        light, end = selection.lights[cell], selection.routes[cell][0].end
        decisive = end in TARGETS or light is Light.CHOICE
        return light is Light.GOAL, decisive, SPOTS[end].area is not None, light is Light.COSTLY

    if not selection.picked:
        return
    arrivals = forecast.Arrivals(selection.state, selection.picked)
    cells = (cell for cell in selection.routes if selection.affordable(cell))
    for cell in sorted(cells, key=rank, reverse=True):
        route = selection.routes[cell][0]
        remark = arrivals.by(route) or forecast.Remark("", Tone.PLAIN)
        label = _line(place_name(cell), forecast.price(route), remark.brief or remark.text)
        yield Target(Pick(cell), label, remark.tone)


def _pawns(selection: Selection) -> Iterator[Target]:
    state = selection.state
    for pawn in selection.own_pawns:
        if pawn != selection.picked:
            chance = None if pawn.is_guard else selection.dangers.get(pawn.number)
            risk = tr("{percent}% risk").format(percent=forecast.percent(chance)) if chance else ""
            label = _line(pawn.name(state), place_name(pawn.cell(state)), risk)
            yield Target(Call(pawn), label, Tone.ACT if selection.mp else Tone.QUIET)


def _answers(selection: Selection, names: Sequence[str]) -> Iterator[Target]:
    state = selection.state
    for cell, choice in {choice.cells[0]: choice for choice in selection.choices if choice.cells}.items():
        here = standing_on(state, cell) if len(choice.cells) == 1 else []
        deed = "" if any(pawn.name(state) == choice.label for pawn in here) else choice.label
        who = (pawn.full_name(state, names) for pawn in here)
        yield Target(Pick(cell), _line(deed, *who, place_name(cell)))
