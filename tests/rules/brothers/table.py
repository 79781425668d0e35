"""Games of Convict Brothers with the cards and the dice chosen by the test."""

import pytest
from msgspec.structs import replace

from rules.brothers import GAME
from rules.brothers.state import WINDOWS, Remove, Shift
from rules.phrases import Refusal
from rules.plain_dealer import PlainDealer
from rules.play import Draft, begin

CHARLY, HARRY, PAULE, JOE, TOM, JOHNNY = WINDOWS


class Script:
    """Leaves the deck in order, lets seat 0 start, and rolls the given numbers and then ones."""

    def __init__(self, rolls):
        self.values = iter([0, *rolls])

    def choice(self, options):
        return next(self.values, 1)

    def shuffle(self, items):
        pass


class Table(PlainDealer):
    """Seat 0 holds Charly, seat 1 Harry, and so on. Of two seats, 0 holds those two and 1 Paule and Joe."""

    def __init__(self, seats=3, rolls=(), windows=None, **options):
        start = begin(GAME, [None] * seats, options)
        if windows:
            start = type(start)(replace(start.state, bars=tuple(windows)))
        super().__init__(GAME, start, Script(rolls))

    def draft(self, seat=None):
        return Draft(GAME, self.view(self.state.turn if seat is None else seat))

    def do(self, *move):
        self.play({self.state.turn: move})
        return self

    def turn(self, removed, *shifts):
        return self.do(Remove(removed), *(Shift(*shift) for shift in shifts))

    def answer(self):
        self.play({seat: tuple(self.draft(seat).actions()) for seat in self.deciding})
        return self

    def refusal(self, *move, seat=None):
        draft = self.draft(seat)
        for action in move[:-1]:
            draft = draft.push(action)
        with pytest.raises(Refusal) as refused:
            draft.push(move[-1])
        return refused.value.reason.code

    def told(self):
        return [event.code for event in self.events]
