"""From a pawn and a cell to an action, with a question wherever there is more than one way."""

from collections.abc import Sequence

from present.colditz.emblems import emblem_of
from present.colditz.forecast import price
from present.colditz.pawns import Pawn, spaces_on
from present.colditz.questions import Answer, Choice, Question
from present.words import tr
from rules.colditz import outlook
from rules.colditz.actions import March, Walk
from rules.colditz.castle import CASTLE, SPOTS, UNDERGROUND
from rules.colditz.gear import NOTHING
from rules.colditz.guards import markers_on
from rules.colditz.paths import Route
from rules.colditz.plan import Cell
from rules.colditz.state import State
from rules.game import Action

__all__ = ["doomed_try", "take"]


def take(state: State, pawn: Pawn, routes: Sequence[Route], names: Sequence[str]) -> Answer:
    """Move by one of these routes, which the dice cover and which all end on one cell."""

    def along(route: Route) -> Answer:
        if not pawn.is_guard:
            return (Walk(pawn.number, route.path),)
        return _markers(state, March(pawn.number, route.path), markers_on(state, route.path), names)

    def choice(route: Route) -> Choice:
        below = route.end in UNDERGROUND
        label = tr("In the tunnel: {price}") if below else "{price}"
        emblem = emblem_of(route.spent.kinds[0]) if any(route.spent) else None
        return Choice(label.format(price=price(route)), along(route), emblem, route=route)

    if len(routes) == 1:
        return along(routes[0])
    text = tr("There is more than one way there. Which does he take?")
    return Question(text, tuple(map(choice, routes)))


def _markers(state: State, march: March, passed: tuple[int, ...], names: Sequence[str]) -> Answer:
    if not passed:
        return (march,)
    index, later = passed[0], passed[1:]
    crossing, route = CASTLE.crossings[index], Route(march.path, NOTHING)
    lifted = March(march.guard, march.path, (*march.lifts, index))
    remove = Choice(tr("Remove the marker"), _markers(state, lifted, later, names), route=route)
    ends = (SPOTS[crossing.inside].cell, SPOTS[crossing.outside].cell)
    text = tr("He passes a marker of {name}. While it lies there, Guards can follow.")
    return Question(
        text.format(name=names[state.markers[index] or 0]),
        (
            remove,
            Choice(remove.label, remove.then, cells=ends),
            Choice(tr("Leave it"), _markers(state, march, later, names)),
        ),
    )


def doomed_try(state: State, pawn: Pawn, cell: Cell) -> Action | None:
    """For a cell that the pawn cannot reach: the action whose refusal says why. None for scenery."""
    start, spaces = pawn.place(state), spaces_on(cell)
    if not spaces:
        return None
    path = outlook.attempt(state, start, spaces[-1 if start in UNDERGROUND else 0])
    return March(pawn.number, path) if pawn.is_guard else Walk(pawn.number, path)
