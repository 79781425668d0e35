"""The tips of a first game, each for the moment at which it matters."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from gui.board import Tip
from gui.colditz.pawns import Pawn
from present.words import tr
from rules.colditz.castle import CASTLE, POSTS, SPOTS
from rules.colditz.gear import Item
from rules.colditz.plan import Zone
from rules.colditz.state import Phase, State

if TYPE_CHECKING:
    from gui.colditz.board import ColditzBoard


def first_game_tips(board: "ColditzBoard") -> Iterator[Tip]:
    handling, state, seat = board.handling, board.scene.state, board.scene.seat
    if seat is None or not handling.deciding:
        return
    if state.phase is Phase.POSTING:
        text = tr(
            "You win if no side gets two POWs out in time. First click the striped posts to place your "
            "Guards.",
        )
        if max(state.guards) < 0:
            posts = board.map.frame(*(SPOTS[post].cell for post in POSTS))
            yield Tip("colditz-posts", text, posts, beside=True)
    elif state.phase is Phase.TURN and seat == state.security:
        text = tr(
            "Step onto a POW to arrest him. In the inner courtyard that works only if his side holds "
            "equipment.",
        )
        if not state.turn.rolled:
            yield Tip("colditz-arrest", text, board.frame_of(board.holdings), beside=True)
    elif state.phase is Phase.TURN:
        yield from _escape_tips(board)


def _all_inside(state: State) -> bool:
    return all(SPOTS[state.pows[pow]].zone is Zone.INNER for pow in state.on_board(state.turn.seat))


def _escape_tips(board: "ColditzBoard") -> Iterator[Tip]:
    handling, state = board.handling, board.scene.state
    own = [SPOTS[state.pows[pow]].cell for pow in state.on_board(state.turn.seat)]
    if not state.turn.rolled and board.options.buttons:
        text = tr(
            "Get two of your POWs to the flags at the edge of the map, and you win. Start by rolling.",
        )
        yield Tip("colditz-goal", text, board.options.buttons[0].geometry())
    elif handling.picked and handling.mp and not any(state.mover.gear) and _all_inside(state):
        text = tr(
            "Every way out takes equipment. Bring two POWs to rooms with the same round sign to make some.",
        )
        # The bubble stands above its target, so at the topmost room it hides none of the others.
        room = min(
            (area for area in CASTLE.areas if isinstance(area.makes, Item)), key=lambda area: area.spaces
        )
        yield Tip("colditz-rooms", text, board.map.frame(*(SPOTS[space].cell for space in room.spaces)))
    elif handling.mp and own and not handling.picked:
        text = tr("The ringed men are yours. Share your roll among as many as you like.")
        yield Tip("colditz-pick", text, board.map.frame(*own))
    elif state.mover.hand and not handling.mp:
        text = tr("Your cards are secret. Hold Space to peek, or click them to play one in your turn.")
        yield Tip("colditz-cards", text, board.frame_of(board.hand), beside=True)
    for pow in () if handling.picked else handling.display.dangers:
        text = tr("This is the chance that a Guard can reach him next turn. Point at a space to compare.")
        yield Tip("colditz-risk", text, board.map.frame(Pawn(pow).cell(state)).adjusted(0, -16, 0, 0))
