"""The guided first escape in the window."""

from collections.abc import Iterator
from functools import partial

from gui.board import Scene
from gui.colditz.art.lattice import extent, point
from gui.colditz.board import ColditzBoard
from gui.look import Coaching, Lesson
from present.colditz.coaching import RUNNER, WORKER, CoachingGuide, card_is_due
from present.colditz.lesson import dozing, staged_game
from present.screen import Screen
from present.words import tr
from rules.colditz.castle import SPOTS, TARGETS
from rules.colditz.plan import apart
from rules.colditz.state import State


class CoachingBoard(ColditzBoard):
    def __init__(self, scene: Scene[State]) -> None:
        super().__init__(scene, CoachingGuide)

    def draw(self, screen: Screen) -> None:
        super().draw(screen)
        self.own.dress("act" if card_is_due(self.selection) and not self.scene.peeking else "plain")

    def warm_up(self) -> Iterator[None]:
        yield from super().warm_up()
        men = self.scene.state.pows[RUNNER : WORKER + 1]
        target = min(TARGETS, key=lambda space: apart(SPOTS[space].cell, SPOTS[men[RUNNER]].cell))
        self.map.camera.fit(extent(map(point, (*men, target)), 1.5))


def first_escape(name: str) -> Lesson:
    dealer = staged_game()
    return Lesson(
        tr("Your first escape"),
        dealer,
        (name, tr("Sleepy")),
        {dealer.state.security: dozing},
        Coaching(CoachingBoard, partial(first_escape, name)),
    )
