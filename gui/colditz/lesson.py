"""The lessons in the window."""

from collections.abc import Callable, Iterator
from functools import partial

from gui.board import Scene
from gui.colditz.art.lattice import extent, point
from gui.colditz.board import ColditzBoard
from gui.look import Coaching, Lesson
from present.colditz.coaching import PUPIL, RUNNER, WORKER, CoachingGuide
from present.colditz.decoy import DecoyGuide
from present.colditz.guarding import GuardingGuide
from present.colditz.lesson import dozing, staged_decoy, staged_game, staged_watch
from present.screen import Screen
from present.words import tr
from rules.colditz.castle import SPOTS, TARGETS
from rules.colditz.plan import apart
from rules.colditz.state import State
from rules.plain_dealer import PlainDealer

__all__ = ["CoachingBoard", "decoy", "first_escape", "first_watch"]


class CoachingBoard(ColditzBoard):
    def __init__(self, scene: Scene[State], guide: type[CoachingGuide] = CoachingGuide) -> None:
        super().__init__(scene, guide)

    def draw(self, screen: Screen) -> None:
        super().draw(screen)
        is_due = isinstance(self.guide, CoachingGuide) and self.guide.card_is_due
        self.own.dress("act" if is_due and not self.scene.peeking else "plain")

    def warm_up(self) -> Iterator[None]:
        """A pupil who is to escape sees his men and their flag from close by."""
        yield from super().warm_up()
        if not isinstance(self.guide, GuardingGuide):
            men = self.scene.state.pows[RUNNER : WORKER + 1]
            target = min(TARGETS, key=lambda space: apart(SPOTS[space].cell, SPOTS[men[RUNNER]].cell))
            self.map.framing.release()
            self.map.camera.fit(extent(map(point, (*men, target)), 1.5))


def _lesson(
    title: str, stage: Callable[[], PlainDealer[State]], guide: type[CoachingGuide], name: str
) -> Lesson:
    coaching = Coaching(partial(CoachingBoard, guide=guide), partial(_lesson, title, stage, guide, name))
    return Lesson(title, stage(), (name, tr("Sleepy")), {1 - PUPIL: dozing}, coaching)


def first_escape(name: str) -> Lesson:
    return _lesson(tr("Your first escape"), staged_game, CoachingGuide, name)


def decoy(name: str) -> Lesson:
    return _lesson(tr("The decoy"), staged_decoy, DecoyGuide, name)


def first_watch(name: str) -> Lesson:
    return _lesson(tr("Your first watch"), staged_watch, GuardingGuide, name)
