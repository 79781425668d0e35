"""The tips of a first game, each for the moment at which it matters."""

from collections.abc import Iterator
from enum import Enum, auto

from present.colditz.pawns import Pawn
from present.colditz.selection import Selection
from present.screen import TipText
from present.touch import by_touch
from present.words import tr
from rules.colditz.castle import CASTLE, SPOTS
from rules.colditz.gear import Item
from rules.colditz.plan import Zone
from rules.colditz.state import Phase, State

__all__ = ["Part", "first_game_tips"]


class Part(Enum):
    """What a tip is about, unless that is a `Pawn` or an `Area`."""

    POSTS = auto()
    OWN_PAWNS = auto()
    HOLDINGS = auto()
    ROLL = auto()
    CARDS = auto()


def first_game_tips(selection: Selection, *, open_hand: bool) -> Iterator[TipText]:
    state, seat = selection.state, selection.seat
    if seat is None or not selection.deciding:
        return
    if state.phase is Phase.POSTING:
        text = tr(
            "You win if no side gets two POWs out in time. First pick the striped posts to place your "
            "Guards.",
        )
        if max(state.guards) < 0:
            yield TipText("colditz-posts", text, Part.POSTS)
    elif state.phase is Phase.TURN and seat == state.security:
        text = tr(
            "Step onto a POW to arrest him. In the inner courtyard that works only if his side holds "
            "equipment.",
        )
        if not state.turn.rolled:
            yield TipText("colditz-arrest", text, Part.HOLDINGS)
    elif state.phase is Phase.TURN:
        yield from _escape_tips(selection, open_hand)


def _all_inside(state: State) -> bool:
    return all(SPOTS[state.pows[pow]].zone is Zone.INNER for pow in state.on_board(state.turn.seat))


def _escape_tips(selection: Selection, open_hand: bool) -> Iterator[TipText]:
    state = selection.state
    if not state.turn.rolled:
        text = tr(
            "Get two of your POWs to the flags at the edge of the map, and you win. Start by rolling.",
        )
        yield TipText("colditz-goal", text, Part.ROLL)
    elif selection.picked and selection.mp and not any(state.mover.gear) and _all_inside(state):
        text = tr(
            "Every way out takes equipment. Bring two POWs to rooms with the same round sign to make some.",
        )
        # The bubble stands above its target, so at the topmost room it hides none of the others.
        room = min(
            (area for area in CASTLE.areas if isinstance(area.makes, Item)), key=lambda area: area.spaces
        )
        yield TipText("colditz-rooms", text, room)
    elif selection.mp and selection.own_pawns and not selection.picked:
        text = tr("The ringed men are yours. Share your roll among as many as you like.")
        yield TipText("colditz-pick", text, Part.OWN_PAWNS)
    elif state.mover.hand and not selection.mp and not open_hand:
        text = (
            tr("Your cards are secret. Hold them to peek, or to play one in your turn.")
            if by_touch()
            else tr("Your cards are secret. Hold Space to peek, or click them to play one in your turn.")
        )
        yield TipText("colditz-cards", text, Part.CARDS)
    for pow in () if selection.picked else selection.dangers:
        text = (
            tr("This is the chance that a Guard can reach him next turn.")
            if by_touch()
            else tr("This is the chance that a Guard can reach him next turn. Point at a space to compare.")
        )
        yield TipText("colditz-risk", text, Pawn(pow))
