"""POWs and Guards as one kind of thing that can be picked, named and placed on the map."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from present.words import tr
from rules.colditz.castle import CASTLE, SPOTS, UNDERGROUND
from rules.colditz.plan import Cell, Space, Terrain
from rules.colditz.state import GUARDS, Off, Place, State
from rules.game import Seat

__all__ = ["BUILDINGS", "Pawn", "everyone", "on_board", "spaces_on", "standing_on"]

BUILDINGS = {
    Off.INNER_SOLITARY: Terrain.INNER_SOLITARY,
    Off.OUTER_SOLITARY: Terrain.OUTER_SOLITARY,
    Off.BARRACKS: Terrain.BARRACKS,
    Off.OFFICE: Terrain.OFFICE,
}
_BELOW = {SPOTS[space].cell: space for space in UNDERGROUND}


class Pawn(NamedTuple):
    number: int
    """A `Pow`, or a `Guard`."""
    is_guard: bool = False

    def place(self, state: State) -> Place:
        return (state.guards if self.is_guard else state.pows)[self.number]

    def cell(self, state: State) -> Cell:
        """Only for a pawn on the board."""
        return SPOTS[self.place(state)].cell

    def seat(self, state: State) -> Seat:
        return state.security if self.is_guard else state.owners[self.number]

    def numeral(self, state: State) -> int:
        """The number on his chest. A POW's is also his key."""
        if self.is_guard:
            return self.number + 1
        return self.number - state.owner(self.number).pows.start + 1

    def name(self, state: State) -> str:
        text = tr("Guard {number}") if self.is_guard else tr("POW {number}")
        return text.format(number=self.numeral(state))

    def full_name(self, state: State, names: Sequence[str]) -> str:
        return tr("{pawn} of {name}").format(pawn=self.name(state), name=names[self.seat(state)])


def everyone(state: State) -> Iterator[Pawn]:
    yield from (Pawn(pow) for pow in range(len(state.pows)))
    yield from (Pawn(guard, is_guard=True) for guard in GUARDS)


def on_board(state: State) -> list[Pawn]:
    return [pawn for pawn in everyone(state) if pawn.place(state) >= 0]


def spaces_on(cell: Cell) -> list[Space]:
    """The one on the ground, and then the one in a tunnel below, as far as there are any."""
    return [layer[cell] for layer in (CASTLE.space_at, _BELOW) if cell in layer]


def standing_on(state: State, cell: Cell) -> list[Pawn]:
    """Whoever is on the ground, and then whoever is in a tunnel below."""
    return [
        Pawn(places.index(space), is_guard)
        for space in spaces_on(cell)
        for is_guard, places in ((False, state.pows), (True, state.guards))
        if space in places
    ]
