"""The stand-in for an absent person: it plans as if her hand were empty, so its plans tell nothing of it."""

from dataclasses import replace
from random import Random

from bots.colditz.player import decide
from bots.colditz.position import Position
from bots.colditz.skill import CASUAL
from rules.colditz import GAME
from rules.colditz.actions import Discard, EndTurn
from rules.colditz.state import HAND_LIMIT, Phase, State
from rules.game import Move, View
from rules.play import Draft


def stand_in(view: View[State], chance: Random) -> Move:
    """Her cards are kept for her. It shows one only to ward off a threat, or when she holds too many."""
    draft = Draft(GAME, view)
    while not draft.complete:
        seen, state = draft.view, draft.view.state
        action = decide(
            Position(seen if state.phase is Phase.INTERRUPT else replace(seen, faces={}), CASUAL), chance
        )
        hand = state.players[seen.seat].hand
        if isinstance(action, EndTurn) and len(hand) > HAND_LIMIT:
            # The newest, which she has not counted on. Picking the worst would say that the rest are better.
            action = Discard(hand[-1], seen.faces[hand[-1]])
        draft = draft.push(action)
    return draft.move
