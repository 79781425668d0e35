"""Matches of No Man Left Behind set up by hand, with squares called by their names."""

from random import Random

import pytest
from msgspec.structs import replace

from rules.left_behind import GAME
from rules.left_behind.state import Escape, Go, Phase
from rules.phrases import Refusal
from rules.plain_dealer import PlainDealer
from rules.play import Draft, begin

PLAN = """
    . . . . . . . . X
    . . . . . . . . .
    . . . . . . . . .
    . . . G G G . . .
    . . . G G G . # .
    . . . . . . . . .
    B B B . . . . . .
    B P B . . . . . .
    B B B . 1 . 2 . 3
"""


class Table(PlainDealer):
    def __init__(self, roles=("prisoner", None), seed=0, board=PLAN, **options):
        super().__init__(GAME, begin(GAME, roles, {"board": board, **options}), Random(seed))

    def square(self, name):
        board = self.state.board
        return next(square for square in board.squares if board.name(square) == name)

    def put(self, prisoner=None, guards=None, **facts):
        if prisoner:
            facts["prisoner"] = self.square(prisoner)
        if guards:
            facts["guards"] = tuple(map(self.square, guards.split()))
        self.state = replace(self.state, **facts)
        return self

    def draft(self):
        return Draft(GAME, self.view(self.state.turn))

    def targets(self):
        return {self.state.board.name(action.target) for action in self.draft().actions()}

    def do(self, *move):
        self.play({self.state.turn: move})
        return self

    def go(self, names):
        return self.do(*(Go(self.square(name)) for name in names.split()))

    def refusal(self, name):
        with pytest.raises(Refusal) as refused:
            self.draft().push(Go(self.square(name)))
        return refused.value.reason.code

    def idle_guards(self):
        """Each guard takes a step that catches nobody."""
        while self.state.phase is Phase.GUARDS:
            draft = self.draft()
            while not draft.complete:
                draft = draft.push(
                    max(draft.actions(), key=lambda go: (go.target != self.state.prisoner, go.target))
                )
            self.do(*draft.move)
        return self

    def reach_exit(self):
        return self.put("g9").go("i9")

    def escape(self):
        return self.reach_exit().do(Escape())

    def get_caught(self):
        return self.put("e3").go("e2").go("e2")

    def rounds(self, results):
        """Play a round for each letter: E for an escape, C for a capture."""
        for result in results:
            self.escape() if result == "E" else self.get_caught()
        return self

    def told(self):
        return [event.code for event in self.events]
