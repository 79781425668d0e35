"""Positions of Convict Brothers set up by hand, with a person to move in seat 0."""

from itertools import cycle

from msgspec.structs import replace

from bots.brothers.casual import casual
from gui.look import Lesson
from rules.brothers import GAME
from rules.brothers.state import Phase
from rules.game import Outcome
from rules.plain_dealer import PlainDealer
from rules.play import begin
from tests.gui.driving import until
from tests.gui.players import table


class Dice:
    def __init__(self, *values):
        self._values = cycle(values)

    def choice(self, faces):
        return next(self._values)


def stage(window, number=3, bars=(10,) * 6, cards=(0, 1, 2), rolls=(0, 0, 1)):
    """Three seats. Unless `rolls` says otherwise, the bots roll caps and the person then rolls a 1."""
    state = replace(begin(GAME, [None] * 3, {}).state, phase=Phase.MOVE, number=number, bars=bars)
    dealer = PlainDealer(GAME, Outcome(state), Dice(*rolls), dict(enumerate(cards)))
    window.start_lesson(Lesson("Staged", dealer, ("Kim", "Rusty", "Lefty"), {1: casual, 2: casual}))
    board = table(window).board
    until(lambda: board.scene.draft)
    return board
