"""What a computer player is, and the one that any game gets for free."""

from collections.abc import Callable
from enum import StrEnum
from random import Random
from typing import Any, TypeAlias

from rules.game import AnyGame, Move, View
from rules.play import Draft

Bot: TypeAlias = Callable[[View[Any], Random], Move]
"""A whole move for the view's seat. Bots remember nothing, so one can take over a seat at any moment.

They are never asked for an automatic answer.
"""


class Level(StrEnum):
    RANDOM = "random"
    CASUAL = "casual"
    SHARP = "sharp"


def random_move(game: AnyGame, view: View[Any], chance: Random) -> Move:
    """Legal actions picked blindly until they make a move."""
    draft = Draft(game, view)
    while not draft.complete:
        draft = draft.push(chance.choice(draft.actions()))
    return draft.move
