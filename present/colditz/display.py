"""What the map shows on top of the castle, apart from the game's state: a selection, and a pointer."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from present.colditz import forecast, places
from present.colditz.forecast import Remark
from present.colditz.pawns import Pawn, standing_on
from present.colditz.selection import Light, Selection
from present.screen import Tone
from present.words import tr
from rules.colditz.actions import March, Post, Walk
from rules.colditz.castle import CASTLE, SPOTS
from rules.colditz.events import Moved
from rules.colditz.paths import Path, Route
from rules.colditz.plan import Area, Cell, Space, Terrain
from rules.colditz.state import Pow

__all__ = ["Caption", "Display", "Trail", "display"]


_OPEN_GROUND = (Terrain.INNER, Terrain.OUTER, Terrain.OUTSIDE)


class Trail(NamedTuple):
    path: Path
    tone: Tone = Tone.PLAIN
    covered: int | None = None
    """If the dice do not cover it all, how many of its steps they do."""
    label: str = ""


class Caption(NamedTuple):
    cell: Cell
    title: str
    remarks: tuple[Remark, ...]
    trivial: bool = False
    """It names open ground or the picked pawn, so only the keyboard's cursor needs it."""

    @property
    def text(self) -> str:
        return "\n".join((self.title, *(remark.text for remark in self.remarks)))


@dataclass(frozen=True, slots=True)
class Display:
    lights: Mapping[Cell, Light]
    dangers: Mapping[Pow, float]
    picked: Pawn | None
    trails: tuple[Trail, ...]
    rooms: tuple[Area, ...]
    """Those whose signs are ringed, as they make what the player is looking at."""
    pointer: Cell | None
    caption: Caption | None
    tracks: tuple[Moved, ...]
    fallen: Mapping[Pow, Space]


def display(
    selection: Selection, names: Sequence[str], pointer: Cell | None = None, traced: Route | None = None
) -> Display:
    """`traced` is a route that the player is considering off the map."""
    route = None
    if pointer and not selection.asking:
        goal = selection.meant_by(pointer)
        route = next(iter(selection.affordable(goal) or selection.routes.get(goal, ())), None)
    return Display(
        selection.lights,
        selection.dangers,
        selection.picked,
        tuple(_trails(selection, route, traced)),
        _rooms_of_interest(selection, pointer, traced),
        pointer,
        _caption(selection, names, pointer, route) if pointer else None,
        selection.tracks,
        selection.fallen,
    )


def _rooms_of_interest(selection: Selection, pointer: Cell | None, traced: Route | None) -> tuple[Area, ...]:
    """Those that make what a traced route lacks, or the same as the room that is pointed at."""
    state, rooms = selection.state, [area for area in CASTLE.areas if area.name]
    if traced and selection.picked:
        held = state.players[selection.picked.seat(state)].gear
        wanted: list[object] = [*traced.spent.beyond(held).kinds]
    else:
        pointed = CASTLE.space_at.get(pointer) if pointer else None
        wanted = [room.makes for room in rooms if pointed in room.spaces]
    return tuple(room for room in rooms if room.makes in wanted)


def _trails(selection: Selection, pointed: Route | None, traced: Route | None) -> Iterator[Trail]:
    match selection.pointed_out:
        case Walk(path=path) | March(path=path):
            yield Trail(path, Tone.GOOD)
        case Post(space):
            yield Trail((space,), Tone.GOOD)
    for choice in selection.choices:
        if choice.route and choice.route != traced:
            yield Trail(choice.route.path, label=forecast.price(choice.route))
    if traced:
        yield Trail(traced.path, Tone.NOTE, label=forecast.price(traced))
    elif pointed and selection.picked:
        mp = forecast.mp_of(selection.state, selection.picked.seat(selection.state))
        yield Trail(pointed.path, covered=mp if mp is not None and mp < pointed.mp else None)


def _caption(selection: Selection, names: Sequence[str], cell: Cell, route: Route | None) -> Caption | None:
    state, note = selection.state, places.note_on(cell)
    hidden = tuple(_out_of_sight(selection, names, cell))
    if route and selection.picked:
        title = tr("{place}: {price}").format(place=note.title if note else "", price=forecast.price(route))
        remarks = forecast.prospects(state, selection.picked, route)
        if len(selection.affordable(cell)) > 1:
            remarks.append(Remark(tr("You will have a choice of routes.")))
        if note and SPOTS[route.end].area is not None:
            remarks.append(Remark(note.meaning))
        return Caption(cell, title, (*remarks, *hidden))
    remarks = [Remark(choice.label, Tone.NOTE) for choice in selection.choices_on(cell)]
    if here := standing_on(state, cell):
        pawn = here[0]
        remarks = [remark for remark in remarks if remark.text != pawn.name(state)]
        if not pawn.is_guard:
            remarks.append(forecast.danger(state, pawn.number))
        title = pawn.full_name(state, names)
        return Caption(cell, title, (*remarks, *hidden), trivial=pawn == selection.picked and not hidden)
    if (index := places.crossing_at(cell)) is not None and (seat := state.markers[index]) is not None:
        text = tr("Free for the POWs of {name}, and for Guards.")
        remarks.append(Remark(text.format(name=names[seat]), Tone.NOTE))
    terrain = CASTLE.terrain.get(cell)
    trivial = terrain in _OPEN_GROUND and note == places.terrain_note(terrain) and not hidden
    return Caption(cell, note.title, (Remark(note.meaning), *remarks, *hidden), trivial) if note else None


def _out_of_sight(selection: Selection, names: Sequence[str], cell: Cell) -> Iterator[Remark]:
    state = selection.state
    for below in standing_on(state, cell)[1:]:
        yield Remark(tr("In the tunnel below: {pawn}").format(pawn=below.full_name(state, names)), Tone.NOTE)
    for pow, space in selection.fallen.items():
        if SPOTS[space].cell == cell:
            yield Remark(tr("{pawn} was shot here.").format(pawn=Pawn(pow).full_name(state, names)), Tone.BAD)
