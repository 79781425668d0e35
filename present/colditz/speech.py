"""The map in words, for screen readers."""

from collections.abc import Iterator

from present.colditz import holdings
from present.colditz.display import Caption
from present.colditz.pawns import on_board
from present.colditz.places import place_name
from present.colditz.selection import Selection
from present.scene import Scene
from present.words import tr
from rules.colditz.plan import Cell
from rules.colditz.state import State

__all__ = ["position", "under_the_cursor"]


def under_the_cursor(selection: Selection, cell: Cell, caption: Caption | None) -> Iterator[str]:
    """The caption, and what the eye would add: whether the cell is lit, and where it lies."""
    place = _whereabouts(cell)
    if caption and not place.startswith(caption.title):
        yield caption.title
    if not selection.asking and selection.affordable(cell):
        yield tr("You can move here")
    yield place
    if caption:
        yield from (remark.text for remark in caption.remarks)


def position(scene: Scene[State]) -> Iterator[str]:
    """The viewer's own comes first, as a listener can stop at any time."""
    state = scene.state
    yield tr("Movement points: {mp}").format(mp=state.turn.mp)
    yield holdings.round_text(state.round)
    for seat in sorted(range(len(scene.names)), key=lambda seat: seat != scene.seat):
        yield holdings.summary(state, seat, scene.names[seat])
        for pawn in on_board(state):
            if pawn.seat(state) == seat:
                yield f"{pawn.name(state)}: {_whereabouts(pawn.cell(state))}"


def _whereabouts(cell: Cell) -> str:
    across, down = cell  # A row's cells are two apart.
    text = tr("{place}, row {row}, column {column}")
    return text.format(place=place_name(cell), row=down + 1, column=across // 2 + 1)
